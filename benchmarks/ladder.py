"""One computer level against another, with sides swapped on paired seeds.

A draw counts as half. The interval treats each pair as one observation, since its two battles are not independent.
"""

import time
from argparse import ArgumentParser
from collections import defaultdict
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, median, stdev

from benchmarks.trials import trial
from game import computer
from game.core.sides import ENEMY, LEVELS, SIDES
from game.rulesets import DEFAULT, RULESETS


def pair(ruleset, levels, seed):
    """What was fought, the first level's two scores, and the seconds that it took over each phase of its own."""
    scores, seconds = [], defaultdict(float)
    for side in SIDES:
        name, battle = trial(ruleset, seed)
        players = {side: computer(levels[0], seed), ENEMY[side]: computer(levels[1], seed)}
        while battle.to_act:
            own_phase = battle.to_act == battle.state.phasing == side and battle.step != "deploy"
            began = time.process_time()
            action = players[battle.to_act].choose(battle)
            if own_phase:
                seconds[side, battle.turn] += time.process_time() - began
            battle.play(action)
        scores.append(0.5 if battle.outcome.winner is None else float(battle.outcome.winner == side))
    return name, scores, list(seconds.values())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=LEVELS)
    parser.add_argument("--ruleset", choices=RULESETS, default=DEFAULT.name)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.pairs)
    with Pool() as pool:
        names, scores, seconds = zip(*pool.map(partial(pair, args.ruleset, args.levels), seeds, 1), strict=True)
    by_pair, phases = [mean(both) for both in scores], sorted(each for battle in seconds for each in battle)
    score, spread = mean(by_pair), 1.96 * stdev(by_pair) / sqrt(len(by_pair))
    interval = f"{score - spread:.1%} to {min(1, score + spread):.1%}"
    print(f"{' against '.join(args.levels)}, {2 * args.pairs} battles: {score:.1%} ({interval})")
    for kind in dict.fromkeys(names):
        fought = [both for name, both in zip(names, scores, strict=True) if name == kind]
        attacking, defending = map(mean, zip(*fought, strict=True))
        print(f"  {kind}: {attacking:.0%} attacking, {defending:.0%} defending")
    most = phases[int(0.95 * len(phases))]
    print(f"  seconds a phase: median {median(phases):.2f}, 95% under {most:.2f}, longest {phases[-1]:.2f}")


if __name__ == "__main__":
    main()
