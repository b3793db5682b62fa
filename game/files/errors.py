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
        return cls(*_describe(path, (Fault(fault) if isinstance(fault, str) else fault for fault in faults)))


class FaultElsewhere(Fault):
    """Faults in another file that this one needs."""

    def __init__(self, error: FileError, line: int) -> None:
        super().__init__(str(error), line)
        self.error = error


def _describe(path: Path | str, faults: Iterable[Fault]) -> list[str]:
    lines: list[str] = []
    for fault in sorted(faults, key=lambda fault: fault.line):
        if isinstance(fault, FaultElsewhere):
            lines += fault.error.lines
        else:
            lines.append(
                f"{printable(str(path), 400)}{f':{fault.line}' if fault.line else ''}: {printable(fault.message, 600)}"
            )
    lines = list(dict.fromkeys(lines))
    return lines if len(lines) <= MOST_SHOWN else [*lines[:MOST_SHOWN], "...and more. Mend these first."]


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
