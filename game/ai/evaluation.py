"""The chance of winning from a position: a ruleset's features, through weights fitted by self-play.

Each situation has a network with one small hidden layer, and a direct weight on each feature besides.
"""

import json
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ai.judgement import advance
from game.core.machine import State
from game.core.ruleset import AnyRuleset, Reading
from game.core.sides import Side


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
    return assess(ruleset, state, side)[0]


def assess(ruleset: AnyRuleset, state: State, side: Side) -> tuple[float, int]:
    """The chance, and how many times captains had to play on from the state before it could be judged."""
    played, reading = 0, None
    while state.outcome is None and (reading := ruleset.tactics.read(state)) is None:
        state, played = state if played else state.copy(), played + 1
        advance(ruleset, state, Random(played))
    return _chance(ruleset, state.outcome.winner if state.outcome else reading, side), played


def _chance(ruleset: AnyRuleset, reading: Reading | Side | None, side: Side) -> float:
    if not isinstance(reading, Reading):
        return 0.5 if reading is None else float(reading == side)
    chance = networks(ruleset.tactics.weights)[reading.situation].chance(reading.features)
    return chance if reading.side == side else 1 - chance
