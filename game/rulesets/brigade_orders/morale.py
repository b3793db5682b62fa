"""Morale tests, recovery from disruption, and the breaking of brigades (rules 12, 14 and 15)."""

from collections.abc import Iterator, Sequence

from game.core.modifiers import Modifier, total
from game.rulesets.brigade_orders.facts import Cause
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import MORALE, PASSES, look_up
from game.rulesets.brigade_orders.units import (
    FIRED,
    FLED,
    FOUGHT,
    MAULED,
    PANIC,
    RAKED,
    SHOT_AT,
    STIRRED,
    TESTED,
    Unit,
    mettle,
)
from game.tabletop.brigades import half
from game.tabletop.handfuls import two_dice_at_least


def cause_of_test(unit: Unit) -> Cause | None:
    """Why a unit must test in the morale step, or None if it need not. One test answers for every cause (rule 12.1)."""
    if TESTED in unit.marks or unit.fleeing:
        return None
    if unit.killed and 10 * unit.killed >= unit.figures + unit.killed:
        return "losses"
    if MAULED in unit.marks:
        return "mauled"
    if RAKED in unit.marks:
        return "raked"
    if PANIC in unit.marks:
        return "panic"
    return None


def must_try_to_rally(unit: Unit) -> bool:
    """Whether a unit has run in this turn, and has yet to test (rule 12.3)."""
    return unit.fleeing and FLED in unit.marks and TESTED not in unit.marks


def spirit(unit: Unit) -> Iterator[Modifier]:
    """Those modifiers of a morale test that do not depend on where the unit stands."""
    yield from mettle(unit)
    quarters_lost = 4 * (unit.strength - unit.figures) // unit.strength
    if quarters_lost:
        yield Modifier("losses", -quarters_lost, "12.2")


def modifiers(state: Battlefield, unit: Unit) -> Iterator[Modifier]:
    """What is added to the two dice of a unit's morale test (rule 12.2)."""
    yield from spirit(unit)
    if state.attached(unit):
        yield Modifier("general", 1, "12.2")
    if state.in_cover(unit):
        yield Modifier("in_cover", 1, "12.2")


def result_of(score: int) -> str:
    """What a score in a morale test means: PASSES, HALTS, RETREATS or ROUTS."""
    return look_up(MORALE, score).name


def needed(state: Battlefield, unit: Unit) -> int:
    """What two dice must show for a unit to pass a morale test."""
    return MORALE[PASSES].least - total(modifiers(state, unit))


def chance_of_passing(state: Battlefield, unit: Unit) -> float:
    """The chance that a unit would pass a morale test now."""
    return two_dice_at_least(needed(state, unit))


def recovery(state: Battlefield, unit: Unit) -> int:
    """The DPs that a unit will shed at the end of this turn, if nothing more happens to it (rule 14)."""
    return shed_by_rest(unit, with_a_general=bool(state.attached(unit))) if can_rest(unit) else 0


def can_rest(unit: Unit) -> bool:
    """Whether a unit has DPs, and has not moved, fired or fought in this turn."""
    return unit.dps > 0 and unit.marks.isdisjoint((STIRRED, FIRED, FOUGHT))


def shed_by_rest(unit: Unit, *, with_a_general: bool) -> int:
    """The DPs that a unit sheds in a turn in which it does not move, fire or fight."""
    unsettled = unit.grade.unsettled_by_fire and SHOT_AT in unit.marks
    shed = 0 if unsettled else unit.grade.recovers
    if with_a_general:
        shed += 1
    return min(unit.dps, shed)


def margin(state: Battlefield, units: Sequence[Unit]) -> int:
    """How many more of a brigade's units must be running or gone for it to break (rule 15.1)."""
    lost = [unit for unit in units if unit.fleeing or state.gone(unit)]
    return half(len(units)) - len(lost)
