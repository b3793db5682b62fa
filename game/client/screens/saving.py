"""Saving a battle under a name."""

from collections.abc import Callable
from pathlib import Path

from game.battle import Battle
from game.client.ui.dialogs import Dialog
from game.client.ui.screen import Screen
from game.client.ui.typing import Typing
from game.files.errors import FileError
from game.files.shelf import LONGEST_NAME, exists, save_path


def ask_for_name(screen: Screen, title: str, verb: str, suggested: str, use: Callable[[Path], object]) -> None:
    """Ask for a save's name, and again before replacing a save that has it."""
    typing = Typing(suggested[:LONGEST_NAME], LONGEST_NAME)
    typing.selected = True

    def attempt(path: Path) -> None:
        try:
            use(path)
        except FileError as error:
            screen.tell("That did not work", error)

    def named() -> None:
        path = save_path(screen.app.folders, typing.text)
        if exists(path):
            answers = (
                ("Another name", lambda: ask_for_name(screen, title, verb, typing.text, use)),
                ("Replace it", lambda: attempt(path)),
            )
            screen.ask(Dialog("Replace that save?", f'There is already a save called "{path.stem}".', answers))
        else:
            attempt(path)

    screen.ask(Dialog(title, "", ((verb, named), ("Cancel", None)), typing))


def ask_to_save(screen: Screen, battle: Battle) -> None:
    def save(path: Path) -> None:
        battle.save(path)
        screen.app.notify(f'Saved as "{path.stem}"')

    ask_for_name(screen, "Save the battle", "Save", f"{battle.scenario.title[:45]}, turn {battle.turn}", save)
