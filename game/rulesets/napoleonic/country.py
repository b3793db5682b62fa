"""What the ground does (rule 7.2), worked out once for each map."""

from dataclasses import dataclass
from functools import lru_cache

from game.core.grid import Grid, Square, SquareSet, edge_between, square_set
from game.core.ground import Ground
from game.core.tables import Lazy, load_table
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, TABLES, Unit
from game.tabletop.geometry import COMPASS, ahead, arc
from game.tabletop.paths import Going, Ways
from game.tabletop.sight import Skyline

GRID = Grid(16, 12, lettered=True)
SCALE = 6
"""Inches to the square."""
OBSTACLE = 6
SKIRMISHERS = "skirmishers"
LIGHT_COVER, BUILDING = "light", "building"


@dataclass(frozen=True)
class Terrain:
    name: str
    rate: int = 1
    toll: int = 0
    open_to: tuple[str, ...] = (INFANTRY, SKIRMISHERS, CAVALRY, ARTILLERY)
    cover: str = ""
    screen: bool = False


@dataclass(frozen=True)
class Line:
    name: str
    barrier: bool = False
    cover: bool = False


TERRAINS, LINES = load_table(TABLES, "squares", Terrain), load_table(TABLES, "lines", Line)


def mover(unit: Unit) -> str:
    return SKIRMISHERS if unit.skirmishing else unit.arm


def _going(sort: str) -> Going:
    return Going(
        {name: terrain.rate for name, terrain in TERRAINS.items() if sort in terrain.open_to},
        {name: terrain.toll for name, terrain in TERRAINS.items()}
        | {name: OBSTACLE for name, line in LINES.items() if not line.barrier},
    )


class Country:
    def __init__(self, ground: Ground) -> None:
        self.ground, self.grid = ground, ground.grid
        self.terrain = [TERRAINS[ground.terrain(square)] for square in self.grid.squares]
        self.ways: Lazy[str, Ways] = Lazy(lambda sort: Ways(ground, _going(sort), SCALE))
        self.buildings = square_set(square for square, each in enumerate(self.terrain) if each.cover == BUILDING)
        self._roads: Lazy[Square, SquareSet] = Lazy(self._road_from)
        self.skyline = Skyline(
            square_set(square for square, each in enumerate(self.terrain) if each.screen),
            square_set(square for square, each in enumerate(self.terrain) if each.name == "hill"),
        )

    def _road_from(self, start: Square) -> SquareSet:
        road = [start] if self.terrain[start].name == "road" else []
        for square in road:
            steps = self.ways[INFANTRY].steps[square]
            road += [other for other in steps if self.terrain[other].name == "road" and other not in road]
        return square_set(road)

    def one_road(self, start: Square, end: Square) -> bool:
        """Whether road leads all the way from one square to the other."""
        return bool(self._roads[start] >> end & 1)

    def in_flank_zone(self, square: Square) -> bool:
        """Whether the square's centre lies in the outer quarter of the board at either side."""
        return abs(self.grid.column(square) + 0.5 - self.grid.columns / 2) > self.grid.columns / 4

    def cover(self, square: Square, enemy: Square) -> str:
        """That of the square itself, or of a line along a side of it that is turned to the enemy."""
        if self.terrain[square].cover or not self.ground.edges:
            return self.terrain[square].cover
        for side in COMPASS:
            beside = ahead(self.grid, square, side)
            line = None if beside is None else self.ground.edges.get(edge_between(square, beside))
            if line and LINES[line].cover and arc(self.grid, square, side, enemy) == "front":
                return LIGHT_COVER
        return ""


country_of = lru_cache(maxsize=4)(Country)
