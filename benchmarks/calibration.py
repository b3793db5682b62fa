"""Whether the chances mean what they say, and whether luck averages to nothing, between any two players."""

from argparse import ArgumentParser
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev

from benchmarks.scores import luck, score
from benchmarks.trials import trial
from game import Battle, computer
from game.ai.winning_chances import attackers_chances
from game.core.sides import ATTACKER, LEVELS, SIDES
from game.rulesets import DEFAULT, RULESETS


def fight(ruleset, levels, seed):
    """The attacker's chance as each phase began, how he fared, and his net swing from the dice."""
    battle = Battle.start(*trial(ruleset, seed)[1:])
    order = levels if seed % 8 < 4 else levels[::-1]
    players = {side: computer(level, seed) for side, level in zip(SIDES, order, strict=True)}
    phases = {}
    while battle.to_act:
        if battle.step not in ("deploy", "pursue"):
            phases.setdefault((battle.turn, battle.state.phasing), battle.state)
        battle.play(players[battle.to_act].choose(battle))
    return attackers_chances(battle.ruleset, list(phases.values())), score(battle, ATTACKER), luck(battle, ATTACKER)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=LEVELS, help="each attacks in half of the battles")
    parser.add_argument("--ruleset", choices=RULESETS, default=DEFAULT.name)
    parser.add_argument("--battles", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with Pool(args.jobs) as pool:
        fought = pool.map(partial(fight, args.ruleset, args.levels), range(args.battles), 5)
    favourites = [(call, won) if call >= 0.5 else (1 - call, 1 - won) for calls, won, _ in fought for call in calls]
    print("the favourite was called   positions   won")
    for tenth in range(5, 10):
        if band := [(call, won) for call, won in favourites if min(9, int(10 * call)) == tenth]:
            print(f"{mean(call for call, _ in band):24.1%} {len(band):11} {mean(won for _, won in band):7.1%}")
    swings = [swing for *_, swing in fought]
    spread = 1.96 * stdev(swings) / sqrt(len(swings))
    print(f"swing from dice: mean {mean(swings):+.1%} ± {spread:.1%}, standard deviation {stdev(swings):.0%}")


if __name__ == "__main__":
    main()
