"""Morale dice, and the end of an army (rules 11 and 14)."""

from collections.abc import Iterator

from game.core.modifiers import Modifier, total
from game.core.sides import Side
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import ELITE, FANATIC, MORALES, TRIED, Unit
from game.tabletop.handfuls import at_least

LOWEST_PASS = 3
POOR, NORMAL, GOOD = -1, 0, 1


def generalship(state: Battlefield, unit: Unit) -> int | None:
    general = state.general_of(unit)
    return general.rating if general else None


def modifiers(general: int | None) -> Iterator[Modifier]:
    if general == NORMAL:
        yield Modifier("General", 1)


def to_pass(unit: Unit, general: int | None) -> int:
    return max(LOWEST_PASS, MORALES[unit.regiment.morale] - total(modifiers(general)))


def second_attempts(unit: Unit, general: int | None) -> list[str]:
    """What lets it roll a failure again, in the order in which they are used."""
    fanatic = unit.regiment.morale == FANATIC and TRIED not in unit.marks
    return [ELITE] * (unit.regiment.morale == ELITE) + ["general"] * (general == GOOD) + [FANATIC] * fanatic


def chance_of_passing(unit: Unit, general: int | None = None) -> float:
    """With one die."""
    once, attempts = at_least(to_pass(unit, general)), 1 + len(second_attempts(unit, general))
    return (1 - (1 - once) ** attempts) * (once if general == POOR else 1)


def lost(state: Battlefield, side: Side) -> int:
    return len(state.army(side)) - state.held[side].bit_count()


def wavering(state: Battlefield, side: Side) -> bool:
    return 2 * lost(state, side) >= len(state.army(side))


def breaking_point(state: Battlefield, side: Side) -> int:
    """The units that an army must lose to be down to a quarter."""
    return len(state.army(side)) - len(state.army(side)) // 4
