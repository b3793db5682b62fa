"""What one army's position means for the moves and charges of the other, whose friends are left out of account."""

from typing import NamedTuple

from game.core.grid import Square, SquareSet
from game.rulesets.napoleonic.units import TroopType
from game.tabletop.paths import Reach
from game.tabletop.sight import SightLine


class Landing(NamedTuple):
    """A charge that neither the ground nor the enemy would prevent."""

    target: Square
    end: Square
    line: SightLine
    hidden_by: SquareSet
    """The ground and the enemies that would block that line of sight, if it crossed them."""


class Scope(NamedTuple):
    """What a unit could do with some number of moves, if none of its friends were in the way."""

    reach: Reach
    """For the most moves that an order gives."""
    squares: SquareSet
    """Those that it could get to."""
    forbidden: SquareSet
    """Those in which the fronts of formed enemies keep it from stopping."""
    landings: list[Landing]
    """For each enemy that it could see and get at, whether or not it may charge."""


class EnemyLine(NamedTuple):
    """One side's units as obstacles to the other. It is kept until any of them moves, turns, opens out or forms up."""

    squares: SquareSet
    frontage: SquareSet
    scopes: dict[tuple[Square, TroopType, str, int], Scope]
    """Those that have been worked out: by a unit's square, type and formation, and its number of moves."""
