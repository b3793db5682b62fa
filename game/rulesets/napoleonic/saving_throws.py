"""The morale save against a hit (rule 9.3)."""

from collections.abc import Iterator

from game.core.modifiers import Modifier, total
from game.rulesets.napoleonic.terrain import BUILDING, LIGHT_COVER
from game.rulesets.napoleonic.units import ARTILLERY, ATTACK_COLUMN, CAVALRY, MARCH_COLUMN, SQUARE, Unit

BEST = 2
LIGHT_GUNS = 4
"""Pounds."""


def long_range(guns: Unit, distance: float) -> bool:
    return distance > guns.kind.range / 2


def modifiers(unit: Unit, enemy: Unit, cover: str, distance: float | None) -> Iterator[Modifier]:
    """`distance` is None hand to hand."""
    if unit.formation == ATTACK_COLUMN and enemy.arm != ARTILLERY:
        yield Modifier("Attack column", 1)
    if cover == LIGHT_COVER:
        yield Modifier("Light cover", 1)
    if cover == BUILDING:
        yield Modifier("In a building", 2)
    elif unit.formation == SQUARE and not unit.disordered and enemy.arm == CAVALRY:
        yield Modifier("Steady square against cavalry", 2)
    if unit.formation == MARCH_COLUMN:
        yield Modifier("March column", -2)
    if enemy.arm == ARTILLERY and distance is not None:
        if long_range(enemy, distance):
            yield Modifier("Artillery at long range", -1)
        else:
            yield Modifier("Artillery within half range", -1 if enemy.kind.pounds <= LIGHT_GUNS else -2)


def needed(unit: Unit, enemy: Unit, cover: str, distance: float | None) -> int:
    """Above 6, there is no save."""
    return max(BEST, unit.kind.save - total(modifiers(unit, enemy, cover, distance)))
