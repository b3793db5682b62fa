"""A player's Elo rating, against the computer levels whose own ratings have been measured."""

from typing import NamedTuple

from game.ai.winning_chances import chance_of_winning
from game.battle import Battle
from game.core.sides import ENEMY, HUMAN, SIDES

FIRST_RATING = 1000
SETTLING_BATTLES = 10
"""A rating moves twice as fast until so many battles have been rated."""
STEP = 24


class Trial(NamedTuple):
    """What a finished battle says of the person who fought it."""

    opponent: int
    """The rating of the computer's level."""
    odds: float
    """The chance that the set-up gave him, between equal players."""
    score: float


def trial(battle: Battle) -> Trial | None:
    """None unless one person fought a measured level to the end, without help."""
    side = next((side for side in SIDES if battle.players[side] == HUMAN), None)
    ratings = battle.ruleset.tactics.ratings
    if side is None or battle.outcome is None or battle.assisted or battle.players[ENEMY[side]] not in ratings:
        return None
    odds = chance_of_winning(battle.ruleset, battle.records[0].state, side)
    score = 0.5 if battle.outcome.winner is None else float(battle.outcome.winner == side)
    return Trial(ratings[battle.players[ENEMY[side]]], min(0.99, max(0.01, odds)), score)


def adjusted(rating: int, battles_rated: int, fought: Trial) -> int:
    """The set-up counts as a handicap, so that little is gained by winning a battle that was won from the start."""
    advantage = 10 ** ((rating - fought.opponent) / 400) * fought.odds / (1 - fought.odds)
    expected = advantage / (1 + advantage)
    step = 2 * STEP if battles_rated < SETTLING_BATTLES else STEP
    return max(1, round(rating + step * (fought.score - expected)))
