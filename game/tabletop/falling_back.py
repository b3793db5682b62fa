"""Going straight one way, as in a retreat."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from game.core.grid import Facing, Square, SquareSet, contains
from game.core.sides import ENEMY
from game.tabletop import ties
from game.tabletop.geometry import ahead, facing_towards, room_ahead, turned
from game.tabletop.paths import Path
from game.tabletop.pieces import Troops
from game.tabletop.state import AnyTabletop
from game.tabletop.ways import Ways


class Retreat(NamedTuple):
    """The way that a unit goes as it falls back, and whether it is stopped short or leaves the board."""

    path: Path
    blocked: bool = False
    """Whether it came to a stop with some of its allowance unspent."""
    off_the_board: bool = False


class Headed(Protocol):
    """A unit's id with the way that it is to go. It is usually a task."""

    @property
    def unit(self) -> str: ...
    @property
    def direction(self) -> Facing: ...


H = TypeVar("H", bound=Headed)


def away(state: AnyTabletop, unit: Troops) -> Facing:
    """The direction that leads directly away from the nearest enemy: for choice, to the unit's rear."""
    enemy = next(state.nearest(unit.square, ENEMY[unit.side]), None)
    towards = facing_towards(state.grid, unit.square, enemy.square, unit.facing) if enemy else unit.facing
    return turned(towards, 2)


def foremost_first(state: AnyTabletop, movers: Iterable[H]) -> list[H]:
    """The movers, with those nearest to the edge that they make for first, so that they make room for the rest."""
    return sorted(movers, key=lambda mover: room_ahead(state.grid, state.units[mover.unit].square, mover.direction))


def _sidestep(ways: Ways, square: Square, direction: Facing, barred: SquareSet, friends: SquareSet) -> Square | None:
    """The better of the two squares diagonally ahead, or None if neither can be entered (rule 2.5)."""
    hand = ties.inner_hand(ways.grid, square, direction)
    costs = {}
    for aside in (hand, -hand):
        other = ahead(ways.grid, square, direction, aside)
        if other is not None and (cost := ways.cost(square, other, barred)):
            costs[other] = cost
    return min(costs, key=lambda other: (contains(friends, other), costs[other]), default=None)


def fall_back(
    ways: Ways, start: Square, direction: Facing, allowance: float, barred: SquareSet, friends: SquareSet
) -> Retreat:
    """The way that a unit takes when it goes as far as it can in one direction.

    It sidesteps diagonally round what it cannot enter, for choice into a square that holds none of its `friends`.
    """
    path = Path()
    square = start
    spent = 0.0
    while spent + ways.scale / 2 <= allowance:
        straight = ahead(ways.grid, square, direction)
        if straight is None:
            return Retreat(path, off_the_board=True)
        is_open = ways.cost(square, straight, barred) is not None
        choice = straight if is_open else _sidestep(ways, square, direction, barred, friends)
        if choice is None:
            return Retreat(path, blocked=True)
        cost, _ = ways.steps[square][choice]
        if spent + cost / 2 > allowance:
            break
        square = choice
        path.append((square, spent + cost / 2))
        spent += cost
    return Retreat(path)
