"""Opening the editor."""

from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.editor.screen import EditorScreen
from game.client.ui.dialogs import Dialog
from game.core.ruleset import AnyRuleset
from game.files.editing import blank, open_for_editing, own_path
from game.files.errors import FileError
from game.rulesets import RULESETS


def open_editor(app: App, path: Path) -> None:
    try:
        app.push(EditorScreen(app, open_for_editing(path), own_path(path)))
    except FileError as error:
        app.screen.tell("The editor cannot read that file", error)


def begin_a_scenario(app: App) -> None:
    def begin(ruleset: AnyRuleset) -> None:
        app.push(EditorScreen(app, blank(ruleset)))

    answers = [(ruleset.title, partial(begin, ruleset)) for ruleset in RULESETS.values()]
    app.screen.ask(Dialog("Under which rules?", "", [*answers, ("Cancel", None)], stacked=True))
