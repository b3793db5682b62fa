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
from game.files.shelf import AutosaveName, autosaves, delete, earlier_autosaves, file_name

KEPT = 3
"""How many autosaves of one battle are kept."""
FINISHED_KEPT = 10
"""How many finished battles keep their autosaves."""


class Autosaver:
    """Writes one sitting's autosaves in a thread of its own.

    `complain` is called, from that thread, when saving starts to fail. `resumed` is the save that was opened, if any.
    """

    def __init__(
        self, folders: Folders, title: str, complain: Callable[[FileError], None], resumed: Path | None = None
    ) -> None:
        self.folders = folders
        self.complain = complain
        self.series = f"{file_name(title)[:40]} {time.strftime('%Y-%m-%d')} {secrets.token_hex(3)}"
        self.files: list[Path] = []
        """The autosaves of this series that are kept, the oldest first."""
        self.failing = False
        self._inherited = _series_up_to(resumed, folders) if resumed else []
        self._resumed_a_named_save = resumed is not None and not self._inherited
        self._last_number = len(self._inherited)
        self._latest: Save | None = None
        self._pending: Save | None = None
        self._busy = False
        self._condition = Condition()

    def keep(self, save: Save) -> None:
        """Have a save written, and return at once. If the disk is slow, it overtakes any that is still waiting."""
        with self._condition:
            self._latest = save
            self._pending = save
            if not self._busy:
                self._busy = True
                Thread(target=self._write_all_pending, name="autosave").start()

    def wait(self) -> None:
        """Block until nothing is left to be written."""
        with self._condition:
            self._condition.wait_for(lambda: not self._busy)

    def close(self) -> None:
        """Finish writing. Save once more if the last try failed, or another copy has carried this battle on."""
        self.wait()
        if self._latest and (self.failing or not self.files[-1].exists()):
            self._write(self._latest)

    def _write_all_pending(self) -> None:
        """The thread's work: write saves until none is waiting. If it crashes, whoever waits for it is let go."""
        try:
            while save := self._take_pending():
                self._write(save)
        except BaseException:
            with self._condition:
                self._busy = False
                self.failing = True
                self._condition.notify_all()
            raise

    def _take_pending(self) -> Save | None:
        """The save that is waiting to be written. If there is none, the thread is counted as finished."""
        with self._condition:
            save = self._pending
            self._pending = None
            self._busy = save is not None
            self._condition.notify_all()
            return save

    def _write(self, save: Save) -> None:
        """Write the next file of the series, and delete those that it makes needless."""
        over = save.records[-1].state.outcome is not None
        path = self._path(self._last_number + 1, over=over)
        try:
            write_save(path, save)
        except FileError as error:
            if not self.failing:
                self.complain(error)
            self.failing = True
            return
        self.failing = False
        self._last_number += 1
        self._adopt_inherited()
        self.files.append(path)
        stale = self.files[:-KEPT]
        if over:
            if self._resumed_a_named_save:
                self._mark_other_sittings_outlived(save)
            stale += _long_finished_files(self.folders)
        self.files = self.files[-KEPT:]
        with suppress(FileError):
            delete(stale)

    def _mark_other_sittings_outlived(self, finished: Save) -> None:
        """Mark the autosaves that a finished battle had before it was saved under a name as left behind."""
        for other in autosaves(self.folders):
            if other.over or other.outlived or other.path in self.files:
                continue
            with suppress(FileError, OSError):
                theirs = load_save(other.path, with_history=False)
                if theirs.dice.seed == finished.dice.seed and theirs.scenario == finished.scenario:
                    other.path.replace(other.path.with_suffix(".outlived.yaml"))

    def _path(self, number: int, *, over: bool = False) -> Path:
        """The file for this series' autosave of that number. Its name says whether the battle is `over`."""
        return AutosaveName(self.series, number, over=over).in_folder(self.folders.autosaves)

    def _adopt_inherited(self) -> None:
        """Rename the last sitting's files into this series, so the battle is listed once and can fall back on them."""
        for number, file in enumerate(self._inherited, 1):
            with suppress(OSError):
                self.files.append(file.replace(self._path(number)))
        self._inherited = []


def _long_finished_files(folders: Folders) -> list[Path]:
    """Every autosave of the finished battles that are too old to be kept."""
    finished = [save for save in autosaves(folders) if save.over]
    return [file for save in finished[FINISHED_KEPT:] for file in (*save.earlier, save.path)]


def _series_up_to(path: Path, folders: Folders) -> list[Path]:
    """One of the game's own autosaves and those before it, the oldest first. For any other file the list is empty."""
    if AutosaveName.of(path) is None or os.path.realpath(path.parent) != os.path.realpath(folders.autosaves):
        return []
    return [*reversed(earlier_autosaves(path)), path]
