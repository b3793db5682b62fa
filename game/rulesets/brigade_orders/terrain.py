"""What the ground does (rule 8.3)."""

from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.dice import AVERAGE
from game.core.grid import Grid
from game.core.ground import Ground
from game.rulesets.brigade_orders.tables import LINES, TERRAINS
from game.rulesets.brigade_orders.units import INFANTRY, SKIRMISHERS
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules
from game.tabletop.ways import Going

GRID = Grid(18, 12, lettered=True)
SCALE = 4
"""Inches to the square."""
LIGHT_COVER, WORKS = "light", "works"
TOLL = max(AVERAGE)
"""The inches that a turn or an obstacle counts as in finding the best way: the most that the die it uses could show.
An obstacle costs as much in a run or a pursuit."""


class Mover(NamedTuple):
    """A sort of mover, for which the cost of every step is worked out once."""

    arm: str
    tolled: bool = False
    """Whether each obstacle is to count as a `TOLL` of distance."""


def may_enter(arm: str, terrain: Feature) -> bool:
    """Whether troops of that arm can go into a terrain."""
    if terrain.going == "afoot":
        return arm in INFANTRY
    return terrain.going != "closed"


def is_slow(terrain: Feature) -> bool:
    """Whether a terrain costs double, to all but skirmishers."""
    return terrain.going != ""


def _going(mover: Mover) -> Going:
    """What each terrain and obstacle costs a mover. Those that are closed to it are left out."""
    rates = {
        name: 2 if is_slow(terrain) and mover.arm != SKIRMISHERS else 1
        for name, terrain in TERRAINS.items()
        if may_enter(mover.arm, terrain)
    }
    obstacles = [name for name, line in LINES.items() if line.going == "obstacle"]
    return Going(rates, tolls=dict.fromkeys(obstacles, TOLL if mover.tolled else 0))


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going, covers=("", LIGHT_COVER, WORKS))


@owned_cache(1)
def terrain_map_of(ground: Ground) -> TerrainMap[Feature]:
    """A ground as these rules read it. Every battle on that ground shares the one map."""
    return TerrainMap(ground, TERRAIN_RULES)
