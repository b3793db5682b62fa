"""What a scenario may hold, and the position that it begins in."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import spoken
from game.rulesets.skirmish import first_formations, formations, movement
from game.rulesets.skirmish.mustering import LEADERS_FIRST, MORALES, SETTINGS, TURNS
from game.rulesets.skirmish.prices import PRICES
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import GRID, TERRAIN_RULES
from game.rulesets.skirmish.units import ATTACK_COLUMN, KINDS, LEADER, POINT, SHAPES, SQUARE, Group
from game.tabletop import mustering

UNIT_OPTIONS = (
    *(
        UnitOption(Unit("", name), kind.label, cost=PRICES.kinds[name], token=False, art=kind.art)
        for name, kind in KINDS.items()
    ),
    UnitOption(Unit("", LEADER), "Leader", cost=PRICES.kinds[LEADER], token=True),
    UnitOption(Unit("", POINT), "Deployment point", cost=PRICES.kinds[POINT], token=True),
)


def begin(scenario: Scenario) -> Battlefield:
    """The opening position, with the groups in their formations and the leaders with their groups."""
    state = Battlefield(scenario)
    state.formations = tuple(first_formations.as_listed(state, state.at.values()))
    state.attach(*SIDES)
    return state


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    """Everything in a scenario that the rules forbid."""
    state = begin(scenario)
    yield from disorganised(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    for unit in state.units.values():
        shape = formations.listed_shape(state, unit)
        out_of_it = unit.square != OFF and state.formation(unit).shape != shape
        is_hidden = unit.square == OFF and not state.is_expected(unit.id) and not state.is_deployable(unit.id)
        if is_hidden and shape in (ATTACK_COLUMN, SQUARE):
            yield Flaw(f"{unit.id} cannot come on in {spoken(shape)}. Give it a line or a column.", unit.side, unit.id)
        elif shape in SHAPES and (shape not in unit.kind.shapes or out_of_it):
            cure = "Stand it with others of its command, as rule 7.1 says, or give it no formation."
            yield Flaw(f"{unit.id} is not in any {spoken(shape)}. {cure}", unit.side, unit.id)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each group that shares its square, or stands on ground that is closed to it."""

    def why_not(unit: Group) -> str:
        """Why a group's square is closed to it, and the cure; or an empty text."""
        refusal = movement.why_cannot_enter(state, unit, unit.square)
        return f"{refusal.reason}. Move it, or change the ground." if refusal else ""

    return mustering.misplaced(state, why_not)


def disorganised(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each side with no group, and for each piece that has no square and no way to come on."""
    yield from mustering.unmanned(state)
    for side, piece in state.scenario.units():
        if piece.square is not None or state.is_deployable(piece.id) or state.comes_on_in_play(state.piece(piece.id)):
            continue
        if piece.kind == POINT:
            cure = "Place it."
        else:
            cure = "Place it, or give it a deployment point and a leader of its command."
        yield Flaw(f"{piece.id} has no square. {cure}", side, piece.id)


SCHEMA = mustering.schema(
    GRID,
    TERRAIN_RULES,
    UNIT_OPTIONS,
    unit_settings=SETTINGS,
    options=(TURNS, *MORALES.values(), LEADERS_FIRST),
    flaws=flaws,
    deploys=True,
    markers=(POINT,),
)
