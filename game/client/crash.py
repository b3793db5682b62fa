"""When the client fails: save first, then write a report, then say where both are."""

import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.client.app import App
from game.client.screens.editor.screen import EditorScreen
from game.client.window import UNSEEN_DRIVERS
from game.files.disk import write_text


def rescue(app: App, error: Exception) -> None:
    """Save what each screen has in hand, write a report of the error, and tell the player where they are."""
    name = f"crash {time.strftime('%Y-%m-%d %H.%M.%S')} {os.getpid()}"
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    details = f"{versions}\n\n{''.join(traceback.format_exception(error))}"

    def report(folder: Path) -> Path:
        write_text(folder / f"{name}.txt", details)
        return folder / f"{name}.txt"

    saved = [_somewhere(app, partial(screen.rescue, name=name)) for screen in app.screens]
    reported = _somewhere(app, report)
    lines = [
        "Battleboard has met a fault of its own, and must close.",
        *(f"What you had in hand is saved in: {path}" for path in saved if path),
        f"The report is in: {reported}" if reported else details,
    ]
    print(*lines, sep="\n", file=sys.stderr, flush=True)
    with suppress(pygame.error):
        if pygame.display.get_driver() not in UNSEEN_DRIVERS:
            pygame.display.message_box("Battleboard", "\n".join(lines), "error")


def keep_unsaved_work(app: App) -> None:
    """Copy any editor's unsaved work, when the game must stop at once. A battle has its autosave already."""
    for editor in (screen for screen in app.screens if isinstance(screen, EditorScreen)):
        if path := _somewhere(app, partial(editor.rescue, name="unsaved")):
            print(f"Your unsaved work is in: {path}", file=sys.stderr)


def _somewhere(app: App, write: Callable[[Path], Path | None]) -> Path | None:
    """Call `write` with the saves folder, or if it fails with a temporary one. Returns what it does, or None."""
    with suppress(Exception):  # nothing may get in the way of the next attempt
        return write(app.folders.saves)
    with suppress(Exception):
        return write(Path(tempfile.mkdtemp(prefix="battleboard-")))
    return None
