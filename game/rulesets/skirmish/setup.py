"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.grid import OFF
from game.core.ruleset import UnitOption
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import spoken
from game.rulesets.skirmish import formations, leaders, movement
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.units import ATTACK_COLUMN, COLUMNS, FORMATION, KINDS, LEADER, POINT, SHAPES, SQUARE, Group
from game.tabletop import mustering
from game.tabletop.geometry import ahead, bearing

UNIT_OPTIONS = (
    *(UnitOption(Unit("", name), kind.label, 0, False, art=kind.art) for name, kind in KINDS.items()),
    UnitOption(Unit("", LEADER), "Leader", 0, True),
    UnitOption(Unit("", POINT), "Deployment point", 0, True),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    state = Battlefield(scenario)
    state.formations = tuple(_formed(state))
    for side in SIDES:
        state.attach(side)
    return state


def _shape(state: Battlefield, unit: Group) -> str:
    return str(FORMATION.of(state.listed[unit.id].settings))


def _formed(state: Battlefield) -> Iterator[Formation]:
    """Groups of one command that are given one formation, and that stand right for it."""
    alike: dict[object, list[Group]] = {}
    for unit in (unit for unit in state.at.values() if _shape(state, unit) in unit.kind.shapes):
        alike.setdefault((unit.side, unit.brigade, unit.arm, _shape(state, unit)), []).append(unit)
    for groups in alike.values():
        shape = _shape(state, groups[0])
        if shape in COLUMNS:
            places = {each.id: bearing(state.grid, 0, each.facing, each.square) for each in groups}
            groups.sort(key=lambda each: (each.facing, places[each.id][1], -places[each.id][0]))
        parts = formations.holding(state, Formation(shape, tuple(each.id for each in groups)))
        yield from (each for each in parts if _in_shape(state, each))


def _in_shape(state: Battlefield, formation: Formation) -> bool:
    """A formation must begin in better order than it needs to hold together."""
    groups = [state.units[name] for name in formation.members]
    faced = [ahead(state.grid, each.square, each.facing) for each in groups]
    if formation.shape in COLUMNS:
        return faced[1:] == [each.square for each in groups[:-1]]
    if formation.shape == SQUARE:
        return len({each.facing for each in groups}) > 1 and not any(each.square in faced for each in groups)
    return formation.shape != ATTACK_COLUMN or len(groups) >= formations.ATTACKING


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    state = begin(scenario, [])
    yield from disorganised(state)
    yield from misplaced(state)
    yield from mustering.among_the_enemy(state)
    for unit in state.units.values():
        shape = _shape(state, unit)
        if unit.square == OFF and shape in (ATTACK_COLUMN, SQUARE):
            yield Flaw(f"{unit.id} cannot come on in {spoken(shape)}. Give it a line or a column.", unit.side, unit.id)
        elif shape in SHAPES and (
            shape not in unit.kind.shapes or (unit.square != OFF and state.formation(unit).shape != shape)
        ):
            cure = "Stand it with others of its command, as rule 7.1 says, or give it no formation."
            yield Flaw(f"{unit.id} is not in any {spoken(shape)}. {cure}", unit.side, unit.id)


def misplaced(state: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: Group) -> str:
        bar = movement.ground_bar(state, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    return mustering.misplaced(state, why_not)


def disorganised(state: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(state)
    brought = {unit.id for leader in state.commanders.values() for unit in leaders.to_come(state, leader)}
    for side, piece in state.scenario.units():
        if piece.square is None and piece.id not in brought and not (piece.kind == LEADER and state.points(side)):
            cure = (
                "Place it."
                if piece.kind == POINT
                else "Place it, or give it a deployment point and a leader of its command."
            )
            yield Flaw(f"{piece.id} has no square. {cure}", side, piece.id)
