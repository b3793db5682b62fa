"""Turning a player's costly decisions into puzzles."""

from contextlib import suppress

from game.ai.puzzles import own_puzzles
from game.ai.review import Review
from game.battle import Battle
from game.client.ui.screen import Application
from game.core.words import counted
from game.files.errors import FileError
from game.files.puzzles import keep_own


def keep_puzzles(app: Application, battle: Battle, found: Review) -> None:
    """Store the player's costly decisions in a reviewed battle as puzzles, and tell him how many are new.

    A failure to write is passed over: the autosave will have told of it, and a review finds them again.
    """
    with suppress(FileError):
        added = 0
        for puzzle in own_puzzles(battle, found):
            if keep_own(app.folders, puzzle):
                added += 1
        if added:
            app.notify(f"{counted(added, 'costly decision')} of yours can now be tried again under Puzzles.", seconds=7)
