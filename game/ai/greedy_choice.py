"""Choosing one action by its own merit, with no search."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from game.ai.attention import Attention
from game.core.actions import END, Action
from game.core.battle_plans import BattlePlan
from game.core.dice import Roll
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset

TIE_BREAK = 0.03
"""Enough doubt to vary the choice among actions of about the same merit."""


def seeming_merits(
    ruleset: AnyRuleset, state: State, random: Random, doubt: float, actions: Sequence[Action]
) -> list[float]:
    """The merit of each action, misjudged by up to `doubt` either way. `end` is known to gain nothing."""
    merits = zip(actions, ruleset.tactics.merits(state, actions), strict=True)
    return [0.0 if action == END else merit + doubt * (2 * random.random() - 1) for action, merit in merits]


def best_by_merit(
    ruleset: AnyRuleset, state: State, actions: Sequence[Action], random: Random, doubt: float = TIE_BREAK
) -> Action:
    """The action that seems best of them all, when each one's merit is misjudged by up to `doubt` either way."""
    seeming = seeming_merits(ruleset, state, random, doubt, actions)
    return actions[seeming.index(max(seeming))]


def best_noticed(
    ruleset: AnyRuleset,
    state: State,
    question: Question,
    attention: Attention,
    random: Random,
    doubt: float = TIE_BREAK,
) -> Action:
    """As `best_by_merit`, but in a large army only among the pieces that a player's attention falls on."""
    return attention.best(ruleset, state, question, partial(seeming_merits, ruleset, state, random, doubt))


def best_standing_still(
    ruleset: AnyRuleset, state: State, question: Question, attention: Attention, random: Random
) -> Action:
    """As `best_noticed`, among the actions that are not manoeuvres."""
    step = ruleset.machine.decision(state)
    still = [action for action in question.actions if not step.is_manoeuvre(action)]
    return END if still == [END] else best_noticed(ruleset, state, Question(question.side, still), attention, random)


def best_under_plan(
    ruleset: AnyRuleset, state: State, question: Question, attention: Attention, plan: BattlePlan[Any]
) -> Action:
    """The action with the most merit under a plan of battle, among the pieces that a player's attention falls on."""
    return attention.best(ruleset, state, question, partial(plan.merits, state))


def advance_as_captain(ruleset: AnyRuleset, state: State, random: Random) -> None:
    """Change a state by the least that it can go on: one imagined roll, one greedy decision, or the end of a step."""
    machine = ruleset.machine
    step = machine.steps[state.step]
    wanted = step.wanted(state)
    if isinstance(wanted, Roll):
        machine.resolve(state, tuple(random.randint(1, sides) for sides in wanted.dice), [])
    elif isinstance(wanted, Question):
        machine.apply(state, best_by_merit(ruleset, state, wanted.actions, random, doubt=0), [])
    else:
        step.finish(state, [])
