"""A match: one battle fought twice, with sides swapped, and scored on the margins."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.sides import ATTACKER, DEFENDER, Outcome, Side
from game.core.view import Tally

MOST_POINTS = 3


class Score(NamedTuple):
    """One player's lead over the other. Scores are compared by points, and then by losses."""

    points: int
    losses: int
    """The share of the enemy's army that was lost, less that of his own, in percent."""


@dataclass(frozen=True)
class Match:
    """Where a battle stands in a match."""

    first_leg: Score | None = None
    """The score of the player who attacked in the first leg, once that is over."""

    @property
    def leg(self) -> int:
        return 1 if self.first_leg is None else 2

    def total(self, this_leg: Score) -> Score:
        """The score of the player who attacked first, given the attacker's score in this leg."""
        if self.first_leg is None:
            return this_leg
        return Score(self.first_leg.points - this_leg.points, self.first_leg.losses - this_leg.losses)


def victory_points(outcome: Outcome) -> int:
    """A win at nightfall counts 1, a narrow or ungraded breaking of the enemy 2, and any other win 3."""
    if outcome.winner is None:
        return 0
    if outcome.reason == "nightfall":
        return 1
    return 2 if outcome.reason == "broken" and outcome.margin != "decisive" else MOST_POINTS


def attackers_score(outcome: Outcome, tallies: Mapping[Side, Tally]) -> Score:
    lost = {side: min(1, tally.lost / max(1, tally.total)) for side, tally in tallies.items()}
    points = victory_points(outcome) if outcome.winner == ATTACKER else -victory_points(outcome)
    return Score(points, round(100 * (lost[DEFENDER] - lost[ATTACKER])))
