"""What no pike-and-shot position could be. These keep an edited or damaged save from reaching the rules."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.core.machine import OVER
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps import MACHINE
from game.rulesets.pike_and_shot.tasks import Face
from game.rulesets.pike_and_shot.terrain import terrain_map_of
from game.tabletop import checks


def malformations(state: Battlefield) -> Iterator[str]:
    """Why a position that has just been read could not even be shown."""
    walls = terrain_map_of(state.scenario.ground).shut
    for key, edges in (("battered", state.battered), ("opened", state.opened)):
        for edge in edges:
            if edge not in walls:
                yield f'The scenario has no wall or shut gate at {state.grid.edge_name(edge)}. Remove it from "{key}".'


def impossibilities(state: Battlefield) -> Iterator[str]:
    """Why play could not go on from a position, besides the reasons that all tabletop rulesets share."""
    yield from checks.unanswerable(state, MACHINE)
    if state.step == Face.step and state.turn_step != ("assault" if state.current(Face).assault else "move"):
        yield 'This step has no such move to choose a facing for. Empty "agenda".'
    if state.group and state.turn_step not in ("move", OVER):
        yield 'A line is gathered only in the movement step. Empty "group".'
    for unit in state.at.values():
        if unit.bases <= unit.last_base:
            yield f'{unit.id} has too few bases to be on the board. Give it more, or write "none" for its square.'
    if state.declared and not _could_be_declared(state):
        yield 'Those charges could not have been declared. Empty "declared".'


def _could_be_declared(state: Battlefield) -> bool:
    """Whether the declared charges suit the step, and are each by a different unit of the phasing side at an enemy."""
    if state.turn_step not in ("charge", "charges", OVER):
        return False
    if len({fight.charger for fight in state.declared}) < len(state.declared):
        return False
    for fight in state.declared:
        charger = state.units[fight.charger]
        target = state.units[fight.target]
        if charger.side != state.phasing or target.side == charger.side:
            return False
        if state.turn_step == "charge" and OFF in (charger.square, target.square):
            return False
    return True
