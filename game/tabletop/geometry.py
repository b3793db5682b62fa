"""Distance in a sheet's own units, facing and arcs."""

from typing import Literal

from game.core.caching import Lazy, owned_cache
from game.core.grid import AHEAD, DIAGONAL, STRAIGHT, Facing, Grid, Square, SquareSet, square_set

Arc = Literal["front", "flank", "rear"]

NORTH, EAST, SOUTH, WEST = COMPASS = range(4)
SIDES_OF_A_BOARD = range(8, 27)


def turned(facing: Facing, quarters: int) -> Facing:
    """A facing after so many quarter turns clockwise."""
    return (facing + quarters) % 4


def ahead(grid: Grid, square: Square, facing: Facing, aside: int = 0) -> Square | None:
    """The next square that way, or with `aside` the one to its left (-1) or right (1). None off the board."""
    x, y = AHEAD[facing]
    right_x, right_y = AHEAD[turned(facing, 1)]
    return grid.beside(square, x + aside * right_x, y + aside * right_y)


def bearing(grid: Grid, square: Square, facing: Facing, other: Square) -> tuple[int, int]:
    """Where another square lies for a unit with that square and facing: how far forward, and how far to its right."""
    across, down = grid.offset(square, other)
    x, y = AHEAD[facing]
    return across * x + down * y, down * x - across * y


def arc(grid: Grid, square: Square, facing: Facing, other: Square) -> Arc:
    """The arc in which another square lies, for a unit with that square and facing.

    The front is the quarter between the forward diagonals, those included, and the rear mirrors it.
    """
    forward, sideways = bearing(grid, square, facing, other)
    if abs(forward) < abs(sideways):
        return "flank"
    return "front" if forward > 0 else "rear"


def facing_towards(grid: Grid, square: Square, other: Square, preferred: Facing = NORTH) -> Facing:
    """The way to face from one square to another. On a diagonal two will do: then the nearer to that `preferred`."""
    facings = (turned(preferred, quarters) for quarters in (0, 1, 3, 2))
    return max(facings, key=lambda facing: bearing(grid, square, facing, other)[0])


class Tape:
    """Ranges and radii on one board, where a square is `scale` long. A neighbour is always one square away."""

    def __init__(self, grid: Grid, scale: int) -> None:
        self.grid = grid
        self.scale = scale
        self.ranges = Lazy(self._ranges)
        """By a square, its distance to each square."""
        self.within = Lazy(self._within)
        """By a square and a distance, the squares that are no farther from it."""
        self.fronts = Lazy(self._front)
        """By a square and a facing, the squares in its front arc."""

    def _ranges(self, square: Square) -> list[float]:
        halves = (self.grid.distance(square, other) for other in self.grid.squares)
        return [self.scale * (1 if each == DIAGONAL else each / STRAIGHT) for each in halves]

    def _within(self, key: tuple[Square, float]) -> SquareSet:
        square, radius = key
        return square_set(other for other, distance in enumerate(self.ranges[square]) if distance <= radius)

    def _front(self, key: tuple[Square, Facing]) -> SquareSet:
        return square_set(other for other in self.grid.squares if arc(self.grid, *key, other) == "front")


@owned_cache(4)
def tape_for(grid: Grid, scale: int) -> Tape:
    """The tape for a board, which all its maps of that scale share."""
    return Tape(grid, scale)
