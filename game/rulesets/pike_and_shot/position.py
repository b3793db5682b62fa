"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.entry import Entry, Plain
from game.core.grid import FACINGS, Edge, square_set, squares_in
from game.core.scenario import Scenario
from game.core.sides import SIDES
from game.rulesets.pike_and_shot import setup
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield, Wind
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, MARKS, WHOLE, Unit
from game.tabletop import mustering, position
from game.tabletop.field import OFF

STEPS = ("sap", "assault", "charge", "move", "shoot", "melee")
QUESTIONS = {"face": "square", "evade": "target square", "chase": "square"}
KEYS = ("wind", "smoke", "declared", "battered", "opened", "tried", "gaps", "tested")


def write(field: Battlefield) -> dict[str, Plain]:
    grid = field.grid
    return {
        **position.write(field, lambda unit: [unit.bases, unit.casualties, unit.spent, *sorted(unit.marks)]),
        "wind": [FACINGS[field.wind.towards], field.wind.squares],
        "smoke": [[grid.names[square], "old" if drifted else "new"] for square, drifted in field.smoke],
        "declared": [list(pair) for pair in field.declared],
        "battered": [[grid.edge_name(edge), hits] for edge, hits in sorted(field.battered.items())],
        "opened": [grid.edge_name(edge) for edge in sorted(field.opened)],
        "tried": [*sorted(field.tried)],
        "gaps": [grid.names[square] for square in squares_in(field.gaps)],
        "tested": [*sorted(field.tested)],
    }


def _revised(unit: Unit, details: list[Entry]) -> Unit:
    bases, casualties, spent, *marks = details
    return unit._replace(
        bases=bases.whole(range(unit.kind.bases + 1)),
        casualties=casualties.whole(range(CASUALTIES_A_BASE)),
        spent=spent.whole(range(WHOLE + 1)),
        marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
    )


def _wall(field: Battlefield, entry: Entry) -> Edge:
    if not field.shut(edge := entry.edge(field.grid)):
        raise entry.fault("The scenario has no wall or shut gate there. Remove it.")
    return edge


def reader(scenario: Scenario) -> Callable[[Entry], Battlefield]:
    field = Battlefield(scenario)
    return partial(_read, position.UnitReader(field, mustering.unmanned(field), 3, _revised))


def _read(units: position.UnitReader[Battlefield, Unit], entry: Entry) -> Battlefield:
    found = entry.fields(*position.KEYS, *KEYS)
    field = units.read(found)
    position.read(field, found, (*STEPS, "charges"), QUESTIONS)
    towards, squares = position.parts(found["wind"], 2)
    field.wind = Wind(FACINGS.index(towards.word(FACINGS, "direction")), squares.whole(range(3)))
    clouds = (position.parts(each, 2) for each in found.optional("smoke").items())
    field.smoke = tuple((square.square(field.grid), age.word(("old", "new"), "age") == "old") for square, age in clouds)
    field.declared = position.read_pairs(field, found.optional("declared"))
    walls = (position.parts(each, 2) for each in found.optional("battered").items())
    field.battered = {_wall(field, edge): hits.whole(range(WALL_HITS + 1)) for edge, hits in walls}
    field.opened = frozenset(_wall(field, edge) for edge in found.optional("opened").items())
    field.tried = frozenset(position.known(field.markers, name).id for name in found.optional("tried").items())
    field.gaps = square_set(square.square(field.grid) for square in found.optional("gaps").items())
    field.tested = frozenset(side.word(SIDES, "side") for side in found.optional("tested").items())
    field.survey()
    return field


def impossibilities(field: Battlefield) -> Iterator[str]:
    yield from (flaw.message for flaw in setup.misplaced(field))
    yield from position.impossibilities(field)
    yield from position.unanswerable(field, (*STEPS, *QUESTIONS))
    if field.step == "face" and (field.steps[0], field.task.how) not in (("move", ""), ("assault", "assault")):
        yield 'This step has no such move to choose a facing for. Empty "agenda".'
    for unit in field.at.values():
        if unit.bases <= unit.last_base:
            yield f'{unit.id} has too few bases to be on the board. Give it more, or write "gone" for its square.'
    pairs = [(field.units[name], field.units[foe]) for name, foe in field.declared]
    misdirected = any(unit.side != field.phasing or target.side == unit.side for unit, target in pairs)
    gone = field.steps[0] == "charge" and any(OFF in (unit.square, target.square) for unit, target in pairs)
    untimely = pairs and field.steps[0] not in ("charge", "charges", "over")
    if misdirected or gone or untimely or len(dict(field.declared)) < len(pairs):
        yield 'Those charges could not have been declared. Empty "declared".'
