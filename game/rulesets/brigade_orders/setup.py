"""What a scenario may hold, and how a battle begins from one."""

from collections.abc import Iterator

from game.core import scenario
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario
from game.core.sides import SIDES
from game.core.words import listed
from game.rulesets.brigade_orders import movement, settings, wording
from game.rulesets.brigade_orders.prices import PRICES
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import KINDS
from game.rulesets.brigade_orders.terrain import GRID, TERRAIN_RULES
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, GENERAL, Unit
from game.tabletop import mustering

RANK_ART = {CHIEF: "chief", GENERAL: "commander", BRIGADIER: "brigadier"}


def begin(plan: Scenario) -> Battlefield:
    """The state that a battle starts from, with the generals attached to the units in their squares."""
    state = Battlefield(plan)
    state.attach(*SIDES)
    return state


def flaws(plan: Scenario) -> Iterator[Flaw]:
    """Everything in a scenario that these rules forbid."""
    state = Battlefield(plan)
    yield from mustering.stranded(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    yield from _disorganised(state)
    yield from _misdirected(state)


def unsound(state: Battlefield) -> Iterator[Flaw]:
    """The flaws in an opening state for which no save of its scenario could be shown."""
    yield from mustering.stranded(state)
    yield from _disorganised(state)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each unit that cannot be in its square, or in its formation."""

    def why_not(unit: Unit) -> str:
        if unit.formation not in unit.kind.formations:
            return f"its formation must be {listed(unit.kind.formations, 'or')}. Change it."
        if closed := movement.why_cannot_enter(state, unit, unit.square):
            return f"{closed.reason}. Move it, or change the ground."
        return ""

    return mustering.misplaced(state, why_not)


def _disorganised(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each unit of the wrong size, and for each gap or excess in an army's chain of command."""
    yield from mustering.unmanned(state)
    yield from mustering.leaderless(state, BRIGADIER, "brigade")
    for side, piece in state.scenario.units():
        if why := settings.why_unfit(piece):
            yield Flaw(f"{piece.id} {why}", side, piece.id)
    for side in SIDES:
        if len(state.officers(side, CHIEF)) > 1:
            yield Flaw(f"The {side} has more than one commander-in-chief. Keep one.", side)


def _misdirected(state: Battlefield) -> Iterator[Flaw]:
    """A flaw for each order with the wrong sort of object. A brigadier with no place to begin has a flaw already."""
    for name, order in state.orders.items():
        brigadier = state.commanders[name]
        is_stranded = state.listed[name].square is None and not state.is_deployable(name)
        if not is_stranded and not state.suits(order, brigadier):
            fault = f"The object of {name}'s order to {order.kind} must be {wording.OBJECTS[order.kind]}."
            yield Flaw(f'{fault} Give it as "object": a square, or the id of a brigadier.', brigadier.side, name)


def _unit_options() -> Iterator[UnitOption]:
    """What a scenario may place: each kind of unit, and then a general of each rank."""
    for name, kind in KINDS.items():
        yield UnitOption(scenario.Unit("", name), kind.label, cost=PRICES.kinds[name], token=False, art=kind.art)
    for rank, label in settings.RANK_LABELS.items():
        yield UnitOption(scenario.Unit("", rank), label, cost=PRICES.kinds[rank], token=True, art=RANK_ART[rank])


SCHEMA = mustering.schema(
    GRID,
    TERRAIN_RULES,
    tuple(_unit_options()),
    options=(settings.TURNS,),
    flaws=flaws,
    deploys=True,
    unit_settings=settings.UNIT_SETTINGS,
)
