"""Whether the chances mean what they say, and whether luck averages to nothing."""

from argparse import ArgumentParser
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev

from benchmarks.trials import trial
from game import computer
from game.ai.review import review_dice
from game.core.sides import ATTACKER, LEVELS
from game.rulesets import DEFAULT, RULESETS


def fight(ruleset, level, seed):
    """The attacker's chance as each phase began, how he fared, and his net swing from the dice."""
    battle, player = trial(ruleset, seed)[1], computer(level, seed)
    while battle.to_act:
        battle.play(player.choose(battle))
    found, calls = review_dice(battle), {}
    for record, chance in zip(battle.records, found.chances, strict=True):
        if record.state.step not in ("deploy", "pursue", "over"):
            calls.setdefault((record.state.turn, record.state.phasing), chance)
    result = 0.5 if battle.outcome.winner is None else float(battle.outcome.winner == ATTACKER)
    return list(calls.values()), result, found.net(ATTACKER)[0]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, default=DEFAULT.name)
    parser.add_argument("--level", choices=LEVELS, default="captain")
    parser.add_argument("--battles", type=int, default=1000)
    args = parser.parse_args()
    with Pool() as pool:
        fought = pool.map(partial(fight, args.ruleset, args.level), range(args.battles), 10)
    favourites = [(call, won) if call >= 0.5 else (1 - call, 1 - won) for calls, won, _ in fought for call in calls]
    print("the favourite was called   positions   won")
    for tenth in range(5, 11):
        if band := [(call, won) for call, won in favourites if round(10 * call) == tenth]:
            print(f"{mean(call for call, _ in band):24.1%} {len(band):11} {mean(won for _, won in band):7.1%}")
    luck = [swing for *_, swing in fought]
    spread = 1.96 * stdev(luck) / sqrt(len(luck))
    print(f"swing from dice: mean {mean(luck):+.1%} ± {spread:.1%}, standard deviation {stdev(luck):.0%}")


if __name__ == "__main__":
    main()
