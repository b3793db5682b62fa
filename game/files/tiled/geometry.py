"""Points, sizes and outlines on a map. x runs to the east and y to the south, in pixels or in squares."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]

NO_OFFSET: Point = (0, 0)


class Size(NamedTuple):
    width: float
    height: float


def middle(points: Sequence[Point]) -> Point:
    """The centre of the smallest upright rectangle round some points."""
    across = [x for x, _ in points]
    down = [y for _, y in points]
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2


def turned_and_moved(point: Point, degrees: float, origin: Point) -> Point:
    """Where a point of an object lies, once the object is turned clockwise and its own (0, 0) is put at `origin`."""
    across, down = point
    x, y = origin
    turn = math.radians(degrees)
    return x + across * math.cos(turn) - down * math.sin(turn), y + across * math.sin(turn) + down * math.cos(turn)


def encloses(outline: Sequence[Point], point: Point) -> bool:
    """Whether a point is inside an outline: a ray from it to the east crosses the outline an odd number of times."""
    x, y = point
    crossings = 0
    for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]]):
        spans_the_ray = (y1 > y) != (y2 > y)
        if spans_the_ray and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            crossings += 1
    return crossings % 2 == 1
