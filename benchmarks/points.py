"""Whether points measure strength, in meetings between captains on grounds that the fit has never seen.

equal: each list against each other, with the armies that the computer buys for the same points.
more: the same, but one side has a quarter more.
kinds: an army of one kind of plain unit against one from any list, for the same points.

Each pair of armies fights twice on one ground, changing sides, and a draw counts as half.
"""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import combinations, permutations
from random import Random
from statistics import mean

from benchmarks.meetings import PERIODS, Field, collect_seldom
from game.ai.simulation import wilson_interval
from game.core.scenario import Unit

PAIRS_A_GROUND = 6
MORE = 1.25


def fields(args, check):
    """For each pair of battles of a check, its ground and its own generator."""
    for number in range(10**9):
        if number % PAIRS_A_GROUND == 0:
            field = Field(args.ruleset, args.size, f"check {check} {args.seed} {number}")
        yield field, Random(f"check {check} {args.seed} {number}")


def both_ways(field, ours, theirs, random):
    """The first army's score over two battles, in a list; or an empty list if either could not be deployed."""
    attacking = field.fight(ours, theirs, random.getrandbits(48))
    defending = field.fight(theirs, ours, random.getrandbits(48))
    return [(attacking.score + 1 - defending.score) / 2] if attacking and defending else []


def show(label, scores):
    """Print the mean of some pairs' scores, with its 95% interval."""
    battles = 2 * len(scores)
    low, high = wilson_interval(2 * sum(scores), battles)
    print(f"  {label:36} {battles:4} battles  {mean(scores):4.0%} ({low:.0%} to {high:.0%})", flush=True)


def equal(args, lists):
    meetings = list(combinations(lists, 2))
    scores = defaultdict(list)
    for number, (field, random) in zip(range(args.pairs), fields(args, "equal"), strict=False):
        one, other = meetings[number % len(meetings)]
        ours, theirs = (field.sensible_army(name, field.points, random) for name in (one, other))
        for score in both_ways(field, ours, theirs, random):
            scores[one].append(score)
            scores[other].append(1 - score)
    for name, each in scores.items():
        show(f"{name}, against the others", each)


def more(args, lists):
    meetings = list(permutations(lists, 2))
    Random(args.seed).shuffle(meetings)
    scores = []
    for number, (field, random) in zip(range(args.pairs), fields(args, "more"), strict=False):
        one, other = meetings[number % len(meetings)]
        ours = field.sensible_army(one, round(MORE * field.points), random)
        scores += both_ways(field, ours, field.sensible_army(other, field.points, random), random)
    show("a quarter more", scores)


def kinds(args, lists):
    grounds = fields(args, "kinds")
    field, _ = next(grounds)
    recruiter = field.recruiter
    troops = [entry.unit.kind for entry in recruiter.open_list.entries]
    troops = [kind for kind in args.kinds or troops if recruiter.establishment.fights(Unit("", kind))]
    scores = {kind: [] for kind in troops if field.army_of_one_kind(kind, field.points)}
    for number in range(args.pairs):
        for kind, each in scores.items():
            if is_hopeless(each):
                continue
            field, random = next(grounds)
            ours = field.army_of_one_kind(kind, field.points)
            theirs = field.sensible_army(lists[number % len(lists)], field.cost(ours), random)
            each += both_ways(field, ours, theirs, random)
    for kind, each in scores.items():
        show(f"only {kind}", each)


def is_hopeless(scores):
    """Whether an army has done so badly that more battles need not be spent on asking if it is too strong."""
    return len(scores) >= 3 and mean(scores) + 0.6 / len(scores) ** 0.5 < 0.62


CHECKS = {"equal": equal, "more": more, "kinds": kinds}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=PERIODS)
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("--pairs", type=int, default=60, help="of battles: in all, or at most for each kind")
    parser.add_argument("--kinds", nargs="+", help="the only kinds to try")
    parser.add_argument("--size", default="medium")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    collect_seldom()
    print(f"{args.ruleset}, {args.size}")
    CHECKS[args.check](args, list(Field(args.ruleset, args.size, 0).recruiter.lists()))


if __name__ == "__main__":
    main()
