"""Who may act, and the command roll (rules 6.2 and 6.3)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.core.actions import Refusal
from game.core.grid import OFF, Place
from game.core.modifiers import Modifier, total
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.movement import MOST_MOVES
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import ATTACK_COLUMN, GRANDE_BANDE, ORDERED, Unit
from game.tabletop.brigades import commander_of
from game.tabletop.groups import stations
from game.tabletop.handfuls import two_dice_at_most

LOWEST = 5
HIGHEST = 10
BLUNDER = 12
EARSHOT = 12
"""An order is harder by 1 for each so many inches from the commander."""


def why_cannot_act(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit can act neither on its own initiative nor by order, or None if it can."""
    if ORDERED in unit.marks:
        return Refusal("It has already acted in this turn. Choose another unit", "6.2")
    if state.engaged(unit):
        return Refusal("It is fighting hand to hand, and can do nothing else until that is decided", "6.2")
    if unit.disordered:
        return Refusal(
            "A disordered unit can neither take an order nor use initiative. It recovers as your turn ends", "4.3"
        )
    return None


def why_cannot_be_ordered(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot be given an order, or None if it can."""
    if refusal := why_cannot_act(state, unit):
        return refusal
    commander = commander_of(state, unit)
    if commander and commander.square == OFF:
        return Refusal("Its commander has not arrived, so it takes no orders yet", "6.2")
    if commander is None or commander.done:
        return Refusal("Its commander can give no more orders this turn. Try another brigade, or end the orders", "6.3")
    return None


def awaiting_orders(state: Battlefield) -> list[Unit]:
    """The phasing side's units that could be given an order."""
    side = state.phasing
    present = [each for each in state.commanders.values() if each.side == side and each.square != OFF]
    heeded = {each.brigade for each in present if not each.done}
    return [unit for unit in state.standing(side) if unit.brigade in heeded and not why_cannot_act(state, unit)]


def can_be_rallied(unit: Unit) -> bool:
    """Whether a unit has a casualty that a rally could take off, which is never its last (rule 6.5)."""
    return unit.casualties > 1


def with_its_group(state: Battlefield, lead: str) -> list[Unit]:
    """The unit with that id, and after it the rest of the group, if there is one."""
    return [state.units[name] for name in dict.fromkeys((lead, *state.group))]


def _modifiers(state: Battlefield, units: Sequence[Unit], goal: Place) -> Iterator[Modifier]:
    """The staff rating and each thing that changes it, as in `modifiers`, before the sum is kept within limits."""
    terrain_map = state.terrain_map
    commander = commander_of(state, units[0])
    assert commander
    yield Modifier("staff_rating", commander.rating, "6.3")
    distance = max(state.tape.ranges[commander.square][unit.square] for unit in units)
    if distance >= EARSHOT:
        yield Modifier("distance", -int(distance // EARSHOT), "6.3", subject=f"{distance:g}")
    if any(state.near_enemy(unit) for unit in units):
        yield Modifier("enemy_near", -1, "6.3")
    # Where the units are going counts only for a grande bande or a unit on the march.
    where_matters = goal != OFF and any(unit.formation == GRANDE_BANDE or unit.on_the_march for unit in units)
    moves = stations(state, units[0], goal, units) if where_matters else []
    bandes = [square for unit, end in moves if unit.formation == GRANDE_BANDE for square in (unit.square, end)]
    if any(terrain_map.in_flank_zone(square) for square in bandes):
        yield Modifier("grande_bande_on_a_flank", -1, "6.3")
    if all(unit.formation == ATTACK_COLUMN or unit.on_the_march for unit in units):
        yield Modifier("in_column_or_limbered", 1, "6.3")
    if moves and all(Manoeuvres(state, unit.side).road(unit, end) for unit, end in moves):
        yield Modifier("marching_on_a_road", 1, "6.3")
    if all(unit.kind.reliable for unit in units):
        yield Modifier("reliable", 1, "6.3")


def modifiers(state: Battlefield, units: Sequence[Unit], goal: Place = OFF) -> tuple[Modifier, ...]:
    """The staff rating for an order to these units, and then all that changes it. They add up to the number to roll.

    `goal` is where the first unit is to go, or OFF if the order is not to move.
    """
    items = tuple(_modifiers(state, units, goal))
    rating = total(items)
    correction = min(max(rating, LOWEST), HIGHEST) - rating
    if correction:
        return (*items, Modifier("kept_within_limits", correction, "6.3"))
    return items


def moves_granted(rating: int, rolled: int) -> int:
    """How many moves an order gets from that roll, which is 0 if it fails."""
    if rolled > rating:
        return 0
    return max(1, min(MOST_MOVES, rating - rolled))


def moves_regardless(unit: Unit, rally: bool = False) -> bool:
    """Whether a unit has one move even if its order fails, so long as that is no blunder."""
    return unit.on_the_march and not rally


@lru_cache(maxsize=128)
def chance_of(rating: int, moves: int, regardless: bool = False) -> float:
    """The chance that an order gets at least so many moves, to units that may have one `regardless` of failure."""
    if regardless and moves <= 1:
        return two_dice_at_most(BLUNDER - 1)
    good_rolls = [rolled for rolled in range(rating + 1) if moves_granted(rating, rolled) >= moves]
    return two_dice_at_most(max(good_rolls, default=0))
