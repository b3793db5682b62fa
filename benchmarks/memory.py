"""Whether the client's memory stays level as battles are opened, played for a while, and left.

The rulesets take turns, and every battle is on a ground of its own. It needs no display. Memory is read from /proc, so
it needs Linux.
"""

import argparse
import gc
import os
import resource
import tempfile
import time
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

os.environ["BATTLEBOARD_HOME"] = tempfile.mkdtemp(prefix="battleboard-benchmark-")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game import Battle
from game.client import collector
from game.client.app import ENGRAVING_TIME, App
from game.client.launch import fighting, furnish
from game.core.ground import OPEN, Ground
from game.files.catalogue import shipped
from game.files.folders import Folders
from game.files.settings import ANIMATION
from game.rulesets import RULESETS

SIZE = 1920, 1080
BUDGET = 250


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def living(kind):
    """How many objects of a class there are."""
    return len([each for each in gc.get_objects() if type(each) is kind])


def altered(scenario, random):
    """The scenario with two empty squares of its ground changed. One whose ground is rolled is left as it is."""
    if scenario.recipe:
        return scenario
    schema = RULESETS[scenario.ruleset].schema
    taken = {unit.square for _, unit in scenario.units()}
    empty = [square for square in scenario.ground.grid.squares if square not in taken]
    terrains = [terrain for terrain in schema.terrains if terrain != OPEN]
    for _ in range(100):
        ground = scenario.ground
        for square in random.sample(empty, 2):
            ground = ground.with_terrain(square, random.choice(terrains))
        changed = replace(scenario, ground=ground)
        if not list(schema.flaws(changed)):
            return changed
    raise ValueError(f"No other ground suits {scenario.title}")


def battles():
    """Battles between recruits without end: the shipped ones on altered ground, a ruleset at a time."""
    names = {ruleset: [] for ruleset in RULESETS}
    for name in shipped():
        names[Battle.start(name).ruleset.name].append(name)
    turns = cycle([cycle(each) for each in names.values()])
    for seed in count():
        scenario = Battle.start(next(next(turns)), seed=seed).scenario
        battle = Battle.start(altered(scenario, Random(seed)), seed=seed)
        battle.players = dict.fromkeys(battle.players, "recruit")
        yield battle


def watch(app, battle, actions):
    """Open a battle, let it run for so many actions or to its end, and go back to the menu."""
    app.go_home(fighting(battle)(app))
    while len(battle.records) <= actions and not battle.outcome:
        app.step()
        app.engrave(ENGRAVING_TIME)
        time.sleep(0.001)
    app.step()
    app.go_home()
    app.step()
    app.collector.use_pause()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=50)
    parser.add_argument("--actions", type=int, default=30, help="how many to play in each battle")
    options = parser.parse_args()
    app = furnish(App(Folders.find(), SIZE))
    app.settings.values[ANIMATION.name] = "off"
    resident = []
    print("battles     MB  battles alive  grounds alive")
    with collector.in_pauses():
        for number, battle in enumerate(islice(battles(), options.battles), 1):
            watch(app, battle, options.actions)
            resident.append(resident_megabytes())
            if number % 10 == 0:
                print(f"{number:7} {resident[-1]:6.0f} {living(Battle):14} {living(Ground):14}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(f"at most {max(resident):.0f} MB between battles, and {peak:.0f} MB at any moment (budget {BUDGET})")
    app.close()


if __name__ == "__main__":
    main()
