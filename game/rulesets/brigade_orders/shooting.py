"""Who may fire at what, and to what effect (rule 10)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import SquareSet, square_set, squares_in
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.core.tables import load_table
from game.core.words import spoken
from game.rulesets.brigade_orders import movement
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import LIGHT_COVER, WORKS
from game.rulesets.brigade_orders.units import (
    COLUMN,
    FIRED,
    GROUP,
    GUNS,
    HOLDING,
    LIMBERED,
    SKIRMISHERS,
    STIRRED,
    TABLES,
    Result,
    Unit,
    look_up,
)
from game.tabletop.handfuls import TWO_DICE, at_least, spread

FIRE = load_table(TABLES, "fire", Result)


class Shot(NamedTuple):
    unit: Unit
    target: Unit
    distance: float
    cover: str = ""
    flank: bool = False


def mettle(unit: Unit) -> Iterator[Modifier]:
    """What every roll of two dice for a unit begins with."""
    if unit.grade.value:
        yield Modifier(spoken(unit.grade.name).capitalize(), unit.grade.value)
    if unit.dps:
        yield Modifier("Disruption", -unit.dps)


def modifiers(shot: Shot) -> Iterator[Modifier]:
    """Skirmishers have none."""
    unit, target = shot.unit, shot.target
    if unit.arm == SKIRMISHERS or unit.weapon is None:
        return
    yield from mettle(unit)
    if shot.distance <= unit.weapon.short:
        yield Modifier("Canister" if unit.arm == GUNS else "Short range", 1)
    if target.formation == COLUMN or shot.flank:
        yield Modifier("At a column" if target.formation == COLUMN else "At a flank or rear", 1)
    if STIRRED in unit.marks:
        yield Modifier("It has moved", -1)
    if shot.cover == LIGHT_COVER:
        yield Modifier("Light cover", -1)
    if shot.cover == WORKS or target.arm == SKIRMISHERS:
        yield Modifier("At works" if shot.cover == WORKS else "At skirmishers", -2)
    if 2 * unit.figures <= unit.strength:
        yield Modifier("At half strength", -1)


def groups(unit: Unit) -> int:
    return -(-unit.figures // GROUP)


@lru_cache(maxsize=64)
def _volley(modifier: int) -> tuple[tuple[Result, float], ...]:
    chances = dict.fromkeys(FIRE.values(), 0.0)
    for rolled, chance in TWO_DICE:
        chances[look_up(FIRE, rolled + modifier)] += chance
    return tuple(chances.items())


def effects(shot: Shot) -> Sequence[tuple[Result, float]]:
    """Each with its chance."""
    if shot.unit.arm == SKIRMISHERS and shot.unit.weapon:
        chances = spread(groups(shot.unit), at_least(shot.unit.weapon.skirmishing))
        return [(Result("", 0, hits), chance) for hits, chance in enumerate(chances)]
    return _volley(total(modifiers(shot)))


def chance_of_a_hit(shot: Shot) -> float:
    return sum(chance for result, chance in effects(shot) if result.hits)


def unable(unit: Unit) -> Refusal | None:
    """By what it is, and by what it has done in this turn."""
    if unit.weapon is None or unit.formation in (COLUMN, LIMBERED):
        return Refusal("Cavalry, columns and limbered guns do not fire", "10.1")
    if unit.fleeing:
        return Refusal("A unit that is running does not fire", "13.1")
    if FIRED in unit.marks or HOLDING in unit.marks:
        return Refusal(f"{unit.id} has fired, or held its fire, in this turn", "10.1")
    if unit.arm == SKIRMISHERS:
        # A charge is reckoned as one die more than the unit has.
        return (
            Refusal("A unit that has charged does not fire", "9.2") if unit.spent > len(movement.dice(unit)) else None
        )
    return Refusal("It has made more than a half move", "8.4") if unit.spent > movement.half(unit) else None


def bar_to_firing(state: Battlefield, unit: Unit) -> Refusal | None:
    return Refusal(f"{unit.id} is in melee", "10.1") if state.engaged(unit) else unable(unit)


def arc_of_fire(state: Battlefield, unit: Unit) -> SquareSet:
    reach = unit.weapon.range if unit.weapon and unit.formation not in (COLUMN, LIMBERED) else 0
    return state.tape.fronts[unit.square, unit.facing] & state.tape.within[unit.square, reach] & ~(1 << unit.square)


def in_sight(state: Battlefield, unit: Unit) -> SquareSet:
    squares = squares_in(arc_of_fire(state, unit))
    return square_set(each for each in squares if state.terrain_map.sight(unit.square, each, state.occupied))


def aim(state: Battlefield, unit: Unit, target: Unit) -> Shot:
    distance, cover = state.tape.ranges[unit.square][target.square], state.terrain_map.cover(target.square, unit.square)
    return Shot(unit, target, distance, cover, state.arc_of(target, unit) != "front")


def shots(state: Battlefield, unit: Unit) -> list[Shot]:
    if bar_to_firing(state, unit):
        return []
    enemies = state.units_in(arc_of_fire(state, unit) & state.held[ENEMY[unit.side]])
    seen = (each for each in enemies if state.terrain_map.sight(unit.square, each.square, state.occupied))
    return [aim(state, unit, target) for target in seen if not state.engaged(target)]


def usual_shot(state: Battlefield, unit: Unit) -> Shot | None:
    """If its player leaves the choice to it: at one that stands, the likeliest to be hit, and the most disrupted."""
    return max(
        shots(state, unit),
        key=lambda shot: (not shot.target.fleeing, chance_of_a_hit(shot), shot.target.dps),
        default=None,
    )


def target_bar(state: Battlefield, unit: Unit, target: Unit) -> Refusal:
    """Why an enemy is not among the `shots` of a unit that could fire."""
    assert unit.weapon
    if state.engaged(target):
        return Refusal("Nobody fires into a melee", "10.1")
    if (distance := state.tape.ranges[unit.square][target.square]) > unit.weapon.range:
        return Refusal(f'That is {distance:g}" away, and its range is {unit.weapon.range}"', "10.1")
    if not arc_of_fire(state, unit) >> target.square & 1:
        return Refusal("A unit fires only into its front quarter", "10.1")
    return Refusal("It cannot see that far past what is in the way", "1.3")
