"""A general's eye for a line of battle, for the computer players. None of it is a rule."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.grid import AHEAD, Facing, Grid, Square, SquareSet, square_set
from game.core.sides import ENEMY, Side
from game.tabletop import objectives
from game.tabletop.geometry import COMPASS, ahead, bearing, turned
from game.tabletop.state import T, TabletopState


def best_facing(grid: Grid, square: Square, enemies: Sequence[Square]) -> Facing:
    """The one that puts the nearest enemies most squarely in front."""

    def frontal(facing: Facing) -> float:
        bearings = (bearing(grid, square, facing, enemy) for enemy in enemies if enemy != square)
        return sum(
            [
                (forward + 2 * (forward >= abs(aside)) * abs(forward)) / (forward * forward + aside * aside) ** 2
                for forward, aside in bearings
            ]
        )

    return max(COMPASS, key=frontal)


def axis(state: TabletopState[T], side: Side) -> Facing:
    """The way that an army should face: towards the enemy's centre, and with some regard for how it faces now."""
    own, enemies = state.standing(side), state.standing(ENEMY[side])
    across, down = (
        sum(place(unit.square) for unit in enemies) / (len(enemies) or 1)
        - sum(place(unit.square) for unit in own) / (len(own) or 1)
        for place in (state.grid.column, state.grid.row)
    )
    facings = [unit.facing for unit in own]
    return max(
        COMPASS,
        key=lambda way: across * AHEAD[way][0] + down * AHEAD[way][1] + 3 * facings.count(way) / (len(own) or 1),
    )


@lru_cache(maxsize=1 << 12)
def shoulders(grid: Grid, square: Square, facing: Facing) -> SquareSet:
    """Where friends would stand in line with a unit."""
    return square_set(each for way in (1, 3) if (each := ahead(grid, square, turned(facing, way))) is not None)


@lru_cache(maxsize=1 << 12)
def back(grid: Grid, square: Square, facing: Facing) -> SquareSet:
    behind = ahead(grid, square, turned(facing, 2))
    return 0 if behind is None else 1 << behind


def pressing(state: TabletopState[T], side: Side) -> bool:
    """Whether it must attack, since nightfall as things stand would not give it the day."""
    return objectives.winner_at_nightfall(state) != side


def prizes(state: TabletopState[T], side: Side) -> SquareSet:
    return square_set(each for each in state.ground.objectives if objectives.holder(state, each) != side)
