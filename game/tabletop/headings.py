"""Where a move can go when a unit must face the way that it is going, and turning has a price."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.core.grid import Facing, Grid, Square, SquareSet
from game.tabletop.geometry import COMPASS, ahead
from game.tabletop.paths import Path, Reach, Ways


class Turning(NamedTuple):
    """The prices of a quarter turn or an about-face before the first step, and after it."""

    first: float = inf
    later: float = inf
    slant: float = 0
    """Paid once, by a move that has more diagonal steps than straight ones."""


class Route(NamedTuple):
    need: float
    """The least allowance that makes it: all its turns and steps, but for half of the last step."""
    squares: tuple[Square, ...]
    turns: int


@lru_cache(maxsize=1 << 12)
def forward(grid: Grid, square: Square, facing: Facing) -> tuple[tuple[Square, int], ...]:
    """The three squares ahead, each with 1 if it is on the diagonal and -1 if not."""
    steps = ((ahead(grid, square, facing, aside), 1 if aside else -1) for aside in (0, -1, 1))
    return tuple((other, slant) for other, slant in steps if other is not None)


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
        self.routes: dict[Square, dict[Facing, Route]] = {start: {facing: Route(0, (), 0)}}
        shut, (first, later, price) = barred | halts | ways.closed, turning
        least = {(start, facing, 0): 0.0}
        # What has been spent, the turns, the diagonal steps less the straight ones, and half of the last step.
        frontier = [(0.0, 0, 0, 0.0, start, facing, tuple[Square, ...]())]

        def arrive(
            spent: float, turns: int, slant: int, slack: float, end: Square, way: Facing, squares: tuple[Square, ...]
        ) -> None:
            need = spent - slack + price * (slant > 0)
            if need <= allowance:
                known = self.routes.setdefault(end, {})
                if way not in known or need < known[way].need:
                    known[way] = Route(need, squares, turns)
            if spent < least.get((end, way, slant), inf):
                least[end, way, slant] = spent
                heappush(frontier, (spent, turns, slant, slack, end, way, squares))

        while frontier:
            spent, turns, slant, slack, square, way, squares = heappop(frontier)
            if spent > least[square, way, slant]:
                continue
            if spent - slack + (turn := later if squares else first) <= allowance:
                for other_way in COMPASS:
                    if other_way != way:
                        arrive(spent + turn, turns + 1, slant, slack, square, other_way, squares)
            steps = ways.steps[square] if not (squares and halts >> square & 1) else {}
            for other, aslant in forward(ways.grid, square, way):
                cost, corners = steps.get(other, (inf, 0))
                if spent + cost / 2 > allowance or barred >> other & 1 or (corners and corners & shut == corners):
                    continue
                arrive(spent + cost, turns, slant + aslant * bool(price), cost / 2, other, way, (*squares, other))


headings = lru_cache(maxsize=96)(Headings)


@lru_cache(maxsize=32)
def free_headings(
    ways: Ways, start: Square, allowance: float, barred: SquareSet, halts: SquareSet
) -> Mapping[Square, Mapping[Facing, Route]]:
    """The `routes` of a mover that turns for nothing."""
    reach = Reach(ways, start, allowance, barred, halts)
    routes = (Route(need, tuple([each for each, _ in reach.path(end)]), 0) for end, need in reach.needs.items())
    return {end: dict.fromkeys(COMPASS, route) for end, route in zip(reach.needs, routes, strict=True)}


def measured(ways: Ways, start: Square, squares: tuple[Square, ...]) -> Path:
    """Those steps, each with the allowance that it takes to get so far."""
    path, spent = Path(), 0.0
    for square in squares:
        cost = ways.steps[start][square][0]
        path.append((square, spent + cost / 2))
        start, spent = square, spent + cost
    return path
