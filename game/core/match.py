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
        """Which of the two battles this is: 1 or 2."""
        return 1 if self.first_leg is None else 2

    def total(self, this_leg: Score) -> Score:
        """The score of the player who attacked first, given the attacker's score in this leg."""
        if self.first_leg is None:
            return this_leg
        return Score(points=self.first_leg.points - this_leg.points, losses=self.first_leg.losses - this_leg.losses)


def victory_points(outcome: Outcome) -> int:
    """What an outcome is worth to its winner.

    A draw counts 0, a win at nightfall 1, a narrow or ungraded breaking of the enemy 2, as does an aim that is met or
    thwarted, and any other win 3.
    """
    if outcome.winner is None:
        return 0
    if outcome.reason == "nightfall":
        return 1
    if outcome.reason == "broken" and outcome.margin != "decisive":
        return 2
    if outcome.reason in ("aim_met", "aim_missed"):
        return 2
    return MOST_POINTS


def attackers_score(outcome: Outcome, tallies: Mapping[Side, Tally]) -> Score:
    """The attacker's lead in one battle, from its outcome and each side's losses. It is negative if he trails."""
    points = victory_points(outcome)
    lead_in_losses = _share_lost(tallies[DEFENDER]) - _share_lost(tallies[ATTACKER])
    return Score(points=points if outcome.winner == ATTACKER else -points, losses=round(100 * lead_in_losses))


def _share_lost(tally: Tally) -> float:
    """The share of an army that is lost, from 0 to 1."""
    return min(1, tally.lost / max(1, tally.total))
