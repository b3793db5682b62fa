"""A line that moves together: who is in it, and where each of its units goes (rule 7.8)."""

from typing import NamedTuple

from game.core.grid import Facing, Square, squares_in
from game.rulesets.pike_and_shot.movement import Manoeuvres, may_move
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import Unit
from game.tabletop import ties
from game.tabletop.geometry import ahead, turned


class Place(NamedTuple):
    """Where a unit is to end its move, and how it is to face."""

    square: Square
    facing: Facing


def beside(state: Battlefield, unit: Unit, hand: int) -> Unit | None:
    """The friend on that hand of a unit, next to it or one empty square off, if it faces the same way and may move."""
    outwards = turned(unit.facing, hand)
    square = ahead(state.grid, unit.square, outwards)
    if square is not None and square not in state.at:
        square = ahead(state.grid, square, outwards)
    other = None if square is None else state.at.get(square)
    if other and other.side == unit.side and other.facing == unit.facing and may_move(state, other):
        return other
    return None


def is_in_a_line(state: Battlefield, unit: Unit) -> bool:
    """Whether a unit has such a friend on either hand."""
    return bool(beside(state, unit, ties.LEFT) or beside(state, unit, ties.RIGHT))


def rest_of_the_line(state: Battlefield, unit: Unit) -> list[Unit]:
    """The other units of a unit's line, outwards from it: on its inner hand, and then on the other."""
    others = []
    inner = ties.inner_hand(state.grid, unit.square, unit.facing)
    for hand in (inner, -inner):
        link = unit
        while neighbour := beside(state, link, hand):
            others.append(neighbour)
            link = neighbour
    return others


def nearest_place(open_to: Manoeuvres, unit: Unit, station: Place) -> Place | None:
    """The legal move that brings a unit nearest to its station, or None if it does best to stay as it is.

    It ends with the station's facing if it can, and otherwise with the easiest.
    """
    grid = open_to.state.grid
    if station.square == unit.square:
        return None if station.facing == unit.facing else station
    prefer = ties.when_making_for(grid, unit.square, station.square)
    squares = [unit.square, *squares_in(open_to.destinations(unit))]
    square = min(squares, key=lambda each: (grid.distance(each, station.square), each != unit.square, prefer(each)))
    if square == unit.square:
        return None
    if station.facing in open_to.facings(unit, square):
        return Place(square, station.facing)
    return Place(square, open_to.easiest_facing(unit, square))
