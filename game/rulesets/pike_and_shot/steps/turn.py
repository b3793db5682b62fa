"""The beginning of a turn, and the reckoning at its end (rules 5 and 14)."""

from game.core.events import Began, Event
from game.core.machine import Step
from game.core.sides import ATTACKER, SIDES
from game.rulesets.pike_and_shot import morale
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.tasks import MoraleTest
from game.rulesets.pike_and_shot.units import UNLOADED
from game.tabletop import arrivals, objectives
from game.tabletop.initiative import Contest, ContestStep


class Dawn(Step[Battlefield]):
    """A turn begins, and any pieces that are due arrive. The attacker goes first until the initiative is rolled."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.first = state.phasing = ATTACKER
        events.append(Began("round", ATTACKER, state.turn))
        if arrivals.bring_on(state, events):
            state.attach(*SIDES)
        state.go_to("sap")


class Initiative(Step[Battlefield]):
    """The sides roll for who goes first in the rest of the turn."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("charge")
        state.schedule(Contest())


class Reckoning(Step[Battlefield]):
    """An army that has just lost half its units tests. Then the battle ends, or the next turn begins."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        beaten = [side for side in SIDES if morale.units_lost(state, side) >= morale.breaking_point(state, side)]
        untested = [side for side in SIDES if side not in state.armies_tested and morale.is_wavering(state, side)]
        if untested and not beaten:
            state.armies_tested |= set(untested)
            state.schedule(*(MoraleTest(unit.id, "army") for side in untested for unit in state.standing(side)))
        elif outcome := objectives.close_the_turn(state, beaten, events):
            state.end(outcome, events)
        else:
            self._next_turn(state, events)

    @staticmethod
    def _next_turn(state: Battlefield, events: list[Event]) -> None:
        """Give every unit and general back its move, clear the marks that do not last, and go to the next dawn."""
        for side in SIDES:
            for unit in state.standing(side):
                rested = state.put(unit.for_a_new_turn(engaged=state.engaged(unit)))
                if UNLOADED in unit.marks and UNLOADED not in rested.marks:
                    state.change(rested, "loaded", events)
        state.rest_commanders()
        state.turn += 1
        state.go_to("dawn")


TASK_STEPS = (ContestStep[Battlefield](dice=1),)
