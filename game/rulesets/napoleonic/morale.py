"""The break test (rule 11), and when a brigade breaks (rule 12)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.modifiers import Modifier, total
from game.core.table_loading import load_table
from game.rulesets.napoleonic.units import CAVALRY, RAKED, SHELLED, SQUARE, TABLES, Unit
from game.tabletop.brigades import half
from game.tabletop.handfuls import TWO_DICE
from game.tabletop.state import AnyTabletop

HOLDS = "holds"
RETIRES = "retires"
BREAKS = "breaks"

Cause = Literal["closing", "excess", "lost", "drawn", "supporting", "supporting_under_fire"]
"""The causes of rule 11.1, in its order. The fifth has two names, since it may be read in either column."""
HAND_TO_HAND: tuple[Cause, ...] = ("lost", "drawn", "supporting")


@dataclass(frozen=True)
class Results:
    """A row of the table, for scores up to its name. Each arm has a result for shooting, and one for hand-to-hand."""

    name: str
    infantry: tuple[str, str]
    cavalry: tuple[str, str]
    artillery: tuple[str, str]


BREAK_TEST = load_table(TABLES, "break_test", Results)


def _result(arm: str, hand_to_hand: bool, score: int) -> str:
    """Whether a unit of that arm holds, retires or breaks on a score."""
    row = next(row for highest, row in BREAK_TEST.items() if score <= int(highest))
    for_shooting, for_hand_to_hand = getattr(row, arm)
    return str(for_hand_to_hand if hand_to_hand else for_shooting)


@lru_cache(maxsize=512)
def _chance(arm: str, hand_to_hand: bool, change: int, result: str) -> float:
    """The chance of a result, if the score is two dice and that change."""
    return sum(chance for rolled, chance in TWO_DICE if _result(arm, hand_to_hand, rolled + change) == result)


class Test(NamedTuple):
    """One unit's break test, ready to be rolled. The step and the computer both go by one of these."""

    arm: str
    hand_to_hand: bool
    modifiers: tuple[Modifier, ...]

    def result(self, rolled: int) -> str:
        """Whether the unit holds, retires or breaks if two dice add up to that."""
        return _result(self.arm, self.hand_to_hand, rolled + total(self.modifiers))

    def chance(self, result: str) -> float:
        """The chance that the test has that result."""
        return _chance(self.arm, self.hand_to_hand, total(self.modifiers), result)

    @property
    def needed(self) -> int:
        """The least roll with which the unit does not break, or 0 if no score at all would save it."""
        for score, _ in TWO_DICE:
            if _result(self.arm, self.hand_to_hand, score) != BREAKS:
                return score - total(self.modifiers)
        return 0


def cause_after_combat(lead: int) -> Cause | None:
    """Why the units of a side may have to test when its score is `lead` above the enemy's; or None if it won."""
    if lead > 0:
        return None
    return "drawn" if lead == 0 else "lost"


def must_test(unit: Unit, cause: Cause, hit_by_guns: bool = False) -> bool:
    """Whether a unit in its present state has to test for that cause (rule 11.1)."""
    if cause == "closing":
        return unit.shaken or hit_by_guns
    if cause == "excess":
        return unit.excess > 0
    if cause == "drawn":
        return unit.shaken
    return True


def _modifiers(unit: Unit, enemies: Iterable[Unit], flanked: bool) -> Iterator[Modifier]:
    """What is added to the two dice of the break test of a unit that is fighting those enemies (rule 11.2)."""
    if unit.excess:
        yield Modifier("excess_casualties", -unit.excess, "11.2")
    if flanked or RAKED in unit.marks:
        yield Modifier("flanked", -1, "11.2")
    if unit.disordered:
        yield Modifier("disordered", -1, "11.2")
    if unit.arm == CAVALRY and any(enemy.formation == SQUARE for enemy in enemies):
        yield Modifier("cavalry_against_a_square", 2, "11.2")
    if SHELLED in unit.marks:
        yield Modifier("casualties_from_artillery", -1, "11.2")


def break_test(unit: Unit, cause: Cause, enemies: Iterable[Unit], flanked: bool) -> Test:
    """The test of a unit that is fighting those enemies, and is `flanked` if one is on its flank or rear."""
    return Test(unit.arm, cause in HAND_TO_HAND, tuple(_modifiers(unit, enemies, flanked)))


def margin(state: AnyTabletop, units: Sequence[Unit]) -> int:
    """How many more of a brigade's units must be shaken or gone for it to break."""
    out_of_the_fight = [unit for unit in units if state.gone(unit) or (unit.shaken and unit.id not in state.safe)]
    return half(len(units)) - len(out_of_the_fight)
