"""Where a charge ends, and the squares that only a charge may enter."""

from functools import lru_cache
from typing import Generic

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, edge_between, square_set
from game.core.ground import Ground
from game.core.sides import ENEMY, Side
from game.tabletop.field import Field, T, Troops
from game.tabletop.geometry import ahead, arc, bearing, turned
from game.tabletop.paths import Ways
from game.tabletop.tasks import F

BARRIERS = ("wall", "gate", "river")


def walled_off(ground: Ground, one: Square, other: Square) -> bool:
    edge = edge_between(one, other)
    return ground.edges.get(edge) in BARRIERS and edge not in ground.bridges


def before(ground: Ground, square: Square, facing: Facing) -> Square | None:
    """The square that a formed unit there forbids to its enemies."""
    front = ahead(ground.grid, square, facing)
    return None if front is None or walled_off(ground, square, front) else front


def frontage(field: Field[T], side: Side) -> SquareSet:
    return _frontage(field.ground, tuple([(unit.square, unit.facing) for unit in field.standing(side) if unit.formed]))


@lru_cache(maxsize=2)
def _frontage(ground: Ground, formed: tuple[tuple[Square, Facing], ...]) -> SquareSet:
    return square_set(front for unit in formed if (front := before(ground, *unit)) is not None)


class OpenTo(Generic[F]):
    """What one side's pieces could do, as the enemy now stands. A ruleset adds its own moves."""

    def __init__(self, field: F, side: Side) -> None:
        self.field, self.side = field, side
        self.enemies, self.frontage = field.held[ENEMY[side]], frontage(field, ENEMY[side])


def contact(field: Field[T], start: Square, target: Troops) -> tuple[Square, Facing] | None:
    """Where a charge from `start` ends, and facing which way: on the edge that belongs to the arc that it began in."""
    grid = field.grid
    quarters = {"front": 0, "rear": 2, "flank": 1 if bearing(grid, target.square, target.facing, start)[1] > 0 else 3}
    side = turned(target.facing, quarters[arc(grid, target.square, target.facing, start)])
    square = ahead(grid, target.square, side)
    return None if square is None or walled_off(field.ground, square, target.square) else (square, turned(side, 2))


def footing(field: Field[T], unit: Troops, target: Troops, ways: Ways) -> tuple[Square, Facing] | Refusal:
    """As `contact`, if the unit could stand there."""
    found = contact(field, unit.square, target)
    if found is None or ways.closed >> found[0] & 1:
        return Refusal("There is no standing on the side of it that this charge would strike", "2.4")
    if found[0] != unit.square and found[0] in field.at:
        return Refusal(f"{field.at[found[0]].id} stands where this charge would have to end", "2.4")
    return found


def forbidden(field: Field[T], unit: Troops, fronts: SquareSet) -> SquareSet:
    """Where it may not end a move, for the enemy's `frontage`. From one of those squares it can only step back."""
    if not fronts >> unit.square & 1:
        return fronts
    near = field.units_in(field.tape.within[unit.square, field.tape.scale] & field.held[ENEMY[unit.side]])
    facing_it = (each for each in near if each.formed and before(field.ground, each.square, each.facing) == unit.square)
    away = (ahead(field.grid, unit.square, enemy.facing) for enemy in facing_it)
    return fronts | ~square_set(square for square in away if square is not None)


def standing_bar(field: Field[T], unit: Troops, square: Square) -> Refusal | None:
    """What the other units have against its moving there."""
    fronts = frontage(field, ENEMY[unit.side])
    if square in field.at:
        return Refusal("A square holds only one unit", "2.2")
    if fronts >> square & 1:
        return Refusal("Only a charge may enter the square in front of a formed enemy", "2.3")
    if forbidden(field, unit, fronts) >> square & 1:
        return Refusal("With a formed enemy facing it, a unit may only charge, turn or step straight back", "2.3")
    return None
