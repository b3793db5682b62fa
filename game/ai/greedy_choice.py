"""Choosing one action by its own merit, with no search."""

from collections.abc import Sequence
from random import Random

from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset

TIE_BREAK = 0.03


def best_by_merit(
    ruleset: AnyRuleset, state: State, actions: Sequence[Action], random: Random, doubt: float = TIE_BREAK
) -> Action:
    """The action that seems best, when each one's merit is misjudged by up to `doubt` either way."""
    merits = zip(actions, ruleset.tactics.merits(state, actions), strict=True)
    seeming = [0.0 if action == END else merit + doubt * (2 * random.random() - 1) for action, merit in merits]
    return actions[seeming.index(max(seeming))]


def advance(ruleset: AnyRuleset, state: State, random: Random) -> None:
    """One imagined roll, one captain's decision, or the closing of one step."""
    machine = ruleset.machine
    step = machine.steps[state.step]
    wanted = step.wanted(state)
    if isinstance(wanted, Roll):
        machine.resolve(state, tuple(random.randint(1, sides) for sides in wanted.dice), [])
    elif isinstance(wanted, Question):
        machine.apply(state, best_by_merit(ruleset, state, wanted.actions, random, doubt=0), [])
    else:
        step.finish(state, [])
