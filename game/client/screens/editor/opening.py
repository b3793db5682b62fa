"""Opening the editor."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.client.screens.editor.screen import EditorScreen
from game.client.ui.dialogs import Dialog
from game.client.ui.screen import Application
from game.core.ruleset import AnyRuleset
from game.files.disk import unused
from game.files.editing import Workfile, blank
from game.files.errors import FileError
from game.files.rescued import recover
from game.rulesets import RULESETS


def open_editor(app: Application, path: Path) -> None:
    try:
        app.push(EditorScreen(app, Workfile.open(path)))
    except FileError as error:
        app.screen.tell("The editor cannot read that file", error)


def recover_work(app: Application, copy: Path) -> None:
    """A copy that cannot be read is put aside under another name, so that it is not offered again."""
    try:
        workfile, scenario = recover(copy)
    except FileError as error:
        with suppress(OSError):
            copy.replace(unused(copy.with_name(f"damaged {copy.name}")))
        app.screen.shown()
        app.screen.tell("That work cannot be recovered", error)
    else:
        app.push(EditorScreen(app, workfile, (copy, scenario)))


def begin_a_scenario(app: Application) -> None:
    def begin(ruleset: AnyRuleset) -> None:
        app.push(EditorScreen(app, Workfile(blank(ruleset))))

    answers = [(ruleset.title, partial(begin, ruleset)) for ruleset in RULESETS.values()]
    app.screen.ask(Dialog("Under which rules?", "", [*answers, ("Cancel", None)], stacked=True))
