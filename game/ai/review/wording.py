"""A review's findings, put into words."""

from game.ai.review.findings import Review
from game.battle import Battle
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import as_opening, signed, with_article

NOTICEABLE = 0.05
"""A smaller swing in the chance of winning is not said to have made any difference."""
FATAL_IDLING = 0.2
"""A side is said to have let the clock run out only if idling cost it more of its chance than this."""


def verdict(battle: Battle, found: Review) -> str:
    """One sentence on what made the difference in a battle: the set-up, the dice, the decisions or the clock."""
    side = _side_that_gained(battle, found)
    gainer = with_article(battle.scenario.armies[side].name)
    loser = with_article(battle.scenario.armies[ENEMY[side]].name)
    dice, decisions = found.net(side)
    ended_at_nightfall = battle.outcome is not None and battle.outcome.reason == "nightfall"
    if ended_at_nightfall and _cost_of_idling(found, ENEMY[side]) > max(FATAL_IDLING, dice):
        return f"{as_opening(loser)} let the clock run out."
    if max(dice, decisions) < NOTICEABLE:
        return "The set-up counted for more than the dice or the decisions."
    if min(dice, decisions) > max(dice, decisions) / 2:
        return f"Dice and decisions both favoured {gainer}."
    if dice > decisions:
        if decisions < -NOTICEABLE:
            return f"The dice made the difference for {gainer}, against better play."
        return f"The dice made the difference for {gainer}."
    if dice < -NOTICEABLE:
        return f"Decisions made the difference for {gainer}, against the dice."
    return f"Decisions made the difference for {gainer}."


def _side_that_gained(battle: Battle, found: Review) -> Side:
    """The winner; or, if there is none, the side whose chance has risen since the start."""
    if battle.outcome is not None and battle.outcome.winner is not None:
        return battle.outcome.winner
    return ATTACKER if found.chances[-1] >= found.chances[0] else DEFENDER


def _cost_of_idling(found: Review, side: Side) -> float:
    """How much chance of winning a side threw away in choices whose chief fault was that they wasted time."""
    return sum(
        choice.cost
        for choice in found.choices
        if choice.side == side and choice.reasons and choice.reasons[0].about_the_clock
    )


def swing(change: float) -> str:
    """A change in a chance as a player reads it: 0.12 is "+12%"."""
    return f"{signed(round(100 * change))}%"
