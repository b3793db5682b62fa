"""Steps 1 and 9: the beginning of a turn, and its end (rules 5, 14 and 15)."""

from collections.abc import Iterator
from functools import partial

from game.core.events import Began, Event, Moved
from game.core.grid import OFF, Square, contains
from game.core.machine import Step
from game.core.modifiers import Modifier
from game.core.sides import ATTACKER, ENEMY, SIDES, Side
from game.rulesets.brigade_orders import morale, movement
from game.rulesets.brigade_orders.facts import Rested
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import CHIEF
from game.tabletop import brigades, objectives
from game.tabletop.initiative import Contest, ContestStep
from game.tabletop.mustering import opening_square


class Dawn(Step[Battlefield]):
    """A turn begins: the pieces that are due arrive, and the sides roll for the initiative."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.first = state.phasing = ATTACKER
        events.append(Began("round", ATTACKER, state.turn))
        for name in state.listed:
            if name in state.waiting and state.arrival_turn(name) <= state.turn:
                _arrive(state, name, events)
        state.go_to("command")
        state.schedule(Contest())


def _arrive(state: Battlefield, name: str, events: list[Event]) -> None:
    """Bring a piece onto the board. If there is no room for it, it waits another turn."""
    square = _place_of_arrival(state, name)
    if square is None:
        return
    state.waiting -= {name}
    events.append(Moved("arrive", name, (state.grid.names[square],)))
    if unit := state.units.get(name):
        state.claim(state.put(unit.at(square, unit.facing)))
    else:
        state.commanders[name] = state.commanders[name]._replace(square=square)
    for side in SIDES:
        state.attach(side)


def _place_of_arrival(state: Battlefield, name: str) -> Square | None:
    """The square that the scenario gives a piece, or else the nearest in which it could stand."""
    if unit := state.units.get(name):
        barred = state.occupied | movement.ways_of(state, unit).closed
    else:
        barred = state.held[ENEMY[state.commanders[name].side]]
    own = opening_square(state.listed[name])
    vacant = [square for square in state.grid.squares if not contains(barred, square)]
    return min(vacant, key=partial(state.grid.distance, own), default=None)


def initiative_modifiers(state: Battlefield, side: Side) -> Iterator[Modifier]:
    """What a side adds to its roll for the initiative."""
    for chief in state.officers(side, CHIEF):
        if chief.rating and chief.square != OFF:
            yield Modifier("chief", chief.rating, "5")


class Recovery(Step[Battlefield]):
    """A turn ends: quiet units shed DPs, brigades break, and the battle may be over."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in [unit for unit in state.units.values() if unit.square != OFF]:
            if shed := morale.recovery(state, unit):
                unit = state.change(unit.shedding(shed), Rested(shed), events)
            state.put(unit.refreshed())
        state.rest_commanders()
        state.asked_to_charge = frozenset()
        state.one_charge_used = frozenset()
        brigades.break_brigades(state, partial(morale.margin, state), events)
        if outcome := objectives.outcome(state, brigades.beaten_armies(state), last=state.turn == state.turns):
            state.end(outcome, events)
        else:
            state.turn += 1
            state.go_to("dawn")


TASK_STEPS = (ContestStep(dice=2, modifiers=initiative_modifiers),)
