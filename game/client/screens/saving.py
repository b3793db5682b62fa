"""Saving a battle under a name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.battle import Battle
from game.client.ui.dialogs import Dialog
from game.client.ui.screen import Screen
from game.client.ui.typing import Typing
from game.files.errors import FileError
from game.files.shelf import LONGEST_NAME, exists, save_path


def ask_for_name(
    screen: Screen,
    title: str,
    verb: str,
    suggested: str,
    use: Callable[[Path], object],
    path_for: Callable[[str], Path] | None = None,
) -> None:
    """Ask for a name, and call `use` with the path for it, once the player agrees to replace any file that is there.

    `verb` labels the button. The path is that of a save, unless `path_for` gives another. A FileError is shown.
    """
    typing = Typing(suggested[:LONGEST_NAME], LONGEST_NAME)
    typing.selected = True

    def attempt(path: Path) -> None:
        try:
            use(path)
        except FileError as error:
            screen.tell("That did not work", error)

    def named() -> None:
        path = path_for(typing.text) if path_for else save_path(screen.app.folders, typing.text)
        if exists(path):
            again = partial(ask_for_name, screen, title, verb, typing.text, use, path_for)
            answers = (("Another name", again), ("Replace it", partial(attempt, path)))
            screen.ask(Dialog("Replace it?", f'There is already one called "{path.stem}".', answers))
        else:
            attempt(path)

    screen.ask(Dialog(title, answers=((verb, named), ("Cancel", None)), typing=typing))


def ask_to_save(screen: Screen, battle: Battle) -> None:
    """Ask the player for a name, and save the battle under it."""

    def save(path: Path) -> None:
        battle.save(path)
        screen.app.notify(f'Saved as "{path.stem}"')

    ask_for_name(screen, "Save the battle", "Save", f"{battle.scenario.title[:45]}, turn {battle.turn}", save)
