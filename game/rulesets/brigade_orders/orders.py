"""Who may change an order, and what each order allows (rules 6, 7 and 9.1)."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import OFF, Facing, Square, SquareSet, square_set, squares_in
from game.core.modifiers import Modifier, total
from game.rulesets.brigade_orders.state import RADIUS, Battlefield, Order
from game.rulesets.brigade_orders.terrain import SCALE, Mover
from game.rulesets.brigade_orders.units import (
    ASSAULT,
    BRIGADIER,
    CAVALRY,
    CHIEF,
    ENGAGE,
    FOOT,
    GENERAL,
    HOLD,
    MOST_DPS,
    MOVE,
    SKIRMISHERS,
    SUPPORT,
    Unit,
)
from game.tabletop.brigades import commander_of, under
from game.tabletop.geometry import Tape, bearing
from game.tabletop.handfuls import two_dice_at_least
from game.tabletop.paths import marches
from game.tabletop.pieces import Commander

BY_A_GENERAL, BY_HIMSELF = 7, 9
OUT_OF_COMMAND = {FOOT: 5, SKIRMISHERS: 5, CAVALRY: 4}
AVERAGE_BRIGADIER = 5
RULES = {ASSAULT: "7.2", ENGAGE: "7.3", SUPPORT: "7.4", MOVE: "7.5", HOLD: "7.6"}


def brigadier_of(state: Battlefield, unit: Unit) -> Commander:
    brigadier = commander_of(state, unit)
    assert brigadier
    return brigadier


def order_of(state: Battlefield, unit: Unit) -> Order:
    return state.orders[brigadier_of(state, unit).id]


def called(commander: Commander) -> str:
    return commander.name or commander.id


def object_in_words(state: Battlefield, order: Order) -> str:
    if not order.brigadier:
        return state.grid.names[order.square]
    return (
        f"{called(state.commanders[order.brigadier])}'s brigade{f', from the {order.side}' * (order.kind == SUPPORT)}"
    )


def in_words(state: Battlefield, order: Order) -> str:
    return f"{order.kind.capitalize()}{' to' * (order.kind == MOVE)} {object_in_words(state, order)}"


def object_fault(state: Battlefield, brigadier: Commander, order: Order) -> str:
    """What an order of that kind must have for its object, if this one has not."""
    other = state.commanders.get(order.brigadier)
    brigade = other is not None and other.kind == BRIGADIER and other.id != brigadier.id
    enemy, square = brigade and other is not None and other.side != brigadier.side, order.square != OFF
    fits, wanted = {
        ASSAULT: (square or enemy, "a square or an enemy brigade"),
        ENGAGE: (enemy, "an enemy brigade"),
        SUPPORT: (brigade and not enemy, "another brigade of its own side"),
        MOVE: (square or (brigade and not enemy), "a square or another brigade of its own side"),
        HOLD: (square, "a square"),
    }[order.kind]
    return "" if fits else wanted


# Changing an order.


def addressed(state: Battlefield, officer: Commander) -> list[Commander]:
    """The brigadiers who would take an order sent to him: himself, or those of his division."""
    division = state.division(officer)
    rank_and_file = (
        each for each in state.officers(officer.side, BRIGADIER) if division and state.division(each) == division
    )
    found = [officer] if officer.kind == BRIGADIER else rank_and_file if officer.kind == GENERAL else ()
    return [
        each
        for each in found
        if each.square != OFF and not each.done and under(state, each) and (each.side, each.brigade) not in state.broken
    ]


def issuers(state: Battlefield, officer: Commander) -> list[Commander]:
    """Who could still change his order in this turn, the likeliest first."""
    if officer.square == OFF or not addressed(state, officer):
        return []
    able = state.officers(officer.side, CHIEF)
    if officer.kind == BRIGADIER:
        division = state.division(officer)
        able += [
            each for each in state.officers(officer.side, GENERAL) if division and state.division(each) == division
        ]
        able.append(officer)
    able = [each for each in able if each.square != OFF and not each.done]
    return sorted(able, key=lambda issuer: to_change(state, issuer, officer))


def modifiers(state: Battlefield, issuer: Commander, officer: Commander) -> Iterator[Modifier]:
    if issuer.id != officer.id:
        if issuer.rating:
            yield Modifier(f"{called(issuer)}'s quality", issuer.rating)
        if (distance := state.tape.ranges[issuer.square][officer.square]) >= RADIUS:
            yield Modifier(f'Distance of {distance:g}"', -int(distance // RADIUS))
    if officer.rating:
        yield Modifier(f"{called(officer)}'s quality", officer.rating)


def to_change(state: Battlefield, issuer: Commander, officer: Commander) -> int:
    """On two dice."""
    return (BY_HIMSELF if issuer.id == officer.id else BY_A_GENERAL) - total(modifiers(state, issuer, officer))


def chance_of_changing(state: Battlefield, issuer: Commander, officer: Commander) -> float:
    return two_dice_at_least(to_change(state, issuer, officer))


# What it allows.


def in_command(state: Battlefield, unit: Unit) -> bool:
    brigadier = brigadier_of(state, unit)
    return brigadier.square != OFF and state.tape.ranges[brigadier.square][unit.square] <= RADIUS


@lru_cache(maxsize=8)
def _beside(tape: Tape, units: tuple[tuple[Square, Facing], ...], side: str) -> SquareSet:
    ((facing, _),) = Counter(way for _, way in units).most_common(1)

    def outward(square: Square) -> int:
        forward, right = bearing(tape.grid, 0, facing, square)
        return {"left": -right, "right": right}.get(side, -forward)

    near, edge = 0, max(outward(square) for square, _ in units)
    for square, _ in units:
        near |= tape.within[square, RADIUS]
    return square_set(square for square in squares_in(near) if outward(square) > edge)


def goals(state: Battlefield, order: Order) -> SquareSet:
    """The object's squares; for a support, those that it is to keep to. With none, the order has lapsed."""
    if not order.brigadier:
        return 1 << order.square
    units = under(state, state.commanders[order.brigadier])
    if order.kind == SUPPORT and units:
        return _beside(state.tape, tuple((unit.square, unit.facing) for unit in units), order.side)
    return square_set(unit.square for unit in units)


def area(state: Battlefield, order: Order) -> SquareSet:
    squares = 0
    for goal in squares_in(goals(state, order)):
        squares |= state.tape.within[goal, RADIUS * (order.kind != SUPPORT)]
    return squares


def tether(state: Battlefield, unit: Unit) -> Callable[[Square], bool]:
    """Whether its order lets it end a move in a square."""
    order = order_of(state, unit)
    ends, ways = goals(state, order), state.terrain_map.ways[Mover(unit.arm)]
    distances = marches(ways, ends)
    now = distances[unit.square]
    if not ends or now == ways.farthest:
        return lambda square: True
    if order.kind in (HOLD, SUPPORT):
        radius = RADIUS * (order.kind == HOLD)
        return lambda square: distances[square] <= radius or distances[square] < now
    reach = unit.weapon.range if unit.weapon else RADIUS
    there = {ASSAULT: 1.5 * SCALE, ENGAGE: reach, MOVE: RADIUS}[order.kind]
    free = now <= there or not in_command(state, unit)
    return lambda square: free or distances[square] <= now


def tether_bar(state: Battlefield, unit: Unit) -> Refusal:
    order = order_of(state, unit)
    limit = {
        ENGAGE: "until it is in range, it may not end a move farther off",
        HOLD: f'it must keep within {RADIUS}" of there, or go nearer',
        SUPPORT: f'it must keep within {RADIUS}" on that side, or go nearer',
    }.get(order.kind, "until it is there, it may not end a move farther off")
    return Refusal(f"Its order is {in_words(state, order)}: {limit}", RULES[order.kind])


class Leave(NamedTuple):
    """To charge."""

    needed: int = 0
    """On one die, if it must be rolled for."""
    only: bool = False
    """Whether it is the brigade's one charge of the turn."""


def leave_to_charge(state: Battlefield, unit: Unit, target: Unit) -> Leave | Refusal:
    order, brigadier = order_of(state, unit), brigadier_of(state, unit)

    def refused(why: str) -> Refusal:
        return Refusal(f"Its order is {order.kind.capitalize()}: {why}", RULES[order.kind])

    if unit.arm == SKIRMISHERS and target.arm != SKIRMISHERS and order.kind not in (MOVE, HOLD):
        return refused("skirmishers may charge only skirmishers")
    if order.kind == ASSAULT:
        return Leave(0 if in_command(state, unit) else OUT_OF_COMMAND[unit.arm])
    if target.arm == SKIRMISHERS:
        return Leave()
    if order.kind in (ENGAGE, SUPPORT):
        if unit.arm == FOOT:
            return refused("foot may not charge order foot") if target.arm == FOOT else Leave()
        return refused("its cavalry have had their one charge") if brigadier.id in state.asked else Leave(only=True)
    if target.dps == MOST_DPS and area(state, order) >> target.square & 1:
        return Leave()
    if brigadier.rating < 0:
        return refused("a poor brigadier can order no charge")
    if brigadier.id in state.asked:
        return refused("its brigadier has tried his one charge")
    if not in_command(state, unit):
        return refused(f'its brigadier can order a charge only within {RADIUS}"')
    return Leave(AVERAGE_BRIGADIER * (brigadier.rating == 0), only=True)


def may_countercharge(state: Battlefield, unit: Unit) -> bool:
    return unit.arm == CAVALRY or (unit.arm == FOOT and order_of(state, unit).kind not in (MOVE, HOLD))
