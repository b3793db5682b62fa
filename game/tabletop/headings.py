"""Where a move can go when a unit must face the way that it is going, and turning has a price."""

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.core.caching import Lazy, owned_cache
from game.core.grid import Facing, Grid, Square, SquareSet, only, square_set
from game.tabletop import ties
from game.tabletop.geometry import COMPASS, ahead, turned
from game.tabletop.paths import Path
from game.tabletop.ways import Ways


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
def _squares_ahead(grid: Grid, hand: int) -> Lazy[int, tuple[tuple[Square, SquareSet, int], ...]]:
    """By four times a square plus a facing, each square `forward` of there, with the set of it and its slant."""

    def from_place(place: int) -> tuple[tuple[Square, SquareSet, int], ...]:
        square, facing = divmod(place, len(COMPASS))
        return tuple([(other, only(other), slant) for other, slant in forward(grid, square, facing, hand)])

    return Lazy(from_place)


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
        return {facing: Route(*fields) for facing, fields in self._found.get(square, {}).items()}

    def needs_at(self, square: Square) -> dict[Facing, float]:
        """The `need` of each of the `routes_to` a square."""
        return {facing: need for facing, (need, _, _) in self._found.get(square, {}).items()}

    def hard_to_reach(self, most_turns: int, obstacles: frozenset[Square]) -> list[Square]:
        """The squares to which every route makes more than so many turns, or enters one of the `obstacles`."""
        hard = []
        for end, routes in self._found.items():
            for _, squares, turns in routes.values():
                if turns <= most_turns and obstacles.isdisjoint(squares):
                    break
            else:
                hard.append(end)
        return hard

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
        that may go unpaid. One that has just turned never gains by turning again. This loop is hot, so it makes no
        calls, the frontier holds bare tuples, a square, facing and slant are one number, and sets are tested by bits.

        Of equal routes, the first to be found is kept. They are tried in an order that depends only on the mover's
        facing and its inner hand, and never on the numbers of their squares (rule 1.4).
        """
        found = self._found
        hand = ties.inner_hand(ways.grid, start, facing)
        squares_ahead = _squares_ahead(ways.grid, hand)
        other_ways = _TURNS[hand]
        places = 4 * len(ways.steps)
        shut = barred | halts | ways.closed
        first_turn, later_turn, slant_price = turning
        shortest = ways.cheapest / 2
        looked_at = serial = 0
        least = {4 * start + facing: 0.0}
        frontier = [(0.0, 0, 0, 0.0, serial, start, facing, tuple[Square, ...](), first_turn <= allowance)]
        while frontier:
            spent, turns, slant, slack, _, square, way, squares, may_turn = heappop(frontier)
            here = slant * places + 4 * square
            if spent > least[here + way]:
                continue
            if may_turn:
                total = spent + (later_turn if squares else first_turn)
                need = total - slack + slant_price if slant > 0 else total - slack
                if need <= allowance:
                    route = need, squares, turns + 1
                    known = found[square]
                    for new_way in other_ways[way]:
                        if new_way not in known or need < known[new_way][0]:
                            known[new_way] = route
                for new_way in other_ways[way]:
                    if total < least.get(here + new_way, inf):
                        least[here + new_way] = total
                        if total + shortest <= allowance:
                            serial += 1
                            heappush(
                                frontier, (total, turns + 1, slant, slack, serial, square, new_way, squares, False)
                            )
            if spent + shortest > allowance or (squares and halts >> square & 1):
                continue
            steps = ways.steps[square]
            for end, entered, step_slant in squares_ahead[4 * square + way]:
                if end not in steps:
                    continue
                cost, corners = steps[end]
                half = cost / 2
                if spent + half > allowance:
                    continue
                looked_at |= entered | corners
                if barred & entered or (corners and corners & shut == corners):
                    continue
                new_slant = slant + step_slant if slant_price else 0
                total = spent + cost
                need = total - half + slant_price if new_slant > 0 else total - half
                onward = (*squares, end)
                if need <= allowance:
                    if end not in found:
                        found[end] = {way: (need, onward, turns)}
                    elif way not in found[end] or need < found[end][way][0]:
                        found[end][way] = need, onward, turns
                there = new_slant * places + 4 * end + way
                if total < least.get(there, inf):
                    least[there] = total
                    may_turn = spent + half + later_turn <= allowance
                    if may_turn or total + shortest <= allowance:
                        serial += 1
                        heappush(frontier, (total, turns, new_slant, half, serial, end, way, onward, may_turn))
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
