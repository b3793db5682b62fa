"""Going over a battle: what the dice did, and what the decisions did. All swings are in the chance of winning."""

from collections.abc import Callable

from game.ai.review.decisions import add_decisions
from game.ai.review.dice import review_dice
from game.ai.review.findings import MOST_REASONS, Account, Choice, Review, WeighedRoll
from game.ai.review.wording import swing, verdict
from game.battle import Battle

__all__ = [
    "MOST_REASONS",
    "Account",
    "Choice",
    "Review",
    "WeighedRoll",
    "add_decisions",
    "review",
    "review_dice",
    "swing",
    "verdict",
]


def review(battle: Battle, progress: Callable[[float], object] = lambda done: None) -> Review:
    """Weigh every roll and every decision of a battle. `progress` is told what part is done, and may raise to stop."""
    return add_decisions(battle, review_dice(battle), progress)
