"""A hint: the marshal's next action, with a reason taken from the numbers."""

from random import Random
from typing import Any, NamedTuple

from game.ai.appraisal import best_action, shift
from game.ai.planning import FULL, Plan, Search
from game.core.actions import END, Action
from game.core.machine import State
from game.core.ruleset import AnyRuleset, Appraising
from game.core.words import counted, percent


class Advice(NamedTuple):
    action: Action
    reason: str
    rest: tuple[Action, ...]
    """What the marshal would do next."""


def advise(ruleset: AnyRuleset, state: State, following: tuple[Action, ...] | None = None) -> Advice:
    """`following` is the rest of an earlier hint that was taken, so that hints in a row make one plan."""
    if isinstance(ruleset.tactics.marshal, Appraising):
        return _appraise(ruleset, ruleset.tactics.marshal, state)
    search = Search(ruleset, state, Random(0), FULL)
    plan = search.best() if following is None else search.judge(following)
    if not plan.actions:
        return Advice(END, f"Nothing more would raise your chance of winning, now {percent(plan.chance)}.", ())
    action, *rest = plan.actions
    return Advice(action, _reason(search, plan), tuple(rest))


def _appraise(ruleset: AnyRuleset, marshal: Appraising[Any], state: State) -> Advice:
    question = ruleset.machine.decision(state).wanted(state)
    assert question
    action, merit = best_action(marshal, state, question.actions)
    before, after = shift(ruleset, marshal, state, question, max(0, merit))
    if round(100 * after) > round(100 * before):
        return Advice(action, f"It should lift your chance of winning from {percent(before)} to {percent(after)}.", ())
    best = "Nothing more would raise" if action == END else "Nothing does more for"
    return Advice(action, f"{best} your chance of winning, now {percent(before)}.", ())


def _reason(search: Search, plan: Plan) -> str:
    action, *rest = plan.actions
    odds = search.ruleset.display.preview(search.start, action).odds
    shot = f"That attack hits {percent(odds.chance)} of the time. " if odds else ""
    without = search.judge(rest) if search.step.optional else None
    if without is None or round(100 * plan.chance) <= round(100 * without.chance):
        return (
            f"{shot}With {counted(len(rest), 'more order')} after it, your chance of winning is {percent(plan.chance)}."
        )
    subject = f"With {counted(len(rest), 'more order')} after it, it" if rest else "It"
    return f"{shot}{subject} lifts your chance of winning from {percent(without.chance)} to {percent(plan.chance)}."
