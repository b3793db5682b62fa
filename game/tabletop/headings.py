"""Where a move can go when a unit must face the way that it is going, and turning has a price."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from game.core.caching import Lazy, owned_cache
from game.core.grid import Facing, Grid, Square, SquareSet, contains, only, square_set
from game.tabletop import ties
from game.tabletop.geometry import COMPASS, ahead, turned
from game.tabletop.paths import Path, Ways


class Turning(NamedTuple):
    """The prices of a quarter turn or an about-face before the first step, and after it."""

    first: float = inf
    later: float = inf
    slant: float = 0
    """Paid once, by a move that has more diagonal steps than straight ones."""


class Route(NamedTuple):
    """The cheapest way to end a move in one square, facing one way."""

    need: float
    """The least allowance that makes it: all its turns and steps, but for half of the last step."""
    squares: tuple[Square, ...]
    """Those that it enters, in order."""
    turns: int


class SquareAhead(NamedTuple):
    """One of the three squares that a unit can step into without turning."""

    square: Square
    slant: int
    """1 if it is on the diagonal, and -1 if it is straight ahead."""


class _Step(NamedTuple):
    """A `SquareAhead` that the ground allows, with its cost and its corners as in `Ways.steps`."""

    square: Square
    entered: SquareSet
    """The set of just that square."""
    slant: int
    cost: float
    corners: SquareSet


@owned_cache(1 << 12)
def forward(grid: Grid, square: Square, facing: Facing, hand: int) -> tuple[SquareAhead, ...]:
    """Those of the three squares ahead of a unit that are on the board: straight on, to that hand, and to the other."""
    squares = []
    for aside in (0, hand, -hand):
        other = ahead(grid, square, facing, aside)
        if other is not None:
            squares.append(SquareAhead(other, slant=1 if aside else -1))
    return tuple(squares)


@owned_cache(2)
def _steps_ahead(ways: Ways, hand: int) -> Lazy[tuple[Square, Facing], tuple[_Step, ...]]:
    """The steps that one sort of mover could take on an empty board, by its square and its facing."""

    def steps_from(place: tuple[Square, Facing]) -> tuple[_Step, ...]:
        square, facing = place
        allowed = ways.steps[square]
        squares = forward(ways.grid, square, facing, hand)
        return tuple(_Step(other, only(other), slant, *allowed[other]) for other, slant in squares if other in allowed)

    return Lazy(steps_from)


_TURNS = {
    hand: [(turned(facing, hand), turned(facing, -hand), turned(facing, 2)) for facing in COMPASS]
    for hand in (ties.LEFT, ties.RIGHT)
}
"""By the hand that a unit prefers and its facing, the other facings in the order in which it tries them."""


class Headings:
    """Every square and facing that a mover can end in. It cannot enter `barred` squares, nor go on from `halts`."""

    def __init__(
        self,
        ways: Ways,
        start: Square,
        facing: Facing,
        allowance: float,
        barred: SquareSet,
        halts: SquareSet,
        turning: Turning,
    ) -> None:
        self._found: dict[Square, dict[Facing, tuple[float, tuple[Square, ...], int]]] = {start: {facing: (0, (), 0)}}
        """The fields of each `Route`. Most are never asked for, and a bare tuple is several times quicker to make."""
        self.depends_on = self._search(ways, start, facing, allowance, barred, halts, turning)
        """The squares that the search looked at. Whether any others are `barred` or `halts` makes no difference."""
        self.squares = square_set(self._found)
        """All the squares that it can end in, its own included."""

    def routes_to(self, square: Square) -> dict[Facing, Route]:
        """The route for each facing with which the mover can end in a square. There are none if it is out of reach."""
        return dict(self.each_route_to(square))

    def each_route_to(self, square: Square) -> Iterator[tuple[Facing, Route]]:
        """The items of `routes_to`, made one at a time, for a caller who may need only the first."""
        for facing, fields in self._found.get(square, {}).items():
            yield facing, Route._make(fields)

    def _search(
        self,
        ways: Ways,
        start: Square,
        facing: Facing,
        allowance: float,
        barred: SquareSet,
        halts: SquareSet,
        turning: Turning,
    ) -> SquareSet:
        """Find all the routes by Dijkstra's search over squares, facings and slants, and return the squares looked at.

        A route's `slant` is its diagonal steps less its straight ones, and its `slack` is the half of its last step
        that may go unpaid. One that has just turned never gains by turning again. This loop is hot, so the frontier
        holds bare tuples, and sets are tested by their bits.

        Of equal routes, the first to be found is kept. They are tried in an order that depends only on the mover's
        facing and its inner hand, and never on the numbers of their squares (rule 1.4).
        """
        found = self._found
        hand = ties.inner_hand(ways.grid, start, facing)
        steps_ahead = _steps_ahead(ways, hand)
        other_ways = _TURNS[hand]
        serials = count(1)
        shut = barred | halts | ways.closed
        first_turn, later_turn, slant_price = turning
        looked_at = 0
        least = {(start, facing, 0): 0.0}
        frontier = [(0.0, 0, 0, 0.0, 0, start, facing, tuple[Square, ...](), first_turn <= allowance)]

        def arrive(
            spent: float,
            turns: int,
            slant: int,
            slack: float,
            end: Square,
            way: Facing,
            squares: tuple[Square, ...],
            may_turn: bool,
        ) -> None:
            need = spent - slack + slant_price if slant > 0 else spent - slack
            if need <= allowance:
                known = found.get(end)
                if known is None:
                    found[end] = {way: (need, squares, turns)}
                elif way not in known or need < known[way][0]:
                    known[way] = need, squares, turns
            if spent < least.get((end, way, slant), inf):
                least[end, way, slant] = spent
                if spent < allowance or may_turn:
                    heappush(frontier, (spent, turns, slant, slack, next(serials), end, way, squares, may_turn))

        while frontier:
            spent, turns, slant, slack, _, square, way, squares, may_turn = heappop(frontier)
            if spent > least[square, way, slant]:
                continue
            if may_turn:
                turn = later_turn if squares else first_turn
                for other_way in other_ways[way]:
                    arrive(spent + turn, turns + 1, slant, slack, square, other_way, squares, False)
            if squares and contains(halts, square):
                continue
            for other, entered, step_slant, cost, corners in steps_ahead[square, way]:
                need = spent + cost / 2
                if need > allowance:
                    continue
                looked_at |= entered | corners
                if barred & entered or (corners and corners & shut == corners):
                    continue
                new_slant = slant + step_slant if slant_price else 0
                can_pay_to_turn = need + later_turn <= allowance
                arrive(spent + cost, turns, new_slant, cost / 2, other, way, (*squares, other), can_pay_to_turn)
        return looked_at


@owned_cache(32)
def headings(
    ways: Ways, start: Square, facing: Facing, allowance: float, barred: SquareSet, halts: SquareSet, turning: Turning
) -> Headings:
    """The `Headings` of a mover. The latest few are kept on its `ways`."""
    return Headings(ways, start, facing, allowance, barred, halts, turning)


def measured(ways: Ways, start: Square, squares: tuple[Square, ...]) -> Path:
    """The path from `start` through those squares, each with the allowance that it takes to get so far."""
    path = Path()
    previous = start
    spent = 0.0
    for square in squares:
        cost, _ = ways.steps[previous][square]
        path.append((square, spent + cost / 2))
        previous = square
        spent += cost
    return path
