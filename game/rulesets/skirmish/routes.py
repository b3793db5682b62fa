"""The best way to each square, for a group or a rigid formation that must face the way that it is going (rule 8.2)."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.grid import Facing, Square, SquareSet
from game.core.ground import Ground
from game.rulesets.skirmish.terrain import GOOD, MAJOR, MINOR, ROAD, SCALE, TOLLS, Mover, goings, terrain_map_of
from game.tabletop.geometry import turned
from game.tabletop.headings import forward

WHEEL = 3
"""Inches, for one group's quarter turn in the course of a move."""
SHUNNED, SLOWED = 6, 0.8
"""About the inches that it is worth going round to miss a friendly formation, and a square of slow ground."""


class Route(NamedTuple):
    path: tuple[tuple[Square, float], ...] = ()
    """Of the guide: each square, with the inches that it takes to get so far."""
    facings: tuple[Facing, ...] = ()
    going: int = ROAD
    toll: float = 0
    backwards: bool = False
    """Whether a column goes tail first."""

    @property
    def need(self) -> float:
        return self.path[-1][1] if self.path else 0

    @property
    def obstacle(self) -> str:
        """The worst that it crosses."""
        return MAJOR if self.toll >= TOLLS[MAJOR] else MINOR if self.toll else ""


class Marcher(NamedTuple):
    afoot: bool
    guide: Square
    others: tuple[int, ...]
    """What to add to the guide's square for each of those who keep station on it. With none, it can wheel."""
    facings: tuple[Facing, ...]
    """Those that it may set off with, the likeliest first."""


@lru_cache(maxsize=48)
def routes(
    ground: Ground, marcher: Marcher, allowance: float, barred: SquareSet, halts: SquareSet, shunned: SquareSet
) -> dict[Square, Route]:
    """Nobody can enter `barred` squares, nor go on from `halts`."""
    ways, going_in = terrain_map_of(ground).ways[Mover(marcher.afoot, tolled=True)], goings(ground)
    shifts, shut = (0, *marcher.others), barred | halts | ways.closed
    found: dict[Square, Route] = {}
    least: dict[Square, float] = {}
    seen: set[tuple[Square, Facing]] = set()
    frontier = [(place / 100, 0.0, marcher.guide, way, Route(), False) for place, way in enumerate(marcher.facings)]
    while frontier:
        weight, spent, square, facing, route, halted = heappop(frontier)
        if (square, facing) in seen or weight >= least.setdefault(square, weight) + WHEEL:
            continue
        seen.add((square, facing))
        found.setdefault(square, route)
        wheels = not marcher.others and (route.path or len(marcher.facings) == 1)
        for quarters in () if halted else (0, 1, 3) if wheels else (0,):
            way, so_far = turned(facing, quarters), spent + WHEEL * bool(quarters)
            for other, slant in forward(ground.grid, square, way):
                length = SCALE * (1.5 if slant > 0 else 1)
                if so_far + length / 2 > allowance or (other in least and weight + length >= least[other] + WHEEL):
                    continue
                toll, going, ends = 0.0, ROAD, 0
                for shift in shifts:
                    cost, corners = ways.steps[square + shift].get(other + shift, (0, 0))
                    if not cost or barred >> other + shift & 1 or (corners and corners & shut == corners):
                        break
                    toll, going = max(toll, cost - length), max(going, going_in[other + shift])
                    ends |= 1 << other + shift
                else:
                    path, facings = (*route.path, (other, so_far + length / 2)), (*route.facings, way)
                    onward = Route(path, facings, max(going, route.going), max(toll, route.toll))
                    bother = toll + SLOWED * max(0, going - GOOD) + SHUNNED * bool(ends & shunned) + going / 50
                    entry = weight + so_far - spent + length + bother, so_far + length, other, way, onward
                    heappush(frontier, (*entry, bool(ends & halts)))
    del found[marcher.guide]
    return found
