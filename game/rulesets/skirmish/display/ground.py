"""What a player is told of a square that he points at, and of a line that he measures."""

from game.core.grid import Square
from game.rulesets.skirmish.shooting import in_the_way
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import COVER_LEVELS, MAJOR, MINOR, Terrain
from game.tabletop.ground_guide import IN_SIGHT, NO_SIGHT, GroundWords, plain_sight

GOINGS = {
    "road": "good going, and a die more for a column",
    "": "good going",
    "broken": "broken ground",
    "heavy": "heavy going, no formations",
}
CROSSINGS = {MINOR: "a minor obstacle", MAJOR: "a major obstacle", "closed": "cannot be crossed"}


def _going(terrain: Terrain) -> str:
    return f"{GOINGS[terrain.going]}, on foot only" if terrain.afoot else GOINGS[terrain.going]


def _sight(state: Battlefield, start: Square, end: Square) -> str:
    """Whether a square is seen by the group in another, if there is one: it sees through enemy irregulars."""
    if start not in state.at:
        return plain_sight(state, start, end)
    return IN_SIGHT if state.terrain_map.sight(start, end, in_the_way(state, state.at[start])) else NO_SIGHT


WORDS = GroundWords(
    _going, lambda line: CROSSINGS[line.going], {level: f"{level} cover" for level in COVER_LEVELS[1:]}, sight=_sight
)
