"""Whether the active formation has the room, and the dice, to wheel or to take another shape (rules 7.3 and 8.2)."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import STRAIGHT, Square, contains
from game.core.sides import ENEMY
from game.rulesets.skirmish import formations
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.movement import Moves, reach_past_the_enemy
from game.rulesets.skirmish.paces import Pace
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import GOOD, HEAVY, SCALE, goings
from game.rulesets.skirmish.units import ATTACK_COLUMN, LINE, Group
from game.tabletop.paths import Path
from game.tabletop.sight import steps_along

ROUNDABOUT = 6
"""The inches that a group may go out of its way to its place in a formation."""
WITHOUT_ROLLING = 3
"""How many groups need no roll to change formation, the leading one included."""


class Wheeling(NamedTuple):
    """A wheel that a formation could make."""

    stations: list[Station]
    """Where it would stand once the wheel is finished."""
    need: int
    """The inches that it has still to roll."""
    pace: Pace
    """What one action would roll."""


def _inches_between(state: Battlefield, start: Square, end: Square) -> float:
    """The distance between two squares as the grid counts it, in inches."""
    return state.grid.distance(start, end) * SCALE / STRAIGHT


def way_to(state: Battlefield, unit: Group, square: Square) -> Path | None:
    """The way that a group goes to its place in a formation, or None if there is none."""
    if square == unit.square:
        return []
    allowance = _inches_between(state, unit.square, square) + ROUNDABOUT
    reach = reach_past_the_enemy(state, state.ways(unit), unit, allowance)
    return reach.path(square) if contains(reach.squares, square) else None


def _has_a_way(state: Battlefield, unit: Group, square: Square) -> bool:
    """Whether there is a `way_to` a square. It is seldom that the direct way is blocked, and a search is needed."""
    if square == unit.square:
        return True
    ways = state.ways(unit)
    if contains(ways.closed, square):
        return False
    enemies = state.held[ENEMY[unit.side]]
    spent = 0.0
    for start, end in steps_along(state.grid, unit.square, square):
        cost = ways.cost(start, end, enemies)
        if cost is None:
            break
        spent += cost
    else:
        if spent <= _inches_between(state, unit.square, square) + ROUNDABOUT:
            return True
    return way_to(state, unit, square) is not None


def _has_room(moves: Moves, stations: Sequence[Station]) -> bool:
    """Whether every group may stand in its station, and has a way to get there."""
    return moves.may_stand(stations) and all(_has_a_way(moves.state, each.group, each.square) for each in stations)


def wheel(moves: Moves, hand: int) -> Wheeling | Refusal:
    """The active formation's wheel to that hand, or why it cannot make one."""
    state = moves.state
    if moves.shape not in (LINE, ATTACK_COLUMN):
        return Refusal("Only a line or an attack column wheels on the spot", "8.2")
    if moves.why_stuck:
        return moves.why_stuck
    stations = formations.wheeling(state, moves.unit, hand)
    if stations is None or not _has_room(moves, stations):
        return Refusal("There is no room to wheel that way", "8.2")
    going = max(GOOD, *(goings(state.ground)[station.square] for station in stations))
    pace = next((pace for pace in moves.paces_over[going, ""] if pace.actions == 1), None)
    if going == HEAVY or pace is None:
        return Refusal("A formation wheels at a walk, and not into heavy going", "8.3")
    outermost = max(_inches_between(state, station.group.square, station.square) for station in stations)
    return Wheeling(stations, need=ceil(outermost) - wheeled_so_far(moves, hand), pace=pace)


def wheeled_so_far(moves: Moves, hand: int) -> int:
    """The inches of any unfinished wheel by the active formation to that hand."""
    return max(0, hand * moves.formation.wheeled)


def form(moves: Moves, shape: str, hand: int) -> list[Station] | Refusal:
    """Where the active formation would stand in another shape that extends to that hand, or why it cannot take it."""
    if moves.why_stuck:
        return moves.why_stuck
    stations = formations.forming(moves.state, moves.unit, shape, hand)
    if isinstance(stations, Refusal) or _has_room(moves, stations):
        return stations
    return Refusal("There is no room for that formation", "7.3")


def rolled_for(moves: Moves, shape: str, stations: Sequence[Station]) -> list[Station]:
    """Those stations of a new formation that their groups must roll to reach."""
    without_rolling = 1 if ATTACK_COLUMN in (shape, moves.shape) else WITHOUT_ROLLING
    return [station for station in stations[without_rolling:] if station.square != station.group.square]


def might_roll(moves: Moves) -> bool:
    """Whether the active formation could make a change of shape in which some of its groups must roll."""
    return moves.activation.actions > 0 and (moves.shape == ATTACK_COLUMN or len(moves.groups) > WITHOUT_ROLLING)
