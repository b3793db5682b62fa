"""A player's Elo rating, against the computer levels whose own ratings have been measured."""

from typing import NamedTuple

from game.ai.winning_chances import chance_of_winning, score_for
from game.battle import Battle
from game.core.sides import ENEMY, HUMAN, SIDES

FIRST_RATING = 1000
SETTLING_BATTLES = 10
"""A rating moves twice as fast until so many battles have been rated."""
STEP = 24
"""The most that one battle can move a settled rating."""


class RatedBattle(NamedTuple):
    """What a finished battle says of the person who fought it."""

    opponent: int
    """The rating of the computer's level."""
    odds: float
    """The chance that the set-up gave him, between equal players."""
    score: float
    """1 for a win, a half for a draw, and 0 for a loss."""


def rated_battle(battle: Battle) -> RatedBattle | None:
    """What a battle counts for in a rating, or None unless one person fought a measured level to the end unaided."""
    side = next((side for side in SIDES if battle.players[side] == HUMAN), None)
    if side is None or battle.outcome is None or battle.assisted:
        return None
    opponent = battle.ruleset.tactics.ratings.get(battle.players[ENEMY[side]])
    if opponent is None:
        return None
    odds = chance_of_winning(battle.ruleset, battle.records[0].state, side)
    return RatedBattle(opponent=opponent, odds=min(0.99, max(0.01, odds)), score=score_for(side, battle.outcome.winner))


def rating_after(rating: int, battles_rated: int, fought: RatedBattle) -> int:
    """A player's new rating after one more battle.

    The set-up counts as a handicap, so that little is gained by winning a battle that was won from the start.
    """
    advantage = 10 ** ((rating - fought.opponent) / 400) * fought.odds / (1 - fought.odds)
    expected = advantage / (1 + advantage)
    step = 2 * STEP if battles_rated < SETTLING_BATTLES else STEP
    return max(1, round(rating + step * (fought.score - expected)))
