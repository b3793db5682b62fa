"""The one error that a file can cause."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from game.core.entry import Fault, Faults, TooManyFaults
from game.core.words import printable

T = TypeVar("T")

MOST_SHOWN = 50


class FileError(Exception):
    """A file could not be read or written. The message has a line for each fault: the file, the place and the cure."""

    def __init__(self, *lines: str) -> None:
        super().__init__(*lines)
        self.lines = lines

    def __str__(self) -> str:
        return "\n".join(self.lines)

    @classmethod
    def about(cls, path: Path | str, *faults: Fault | str) -> "FileError":
        """The error for some faults in one file. A fault that is given as a text concerns the file as a whole."""
        as_faults = [Fault(fault) if isinstance(fault, str) else fault for fault in faults]
        return cls(*_describe(path, as_faults))


class FaultElsewhere(Fault):
    """Faults in another file that this one needs."""

    def __init__(self, error: FileError, line: int) -> None:
        super().__init__(str(error), line)
        self.error = error


def _describe(path: Path | str, faults: Iterable[Fault]) -> list[str]:
    """A line for each of a file's faults, in the order of the file, without repeats, and cut short if they are many."""
    lines: list[str] = []
    for fault in sorted(faults, key=lambda fault: fault.line):
        if isinstance(fault, FaultElsewhere):
            lines += fault.error.lines
        else:
            lines.append(f"{_place(path, fault.line)}: {printable(fault.message, 600)}")
    lines = list(dict.fromkeys(lines))
    if len(lines) > MOST_SHOWN:
        return [*lines[:MOST_SHOWN], "...and more. Mend these first."]
    return lines


def _place(path: Path | str, line: int) -> str:
    """A place in a file as FILE:LINE, or only FILE if the line is 0."""
    file = printable(str(path), 400)
    return f"{file}:{line}" if line else file


def cause(error: Exception) -> str:
    """The system's own words for an error, in lower case, to go in the middle of a sentence."""
    return str(getattr(error, "strerror", None) or error).lower()


def collect(path: Path | str, read: Callable[[Faults], T]) -> T:
    """What `read` makes of a file. All the faults that it notes or raises are raised as one FileError."""
    faults = Faults()
    try:
        result = read(faults)
    except Fault as fault:
        raise FileError.about(path, *faults, fault) from None
    except TooManyFaults:
        raise FileError.about(path, *faults) from None
    if faults:
        raise FileError.about(path, *faults)
    return result
