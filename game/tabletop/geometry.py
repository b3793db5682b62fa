"""Distance in a sheet's own units, facing and arcs."""

from functools import lru_cache
from typing import Literal

from game.core.caching import Lazy
from game.core.grid import AHEAD, DIAGONAL, STRAIGHT, Facing, Grid, Square, SquareSet, square_set

Arc = Literal["front", "flank", "rear"]

NORTH, EAST, SOUTH, WEST = COMPASS = range(4)
SIDES_OF_A_BOARD = range(8, 27)


def turned(facing: Facing, quarters: int) -> Facing:
    """Clockwise."""
    return (facing + quarters) % 4


def ahead(grid: Grid, square: Square, facing: Facing, aside: int = 0) -> Square | None:
    """The next square that way; or with `aside`, the one to its left (-1) or right (1)."""
    (x, y), (right_x, right_y) = AHEAD[facing], AHEAD[turned(facing, 1)]
    return grid.beside(square, x + aside * right_x, y + aside * right_y)


def bearing(grid: Grid, square: Square, facing: Facing, other: Square) -> tuple[int, int]:
    """How far forward another square is, and how far to the right."""
    (across, down), (x, y) = grid.offset(square, other), AHEAD[facing]
    return across * x + down * y, down * x - across * y


def arc(grid: Grid, square: Square, facing: Facing, other: Square) -> Arc:
    """The front is the quarter between the forward diagonals, those included, and the rear mirrors it."""
    forward, sideways = bearing(grid, square, facing, other)
    return "flank" if abs(forward) < abs(sideways) else "front" if forward > 0 else "rear"


def facing_towards(grid: Grid, square: Square, other: Square, preferred: Facing = NORTH) -> Facing:
    """On a diagonal two facings will do: then the one nearest to that `preferred`."""
    facings = (turned(preferred, quarters) for quarters in (0, 1, 3, 2))
    return max(facings, key=lambda facing: bearing(grid, square, facing, other)[0])


class Tape:
    """Ranges and radii on one board, where a square is `scale` long. A neighbour is always one square away."""

    def __init__(self, grid: Grid, scale: int) -> None:
        self.grid, self.scale = grid, scale
        self.ranges = Lazy(self._ranges)
        """From each square to each other."""
        self.within = Lazy(self._within)
        """By a square and a distance."""
        self.fronts = Lazy(self._front)
        """By a square and a facing."""
        self.cones = Lazy(self._cone)
        """The same, but only 30° to either side."""

    def _ranges(self, square: Square) -> list[float]:
        halves = (self.grid.distance(square, other) for other in self.grid.squares)
        return [self.scale * (1 if each == DIAGONAL else each / STRAIGHT) for each in halves]

    def _within(self, key: tuple[Square, float]) -> SquareSet:
        return square_set(other for other, distance in enumerate(self.ranges[key[0]]) if distance <= key[1])

    def _front(self, key: tuple[Square, Facing]) -> SquareSet:
        return square_set(other for other in self.grid.squares if arc(self.grid, *key, other) == "front")

    def _cone(self, key: tuple[Square, Facing]) -> SquareSet:
        bearings = enumerate(bearing(self.grid, *key, other) for other in self.grid.squares)
        return square_set(other for other, (forward, aside) in bearings if forward > 0 and abs(aside) <= 0.58 * forward)


tape_for = lru_cache(maxsize=3)(Tape)
