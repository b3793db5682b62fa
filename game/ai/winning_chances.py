"""The chance of winning from a position.

A planning marshal gives it himself. For the other rulesets it comes from their features, through weights fitted by
self-play: each situation has a network with one small hidden layer, and a direct weight on each feature besides.
"""

import json
from collections.abc import Sequence
from math import tanh
from operator import mul
from random import Random
from typing import Any, NamedTuple

from game.ai.greedy_choice import advance_as_captain
from game.core.caching import owned_cache
from game.core.machine import State
from game.core.ruleset import ActionScorer, AnyRuleset, Reading
from game.core.sides import ATTACKER, Side


class Network(NamedTuple):
    """The weights that turn a position's features into a chance. Each row that takes features ends with its bias."""

    hidden: list[list[float]]
    output: list[float]
    direct: list[float]

    def chance(self, features: list[float]) -> float:
        """The chance of winning of the side from whose point of view the features were read."""
        inputs = [*features, 1.0]
        hidden = [tanh(_dot(row, inputs)) for row in self.hidden]
        log_odds = _dot(self.output, hidden) + _dot(self.direct, inputs)
        return 0.5 + 0.5 * tanh(log_odds / 2)


def _dot(weights: list[float], values: list[float]) -> float:
    """The sum of each value times its weight."""
    total: float = sum(map(mul, weights, values))
    return total


@owned_cache(1)
def _networks(scorer: ActionScorer[Any]) -> dict[str, Network]:
    """The network for each situation, read from a scorer's file of weights."""
    weights = json.loads(scorer.weights.read_text(encoding="utf-8"))
    return {situation: Network(**rows) for situation, rows in weights.items()}


def score_for(side: Side, winner: Side | None) -> float:
    """What a battle's end is worth to a side: 1 for a win, 0 for a loss, and a half for a draw, which has no winner."""
    if winner is None:
        return 0.5
    return 1.0 if winner == side else 0.0


def chance_of_winning(ruleset: AnyRuleset, state: State, side: Side) -> float:
    """The chance that a side goes on to win from a state, with a draw counted as half."""
    (chance,) = attackers_chances(ruleset, [state])
    return chance if side == ATTACKER else 1 - chance


def attackers_chances(ruleset: AnyRuleset, states: Sequence[State]) -> list[float]:
    """The attacker's chance of winning in each of some states of one battle.

    A planning marshal judges many at once much faster than one by one.
    """
    marshal = ruleset.tactics.marshal
    if isinstance(marshal, ActionScorer):
        return [_attackers_chance_from_features(ruleset, marshal, state) for state in states]
    return marshal.chances(states)


def _attackers_chance_from_features(ruleset: AnyRuleset, scorer: ActionScorer[Any], state: State) -> float:
    """The attacker's chance by the fitted weights. If the state cannot be read as it is, captains play on a copy."""
    advances = 0
    while state.outcome is None:
        reading = scorer.read(state)
        if isinstance(reading, Reading):
            chance = _networks(scorer)[reading.situation].chance(reading.features)
            return chance if reading.side == ATTACKER else 1 - chance
        if reading is not None:
            return score_for(ATTACKER, winner=reading)
        if advances == 0:
            state = state.copy()
        advances += 1
        advance_as_captain(ruleset, state, Random(advances))
    return score_for(ATTACKER, state.outcome.winner)
