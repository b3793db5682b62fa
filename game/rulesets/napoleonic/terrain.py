"""What the ground does (rule 7.2), worked out once for each map."""

from dataclasses import dataclass

from game.core.caching import Lazy, owned_cache
from game.core.grid import Grid, Square, contains, square_set
from game.core.ground import ROAD, Ground
from game.core.table_loading import load_table
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, OPEN_ORDER, TABLES, TroopType, Unit
from game.tabletop import terrain as tabletop_terrain
from game.tabletop.terrain import Feature, TerrainRules
from game.tabletop.ways import Going, Ways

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
OFF_THE_ROAD = 100
"""A rate at which no order could pay for a step."""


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


def _going_by_road(sort: str) -> Going:
    """The going for one of the `MOVERS` that keeps to the road.

    Other ground is too dear to enter, but is not closed, since a road may pass diagonally between two such squares.
    """
    going = _going(sort)
    return going._replace(rates={name: 1 if name == ROAD else OFF_THE_ROAD for name in going.rates})


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going, covers=("", LIGHT_COVER, BUILDING))


class TerrainMap(tabletop_terrain.TerrainMap[Terrain]):
    """One ground as these rules read it."""

    def __init__(self, ground: Ground) -> None:
        super().__init__(ground, TERRAIN_RULES)
        self.buildings = self.squares(lambda terrain: terrain.cover == BUILDING)
        self.roads = square_set(ground.paved)
        self.road_ways: Lazy[str, Ways] = Lazy(lambda sort: Ways(ground, _going_by_road(sort), SCALE))
        """By the sort of mover, the steps that keep to the road."""

    def ways_of(self, unit: Unit) -> Ways:
        """What each step over this ground costs a unit."""
        return self.ways[mover(unit.kind, unit.formation)]

    def is_building(self, square: Square) -> bool:
        return contains(self.buildings, square)

    def is_wood(self, square: Square) -> bool:
        return self.terrain[square].name == "wood"

    def in_flank_zone(self, square: Square) -> bool:
        """Whether the square's centre lies in the outer quarter of the board at either side."""
        return abs(self.grid.column(square) + 0.5 - self.grid.columns / 2) > self.grid.columns / 4


@owned_cache(1)
def terrain_map_of(ground: Ground) -> TerrainMap:
    """The terrain map of a ground, which all the states of a battle share."""
    return TerrainMap(ground)
