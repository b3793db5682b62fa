"""The command roll (rule 6.3)."""

from collections.abc import Iterator, Sequence

from game.core.actions import Refusal
from game.core.grid import OFF, Square
from game.core.modifiers import Modifier, total
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import ATTACK_COLUMN, GRANDE_BANDE, ORDERED, Unit
from game.tabletop.brigades import commander_of, stations
from game.tabletop.handfuls import two_dice_at_most

LOWEST, HIGHEST, BLUNDER = 5, 10, 12
EARSHOT = 12


def bar_to_acting(state: Battlefield, unit: Unit) -> Refusal | None:
    """On its own initiative, or by order."""
    if ORDERED in unit.marks:
        return Refusal(f"{unit.id} has already acted in this turn", "6.2")
    if state.engaged(unit):
        return Refusal(f"{unit.id} is fighting hand to hand", "6.2")
    return Refusal("Disorder bars orders and initiative", "4.3") if unit.disordered else None


def bar_to_orders(state: Battlefield, unit: Unit) -> Refusal | None:
    commander = commander_of(state, unit)
    done = commander is None or commander.done
    return bar_to_acting(state, unit) or (
        Refusal("Its commander can give no more orders this turn", "6.3") if done else None
    )


def _by_road(state: Battlefield, unit: Unit, end: Square) -> bool:
    return unit.on_the_march and state.terrain_map.one_road(unit.square, end)


def modifiers(state: Battlefield, units: Sequence[Unit], goal: Square = OFF) -> Iterator[Modifier]:
    """The staff rating, and all that changes it. `goal` is where the first unit is to go, if it is to move."""
    commander = commander_of(state, units[0])
    assert commander
    yield Modifier("Staff rating", commander.rating)
    distance = max(state.tape.ranges[commander.square][unit.square] for unit in units)
    if distance >= EARSHOT:
        yield Modifier(f'Distance of {distance:g}"', -int(distance // EARSHOT))
    if any(state.near_enemy(unit) for unit in units):
        yield Modifier('Enemy within 12"', -1)
    moves = [] if goal == OFF else stations(state, units[0], goal, units)
    bandes = (square for unit, end in moves if unit.formation == GRANDE_BANDE for square in (unit.square, end))
    if any(map(state.terrain_map.in_flank_zone, bandes)):
        yield Modifier("Grande bande on a flank", -1)
    if all(unit.formation == ATTACK_COLUMN or unit.on_the_march for unit in units):
        yield Modifier("In column or limbered", 1)
    if moves and all(_by_road(state, unit, end) for unit, end in moves):
        yield Modifier("Marching on a road", 1)
    if all(unit.kind.reliable for unit in units):
        yield Modifier("Reliable", 1)


def itemised(state: Battlefield, units: Sequence[Unit], goal: Square = OFF) -> tuple[Modifier, ...]:
    """These add up to the number to roll."""
    items = tuple(modifiers(state, units, goal))
    correction = min(max(total(items), LOWEST), HIGHEST) - total(items)
    return (*items, Modifier(f"Kept within {LOWEST} to {HIGHEST}", correction)) if correction else items


def moves_granted(rating: int, rolled: int) -> int:
    return 0 if rolled > rating else max(1, min(3, rating - rolled))


def chance_of(rating: int, moves: int) -> float:
    """Of being granted at least so many."""
    return two_dice_at_most(rating - (moves if moves > 1 else 0))
