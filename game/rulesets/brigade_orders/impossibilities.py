"""What no position of brigade orders could be. These keep an edited or damaged save from reaching the rules."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.rulesets.brigade_orders import command, movement, tasks, wording
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps import MACHINE
from game.rulesets.brigade_orders.units import BRIGADIER, CAVALRY
from game.tabletop import checks


def malformations(state: Battlefield) -> Iterator[str]:
    """Why a position could not even be shown: each brigadier, and nobody else, must have an order that makes sense."""
    for name, general in state.commanders.items():
        order = state.orders.get(name)
        if order is None:
            if general.kind == BRIGADIER:
                yield f'{name} is missing from "orders". Write his order like the others.'
        elif general.kind != BRIGADIER:
            yield f'Only a brigadier has an order. Remove {name} from "orders".'
        elif not state.suits(order, general):
            fault = f"The object of {name}'s order to {order.kind} must be {wording.OBJECTS[order.kind]}."
            yield f'{fault} Correct its "square" or its "brigadier" in "orders".'


def impossibilities(state: Battlefield) -> Iterator[str]:
    """Why play could not go on from a position, besides the reasons that every tabletop ruleset has."""
    yield from checks.unanswerable(state, MACHINE)
    yield from _of_pieces(state)
    if not state.outcome:
        yield from _of_orders_half_given(state)


def _of_pieces(state: Battlefield) -> Iterator[str]:
    """A reason for any general who has left the board, unit that should have dispersed, or impossible pursuit."""
    if any(general.square == OFF and general.id not in state.waiting for general in state.commanders.values()):
        yield "A general who has arrived never leaves the board. Give each a square."
    for unit in state.at.values():
        if unit.disperses:
            yield f'{unit.id} has too few figures to be on the board. Give it more, or write "none" for its square.'
    for pursuit in state.pursuits:
        pursuer = state.units[pursuit.cavalry]
        if pursuer.arm != CAVALRY or pursuer.side == state.units[pursuit.quarry].side:
            yield 'Only cavalry pursue, and only the enemy. Empty "pursuits".'


def _of_orders_half_given(state: Battlefield) -> Iterator[str]:
    """A reason for any group or half-made move that could not go ahead, or new order that could not be sent."""
    movers = [*state.group, *(task.unit for task in state.agenda if isinstance(task, tasks.Face))]
    if any(state.turn_step != "move" or movement.why_cannot_move(state, state.units[name]) for name in movers):
        yield 'A unit here could not be about to move. Empty "group" and "agenda".'
    if state.step == tasks.ChooseObject.step:
        task = state.current(tasks.ChooseObject)
        if state.commanders[task.issuer] not in command.issuers(state, state.commanders[task.commander]):
            yield 'That order could not be given. Empty "agenda".'
