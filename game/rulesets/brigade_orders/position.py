"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.entry import Entry, Plain
from game.core.grid import OFF
from game.core.scenario import Scenario
from game.rulesets.brigade_orders import movement, orders, setup
from game.rulesets.brigade_orders.state import Battlefield, Order
from game.rulesets.brigade_orders.units import CAVALRY, FORMATIONS, MARKS, MOST_DPS, ORDERS, SUPPORT_SIDES, Unit
from game.tabletop import mustering, position

STEPS = ("command", "bonus", "charge", "move", "fire")
WAITING = {"follow_up": "target square"}
QUESTIONS = {"object": "commander", "face": "square", "react": "target", **WAITING}


def _details(unit: Unit) -> list[Plain]:
    return [unit.formation, unit.figures, unit.dps, unit.spent, unit.killed, *sorted(unit.marks)]


def write(state: Battlefield) -> dict[str, Plain]:
    return {
        **position.write(state, _details),
        "orders": {
            name: [
                order.kind,
                "on" if order.brigadier else "at",
                order.brigadier or position.place(state, order.square),
                order.side,
            ]
            for name, order in state.orders.items()
        },
        "asked": [*sorted(state.asked)],
        "chases": [list(pair) for pair in state.chases],
    }


def _revised(unit: Unit, details: list[Entry]) -> Unit:
    formation, figures, dps, spent, killed, *marks = details
    return unit._replace(
        formation=formation.word(FORMATIONS, "formation"),
        figures=figures.whole(range(unit.strength + 1)),
        dps=dps.whole(range(MOST_DPS + 1)),
        spent=spent.whole(range(10)),
        killed=killed.whole(range(unit.strength + 1)),
        marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
    )


def _order(state: Battlefield, details: list[Entry]) -> Order:
    kind, how, name, side, *_ = details
    order = Order(kind.word(ORDERS, "order"), side=side.word(SUPPORT_SIDES, "side"))
    if how.word(("on", "at"), "word") == "on":
        return order._replace(brigadier=position.known(state.commanders, name).id)
    return order._replace(square=name.square(state.grid))


def reader(scenario: Scenario) -> Callable[[Entry], Battlefield]:
    state = Battlefield(scenario)
    return partial(
        _read, position.UnitReader(state, (*mustering.unplaced(state), *setup.disorganised(state)), 5, _revised)
    )


def _read(units: position.UnitReader[Battlefield, Unit], entry: Entry) -> Battlefield:
    found = entry.fields(*position.KEYS, "orders", "asked", "chases")
    state = units.read(found)
    position.read(state, found, (*STEPS, "melees"), QUESTIONS)
    names = {name: name for name in state.orders}
    state.orders = {name: _order(state, each) for name, each in position.listed_in_full(names, found["orders"], 4)}
    state.asked = frozenset(position.known(state.listed, name).id for name in found.optional("asked").items())
    state.chases = position.read_pairs(state, found.optional("chases"))
    position.refuse_unsound(found["orders"], setup.misdirected(state))
    return state


def impossibilities(state: Battlefield) -> Iterator[str]:
    yield from (flaw.message for flaw in setup.misplaced(state))
    yield from position.impossibilities(state)
    yield from position.unanswerable(state, (*STEPS, *QUESTIONS), WAITING)
    if any(each.square == OFF and name not in state.waiting for name, each in state.commanders.items()):
        yield "A general who has arrived never leaves the board. Give each a square."
    for unit in state.at.values():
        if 4 * unit.figures < unit.strength:
            yield f'{unit.id} has too few figures to be on the board. Give it more, or write "gone" for its square.'
    chases = ((state.units[one], state.units[other]) for one, other in state.chases)
    if any(unit.arm != CAVALRY or unit.side == quarry.side for unit, quarry in chases):
        yield 'Only cavalry pursue, and only the enemy. Empty "chases".'
    moving = [
        state.units[name] for name in (*state.group, *(each.piece for each in state.agenda if each.step == "face"))
    ]
    if not state.outcome and any(state.turn_step != "move" or movement.bar_to_moving(state, unit) for unit in moving):
        yield 'A unit here could not be about to move. Empty "group" and "agenda".'
    if state.step == "object":
        task, issuers = state.task, orders.issuers(state, state.commanders[state.task.piece])
        if (
            task.how not in ORDERS
            or task.formation not in SUPPORT_SIDES
            or task.cause not in [each.id for each in issuers]
        ):
            yield 'That order could not be given. Empty "agenda".'
