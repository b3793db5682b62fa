"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.ruleset import Ware
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import listed
from game.rulesets.brigade_orders import movement, orders, units
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, GENERAL, GROUP, KINDS, SKIRMISHERS
from game.tabletop import mustering
from game.tabletop.field import OFF

RANK_ART = {CHIEF: "chief", GENERAL: "commander", BRIGADIER: "brigadier"}
WARES = (
    *(Ware(Unit("", name), kind.label, 0, False, art=kind.art) for name, kind in KINDS.items()),
    *(Ware(Unit("", rank), rank.rpartition("_")[2].capitalize(), 0, True, art=art) for rank, art in RANK_ART.items()),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    field = Battlefield(scenario)
    field.take_posts()
    return field


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    field = Battlefield(scenario)
    yield from mustering.unplaced(field)
    yield from misplaced(field)
    yield from mustering.among_the_enemy(field)
    yield from disorganised(field)
    yield from misdirected(field)


def misplaced(field: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: units.Unit) -> str:
        if unit.formation not in unit.kind.formations:
            return f"its formation must be {listed(unit.kind.formations, 'or')}. Change it."
        bar = movement.ground_bar(field, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    return mustering.misplaced(field, why_not)


def disorganised(field: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(field)
    yield from mustering.leaderless(field, BRIGADIER, "brigade")
    for unit in field.units.values():
        least, _, most = unit.kind.figures
        if not least <= unit.strength <= most or (unit.arm == SKIRMISHERS and unit.strength % GROUP):
            sizes = f"{least} to {most} figures{f', in groups of {GROUP}' * (unit.arm == SKIRMISHERS)}"
            yield Flaw(f"{unit.id} must have {sizes}. Change them, or leave 0 for the usual.", unit.side, unit.id)
    for side in SIDES:
        if len(field.officers(side, CHIEF)) > 1:
            yield Flaw(f"The {side} has more than one commander-in-chief. Keep one.", side)


def misdirected(field: Battlefield) -> Iterator[Flaw]:
    for name, order in field.orders.items():
        brigadier = field.commanders[name]
        placed = brigadier.square != OFF or name in field.waiting
        if placed and (wanted := orders.object_fault(field, brigadier, order)):
            cure = 'Give it as "object": a square, or the id of a brigadier.'
            yield Flaw(f"The object of {name}'s order to {order.kind} must be {wanted}. {cure}", brigadier.side, name)
