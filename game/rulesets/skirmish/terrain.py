"""What the ground does (rule 8.3)."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import Grid, Square, SquareSet, square_set
from game.core.ground import Ground
from game.core.table_loading import load_table
from game.rulesets.skirmish.units import TABLES
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules
from game.tabletop.ways import Going

GRID = Grid(24, 16, lettered=True)
SCALE = 3
"""The inches to a square."""

ROAD, GOOD, BROKEN_GROUND, HEAVY = range(4)
GOINGS = ("road", "", "broken", "heavy")
"""What the table of squares calls each of those, from the best going to the worst."""

COVER_LEVELS = ("", "light", "heavy")
"""What the tables of squares and lines call each level of cover, from none to the best."""

MINOR = "minor"
MAJOR = "major"
HIGH = "high"
TOLLS = {MINOR: 2, MAJOR: 5}
"""About the inches that an obstacle costs, for finding the best way. Two minor ones must come to less than a major."""
TOO_DEAR = 1000
"""A rate at which no move could pay for a step."""


@dataclass(frozen=True)
class Terrain(Feature):
    """A row of the table of squares."""

    afoot: bool = False
    """Whether only men on foot may enter it."""
    obstacle: str = ""
    """What it counts as in fisticuffs."""


TERRAINS = load_table(TABLES, "squares", Terrain)
LINES = load_table(TABLES, "lines", Feature)


class Mover(NamedTuple):
    """A sort of mover, for which a terrain map works out its `ways`."""

    afoot: bool
    tolled: bool = False
    """Whether obstacles are to count as distance."""
    crosses: str = MAJOR
    """The worst sort of obstacle that it may cross, or an empty text if it may cross none."""
    worst_going: int = HEAVY
    """Anything worse is too dear for it to enter, except along a road."""


ON_FOOT = Mover(afoot=True)
ON_HORSE_OR_WHEELS = Mover(afoot=False)


def _going(mover: Mover) -> Going:
    """The terrains that a sort of mover may enter, and the toll of each line that it may cross."""
    rates = {
        name: 1 if GOINGS.index(terrain.going) <= mover.worst_going else TOO_DEAR
        for name, terrain in TERRAINS.items()
        if mover.afoot or not terrain.afoot
    }
    crossed = [sort for sort, toll in TOLLS.items() if toll <= TOLLS.get(mover.crosses, 0)]
    tolls = {name: TOLLS[line.going] if mover.tolled else 0 for name, line in LINES.items() if line.going in crossed}
    return Going(rates, tolls)


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going, covers=COVER_LEVELS)


@owned_cache(1)
def terrain_map_of(ground: Ground) -> TerrainMap[Terrain]:
    """The ground as these rules read it."""
    return TerrainMap(ground, TERRAIN_RULES)


@owned_cache(1)
def goings(ground: Ground) -> list[int]:
    """The going in each square, from ROAD to HEAVY."""
    return [GOINGS.index(terrain.going) for terrain in terrain_map_of(ground).terrain]


def going_of_step(ground: Ground, start: Square, end: Square) -> int:
    """The going of a step: that of a road if it keeps to one (rule 2.6), or else that of the square it enters."""
    return ROAD if ground.along_a_road(start, end) else goings(ground)[end]


@owned_cache(4)
def worse_than(ground: Ground, going: int) -> SquareSet:
    """The squares whose going is worse than that."""
    return square_set(square for square, own in enumerate(goings(ground)) if own > going)
