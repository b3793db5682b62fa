"""The moves that are open to one unit, whether or not it pays to turn (rule 7.2)."""

from collections.abc import Mapping

from game.core.grid import Facing, Square, contains
from game.tabletop.geometry import COMPASS
from game.tabletop.headings import Headings
from game.tabletop.paths import Reach


class WheelingRoutes:
    """The moves of a unit that steps only forwards, and pays for each turn."""

    def __init__(self, headings: Headings) -> None:
        self._routes = headings.routes
        self.squares = headings.squares
        """All that it can get to, its own square and those of its friends included."""

    def needs(self, square: Square) -> Mapping[Facing, float]:
        """Each facing with which it could end in a square, with how much of its move that takes."""
        return {facing: route.need for facing, route in self._routes.get(square, {}).items()}

    def path(self, square: Square, facing: Facing) -> list[Square]:
        """The squares that it enters on its way to end there with that facing."""
        return list(self._routes[square][facing].squares)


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
