"""Writing a file so that a failure never costs the old one. Whatever goes wrong is raised as a FileError."""

import errno
import os
import re
import secrets
import stat
import sys
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from game.files.disk.reading import read_start
from game.files.errors import FileError, cause, collect

CURES = {
    errno.ENOSPC: "Free some space, or choose another disk",
    errno.EDQUOT: "Free some space, or choose another disk",
    errno.EROFS: "Choose a disk that can be written to",
    errno.EACCES: "Choose a folder that you may write in, or change its permissions",
    errno.EPERM: "Choose a folder that you may write in, or change its permissions",
    errno.ENAMETOOLONG: "Choose a shorter name",
}
WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
DRAFT = re.compile(r"\.draft-[0-9a-f]{12}")
DRAFT_SECONDS = 3600
"""A younger draft may be one that another copy of the game is still writing."""


def write_text(path: Path, text: str) -> None:
    """Replace a file with a text in UTF-8, all or nothing."""
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file with those bytes, all or nothing. Its folder is made if need be, and its permissions are kept."""
    try:
        path = Path(os.path.realpath(path))  # so that a link goes on pointing to the file
        permissions = _permissions_to_keep(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_drafts(path.parent)
        _replace_through_draft(path, data, permissions)
        _flush_folder(path.parent)
    except (OSError, ValueError) as error:
        cure = CURES.get(getattr(error, "errno", 0), "Choose another name or folder")
        message = f"Cannot write it: {cause(error)}. {cure}; any earlier file is untouched."
        raise FileError.about(path, message) from None


def _permissions_to_keep(path: Path) -> int | None:
    """The permissions of the file to be replaced, or None if there is none. Raises FileError if it must be kept."""
    if not path.exists():
        return None
    if not path.is_file():
        raise FileError.about(path, "This is a folder or a device, not a file. Choose another name.")
    permissions = stat.S_IMODE(path.stat().st_mode)
    if not permissions & WRITABLE:
        raise FileError.about(path, "This file is marked read-only. Choose another name, or allow writing to it.")
    return permissions


def _replace_through_draft(path: Path, data: bytes, permissions: int | None) -> None:
    """Write a draft beside a file, flush it, read it back, and only then put it in the file's place."""
    draft = path.with_name(f".draft-{secrets.token_hex(6)}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _flush(file.fileno())
        if draft.read_bytes() != data:
            raise OSError("the disk did not keep what was written")
        if permissions is not None:
            with suppress(OSError):  # some file systems have no permissions
                draft.chmod(permissions)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """That path if no file has it, or else the first of "NAME 2", "NAME 3"... that is free."""
    numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def keep_a_copy(path: Path, label: str, suffix: str = "") -> Path:
    """Copy a file to NAME.LABEL, with its own suffix or another, and return the path of the copy."""
    copy = unused(path.with_name(f"{path.stem}.{label}{suffix or path.suffix}"))
    write_bytes(copy, collect(path, lambda _: read_start(path, -1)))
    return copy


def _flush(descriptor: int) -> None:
    """Have an open file's data put on the disk itself, as far as the system can."""
    if sys.platform == "darwin":
        # Here fsync only hands the data to the drive's cache, though not every file system can do better.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _clear_drafts(folder: Path) -> None:
    """Delete the old drafts in a folder, which were left by games that were killed while they wrote."""
    with suppress(OSError):
        for draft in folder.glob(".draft-*"):
            with suppress(OSError):
                if DRAFT.fullmatch(draft.name) and time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                    draft.unlink()


def _flush_folder(folder: Path) -> None:
    """Make a folder's new names survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
