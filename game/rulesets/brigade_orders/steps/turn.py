"""Steps 1 and 9: the beginning of a turn, and its end (rules 5, 14 and 15)."""

from collections.abc import Iterator
from functools import partial

from game.core.events import Began, Changed, Event
from game.core.grid import OFF
from game.core.machine import Step
from game.core.modifiers import Modifier
from game.core.sides import ATTACKER, SIDES, Side
from game.rulesets.brigade_orders import morale
from game.rulesets.brigade_orders.facts import NewOrder, Rested
from game.rulesets.brigade_orders.standing_orders import HOLD, StandingOrder
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import CHIEF
from game.tabletop import arrivals, brigades, objectives
from game.tabletop.initiative import Contest, ContestStep


class Dawn(Step[Battlefield]):
    """A turn begins: the pieces that are due arrive, and the sides roll for the initiative."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.first = state.phasing = ATTACKER
        events.append(Began("round", ATTACKER, state.turn))
        if arrivals.bring_on(state, events):
            state.attach(*SIDES)
        state.go_to("command")
        state.schedule(Contest())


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
        if outcome := objectives.close_the_turn(state, brigades.beaten_armies(state), events):
            state.end(outcome, events)
        else:
            _replace_lapsed_orders(state, events)
            state.turn += 1
            state.go_to("dawn")


def _replace_lapsed_orders(state: Battlefield, events: list[Event]) -> None:
    """Have each brigade whose object has left the field hold where its brigadier is (rule 7.1)."""
    for name, order in state.orders.items():
        brigadier = state.commanders[name]
        obeys = brigadier.square != OFF and (brigadier.side, brigadier.brigade) not in state.broken
        if obeys and state.has_lapsed(order):
            state.orders = {**state.orders, name: StandingOrder(HOLD, square=brigadier.square)}
            events.append(Changed("lapsed", name, state.square_names(brigadier)))
            events.append(Changed(NewOrder(HOLD), name, state.square_names(brigadier)))


TASK_STEPS = (ContestStep(dice=2, modifiers=initiative_modifiers),)
