"""What the ground does (rule 8.3)."""

from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Grid
from game.core.ground import Ground
from game.core.tables import load_table
from game.rulesets.brigade_orders.units import INFANTRY, SKIRMISHERS, TABLES
from game.tabletop.paths import Going
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules

GRID = Grid(18, 12, lettered=True)
SCALE = 4
LIGHT_COVER, WORKS = "light", "works"
A_DIE = 5
"""The most that an average die shows: what a turn or an obstacle counts as in finding the best way."""
TERRAINS, LINES = load_table(TABLES, "squares", Feature), load_table(TABLES, "lines", Feature)


class Mover(NamedTuple):
    arm: str
    tolled: bool = False
    """Whether obstacles are to count as distance, and not only as dice."""

    def rate(self, terrain: Feature) -> int:
        """0 if it may not enter."""
        if terrain.going == "closed" or (terrain.going == "afoot" and self.arm not in INFANTRY):
            return 0
        return 2 if terrain.going and self.arm != SKIRMISHERS else 1


def _going(mover: Mover) -> Going:
    return Going(
        {name: rate for name, terrain in TERRAINS.items() if (rate := mover.rate(terrain))},
        {name: A_DIE * mover.tolled for name, line in LINES.items() if line.going == "obstacle"},
    )


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going)


@lru_cache(maxsize=2)
def terrain_map_of(ground: Ground) -> TerrainMap[Feature]:
    return TerrainMap(ground, TERRAIN_RULES)
