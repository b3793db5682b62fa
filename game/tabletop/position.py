"""The part of a saved position that every tabletop ruleset has, and what no real one could be."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from game.core.entry import Entry, Fields, Plain
from game.core.grid import FACINGS, STRAIGHT, Square
from game.core.machine import OVER
from game.core.scenario import Flaw
from game.core.sides import SIDES
from game.core.words import quoted
from game.tabletop.field import OFF, Field, T, Task

Named = TypeVar("Named")

KEYS = ("turn", "phasing", "step", "outcome", "units", "commanders", "fights", "group", "agenda", "taken", "broken")
GONE = "gone"


def place(field: Field[T], square: Square) -> str:
    return GONE if square == OFF else field.grid.names[square]


def read_place(field: Field[T], entry: Entry) -> Square:
    return OFF if entry.text() == GONE else entry.square(field.grid)


def write(field: Field[T], units: dict[str, Plain]) -> dict[str, Plain]:
    return {
        "turn": field.turn,
        "phasing": field.phasing,
        "step": field.steps[0],
        "outcome": [*field.outcome.written()] if field.outcome else [],
        "units": units,
        "commanders": {
            each.id: [place(field, each.square), *["done"] * each.done, *["moved"] * each.moved]
            for each in field.commanders.values()
        },
        "fights": [list(pair) for pair in field.fights],
        "group": list(field.group),
        "agenda": [_write_task(field, task) for task in field.agenda],
        "taken": [place(field, square) for square in sorted(field.taken)],
        "broken": [[side, number] for side, number in sorted(field.broken)],
    }


def _write_task(field: Field[T], task: Task) -> Plain:
    details = {name: value for name, value in task._asdict().items() if value != Task._field_defaults.get(name)}
    worded = {"square": place(field, task.square), "facing": FACINGS[task.facing]}
    return {name: worded.get(name, value) for name, value in details.items()}


def known(roster: Mapping[str, Named], entry: Entry) -> Named:
    if entry.text() not in roster:
        raise entry.fault(f"The scenario has no such piece as {quoted(entry.text())}. Use an id from its armies.")
    return roster[entry.text()]


def listed_in_full(roster: Mapping[str, Named], entry: Entry, least: int) -> Iterator[tuple[Named, list[Entry]]]:
    """Each piece with what is written of it, which is at least so many things."""
    if missing := [name for name in roster if name not in entry.mapping()]:
        raise entry.fault(f"{missing[0]} is missing. Give it a square.")
    for name, details in entry.pairs():
        if len(details.items()) < least:
            raise details.fault(f"Too little is said of {quoted(name.text())}. Write it like the others.")
        yield known(roster, name), details.items()


def _pair(entry: Entry) -> list[Entry]:
    if len(entry.items()) != 2:
        raise entry.fault("Expected a list of two. Remove it, or write it like the others.")
    return entry.items()


def read(
    field: Field[T], found: Fields, turns: int, steps: Collection[str], tasks: Collection[str], reasons: Collection[str]
) -> None:
    """All but the units. `steps` and `tasks` are those that a battle can be waiting at."""
    field.turn, field.phasing = found["turn"].whole(range(1, turns + 1)), found["phasing"].word(SIDES, "side")
    field.steps = (found["step"].word((*steps, OVER), "step"),)
    field.outcome = found.optional("outcome").outcome(reasons, ())
    if (field.outcome is None) == (field.step == OVER):
        raise found["step"].fault("A battle has an outcome exactly when its step is over. Correct one of them.")
    for commander, (square, *flags) in listed_in_full(field.commanders, found.optional("commanders"), 1):
        said = {flag.word(("done", "moved"), "word") for flag in flags}
        field.commanders[commander.id] = commander._replace(
            square=square.square(field.grid), done="done" in said, moved="moved" in said
        )
    fights = map(_pair, found.optional("fights").items())
    field.fights = tuple((known(field.units, one).id, known(field.units, other).id) for one, other in fights)
    field.group = tuple(known(field.units, name).id for name in found.optional("group").items())
    field.taken = frozenset(square.square(field.grid) for square in found.optional("taken").items())
    broken = map(_pair, found.optional("broken").items())
    field.broken = frozenset((side.word(SIDES, "side"), number.whole()) for side, number in broken)
    field.push(*(_read_task(field, task, tasks) for task in found.optional("agenda").items()))


def _read_task(field: Field[T], entry: Entry, steps: Collection[str]) -> Task:
    found = entry.fields(*Task._fields)
    return Task(
        found["step"].word(steps, "task"),
        known(field.units, found["piece"]).id,
        known(field.units, found["target"]).id if "target" in found else "",
        found["square"].square(field.grid) if "square" in found else OFF,
        FACINGS.index(found["facing"].word(FACINGS, "facing")) if "facing" in found else 0,
        found.text("how"),
        found.text("formation"),
        found.text("cause"),
        found["number"].whole(range(7)) if "number" in found else 0,
    )


def crowding(field: Field[T]) -> Iterator[Flaw]:
    for unit in field.units.values():
        if unit.square != OFF and (other := field.at[unit.square]) is not unit:
            why = f"{other.id} is there, and a square holds only one unit. Move one of them."
            yield Flaw(f"{unit.id} cannot stand in {place(field, unit.square)}: {why}", unit.side, unit.id, unit.square)


def impossibilities(field: Field[T]) -> Iterator[str]:
    yield from (flaw.message for flaw in crowding(field))
    for one, other in ((field.units[one], field.units[other]) for one, other in field.fights):
        apart = OFF in (one.square, other.square) or field.grid.distance(one.square, other.square) != STRAIGHT
        if apart or one.side == other.side:
            yield f'{one.id} and {other.id} are not enemies side by side. Remove them from "fights".'
    group = [field.units[name] for name in field.group]
    brigades = {(unit.side, unit.brigade) for unit in group}
    if len(set(field.group)) < len(group) or len(brigades) > 1 or any(unit.square == OFF for unit in group):
        yield 'A group is different units of one brigade, all on the board. Empty "group".'
    elif group and group[0].side != field.phasing:
        yield f'It is not the turn of the {group[0].side}, who has a group. Empty "group".'
    if not field.taken <= field.ground.objectives:
        yield 'Only objectives can be taken. Remove other squares from "taken".'
    if field.outcome and field.agenda:
        yield 'Nothing is left to resolve when a battle is over. Empty "agenda".'
