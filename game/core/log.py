"""The log of a battle, as data: a line for each event, and an entry for each volley, charge, melee or order."""

from typing import Literal, NamedTuple

from game.core.sides import Side
from game.core.view import Chip, Item, Span, Text


class Line(NamedTuple):
    """A line of the log."""

    icon: Literal["heading", "move", "aim", "roll", "loss", "work", "state", "end"]
    text: Text
    squares: tuple[str, ...] = ()
    side: Side | None = None
    detail: Text = ()
    dice: tuple[int, ...] = ()
    success: bool = False
    wanted: str = ""
    """What a roll needed, without what it got."""
    place: int | None = None
    """The index in the view's `track` of the step in which it happens, if that is not where the battle stood before."""
    scoring: tuple[bool, ...] = ()
    """For a handful, which of the dice scored. Other dice are added together."""
    card: Chip | None = None
    """The card that was drawn, if the roll was a draw from a deck. No dice are then shown."""
    brief: bool = False
    """Whether its roll is to be shown quickly."""
    result: str = ""
    """What came of a roll, in a word or two, such as "miss"."""
    items: tuple[Item, ...] = ()
    """The modifiers of a roll, in words."""


def heading(part: str, army: str, side: Side) -> Line:
    """The line of the log that opens an army's part of the battle, such as its half of a turn."""
    return Line("heading", (Span(f"{part} · {army}", side=side),), side=side)


def victory(army: str | None, winner: Side | None) -> Line:
    """The last line of the log, which names the winning army, or a draw if there is no winner."""
    return Line("end", (Span(f"Victory for {army}" if winner else "A drawn battle", "strong"),), side=winner)
