"""Random actions a second in each ruleset, here and in an earlier commit, on the shipped battles. One core.

The two take turns, so that both meet the same noise. Each round has fresh dice and fresh choices, and its battles
begin from scenarios that are already loaded, as they do in `simulate`.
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
from benchmarks.trials import scenarios
from game.rulesets import RULESETS

REPEATS = {"battleboard": 10}
"""Its battles are so short that a round of one each would be too brief to time."""
RUNNER = """
import json, random, sys, time
from game import Battle

loaded = {}
for line in sys.stdin:
    names, seed = json.loads(line)
    loaded |= {name: Battle.start(name).scenario for name in names if name not in loaded}
    actions, began = 0, time.process_time()
    for number, name in enumerate(names):
        battle, choices = Battle.start(loaded[name], 1000 * seed + number), random.Random(1000 * seed + number)
        machine, state, question = battle.ruleset.machine, battle.state.copy(), battle.question
        while question:
            machine.apply(state, choices.choice(question.actions), [])
            question = machine.run(state, battle.generator, [])
            actions += 1
    print(actions / (time.process_time() - began), flush=True)
"""


def rate(process, names, seed):
    print(json.dumps([names, seed]), file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="4c94795")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        here, there = (
            stack.enter_context(subprocess.Popen([sys.executable, "-c", RUNNER], cwd=tree, **pipes))
            for tree in (ROOT, check_out(args.commit, Path(folder)))
        )
        for ruleset in RULESETS:
            names = [name for name, _ in scenarios(ruleset)] * REPEATS.get(ruleset, 1)
            rounds = [(rate(here, names, seed), rate(there, names, seed)) for seed in range(args.rounds)]
            now, then = map(median, zip(*rounds, strict=True))
            ratio = median(one / other for one, other in rounds)
            print(f"{ruleset:15} {now:7,.0f} actions/s; {args.commit} {then:7,.0f}; ratio {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()
