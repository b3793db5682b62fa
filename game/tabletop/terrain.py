"""What the ground does, worked out once for each map. Each ruleset has its own table of terrains and lines."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.core.caching import Lazy
from game.core.grid import STRAIGHT, Square, SquareSet, contains, edge_between, square_set
from game.core.ground import Ground
from game.tabletop.geometry import COMPASS, ahead, arc, tape_for
from game.tabletop.sight import Sight, Skyline, sight_line, steps_along
from game.tabletop.ways import Going, Ways


@dataclass(frozen=True)
class Feature:
    """A terrain, or a line along an edge. `going` and `cover` are a ruleset's own words."""

    name: str
    going: str = ""
    cover: str = ""
    screen: bool = False
    """Whether it hides what is behind it."""


Terrain = TypeVar("Terrain", bound=Feature)


@dataclass(frozen=True, eq=False)
class TerrainRules(Generic[Terrain]):
    """How a ruleset reads any map."""

    scale: int
    terrains: Mapping[str, Terrain]
    lines: Mapping[str, Feature]
    going: Callable[[Any], Going]
    """What the ground costs each sort of mover."""
    covers: tuple[str, ...]
    """What its tables call each sort of cover, from none to the best."""


class TerrainMap(Generic[Terrain]):
    """One ground as a ruleset reads it: what each square and line does to moving, cover and sight."""

    def __init__(self, ground: Ground, rules: TerrainRules[Terrain]) -> None:
        self.ground = ground
        self.rules = rules
        self.grid = ground.grid
        self.tape = tape_for(ground.grid, rules.scale)
        self.terrain = [rules.terrains[ground.terrain(square)] for square in self.grid.squares]
        self.lines = {edge: rules.lines[name] for edge, name in ground.edges.items()}
        self.ways: Lazy[Any, Ways] = Lazy(lambda sort: Ways(ground, rules.going(sort), rules.scale))
        self.hills = self.squares(lambda terrain: terrain.name == "hill")
        self.skyline = Skyline(self.squares(lambda terrain: terrain.screen), self.hills)
        self._screens = {edge for edge, line in self.lines.items() if line.screen and edge not in ground.bridges}
        self.cover = lru_cache(maxsize=1 << 14)(self._cover)
        self._screened = lru_cache(maxsize=1 << 14)(self._crosses_a_screen)

    def squares(self, wanted: Callable[[Terrain], object]) -> SquareSet:
        """The squares whose terrain passes a test."""
        return square_set(square for square, terrain in enumerate(self.terrain) if wanted(terrain))

    def lines_towards(self, square: Square, enemy: Square) -> Iterator[Feature]:
        """The lines along the side of a square that is turned to an enemy, or along both if he is on a diagonal."""
        for side in COMPASS:
            beside = ahead(self.grid, square, side)
            line = None if beside is None else self.lines.get(edge_between(square, beside))
            if line and arc(self.grid, square, side, enemy) == "front":
                yield line

    def _cover(self, square: Square, enemy: Square) -> str:
        """The best cover that a square has from an enemy, its own or a line's, or an empty text (rule 1.5)."""
        lines = self.lines_towards(square, enemy) if self.lines else ()
        return max([feature.cover for feature in (self.terrain[square], *lines)], key=self.rules.covers.index)

    def _crosses_a_screen(self, start: Square, end: Square) -> bool:
        """Whether a line that hides what is behind it lies between two squares.

        One that either end stands right against hides nothing. At a corner, both ways round must be shut.
        """

        def shut(one: Square, other: Square) -> bool:
            return edge_between(one, other) in self._screens and not {start, end} & {one, other}

        for one, other in steps_along(self.grid, start, end):
            if self.grid.distance(one, other) == STRAIGHT:
                if shut(one, other):
                    return True
            elif not {start, end} & {one, other} and all(
                shut(one, by) or shut(by, other) for by in self.grid.corners_between(one, other)
            ):
                return True
        return False

    def sight(self, start: Square, end: Square, troops: SquareSet) -> Sight:
        """How well one square is seen from another, past the ground and those `troops`. A hill sees over lines."""
        on_a_hill = contains(self.hills, start) or contains(self.hills, end)
        if self._screens and not on_a_hill and self._screened(start, end):
            return Sight.BLOCKED
        return sight_line(self.grid, start, end).past(self.skyline.between(start, end) | troops)

    def uphill(self, square: Square, enemy: Square) -> bool:
        """Whether a square is on a hill, and the enemy's is not."""
        return contains(self.hills, square) and not contains(self.hills, enemy)
