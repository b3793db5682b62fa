"""Random actions a second in each ruleset, here and in an earlier commit. One core.

Both play the scenario files that the earlier commit shipped. They take turns, so that both meet the same noise. Each
round has fresh dice and fresh choices, and its battles begin from scenarios that are already loaded, as in `simulate`.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.commits import ROOT, check_out
from game.rulesets import RULESETS

REPEATS = {"battleboard": 10}
"""Its battles are so short that a round of one each would be too brief to time."""
RUNNER = """
import json, random, sys, time
from game import Battle

loaded = {}
for line in sys.stdin:
    paths, seed = json.loads(line)
    loaded |= {path: Battle.start(path).scenario for path in paths if path not in loaded}
    actions, began = 0, time.process_time()
    for number, path in enumerate(paths):
        battle, choices = Battle.start(loaded[path], 1000 * seed + number), random.Random(1000 * seed + number)
        machine, state, question = battle.ruleset.machine, battle.state.copy(), battle.question
        while question:
            machine.apply(state, choices.choice(question.actions), [])
            question = machine.run(state, battle.generator, [])
            actions += 1
    print(actions / (time.process_time() - began), flush=True)
"""


def rate(process, paths, seed):
    print(json.dumps([paths, seed]), file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="4c94795")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--ruleset", choices=RULESETS, help="only this one")
    args = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        earlier = check_out(args.commit, Path(folder))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        here, there = (
            stack.enter_context(subprocess.Popen([sys.executable, "-c", RUNNER], cwd=tree, **pipes))
            for tree in (ROOT, earlier)
        )
        for ruleset in [args.ruleset] if args.ruleset else RULESETS:
            paths = sorted(map(str, (earlier / "maps" / ruleset).glob("*.yaml"))) * REPEATS.get(ruleset, 1)
            rounds = [(rate(here, paths, seed), rate(there, paths, seed)) for seed in range(args.rounds)]
            now, then = map(median, zip(*rounds, strict=True))
            ratio = median(one / other for one, other in rounds)
            print(f"{ruleset:15} {now:7,.0f} actions/s; {args.commit} {then:7,.0f}; ratio {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()
