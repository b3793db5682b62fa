"""A board that is seen from the defender's side, with south at the top.

What is drawn on a map asks its chart's grid where a square lies, and `as_seen` which way a facing points. So nothing is
ever drawn upside down.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.core.grid import FACINGS, Corner, Edge, Facing, Grid, Square


@dataclass(frozen=True)
class TurnedGrid(Grid):
    """A grid whose squares keep their numbers and names, but whose rows, columns and steps are those of the screen."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return Grid(self.columns, self.rows, self.lettered).names

    def row(self, square: Square) -> int:
        return self.rows - 1 - super().row(square)

    def column(self, square: Square) -> int:
        return self.columns - 1 - super().column(square)

    def at(self, column: int, row: int) -> Square | None:
        return super().at(self.columns - 1 - column, self.rows - 1 - row)

    def offset(self, start: Square, end: Square) -> tuple[int, int]:
        return super().offset(end, start)

    def corners_between(self, one: Square, other: Square) -> tuple[Square, Square]:
        return Grid(self.columns, self.rows).corners_between(one, other)

    def edge_ends(self, edge: Edge) -> tuple[Corner, Corner]:
        return super().edge_ends((edge[1], edge[0]))


@lru_cache(maxsize=4)
def turned(grid: Grid) -> TurnedGrid:
    """A grid as it is seen from the north."""
    return TurnedGrid(grid.columns, grid.rows, grid.lettered)


def as_seen(grid: Grid, facing: Facing) -> Facing:
    """The way that a facing points on the screen, where 0 is up. It also turns a way on the screen into a facing."""
    if isinstance(grid, TurnedGrid):
        return (facing + 2) % len(FACINGS)
    return facing
