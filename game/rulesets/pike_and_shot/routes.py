"""The moves that are open to one unit, whether or not it pays to turn (rule 7.2)."""

from collections.abc import Mapping

from game.core.caching import owned_cache
from game.core.grid import Facing, Square, SquareSet, contains
from game.tabletop.geometry import COMPASS
from game.tabletop.headings import Headings, Turning
from game.tabletop.paths import Reach, Ways


class WheelingRoutes:
    """The moves of a unit that steps only forwards, and pays for each turn."""

    def __init__(self, headings: Headings) -> None:
        self._headings = headings
        self.squares = headings.squares
        """All that it can get to, its own square and those of its friends included."""

    def needs(self, square: Square) -> Mapping[Facing, float]:
        """Each facing with which it could end in a square, with how much of its move that takes."""
        return {facing: route.need for facing, route in self._headings.routes_to(square).items()}

    def path(self, square: Square, facing: Facing) -> list[Square]:
        """The squares that it enters on its way to end there with that facing."""
        return list(self._headings.routes_to(square)[facing].squares)


class NimbleRoutes:
    """The moves of a unit that turns for nothing. The methods are as for `WheelingRoutes`."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self.squares = reach.squares

    def needs(self, square: Square) -> Mapping[Facing, float]:
        if not contains(self.squares, square):
            return {}
        return dict.fromkeys(COMPASS, self._reach.need(square))

    def path(self, square: Square, facing: Facing) -> list[Square]:
        return [entered for entered, _ in self._reach.path(square)]


Routes = WheelingRoutes | NimbleRoutes


@owned_cache(64)
def routes_from(
    ways: Ways, start: Square, facing: Facing, allowance: float, turn_price: float, barred: SquareSet, halts: SquareSet
) -> Routes:
    """The moves of a unit that cannot enter `barred` squares, nor go on from `halts`.

    The latest are kept, since all the units are asked about again after each move, and most are as they were.
    """
    if turn_price == 0:  # which is so too for guns that have no move at all
        return NimbleRoutes(Reach(ways, start, allowance, barred, halts))
    turning = Turning(first=turn_price, later=turn_price, slant=turn_price)
    return WheelingRoutes(Headings(ways, start, facing, allowance, barred, halts, turning))
