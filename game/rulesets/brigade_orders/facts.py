"""The kinds of event that have named values. `display/log.py` puts them into words.

A unit that takes DPs has the tabletop's own `Losses`.
"""

from dataclasses import dataclass
from typing import Literal

from game.core.events import Fact
from game.core.stored import Count
from game.rulesets.brigade_orders.standing_orders import OrderKind

Purpose = Literal["march", "dash", "flee", "retire", "evade", "pursue"]
"""What movement dice are rolled for. A dash is a charge."""
Cause = Literal["charge", "countercharge", "losses", "mauled", "raked", "panic"]
"""Why a unit takes a morale test."""


# Rolls.


@dataclass(frozen=True)
class OrderRoll(Fact):
    """A general rolled to change an order."""

    his_own: bool = False
    """Whether he was a brigadier, changing his own."""
    new_order: OrderKind | None = None
    """The order that got through, if it did."""


@dataclass(frozen=True)
class Pace(Fact):
    """A unit rolled movement dice."""

    purpose: Purpose
    inches: Count
    """What they came to, with any that it had rolled earlier in the same charge."""


@dataclass(frozen=True)
class Volley(Fact):
    """Foot or guns fired, and scored so many hits, of which so many kill outright."""

    hits: Count = 0
    kills: Count = 0


@dataclass(frozen=True)
class Clash(Fact):
    """A unit of the first side in a melee rolled, and made this score."""

    score: int


@dataclass(frozen=True)
class Answer(Fact):
    """A unit of the second side in a melee rolled, and won or lost by this margin against its best opponent."""

    result: Literal["wins", "loses", "level"]
    margin: Count = 0


@dataclass(frozen=True)
class MoraleTest(Fact):
    """A unit took a morale test. The result is a row of the morale table."""

    cause: Cause
    result: str


@dataclass(frozen=True)
class RallyTest(Fact):
    """A unit that had run tested to rally."""

    result: Literal["rallies", "runs_on", "routs"]


# Changes.


@dataclass(frozen=True)
class NewOrder(Fact):
    """A brigadier took a new order."""

    order: OrderKind


@dataclass(frozen=True)
class Killed(Fact):
    """A unit lost so many figures."""

    count: Count


@dataclass(frozen=True)
class Rested(Fact):
    """A unit shed so many DPs."""

    count: Count
