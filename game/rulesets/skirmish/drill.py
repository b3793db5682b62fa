"""Whether the active formation has the room, and the dice, to wheel or to take another shape (rules 7.3 and 8.2)."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import STRAIGHT, Square, contains
from game.rulesets.skirmish import formations, hindrances
from game.rulesets.skirmish.activation import ACTIONS
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.hindrances import CLEAR, Hindrance
from game.rulesets.skirmish.movement import OVER_AN_OBSTACLE, Moves
from game.rulesets.skirmish.paces import Pace, plain_pace
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import HEAVY, SCALE, goings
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
    """What it would roll next: one action, or two over an obstacle."""


def _inches_between(state: Battlefield, start: Square, end: Square) -> float:
    """The distance between two squares as the grid counts it, in inches."""
    return state.grid.distance(start, end) * SCALE / STRAIGHT


def _goes_straight_there(state: Battlefield, unit: Group, square: Square, inches: float) -> bool:
    """Whether the line to a square is clear going, and no longer than so many inches. That saves most searches."""
    ways = hindrances.ways_over(state, unit, CLEAR.obstacle)
    barred = hindrances.barred(state, unit, CLEAR.going)
    spent = 0.0
    for start, end in steps_along(state.grid, unit.square, square):
        cost = ways.cost(start, end, barred)
        if cost is None or spent + cost / 2 > inches:
            return False
        spent += cost
    return True


def hindrance_to(state: Battlefield, unit: Group, square: Square) -> Hindrance | None:
    """What hinders a group on the way to its place in a formation, or None if there is no way.

    It takes the easiest of the direct ways, and goes round only what it cannot pass at all.
    """
    direct = _inches_between(state, unit.square, square)
    if _goes_straight_there(state, unit, square, direct):
        return CLEAR
    if contains(state.ways(unit).closed, square):
        return None
    possible = hindrances.within(state, unit.square, direct + ROUNDABOUT)
    fitting = [each for each in possible if each.going >= goings(state.ground)[square]]
    for allowance in (direct, direct + ROUNDABOUT):
        for hindrance in fitting:
            if contains(hindrances.reach_over(state, unit, hindrance, allowance).squares, square):
                return hindrance
    return None


def way_to(state: Battlefield, unit: Group, square: Square) -> Path:
    """The way that a group goes to its place in a formation. It is empty if the group is there, or has no way."""
    hindrance = hindrance_to(state, unit, square)
    if hindrance is None or square == unit.square:
        return []
    allowance = _inches_between(state, unit.square, square) + ROUNDABOUT
    return hindrances.reach_over(state, unit, hindrance, allowance).path(square)


def pace_to(state: Battlefield, unit: Group, square: Square, dice: int) -> Pace:
    """What a group rolls to reach its place in a new formation, given so many dice."""
    going, obstacle = hindrance_to(state, unit, square) or CLEAR
    return plain_pace(dice, going, obstacle, in_formation=True, shock=unit.shock)


def _worst_hindrance(moves: Moves, stations: Sequence[Station]) -> Hindrance | None:
    """The worst that any group meets on the way to its station, or None if one of them has no room or no way."""
    if not moves.may_stand(stations):
        return None
    met = []
    for station in stations:
        hindrance = hindrance_to(moves.state, station.group, station.square)
        if hindrance is None:
            return None
        met.append(hindrance)
    return hindrances.worst(met)


def wheel(moves: Moves, hand: int) -> Wheeling | Refusal:
    """The active formation's wheel to that hand, or why it cannot make one."""
    state = moves.state
    if moves.shape not in (LINE, ATTACK_COLUMN):
        return Refusal("Only a line or an attack column wheels on the spot", "8.2")
    if moves.why_stuck:
        return moves.why_stuck
    stations = formations.wheeling(state, moves.unit, hand)
    hindrance = _worst_hindrance(moves, stations) if stations else None
    if stations is None or hindrance is None:
        return Refusal("There is no room to wheel that way", "8.2")
    if hindrance.obstacle and moves.activation.moving_actions < ACTIONS:
        return OVER_AN_OBSTACLE
    pace = next((pace for pace in moves.paces_over[hindrance] if pace.is_a_walk), None)
    if hindrance.going == HEAVY or pace is None:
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
    if isinstance(stations, Refusal):
        return stations
    hindrance = _worst_hindrance(moves, stations)
    if hindrance is None:
        return Refusal("There is no room for that formation", "7.3")
    return OVER_AN_OBSTACLE if hindrance.obstacle and moves.activation.actions < ACTIONS else stations


def rolled_for(moves: Moves, shape: str, stations: Sequence[Station]) -> list[Station]:
    """The stations of a new formation that must be rolled for: the later ones, and any that lie past bad ground."""
    without_rolling = 1 if ATTACK_COLUMN in (shape, moves.shape) else WITHOUT_ROLLING
    return [
        station
        for place, station in enumerate(stations)
        if station.square != station.group.square
        and (place >= without_rolling or hindrance_to(moves.state, station.group, station.square) != CLEAR)
    ]


def might_roll(moves: Moves) -> bool:
    """Whether the active formation could make a change of shape in which some of its groups must roll."""
    if not moves.activation.actions:
        return False
    for shape, hand in product(moves.unit.kind.shapes, formations.HANDS.values()):
        stations = form(moves, shape, hand)
        if not isinstance(stations, Refusal) and rolled_for(moves, shape, stations):
            return True
    return False
