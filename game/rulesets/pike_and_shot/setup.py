"""What a scenario may hold."""

from collections.abc import Iterator
from functools import partial

from game.core import scenario
from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario
from game.rulesets.pike_and_shot import movement
from game.rulesets.pike_and_shot.mustering import SETTINGS, why_unfit
from game.rulesets.pike_and_shot.prices import PRICES
from game.rulesets.pike_and_shot.state import TURNS, Battlefield
from game.rulesets.pike_and_shot.terrain import GRID, TERRAIN_RULES
from game.rulesets.pike_and_shot.units import GENERAL, KINDS, LIMBERED, MINE, Unit
from game.tabletop import mustering

UNIT_OPTIONS = (
    *(
        UnitOption(scenario.Unit("", name), kind.label, cost=PRICES.kinds[name], token=False, art=kind.art)
        for name, kind in KINDS.items()
    ),
    UnitOption(scenario.Unit("", GENERAL), "General", cost=PRICES.kinds[GENERAL], token=True, art="leader"),
    UnitOption(scenario.Unit("", MINE), "Mine", cost=PRICES.kinds[MINE], token=True),
)


def flaws(drawn: Scenario) -> Iterator[Flaw]:
    """Everything in a scenario that these rules forbid."""
    state = Battlefield(drawn)
    yield from mustering.stranded(state)
    yield from misplaced(state)
    for side, piece in drawn.units():
        if why := why_unfit(piece):
            yield Flaw(f"{piece.id} {why}", side, piece.id, piece.square)
    yield from mustering.among_the_enemy(state)
    yield from mustering.unmanned(state)
    for mine in state.markers.values():
        if mine.square != OFF and state.wall_over(mine) is None:
            yield Flaw(f"{mine.id} is under no wall. Put it beside one, facing it.", mine.side, mine.id, mine.square)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each unit that could not be where it is, or limbered as it is."""
    return mustering.misplaced(state, partial(_why_misplaced, state))


def _why_misplaced(state: Battlefield, unit: Unit) -> str:
    """Why a unit could not be limbered or placed as it is, with the cure; or else an empty text."""
    if LIMBERED in unit.marks and not unit.kind.limbered:
        return "only light and galloper guns are limbered. Remove that."
    refusal = movement.why_cannot_enter(state, unit, unit.square)
    return f"{refusal.reason}. Move it, or change the ground." if refusal else ""


SCHEMA = mustering.schema(
    GRID,
    TERRAIN_RULES,
    UNIT_OPTIONS,
    options=(TURNS,),
    flaws=flaws,
    deploys=True,
    unit_settings=SETTINGS,
    markers=(MINE,),
)
