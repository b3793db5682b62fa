"""Opening the editor."""

from pathlib import Path

from game.client.app import App
from game.client.editor.screen import EditorScreen
from game.files.editing import blank, open_for_editing, own_path
from game.files.errors import FileError


def open_editor(app: App, path: Path | None = None) -> None:
    try:
        app.push(EditorScreen(app, open_for_editing(path), own_path(path)) if path else EditorScreen(app, blank()))
    except FileError as error:
        app.screen.tell("The editor cannot read that file", error)
