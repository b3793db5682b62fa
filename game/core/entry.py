"""A value read from a document, which remembers its line and can say what is wrong with it.

Scalars stay text until they are asked for as something else, so `no`, `010` and `3:1` mean what their writer meant.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from game.core.grid import STRAIGHT, Edge, Grid, Square, edge_between
from game.core.sides import SIDES, Outcome
from game.core.words import as_key, quoted, suggestion

Plain = str | int | bool | None | list["Plain"] | dict[str, "Plain"]
"""What can be written to a document."""

Word = TypeVar("Word", bound=str)

MOST_FAULTS = 200
YES, NO = ("true", "yes", "on"), ("false", "no", "off")


class Fault(Exception):
    """One thing wrong in a document, with its cure. Line 0 is the document as a whole."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message, line)
        self.message, self.line = message, line


class TooManyFaults(Exception):
    """Reading on would tell nobody anything more."""


class Faults(list[Fault]):
    """Everything wrong in one document, so that it can all be reported at once."""

    def append(self, fault: Fault) -> None:
        if len(self) >= MOST_FAULTS:
            raise TooManyFaults
        super().append(fault)

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Note a fault in the block, and carry on after it."""
        try:
            yield
        except Fault as fault:
            self.append(fault)


@dataclass(slots=True)
class Entry:
    value: "str | list[Entry] | dict[str, Entry] | None"
    line: int
    faults: Faults
    key_line: int = 0
    """Where its key stands, if it is a value in a mapping."""

    def fault(self, message: str) -> Fault:
        return Fault(message, self.line)

    def _expected(self, what: str) -> Fault:
        if isinstance(self.value, str):
            found = quoted(self.value)
        else:
            found = "nothing" if self.value is None else "a list" if isinstance(self.value, list) else "keys and values"
        return self.fault(f"Expected {what}, but found {found}.")

    def as_written(self) -> Plain:
        """As it could be written again, with every scalar as text."""
        if isinstance(self.value, list):
            return [item.as_written() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.as_written() for key, item in self.value.items()}
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("text (put it in quotes if it has brackets or a colon)")
        return self.value

    def whole(self, values: range | None = None) -> int:
        wanted = f"a whole number from {values[0]} to {values[-1]}" if values else "a whole number"
        if not isinstance(self.value, str) or not re.fullmatch(r"\s*[-+]?\d{1,4300}(\.0*)?\s*", self.value):
            raise self._expected(wanted)
        number = int(self.value.partition(".")[0])
        if values and number not in values:
            raise self._expected(wanted)
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, str) or as_key(self.value) not in YES + NO:
            raise self._expected("true or false")
        return as_key(self.value) in YES

    def word(self, known: Iterable[Word], what: str) -> Word:
        """One of the known words, in any case, singular or plural, with spaces or hyphens for underscores."""
        if not isinstance(self.value, str):
            raise self._expected(f"the {what}")
        words = list(known)
        for word in words:
            if word == self.value:
                return word
        if meant := match(self.value, words):
            return meant
        raise self.fault(f"Unknown {what} {quoted(self.value)}. {suggestion(self.value, words)}")

    def square(self, grid: Grid) -> Square:
        span = f"{grid.names[0]} to {grid.names[-1]}"
        if not isinstance(self.value, str):
            raise self._expected(f"a square, {span}")
        if (square := grid.named.get(self.value if self.value in grid.named else as_key(self.value).upper())) is None:
            order = "the column, then the row" if grid.lettered else "the row, then the column"
            raise self.fault(f"Square {quoted(self.value)} is not on the board. Write {order}: {span}.")
        return square

    def edge(self, grid: Grid) -> Edge:
        example = grid.edge_name(grid.edges[0])
        ends = re.split("[-–—]", self.value) if isinstance(self.value, str) else []
        if len(ends) != 2:
            raise self._expected(f"an edge, written as the two squares beside it, such as {example}")
        edge = edge_between(*(Entry(end, self.line, self.faults).square(grid) for end in ends))
        if grid.distance(*edge) != STRAIGHT:
            raise self.fault(f"{grid.edge_name(edge)} is not an edge. Name two squares side by side, as in {example}.")
        return edge

    def outcome(self, reasons: Iterable[str], margins: Iterable[str]) -> Outcome | None:
        """As `Outcome.written`, or None for an empty list."""
        if not self.items():
            return None
        if len(self.items()) != 3:
            raise self.fault('An outcome is a winner, a reason and a margin, such as [attacker, nightfall, ""].')
        winner, reason, margin = self.items()
        side = None if winner.text() == "draw" else winner.word(SIDES, "winner")
        return Outcome(side, reason.word(reasons, "reason"), margin.word(margins, "margin") if margin.text() else "")

    def items(self) -> list["Entry"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self._expected("a list, such as [one, two]")
        return self.value or []

    def mapping(self) -> dict[str, "Entry"]:
        if self.value is not None and not isinstance(self.value, dict):
            raise self._expected("keys and values, such as {key: value}")
        return self.value or {}

    def pairs(self) -> Iterator[tuple["Entry", "Entry"]]:
        for key, value in self.mapping().items():
            yield Entry(key, value.key_line, self.faults), value

    def fields(self, *known: str) -> "Fields":
        """A mapping's values by their proper keys. Unknown and repeated keys are noted, and empty values dropped."""
        found = Fields(self)
        for key, value in self.mapping().items():
            name = key if key in known else match(key, known)
            if name is None:
                self.faults.append(Fault(f"Unknown key {quoted(key)}. {suggestion(key, known)}", value.key_line))
            elif name in found:
                self.faults.append(repeated(key, value.key_line, found[name].key_line))
            elif value.value is not None:
                found[name] = value
        return found


class Fields(dict[str, Entry]):
    """Asking for a key that is missing is a fault in the document."""

    def __init__(self, owner: Entry) -> None:
        super().__init__()
        self.owner = owner

    def __missing__(self, key: str) -> Entry:
        raise self.owner.fault(f'"{key}" is missing or empty. Add it.')

    def optional(self, key: str) -> Entry:
        """The value, or an empty one that reads as an empty list or mapping."""
        return self.get(key) or Entry(None, self.owner.line, self.owner.faults)

    def text(self, key: str, default: str = "") -> str:
        with self.owner.faults.caught():
            return self[key].text() if key in self else default
        return default


def match(text: str, known: Iterable[Word]) -> Word | None:
    """The known word that `text` is a way of writing, if any."""
    words: Mapping[str, Word] = {as_key(word).replace("_", ""): word for word in known}
    key = as_key(text).replace("_", "")
    return words.get(key) or words.get(key.removesuffix("s")) or words.get(key + "s")


def repeated(key: str, line: int, first: int) -> Fault:
    return Fault(f"{quoted(key)} is repeated: it is already given on line {first}. Keep one of them.", line)
