"""What a ruleset says of its ground: what a square does, and what a ruler laid between two squares shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.core.grid import Facing, Square
from game.core.machine import S


class LineNote(NamedTuple):
    """A line along one or more sides of a square, such as a hedge. Each text is a phrase, and may be empty."""

    name: str
    sides: tuple[Facing, ...]
    going: str
    cover: str
    sight: str


class SquareNote(NamedTuple):
    """What a square is, and what it does. Each text is a phrase in the ruleset's own terms, and may be empty."""

    name: str
    place: str
    terrain: str
    going: str
    cover: str
    sight: str
    lines: tuple[LineNote, ...]


class Measurement(NamedTuple):
    """The range from one square to another, in the ruleset's own units, and how well the one sees the other."""

    distance: str
    sight: str
    is_seen: bool


@dataclass(frozen=True)
class GroundGuide(Generic[S]):
    """Answers a player's questions about the ground."""

    note: Callable[[S, Square], SquareNote]
    measure: Callable[[S, Square, Square], Measurement]
    """From the first square to the second, as any unit in the first would see it."""
