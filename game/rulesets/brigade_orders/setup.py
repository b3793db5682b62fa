"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import listed
from game.rulesets.brigade_orders import movement, orders, units
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, GENERAL, GROUP, KINDS, SKIRMISHERS
from game.tabletop import mustering

RANK_ART = {CHIEF: "chief", GENERAL: "commander", BRIGADIER: "brigadier"}
UNIT_OPTIONS = (
    *(UnitOption(Unit("", name), kind.label, 0, False, art=kind.art) for name, kind in KINDS.items()),
    *(
        UnitOption(Unit("", rank), rank.rpartition("_")[2].capitalize(), 0, True, art=art)
        for rank, art in RANK_ART.items()
    ),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    state = Battlefield(scenario)
    state.take_posts()
    return state


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    state = Battlefield(scenario)
    yield from mustering.unplaced(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    yield from disorganised(state)
    yield from misdirected(state)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: units.Unit) -> str:
        if unit.formation not in unit.kind.formations:
            return f"its formation must be {listed(unit.kind.formations, 'or')}. Change it."
        bar = movement.ground_bar(state, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    return mustering.misplaced(state, why_not)


def disorganised(state: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(state)
    yield from mustering.leaderless(state, BRIGADIER, "brigade")
    for unit in state.units.values():
        least, _, most = unit.kind.figures
        if not least <= unit.strength <= most or (unit.arm == SKIRMISHERS and unit.strength % GROUP):
            sizes = f"{least} to {most} figures{f', in groups of {GROUP}' * (unit.arm == SKIRMISHERS)}"
            yield Flaw(f"{unit.id} must have {sizes}. Change them, or leave 0 for the usual.", unit.side, unit.id)
    for side in SIDES:
        if len(state.officers(side, CHIEF)) > 1:
            yield Flaw(f"The {side} has more than one commander-in-chief. Keep one.", side)


def misdirected(state: Battlefield) -> Iterator[Flaw]:
    for name, order in state.orders.items():
        brigadier = state.commanders[name]
        placed = brigadier.square != OFF or name in state.waiting
        if placed and (wanted := orders.object_fault(state, brigadier, order)):
            cure = 'Give it as "object": a square, or the id of a brigadier.'
            yield Flaw(f"The object of {name}'s order to {order.kind} must be {wanted}. {cure}", brigadier.side, name)
