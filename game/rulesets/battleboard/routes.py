"""The ways that a piece can go in one move, and which of them are left when others are in the way."""

from dataclasses import dataclass

from game.core.caching import Lazy
from game.core.grid import STRAIGHT, Square, SquareSet, contains, only, square_set


@dataclass(frozen=True, slots=True)
class Route:
    """A way that the ground lets a piece go in one move, if no other piece is in the way."""

    path: tuple[Square, ...]
    """Its squares, from the start to the end."""
    names: tuple[str, ...]
    """The names of those squares."""
    end: Square
    through: SquareSet
    """The squares passed between the start and the end."""
    spent: int
    """What it costs, in halves of a square. A step that takes the whole move spends all of it."""


@dataclass(frozen=True, slots=True)
class Range:
    """Where a piece can get to in one move."""

    ends: SquareSet
    way_out: Route | None
    """Its shortest way off the board, if it has one."""


class Routes:
    """Every route that the ground gives one kind of piece from one square."""

    def __init__(self, routes: list[Route], allowance: int, rim: SquareSet) -> None:
        """The routes come cheapest first, beginning with standing still."""
        self._moves = routes[1:]
        self._exits = [route for route in routes if contains(rim, route.end) and route.spent + STRAIGHT <= allowance]
        self.to: dict[Square, list[Route]] = {}
        """The routes to each square, cheapest first."""
        for route in self._moves:
            self.to.setdefault(route.end, []).append(route)
        self.passed = square_set(square for route in routes for square in route.path[1:-1])
        """The squares from which any route goes on, to another or off the board."""
        self.passed |= square_set(route.end for route in self._exits if route.spent)
        self.ranges = Lazy(self._range)
        """The piece's range, by those of the `passed` squares that it cannot go on from."""

    def range_given(self, stops: SquareSet) -> Range:
        """Where the piece can get to, if it cannot go on from these squares."""
        return self.ranges[stops & self.passed]

    def _range(self, stops: SquareSet) -> Range:
        """Work out the ends, and the shortest way off the board, of the routes that go on from none of the stops."""
        ends = square_set(route.end for route in self._moves if not route.through & stops)
        ways_out = (route for route in self._exits if not (route.through | only(route.end)) & stops)
        return Range(ends, next(ways_out, None))
