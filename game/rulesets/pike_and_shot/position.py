"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.entry import Entry, Plain
from game.core.grid import FACINGS, OFF, Edge, square_set, squares_in
from game.core.scenario import Scenario
from game.core.sides import SIDES
from game.rulesets.pike_and_shot import setup
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield, Wind
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, MARKS, WHOLE, Unit
from game.tabletop import mustering, position

STEPS = ("sap", "assault", "charge", "move", "shoot", "melee")
QUESTIONS = {"face": "square", "evade": "target square", "chase": "square"}
KEYS = ("wind", "smoke", "declared", "battered", "opened", "tried", "gaps", "tested")


def write(state: Battlefield) -> dict[str, Plain]:
    grid = state.grid
    return {
        **position.write(state, lambda unit: [unit.bases, unit.casualties, unit.spent, *sorted(unit.marks)]),
        "wind": [FACINGS[state.wind.towards], state.wind.squares],
        "smoke": [[grid.names[square], "old" if drifted else "new"] for square, drifted in state.smoke],
        "declared": [list(pair) for pair in state.declared],
        "battered": [[grid.edge_name(edge), hits] for edge, hits in sorted(state.battered.items())],
        "opened": [grid.edge_name(edge) for edge in sorted(state.opened)],
        "tried": [*sorted(state.tried)],
        "gaps": [grid.names[square] for square in squares_in(state.gaps)],
        "tested": [*sorted(state.tested)],
    }


def _revised(unit: Unit, details: list[Entry]) -> Unit:
    bases, casualties, spent, *marks = details
    return unit._replace(
        bases=bases.whole(range(unit.kind.bases + 1)),
        casualties=casualties.whole(range(CASUALTIES_A_BASE)),
        spent=spent.whole(range(WHOLE + 1)),
        marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
    )


def _wall(state: Battlefield, entry: Entry) -> Edge:
    if not state.shut(edge := entry.edge(state.grid)):
        raise entry.fault("The scenario has no wall or shut gate there. Remove it.")
    return edge


def reader(scenario: Scenario) -> Callable[[Entry], Battlefield]:
    state = Battlefield(scenario)
    return partial(_read, position.UnitReader(state, mustering.unmanned(state), 3, _revised))


def _read(units: position.UnitReader[Battlefield, Unit], entry: Entry) -> Battlefield:
    found = entry.fields(*position.KEYS, *KEYS)
    state = units.read(found)
    position.read(state, found, (*STEPS, "charges"), QUESTIONS)
    towards, squares = position.parts(found["wind"], 2)
    state.wind = Wind(FACINGS.index(towards.word(FACINGS, "direction")), squares.whole(range(3)))
    clouds = (position.parts(each, 2) for each in found.optional("smoke").items())
    state.smoke = tuple((square.square(state.grid), age.word(("old", "new"), "age") == "old") for square, age in clouds)
    state.declared = position.read_pairs(state, found.optional("declared"))
    walls = (position.parts(each, 2) for each in found.optional("battered").items())
    state.battered = {_wall(state, edge): hits.whole(range(WALL_HITS + 1)) for edge, hits in walls}
    state.opened = frozenset(_wall(state, edge) for edge in found.optional("opened").items())
    state.tried = frozenset(position.known(state.markers, name).id for name in found.optional("tried").items())
    state.gaps = square_set(square.square(state.grid) for square in found.optional("gaps").items())
    state.tested = frozenset(side.word(SIDES, "side") for side in found.optional("tested").items())
    state.survey()
    return state


def impossibilities(state: Battlefield) -> Iterator[str]:
    yield from (flaw.message for flaw in setup.misplaced(state))
    yield from position.impossibilities(state)
    yield from position.unanswerable(state, (*STEPS, *QUESTIONS))
    if state.step == "face" and (state.turn_step, state.task.how) not in (("move", ""), ("assault", "assault")):
        yield 'This step has no such move to choose a facing for. Empty "agenda".'
    for unit in state.at.values():
        if unit.bases <= unit.last_base:
            yield f'{unit.id} has too few bases to be on the board. Give it more, or write "gone" for its square.'
    pairs = [(state.units[name], state.units[foe]) for name, foe in state.declared]
    misdirected = any(unit.side != state.phasing or target.side == unit.side for unit, target in pairs)
    gone = state.turn_step == "charge" and any(OFF in (unit.square, target.square) for unit, target in pairs)
    untimely = pairs and state.turn_step not in ("charge", "charges", "over")
    if misdirected or gone or untimely or len(dict(state.declared)) < len(pairs):
        yield 'Those charges could not have been declared. Empty "declared".'
