"""The cones within which a unit shoots and charges (rules 8.1 and 9.2)."""

from math import ceil

from game.core.caching import owned_cache
from game.core.grid import AHEAD, Facing, Grid, Square, SquareSet, only

CONE_DEGREES = 30
"""How far to either side of straight ahead a unit can shoot or charge."""
SKIRMISHERS_DEGREES = 45
SPREADS = {CONE_DEGREES: 0.58, SKIRMISHERS_DEGREES: 1}
"""The tangent of each angle: how far aside a square may lie for each square that it lies ahead."""


@owned_cache(1 << 12)
def cone(grid: Grid, square: Square, facing: Facing, degrees: int = CONE_DEGREES) -> SquareSet:
    """The squares, however far off, within so many degrees of straight ahead from that square and facing."""
    spread = SPREADS[degrees]
    eastwards, southwards = AHEAD[facing]
    column = grid.column(square)
    squares = 0
    for row in range(grid.rows):
        down = row - grid.row(square)
        if down * southwards > 0:
            width = int(spread * abs(down))
            squares |= _part_of_row(grid, row, column - width, column + width)
        elif eastwards:
            nearest = max(1, ceil(abs(down) / spread))
            if eastwards > 0:
                squares |= _part_of_row(grid, row, column + nearest, grid.columns)
            else:
                squares |= _part_of_row(grid, row, 0, column - nearest)
    return squares


def _part_of_row(grid: Grid, row: int, first: int, last: int) -> SquareSet:
    """The squares of a row from the `first` column to the `last`, as far as those are on the board."""
    start = row * grid.columns + max(0, first)
    stop = row * grid.columns + min(grid.columns, last + 1)
    return only(stop) - only(start) if start < stop else 0
