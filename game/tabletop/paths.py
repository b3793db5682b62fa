"""Where a move can go, and by which way."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import (
    AHEAD,
    STRAIGHT,
    Grid,
    Square,
    SquareSet,
    contains,
    edge_between,
    only,
    square_set,
    squares_in,
    without,
)
from game.core.ground import ROAD, Ground
from game.tabletop import ties

Path = list[tuple[Square, float]]
"""Each square after the start, with the allowance that it takes to get so far."""
Step = tuple[float, SquareSet]
"""A step's cost, and for a diagonal its corners: those of the two squares beside it by which it could go round.

It cannot be taken if all its corners are shut. Searches unpack a plain tuple fastest.
"""

DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
"""Clockwise from the north-east, as `AHEAD` is from the north."""


class Going(NamedTuple):
    """What the ground costs one sort of mover. A terrain or a line that is left out is closed to it."""

    rates: Mapping[str, float]
    """By terrain, what a step into it is multiplied by."""
    tolls: Mapping[str, float]
    """By line, what crossing it adds; and by terrain, what entering it from other ground adds."""


@dataclass(slots=True)
class LikeSteps:
    """All the straight steps of one cost, or all the diagonal ones, so that a set of squares can take them at once."""

    cost: float
    diagonal: bool
    starts: SquareSet
    ends: list[SquareSet]
    """For each of the four directions, the squares that they lead into."""


class BareStep(NamedTuple):
    """A step to a neighbour, on a board with no terrain."""

    end: Square
    length: int
    """In halves of a square."""
    corners: SquareSet


@owned_cache(1)
def _bare_steps(grid: Grid) -> list[list[BareStep]]:
    """By square, the step to each of its neighbours."""

    def step(start: Square, end: Square) -> BareStep:
        length = grid.distance(start, end)
        return BareStep(end, length, 0 if length == STRAIGHT else square_set(grid.corners_between(start, end)))

    return [[step(start, end) for end in grid.neighbours[start]] for start in grid.squares]


class Ways:
    """Every step that one sort of mover could take on an empty board, where a square is `scale` long."""

    def __init__(self, ground: Ground, going: Going, scale: int) -> None:
        self.ground = ground
        self.going = going
        self.scale = scale
        self.grid = ground.grid
        self.farthest = 2.0 * scale * max(self.grid.columns, self.grid.rows)
        """What any greater distance counts as, or one that there is no way over."""
        self.cheapest = scale * min(going.rates.values(), default=1)
        """No step costs less."""
        self.closed = square_set(square for square in self.grid.squares if ground.terrain(square) not in going.rates)
        """The squares that the mover may not enter."""
        self._terrains = [ground.terrain(square) for square in self.grid.squares]
        self._lined = {square for edge in ground.edges for square in edge}
        """The squares that have a line along one of their sides."""
        self.steps = [self._steps_from(square) for square in self.grid.squares]
        """By square, the step to each neighbour that the mover can go to from there."""
        self.around = [square_set(neighbours) for neighbours in self.grid.neighbours]
        """By square, the set of its neighbours."""

    def _steps_from(self, start: Square) -> dict[Square, Step]:
        """The step from a square to each of its neighbours that the ground lets the mover go to.

        One along a road costs what any road step does, whatever the road crosses (rule 2.6).
        """
        rates, tolls = self.going
        here = self._terrains[start]
        steps = {}
        for end, length, corners in _bare_steps(self.grid)[start]:
            terrain = self._terrains[end]
            if terrain not in rates:
                continue
            if end in self.ground.roads and start in self.ground.paved:
                terrain = ROAD
            toll = 0.0
            if start in self._lined or end in self._lined:
                toll, corners = self._across_lines(start, end, corners)
            if terrain != here:
                toll += tolls.get(terrain, 0)
            if toll < inf:
                steps[end] = self.scale * length / STRAIGHT * rates[terrain] + toll, corners
        return steps

    def _across_lines(self, start: Square, end: Square, corners: SquareSet) -> Step:
        """What lines add to a step, which is infinite if they forbid it; and those of its corners that they leave open.

        A diagonal crosses the lines on the easier way round that the ground allows, and bridges are no use to it.
        """
        if not corners:
            return (0 if edge_between(start, end) in self.ground.bridges else self._line_toll(start, end)), corners
        tolls = {}
        for corner in squares_in(corners & ~self.closed):
            toll = self._line_toll(start, corner) + self._line_toll(corner, end)
            if toll < inf:
                tolls[corner] = toll
        return min(tolls.values(), default=inf), square_set(tolls)

    def _line_toll(self, one: Square, other: Square) -> float:
        """What it costs to cross any line between two squares, without a bridge."""
        line = self.ground.edges.get(edge_between(one, other))
        return 0 if line is None else self.going.tolls.get(line, inf)

    def cost(self, start: Square, end: Square, blocked: SquareSet) -> float | None:
        """The cost of one step, or None if the ground or the `blocked` squares forbid it."""
        if end not in self.steps[start] or contains(blocked, end):
            return None
        cost, corners = self.steps[start][end]
        squeezed = corners and corners & (blocked | self.closed) == corners
        return None if squeezed else cost

    @cached_property
    def like_steps(self) -> list[LikeSteps]:
        """All the steps, gathered by their cost, the cheapest first."""
        gathered: dict[tuple[float, bool], LikeSteps] = {}
        for start, steps in enumerate(self.steps):
            for end, (cost, corners) in steps.items():
                diagonal = corners != 0
                if (cost, diagonal) not in gathered:
                    # Whole numbers are much quicker as the keys of the search's tables.
                    exact_cost = int(cost) if cost == int(cost) else cost
                    gathered[cost, diagonal] = LikeSteps(exact_cost, diagonal, starts=0, ends=[0, 0, 0, 0])
                direction = (DIAGONALS if diagonal else AHEAD).index(self.grid.offset(start, end))
                gathered[cost, diagonal].starts |= only(start)
                gathered[cost, diagonal].ends[direction] |= only(end)
        return [gathered[key] for key in sorted(gathered)]

    @cached_property
    def _sole_corners(self) -> dict[Square, list[SquareSet]]:
        """The squares that are the only way round for some diagonal steps, each with their ends in each direction."""
        found: dict[Square, list[SquareSet]] = {}
        for start, steps in enumerate(self.steps):
            for end, (_, corners) in steps.items():
                if corners.bit_count() == 1:
                    (corner,) = squares_in(corners)
                    direction = DIAGONALS.index(self.grid.offset(start, end))
                    found.setdefault(corner, [0, 0, 0, 0])[direction] |= only(end)
        return found

    @cached_property
    def _all_sole_corners(self) -> SquareSet:
        """The `_sole_corners` as a set."""
        return square_set(self._sole_corners)

    def open_ends(self, shut: SquareSet) -> tuple[SquareSet, ...]:
        """For each diagonal direction, all squares but the ends of steps whose only way round is `shut`.

        It is empty if there are no such steps, as is usual.
        """
        corners = shut & self._all_sole_corners
        return self._open_ends(corners) if corners else ()

    @owned_cache(64)
    def _open_ends(self, corners: SquareSet) -> tuple[SquareSet, ...]:
        """The `open_ends` when just those sole corners are shut."""
        ends = [square_set(self.grid.squares)] * len(DIAGONALS)
        for corner in squares_in(corners):
            ends = [squares & ~lost for squares, lost in zip(ends, self._sole_corners[corner], strict=True)]
        return tuple(ends)


class LastStep(NamedTuple):
    """How a square is entered: from which neighbour, and with what allowance at the least."""

    before: Square
    need: float


class Reach:
    """All that a mover can get to. It may take its last step if at least half of that step's cost is left.

    It cannot enter `barred` squares, nor go on from `halts`.
    """

    def __init__(self, ways: Ways, start: Square, allowance: float, barred: SquareSet, halts: SquareSet) -> None:
        self.start = start
        self._ways = ways
        self._allowance = allowance
        self._barred = barred
        self._halts = halts
        self._shut = barred | halts | ways.closed
        self._rings: dict[float, SquareSet] = {}
        """The squares that the mover can go on from, by the least that it spends to get there, lowest first."""
        self._arrivals: list[tuple[float, SquareSet]] = [(0, only(start))]
        """Sets of squares that it can end in, each after an allowance that is enough."""
        self._best_steps: dict[tuple[Square, float], LastStep] = {}
        self._within: dict[float, SquareSet] = {}
        self._looked_at = self._around(self._spread(without(halts, start)))
        self.squares = self.within(allowance)
        """All the squares that it can get to, its own included."""

    def _spread(self, halts: SquareSet) -> SquareSet:
        """Dijkstra's search, taking all the squares of one cost at once. Returns the squares that it went on from.

        It is the hottest loop in a battle, so it works on raw bits: a shift takes a whole set one step. What wraps
        round the board's edge is not among the ends of any steps.
        """
        columns = self._ways.grid.columns
        like_steps = self._ways.like_steps
        allowance = self._allowance
        arrivals = self._arrivals
        board = only(len(self._ways.steps)) - 1  # masking with it keeps these sets positive, which is quicker
        passable = board & ~self._shut
        uncut = self._ways.open_ends(self._shut)
        onward = board & ~halts
        unvisited = unbarred = board & ~self._barred | only(self.start)
        frontier: dict[float, SquareSet] = {0: only(self.start)}
        while frontier:
            spent = min(frontier)
            ring = frontier.pop(spent) & unvisited
            unvisited ^= ring
            ring &= onward
            if not ring:
                continue
            self._rings[spent] = ring
            north, east, south, west = ring >> columns, ring << 1, ring << columns, ring >> 1
            # A diagonal step needs one of its two corners to be passable.
            by_north, by_south = north & passable, south & passable
            by_east, by_west = east & passable, west & passable
            north_east, south_east = by_north << 1 | by_east >> columns, by_south << 1 | by_east << columns
            north_west, south_west = by_north >> 1 | by_west >> columns, by_south >> 1 | by_west << columns
            if uncut:
                north_east, south_east = north_east & uncut[0], south_east & uncut[1]
                south_west, north_west = south_west & uncut[2], north_west & uncut[3]
            for steps in like_steps:
                if not ring & steps.starts:
                    continue
                need = spent + steps.cost / 2
                if need > allowance:
                    break
                ends = steps.ends
                if steps.diagonal:
                    entered = north_east & ends[0] | south_east & ends[1] | south_west & ends[2] | north_west & ends[3]
                else:
                    entered = north & ends[0] | east & ends[1] | south & ends[2] | west & ends[3]
                # A square that was visited for no more than `spent` has a smaller need already.
                entered &= unvisited
                if entered:
                    arrivals.append((need, entered))
                    total = spent + steps.cost
                    if total < allowance:
                        frontier[total] = frontier[total] | entered if total in frontier else entered
        return (unbarred ^ unvisited) & onward

    def _around(self, squares: SquareSet) -> SquareSet:
        """Those squares with all their neighbours, and perhaps a few more."""
        squares |= squares << 1 | squares >> 1
        return squares | squares << self._ways.grid.columns | squares >> self._ways.grid.columns

    def holds_for(self, barred: SquareSet, halts: SquareSet) -> bool:
        """Whether other barred squares and halts differ only where the search never came, and so give this reach."""
        changed = (barred ^ self._barred) | (halts ^ self._halts)
        return not changed or not changed & self._looked_at

    def within(self, allowance: float) -> SquareSet:
        """The squares that the mover could get to with an allowance that may be less than its own."""
        if allowance not in self._within:
            squares = 0
            for need, arrivals in self._arrivals:
                if need <= allowance:
                    squares |= arrivals
            self._within[allowance] = squares
        return self._within[allowance]

    def need(self, square: Square) -> float:
        """The least allowance that gets to a square, which is infinite if it is out of reach."""
        wanted = only(square)
        return min([need for need, arrivals in self._arrivals if arrivals & wanted], default=inf)

    @cached_property
    def needs(self) -> dict[Square, float]:
        """The `need` of each square in reach, in the order in which a search from the start comes upon them."""
        unlisted: dict[Square, float] = {}
        found = 0
        for need, arrivals in sorted(self._arrivals):
            for square in squares_in(arrivals & ~found):
                unlisted[square] = need
            found |= arrivals
        needs = {self.start: unlisted.pop(self.start)}
        for spent, ring in self._rings.items():
            for square in squares_in(ring):
                steps = self._ways.steps[square]
                for other in steps:
                    if other in unlisted and self._may_take(steps[other], spent):
                        needs[other] = unlisted.pop(other)
        return needs

    def _may_take(self, step: Step, spent: float) -> bool:
        """Whether a mover that has spent so much can pay for a step, and is not squeezed between its corners."""
        cost, corners = step
        return spent + cost / 2 <= self._allowance and not (corners and corners & self._shut == corners)

    def _best_step(self, square: Square, share: float) -> LastStep:
        """The cheapest way into a square in reach, if only that `share` of the last step's cost counts.

        Of equals, it is the one with the longest last step, and then the one that rule 1.4 prefers.
        """
        if (square, share) in self._best_steps:
            return self._best_steps[square, share]
        around = self._ways.around[square]
        equals = []
        best_spent = best_need = least = inf
        for spent, ring in self._rings.items():
            if not ring & around:
                continue
            if spent >= least:
                break
            for before in squares_in(ring & around):
                step = self._ways.steps[before].get(square)
                if step is None:
                    continue
                cost, _ = step
                if spent + cost * share > least or not self._may_take(step, spent):
                    continue
                if spent + cost * share < least:
                    least = spent + cost * share
                    equals = [before]
                    best_spent = spent
                    best_need = spent + cost / 2
                elif spent == best_spent:
                    equals.append(before)
        if len(equals) > 1:
            equals.sort(key=ties.when_making_for(self._ways.grid, self.start, square))
        best = self._best_steps[square, share] = LastStep(equals[0], best_need)
        return best

    def path(self, end: Square) -> Path:
        """The way to a square that is in reach, which is empty for the start."""
        path = Path()
        square = end
        while square != self.start:
            before, need = self._best_step(square, share=0.5 if square == end else 1)
            path.append((square, need))
            square = before
        return path[::-1]


@owned_cache(48)
def _latest_reaches(ways: Ways, start: Square, allowance: float) -> list[Reach]:
    """The last few reaches that were found from a square with an allowance, the latest first."""
    return []


def reach(ways: Ways, start: Square, allowance: float, barred: SquareSet, halts: SquareSet) -> Reach:
    """The `Reach` with these arguments. One that was found lately is used again, if nothing near it has changed."""
    latest = _latest_reaches(ways, start, allowance)
    for known in latest:
        if known.holds_for(barred, halts):
            return known
    found = Reach(ways, start, allowance, barred, halts)
    latest[:] = [found, *latest[:2]]
    return found


def as_far_as(path: Path, allowance: float, taken: SquareSet) -> Path:
    """The part of a path that an allowance pays for. A mover passes through `taken` squares, but never stops on one."""
    length = 0
    for steps, (square, need) in enumerate(path, start=1):
        if need <= allowance and not contains(taken, square):
            length = steps
    return path[:length]


@owned_cache(32)
def marches(ways: Ways, goals: SquareSet) -> list[float]:
    """By square, about how far it is from there to the nearest goal over the ground."""
    distances = [ways.farthest] * len(ways.steps)
    frontier = []
    for goal in squares_in(goals):
        distances[goal] = 0
        frontier.append((0.0, goal))
    while frontier:
        so_far, square = heappop(frontier)
        if so_far > distances[square]:
            continue
        for other, outward in ways.steps[square].items():
            # A goal itself may be closed to the mover, and then the step out of it stands for the step in.
            cost, _ = ways.steps[other].get(square, outward)
            if so_far + cost < distances[other]:
                distances[other] = so_far + cost
                heappush(frontier, (so_far + cost, other))
    return distances
