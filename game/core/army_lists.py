"""Army lists: which troops an army of one nation and time may have, and how many."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core.colours import Colour
from game.core.scenario import Unit, Value


@dataclass(frozen=True)
class ListEntry:
    """One line of an army list. No piece fits two lines of the same list."""

    label: str
    unit: Unit
    """The piece as it is first bought, with no id."""
    choices: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """By the name of a setting, the values that may be chosen for it. Any other setting stays as `unit` has it."""
    least: int = 0
    most: int = 99
    """The limits are for an army of the ruleset's usual points, and grow or shrink with its size."""
    usual: float = 1
    """How often a sensible army picks it, beside the other lines."""
    names: tuple[str, ...] = ()
    """What such pieces are called, in the order in which they are bought."""


@dataclass(frozen=True)
class ArmyList:
    """The troops of one nation and time."""

    name: str
    """What files call it, such as "french"."""
    title: str
    """What an army from it is called."""
    colour: Colour | None
    note: str
    """A sentence or two on its time, and how it fights."""
    entries: tuple[ListEntry, ...]
