"""How far each square is from an order's object, over the ground and by the easiest way (rule 7.1)."""

from bisect import bisect_left, bisect_right

from game.core.caching import owned_cache
from game.core.grid import Square, SquareSet, contains, only, squares_in
from game.tabletop.ways import Ways


class Contours:
    """The squares around some goals, by their distance from the nearest for one sort of mover."""

    def __init__(self, ways: Ways, goals: SquareSet) -> None:
        self._distances: list[float] = []
        """Each distance that some square is at, the least first."""
        self._nearer: list[SquareSet] = [0]
        """For each of those distances, the squares that are nearer; and last, all that have a way to a goal."""
        steps = _steps_by_cost(ways)
        frontier = _first_steps(ways, goals)
        while frontier:
            distance = min(frontier)
            reached = self._nearer[-1]
            ring = frontier.pop(distance) & ~reached
            if not ring:
                continue
            self._distances.append(distance)
            self._nearer.append(reached | ring)
            for cost, starts_by_offset in steps.items():
                frontier[distance + cost] = frontier.get(distance + cost, 0) | _stepping_into(ring, starts_by_offset)

    def distance(self, square: Square) -> float | None:
        """How far a square is from the nearest goal, or None if there is no way to one."""
        place = bisect_left(self._nearer, True, key=lambda squares: contains(squares, square))
        return self._distances[place - 1] if place < len(self._nearer) else None

    def within(self, limit: float) -> SquareSet:
        """The squares that are no farther than that from a goal."""
        return self._nearer[bisect_right(self._distances, limit)]

    def nearer_than(self, limit: float) -> SquareSet:
        """The squares that are less far than that from a goal."""
        return self._nearer[bisect_left(self._distances, limit)]


@owned_cache(1)
def _steps_by_cost(ways: Ways) -> dict[float, dict[int, SquareSet]]:
    """The squares that steps start from: by a step's cost, and then by the offset that it adds to a square."""
    starts: dict[float, dict[int, SquareSet]] = {}
    for start, steps in enumerate(ways.steps):
        if contains(ways.closed, start):
            continue
        for end, (cost, _) in steps.items():
            by_offset = starts.setdefault(cost, {})
            by_offset[end - start] = by_offset.get(end - start, 0) | only(start)
    return starts


def _first_steps(ways: Ways, goals: SquareSet) -> dict[float, SquareSet]:
    """Squares whose distances are known from the start. A step out of a closed goal stands for the step into it."""
    known: dict[float, SquareSet] = {0: goals}
    for goal in squares_in(goals & ways.closed):
        for neighbour, (cost, _) in ways.steps[goal].items():
            known[cost] = known.get(cost, 0) | only(neighbour)
    return known


def _stepping_into(ring: SquareSet, starts_by_offset: dict[int, SquareSet]) -> SquareSet:
    """The squares from which a step of one cost leads into a set.

    Shifting a set moves all its squares at once, which is many times quicker than taking them one by one.
    """
    squares = 0
    for offset, starts in starts_by_offset.items():
        squares |= starts & (ring >> offset if offset > 0 else ring << -offset)
    return squares


@owned_cache(64)
def contours(ways: Ways, goals: SquareSet) -> Contours:
    """The contours around these goals. They are kept, since every unit of a brigade asks after each action."""
    return Contours(ways, goals)
