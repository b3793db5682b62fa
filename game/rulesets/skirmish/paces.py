"""The dice that a move is made with (rule 8.1)."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Literal, NamedTuple

from game.core.modifiers import Modifier
from game.rulesets.skirmish.activation import ACTIONS, Activation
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

RUN = "run"
RUNNING_SHOCK = 1
"""What each group takes for running."""
SPURRED_INCHES = 3
"""What is added to each die of a canter or a gallop."""

Discard = Literal["lowest", "highest"]
"""Which die of a move is lost."""
LOST_DIE: dict[str, Discard] = {MINOR: "lowest", MAJOR: "highest"}
"""By the sort of obstacle that is crossed."""


class Pace(NamedTuple):
    """One way of making a move: the actions that it takes, and the dice that it rolls."""

    name: str
    """As an order gives it: a number of actions for a walk, or else "run", "canter" or "gallop"."""
    actions: int
    dice: int
    discard: Discard | None = None
    spurred: int = 0
    """The inches that a canter or a gallop adds."""
    slowed: int = 0
    """The inches that the ground takes off."""
    shock: int = 0
    """The inches that shock takes off."""

    @property
    def gait(self) -> str:
        """The gait that a group is at after such a move."""
        return self.name if self.name in GAITS else WALK

    @property
    def is_a_walk(self) -> bool:
        """Whether it is a plain die for each action, as against a run, a canter or a gallop."""
        return self.name not in (RUN, CANTER, GALLOP)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """What is added to the dice, or taken off them, item by item."""
        modifiers = (
            Modifier(self.gait, self.spurred, "8.1"),
            Modifier("slow_ground", -self.slowed, "8.3"),
            Modifier("shock", -self.shock, "8.1"),
        )
        return tuple(modifier for modifier in modifiers if modifier.amount)

    @property
    def bonus(self) -> int:
        """The inches that are added to the dice, or below 0 taken off them."""
        return self.spurred - self.slowed - self.shock

    @property
    def farthest(self) -> int:
        """The inches that the best roll comes to."""
        return DIE * (self.dice - 1 if self.discard else self.dice) + self.bonus

    def inches(self, dice: Sequence[int]) -> int:
        """How far a roll takes a group."""
        return max(0, _kept(dice, self.discard) + self.bonus)

    def drag(self, dice: Sequence[int]) -> int:
        """The inches that shock takes off that roll."""
        return self._replace(shock=0).inches(dice) - self.inches(dice)

    def chance(self, need: float) -> float:
        """The chance of a roll that is good for so many inches."""
        return _chance_of_at_least(self.dice, self.discard, need - self.bonus) if need else 1


def _kept(dice: Sequence[int], discard: Discard | None) -> int:
    """The sum of some dice, without the lowest or the highest if one is to be discarded."""
    if discard is None:
        return sum(dice)
    return sum(dice) - (min(dice) if discard == "lowest" else max(dice))


@cache
def _ways_to_roll(count: int, discard: Discard | None) -> Counter[int]:
    """For the few dice of a move, the number of rolls that come to each total."""
    ways = Counter[int]()
    for dice in combinations_with_replacement(range(1, DIE + 1), count):
        ways[_kept(dice, discard)] += factorial(count) // prod(map(factorial, Counter(dice).values()))
    return ways


@lru_cache(maxsize=1 << 12)
def _chance_of_at_least(count: int, discard: Discard | None, need: float) -> float:
    """The chance that so many dice, less any that is discarded, add up to the need or more."""
    totals = _ways_to_roll(count, discard)
    return sum(ways for inches, ways in totals.items() if inches >= need) / totals.total()


def is_slow(going: int, *, in_formation: bool) -> bool:
    """Whether that going takes an inch from each die: heavy going always does, and broken ground in formation."""
    return going == HEAVY or (going == BROKEN_GROUND and in_formation)


def plain_pace(dice: int, going: int, obstacle: str, *, in_formation: bool = False, shock: int = 0) -> Pace:
    """The pace of so many dice over that ground, for a roll that is no move of the active group's own choosing."""
    discard = LOST_DIE.get(obstacle)
    kept = dice - 1 if discard else dice
    slowed = kept if is_slow(going, in_formation=in_formation) else 0
    return Pace(name="", actions=0, dice=dice, discard=discard, slowed=slowed, shock=shock)


def _discard(unit: Group, obstacle: str) -> Discard | None:
    """Any die that is lost: that of an obstacle, or else the lowest for an unlimbered gun."""
    manhandled = unit.arm == GUN and LIMBERED not in unit.marks
    return LOST_DIE.get(obstacle, "lowest" if manhandled else None)


def _extra_dice(shape: str, activation: Activation, going: int) -> int:
    """The dice added: one for stepping out, and on a first move one each for tally ho and a column on a road."""
    dice = 0
    if going == ROAD and shape in COLUMNS and not activation.moved:
        dice += 1
    if TALLY_HO in activation.played and not activation.moved:
        dice += 1
    if STEPPING_OUT in activation.played:
        dice += 1
    return dice


def paces(groups: Sequence[Group], shape: str, activation: Activation, going: int, obstacle: str) -> list[Pace]:
    """Every pace that active groups could take over that going, and across that obstacle if any. Walks come first."""
    unit = groups[0]
    left = activation.moving_actions
    discard = _discard(unit, obstacle)
    extra = _extra_dice(shape, activation, going)
    is_slowed = is_slow(going, in_formation=bool(shape))
    is_clear = going <= GOOD and not obstacle
    shock = max(0, max([each.shock for each in groups]) - activation.dragged)
    gaits = {each.gait for each in groups}

    def pace(name: str, actions: int, dice: int) -> Pace:
        """The pace of that name and so many dice, with the extra dice, the ground and the shock counted in."""
        rolled = dice + extra
        kept = rolled - 1 if discard else rolled
        spurred = SPURRED_INCHES * dice if name in (CANTER, GALLOP) else 0
        return Pace(name, actions, rolled, discard, spurred=spurred, slowed=kept if is_slowed else 0, shock=shock)

    found = []
    if GALLOP not in gaits:
        fewest = ACTIONS if discard else 1
        found += [pace(str(actions), actions, dice=actions) for actions in range(fewest, left + 1)]
    if is_clear and unit.arm == LINE_TROOPS and left and not activation.moved:
        found.append(pace(RUN, left, dice=left + 1))
    if is_clear and unit.arm == HORSE and activation.actions >= ACTIONS:
        found.append(pace(CANTER, left, dice=left))
        if WALK not in gaits:
            found.append(pace(GALLOP, left, dice=left + 1))
    return found
