"""A position as numbers, from which the chance of winning is judged (see ai/winning_chances.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path

from game.core.grid import OFF
from game.core.ruleset import Reading
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.napoleonic import melee, odds, saving_throws, shooting
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import MACHINE
from game.rulesets.napoleonic.steps.fighting import save_against
from game.rulesets.napoleonic.tactics.harm import SHAKEN, health
from game.rulesets.napoleonic.units import FOUGHT
from game.tabletop.brigades import brigades, brigades_broken, margins
from game.tabletop.handfuls import at_least
from game.tabletop.tactics.features import army_features, stakes_for
from game.tabletop.task_steps import AutomaticTask
from game.tabletop.tasks import stands

WEIGHTS = Path(__file__).with_name("weights.json")


def read(state: Battlefield) -> Reading | None:
    """From the attacker's point of view. What needs no dice is let happen first."""
    if isinstance(MACHINE.steps[state.step], AutomaticTask):
        return None
    coming = _casualties_to_come(state)
    ours, theirs = (_army(state, side, coming) for side in SIDES)
    return army_features(state, ours, theirs, state.turn_step in ("withdraw", "initiative", "orders"))


def _casualties_to_come(state: Battlefield) -> dict[str, float]:
    """From hits that are not yet saved, and from blows that are certain to be struck."""
    coming = dict.fromkeys(state.units, 0.0)
    for task in (task for task in state.agenda if task.step == "save" and stands(state, task)):
        coming[task.piece] += task.number * (1 - at_least(saving_throws.needed(*save_against(state, task))))
    due = {task.piece for task in state.agenda if task.step == "strike"}
    for unit in (state.units[name] for name in {name for pair in state.fights for name in pair}):
        for enemy in melee.struck_by(state, unit) if unit.id in due or FOUGHT not in unit.marks else ():
            chances = odds.of_blows(unit, state.flanked(unit), enemy, melee.cover(state, enemy, unit))
            coming[enemy.id] += round(sum(count * chance for count, chance in enumerate(chances)) * 64) / 64
    return coming


def _army(state: Battlefield, side: Side, coming: dict[str, float]) -> list[float]:
    left = {unit.id: health(unit.stamina, unit.casualties + coming[unit.id]) for unit in state.standing(side)}
    weakest, every = margins(state, side, lambda unit: 0 if unit.square == OFF else left[unit.id] - SHAKEN)
    standing = state.standing(side)
    firing = sum(
        any(shooting.arc_of_fire(state, unit, face) & state.held[ENEMY[side]] for face in shooting.faces(state, unit))
        for unit in standing
    )
    return [
        0.15 + weakest,
        0.3 + every,
        1
        + sum(
            left[unit.id] * (unit.kind.melee + 2 * shooting.dice(unit, 12)) * (8 - unit.kind.save) / 40
            for unit in standing
        ),
        brigades_broken(state, side) / len(brigades(state, side)),
        firing / len(state.army(side)),
        sum(unit.disordered for unit in standing) / len(state.army(side)),
        sum(map(state.flanked, standing)) / 2,
    ]


def stakes(state: Battlefield) -> float:
    return stakes_for(state, 1 / 3)
