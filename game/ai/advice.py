"""A hint: what the marshal would do, and why."""

from random import Random
from typing import Any, NamedTuple

from game.ai.efforts import FULL
from game.ai.scored_choice import best_action, shift
from game.core.actions import END, Action
from game.core.machine import State
from game.core.planning import Orders, Past, Plan, StepPlanner
from game.core.ruleset import ActionScorer, AnyRuleset
from game.core.words import percent

MOST_REASONS = 2


class Advice(NamedTuple):
    plan: Orders
    """For the rest of the step, or as far as the marshal looks. It is empty if he would end the step."""
    in_words: tuple[str, ...]
    """Each order of the plan, if the ruleset has a way of saying them."""
    reason: str
    """For the first order."""
    case: tuple[str, ...] = ()
    """The reasons for the whole plan, and then what it does to the chance of winning."""

    @property
    def action(self) -> Action:
        return self.plan[0] if self.plan else END


def advise(ruleset: AnyRuleset, state: State, following: Orders | None = None) -> Advice:
    """`following` is the rest of an earlier hint that was taken, so that hints in a row make one plan."""
    marshal = ruleset.tactics.marshal
    if isinstance(marshal, ActionScorer):
        return _appraise(ruleset, marshal, state)
    optional = ruleset.machine.decision(state).optional
    if following or (optional and following is not None):
        (plan,) = marshal.weigh(state, [following])
    else:
        (plan,) = marshal.weigh(state, [marshal.plans(state, FULL._replace(doubt=0), Random(0), Past())[0].orders])
    if not plan.orders:
        reason = f"Nothing more would raise your chance of winning, now {percent(plan.chance)}."
        return Advice((), (), reason, (reason,))
    words = tuple(marshal.describe(state, plan.orders))
    if optional:
        return Advice(plan.orders, words, *_case_for(marshal, state, plan))
    return Advice(plan.orders, words, *_case_among_choices(ruleset, marshal, state, plan))


def _case_for(marshal: StepPlanner[Any], state: State, plan: Plan) -> tuple[str, tuple[str, ...]]:
    """The first order is set against the same plan without it, and the whole plan against standing still."""
    without, still = marshal.weigh(state, [plan.orders[1:], ()])
    whole = [reason.praise for reason in marshal.reasons(state, plan.orders, ())[:MOST_REASONS]]
    lift = (
        f"Your chance of winning is {percent(plan.chance)} with this plan, and {percent(still.chance)} with no order."
    )
    own = [reason.praise for reason in marshal.reasons(state, plan.orders, without.orders)]
    if len(without.orders) < len(plan.orders) - 1:
        own.append("It clears the way for the next orders.")
    return next(iter(own), _lift(without.chance, plan.chance)), (*whole, lift)


def _case_among_choices(
    ruleset: AnyRuleset, marshal: StepPlanner[Any], state: State, plan: Plan
) -> tuple[str, tuple[str, ...]]:
    """In a step that cannot be passed over, the first order is set against the best other one for its piece."""
    first, *rest = plan.orders
    actions = ruleset.machine.decision(state).actions(state)
    rivals = [(action, *rest) for action in actions if action.piece == first.piece and action != first]
    chance = f"With this plan your chance of winning is {percent(plan.chance)}."
    rival = max(marshal.weigh(state, rivals), key=lambda each: each.merit, default=None)
    reasons = [reason.praise for reason in marshal.reasons(state, plan.orders, rival.orders)] if rival else []
    return next(iter(reasons), chance), (*reasons[:1], chance)


def _lift(before: float, after: float) -> str:
    if round(100 * after) > round(100 * before):
        return f"It lifts your chance of winning from {percent(before)} to {percent(after)}."
    return f"It keeps your chance of winning at {percent(after)}, and makes for a better margin."


def _appraise(ruleset: AnyRuleset, marshal: ActionScorer[Any], state: State) -> Advice:
    question = ruleset.machine.decision(state).wanted(state)
    assert question
    action, merit = best_action(marshal, state, question.actions)
    before, after = shift(ruleset, marshal, state, question, max(0, merit))
    plan = () if action == END else (action,)
    if round(100 * after) > round(100 * before):
        return Advice(plan, (), f"It should lift your chance of winning from {percent(before)} to {percent(after)}.")
    best = "Nothing more would raise" if action == END else "Nothing does more for"
    return Advice(plan, (), f"{best} your chance of winning, now {percent(before)}.")
