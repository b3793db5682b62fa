"""What a player is told of a square that he points at, and of a line that he measures."""

from game.core.grid import Square
from game.core.sides import ATTACKER
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.targets import trajectory
from game.rulesets.pike_and_shot.terrain import DEFENCES, HALVES, OBSTACLE_TOLL, OTHER_COVER
from game.tabletop.ground_guide import IN_SIGHT, NO_SIGHT, OVERHEAD, GroundWords, plain_sight

GOINGS = {
    "": "full speed",
    "difficult": "difficult: half speed for most, no pikes, guns or heavy horse",
    "built": "built up: half speed for most, no horse, guns or wagons",
    "impassable": "skirmishers on foot only",
}
CROSSINGS = {
    "obstacle": f"{OBSTACLE_TOLL} more to cross",
    "river": "a whole move to cross",
    "rubble": "free to cross",
    "shut": "cannot be crossed",
}
COVERS = {HALVES: "cover halves hits", DEFENCES: "counts as defences", OTHER_COVER: "cover helps saves"}


def _sight(state: Battlefield, start: Square, end: Square) -> str:
    """How a square is seen by the unit in another, or by a besieger if there is none (rules 9.2 and 9.8)."""
    if start not in state.at:
        return NO_SIGHT if state.terrain_map.hidden(ATTACKER, start, end) else plain_sight(state, start, end)
    way = trajectory(state.terrain_map, state.at[start], start, end, state.occupied)
    return {None: NO_SIGHT, "clear": IN_SIGHT, "overhead": OVERHEAD}[way]


WORDS = GroundWords(
    lambda terrain: GOINGS[terrain.going], lambda line: CROSSINGS[line.going], COVERS, length="Range {}", sight=_sight
)
