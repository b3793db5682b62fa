"""How fast files are refused, loaded and autosaved. From the project's root, on Linux: python -m benchmarks.files

Times are the processor's, and the best of several, so that a busy machine disturbs them less.
Exits 1 if a promise of docs/files.md is broken.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game import Battle
from game.core.entry import Faults
from game.files.autosaves import Autosaver
from game.files.folders import Folders
from game.files.saves import load_save
from game.files.yaml_reading import parse
from tests.files.excesses import EXCESSES

MEMORY_CAP = 2**30
REFUSAL_SECONDS = 2
USUAL_ACTIONS = 150
LONG_SAVE = Path("tests/files/cases/long-save.yaml")


def refusal_seconds(path: Path, words: str) -> float:
    """For the whole command, from Python's start."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    checked = subprocess.run(
        [sys.executable, "-m", "game", "check", path],
        capture_output=True,
        text=True,
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if checked.returncode != 1 or words not in checked.stderr:
        sys.exit(f"Not refused for {words}: {checked.stderr[-500:]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def refusals(folder: Path) -> bool:
    print(f"{'past the limit on':26} refused in")
    slowest = 0.0
    for excess, (name, make, words) in EXCESSES.items():
        (folder / name).write_text(make(), encoding="utf-8")
        seconds = min(refusal_seconds(folder / name, words) for _ in range(2))
        slowest = max(slowest, seconds)
        print(f"{excess:26} {seconds:8.2f} s")
    return slowest <= REFUSAL_SECONDS


def manoeuvres(actions: int) -> Battle:
    """Dreux, with both armies marching about in their own rows, so that it lasts as long as is wanted."""
    dreux = Battle.start("dreux").scenario
    most_turns = next(each.values[-1] for each in Battle.start(dreux).ruleset.schema.options if each.name == "turns")
    battle, random = Battle.start(replace(dreux, options={"turns": most_turns}), seed=1), Random(1)
    for _ in range(actions):
        rows = "56" if battle.to_act == "attacker" else "12"
        marches = [each for each in battle.legal_actions() if each.verb == "move" and each.target[0] in rows]
        battle.play(random.choice(marches) if marches else "end")
    return battle


def milliseconds(work: Callable[[], object], times: int, clock: Callable[[], float] = time.process_time) -> float:
    spans = []
    for _ in range(times):
        start = clock()
        work()
        spans.append(clock() - start)
    return 1000 * min(spans)


def costs(actions: int, folder: Path) -> tuple[float, float, float]:
    """Of loading, of the player's wait for an autosave, and of the write behind it."""
    battle, path = manoeuvres(actions), folder / "save.yaml"
    battle.save(path)
    autosaver = Autosaver(Folders(folder, folder, folder), "Dreux", sys.exit)

    def autosave() -> None:
        autosaver.keep(battle.snapshot())
        autosaver.wait()

    load = milliseconds(partial(Battle.load, path), 7)
    waited, both = milliseconds(autosave, 40, time.thread_time), milliseconds(autosave, 40)
    return load, waited, both - waited


def growth(folder: Path) -> bool:
    print(f"\n{'actions':>8}{'load':>22}{'player waits':>22}{'background write':>22}")
    measured = {times: costs(times * USUAL_ACTIONS, folder) for times in (1, 10, 50)}
    for times, row in measured.items():
        cells = (f"{cost:.2f} ms ({cost / usual:4.1f}x)" for cost, usual in zip(row, measured[1], strict=True))
        print(f"{times * USUAL_ACTIONS:8}" + "".join(f"{cell:>22}" for cell in cells))
    (load, waited, _), (long_load, long_waited, _) = measured[1], measured[10]
    return long_load < 12 * load and long_waited < 2 * waited


def large_armies() -> bool:
    """A save of 100 pieces an army, against the bare parsing of its YAML."""
    text = LONG_SAVE.read_text(encoding="utf-8")
    parsing, loading, listing = (
        milliseconds(work, 5)
        for work in (
            lambda: parse(text, Faults()),
            partial(Battle.load, LONG_SAVE),
            partial(load_save, LONG_SAVE, with_history=False),
        )
    )
    print(f"\n200 pieces: parsing {parsing:.0f} ms, loading {loading / parsing:.1f}x, listing {listing / parsing:.1f}x")
    return loading <= 5 * parsing


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if all([refusals(Path(scratch)), growth(Path(scratch)), large_armies()]) else 1)
