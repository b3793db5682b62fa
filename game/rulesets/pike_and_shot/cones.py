"""The cone within which a unit shoots and charges (rules 8.1 and 9.2)."""

from game.core.caching import owned_cache
from game.core.grid import AHEAD, Facing, Grid, Square, SquareSet, only

CONE_DEGREES = 30
"""How far the cone reaches to either side of straight ahead."""
SPREAD = 0.58
"""The tangent of that: how far aside a square may lie for each square that it lies ahead."""


@owned_cache(1 << 12)
def cone(grid: Grid, square: Square, facing: Facing) -> SquareSet:
    """The squares in the cone of a unit with that square and facing, however far off."""
    x, y = AHEAD[facing]
    squares = 0
    distance = 1
    while (centre := grid.beside(square, distance * x, distance * y)) is not None:
        width = int(SPREAD * distance)
        for aside in range(-width, width + 1):
            other = grid.beside(centre, aside * y, aside * x)
            if other is not None:
                squares |= only(other)
        distance += 1
    return squares
