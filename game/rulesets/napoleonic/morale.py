"""The break test (rule 11), and broken brigades and armies (rule 12)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.grid import OFF
from game.core.modifiers import Modifier
from game.core.tables import load_table
from game.rulesets.napoleonic.units import CAVALRY, SHELLED, SQUARE, TABLES, Unit
from game.tabletop.brigades import half

HOLDS, RETIRES, BREAKS = "holds", "retires", "breaks"
CLOSING_FIRE, EXCESS, LOST, DRAWN, SUPPORTING = "closing", "excess", "lost", "drawn", "supporting"
"""The five causes."""
HAND_TO_HAND = (LOST, DRAWN, SUPPORTING)
BROKEN_BRIGADE = "brigade"
"""A cause of retiring with no test."""


@dataclass(frozen=True)
class Results:
    name: str
    infantry: tuple[str, str]
    cavalry: tuple[str, str]
    artillery: tuple[str, str]


BREAK_TEST = load_table(TABLES, "break_test", Results)


def modifiers(unit: Unit, enemies: Sequence[Unit], flanked: bool) -> Iterator[Modifier]:
    """`enemies` are those that it is fighting."""
    if unit.excess:
        yield Modifier("Excess casualties", -unit.excess)
    if flanked:
        yield Modifier("Flanked", -1)
    if unit.disordered:
        yield Modifier("Disordered", -1)
    if unit.arm == CAVALRY and any(enemy.formation == SQUARE for enemy in enemies):
        yield Modifier("Cavalry against a square", 2)
    if SHELLED in unit.marks:
        yield Modifier("Casualties from artillery", -1)


def result(arm: str, score: int, hand_to_hand: bool) -> str:
    row = next(row for most, row in BREAK_TEST.items() if score <= int(most))
    return str(getattr(row, arm)[hand_to_hand])


def margin(units: Sequence[Unit]) -> int:
    """How many more of a brigade's units must be shaken or gone for it to break."""
    return half(len(units)) - sum(unit.square == OFF or unit.shaken for unit in units)
