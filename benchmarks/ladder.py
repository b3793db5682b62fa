"""One computer level against another, with sides swapped on paired seeds.

Each pair is a custom battle with free deployment (one in four a storm), on ground that the weights were not fitted to.
A draw counts as half. The interval treats each pair as one observation, since its two battles are not independent.
"""

import time
from argparse import ArgumentParser
from collections import defaultdict
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, median, stdev

from game import Battle, computer
from game.core.sides import ENEMY, LEVELS, SIDES
from game.custom import CustomBattle
from game.rulesets import DEFAULT


def pair(levels, seed):
    """The first level's two scores, and the seconds that it took over each phase of its own."""
    custom = CustomBattle(DEFAULT, seed, "storm" if seed % 4 == 3 else "random")
    scores, seconds = [], defaultdict(float)
    for side in SIDES:
        battle = Battle.start(custom.finished(), custom.dice_seed)
        players = {side: computer(levels[0], seed), ENEMY[side]: computer(levels[1], seed)}
        while battle.to_act:
            began, own_phase = (
                time.process_time(),
                battle.to_act == battle.state.phasing == side and battle.step != "deploy",
            )
            action = players[battle.to_act].choose(battle)
            if own_phase:
                seconds[side, battle.turn] += time.process_time() - began
            battle.play(action)
        scores.append(0.5 if battle.outcome.winner is None else float(battle.outcome.winner == side))
    return scores, list(seconds.values())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=LEVELS)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.pairs)
    with Pool() as pool:
        scores, seconds = zip(*pool.map(partial(pair, args.levels), seeds, 1), strict=True)
    by_pair, phases = [mean(both) for both in scores], sorted(each for battle in seconds for each in battle)
    score, spread = mean(by_pair), 1.96 * stdev(by_pair) / sqrt(len(by_pair))
    interval = f"{score - spread:.1%} to {score + spread:.1%}"
    print(f"{' against '.join(args.levels)}, {2 * args.pairs} battles: {score:.1%} ({interval})")
    for kind, storm in (("field battles", False), ("storms", True)):
        attacking, defending = map(
            mean,
            zip(*(both for seed, both in zip(seeds, scores, strict=True) if (seed % 4 == 3) == storm), strict=True),
        )
        print(f"  {kind}: {attacking:.0%} attacking, {defending:.0%} defending")
    print(f"  seconds a phase: median {median(phases):.2f}, 95% under {phases[int(0.95 * len(phases))]:.2f}")


if __name__ == "__main__":
    main()
