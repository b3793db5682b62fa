"""Where a charge ends, and the squares that only a charge may enter."""

from functools import lru_cache

from game.core.grid import Facing, Square, SquareSet, edge_between, square_set
from game.core.ground import Ground
from game.core.sides import Side
from game.tabletop.field import Field, T, Troops
from game.tabletop.geometry import ahead, arc, bearing, turned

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


@lru_cache(maxsize=8)
def _frontage(ground: Ground, formed: tuple[tuple[Square, Facing], ...]) -> SquareSet:
    return square_set(front for unit in formed if (front := before(ground, *unit)) is not None)


def contact(field: Field[T], start: Square, target: Troops) -> tuple[Square, Facing] | None:
    """Where a charge from `start` ends, and facing which way: on the edge that belongs to the arc that it began in."""
    grid = field.grid
    quarters = {"front": 0, "rear": 2, "flank": 1 if bearing(grid, target.square, target.facing, start)[1] > 0 else 3}
    side = turned(target.facing, quarters[arc(grid, target.square, target.facing, start)])
    square = ahead(grid, target.square, side)
    return None if square is None or walled_off(field.ground, square, target.square) else (square, turned(side, 2))
