"""Lines of sight, from centre to centre."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import Grid, Square, SquareSet, contains, square_set


class Sight(IntEnum):
    """How well one square is seen from another. A better view is the greater."""

    BLOCKED = 0
    PAST_A_CORNER = 1
    CLEAR = 2


class SightLine(NamedTuple):
    """The squares that could block the view between the centres of two others."""

    through: SquareSet
    """The squares that it passes through, without its ends."""
    corners: tuple[SquareSet, ...]
    """The pair of squares at each corner that it only grazes."""

    def past(self, blocks: SquareSet) -> Sight:
        """How well one sees along the line, if those squares block the view."""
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
    sideways = 1 if across > 0 else -1
    lengthways = grid.columns if down > 0 else -grid.columns
    square = start
    columns = rows = 0
    while square != end:
        # Whether the line next meets the side of the square (below 0), its top or bottom (above 0), or its corner.
        lead = (1 + 2 * columns) * abs(down) - (1 + 2 * rows) * abs(across)
        grazed = (square + sideways, square + lengthways) if lead == 0 else ()
        if lead <= 0:
            square += sideways
            columns += 1
        if lead >= 0:
            square += lengthways
            rows += 1
        yield square, grazed


def steps_along(grid: Grid, start: Square, end: Square) -> Iterator[tuple[Square, Square]]:
    """Each step from square to square that the line between two centres takes."""
    return pairwise((start, *(square for square, _ in _squares_along(grid, start, end))))


@owned_cache(1 << 13)
def sight_line(grid: Grid, start: Square, end: Square) -> SightLine:
    """The squares that the line between the centres of two squares passes through, or grazes."""
    across, down = grid.offset(start, end)
    # A line has the same shape wherever it lies, so the one in the north-west corner is slid along to it.
    in_the_corner = max(0, -down) * grid.columns + max(0, -across)
    slide = start - in_the_corner
    through, corners = _traced(grid, in_the_corner, end - slide)
    return SightLine(through << slide, tuple([pair << slide for pair in corners]) if corners else ())


@owned_cache(1 << 12)
def _traced(grid: Grid, start: Square, end: Square) -> SightLine:
    """The `sight_line` between two squares, found by following it square by square."""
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
        """The squares that would block the view between two others. A hill does only if neither end is on one."""
        if contains(self.hills, start) or contains(self.hills, end):
            return self.screens
        return self.screens | self.hills
