"""Where a charge ends, and the squares that only a charge may enter."""

from functools import lru_cache
from typing import Generic

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, edge_between, square_set
from game.core.ground import Ground
from game.core.sides import ENEMY, Side
from game.tabletop.geometry import ahead, arc, bearing, turned
from game.tabletop.paths import Ways
from game.tabletop.state import T, TabletopState, Troops
from game.tabletop.tasks import F

BARRIERS = ("wall", "gate", "river")


def walled_off(ground: Ground, one: Square, other: Square) -> bool:
    edge = edge_between(one, other)
    return ground.edges.get(edge) in BARRIERS and edge not in ground.bridges


def before(ground: Ground, square: Square, facing: Facing) -> Square | None:
    """The square that a formed unit there forbids to its enemies."""
    front = ahead(ground.grid, square, facing)
    return None if front is None or walled_off(ground, square, front) else front


def frontage(state: TabletopState[T], side: Side) -> SquareSet:
    return _frontage(state.ground, tuple([(unit.square, unit.facing) for unit in state.standing(side) if unit.formed]))


@lru_cache(maxsize=2)
def _frontage(ground: Ground, formed: tuple[tuple[Square, Facing], ...]) -> SquareSet:
    return square_set(front for unit in formed if (front := before(ground, *unit)) is not None)


class OpenTo(Generic[F]):
    """What one side's pieces could do, as the enemy now stands. A ruleset adds its own moves."""

    def __init__(self, state: F, side: Side) -> None:
        self.state, self.side = state, side
        self.enemies, self.frontage = state.held[ENEMY[side]], frontage(state, ENEMY[side])


def contact(state: TabletopState[T], start: Square, target: Troops) -> tuple[Square, Facing] | None:
    """Where a charge from `start` ends, and facing which way: on the edge that belongs to the arc that it began in."""
    grid = state.grid
    quarters = {"front": 0, "rear": 2, "flank": 1 if bearing(grid, target.square, target.facing, start)[1] > 0 else 3}
    side = turned(target.facing, quarters[arc(grid, target.square, target.facing, start)])
    square = ahead(grid, target.square, side)
    return None if square is None or walled_off(state.ground, square, target.square) else (square, turned(side, 2))


def footing(state: TabletopState[T], unit: Troops, target: Troops, ways: Ways) -> tuple[Square, Facing] | Refusal:
    """As `contact`, if the unit could stand there."""
    found = contact(state, unit.square, target)
    if found is None or ways.closed >> found[0] & 1:
        return Refusal("There is no standing on the side of it that this charge would strike", "2.4")
    if found[0] != unit.square and found[0] in state.at:
        return Refusal(f"{state.at[found[0]].id} stands where this charge would have to end", "2.4")
    return found


def forbidden(state: TabletopState[T], unit: Troops, fronts: SquareSet) -> SquareSet:
    """Where it may not end a move, for the enemy's `frontage`. From one of those squares it can only step back."""
    if not fronts >> unit.square & 1:
        return fronts
    near = state.units_in(state.tape.within[unit.square, state.tape.scale] & state.held[ENEMY[unit.side]])
    facing_it = (each for each in near if each.formed and before(state.ground, each.square, each.facing) == unit.square)
    away = (ahead(state.grid, unit.square, enemy.facing) for enemy in facing_it)
    return fronts | ~square_set(square for square in away if square is not None)


def standing_bar(state: TabletopState[T], unit: Troops, square: Square) -> Refusal | None:
    """What the other units have against its moving there."""
    fronts = frontage(state, ENEMY[unit.side])
    if square in state.at:
        return Refusal("A square holds only one unit", "2.2")
    if fronts >> square & 1:
        return Refusal("Only a charge may enter the square in front of a formed enemy", "2.3")
    if forbidden(state, unit, fronts) >> square & 1:
        return Refusal("With a formed enemy facing it, a unit may only charge, turn or step straight back", "2.3")
    return None
