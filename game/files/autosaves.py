"""Saving after every action, without making anyone wait.

Each sitting writes its own series of numbered files, so that no battle, and no second copy of the game, ever writes
over another's. The last few of a series are kept.
"""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread

from game.files.errors import FileError
from game.files.folders import Folders
from game.files.saves import Save, load_save, write_save
from game.files.shelf import AUTOSAVE, autosaves, delete, earlier_autosaves, file_name

KEPT = 3
FINISHED_KEPT = 10


class Autosaver:
    def __init__(
        self, folders: Folders, title: str, complain: Callable[[FileError], None], resumed: Path | None = None
    ) -> None:
        """`complain` is called, from another thread, when saving starts to fail. `resumed` is the save opened."""
        self.folders, self.complain = folders, complain
        self.series = f"{file_name(title)[:40]} {time.strftime('%Y-%m-%d')} {secrets.token_hex(3)}"
        self.files: list[Path] = []
        """The oldest first."""
        self._inherited = _series_up_to(resumed, folders) if resumed else []
        self._is_from_a_name = resumed is not None and not self._inherited
        self.failing = False
        self._number = len(self._inherited)
        self._latest: Save | None = None
        self._pending: Save | None = None
        self._busy = False
        self._turn = Condition()

    def keep(self, save: Save) -> None:
        """Returns at once. If the disk is slow, a later save overtakes one that is still waiting."""
        with self._turn:
            self._pending = self._latest = save
            if not self._busy:
                self._busy = True
                Thread(target=self._work, name="autosave").start()

    def wait(self) -> None:
        with self._turn:
            self._turn.wait_for(lambda: not self._busy)

    def close(self) -> None:
        """Finish writing. Save once more if the last try failed, or another copy has carried this battle on."""
        self.wait()
        if self._latest and (self.failing or not self.files[-1].exists()):
            self._write(self._latest)

    def _work(self) -> None:
        try:
            while save := self._next():
                self._write(save)
        except BaseException:
            with self._turn:
                self._busy, self.failing = False, True
                self._turn.notify_all()
            raise

    def _next(self) -> Save | None:
        with self._turn:
            save, self._pending = self._pending, None
            self._busy = save is not None
            self._turn.notify_all()
            return save

    def _write(self, save: Save) -> None:
        over = save.records[-1].state.outcome is not None
        path = self._path(self._number + 1, over)
        try:
            write_save(path, save)
        except FileError as error:
            if not self.failing:
                self.complain(error)
            self.failing = True
            return
        self.failing, self._number = False, self._number + 1
        self._adopt()
        self.files.append(path)
        stale = self.files[:-KEPT]
        if over:
            self._outlive_other_sittings(save)
            finished = [each for each in autosaves(self.folders) if each.over]
            stale += [file for each in finished[FINISHED_KEPT:] for file in (*each.earlier, each.path)]
        self.files = self.files[-KEPT:]
        with suppress(FileError):
            delete(stale)

    def _outlive_other_sittings(self, save: Save) -> None:
        """A battle that was saved under a name has autosaves from before. They are kept, but marked as left behind."""
        for other in autosaves(self.folders) if self._is_from_a_name else ():
            if other.over or other.outlived or other.path in self.files:
                continue
            with suppress(FileError, OSError):
                theirs = load_save(other.path, with_history=False)
                if (theirs.dice.seed, theirs.scenario) == (save.dice.seed, save.scenario):
                    other.path.replace(other.path.with_suffix(".outlived.yaml"))

    def _path(self, number: int, over: bool = False) -> Path:
        return self.folders.autosaves / f"{self.series}.{number}{'.over' * over}.yaml"

    def _adopt(self) -> None:
        """The last sitting's files join this series: the battle is listed once, and still has some to fall back on."""
        for number, file in enumerate(self._inherited, 1):
            with suppress(OSError):
                self.files.append(file.replace(self._path(number)))
        self._inherited = []


def _series_up_to(path: Path, folders: Folders) -> list[Path]:
    """One of the game's own autosaves and those before it, the oldest first. None for any other file."""
    if AUTOSAVE.fullmatch(path.name) and os.path.realpath(path.parent) == os.path.realpath(folders.autosaves):
        return [*reversed(earlier_autosaves(path)), path]
    return []
