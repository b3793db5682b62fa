"""The ground of a battle: what lies in each square and along each edge."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.core.grid import Edge, Grid, Square

OPEN = "open"


@dataclass(frozen=True)
class Ground:
    """Names only: what a hill or a river does is for a ruleset to say. A change makes a new Ground."""

    grid: Grid
    squares: Mapping[Square, str] = field(default_factory=dict)
    edges: Mapping[Edge, str] = field(default_factory=dict)
    bridges: frozenset[Edge] = frozenset()
    fortified: frozenset[Square] = frozenset()

    def __hash__(self) -> int:
        return hash((frozenset(self.squares.items()), frozenset(self.edges.items()), self.bridges, self.fortified))

    def terrain(self, square: Square) -> str:
        return self.squares.get(square, OPEN)

    def with_terrain(self, square: Square, terrain: str) -> Self:
        squares = {**self.squares, square: terrain}
        return replace(self, squares={place: name for place, name in squares.items() if name != OPEN})

    def with_line(self, edges: Iterable[Edge], line: str) -> Self:
        return replace(self, edges={**self.edges, **dict.fromkeys(edges, line)})

    def with_bridge(self, edge: Edge) -> Self:
        return replace(self, bridges=self.bridges | {edge})
