"""Which rules come up when the computer plays a ruleset's shipped battles: every order, event and modifier, counted."""

from argparse import ArgumentParser
from collections import Counter
from functools import partial
from multiprocessing import Pool

from benchmarks.trials import scenarios
from game import Battle, computer
from game.core.events import kind_name
from game.core.sides import LEVELS
from game.rulesets import DEFAULT, RULESETS


def sorts(event):
    """An event's type and kind, and the key of each of its modifiers."""
    yield f"{type(event).__name__.lower()}: {kind_name(event.kind)}"
    yield from (f"modifier: {modifier.key}" for modifier in getattr(event, "modifiers", ()))


def fight(ruleset, level, seed):
    shipped = scenarios(ruleset)
    battle, player = Battle.start(shipped[seed % len(shipped)][1], seed), computer(level, seed)
    while battle.to_act:
        battle.play(player.choose(battle))
    orders = {f"order: {record.action.verb}" for record in battle.records if record.action}
    return orders | {sort for record in battle.records for event in record.events for sort in sorts(event)}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, default=DEFAULT.name)
    parser.add_argument("--level", choices=LEVELS, default="marshal")
    parser.add_argument("--battles", type=int, default=60)
    args = parser.parse_args()
    with Pool() as pool:
        fought = pool.map(partial(fight, args.ruleset, args.level), range(args.battles), 1)
    for sort, battles in sorted(Counter(sort for seen in fought for sort in seen).items()):
        print(f"{battles:5}  {sort}")


if __name__ == "__main__":
    main()
