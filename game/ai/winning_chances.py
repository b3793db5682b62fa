"""The chance of winning from a position.

A planning marshal gives it himself. For the other rulesets it comes from their features, through weights fitted by
self-play: each situation has a network with one small hidden layer, and a direct weight on each feature besides.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.ai.greedy_choice import advance
from game.core.machine import State
from game.core.ruleset import ActionScorer, AnyRuleset, Reading
from game.core.sides import ATTACKER, Side


class Network(NamedTuple):
    """Each row of weights ends with its bias."""

    hidden: list[list[float]]
    output: list[float]
    direct: list[float]

    def chance(self, features: list[float]) -> float:
        inputs = [*features, 1.0]
        hidden = [tanh(sum(map(mul, row, inputs))) for row in self.hidden]
        return 0.5 + 0.5 * tanh((sum(map(mul, self.output, hidden)) + sum(map(mul, self.direct, inputs))) / 2)


@cache
def networks(weights: Path) -> dict[str, Network]:
    return {situation: Network(**rows) for situation, rows in json.loads(weights.read_text(encoding="utf-8")).items()}


def chance_of_winning(ruleset: AnyRuleset, state: State, side: Side) -> float:
    """A draw counts as half."""
    (chance,) = attackers_chances(ruleset, [state])
    return chance if side == ATTACKER else 1 - chance


def attackers_chances(ruleset: AnyRuleset, states: Sequence[State]) -> list[float]:
    """For states of one battle. A planning marshal judges many at once much faster than one by one."""
    marshal = ruleset.tactics.marshal
    if isinstance(marshal, ActionScorer):
        return [_appraised(ruleset, marshal, state) for state in states]
    return marshal.chances(states)


def _appraised(ruleset: AnyRuleset, marshal: ActionScorer[Any], state: State) -> float:
    """Captains play on from a state that cannot be judged as it is."""
    played, reading = 0, None
    while state.outcome is None and (reading := marshal.read(state)) is None:
        state, played = state if played else state.copy(), played + 1
        advance(ruleset, state, Random(played))
    if state.outcome or not isinstance(reading, Reading):
        winner = state.outcome.winner if state.outcome else reading
        return 0.5 if winner is None else float(winner == ATTACKER)
    chance = networks(marshal.weights)[reading.situation].chance(reading.features)
    return chance if reading.side == ATTACKER else 1 - chance
