"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.ruleset import Ware
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import spoken
from game.rulesets.skirmish import formations, leaders, movement
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.units import ATTACK_COLUMN, COLUMNS, FORMATION, KINDS, LEADER, POINT, SHAPES, SQUARE, Group
from game.tabletop import mustering
from game.tabletop.field import OFF
from game.tabletop.geometry import ahead, bearing

WARES = (
    *(Ware(Unit("", name), kind.label, 0, False, art=kind.art) for name, kind in KINDS.items()),
    Ware(Unit("", LEADER), "Leader", 0, True),
    Ware(Unit("", POINT), "Deployment point", 0, True),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    field = Battlefield(scenario)
    field.formations = tuple(_formed(field))
    for side in SIDES:
        field.attach(side)
    return field


def _shape(field: Battlefield, unit: Group) -> str:
    return str(FORMATION.of(field.listed[unit.id].settings))


def _formed(field: Battlefield) -> Iterator[Formation]:
    """Groups of one command that are given one formation, and that stand right for it."""
    alike: dict[object, list[Group]] = {}
    for unit in (unit for unit in field.at.values() if _shape(field, unit) in unit.kind.shapes):
        alike.setdefault((unit.side, unit.brigade, unit.arm, _shape(field, unit)), []).append(unit)
    for groups in alike.values():
        shape = _shape(field, groups[0])
        if shape in COLUMNS:
            places = {each.id: bearing(field.grid, 0, each.facing, each.square) for each in groups}
            groups.sort(key=lambda each: (each.facing, places[each.id][1], -places[each.id][0]))
        parts = formations.holding(field, Formation(shape, tuple(each.id for each in groups)))
        yield from (each for each in parts if _in_shape(field, each))


def _in_shape(field: Battlefield, formation: Formation) -> bool:
    """A formation must begin in better order than it needs to hold together."""
    groups = [field.units[name] for name in formation.members]
    faced = [ahead(field.grid, each.square, each.facing) for each in groups]
    if formation.shape in COLUMNS:
        return faced[1:] == [each.square for each in groups[:-1]]
    if formation.shape == SQUARE:
        return len({each.facing for each in groups}) > 1 and not any(each.square in faced for each in groups)
    return formation.shape != ATTACK_COLUMN or len(groups) >= formations.ATTACKING


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    field = begin(scenario, [])
    yield from disorganised(field)
    yield from misplaced(field)
    yield from mustering.among_the_enemy(field)
    for unit in field.units.values():
        shape = _shape(field, unit)
        if unit.square == OFF and shape in (ATTACK_COLUMN, SQUARE):
            yield Flaw(f"{unit.id} cannot come on in {spoken(shape)}. Give it a line or a column.", unit.side, unit.id)
        elif shape in SHAPES and (
            shape not in unit.kind.shapes or (unit.square != OFF and field.formation(unit).shape != shape)
        ):
            cure = "Stand it with others of its command, as rule 7.1 says, or give it no formation."
            yield Flaw(f"{unit.id} is not in any {spoken(shape)}. {cure}", unit.side, unit.id)


def misplaced(field: Battlefield) -> Iterator[Flaw]:
    def why_not(unit: Group) -> str:
        bar = movement.ground_bar(field, unit, unit.square)
        return f"{bar.reason}. Move it, or change the ground." if bar else ""

    return mustering.misplaced(field, why_not)


def disorganised(field: Battlefield) -> Iterator[Flaw]:
    yield from mustering.unmanned(field)
    brought = {unit.id for leader in field.commanders.values() for unit in leaders.to_come(field, leader)}
    for side, piece in field.scenario.units():
        if piece.square is None and piece.id not in brought and not (piece.kind == LEADER and field.points(side)):
            cure = (
                "Place it."
                if piece.kind == POINT
                else "Place it, or give it a deployment point and a leader of its command."
            )
            yield Flaw(f"{piece.id} has no square. {cure}", side, piece.id)
