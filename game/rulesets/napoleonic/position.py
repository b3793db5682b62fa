"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Iterator

from game.core.entry import Entry, Plain
from game.core.grid import FACINGS
from game.core.ruleset import Piece
from game.core.scenario import Scenario
from game.rulesets.napoleonic import command, setup
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import FORMATIONS, MARKS
from game.tabletop import position
from game.tabletop.field import OFF, Task
from game.tabletop.tasks import stands

STEPS = ("initiative", "orders", "commanders", "shoot")
QUESTIONS = ("face", "stray", "respond", "sweep")
"""The tasks that wait for a player."""
WAITING = ("stray", "march", "charge")
"""Those that can be left on the agenda meanwhile."""
REASONS = ("broken", "nightfall", "conceded")


def pieces(field: Battlefield) -> list[Piece]:
    squares = {name: unit.square for name, unit in field.units.items()}
    squares |= {name: commander.square for name, commander in field.commanders.items()}
    return [
        Piece(
            each.id, side, each.kind, None if squares[each.id] == OFF else field.grid.names[squares[each.id]], each.name
        )
        for side, each in field.scenario.units()
    ]


def write(field: Battlefield) -> dict[str, Plain]:
    units: dict[str, Plain] = {
        unit.id: [
            position.place(field, unit.square),
            FACINGS[unit.facing],
            unit.formation,
            unit.casualties,
            *sorted(unit.marks),
        ]
        for unit in field.units.values()
    }
    return position.write(field, units)


def read(scenario: Scenario, entry: Entry) -> Battlefield:
    found, field = entry.fields(*position.KEYS), Battlefield(scenario)
    if flaw := next(setup.disorganised(field), None):
        raise entry.fault(f"This save's scenario is unsound. {flaw.message}")
    listed = list(position.listed_in_full(field.units, found.optional("units"), 4))
    field.clear()
    for unit, (square, facing, formation, casualties, *marks) in listed:
        changed = unit._replace(
            formation=formation.word(FORMATIONS, "formation"),
            casualties=casualties.whole(range(100)),
            marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
        )
        field.put(changed.at(position.read_place(field, square), FACINGS.index(facing.word(FACINGS, "facing"))))
    position.read(field, found, field.turns, (*STEPS, "combats"), (*QUESTIONS, *WAITING), REASONS)
    if not all(_well_formed(field, task) for task in field.agenda):
        raise found["agenda"].fault("A task here lacks its square, its enemy or its number. Open an earlier save.")
    return field


def _well_formed(field: Battlefield, task: Task) -> bool:
    if task.step in ("face", "march"):
        return task.square != OFF and not task.target
    if task.step in ("charge", "respond"):
        return bool(task.number and task.target) and field.units[task.target].side != field.units[task.piece].side
    return not task.target


def impossibilities(field: Battlefield) -> Iterator[str]:
    yield from position.impossibilities(field)
    yield from (flaw.message for flaw in setup.misplaced(field))
    if field.outcome:
        return
    if field.step not in (*STEPS, *QUESTIONS) or any(task.step not in WAITING for task in field.agenda[1:]):
        yield 'No player could be asked anything at this point. Empty "agenda", and set the step to orders.'
    elif field.agenda and not stands(field, field.task):
        yield 'The first task is for a unit that is gone. Remove it from "agenda".'
    elif field.step == "face" and (field.task.how == "order") != (field.task.piece in field.group):
        yield 'A unit is in the group exactly when it is being given an order. Empty "group" and "agenda".'
    elif field.step == "respond" and not field.units[field.task.piece].skirmishing:
        yield 'Only skirmishers respond to a charge. Remove that from "agenda".'
    for name in field.group:
        if field.steps[0] != "orders" or command.bar_to_orders(field, field.units[name]):
            yield f'{name} cannot be given an order now. Empty "group".'
