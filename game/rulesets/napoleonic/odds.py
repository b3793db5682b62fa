"""The exact odds of a volley and of a combat."""

from collections.abc import Sequence
from functools import reduce

from game.core.modifiers import total
from game.core.sides import ENEMY, SIDES
from game.rulesets.napoleonic import melee, saving_throws, shooting
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import Unit
from game.tabletop.handfuls import at_least, spread, together


def of_volley(shot: Shot, cover: str) -> Sequence[float]:
    """The chance of each number of casualties."""
    unsaved = 1 - at_least(saving_throws.needed(shot.target, shot.unit, cover, shot.distance))
    return spread(
        shooting.dice(shot.unit, shot.distance), at_least(shooting.to_hit(shooting.modifiers(shot))) * unsaved
    )


def of_blows(unit: Unit, flanked: bool, enemy: Unit, cover: str) -> Sequence[float]:
    """The chance of each number of casualties that it causes the enemy, who has that cover."""
    unsaved = 1 - at_least(saving_throws.needed(enemy, unit, cover, None))
    return spread(melee.dice(unit), at_least(shooting.to_hit(melee.modifiers(unit, flanked))) * unsaved)


def of_combat(state: Battlefield, unit: Unit) -> tuple[float, float]:
    """The chances that its side wins the next round, and that it loses."""
    combat, scores = state.combat(unit), {}
    for side in SIDES:
        own = [each for each in combat if each.side == side]
        blows = (
            of_blows(each, state.flanked(each), enemy, melee.cover(state, enemy, each))
            for each in own
            for enemy in melee.struck_by(state, each)
        )
        scores[side] = list(enumerate(reduce(together, blows), total(melee.bonuses(state, own))))
    leads = [
        (ours - theirs, one * other) for ours, one in scores[unit.side] for theirs, other in scores[ENEMY[unit.side]]
    ]
    return sum(chance for lead, chance in leads if lead > 0), sum(chance for lead, chance in leads if lead < 0)
