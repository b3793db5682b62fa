"""Choosing an action: by its own merit, or by playing on from it."""

from collections.abc import Sequence
from random import Random

from game.core.actions import END, Action
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset
from game.core.sides import ATTACKER

CANDIDATES = 3
TRIALS = 4
DEPTH = 24


def best_by_merit(ruleset: AnyRuleset, state: State, actions: Sequence[Action], random: Random, doubt: float) -> Action:
    """The action that seems best, when each one's merit is misjudged by up to `doubt` either way."""
    merits = ruleset.tactics.merits(state, actions)
    seeming = [
        0.0 if action == END else merit + doubt * (2 * random.random() - 1)
        for action, merit in zip(actions, merits, strict=True)
    ]
    return actions[seeming.index(max(seeming))]


def plan(ruleset: AnyRuleset, state: State, question: Question, random: Random) -> Action:
    """Play on from each of the likeliest actions, with the same imagined dice, and take the one that ends best."""
    merits = dict(zip(question.actions, ruleset.tactics.merits(state, question.actions), strict=True))
    candidates = sorted(merits, key=merits.__getitem__, reverse=True)[:CANDIDATES]
    seeds = [random.random() for _ in range(TRIALS)]

    def promise(action: Action) -> float:
        chance = sum(_play_on(ruleset, state, action, Random(seed)) for seed in seeds) / TRIALS
        return merits[action] + 4 * (chance if question.side == ATTACKER else 1 - chance)

    return max(candidates, key=promise)


def _play_on(ruleset: AnyRuleset, state: State, action: Action, random: Random) -> float:
    state, dice = state.copy(), Random(random.random())
    for _ in range(DEPTH):
        ruleset.machine.apply(state, action, [])
        question = ruleset.machine.run(state, lambda sides: dice.randint(1, sides), [])
        if question is None:
            break
        action = best_by_merit(ruleset, state, question.actions, random, doubt=0)
    return ruleset.tactics.advantage(state)
