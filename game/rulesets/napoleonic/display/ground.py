"""What a player is told of a square that he points at, and of a line that he measures."""

from game.core.grid import Square
from game.core.ground import ROAD
from game.core.words import listed
from game.rulesets.napoleonic.shooting import sighting
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import BARRIER, BUILDING, LIGHT_COVER, MOVERS, OBSTACLE, Terrain
from game.tabletop.ground_guide import IN_SIGHT, NO_SIGHT, OVERHEAD, GroundWords, plain_sight
from game.tabletop.sight import Sight
from game.tabletop.terrain import Feature


def _going(terrain: Terrain) -> str:
    """Who may enter a terrain, and what a step into it costs."""
    if not terrain.open_to:
        return "closed to all"
    if terrain.name == ROAD:
        return "full speed, and easier orders for a march column"
    cost = f'{terrain.toll}" more to enter' if terrain.toll else "full speed"
    if terrain.rate > 1:
        cost = "half speed"
    return cost if terrain.open_to == MOVERS else f"{listed(terrain.open_to)} only, {cost}"


def _crossing(line: Feature) -> str:
    return "cannot be crossed" if line.going == BARRIER else f'{OBSTACLE}" to cross'


def _sight(state: Battlefield, start: Square, end: Square) -> str:
    """How a square is seen by the unit in another, if there is one: guns may see over troops."""
    if start not in state.at:
        return plain_sight(state, start, end)
    seen = sighting(state.terrain_map, state.at[start], start, end, state.occupied)
    if seen.sight == Sight.BLOCKED:
        return NO_SIGHT
    if seen.overhead:
        return OVERHEAD
    return IN_SIGHT if seen.sight == Sight.CLEAR else "in sight, but not a clear target"


WORDS = GroundWords(_going, _crossing, {LIGHT_COVER: "light cover", BUILDING: "the cover of a building"}, sight=_sight)
