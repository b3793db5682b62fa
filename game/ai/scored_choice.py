"""The marshal's way with a game that rolls dice at every order: one decision at a time, looking ahead at each."""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from game.ai.winning_chances import chance_of_winning
from game.core.actions import END, Action
from game.core.machine import Question, State
from game.core.ruleset import ActionScorer, AnyRuleset


def best_action(marshal: ActionScorer[Any], state: State, actions: Sequence[Action]) -> tuple[Action, float]:
    """With its merit. Of equals, the last listed: so he ends a step in which nothing helps."""
    return max(reversed(list(zip(actions, marshal.foresight(state, actions), strict=True))), key=lambda each: each[1])


class Shift(NamedTuple):
    before: float
    after: float


def shift(ruleset: AnyRuleset, marshal: ActionScorer[Any], state: State, question: Question, merit: float) -> Shift:
    """What so much merit would do to the chance of the side to act."""
    chance, factor = chance_of_winning(ruleset, state, question.side), exp(marshal.stakes(state) * merit)
    return Shift(chance, chance * factor / (1 - chance + chance * factor))


def regret(marshal: ActionScorer[Any], state: State, question: Question, played: Action) -> tuple[Action, float]:
    """The best that the same piece could have done, and the merit that was thrown away.

    Other pieces can still have their turn, so they come into it only if the step was ended.
    """
    rivals = [action for action in question.actions if played == END or action.piece == played.piece or action == END]
    better, merit = best_action(marshal, state, rivals)
    (earned,) = marshal.foresight(state, [played])
    return (better, merit - earned) if UNJUDGED < earned < merit and better != played else (played, 0)


UNJUDGED = -10
"""Below this, a merit says only that the action is none that he would think of, such as a step in forming a group."""
