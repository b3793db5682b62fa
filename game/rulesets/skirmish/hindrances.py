"""What the ground does to those who go by no route of their own: leaders, evaders, and groups that take post."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import Square, SquareSet, contains, square_set, squares_in
from game.core.ground import Ground
from game.core.sides import ENEMY
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import (
    GOOD,
    HEAVY,
    LINES,
    MAJOR,
    MINOR,
    SCALE,
    Mover,
    going_of_step,
    goings,
    worse_than,
)
from game.rulesets.skirmish.units import Group
from game.tabletop.paths import Reach, reach
from game.tabletop.pieces import Commander
from game.tabletop.ways import Ways

OBSTACLES = ("", MINOR, MAJOR)
"""From none to the worst."""


class Hindrance(NamedTuple):
    """The worst going on a way, and the worst obstacle if it has any. They count for the whole move (rule 8.3)."""

    going: int = GOOD
    obstacle: str = ""


CLEAR = Hindrance()


def worst(hindrances: Iterable[Hindrance]) -> Hindrance:
    """The worst going and the worst obstacle among them."""
    going, obstacle = CLEAR
    for each in hindrances:
        going = max(going, each.going)
        obstacle = max(obstacle, each.obstacle, key=OBSTACLES.index)
    return Hindrance(going, obstacle)


@owned_cache(1 << 10)
def found_in(ground: Ground, squares: SquareSet) -> list[Hindrance]:
    """Every hindrance that a way through some of those squares could have, the easiest first."""
    lines = [line for edge, line in ground.edges.items() if any(contains(squares, square) for square in edge)]
    obstacles = {"", *(LINES[line].going for line in lines)}
    slow = sorted({max(GOOD, goings(ground)[square]) for square in squares_in(squares)} | {GOOD})
    return [Hindrance(going, obstacle) for obstacle in OBSTACLES if obstacle in obstacles for going in slow]


def within(state: Battlefield, square: Square, inches: float) -> list[Hindrance]:
    """Every hindrance that a way of so many inches from a square could have, the easiest first."""
    return found_in(state.ground, state.tape.within[square, inches + SCALE])


def ways_over(state: Battlefield, piece: Group | Commander, obstacle: str, going: int = HEAVY) -> Ways:
    """The steps that a piece could take if it crossed nothing worse than that sort of obstacle, and that going."""
    afoot = isinstance(piece, Commander) or piece.afoot
    return state.terrain_map.ways[Mover(afoot, crosses=obstacle, worst_going=going)]


def barred(state: Battlefield, piece: Group | Commander, going: int) -> SquareSet:
    """The squares that a piece cannot enter if it keeps clear of the enemy, and of anything worse than that going."""
    return state.held[ENEMY[piece.side]] | worse_than(state.ground, going)


def reach_over(state: Battlefield, piece: Group | Commander, hindrance: Hindrance, allowance: float) -> Reach:
    """Everywhere that a piece that turns for nothing could go on so many inches, over no worse than that hindrance."""
    shut = barred(state, piece, hindrance.going)
    by_road_only = shut & square_set(state.ground.roads) & ~state.held[ENEMY[piece.side]]
    ways = ways_over(state, piece, hindrance.obstacle, hindrance.going if by_road_only else HEAVY)
    return reach(ways, piece.square, allowance, shut & ~by_road_only, 0)


def along(state: Battlefield, unit: Group, squares: Sequence[Square]) -> Hindrance:
    """The hindrance to a group that goes through those squares, each of which it can enter from the last."""

    def of_step(start: Square, end: Square) -> Hindrance:
        obstacle = next(each for each in OBSTACLES if end in ways_over(state, unit, each).steps[start])
        return Hindrance(going_of_step(state.ground, start, end), obstacle)

    return worst(of_step(start, end) for start, end in pairwise((unit.square, *squares)))
