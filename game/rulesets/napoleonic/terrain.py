"""What the ground does (rule 7.2), worked out once for each map."""

from dataclasses import dataclass
from functools import lru_cache

from game.core.caching import Lazy
from game.core.grid import Grid, Square, SquareSet, square_set
from game.core.ground import Ground
from game.core.tables import load_table
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, TABLES, Unit
from game.tabletop import terrain as tabletop_terrain
from game.tabletop.paths import Going
from game.tabletop.terrain import Feature, TerrainRules

GRID = Grid(16, 12, lettered=True)
SCALE = 6
"""Inches to the square."""
OBSTACLE, BARRIER = 6, "barrier"
SKIRMISHERS = "skirmishers"
LIGHT_COVER, BUILDING = "light", "building"


@dataclass(frozen=True)
class Terrain(Feature):
    rate: int = 1
    toll: int = 0
    open_to: tuple[str, ...] = (INFANTRY, SKIRMISHERS, CAVALRY, ARTILLERY)


TERRAINS, LINES = load_table(TABLES, "squares", Terrain), load_table(TABLES, "lines", Feature)


def mover(unit: Unit) -> str:
    return SKIRMISHERS if unit.skirmishing else unit.arm


def _going(sort: str) -> Going:
    return Going(
        {name: terrain.rate for name, terrain in TERRAINS.items() if sort in terrain.open_to},
        {name: terrain.toll for name, terrain in TERRAINS.items()}
        | {name: OBSTACLE for name, line in LINES.items() if line.going != BARRIER},
    )


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going)


class TerrainMap(tabletop_terrain.TerrainMap[Terrain]):
    def __init__(self, ground: Ground) -> None:
        super().__init__(ground, TERRAIN_RULES)
        self.buildings = self.squares(lambda terrain: terrain.cover == BUILDING)
        self._roads: Lazy[Square, SquareSet] = Lazy(self._road_from)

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


terrain_map_of = lru_cache(maxsize=2)(TerrainMap)
