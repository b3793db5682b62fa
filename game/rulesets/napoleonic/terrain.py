"""What the ground does (rule 7.2), worked out once for each map."""

from dataclasses import dataclass

from game.core.caching import Lazy, owned_cache
from game.core.grid import Grid, Square, SquareSet, contains, square_set
from game.core.ground import Ground
from game.core.table_loading import load_table
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, OPEN_ORDER, TABLES, TroopType, Unit
from game.tabletop import terrain as tabletop_terrain
from game.tabletop.paths import Going, Ways
from game.tabletop.terrain import Feature, TerrainRules

GRID = Grid(16, 12, lettered=True)
SCALE = 6
"""Inches to the square."""
OBSTACLE = 6
"""The inches that it costs to cross a line, unless that is a barrier."""
BARRIER = "barrier"
SKIRMISHERS = "skirmishers"
MOVERS = (INFANTRY, SKIRMISHERS, CAVALRY, ARTILLERY)
LIGHT_COVER = "light"
BUILDING = "building"


@dataclass(frozen=True)
class Terrain(Feature):
    """A row of the table of squares. The `rate` multiplies the cost of a step into it, and the `toll` is added."""

    rate: int = 1
    toll: int = 0
    open_to: tuple[str, ...] = MOVERS


TERRAINS = load_table(TABLES, "squares", Terrain)
LINES = load_table(TABLES, "lines", Feature)


def mover(kind: TroopType, formation: str) -> str:
    """Which of the `MOVERS` such troops move as in that formation."""
    return SKIRMISHERS if formation in OPEN_ORDER else kind.arm


def _going(sort: str) -> Going:
    """What each terrain and line costs one of the `MOVERS`. Those that are closed to it are left out."""
    rates = {name: terrain.rate for name, terrain in TERRAINS.items() if sort in terrain.open_to}
    entering = {name: terrain.toll for name, terrain in TERRAINS.items()}
    crossing = {name: OBSTACLE for name, line in LINES.items() if line.going != BARRIER}
    return Going(rates, tolls=entering | crossing)


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going)


class TerrainMap(tabletop_terrain.TerrainMap[Terrain]):
    """One ground as these rules read it."""

    def __init__(self, ground: Ground) -> None:
        super().__init__(ground, TERRAIN_RULES)
        self.buildings = self.squares(lambda terrain: terrain.cover == BUILDING)
        self._roads: Lazy[Square, SquareSet] = Lazy(self._road_from)

    def ways_of(self, unit: Unit) -> Ways:
        """What each step over this ground costs a unit."""
        return self.ways[mover(unit.kind, unit.formation)]

    def is_building(self, square: Square) -> bool:
        return contains(self.buildings, square)

    def is_wood(self, square: Square) -> bool:
        return self.terrain[square].name == "wood"

    def _road_from(self, start: Square) -> SquareSet:
        """The squares that road leads to without a break from a square, itself included; or none if it is not road."""
        road = [start] if self.terrain[start].name == "road" else []
        for square in road:
            steps = self.ways[INFANTRY].steps[square]
            road += [other for other in steps if self.terrain[other].name == "road" and other not in road]
        return square_set(road)

    def one_road(self, start: Square, end: Square) -> bool:
        """Whether road leads all the way from one square to the other."""
        return contains(self._roads[start], end)

    def in_flank_zone(self, square: Square) -> bool:
        """Whether the square's centre lies in the outer quarter of the board at either side."""
        return abs(self.grid.column(square) + 0.5 - self.grid.columns / 2) > self.grid.columns / 4


@owned_cache(1)
def terrain_map_of(ground: Ground) -> TerrainMap:
    """The terrain map of a ground, which all the states of a battle share."""
    return TerrainMap(ground)
