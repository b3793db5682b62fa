"""What the scenario's aims ask of each unit, and whom the clock favours. None of this is a rule."""

from math import ceil
from typing import NamedTuple

from game.core.aims import Bring, Hold
from game.core.grid import OFF, STRAIGHT, Square, SquareSet, only, square_set
from game.core.sides import ENEMY, SIDES, Side
from game.tabletop import aims, objectives
from game.tabletop.state import AnyTabletop

SQUARES_A_TURN = 2
"""About how far any troops get in a turn, for guessing when an aim will be met."""
SPARE_HOLDERS = 1
"""How many units go to an aim's squares besides one for each."""


class Clock(NamedTuple):
    """Who wins if things go on as they are, and in how many more turns."""

    winner: Side | None
    turns: int


def _live(state: AnyTabletop, side: Side) -> list[aims.Progress]:
    """Those of a side's aims that can still be met."""
    if not aims.has_aims(state, side):
        return []
    return [progress for progress in aims.progress(state, side) if not progress.is_lost]


def _turns_to_bring(state: AnyTabletop, aim: Bring, still_needed: int) -> int:
    """About how many turns after this one it would take to bring so many more units, if nobody hindered them."""
    goal = aim.goal(state.grid)
    turns = []
    for name in aims.on_their_way(state, aim):
        start = state.units[name].square
        if start == OFF:
            turns.append(max(0, state.arrival_turn(name) - state.turn) + state.grid.rows // SQUARES_A_TURN)
        else:
            squares = min(state.grid.distance(start, square) for square in goal) / STRAIGHT
            turns.append(ceil(squares / SQUARES_A_TURN))
    return max(sorted(turns)[:still_needed], default=0)


def clock(state: AnyTabletop) -> Clock:
    """The side whose aim would be met first as things are going; or if none would, the winner at nightfall."""
    soonest = Clock(objectives.winner_at_nightfall(state), state.turns - state.turn)
    for side in SIDES:
        for progress in _live(state, side):
            left = progress.needed - progress.done
            if isinstance(progress.aim, Bring):
                turns = _turns_to_bring(state, progress.aim, left)
            elif aims.holds_all(state, side, progress.aim):
                turns = left - 1
            else:
                continue
            if turns <= soonest.turns:
                soonest = Clock(side, max(0, turns))
    return soonest


def must_take_ground(state: AnyTabletop, side: Side) -> bool:
    """Whether a side has an aim that it will not meet by standing still, and none that it will."""
    live = [progress.aim for progress in _live(state, side)]
    return bool(live) and not any(isinstance(aim, Hold) and aims.holds_all(state, side, aim) for aim in live)


def disputed(state: AnyTabletop) -> list[Square]:
    """The squares that either side is to hold."""
    held = [progress.aim for side in SIDES for progress in _live(state, side) if isinstance(progress.aim, Hold)]
    return list(dict.fromkeys(square for aim in held for square in aim.squares))


def errands(state: AnyTabletop, side: Side) -> dict[str, SquareSet]:
    """By id, where each unit is to go that has something better to do than to march on the enemy.

    Units that are to be brought somewhere go there. The nearest of the others go to the squares that either side is to
    hold, or stay in them.
    """
    found: dict[str, SquareSet] = {}
    for progress in _live(state, side):
        if isinstance(progress.aim, Bring):
            for name in aims.on_their_way(state, progress.aim):
                found.setdefault(name, square_set(progress.aim.goal(state.grid)))
    squares = disputed(state)
    free = [unit for unit in state.standing(side) if unit.id not in found and not unit.fleeing]
    pairs = [(state.grid.distance(unit.square, square), unit.id, square) for unit in free for square in squares]
    manned: set[Square] = set()
    spare = SPARE_HOLDERS
    for _, name, square in sorted(pairs):
        if name not in found and square not in manned and state.may_stand(state.units[name], square):
            found[name] = only(square)
            manned.add(square)
    for _, name, _ in sorted(pairs):
        if spare and name not in found:
            found[name] = square_set(squares)
            spare -= 1
    return found


def importance(state: AnyTabletop) -> dict[str, float]:
    """By id, what the worth of a unit of either side is multiplied by, if an aim hangs on it."""
    weights: dict[str, float] = {}
    for square in disputed(state):
        if holder := state.at.get(square):
            weights[holder.id] = 1.5
    for side in SIDES:
        for progress in _live(state, side):
            if isinstance(progress.aim, Bring):
                coming = aims.on_their_way(state, progress.aim)
                to_spare = len(coming) - (progress.needed - progress.done)
                weights |= dict.fromkeys(coming, 1 + 2 / (1 + to_spare) ** 2)
    return weights


def quarry(state: AnyTabletop, side: Side) -> SquareSet:
    """The squares of the enemy units that are to be brought somewhere, and so must be stopped."""
    brought = [progress.aim for progress in _live(state, ENEMY[side]) if isinstance(progress.aim, Bring)]
    squares = (state.units[name].square for aim in brought for name in aims.on_their_way(state, aim))
    return square_set(square for square in squares if square != OFF)
