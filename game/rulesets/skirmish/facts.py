"""The kinds of event that have named values."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.events import Fact
from game.core.stored import Count, OneOf
from game.rulesets.skirmish.morale import SETBACKS
from game.rulesets.skirmish.paces import Discard

Inches = Annotated[int, range(10_000)]

# Rolls.


@dataclass(frozen=True)
class Muster(Fact):
    """A force rolled this for its starting morale."""

    morale: Count


@dataclass(frozen=True)
class Draw(Fact):
    """A card was drawn. The end-of-turn card ends a chapter if it is the first."""

    card: Literal["leader", "command", "end_of_turn", "end_of_chapter"]


@dataclass(frozen=True)
class March(Fact):
    """A roll to move was good for so many inches, perhaps without its lowest or its highest die."""

    inches: Inches
    discard: Discard | None = None


@dataclass(frozen=True)
class Evasion(Fact):
    """A group that evaded a charge had so many inches to go."""

    inches: Inches


@dataclass(frozen=True)
class FollowUp(Fact):
    """Chargers who began beside an enemy that evaded rolled so many inches to follow it."""

    inches: Inches


@dataclass(frozen=True)
class Flight(Fact):
    """A broken group had so many inches to run."""

    inches: Inches


@dataclass(frozen=True)
class Effect(Fact):
    """The hits of a volley came to so many kills and so much shock."""

    kills: Count
    shock: Count


@dataclass(frozen=True)
class Blows(Fact):
    """One side's dice in a round of fisticuffs came to so many kills and so much shock."""

    kills: Count
    shock: Count


@dataclass(frozen=True)
class Wound(Fact):
    """A leader who was hit rolled this."""

    result: Literal["killed", "knocked_out", "lightly_wounded"]


@dataclass(frozen=True)
class Setback(Fact):
    """A force rolled on this row of the table of setbacks, lost so much morale, and has so much left."""

    cause: Annotated[str, OneOf(SETBACKS, "setback")]
    lost: Count
    left: Count


# Changes.


@dataclass(frozen=True)
class Killed(Fact):
    """A group lost so many men."""

    men: Count


@dataclass(frozen=True)
class Shocked(Fact):
    """A group took so much shock."""

    shock: Count


@dataclass(frozen=True)
class Rallied(Fact):
    """A group shed so much shock."""

    shock: Count


@dataclass(frozen=True)
class Demoted(Fact):
    """A wounded leader fell to this status."""

    status: Count


@dataclass(frozen=True)
class Played(Fact):
    """So many command cards were played for a piece. The `use` is an order's verb, or an ability."""

    cards: Count
    use: str


@dataclass(frozen=True)
class Discarded(Fact):
    """A side gave up so many unplayed command cards at the end of a turn. The event names any piece of that side."""

    cards: Count
