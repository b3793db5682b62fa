"""The marshal's way with a game that rolls dice at every order: one decision at a time, looking ahead at each."""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from game.ai.winning_chances import chance_of_winning
from game.core.actions import END, Action
from game.core.battle_plans import ActionScorer, BattlePlan
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset

UNJUDGED = -10
"""Below this, a merit says only that the marshal would not think of the action, such as a step in forming a group."""


class ScoredAction(NamedTuple):
    """An action, and what it gains for the side that takes it."""

    action: Action
    merit: float


class ChanceShift(NamedTuple):
    """A side's chance of winning before and after a gain or a loss."""

    before: float
    after: float


class Regret(NamedTuple):
    """What should have been played, and how much more merit it had than what was."""

    better: Action
    lost_merit: float


def best_action(plan: BattlePlan[Any], state: State, actions: Sequence[Action]) -> ScoredAction:
    """The one of `actions` that has the most merit with the enemy's reply in view.

    Of equals it is the last listed, so that a step in which nothing helps is ended.
    """
    merits = plan.merits(state, actions)
    scored = [ScoredAction(action, merit) for action, merit in zip(actions, merits, strict=True)]
    return max(reversed(scored), key=lambda each: each.merit)


def chance_shift(
    ruleset: AnyRuleset, scorer: ActionScorer[Any], state: State, question: Question, merit: float
) -> ChanceShift:
    """The chance of winning of the side that is asked `question`, before and after it gains so much merit."""
    chance = chance_of_winning(ruleset, state, question.side)
    odds_factor = exp(scorer.stakes(state) * merit)
    return ChanceShift(before=chance, after=chance * odds_factor / (1 - chance + chance * odds_factor))


def regret(plan: BattlePlan[Any], state: State, question: Question, played: Action) -> Regret:
    """The best that the piece which `played` could have done, and the merit that was thrown away.

    Other pieces can still have their turn, so they come into it only if the step was ended.
    """
    if played == END:
        rivals = question.actions
    else:
        rivals = [action for action in question.actions if action.piece == played.piece or action == END]
    best = best_action(plan, state, rivals)
    (earned,) = plan.merits(state, [played])
    if best.action != played and UNJUDGED < earned < best.merit:
        return Regret(better=best.action, lost_merit=best.merit - earned)
    return Regret(better=played, lost_merit=0)
