"""The chance of winning from a position.

A planning marshal gives it himself. For the other rulesets the log-odds are a sum of their features, by weights that
are fitted by self-play.
"""

import json
from collections.abc import Sequence
from math import tanh
from operator import mul
from random import Random
from typing import Any

from game.ai.greedy_choice import advance_as_captain
from game.core.battle_plans import ActionScorer
from game.core.caching import owned_cache
from game.core.machine import State
from game.core.ruleset import AnyRuleset
from game.core.sides import ATTACKER, Side


@owned_cache(1)
def _weights(scorer: ActionScorer[Any]) -> list[float]:
    """The weight of each feature, and last the attacker's own advantage, read from a scorer's file."""
    weights: list[float] = json.loads(scorer.weights.read_text(encoding="utf-8"))
    return weights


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
        if (features := scorer.read(state)) is not None:
            log_odds = sum(map(mul, _weights(scorer), [*features, 1.0]))
            return 0.5 + 0.5 * tanh(log_odds / 2)
        if advances == 0:
            state = state.copy()
        advances += 1
        advance_as_captain(ruleset, state, Random(advances))
    return score_for(ATTACKER, state.outcome.winner)
