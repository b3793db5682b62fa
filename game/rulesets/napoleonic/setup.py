"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.ruleset import Ware
from game.core.scenario import Flaw, Scenario, Unit
from game.core.words import listed, spoken
from game.rulesets.napoleonic import movement, units
from game.rulesets.napoleonic.country import SKIRMISHERS
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import COMMANDER, KINDS, SQUARE
from game.tabletop import mustering
from game.tabletop.field import OFF

WARES = (
    *(Ware(Unit("", name), kind.label, 0, False) for name, kind in KINDS.items()),
    Ware(Unit("", COMMANDER), "Commander", 0, True),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    return Battlefield(scenario)


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    field = Battlefield(scenario)
    yield from mustering.unplaced(field)
    yield from misplaced(field)
    yield from mustering.among_the_enemy(field)
    yield from disorganised(field)


def misplaced(field: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: units.Unit) -> str:
        if unit.formation not in unit.kind.formations:
            return f"its formation must be {listed(map(spoken, unit.kind.formations), 'or')}. Change it."
        if unit.formation == SQUARE and field.garrisons(unit):
            return "a square cannot be formed in a building. Change its formation."
        bar = movement.ground_bar(field, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    yield from mustering.misplaced(field, why_not)
    for each in field.commanders.values():
        if each.square != OFF and field.country.ways[SKIRMISHERS].closed >> each.square & 1:
            yield Flaw(f"{each.id} is on ground that nobody may enter. Move him.", each.side, each.id, each.square)


def disorganised(field: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(field)
    yield from mustering.leaderless(field, COMMANDER, "brigade")
