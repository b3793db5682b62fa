"""The dice that a unit rolls to move, how far they take it, and the DPs that they cost (rules 8.1, 8.3 and 8.4)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from game.core.dice import AVERAGE
from game.core.grid import Square
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import is_slow
from game.rulesets.brigade_orders.units import COLUMN, MOVED, SKIRMISHERS, UNLIMBERED, Unit
from game.tabletop.handfuls import DIE, together

Dice = tuple[int, ...]
"""Movement dice, each given as the most that it can show. So their sum is the farthest that they could take a unit."""
AVERAGE_DIE = max(AVERAGE)
ORDINARY_DIE = DIE
FACES = {AVERAGE_DIE: AVERAGE, ORDINARY_DIE: tuple(range(1, DIE + 1))}
"""For each sort of die, the inches that it gives for a roll of 1 to 6."""
DICE_TO_RETIRE = 4


def _die_for_grade(unit: Unit) -> int:
    """The sort of movement die that a unit's grade gives it: an ordinary one if it is raw, or else an average one."""
    return ORDINARY_DIE if unit.grade.raw else AVERAGE_DIE


def full_move(unit: Unit) -> Dice:
    """All the dice that a unit has for a turn, in the order in which it uses them."""
    if unit.formation == UNLIMBERED:
        return (AVERAGE_DIE,)
    dice = (AVERAGE_DIE, _die_for_grade(unit)) + (ORDINARY_DIE,) * unit.kind.extra_dice
    return (*dice, ORDINARY_DIE) if unit.formation == COLUMN else dice


def unused(unit: Unit) -> Dice:
    """The dice that a unit has yet to use in this turn."""
    return full_move(unit)[unit.dice_used :]


def bonus_move(unit: Unit) -> Dice:
    """The one die of a unit's bonus move (rule 13.2)."""
    return full_move(unit)[:1]


def retirement(unit: Unit) -> Dice:
    """The dice that a unit of a broken brigade rolls to retire (rule 15.1)."""
    return (_die_for_grade(unit),) * DICE_TO_RETIRE


def half_move(unit: Unit) -> int:
    """How many dice a unit can use, and still fire."""
    return max(1, len(full_move(unit)) // 2)


def after_a_full_move(unit: Unit) -> Unit:
    """A unit once it has made a full move, which even for guns with their one die is more than a half move."""
    return unit.with_dice_used(max(len(full_move(unit)), half_move(unit) + 1)).marked(MOVED)


def after_a_charge(unit: Unit) -> Unit:
    """A unit once it has charged. That counts as one die more than it has, so that even skirmishers cannot fire."""
    return unit.with_dice_used(len(full_move(unit)) + 1)


def has_charged(unit: Unit) -> bool:
    """Whether a unit that can charge has done so in this turn."""
    return unit.dice_used > len(full_move(unit))


def inches_shown(dice: Dice, rolls: Sequence[int]) -> tuple[int, ...]:
    """What each movement die counts as, given what was rolled for it on an ordinary die."""
    return tuple([FACES[die][roll - 1] for die, roll in zip(dice, rolls, strict=True)])


@lru_cache(maxsize=1 << 11)
def chance_of_going(dice: Dice, inches: float) -> float:
    """The chance that these dice come to so many inches or more."""
    chances: Sequence[float] = [1.0]
    for die in dice:
        chances = together(chances, [FACES[die].count(face) / DIE for face in range(DIE + 1)])
    return sum(chance for rolled, chance in enumerate(chances) if rolled >= inches)


def disrupting_faces(state: Battlefield, unit: Unit, squares: Sequence[Square]) -> tuple[int, ...]:
    """The faces of a movement die that give a unit a DP, on its way through these squares."""
    if unit.arm == SKIRMISHERS:
        return ()
    if unit.formation == COLUMN and state.ground.paved.issuperset((unit.square, *squares)):
        return ()
    off_the_road = (
        end for start, end in pairwise((unit.square, *squares)) if not state.ground.along_a_road(start, end)
    )
    if any(is_slow(state.terrain_map.terrain[square]) for square in off_the_road):
        return (1, 2, 3)
    return (1, 2)


def chances_of_disruption(state: Battlefield, unit: Unit, squares: Sequence[Square], dice: Dice) -> list[float]:
    """For each of the dice, the chance that it gives a unit a DP on its way through these squares."""
    faces = disrupting_faces(state, unit, squares)
    return [sum(face in faces for face in FACES[die]) / DIE for die in dice]
