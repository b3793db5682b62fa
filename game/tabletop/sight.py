"""Lines of sight, from centre to centre."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.grid import Grid, Square, SquareSet, square_set


class Sight(IntEnum):
    BLOCKED = 0
    PAST_A_CORNER = 1
    CLEAR = 2


class SightLine(NamedTuple):
    through: SquareSet
    """The squares that it passes through, without its ends."""
    corners: tuple[SquareSet, ...]
    """The pair of squares at each corner that it only grazes."""

    def past(self, blocks: SquareSet) -> Sight:
        if self.through & blocks:
            return Sight.BLOCKED
        sight = Sight.CLEAR
        for pair in self.corners:
            if pair & blocks == pair:
                return Sight.BLOCKED
            if pair & blocks:
                sight = Sight.PAST_A_CORNER
        return sight


def _squares_along(grid: Grid, start: Square, end: Square) -> Iterator[tuple[Square, tuple[Square, ...]]]:
    """Each square entered, with the two that were grazed on the way into it, if it was entered by a corner."""
    across, down = grid.offset(start, end)
    east, south = 1 if across > 0 else -1, grid.columns if down > 0 else -grid.columns
    square, x, y = start, 0, 0
    while square != end:
        # Whether the line next meets the side of the square (below 0), its top or bottom (above 0), or its corner.
        lead = (1 + 2 * x) * abs(down) - (1 + 2 * y) * abs(across)
        grazed = () if lead else (square + east, square + south)
        square, x, y = square + east * (lead <= 0) + south * (lead >= 0), x + (lead <= 0), y + (lead >= 0)
        yield square, grazed


def steps_along(grid: Grid, start: Square, end: Square) -> Iterator[tuple[Square, Square]]:
    return pairwise((start, *(square for square, _ in _squares_along(grid, start, end))))


@lru_cache(maxsize=1 << 13)
def sight_line(grid: Grid, start: Square, end: Square) -> SightLine:
    along = list(_squares_along(grid, start, end))
    return SightLine(
        square_set(square for square, _ in along[:-1]), tuple(square_set(pair) for _, pair in along if pair)
    )


class Skyline(NamedTuple):
    """What on the ground can hide one square from another."""

    screens: SquareSet
    """Woods and buildings."""
    hills: SquareSet

    def between(self, start: Square, end: Square) -> SquareSet:
        """A hill blocks only if it is higher than both ends."""
        return self.screens if (self.hills >> start | self.hills >> end) & 1 else self.screens | self.hills
