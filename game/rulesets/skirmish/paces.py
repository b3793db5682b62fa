"""The dice that a move is made with (rule 8.1)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from game.core.modifiers import Modifier, total
from game.rulesets.skirmish.state import ACTIONS, MOVED, Activation
from game.rulesets.skirmish.terrain import BROKEN_GROUND, GOOD, HEAVY, MAJOR, MINOR, ROAD
from game.rulesets.skirmish.units import (
    CANTER,
    COLUMNS,
    GAITS,
    GALLOP,
    GUN,
    HORSE,
    LIMBERED,
    LINE_TROOPS,
    STEPPING_OUT,
    TALLY_HO,
    WALK,
    Group,
)
from game.tabletop.handfuls import DIE

RUN, SHOCK = "run", "Shock"
LOWEST, HIGHEST = "lowest", "highest"
SPUR = 3
"""Inches, on each die of a canter or a gallop."""


class Pace(NamedTuple):
    name: str
    """A number of actions, or else "run", "canter" or "gallop"."""
    actions: int
    dice: int
    discard: str = ""
    modifiers: tuple[Modifier, ...] = ()

    @property
    def gait(self) -> int:
        return GAITS.index(self.name) if self.name in GAITS else WALK

    @property
    def most(self) -> int:
        return DIE * (self.dice - bool(self.discard)) + total(self.modifiers)

    def inches(self, dice: Sequence[int]) -> int:
        return max(0, _kept(dice, self.discard) + total(self.modifiers))

    def drag(self, dice: Sequence[int]) -> int:
        """The inches that shock takes off that roll."""
        unshaken = self._replace(modifiers=tuple(each for each in self.modifiers if each.reason != SHOCK))
        return unshaken.inches(dice) - self.inches(dice)

    def chance(self, need: float) -> float:
        return _at_least(self.dice, self.discard, need - total(self.modifiers)) if need else 1


def _kept(dice: Sequence[int], discard: str) -> int:
    return sum(dice) - (min(dice) if discard == LOWEST else max(dice) if discard else 0)


@cache
def _totals(count: int, discard: str) -> Counter[int]:
    ways = Counter[int]()
    for dice in combinations_with_replacement(range(1, DIE + 1), count):
        ways[_kept(dice, discard)] += factorial(count) // prod(map(factorial, Counter(dice).values()))
    return ways


@cache
def _at_least(count: int, discard: str, need: float) -> float:
    return (
        sum(ways for inches, ways in _totals(count, discard).items() if inches >= need)
        / _totals(count, discard).total()
    )


def paces(groups: Sequence[Group], shape: str, activation: Activation, going: int, obstacle: str) -> Iterator[Pace]:
    """For a move over that going, and across that obstacle if any."""
    unit, left, boons = groups[0], activation.actions + activation.strides, activation.boons
    manhandled = unit.arm == GUN and LIMBERED not in unit.marks
    discard = HIGHEST if obstacle == MAJOR else LOWEST if obstacle == MINOR or manhandled else ""
    once = (going == ROAD and shape in COLUMNS) + (TALLY_HO in boons)
    extra = once * (MOVED not in boons) + (STEPPING_OUT in boons)
    slow = going == HEAVY or (going == BROKEN_GROUND and bool(shape))
    shock = max(0, max(each.shock for each in groups) - activation.dragged)
    clear, gait = going <= GOOD and not obstacle, max(each.gait for each in groups)

    def pace(name: str, actions: int, dice: int, spur: int = 0) -> Pace:
        items = {name.capitalize(): spur, "Slow ground": -(dice + extra - bool(discard)) * slow, SHOCK: -shock}
        return Pace(name, actions, dice + extra, discard, tuple(Modifier(*item) for item in items.items() if item[1]))

    if gait < GALLOP:
        yield from (pace(str(actions), actions, actions) for actions in range(ACTIONS if discard else 1, left + 1))
    if clear and unit.arm == LINE_TROOPS and left and MOVED not in boons:
        yield pace(RUN, left, left + 1)
    if clear and unit.arm == HORSE and activation.actions >= ACTIONS:
        yield pace(GAITS[CANTER], left, left, SPUR * left)
        if min(each.gait for each in groups) >= CANTER:
            yield pace(GAITS[GALLOP], left, left + 1, SPUR * (left + 1))
