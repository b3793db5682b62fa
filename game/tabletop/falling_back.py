"""Going straight one way, as in a retreat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.grid import Facing, Square, SquareSet
from game.core.sides import ENEMY
from game.tabletop.geometry import ahead, bearing, facing_towards, turned
from game.tabletop.paths import Path, Ways
from game.tabletop.state import T, TabletopState, Task, Troops


class Retreat(NamedTuple):
    path: Path
    blocked: bool = False
    """Whether it came to a stop with some of its allowance unspent."""
    off_the_board: bool = False


def away(state: TabletopState[T], unit: Troops) -> Facing:
    """Directly away from the nearest enemy: for choice, to the unit's rear."""
    enemy = next(state.nearest(unit.square, ENEMY[unit.side]), None)
    return turned(facing_towards(state.grid, unit.square, enemy.square, unit.facing) if enemy else unit.facing, 2)


def foremost_first(state: TabletopState[T], tasks: Iterable[Task]) -> list[Task]:
    """Units that each go the way of their task's facing make room for those that follow."""
    return sorted(tasks, key=lambda task: -bearing(state.grid, 0, task.facing, state.units[task.piece].square)[0])


def fall_back(
    ways: Ways, start: Square, direction: Facing, allowance: float, barred: SquareSet, friends: SquareSet
) -> Retreat:
    """It sidesteps diagonally round what it cannot enter, for choice into a square that is empty."""
    path, square, spent = Path(), start, 0.0
    while spent + ways.scale / 2 <= allowance:
        straight, *sidesteps = (ahead(ways.grid, square, direction, aside) for aside in (0, -1, 1))
        if straight is None:
            return Retreat(path, off_the_board=True)
        choices = (
            straight,
            *sorted((each for each in sidesteps if each is not None), key=lambda each: friends >> each & 1),
        )
        step = next(((each, cost) for each in choices if (cost := ways.cost(square, each, barred))), None)
        if step is None:
            return Retreat(path, blocked=True)
        square, cost = step
        if spent + cost / 2 > allowance:
            break
        path.append((square, spent + cost / 2))
        spent += cost
    return Retreat(path)
