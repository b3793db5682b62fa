"""Where a brigade's standing order wants its units, and where it lets them go (rule 7)."""

from math import inf
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.caching import owned_cache
from game.core.grid import Facing, Square, SquareSet, contains, only, square_set, squares_in
from game.rulesets.brigade_orders.contours import Contours, contours
from game.rulesets.brigade_orders.standing_orders import ASSAULT, ENGAGE, LEFT, RIGHT, RULES, SUPPORT, StandingOrder
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import Mover
from game.rulesets.brigade_orders.units import CAVALRY, FOOT, Unit
from game.rulesets.brigade_orders.wording import order_in_words
from game.tabletop.geometry import Tape, bearing
from game.tabletop.terrain import Feature, TerrainMap
from game.tabletop.ways import Ways

AREA_RADIUS = 12
"""How many inches from its object a brigade counts as being there, under Support, Move and Hold."""
ANYWHERE: SquareSet = ~0
"""The set of every square."""


def goals(state: Battlefield, order: StandingOrder) -> SquareSet:
    """The squares of an order's object; or for a support, those to keep to. An absent brigade gives none."""
    if not order.brigadier:
        return only(order.square)
    units = state.brigade_of(order.brigadier)
    squares = square_set([unit.square for unit in units])
    if order.kind == SUPPORT and units:
        facings = [unit.facing for unit in units]
        usual_facing = max(facings, key=facings.count)
        return _supporting_squares(state.tape, squares, usual_facing, order.side)
    return squares


@owned_cache(32)
def _supporting_squares(tape: Tape, brigade: SquareSet, facing: Facing, side: str) -> SquareSet:
    """The squares near a brigade that lie beyond its outermost unit on one side, given the way that it faces.

    If the board ends on that side, any square near the brigade will do.
    """

    def outward(square: Square) -> int:
        forward, to_the_right = bearing(tape.grid, 0, facing, square)
        if side == LEFT:
            return -to_the_right
        return to_the_right if side == RIGHT else -forward

    outermost = max(map(outward, squares_in(brigade)))
    near = _around(tape, brigade, AREA_RADIUS)
    return square_set(square for square in squares_in(near) if outward(square) > outermost) or near


@owned_cache(64)
def _around(tape: Tape, squares: SquareSet, radius: int) -> SquareSet:
    """The squares that are within so many inches of any of these."""
    around = 0
    for square in squares_in(squares):
        around |= tape.within[square, radius]
    return around


def area(state: Battlefield, order: StandingOrder) -> SquareSet:
    """The squares in which a brigade under Support, Move or Hold is where it was told to be."""
    squares = goals(state, order)
    return squares if order.kind == SUPPORT else _around(state.tape, squares, AREA_RADIUS)


def storms(state: Battlefield, unit: Unit) -> bool:
    """Whether a unit is foot or cavalry under Assault, and so has to charge home."""
    return unit.arm in (FOOT, CAVALRY) and state.order_of(unit).kind == ASSAULT


def station(state: Battlefield, unit: Unit, order_goals: SquareSet) -> SquareSet:
    """The squares in which a unit is where its order wants it. One that `storms` has none until the place is taken."""
    order = state.order_of(unit)
    if order.kind == SUPPORT:
        return order_goals
    if storms(state, unit):
        is_taken = order_goals & state.held[unit.side]
        return _around(state.tape, order_goals, AREA_RADIUS) if is_taken else 0
    if order.kind in (ASSAULT, ENGAGE) and unit.weapon:
        return _around(state.tape, order_goals, unit.weapon.range)
    return _around(state.tape, order_goals, AREA_RADIUS)


def way_to(state: Battlefield, unit: Unit, order_goals: SquareSet) -> Contours:
    """The contours around a unit's goals; or, if no way leads to those, around the nearest squares that one does."""
    return _way_from(state.terrain_map.ways[Mover(unit.arm)], unit.square, order_goals)


def _way_from(ways: Ways, start: Square, order_goals: SquareSet) -> Contours:
    """The `way_to` those goals, for a mover with these `ways` that stands in that square."""
    around = contours(ways, order_goals)
    if not order_goals or contains(around.within(inf), start):
        return around
    return contours(ways, _nearest_approach(ways, start, order_goals))


@owned_cache(64)
def _nearest_approach(ways: Ways, start: Square, order_goals: SquareSet) -> SquareSet:
    """Of the squares that the ground joins to a start, those that are nearest to the goals in a straight line."""
    joined = squares_in(Contours(ways, only(start)).within(inf))
    gaps = {square: min(ways.grid.distance(square, goal) for goal in squares_in(order_goals)) for square in joined}
    least = min(gaps.values())
    return square_set(square for square, gap in gaps.items() if gap == least)


class Limits(NamedTuple):
    """What a unit's order makes of the squares of the board, from where it stands (rule 7.1)."""

    allowed: SquareSet
    """The squares in which it may end a move."""
    nearer: SquareSet
    """Those of them that would bring it nearer to its object, or to its station."""
    is_there: bool
    """Whether it is at its station already, or has none to go to."""


def limits(state: Battlefield, unit: Unit, order_goals: SquareSet) -> Limits:
    """The limits that a unit's order, which has those `goals`, puts on its moves. They hold in command or out of it."""
    return _limits(state.terrain_map, unit.arm, unit.square, order_goals, station(state, unit, order_goals))


@owned_cache(160)
def _limits(
    terrain_map: TerrainMap[Feature], arm: str, start: Square, order_goals: SquareSet, place: SquareSet
) -> Limits:
    """The `limits` of troops of one arm in a square, whose station is that `place`."""
    way = _way_from(terrain_map.ways[Mover(arm)], start, order_goals)
    present = way.distance(start)
    if present is None:
        return Limits(allowed=ANYWHERE, nearer=0, is_there=True)
    nearer = place | way.nearer_than(present)
    if contains(place, start):
        return Limits(allowed=nearer, nearer=nearer, is_there=True)
    return Limits(allowed=nearer | way.within(present), nearer=nearer, is_there=False)


def bound_by_order(state: Battlefield, unit: Unit, limit: str) -> Refusal:
    """The refusal that gives a unit's order with its object, and then that limit."""
    order = state.order_of(unit)
    return Refusal(f"Its order is {order_in_words(state, order)}: {limit}", RULES[order.kind])


def why_order_forbids_move(state: Battlefield, unit: Unit) -> Refusal:
    """The refusal for a move to a square that a unit's `limits` do not allow."""
    order = state.order_of(unit)
    if not limits(state, unit, goals(state, order)).is_there:
        return bound_by_order(state, unit, "it may not end a move farther off")
    if order.kind == SUPPORT:
        return bound_by_order(state, unit, f'it must keep within {AREA_RADIUS}" on that side')
    if order.kind in (ASSAULT, ENGAGE) and unit.weapon and not storms(state, unit):
        return bound_by_order(state, unit, "it must keep in range")
    return bound_by_order(state, unit, f'it must keep within {AREA_RADIUS}"')
