"""Facts about what happened. The log, animation, recaps and statistics read nothing else.

Events are written into saves, so they name pieces by id and squares by name, and a field's name means one thing in
all of them. `how` is a ruleset's own word for the variety of the event.
"""

from typing import NamedTuple

from game.core.sides import Side


class Modifier(NamedTuple):
    """One item in the sum that a roll is measured against."""

    reason: str
    amount: int


class Began(NamedTuple):
    """A side's part of the battle began: its deployment, say, or its phase of a turn."""

    how: str
    side: Side
    turn: int


class Moved(NamedTuple):
    """A piece went through these squares, the first being where it stood (if it was on the board)."""

    how: str
    piece: str
    squares: tuple[str, ...]


class Aimed(NamedTuple):
    """A piece in the first square named a target, friend or enemy, in the second."""

    how: str
    piece: str
    target: str
    squares: tuple[str, ...]


class Rolled(NamedTuple):
    """A side rolled dice against the number `needed`, which the modifiers explain."""

    how: str
    side: Side
    dice: tuple[int, ...]
    needed: int
    success: bool
    piece: str = ""
    target: str = ""
    squares: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class Removed(NamedTuple):
    """A piece went off the board for good."""

    how: str
    piece: str
    squares: tuple[str, ...]


class Changed(NamedTuple):
    """A piece changed itself, or the ground at these squares."""

    how: str
    piece: str
    squares: tuple[str, ...]


class Ended(NamedTuple):
    """The battle is over, for this reason."""

    how: str
    winner: Side | None = None


Event = Began | Moved | Aimed | Rolled | Removed | Changed | Ended
