"""Telling a deliberate press from the tail of a double click, or from one that was meant for what was there before."""

import math
from collections.abc import Callable, Hashable
from enum import Enum, auto

DOUBLE = 0.5
"""Seconds in which a second press is taken for a bounce or a double click."""
HABIT = 1.0
"""Seconds after a player's own order in which another click is taken for habit."""


class Happening(Enum):
    """What makes the next press suspect, for a moment."""

    ORDER = auto()
    """A person has given an order."""
    STEP = auto()
    """The step, or the side that is to act, has changed."""
    CHANGE = auto()
    """What a click on the map would do has changed, and the player has picked nothing since."""
    PICK = auto()
    """A piece has been pressed on."""
    RELABEL = auto()
    """The main button has taken another meaning."""


class Haste:
    """Remembers when things last happened: each `Happening`, and the pushing of each numbered button."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._times: dict[Hashable, float] = {}

    def note(self, happening: Hashable) -> None:
        """Remember that this has just happened."""
        self._times[happening] = self._clock()

    def forget(self, happening: Hashable) -> None:
        self._times.pop(happening, None)

    def just(self, happening: Hashable, seconds: float = DOUBLE) -> bool:
        """Whether this has happened within so many seconds."""
        return self._clock() - self._times.get(happening, -math.inf) < seconds
