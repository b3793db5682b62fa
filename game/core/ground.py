"""The ground of a battle: what lies in each square and along each edge."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Literal, Self

from game.core.grid import Corner, Edge, Grid, Square

OPEN = "open"
Area = Literal["fortified", "objectives"]


@dataclass(frozen=True)
class Ground:
    """Names only: what a hill or a river does is for a ruleset to say. A change makes a new Ground."""

    grid: Grid
    squares: Mapping[Square, str] = field(default_factory=dict)
    edges: Mapping[Edge, str] = field(default_factory=dict)
    bridges: frozenset[Edge] = frozenset()
    fortified: frozenset[Square] = frozenset()
    objectives: frozenset[Square] = frozenset()

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        """A ground is pickled without the tables that are kept on it."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def _hash(self) -> int:
        return hash((frozenset(self.squares.items()), frozenset(self.edges.items()), self.bridges, self.fortified))

    def area(self, name: Area) -> frozenset[Square]:
        return self.fortified if name == "fortified" else self.objectives

    def with_area(self, name: Area, squares: Iterable[Square]) -> Self:
        marked = frozenset(squares)
        return replace(self, fortified=marked) if name == "fortified" else replace(self, objectives=marked)

    def terrain(self, square: Square) -> str:
        return self.squares.get(square, OPEN)

    def with_terrain(self, square: Square, terrain: str) -> Self:
        squares = {**self.squares, square: terrain}
        return replace(self, squares={place: name for place, name in squares.items() if name != OPEN})

    def with_line(self, edges: Iterable[Edge], line: str) -> Self:
        return replace(self, edges={**self.edges, **dict.fromkeys(edges, line)})

    def with_bridge(self, edge: Edge) -> Self:
        return replace(self, bridges=self.bridges | {edge})

    def on(self, grid: Grid) -> "Ground":
        """As much of it as fits a board of another size, from the north-west corner."""
        moved = {old: grid.named[name] for old, name in enumerate(self.grid.names) if name in grid.named}
        edges = {edge: (moved[edge[0]], moved[edge[1]]) for edge in self.edges if moved.keys() >= set(edge)}
        return Ground(
            grid,
            {moved[square]: terrain for square, terrain in self.squares.items() if square in moved},
            {new: self.edges[old] for old, new in edges.items()},
            frozenset(new for old, new in edges.items() if old in self.bridges),
            *(frozenset(moved[each] for each in area if each in moved) for area in (self.fortified, self.objectives)),
        )

    def runs(self, line: str) -> Iterator[list[Corner]]:
        """The edges of one kind of line, joined end to end. At a fork a run goes straight on if it can."""
        left = [self.grid.edge_ends(edge) for edge, kind in sorted(self.edges.items()) if kind == line]
        while left:
            run = list(left.pop(0))
            for _ in ("onward", "back"):
                while joining := [ends for ends in left if run[-1] in ends]:
                    ahead = 2 * run[-1][0] - run[-2][0], 2 * run[-1][1] - run[-2][1]
                    ends = next((ends for ends in joining if ahead in ends), joining[0])
                    left.remove(ends)
                    run.append(ends[1] if ends[0] == run[-1] else ends[0])
                run.reverse()
            yield run
