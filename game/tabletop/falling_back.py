"""Going straight one way, as in a retreat."""

from typing import NamedTuple

from game.core.grid import Facing, Square, SquareSet
from game.tabletop.geometry import ahead
from game.tabletop.paths import Path, Ways


class Retreat(NamedTuple):
    path: Path
    blocked: bool = False
    """Whether it came to a stop with some of its allowance unspent."""
    off_the_board: bool = False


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
