"""Kills a process that is saving and autosaving. For a long run: python -m tests.files.kills 200"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game import Battle
from game.files.folders import Folders
from game.files.shelf import autosaves

PLAYER = """
import sys
from pathlib import Path
from random import choice
from game import Battle
from game.files.autosaves import Autosaver
from game.files.folders import Folders
from game.files.shelf import autosaves

home = Path(sys.argv[1])
folders = Folders(home, home, home)
while True:
    resumed = next((each.path for each in autosaves(folders) if not each.over), None)
    battle = Battle.load(resumed) if resumed else Battle.start("dreux")
    autosaver = Autosaver(folders, "Dreux", sys.exit, resumed)
    while battle.to_act:
        battle.play(choice(battle.legal_actions()))
        autosaver.keep(battle.snapshot())
        battle.save(home / "named.yaml")
        if autosaver.files:
            print(flush=True)
    autosaver.close()
"""


def kill_and_check(home, times):
    """Each process goes on from the last one's autosave. After each kill every save must open."""
    random, folders, opened = Random(0), Folders(home, home, home), set()
    for _ in range(times):
        with subprocess.Popen([sys.executable, "-c", PLAYER, home], stdout=subprocess.PIPE) as player:
            try:
                assert player.stdout.readline(), "the game stopped by itself"
                time.sleep(random.uniform(0, 0.05))
            finally:
                player.kill()
        files = {file for each in autosaves(folders) for file in (each.path, *each.earlier)}
        assert files
        for file in (home / "named.yaml", *files - opened):
            assert len(Battle.load(file).records) > 1
        opened |= files
    return len(opened)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        count = kill_and_check(Path(folder), int(sys.argv[1]))
        drafts = len(list(Path(folder).rglob(".draft-*")))
        print(f"{sys.argv[1]} kills left {drafts} drafts. The named save always opened, as did all {count} autosaves.")
