"""What a brigade's standing order allows its units: where they may move, and whom they may charge (rule 7)."""

from collections import Counter
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.caching import owned_cache
from game.core.grid import Facing, Square, SquareSet, contains, only, square_set, squares_in
from game.rulesets.brigade_orders.command import COMMAND_RADIUS, in_command
from game.rulesets.brigade_orders.contours import contours
from game.rulesets.brigade_orders.standing_orders import (
    ASSAULT,
    ENGAGE,
    HOLD,
    LEFT,
    MOVE,
    RIGHT,
    RULES,
    SUPPORT,
    StandingOrder,
)
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import SCALE, Mover
from game.rulesets.brigade_orders.units import CAVALRY, EXCELLENT, FOOT, MOST_DPS, POOR, SKIRMISHERS, Unit
from game.rulesets.brigade_orders.wording import order_in_words
from game.tabletop.geometry import Tape, bearing

AREA_RADIUS = 12
"""How many inches from its object a brigade counts as being there, under Support, Move and Hold."""
BESIDE = 1.5 * SCALE
"""The distance to a neighbouring square, over open ground and on the diagonal."""
ANYWHERE: SquareSet = ~0
"""The set of every square."""
NEEDED_OUT_OF_COMMAND = {FOOT: 5, SKIRMISHERS: 5, CAVALRY: 4}
NEEDED_BY_AN_AVERAGE_BRIGADIER = 5


# Where a unit may move.


def goals(state: Battlefield, order: StandingOrder) -> SquareSet:
    """The squares of an order's object; or for a support, those to keep to. It is empty if the order has lapsed."""
    if not order.brigadier:
        return only(order.square)
    units = state.brigade_of(order.brigadier)
    squares = square_set([unit.square for unit in units])
    if order.kind == SUPPORT and units:
        ((usual_facing, _),) = Counter([unit.facing for unit in units]).most_common(1)
        return _supporting_squares(state.tape, squares, usual_facing, order.side)
    return squares


@owned_cache(32)
def _supporting_squares(tape: Tape, brigade: SquareSet, facing: Facing, side: str) -> SquareSet:
    """The squares near a brigade that lie beyond its outermost unit on one side, given the way that it faces."""

    def outward(square: Square) -> int:
        forward, to_the_right = bearing(tape.grid, 0, facing, square)
        if side == LEFT:
            return -to_the_right
        return to_the_right if side == RIGHT else -forward

    outermost = max(map(outward, squares_in(brigade)))
    return square_set(square for square in squares_in(_around(tape, brigade)) if outward(square) > outermost)


def _around(tape: Tape, squares: SquareSet) -> SquareSet:
    """The squares that are within `AREA_RADIUS` of any of these."""
    around = 0
    for square in squares_in(squares):
        around |= tape.within[square, AREA_RADIUS]
    return around


def area(state: Battlefield, order: StandingOrder) -> SquareSet:
    """The squares in which a brigade under Support, Move or Hold is where it was told to be."""
    squares = goals(state, order)
    return squares if order.kind == SUPPORT else _around(state.tape, squares)


def _near_enough(unit: Unit, order: StandingOrder) -> float:
    """How many inches from its order's `goals` a unit counts as having got there."""
    if order.kind == SUPPORT:
        return 0
    if order.kind == ASSAULT:
        return BESIDE
    if order.kind == ENGAGE and unit.weapon:
        return unit.weapon.range
    return AREA_RADIUS


def allowed_ends(state: Battlefield, unit: Unit, order_goals: SquareSet) -> SquareSet:
    """The squares in which a unit's order, which has those `goals`, lets it end a move (rules 7.2 to 7.6)."""
    order = state.order_of(unit)
    keeps_station = order.kind in (SUPPORT, HOLD)
    if not keeps_station and not in_command(state, unit):
        return ANYWHERE
    around = contours(state.terrain_map.ways[Mover(unit.arm)], order_goals)
    present = around.distance(unit.square)
    if present is None:
        return ANYWHERE
    near_enough = _near_enough(unit, order)
    if keeps_station:
        return around.within(near_enough) if present <= near_enough else around.nearer_than(present)
    return ANYWHERE if present <= near_enough else around.within(present)


def why_order_forbids_move(state: Battlefield, unit: Unit) -> Refusal:
    """The refusal for a move to a square that is not among a unit's `allowed_ends`."""
    order = state.order_of(unit)
    limits = {
        ASSAULT: "until it is there, it may not end a move farther off",
        ENGAGE: "until it is in range, it may not end a move farther off",
        SUPPORT: f'it must keep within {AREA_RADIUS}" on that side, or go nearer',
        MOVE: "until it is there, it may not end a move farther off",
        HOLD: f'it must keep within {AREA_RADIUS}" of there, or go nearer',
    }
    return Refusal(f"Its order is {order_in_words(state, order)}: {limits[order.kind]}", RULES[order.kind])


# Whom a unit may charge.


class Permission(NamedTuple):
    """The terms on which an order allows a charge."""

    needed: int | None = None
    """What must first be rolled on one die, if anything."""
    is_the_one_charge: bool = False
    """Whether it uses up the one charge that the brigade has in a turn."""


def _forbidden(order: StandingOrder, reason: str) -> Refusal:
    """The refusal that names a standing order and its rule, and gives that reason."""
    return Refusal(f"Its order is {order.kind.capitalize()}: {reason}", RULES[order.kind])


def permission_to_charge(state: Battlefield, unit: Unit, target: Unit) -> Permission | Refusal:
    """The terms on which a unit's order lets it charge that enemy, or why it does not."""
    order = state.order_of(unit)
    if unit.arm == SKIRMISHERS and target.arm != SKIRMISHERS and order.kind not in (MOVE, HOLD):
        return _forbidden(order, "skirmishers may charge only skirmishers")
    if order.kind == ASSAULT:
        return Permission() if in_command(state, unit) else Permission(needed=NEEDED_OUT_OF_COMMAND[unit.arm])
    if target.arm == SKIRMISHERS:
        return Permission()
    if order.kind in (ENGAGE, SUPPORT):
        return _under_engage_or_support(state, unit, target)
    return _under_move_or_hold(state, unit, target)


def _under_engage_or_support(state: Battlefield, unit: Unit, target: Unit) -> Permission | Refusal:
    """The terms of a charge under those orders: foot may charge all but foot, and cavalry have one charge a turn."""
    order = state.order_of(unit)
    if unit.arm == FOOT:
        return _forbidden(order, "foot may not charge order foot") if target.arm == FOOT else Permission()
    if state.brigadier_of(unit).id in state.one_charge_used:
        return _forbidden(order, "its cavalry have had their one charge")
    return Permission(is_the_one_charge=True)


def _under_move_or_hold(state: Battlefield, unit: Unit, target: Unit) -> Permission | Refusal:
    """The terms of a charge under those orders, or why there can be none.

    An enemy on the most DPs in the order's area may be charged freely. Otherwise a brigadier who is not poor has one
    charge a turn for a unit in command, which must be rolled for unless he is excellent.
    """
    order = state.order_of(unit)
    brigadier = state.brigadier_of(unit)
    if target.dps == MOST_DPS and contains(area(state, order), target.square):
        return Permission()
    if brigadier.rating == POOR:
        return _forbidden(order, "a poor brigadier can order no charge")
    if brigadier.id in state.one_charge_used:
        return _forbidden(order, "its brigadier has tried his one charge")
    if not in_command(state, unit):
        return _forbidden(order, f'its brigadier can order a charge only within {COMMAND_RADIUS}"')
    if brigadier.rating == EXCELLENT:
        return Permission(is_the_one_charge=True)
    return Permission(needed=NEEDED_BY_AN_AVERAGE_BRIGADIER, is_the_one_charge=True)


def why_order_forbids_countercharge(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit's order does not let it countercharge, if it does not. Cavalry always may."""
    order = state.order_of(unit)
    if unit.arm == FOOT and order.kind in (MOVE, HOLD):
        return _forbidden(order, "foot may not countercharge")
    return None
