"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario, Unit
from game.rulesets.pike_and_shot import movement, shooting, units
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import BATTALION_GUN, GENERAL, KINDS, LIMBERED, MINE
from game.tabletop import mustering

UNIT_OPTIONS = (
    *(UnitOption(Unit("", name), kind.label, 0, False, art=kind.art) for name, kind in KINDS.items()),
    UnitOption(Unit("", GENERAL), "General", 0, True, art="leader"),
    UnitOption(Unit("", MINE), "Mine", 0, True),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    return Battlefield(scenario)


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    state = Battlefield(scenario)
    yield from mustering.unplaced(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    yield from mustering.unmanned(state)
    for mine in (mine for mine in state.markers.values() if mine.square != OFF):
        if not state.shut(state.edge_before(mine.square, mine.facing)):
            yield Flaw(f"{mine.id} is under no wall. Put it beside one, facing it.", mine.side, mine.id, mine.square)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: units.Unit) -> str:
        if unit.weapon and not shooting.ranges(unit, unit.weapon)[0]:
            return "only horse have pistols. Change its weapon."
        if unit.has(BATTALION_GUN) and not unit.loads:
            return "a battalion gun loads and fires with firearms. Change its weapon, or remove the gun."
        if LIMBERED in unit.marks and not unit.kind.limbered:
            return "only light and galloper guns are limbered. Remove that."
        bar = movement.ground_bar(state, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    return mustering.misplaced(state, why_not)
