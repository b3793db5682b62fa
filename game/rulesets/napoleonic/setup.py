"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario, Unit
from game.core.words import listed, spoken
from game.rulesets.napoleonic import movement, units
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SKIRMISHERS
from game.rulesets.napoleonic.units import COMMANDER, KINDS, SQUARE
from game.tabletop import mustering

UNIT_OPTIONS = (
    *(UnitOption(Unit("", name), kind.label, 0, False) for name, kind in KINDS.items()),
    UnitOption(Unit("", COMMANDER), "Commander", 0, True),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    return Battlefield(scenario)


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    state = Battlefield(scenario)
    yield from mustering.unplaced(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    yield from disorganised(state)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: units.Unit) -> str:
        if unit.formation not in unit.kind.formations:
            return f"its formation must be {listed(map(spoken, unit.kind.formations), 'or')}. Change it."
        if unit.formation == SQUARE and state.garrisons(unit):
            return "a square cannot be formed in a building. Change its formation."
        bar = movement.ground_bar(state, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    yield from mustering.misplaced(state, why_not)
    for each in state.commanders.values():
        if each.square != OFF and state.terrain_map.ways[SKIRMISHERS].closed >> each.square & 1:
            yield Flaw(f"{each.id} is on ground that nobody may enter. Move him.", each.side, each.id, each.square)


def disorganised(state: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(state)
    yield from mustering.leaderless(state, COMMANDER, "brigade")
