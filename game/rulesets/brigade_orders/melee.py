"""The scores of a melee (rule 11)."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from game.core.modifiers import Modifier, total
from game.core.sides import Side
from game.core.tables import load_table
from game.rulesets.brigade_orders.shooting import mettle
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import WORKS
from game.rulesets.brigade_orders.units import (
    CAVALRY,
    CHARGING,
    GUNS,
    INFANTRY,
    SKIRMISHERS,
    TABLES,
    Result,
    Unit,
    look_up,
)
from game.tabletop.handfuls import TWO_DICE

MELEE = load_table(TABLES, "melee", Result)


def quality(unit: Unit, enemy: Unit, in_the_open: bool) -> Iterator[Modifier]:
    """What a unit brings to a melee by itself. `in_the_open` is said of the enemy."""
    yield from mettle(unit)
    if CHARGING in unit.marks:
        yield Modifier("Charging", 1)
    if unit.arm == CAVALRY and enemy.arm in INFANTRY and in_the_open:
        yield Modifier("Cavalry against foot", 2)
    if unit.arm in INFANTRY and not unit.bayonets:
        yield Modifier("No bayonets", -2)
    if unit.arm in (SKIRMISHERS, GUNS):
        yield Modifier(unit.kind.label, -3)


def _modifiers(state: Battlefield, unit: Unit, ours: Sequence[Unit], theirs: Sequence[Unit]) -> Iterator[Modifier]:
    terrain_map, enemy = state.terrain_map, state.opponents(unit)[0]
    sheltered = terrain_map.cover(enemy.square, unit.square) or terrain_map.terrain[enemy.square].going
    yield from quality(unit, enemy, not sheltered)
    if any(map(state.attached, ours)):
        yield Modifier("General", 1)
    if terrain_map.uphill(unit.square, enemy.square):
        yield Modifier("Uphill", 1)
    if terrain_map.cover(unit.square, enemy.square) == WORKS and (enemy.id, unit.id) in state.fights:
        yield Modifier("Behind works", 2)
    if sum(each.figures for each in ours) >= 2 * sum(each.figures for each in theirs):
        yield Modifier("Two to one", 2)
    if any(each.fleeing or state.flanked(each) for each in ours):
        yield Modifier("Flanked", -4)


def champion(state: Battlefield, combat: Sequence[Unit], side: Side) -> tuple[Unit, tuple[Modifier, ...]]:
    """A side rolls once, for its best unit."""
    ours, theirs = ([each for each in combat if (each.side == side) == own] for own in (True, False))
    return max(((unit, tuple(_modifiers(state, unit, ours, theirs))) for unit in ours), key=lambda each: total(each[1]))


@cache
def outcomes(lead: int) -> tuple[tuple[int, Result, float], ...]:
    """For a side that is so far ahead in modifiers: 1 if it wins or -1 if it loses, the result, and the chance."""
    chances: dict[tuple[int, Result], float] = {}
    for (ours, one), (theirs, other) in product(TWO_DICE, repeat=2):
        margin = lead + ours - theirs
        key = (margin > 0) - (margin < 0), look_up(MELEE, abs(margin))
        chances[key] = chances.get(key, 0) + one * other
    return tuple((*key, chance) for key, chance in chances.items())


def lead_of(state: Battlefield, unit: Unit) -> int:
    combat, enemy = state.combat(unit), state.opponents(unit)[0]
    return total(champion(state, combat, unit.side)[1]) - total(champion(state, combat, enemy.side)[1])


def chances(lead: int) -> tuple[float, float]:
    """Of winning a round, and of losing it."""
    wins, loses = (sum(chance for winner, _, chance in outcomes(lead) if winner == sign) for sign in (1, -1))
    return wins, loses
