"""How often the attacker wins each shipped battle of the battleboard, when one level plays both sides."""

from argparse import ArgumentParser
from functools import partial
from multiprocessing import Pool
from statistics import mean

from benchmarks.scores import luck, score, with_interval
from benchmarks.trials import scenarios
from game import Battle, computer
from game.core.sides import ATTACKER, LEVELS, SIDES
from game.rulesets import DEFAULT


def fight(name, level, seed):
    battle = Battle.start(name, seed)
    players = {side: computer(level, 2 * seed + place) for place, side in enumerate(SIDES)}
    while battle.to_act:
        battle.play(players[battle.to_act].choose(battle))
    result = score(battle, ATTACKER)
    return result, result - luck(battle, ATTACKER), battle.turn, battle.outcome.reason == "nightfall"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[name for name, _ in scenarios(DEFAULT.name)])
    parser.add_argument("--level", choices=LEVELS, default="marshal")
    parser.add_argument("--battles", type=int, default=40)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    print("name         attacker's score   with the luck taken out    turns  nightfall")
    with Pool(args.jobs) as pool:
        for name in args.names:
            fought = pool.map(partial(fight, name, args.level), range(args.battles), 1)
            scores, without_luck, turns, nights = zip(*fought, strict=True)
            rates = f"{mean(scores):16.1%}   {with_interval(without_luck):24}"
            print(f"{name:12} {rates} {mean(turns):7.1f} {mean(nights):10.0%}", flush=True)


if __name__ == "__main__":
    main()
