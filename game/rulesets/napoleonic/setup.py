"""What a scenario may hold."""

from collections.abc import Iterator
from functools import partial

from game.core import scenario
from game.core.grid import OFF, contains
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario
from game.core.words import listed, spoken
from game.rulesets.napoleonic import movement
from game.rulesets.napoleonic.prices import PRICES
from game.rulesets.napoleonic.state import TURNS, Battlefield
from game.rulesets.napoleonic.terrain import GRID, SKIRMISHERS, TERRAIN_RULES, mover
from game.rulesets.napoleonic.units import COMMANDER, KINDS, SETTINGS, SQUARE, Unit
from game.tabletop import mustering

UNIT_OPTIONS = (
    *(UnitOption(scenario.Unit("", name), kind.label, PRICES.kinds[name], False) for name, kind in KINDS.items()),
    UnitOption(scenario.Unit("", COMMANDER), "Commander", PRICES.kinds[COMMANDER], True),
)


def flaws(written: Scenario) -> Iterator[Flaw]:
    """All that keeps a scenario from being played."""
    state = Battlefield(written)
    yield from mustering.stranded(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    yield from disorganised(state)


def _why_misplaced(state: Battlefield, unit: Unit) -> str:
    """Why a unit could not stand where it does in its formation, with the cure; or else an empty text."""
    if unit.formation not in unit.kind.formations:
        return f"its formation must be {listed(map(spoken, unit.kind.formations), 'or')}. Change it."
    if unit.formation == SQUARE and state.in_a_building(unit):
        return "a square cannot be formed in a building. Change its formation."
    if refusal := movement.why_closed(state.terrain_map.terrain[unit.square], mover(unit.kind, unit.formation)):
        return f"{refusal.reason}. Move it, or change the ground."
    return ""


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each unit or commander that stands where play could not have taken it."""
    yield from mustering.misplaced(state, partial(_why_misplaced, state))
    closed = state.terrain_map.ways[SKIRMISHERS].closed
    for each in state.commanders.values():
        if each.square != OFF and contains(closed, each.square):
            yield Flaw(f"{each.id} is on ground that nobody may enter. Move him.", each.side, each.id, each.square)


def disorganised(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each army with no units, and each brigade that lacks units or its one commander."""
    yield from mustering.unmanned(state)
    yield from mustering.leaderless(state, COMMANDER, "brigade")


SCHEMA = mustering.schema(
    GRID, TERRAIN_RULES, UNIT_OPTIONS, options=(TURNS,), flaws=flaws, deploys=True, unit_settings=SETTINGS
)
