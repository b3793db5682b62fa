"""Morale tests, recovery, and broken brigades (rules 12, 14 and 15)."""

from collections.abc import Iterator, Sequence

from game.core.modifiers import Modifier, total
from game.core.tables import load_table
from game.rulesets.brigade_orders.shooting import mettle
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import (
    FIRED,
    FLED,
    FOUGHT,
    MAULED,
    PANIC,
    RAKED,
    SHOT_AT,
    STIRRED,
    TABLES,
    TESTED,
    Result,
    Unit,
)
from game.tabletop.brigades import half
from game.tabletop.handfuls import two_dice_at_least

MORALE = load_table(TABLES, "morale", Result)
PASSES, HALTS, RETREATS, ROUTS = MORALE
RALLY, LOSSES = "rally", "losses"


def spirit(unit: Unit) -> Iterator[Modifier]:
    yield from mettle(unit)
    if quarters := 4 * (unit.strength - unit.figures) // unit.strength:
        yield Modifier("Losses", -quarters)


def modifiers(state: Battlefield, unit: Unit) -> Iterator[Modifier]:
    yield from spirit(unit)
    if state.attached(unit):
        yield Modifier("General", 1)
    if state.in_cover(unit):
        yield Modifier("In cover", 1)


def chance_of_passing(state: Battlefield, unit: Unit) -> float:
    return two_dice_at_least(MORALE[PASSES].least - total(modifiers(state, unit)))


def cause(unit: Unit) -> str:
    """Why it must test in step 8, if it must. One test answers for all."""
    if TESTED in unit.marks:
        return ""
    if unit.fleeing:
        return RALLY * (FLED in unit.marks)
    heavy = unit.killed and 10 * unit.killed >= unit.figures + unit.killed
    return LOSSES if heavy else next((mark for mark in (MAULED, RAKED, PANIC) if mark in unit.marks), "")


def recovery(state: Battlefield, unit: Unit) -> int:
    """The DPs that it sheds in step 9."""
    if not unit.marks.isdisjoint((STIRRED, FIRED, FOUGHT)):
        return 0
    unsettled = unit.grade.name == "second_line" and SHOT_AT in unit.marks
    return min(unit.dps, unit.grade.recovers * (not unsettled) + bool(state.attached(unit)))


def margin(state: Battlefield, units: Sequence[Unit]) -> int:
    """How many more of a brigade's units must be running or gone for it to break."""
    return half(len(units)) - sum(unit.fleeing or state.gone(unit) for unit in units)
