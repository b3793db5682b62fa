"""A position as numbers, from which the chance of winning is judged (see ai/winning_chances.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path

from game.core.modifiers import total
from game.core.ruleset import Reading
from game.core.sides import SIDES, Side
from game.rulesets.brigade_orders import melee, morale
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tactics.harm import health
from game.rulesets.brigade_orders.units import Unit
from game.tabletop.brigades import brigades_broken, margins
from game.tabletop.tactics.features import army_features, stakes_for

WEIGHTS = Path(__file__).with_name("weights.json")
MEAN_ROLL = 7


def read(state: Battlefield) -> Reading:
    ours, theirs = (_army(state, side) for side in SIDES)
    return army_features(state, ours, theirs, state.turn_step in ("charge", "move", "fire"))


def _left(state: Battlefield, unit: Unit) -> float:
    """Less what a test that is due can be expected to take."""
    if state.gone(unit):
        return 0
    tested = unit.id not in state.waiting and not unit.fleeing and morale.cause(unit)
    return health(unit) * (0.6 + 0.4 * morale.chance_of_passing(state, unit) if tested else 1)


def _melees(state: Battlefield, side: Side) -> float:
    """How far ahead it is in them, with any roll that has been made and not yet answered."""
    lead = sum(max(-6, min(6, melee.lead_of(state, unit))) for unit in state.standing(side) if state.engaged(unit))
    for task in (task for task in state.agenda if task.step == "clash" and task.target):
        if (first := state.units[task.target]).side == side:
            lead += task.number - MEAN_ROLL - total(melee.champion(state, state.combat(first), side)[1])
    return lead / 6


def _army(state: Battlefield, side: Side) -> list[float]:
    left = {unit.id: _left(state, unit) for unit in state.army(side)}
    weakest, every = margins(state, side, lambda unit: max(0, left[unit.id] - 0.3))
    return [
        0.15 + weakest,
        0.3 + every,
        1 + sum(left[unit.id] * (3 + unit.grade.value) for unit in state.army(side)),
        brigades_broken(state, side) / 2,
        sum(unit.dps for unit in state.standing(side)) / len(left) / 3,
        sum(unit.fleeing for unit in state.standing(side)) / len(left),
        _melees(state, side),
    ]


def stakes(state: Battlefield) -> float:
    return stakes_for(state, 1 / 3)
