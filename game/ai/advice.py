"""A hint: the marshal's next action, with a reason taken from the numbers."""

from random import Random
from typing import NamedTuple

from game.ai.planning import FULL, Plan, Search
from game.core.actions import END, Action
from game.core.machine import State
from game.core.ruleset import AnyRuleset
from game.core.words import counted, percent


class Advice(NamedTuple):
    action: Action
    reason: str
    rest: tuple[Action, ...]
    """What the marshal would do next."""


def advise(ruleset: AnyRuleset, state: State, following: tuple[Action, ...] | None = None) -> Advice:
    """`following` is the rest of an earlier hint that was taken, so that hints in a row make one plan."""
    search = Search(ruleset, state, Random(0), FULL)
    plan = search.best() if following is None else search.judge(following)
    if not plan.actions:
        return Advice(END, f"Nothing more would raise your chance of winning, now {percent(plan.chance)}.", ())
    action, *rest = plan.actions
    return Advice(action, _reason(search, plan), tuple(rest))


def _reason(search: Search, plan: Plan) -> str:
    action, *rest = plan.actions
    odds = search.ruleset.display.preview(search.start, action).odds
    shot = f"That attack hits {percent(odds.chance)} of the time. " if odds else ""
    without = search.judge(rest) if search.step.optional else None
    if without is None or round(100 * plan.chance) <= round(100 * without.chance):
        return (
            f"{shot}With {counted(len(rest), 'more order')} after it, your chance of winning is {percent(plan.chance)}."
        )
    return f"{shot}It lifts your chance of winning from {percent(without.chance)} to {percent(plan.chance)}."
