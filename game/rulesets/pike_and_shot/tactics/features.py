"""A position as numbers, from which the chance of winning is judged (see ai/winning_chances.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from collections import defaultdict
from math import sqrt
from pathlib import Path

from game.core.ruleset import Reading
from game.core.sides import SIDES, Side
from game.rulesets.pike_and_shot import melee, morale, odds
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.harm import save_of
from game.rulesets.pike_and_shot.tactics.harm import health
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, GUNS, Unit
from game.tabletop.handfuls import at_least, mean
from game.tabletop.tactics.features import army_features, stakes_for
from game.tabletop.tasks import stands

WEIGHTS = Path(__file__).with_name("weights.json")


def read(state: Battlefield) -> Reading:
    coming = _casualties_to_come(state)
    ours, theirs = (_army(state, side, coming) for side in SIDES)
    return army_features(state, ours, theirs, state.turn_step in ("charge", "move"))


def _casualties_to_come(state: Battlefield) -> dict[str, float]:
    """From hits that are not yet saved, tests that are due, and the next round of each melee."""
    coming: dict[str, float] = defaultdict(float)
    for task in (task for task in state.agenda if task.piece in state.units and stands(state, task)):
        if task.step == "save":
            coming[task.piece] += task.number * (1 - at_least(save_of(state, task)))
        elif task.step == "morale":
            coming[task.piece] += (
                task.number * CASUALTIES_A_BASE * (1 - morale.chance_of_passing(state.units[task.piece]))
            )
    for unit in (unit for unit in state.at.values() if state.engaged(unit)):
        enemy = melee.struck_by(state, unit)
        coming[enemy.id] += mean(odds.of_blows(state, unit, enemy))
    return coming


def _punch(unit: Unit) -> float:
    blows: float = sum(getattr(melee.DICE[unit.kind.fights], column) for column in ("cavalry", "pike", "shot")) / 4
    return (0.5 if unit.arm == GUNS else blows + unit.pikes / 8) * sqrt(morale.chance_of_passing(unit))


def _army(state: Battlefield, side: Side, coming: dict[str, float]) -> list[float]:
    standing, count = state.standing(side), len(state.army(side))
    left = [health(unit, coming[unit.id]) for unit in standing]
    to_lose = max(0, morale.breaking_point(state, side) - morale.lost(state, side))
    power = (
        each * _punch(unit) * (unit.kind.bases - unit.last_base) * 3 / (unit.regiment.save - 1)
        for each, unit in zip(left, standing, strict=True)
    )
    return [
        0.2 + sum(sorted(left)[:to_lose]),
        0.3 + sum(left),
        1 + sum(power),
        morale.lost(state, side) / count,
        sum(map(state.flanked, standing)) / 2,
        sum(unit.loads for unit in standing) / count,
        float(side in state.tested),
    ]


def stakes(state: Battlefield) -> float:
    return stakes_for(state, 0.75)
