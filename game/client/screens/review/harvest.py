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
    """A failure to write is passed over: the autosave will have told of it, and a review finds them again."""
    with suppress(FileError):
        if added := sum(keep_own(app.folders, puzzle) for puzzle in own_puzzles(battle, found)):
            app.notify(f"{counted(added, 'costly decision')} of yours can now be tried again under Puzzles.", seconds=7)
