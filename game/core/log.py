"""The log of a battle, as data: a line for each event, and an entry for each volley, charge, melee or order."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from game.core.events import Event
from game.core.sides import Side
from game.core.view import Chip, Item, Span, Text

Icon = Literal["heading", "move", "aim", "roll", "melee", "loss", "work", "state", "end"]
Named = TypeVar("Named", contravariant=True)


class Line(NamedTuple):
    """One event in words."""

    icon: Icon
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
    rule: str = ""
    """The number of the rule that calls for a roll."""


class LogEntry(NamedTuple):
    """A run of events summed up: who did what, and in strong type what came of it."""

    icon: Icon
    text: Text
    side: Side | None = None
    is_routine: bool = False
    """Whether it is only bookkeeping, such as reloading, and so is set quietly."""


class Noted(NamedTuple):
    """An event, and the index of the record that holds it."""

    record: int
    event: Event


class Logbook(Protocol[Named]):
    """How a ruleset makes entries from events. The state that it is given only supplies the names."""

    def divide(self, state: Named, noted: Sequence[Noted], /) -> list[int]:
        """The index of each event that begins an entry, of which 0 is the first. A `Began` event stands alone.

        Whether an event begins an entry never depends on later events, or on those before the last entry.
        """

    def sum_up(self, state: Named, events: Sequence[Event], is_whole: bool, /) -> LogEntry:
        """The entry for some events. If it is not whole, more dice may be to come, so it says nothing of a miss."""

    def losses(self, state: Named, events: Sequence[Event], side: Side, /) -> list[Text]:
        """Sentences on all the harm that a side's pieces and its morale have taken in some events."""


def heading(part: str, army: str, side: Side) -> Line:
    """The line of the log that opens an army's part of the battle, such as its half of a turn."""
    return Line("heading", (Span(f"{part} · {army}", side=side),), side=side)


def victory(army: str | None, winner: Side | None) -> Line:
    """The last line of the log, which names the winning army, or a draw if there is no winner."""
    return Line("end", (Span(f"Victory for {army}" if winner else "A drawn battle", "strong"),), side=winner)
