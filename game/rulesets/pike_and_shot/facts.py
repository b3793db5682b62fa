"""The kinds of event that have named values. Their words are in display/log.py."""

from dataclasses import dataclass
from typing import Literal

from game.core.events import Fact
from game.core.grid import Facing
from game.core.stored import Count

Fire = Literal["volley", "long", "short", "offensive", "gun", "batter"]
"""An ordinary volley; defensive fire, as at long or short range; a charger's; a battalion gun's; or fire at a wall."""
Halving = Literal["cover", "defences", "overhead", "smoke", "storming"]
"""What can halve the hits of a shot."""
MoraleCause = Literal["losses", "ferocious", "pikes", "army"]
Retest = Literal["elite", "general", "fanatic", "poor"]
"""Why morale dice are rolled again: failures for the first three, and passes for a poor general."""
MineResult = Literal["blown", "not_ready", "failed"]
PetardResult = Literal["blown", "failed", "burst"]


@dataclass(frozen=True)
class WindBlew(Fact):
    """The roll for the wind gave this direction, and not a calm."""

    towards: Facing


@dataclass(frozen=True)
class Breeze(Fact):
    """The roll for the strength of the wind."""

    strength: Literal["light", "strong"]


@dataclass(frozen=True)
class MineTried(Fact):
    """The roll for a mine (rule 13.3)."""

    result: MineResult


@dataclass(frozen=True)
class PetardTried(Fact):
    """The roll for a petard (rule 13.4)."""

    result: PetardResult


@dataclass(frozen=True)
class Fired(Fact):
    """A roll to hit. If halving took away any of its hits, it says why, and how many were left."""

    fire: Fire
    halved_by: Halving | None = None
    halved_to: Count = 0


@dataclass(frozen=True)
class Casualties(Fact):
    """A unit failed so many saves. The bases that these cost are told afterwards, as `Losses`."""

    count: Count


@dataclass(frozen=True)
class MoraleTested(Fact):
    """The first roll of a morale test."""

    cause: MoraleCause


@dataclass(frozen=True)
class MoraleRetested(Fact):
    """A further roll of some of the dice of a morale test."""

    reason: Retest
