"""Facts about what happened. The log, animation, recaps and statistics read nothing else.

An event's type says what shape it has, which is all that the client needs to animate it. Its `kind` is the ruleset's
own: a word such as "retire", or a `Fact` if there are values to go with it. Events are written into saves, so they name
pieces by id and squares by name. None holds words for a player: each ruleset makes those in its log.
"""

from dataclasses import dataclass
from types import ModuleType
from typing import Annotated, Literal, NamedTuple

from game.core.modifiers import Modifier
from game.core.sides import Side
from game.core.stored import PieceId, Stored, Variant

SquareNames = Annotated[tuple[Annotated[str, Stored.SQUARE_NAME], ...], Stored.NOT_EMPTY]


@dataclass(frozen=True)
class Fact(Variant):
    """A kind of event that has named values, such as `Losses(count=2)`."""

    family = "fact"


Kind = str | Fact


def kind_name(kind: Kind) -> str:
    """The word itself, or the tag of a fact, such as "losses"."""
    return kind if isinstance(kind, str) else kind.tag


def facts_in(module: ModuleType) -> tuple[type[Fact], ...]:
    """Every kind of fact that a module declares."""
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    return tuple(each for each in classes if issubclass(each, Fact) and each.__module__ == module.__name__)


class Episode(NamedTuple):
    """One volley, charge or melee, which may take many events and several actions.

    It is named by the pieces that began it, or by none if it is the fire of a whole side.
    """

    kind: Literal["volley", "charge", "melee"]
    piece: PieceId = ""
    target: PieceId = ""


class Began(NamedTuple):
    """A side's part of the battle began: its deployment, say, or its phase of a turn."""

    kind: str
    side: Side
    turn: int
    episode: Episode | None = None


class Moved(NamedTuple):
    """A piece went through these squares, the first being where it stood (if it was on the board)."""

    kind: str
    piece: PieceId
    squares: SquareNames
    episode: Episode | None = None


class Aimed(NamedTuple):
    """A piece in the first square named a target, friend or enemy, in the second."""

    kind: str
    piece: PieceId
    target: PieceId
    squares: SquareNames
    episode: Episode | None = None


class Rolled(NamedTuple):
    """A side rolled dice against the number `needed`, which the modifiers explain."""

    kind: Kind
    side: Side
    dice: tuple[Annotated[int, range(1, 1000)], ...]
    needed: int
    success: bool
    piece: PieceId = ""
    target: PieceId = ""
    squares: SquareNames = ()
    modifiers: tuple[Modifier, ...] = ()
    episode: Episode | None = None


class Removed(NamedTuple):
    """A piece went off the board for good. The kind is its fate."""

    kind: str
    piece: PieceId
    squares: SquareNames
    episode: Episode | None = None


class Changed(NamedTuple):
    """A piece changed itself, or the ground at these squares."""

    kind: Kind
    piece: PieceId
    squares: SquareNames
    episode: Episode | None = None


class Ended(NamedTuple):
    """The battle is over. The kind is the reason."""

    kind: str
    winner: Side | None = None
    episode: Episode | None = None


Event = Began | Moved | Aimed | Rolled | Removed | Changed | Ended
