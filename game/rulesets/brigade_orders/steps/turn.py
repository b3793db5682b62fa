"""The beginning and the end of a turn (rules 5, 14 and 15)."""

from collections.abc import Iterator
from functools import partial

from game.core.events import Began, Event, Moved
from game.core.grid import OFF
from game.core.machine import Step
from game.core.modifiers import Modifier
from game.core.sides import ATTACKER, ENEMY, SIDES, Side
from game.rulesets.brigade_orders import morale, movement
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import ARRIVES, BLOWN, CHIEF, LASTING, MOST_DPS
from game.tabletop import brigades, objectives
from game.tabletop.tasks import Task


def generalship(state: Battlefield, side: Side) -> Iterator[Modifier]:
    for chief in state.officers(side, CHIEF):
        if chief.rating and chief.square != OFF:
            yield Modifier("Commander's quality", chief.rating)


class Dawn(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.first = state.phasing = ATTACKER
        events.append(Began("round", ATTACKER, state.turn))
        due = [name for name in state.listed if name in state.waiting]
        for name in (name for name in due if int(ARRIVES.of(state.listed[name].settings)) <= state.turn):
            _arrive(state, name, events)
        state.go_to("command")
        state.schedule(Task("contest"))


def _arrive(state: Battlefield, name: str, events: list[Event]) -> None:
    """In its own square, or the nearest that it could stand in."""
    piece, unit = state.piece(name), state.units.get(name)
    barred = state.occupied | movement.ways_of(state, unit).closed if unit else state.held[ENEMY[piece.side]]
    free = (square for square in state.grid.squares if not barred >> square & 1)
    square = min(free, key=partial(state.grid.distance, state.listed[name].square or 0), default=None)
    if square is None:
        return
    state.waiting -= {name}
    events.append(Moved("arrive", name, (state.grid.names[square],)))
    if unit:
        state.claim(state.put(unit.at(square, unit.facing)))
    else:
        state.commanders[name] = piece._replace(square=square)
    for side in SIDES:
        state.attach(side)


class Recovery(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in [unit for unit in state.units.values() if unit.square != OFF]:
            if shed := morale.recovery(state, unit):
                unit = state.change(unit._replace(dps=unit.dps - shed), f"rested {shed}", events)
            marks = unit.marks.intersection(LASTING).union([BLOWN] * (unit.dps == MOST_DPS))
            state.put(unit._replace(spent=0, killed=0, marks=marks))
        state.rest_commanders()
        state.asked = frozenset()
        beaten = brigades.beaten(state, partial(morale.margin, state), events)
        if outcome := objectives.outcome(state, beaten, state.turn == state.turns):
            state.end(outcome, events)
        else:
            state.turn += 1
            state.go_to("dawn")
