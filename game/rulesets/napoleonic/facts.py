"""The kinds of Napoleonic event that have named values."""

from dataclasses import dataclass

from game.core.events import Fact
from game.core.stored import Count
from game.rulesets.napoleonic.morale import Cause


@dataclass(frozen=True)
class Tested(Fact):
    """A unit rolled a break test."""

    cause: Cause


@dataclass(frozen=True)
class Scored(Fact):
    """A combat was decided. The event names a unit of the side that won, or in a draw of the phasing side."""

    own: Count
    enemy: Count
    own_caused: Count | None = None
    """How much of its own score was casualties caused. An old save does not say."""
    enemy_caused: Count | None = None
