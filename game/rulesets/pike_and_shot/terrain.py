"""What the ground does (rule 7.4)."""

from functools import lru_cache
from typing import NamedTuple

from game.core.grid import STRAIGHT, Grid, Square
from game.core.ground import Ground
from game.core.tables import load_table
from game.rulesets.pike_and_shot.units import TABLES
from game.tabletop.paths import Going
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules

GRID = Grid(18, 12, lettered=True)
SCALE = 4
HALVES, DEFENCES, OTHER_COVER = "halves", "defences", "other"
WALL, GATE, BREACH = "wall", "gate", "breach"
WOODS = ("wood", "forest")
TERRAINS, LINES = load_table(TABLES, "squares", Feature), load_table(TABLES, "lines", Feature)

RATES = {
    "difficult": {"skirmishers": 1, "light": 1, "foot": 2, "horse": 2},
    "built": {"skirmishers": 1, "light": 1, "foot": 2, "pike": 2},
    "impassable": {"skirmishers": 1},
}
"""What a step into each sort of ground is multiplied by, for those who may take it."""


class Mover(NamedTuple):
    going: str
    move: int
    woodsman: bool = False

    def rate(self, terrain: Feature) -> int:
        """0 if it may not enter."""
        if not terrain.going or (self.woodsman and terrain.going == "difficult"):
            return 1
        return RATES[terrain.going].get(self.going, 0)


def _going(mover: Mover) -> Going:
    # Half of a last step may go unpaid, so a crossing that is to take a whole move must cost two.
    tolls = {"obstacle": SCALE, "rubble": 0, "river": max(0, 2 * mover.move - SCALE)}
    return Going(
        {name: rate for name, terrain in TERRAINS.items() if (rate := mover.rate(terrain))},
        {name: tolls[line.going] for name, line in LINES.items() if line.going in tolls},
    )


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going)


@lru_cache(maxsize=2)
def terrain_map_of(ground: Ground) -> TerrainMap[Feature]:
    return TerrainMap(ground, TERRAIN_RULES)


def cover_of(terrain_map: TerrainMap[Feature], square: Square, enemy: Square) -> str:
    """A wall is defences whatever ground lies behind it (rule 13.1)."""
    cover = terrain_map.cover(square, enemy)
    line = terrain_map.line_before(square, enemy) if cover in (HALVES, OTHER_COVER) else None
    return DEFENCES if line and line.cover == DEFENCES else cover


def lost_in_the_trees(terrain_map: TerrainMap[Feature], start: Square, end: Square) -> bool:
    """Two units that are both in woods see each other only if they are side by side (rule 9.2)."""
    wooded = terrain_map.terrain[start].name in WOODS and terrain_map.terrain[end].name in WOODS
    return wooded and terrain_map.grid.distance(start, end) != STRAIGHT
