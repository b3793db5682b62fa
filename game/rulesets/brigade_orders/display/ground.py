"""What a player is told of a square that he points at."""

from game.core.ground import ROAD
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import LIGHT_COVER, WORKS
from game.tabletop.ground_guide import GroundWords
from game.tabletop.terrain import Feature

GOINGS = {
    "": "full speed",
    "rough": "half speed and more disruption, but not for skirmishers",
    "afoot": "foot only; half speed and more disruption, but not for skirmishers",
    "closed": "closed to all",
}
CROSSINGS = {"obstacle": "uses a movement die to cross", "closed": "cannot be crossed"}


def _going(terrain: Feature) -> str:
    return "full speed, and no disruption for a column" if terrain.name == ROAD else GOINGS[terrain.going]


WORDS = GroundWords[Battlefield](
    _going, lambda line: CROSSINGS[line.going], {LIGHT_COVER: "light cover", WORKS: "the cover of works"}
)
