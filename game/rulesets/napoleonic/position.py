"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.entry import Entry, Plain
from game.core.grid import OFF
from game.core.scenario import Scenario
from game.rulesets.napoleonic import command, setup
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import FORMATIONS, MARKS, Unit
from game.tabletop import position

STEPS = ("initiative", "orders", "commanders", "shoot")
QUESTIONS = {"face": "square", "stray": "", "respond": "target number", "sweep": ""}
WAITING = {"stray": "", "march": "square", "charge": "target number"}


def write(state: Battlefield) -> dict[str, Plain]:
    return position.write(state, lambda unit: [unit.formation, unit.casualties, *sorted(unit.marks)])


def _revised(unit: Unit, details: list[Entry]) -> Unit:
    formation, casualties, *marks = details
    return unit._replace(
        formation=formation.word(FORMATIONS, "formation"),
        casualties=casualties.whole(range(100)),
        marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
    )


def reader(scenario: Scenario) -> Callable[[Entry], Battlefield]:
    state = Battlefield(scenario)
    return partial(_read, position.UnitReader(state, setup.disorganised(state), 2, _revised))


def _read(units: position.UnitReader[Battlefield, Unit], entry: Entry) -> Battlefield:
    found = entry.fields(*position.KEYS)
    state = units.read(found)
    position.read(state, found, (*STEPS, "combats"), QUESTIONS | WAITING)
    return state


def impossibilities(state: Battlefield) -> Iterator[str]:
    yield from (flaw.message for flaw in setup.misplaced(state))
    yield from position.impossibilities(state)
    yield from position.unanswerable(state, (*STEPS, *QUESTIONS), WAITING)
    if state.outcome:
        return
    if any(each.square == OFF for each in state.commanders.values()):
        yield "A commander never leaves the board. Give each a square."
    elif state.step == "face" and (state.task.how == "order") != (state.task.piece in state.group):
        yield 'A unit is in the group exactly when it is being given an order. Empty "group" and "agenda".'
    elif state.step == "respond" and not state.units[state.task.piece].skirmishing:
        yield 'Only skirmishers respond to a charge. Remove that from "agenda".'
    for name in state.group:
        if state.turn_step != "orders" or command.bar_to_orders(state, state.units[name]):
            yield f'{name} cannot be given an order now. Empty "group".'
