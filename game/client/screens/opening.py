"""Opening a file into a battle. A bad file gets a message, and whatever was on the screen stays."""

from functools import partial
from pathlib import Path

from game.battle import Battle
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.editor.opening import open_editor
from game.client.ui.dialogs import Dialog
from game.client.ui.screen import Application
from game.files.errors import FileError
from game.files.file_kinds import is_map, is_save
from game.files.shelf import earlier_autosaves


def open_save(app: Application, path: Path) -> None:
    """Go on with a saved battle. If it cannot be read, say why, and offer the autosave before it if there is one."""
    try:
        battle = Battle.load(path)
    except FileError as error:
        earlier = [("Open the autosave before", partial(open_save, app, file)) for file in earlier_autosaves(path)[:1]]
        app.screen.ask(Dialog("That save cannot be opened", str(error), [*earlier, ("Close", None)]))
    else:
        app.go_home(BattleScreen(app, battle, path))


def open_file(app: Application, path: Path) -> None:
    """Open a file of any kind: a save or a scenario is played, and a map goes to the editor."""
    if is_map(path):
        open_editor(app, path)
        return
    if is_save(path):
        open_save(app, path)
        return
    try:
        battle = Battle.start(path)
    except FileError as error:
        app.screen.tell("That file cannot be opened", error)
    else:
        app.go_home(BattleScreen(app, battle))
