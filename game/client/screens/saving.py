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
    files: Callable[[str], list[Path]] | None = None,
) -> None:
    """Ask for a name, and again before replacing anything. `files` are those that a name means, if not one save."""
    typing = Typing(suggested[:LONGEST_NAME], LONGEST_NAME)
    typing.selected = True

    def attempt(path: Path) -> None:
        try:
            use(path)
        except FileError as error:
            screen.tell("That did not work", error)

    def named() -> None:
        paths = files(typing.text) if files else [save_path(screen.app.folders, typing.text)]
        if any(map(exists, paths)):
            again = partial(ask_for_name, screen, title, verb, typing.text, use, files)
            answers = (("Another name", again), ("Replace it", partial(attempt, paths[0])))
            screen.ask(Dialog("Replace it?", f'There is already one called "{paths[0].stem}".', answers))
        else:
            attempt(paths[0])

    screen.ask(Dialog(title, "", ((verb, named), ("Cancel", None)), typing))


def ask_to_save(screen: Screen, battle: Battle) -> None:
    def save(path: Path) -> None:
        battle.save(path)
        screen.app.notify(f'Saved as "{path.stem}"')

    ask_for_name(screen, "Save the battle", "Save", f"{battle.scenario.title[:45]}, turn {battle.turn}", save)
