"""Choosing one action by its own merit, with no search."""

from collections.abc import Sequence
from random import Random

from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset

TIE_BREAK = 0.03
"""Enough doubt to vary the choice among actions of about the same merit."""


def best_by_merit(
    ruleset: AnyRuleset, state: State, actions: Sequence[Action], random: Random, doubt: float = TIE_BREAK
) -> Action:
    """The action that seems best, when each one's merit is misjudged by up to `doubt` either way."""
    seeming = []
    for action, merit in zip(actions, ruleset.tactics.merits(state, actions), strict=True):
        if action == END:
            seeming.append(0.0)
        else:
            seeming.append(merit + doubt * (2 * random.random() - 1))
    return actions[seeming.index(max(seeming))]


def best_standing_still(ruleset: AnyRuleset, state: State, actions: Sequence[Action], random: Random) -> Action:
    """The action that seems best among those that are not manoeuvres."""
    still = [action for action in actions if not ruleset.machine.decision(state).is_manoeuvre(action)]
    return END if still == [END] else best_by_merit(ruleset, state, still, random)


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
