"""What the ground does (rule 8.3)."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Grid, SquareSet, square_set
from game.core.ground import Ground
from game.core.tables import load_table
from game.rulesets.skirmish.units import TABLES
from game.tabletop.paths import Going
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules

GRID = Grid(24, 16, lettered=True)
SCALE = 3
ROAD, GOOD, BROKEN_GROUND, HEAVY = range(4)
GOINGS = ("road", "", "broken", "heavy")
MINOR, MAJOR, HIGH = "minor", "major", "high"
TOLLS = {MINOR: 2, MAJOR: 5}
"""About the inches that an obstacle costs, for finding the best way. Two minor ones must come to less than a major."""


@dataclass(frozen=True)
class Terrain(Feature):
    afoot: bool = False
    obstacle: str = ""


TERRAINS, LINES = load_table(TABLES, "squares", Terrain), load_table(TABLES, "lines", Feature)


class Mover(NamedTuple):
    afoot: bool
    tolled: bool = False
    """Whether obstacles are to count as distance."""


def _going(mover: Mover) -> Going:
    return Going(
        {name: 1 for name, terrain in TERRAINS.items() if mover.afoot or not terrain.afoot},
        {name: TOLLS[line.going] * mover.tolled for name, line in LINES.items() if line.going in TOLLS},
    )


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going)


@lru_cache(maxsize=2)
def terrain_map_of(ground: Ground) -> TerrainMap[Terrain]:
    return TerrainMap(ground, TERRAIN_RULES)


@lru_cache(maxsize=2)
def heavy_going(ground: Ground) -> SquareSet:
    return square_set(square for square, going in enumerate(goings(ground)) if going == HEAVY)


@lru_cache(maxsize=2)
def goings(ground: Ground) -> list[int]:
    """Of each square."""
    return [GOINGS.index(terrain.going) for terrain in terrain_map_of(ground).terrain]
