"""Morale dice, and the end of an army (rules 6.2, 11 and 14)."""

from collections.abc import Iterator

from game.core.modifiers import Modifier, total
from game.core.sides import Side
from game.rulesets.pike_and_shot.facts import Retest
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import ELITE, FANATIC, GOOD, MORALES, NORMAL, POOR, TRIED, Unit
from game.tabletop.handfuls import at_least

LOWEST_PASS = 3
GENERALS_BONUS = 1
REMNANT = 0.25
"""An army is beaten when it is down to this share of its units."""


def generalship(state: Battlefield, unit: Unit) -> int | None:
    """The rating of the general who is with a unit, or None if it has none."""
    general = state.general_of(unit)
    return general.rating if general else None


def modifiers(general: int | None) -> Iterator[Modifier]:
    """What is added to the morale dice of a unit whose general has that rating."""
    if general == NORMAL:
        yield Modifier("general", GENERALS_BONUS, "6.2")


def to_pass(unit: Unit, general: int | None) -> int:
    """What each of a unit's morale dice must show, if its general has that rating."""
    return max(LOWEST_PASS, MORALES[unit.regiment.morale] - total(modifiers(general)))


def second_attempts(unit: Unit, general: int | None) -> list[Retest]:
    """Each reason for which a unit may roll a failed morale die again, in the order in which they are used."""
    reasons: list[Retest] = []
    if unit.regiment.morale == ELITE:
        reasons.append("elite")
    if general == GOOD:
        reasons.append("general")
    if unit.regiment.morale == FANATIC and TRIED not in unit.marks:
        reasons.append("fanatic")
    return reasons


def must_pass_twice(general: int | None) -> bool:
    """Whether a general with that rating has his unit's passed morale dice rolled again."""
    return general == POOR


def chance_of_passing(unit: Unit, general: int | None = None) -> float:
    """The chance that one morale die costs a unit nothing, after all second attempts."""
    once = at_least(to_pass(unit, general))
    attempts = 1 + len(second_attempts(unit, general))
    passes = 1 - (1 - once) ** attempts
    return passes * once if must_pass_twice(general) else passes


def units_lost(state: Battlefield, side: Side) -> int:
    """How many of a side's units are gone."""
    return sum(map(state.gone, state.army(side)))


def is_wavering(state: Battlefield, side: Side) -> bool:
    """Whether an army has lost half its units, for which the rest must test once (rule 14.1)."""
    return 2 * units_lost(state, side) >= len(state.army(side))


def breaking_point(state: Battlefield, side: Side) -> int:
    """How many units an army must lose to be beaten (rule 14.2)."""
    count = len(state.army(side))
    return count - int(count * REMNANT)
