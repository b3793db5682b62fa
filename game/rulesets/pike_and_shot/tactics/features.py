"""A position as numbers, from which the chance of winning is judged (see ai/evaluation.py).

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
from game.tabletop import prospects
from game.tabletop.handfuls import at_least, mean
from game.tabletop.tasks import stands

WEIGHTS = Path(__file__).with_name("weights.json")


def read(field: Battlefield) -> Reading:
    coming = _casualties_to_come(field)
    ours, theirs = (_army(field, side, coming) for side in SIDES)
    return prospects.reading(field, ours, theirs, field.steps[0] in ("charge", "move"))


def _casualties_to_come(field: Battlefield) -> dict[str, float]:
    """From hits that are not yet saved, tests that are due, and the next round of each melee."""
    coming: dict[str, float] = defaultdict(float)
    for task in (task for task in field.agenda if task.piece in field.units and stands(field, task)):
        if task.step == "save":
            coming[task.piece] += task.number * (1 - at_least(save_of(field, task)))
        elif task.step == "morale":
            coming[task.piece] += (
                task.number * CASUALTIES_A_BASE * (1 - morale.chance_of_passing(field.units[task.piece]))
            )
    for unit in (unit for unit in field.at.values() if field.engaged(unit)):
        enemy = melee.struck_by(field, unit)
        coming[enemy.id] += mean(odds.of_blows(field, unit, enemy))
    return coming


def _punch(unit: Unit) -> float:
    blows: float = sum(getattr(melee.DICE[unit.kind.fights], column) for column in ("cavalry", "pike", "shot")) / 4
    return (0.5 if unit.arm == GUNS else blows + unit.pikes / 8) * sqrt(morale.chance_of_passing(unit))


def _army(field: Battlefield, side: Side, coming: dict[str, float]) -> list[float]:
    standing, count = field.standing(side), len(field.army(side))
    left = [health(unit, coming[unit.id]) for unit in standing]
    to_lose = max(0, morale.breaking_point(field, side) - morale.lost(field, side))
    power = (
        each * _punch(unit) * (unit.kind.bases - unit.last_base) * 3 / (unit.regiment.save - 1)
        for each, unit in zip(left, standing, strict=True)
    )
    return [
        0.2 + sum(sorted(left)[:to_lose]),
        0.3 + sum(left),
        1 + sum(power),
        morale.lost(field, side) / count,
        sum(map(field.flanked, standing)) / 2,
        sum(unit.loads for unit in standing) / count,
        float(side in field.tested),
    ]


def stakes(field: Battlefield) -> float:
    return prospects.stakes(field, 0.75)
