"""Where a move can go, and by which way."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.core.grid import STRAIGHT, Square, SquareSet, edge_between, square_set, squares_in
from game.core.ground import Ground

Path = list[tuple[Square, float]]
"""Each square after the start, with the allowance that it takes to get so far."""


class Going(NamedTuple):
    """What the ground costs one sort of mover. A terrain or a line that is left out is closed to it."""

    rates: Mapping[str, float]
    """By terrain, what a step into it is multiplied by."""
    tolls: Mapping[str, float]
    """By line, what crossing it adds; and by terrain, what entering it from other ground adds."""


class Ways:
    """Every step that one sort of mover could take on an empty board."""

    def __init__(self, ground: Ground, going: Going, scale: int) -> None:
        self.ground, self.going, self.scale, self.grid = ground, going, scale, ground.grid
        self.farthest = 2.0 * scale * max(self.grid.columns, self.grid.rows)
        """What any greater distance counts as, or one that there is no way over."""
        self.closed = square_set(square for square in self.grid.squares if ground.terrain(square) not in going.rates)
        self.steps = [
            {other: step for other in self.grid.neighbours[square] if (step := self._step(square, other))}
            for square in self.grid.squares
        ]
        """From each square to each neighbour: the cost, and for a diagonal the two squares that it passes between."""

    def _crossing(self, one: Square, other: Square, by_bridge: bool) -> float:
        edge = edge_between(one, other)
        if edge not in self.ground.edges or (by_bridge and edge in self.ground.bridges):
            return 0
        return self.going.tolls.get(self.ground.edges[edge], inf)

    def _step(self, start: Square, end: Square) -> tuple[float, SquareSet] | None:
        if self.closed >> end & 1:
            return None
        length, terrain = self.grid.distance(start, end), self.ground.terrain(end)
        corners = () if length == STRAIGHT else self.grid.corners_between(start, end)
        # A diagonal crosses the lines on the easier way round its corner, and bridges are no use to it.
        roundabout = (self._crossing(start, by, False) + self._crossing(by, end, False) for by in corners)
        toll = min(roundabout) if corners else self._crossing(start, end, True)
        toll += self.going.tolls.get(terrain, 0) if terrain != self.ground.terrain(start) else 0
        cost = self.scale * length / STRAIGHT * self.going.rates[terrain] + toll
        return None if cost == inf else (cost, square_set(corners))

    def cost(self, start: Square, end: Square, blocked: SquareSet) -> float | None:
        """Of one step, or None if the ground or the `blocked` squares forbid it."""
        cost, corners = self.steps[start].get(end, (None, 0))
        squeezed = corners and corners & (blocked | self.closed) == corners
        return None if squeezed or blocked >> end & 1 else cost


class Reach:
    """All that a mover can get to. It may take its last step if at least half of that step's cost is left.

    It cannot enter `barred` squares, nor go on from `halts`.
    """

    def __init__(self, ways: Ways, start: Square, allowance: float, barred: SquareSet, halts: SquareSet) -> None:
        self.start = start
        self.needs: dict[Square, float] = {start: 0}
        """The least allowance that gets to each square."""
        self._spent: dict[Square, float] = {start: 0}
        self._cheapest_from: dict[Square, Square] = {}
        self._last_from: dict[Square, Square] = {}
        needs, spent, shut, frontier = self.needs, self._spent, barred | halts | ways.closed, [(0.0, start)]
        while frontier:
            so_far, square = heappop(frontier)
            if so_far > spent[square] or (halts >> square & 1 and square != start):
                continue
            for other, (cost, corners) in ways.steps[square].items():
                need = so_far + cost / 2
                if need > allowance or barred >> other & 1 or (corners and corners & shut == corners):
                    continue
                if need < needs.get(other, inf):
                    needs[other], self._last_from[other] = need, square
                if so_far + cost < spent.get(other, inf):
                    spent[other], self._cheapest_from[other] = so_far + cost, square
                    heappush(frontier, (so_far + cost, other))

    def path(self, end: Square) -> Path:
        if end == self.start:
            return []
        path, square = [(end, self.needs[end])], self._last_from[end]
        while square != self.start:
            before = self._cheapest_from[square]
            path.append((square, (self._spent[before] + self._spent[square]) / 2))
            square = before
        return path[::-1]

    @cached_property
    def squares(self) -> SquareSet:
        return square_set(self.needs)

    def within(self, allowance: float) -> SquareSet:
        return square_set(square for square, need in self.needs.items() if need <= allowance)


reach = lru_cache(maxsize=96)(Reach)


def as_far_as(path: Path, allowance: float, taken: SquareSet) -> Path:
    """The part of a path that an allowance pays for. A mover passes through `taken` squares, but never stops on one."""
    stops = (place for place, (square, need) in enumerate(path, 1) if need <= allowance and not taken >> square & 1)
    return path[: max(stops, default=0)]


@lru_cache(maxsize=64)
def marches(ways: Ways, goals: SquareSet) -> list[float]:
    """From each square, about how far it is to the nearest goal over the ground."""
    distances, frontier = [ways.farthest] * len(ways.steps), [(0.0, goal) for goal in squares_in(goals)]
    for goal in squares_in(goals):
        distances[goal] = 0
    while frontier:
        so_far, square = heappop(frontier)
        if so_far == distances[square]:
            for other, outward in ways.steps[square].items():
                cost = ways.steps[other].get(square, outward)[0]  # a goal itself may be closed to the mover
                if so_far + cost < distances[other]:
                    distances[other] = so_far + cost
                    heappush(frontier, (so_far + cost, other))
    return distances
