"""Reading text however it was encoded, and writing so that a failure never costs the old file."""

import codecs
import os
import re
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from game.core.entry import Fault
from game.files.errors import FileError

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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
    """UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252."""
    encoding = next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not data[: error.start].isascii():
            return data.decode(encoding, "replace")  # sound UTF-8, but cut off within a letter
        if encoding == "utf-8":
            with suppress(UnicodeDecodeError):
                return data.decode("cp1252")
        line = data.count(b"\n", 0, error.start) + 1
        raise Fault("The text is damaged, or in an unknown encoding. Save it as UTF-8.", line) from None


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
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_drafts(path.parent)
        draft = path.with_name(f".draft-{secrets.token_hex(6)}")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if draft.read_bytes() != data:
            raise OSError("the disk did not keep what was written")
        draft.replace(path)
        _flush_folder(path.parent)
    except (OSError, ValueError) as error:
        cure = "Free some space or choose another folder; any earlier file there is untouched."
        raise FileError.about(path, f"Cannot write it: {cause(error)}. {cure}") from None
    finally:
        with suppress(OSError):
            if draft:
                draft.unlink(missing_ok=True)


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
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
