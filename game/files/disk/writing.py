"""Reading text however it was encoded, and writing so that a failure never costs the old file."""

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

from charset_normalizer import CharsetMatch, from_bytes

from game.core.entry import Fault
from game.files.errors import FileError, collect

ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]
CURES = {
    errno.ENOSPC: "Free some space, or choose another disk",
    errno.EDQUOT: "Free some space, or choose another disk",
    errno.EROFS: "Choose a disk that can be written to",
    errno.EACCES: "Choose a folder that you may write in, or change its permissions",
    errno.EPERM: "Choose a folder that you may write in, or change its permissions",
    errno.ENAMETOOLONG: "Choose a shorter name",
}
DRAFT = re.compile(r"\.draft-[0-9a-f]{12}")
DRAFT_SECONDS = 3600
"""A younger draft may be one that another copy of the game is still writing."""


def read_start(path: Path, size: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Fault("This is a folder or a device, not a file. Name a file.")
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise Fault("There is no such file. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        raise Fault(f"Cannot read it: {cause(error)}. Check the name and its permissions.") from None


def read_text(path: Path, most_bytes: int) -> str:
    data = read_start(path, most_bytes + 1)
    if len(data) > most_bytes:
        raise Fault(f"The file is over the limit of {most_bytes // 1_000_000} MB. Is it the right one?")
    text = decode(data)
    if "\0" in text:
        raise Fault("This is not a text file, or it is damaged. Is it the right one?")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """Left to choose, the library takes some sound UTF-8 for another encoding. So its readings are put in our order."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100.0)
    if not readings:
        raise Fault("This is not a text file, or it is damaged or cut short. If it is text, save it as UTF-8.")
    return str(min(readings, key=_unlikeliness))


def _unlikeliness(reading: CharsetMatch) -> tuple[bool, int, int]:
    """Of the two byte orders of UTF-16, the right one is that which has lines."""
    text, names = str(reading), [name.replace("_be", "_le") for name in reading.could_be_from_charset]
    return "\0" in text, min(map(ENCODINGS.index, names)), -text.count("\n")


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Write beside the file, flush, check, and only then replace it."""
    draft = None
    try:
        path = Path(os.path.realpath(path))  # so that a link goes on pointing to the file
        if path.exists() and not path.is_file():
            raise FileError.about(path, "This is a folder or a device, not a file. Choose another name.")
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
        if mode is not None and not mode & 0o222:
            raise FileError.about(path, "This file is marked read-only. Choose another name, or allow writing to it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_drafts(path.parent)
        draft = path.with_name(f".draft-{secrets.token_hex(6)}")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _flush(file.fileno())
        if draft.read_bytes() != data:
            raise OSError("the disk did not keep what was written")
        if mode is not None:
            with suppress(OSError):  # some file systems have no permissions
                draft.chmod(mode)
        draft.replace(path)
        _flush_folder(path.parent)
    except (OSError, ValueError) as error:
        cure = CURES.get(getattr(error, "errno", 0), "Choose another name or folder")
        raise FileError.about(
            path, f"Cannot write it: {cause(error)}. {cure}; any earlier file is untouched."
        ) from None
    finally:
        with suppress(OSError):
            if draft:
                draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """That name if no file has it, or else the first of "NAME 2", "NAME 3"... that is free."""
    numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def keep_a_copy(path: Path, label: str, suffix: str = "") -> Path:
    """Before a file is written over, copy it to NAME.LABEL with its own or another suffix. May raise FileError."""
    copy = unused(path.with_name(f"{path.stem}.{label}{suffix or path.suffix}"))
    write_bytes(copy, collect(path, lambda _: read_start(path, -1)))
    return copy


def _flush(descriptor: int) -> None:
    """On macOS, fsync only hands the data to the drive's cache. Not every file system there can do better."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _clear_drafts(folder: Path) -> None:
    """A game that is killed while it writes leaves its draft behind."""
    with suppress(OSError):
        for draft in folder.glob(".draft-*"):
            with suppress(OSError):
                if DRAFT.fullmatch(draft.name) and time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                    draft.unlink()


def _flush_folder(folder: Path) -> None:
    """Make the new name survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
