"""What no Napoleonic position could be. These keep an edited save from reaching the rules."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.rulesets.napoleonic import command
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import MACHINE
from game.rulesets.napoleonic.tasks import ChooseFacing, FaceEnemy, Respond
from game.tabletop import checks


def impossibilities(state: Battlefield) -> Iterator[str]:
    """Why play could not go on from a position, besides what holds on any tabletop. Each reason ends with a cure."""
    yield from checks.unanswerable(state, MACHINE)
    if state.outcome:
        return
    task = state.agenda[0] if state.agenda else None
    if any(each.square == OFF and each.id not in state.waiting for each in state.commanders.values()):
        yield "A commander never leaves the board. Give each a square."
    elif isinstance(task, ChooseFacing) and (task.occasion == "order") != (task.unit in state.group):
        yield 'A unit is in the group exactly when it is being given an order. Empty "group" and "agenda".'
    elif isinstance(task, Respond) and not state.units[task.unit].skirmishing:
        yield 'Only skirmishers respond to a charge. Remove that from "agenda".'
    elif isinstance(task, FaceEnemy) and not state.flanked(state.units[task.unit]):
        yield 'Only a unit with an enemy on its flank or rear turns after holding. Remove that from "agenda".'
    for name in state.group:
        if state.turn_step != "orders" or command.why_cannot_be_ordered(state, state.units[name]):
            yield f'{name} cannot be given an order now. Empty "group".'
