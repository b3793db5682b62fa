"""A position as numbers, from which the chance of winning is judged (see ai/evaluation.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path

from game.core.ruleset import Reading
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.napoleonic import melee, odds, saves, shooting
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import MACHINE
from game.rulesets.napoleonic.steps.fighting import save_against
from game.rulesets.napoleonic.tactics.harm import SHAKEN, health
from game.rulesets.napoleonic.units import FOUGHT
from game.tabletop import prospects
from game.tabletop.brigades import brigades, brigades_broken, margins
from game.tabletop.field import OFF
from game.tabletop.handfuls import at_least
from game.tabletop.tasks import Deed, stands

WEIGHTS = Path(__file__).with_name("weights.json")


def read(field: Battlefield) -> Reading | None:
    """From the attacker's point of view. What needs no dice is let happen first."""
    if isinstance(MACHINE.steps[field.step], Deed):
        return None
    coming = _casualties_to_come(field)
    ours, theirs = (_army(field, side, coming) for side in SIDES)
    return prospects.reading(field, ours, theirs, field.steps[0] in ("withdraw", "initiative", "orders"))


def _casualties_to_come(field: Battlefield) -> dict[str, float]:
    """From hits that are not yet saved, and from blows that are certain to be struck."""
    coming = dict.fromkeys(field.units, 0.0)
    for task in (task for task in field.agenda if task.step == "save" and stands(field, task)):
        coming[task.piece] += task.number * (1 - at_least(saves.needed(*save_against(field, task))))
    due = {task.piece for task in field.agenda if task.step == "strike"}
    for unit in (field.units[name] for name in {name for pair in field.fights for name in pair}):
        for enemy in melee.struck_by(field, unit) if unit.id in due or FOUGHT not in unit.marks else ():
            chances = odds.of_blows(unit, field.flanked(unit), enemy, melee.cover(field, enemy, unit))
            coming[enemy.id] += round(sum(count * chance for count, chance in enumerate(chances)) * 64) / 64
    return coming


def _army(field: Battlefield, side: Side, coming: dict[str, float]) -> list[float]:
    left = {unit.id: health(unit.stamina, unit.casualties + coming[unit.id]) for unit in field.standing(side)}
    weakest, every = margins(field, side, lambda unit: 0 if unit.square == OFF else left[unit.id] - SHAKEN)
    standing = field.standing(side)
    firing = sum(
        any(shooting.arc_of_fire(field, unit, face) & field.held[ENEMY[side]] for face in shooting.faces(field, unit))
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
        brigades_broken(field, side) / len(brigades(field, side)),
        firing / len(field.army(side)),
        sum(unit.disordered for unit in standing) / len(field.army(side)),
        sum(map(field.flanked, standing)) / 2,
    ]


def stakes(field: Battlefield) -> float:
    return prospects.stakes(field, 1 / 3)
