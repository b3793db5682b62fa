"""A position as numbers, from which the chance of winning is judged (see ai/evaluation.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path

from game.core.ruleset import Reading
from game.core.sides import SIDES, Side
from game.rulesets.brigade_orders import melee, morale
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tactics.harm import health
from game.rulesets.brigade_orders.units import Unit
from game.tabletop import prospects
from game.tabletop.brigades import brigades_broken, margins
from game.tabletop.handfuls import total

WEIGHTS = Path(__file__).with_name("weights.json")
MEAN_ROLL = 7


def read(field: Battlefield) -> Reading:
    ours, theirs = (_army(field, side) for side in SIDES)
    return prospects.reading(field, ours, theirs, field.steps[0] in ("charge", "move", "fire"))


def _left(field: Battlefield, unit: Unit) -> float:
    """Less what a test that is due can be expected to take."""
    if field.gone(unit):
        return 0
    tested = unit.id not in field.waiting and not unit.fleeing and morale.cause(unit)
    return health(unit) * (0.6 + 0.4 * morale.chance_of_passing(field, unit) if tested else 1)


def _melees(field: Battlefield, side: Side) -> float:
    """How far ahead it is in them, with any roll that has been made and not yet answered."""
    lead = sum(max(-6, min(6, melee.lead_of(field, unit))) for unit in field.standing(side) if field.engaged(unit))
    for task in (task for task in field.agenda if task.step == "clash" and task.target):
        if (first := field.units[task.target]).side == side:
            lead += task.number - MEAN_ROLL - total(melee.champion(field, field.combat(first), side)[1])
    return lead / 6


def _army(field: Battlefield, side: Side) -> list[float]:
    left = {unit.id: _left(field, unit) for unit in field.army(side)}
    weakest, every = margins(field, side, lambda unit: max(0, left[unit.id] - 0.3))
    return [
        0.15 + weakest,
        0.3 + every,
        1 + sum(left[unit.id] * (3 + unit.grade.value) for unit in field.army(side)),
        brigades_broken(field, side) / 2,
        sum(unit.dps for unit in field.standing(side)) / len(left) / 3,
        sum(unit.fleeing for unit in field.standing(side)) / len(left),
        _melees(field, side),
    ]


def stakes(field: Battlefield) -> float:
    return prospects.stakes(field, 1 / 3)
