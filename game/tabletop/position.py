"""The part of a saved position that every tabletop ruleset has, and what no real one could be."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

from game.core.entry import Entry, Fields, Plain
from game.core.grid import FACINGS, Square
from game.core.machine import OVER
from game.core.ruleset import Piece
from game.core.scenario import Flaw
from game.core.sides import ATTACKER, SIDES
from game.core.words import quoted
from game.tabletop.state import OFF, Commander, T, TabletopState, Task
from game.tabletop.tasks import stands

Named = TypeVar("Named")
F = TypeVar("F", bound=TabletopState[Any])

KEYS = (
    *("turn", "first", "phasing", "step", "outcome", "units", "commanders", "spent", "waiting"),
    *("fights", "group", "agenda", "taken", "broken"),
)
REASONS = ("broken", "nightfall", "conceded")
GONE = "gone"


def place(state: TabletopState[T], square: Square) -> str:
    return GONE if square == OFF else state.grid.names[square]


def read_place(state: TabletopState[T], entry: Entry) -> Square:
    return OFF if entry.text() == GONE else entry.square(state.grid)


def pieces(state: TabletopState[T]) -> list[Piece]:
    squares = ((side, each, state.piece(each.id).square) for side, each in state.scenario.units())
    return [
        Piece(each.id, side, each.kind, None if square == OFF else state.grid.names[square], each.name)
        for side, each, square in squares
    ]


def write(state: TabletopState[T], details: Callable[[T], list[Plain]]) -> dict[str, Plain]:
    """`details` are all that can change in a unit but its square and its facing."""
    return {
        "turn": state.turn,
        "first": state.first,
        "phasing": state.phasing,
        "step": state.steps[0],
        "outcome": [*state.outcome.written()] if state.outcome else [],
        "units": {
            unit.id: [place(state, unit.square), FACINGS[unit.facing], *details(unit)] for unit in state.units.values()
        },
        "commanders": {
            each.id: [
                place(state, each.square),
                *["done"] * each.done,
                *["moved"] * each.moved,
                *["attached"] * bool(each.unit),
            ]
            for each in state.commanders.values()
        },
        "spent": [name for name, marker in state.markers.items() if marker.square == OFF],
        "waiting": [*sorted(state.waiting)],
        "fights": [list(pair) for pair in state.fights],
        "group": list(state.group),
        "agenda": [_write_task(state, task) for task in state.agenda],
        "taken": [place(state, square) for square in sorted(state.taken)],
        "broken": [[side, number] for side, number in sorted(state.broken)],
    }


def _write_task(state: TabletopState[T], task: Task) -> Plain:
    details = {name: value for name, value in task._asdict().items() if value != Task._field_defaults.get(name)}
    worded = {"square": place(state, task.square), "facing": FACINGS[task.facing]}
    return {name: worded.get(name, value) for name, value in details.items()}


def known(roster: Mapping[str, Named], entry: Entry) -> Named:
    if entry.text() not in roster:
        raise entry.fault(f"The scenario has no such piece as {quoted(entry.text())}. Use an id from its armies.")
    return roster[entry.text()]


def listed_in_full(roster: Mapping[str, Named], entry: Entry, least: int) -> Iterator[tuple[Named, list[Entry]]]:
    """Each piece with what is written of it, which is at least so many things."""
    _refuse_missing(roster, entry)
    return _listed(roster, entry, least)


def _refuse_missing(roster: Mapping[str, object], entry: Entry) -> None:
    if missing := roster.keys() - entry.mapping().keys():
        raise entry.fault(f"{next(name for name in roster if name in missing)} is missing. Give it a square.")


def _listed(roster: Mapping[str, Named], entry: Entry, least: int) -> Iterator[tuple[Named, list[Entry]]]:
    for name, details in entry.pairs():
        if len(details.items()) < least:
            raise details.fault(f"Too little is said of {quoted(name.text())}. Write it like the others.")
        yield known(roster, name), details.items()


def parts(entry: Entry, count: int) -> list[Entry]:
    if len(entry.items()) != count:
        raise entry.fault(f"Expected a list of {count}. Remove it, or write it like the others.")
    return entry.items()


def refuse_unsound(entry: Entry, flaws: Iterable[Flaw]) -> None:
    for flaw in flaws:
        raise entry.fault(f"This save's scenario is unsound. {flaw.message}")


class UnitReader(Generic[F, T]):
    """Begins the reading of each position of one battle. Only the units that have changed since the last are read."""

    def __init__(self, opening: F, flaws: Iterable[Flaw], least: int, revised: Callable[[T, list[Entry]], T]) -> None:
        """`flaws` are the scenario's. `revised` is given a unit and its details, which number at least `least`."""
        self.opening, self.flaws, self.least, self.revised = opening, list(flaws), least, revised
        self.last = opening.copy()
        self.last.clear()
        self.written: dict[str, Entry] = {}

    def read(self, found: Fields) -> F:
        """The opening position, with the units as they are written."""
        refuse_unsound(found.owner, self.flaws)
        roster, entry, state = self.opening.units, found.optional("units"), self.last.copy()
        _refuse_missing(roster, entry)
        changed = {name: each for name, each in entry.mapping().items() if each is not self.written.get(name)}
        listed = list(_listed(roster, replace(entry, value=changed), 2 + self.least))
        for unit, _ in listed:
            state.put(unit.at(OFF, unit.facing))
        for unit, (square, facing, *details) in listed:
            way = FACINGS.index(facing.word(FACINGS, "facing"))
            state.put(self.revised(unit, details).at(read_place(state, square), way))
        self.last, self.written = state, entry.mapping()
        return state.copy()


def read(state: TabletopState[T], found: Fields, steps: Collection[str], tasks: Mapping[str, str]) -> None:
    """After the units. `steps` and `tasks` are those that a battle can be waiting at, each task with what it needs.

    Its piece is a unit, unless it needs a "commander", "any" piece, or only a "side". A "goal" is a target or a square.
    """
    state.turn = found["turn"].whole(range(1, state.turns + 1))
    state.phasing = found["phasing"].word(SIDES, "side")
    state.first = found["first"].word(SIDES, "side") if "first" in found else ATTACKER
    state.steps = (found["step"].word((*steps, OVER), "step"),)
    state.outcome = found.optional("outcome").outcome(REASONS, ())
    if (state.outcome is None) == (state.step == OVER):
        raise found["step"].fault("A battle has an outcome exactly when its step is over. Correct one of them.")
    for commander, (square, *flags) in listed_in_full(state.commanders, found.optional("commanders"), 1):
        said, post = {flag.word(("done", "moved", "attached"), "word") for flag in flags}, read_place(state, square)
        host = state.at.get(post) if "attached" in said else None
        state.commanders[commander.id] = commander._replace(
            square=post,
            done="done" in said,
            moved="moved" in said,
            unit=host.id if host and host.side == commander.side else "",
        )
    spent = [known(state.markers, name) for name in found.optional("spent").items()]
    state.markers = {**state.markers, **{marker.id: marker._replace(square=OFF) for marker in spent}}
    movers: dict[str, T | Commander] = {**state.units, **state.commanders}
    state.waiting = frozenset(known(movers, name).id for name in found.optional("waiting").items())
    state.fights = read_pairs(state, found.optional("fights"))
    state.group = tuple(known(state.units, name).id for name in found.optional("group").items())
    state.taken = frozenset(square.square(state.grid) for square in found.optional("taken").items())
    broken = (parts(each, 2) for each in found.optional("broken").items())
    state.broken = frozenset((side.word(SIDES, "side"), number.whole()) for side, number in broken)
    state.push(*(_read_task(state, task, tasks) for task in found.optional("agenda").items()))


def read_pairs(state: TabletopState[T], entry: Entry) -> tuple[tuple[str, str], ...]:
    pairs = (parts(each, 2) for each in entry.items())
    return tuple((known(state.units, one).id, known(state.units, other).id) for one, other in pairs)


def _read_task(state: TabletopState[T], entry: Entry, tasks: Mapping[str, str]) -> Task:
    found = entry.fields(*Task._fields)
    step = found["step"].word(tasks, "task")
    needs = tasks[step].split()
    roster: dict[str, T | Commander] = {} if "commander" in needs else {**state.units}
    roster |= state.commanders if "commander" in needs or "any" in needs else {}
    piece = None if "side" in needs else known(roster, found["piece"])
    aimed = "target" in needs or ("goal" in needs and "target" in found)
    target = known(state.units, found["target"]) if aimed else None
    if piece and target and target.side == piece.side:
        raise entry.fault(f"{target.id} is no enemy of {piece.id}. Open an earlier save.")
    return Task(
        step,
        piece.id if piece else "",
        target.id if target else "",
        found["square"].square(state.grid) if "square" in found or "square" in needs else OFF,
        FACINGS.index(found["facing"].word(FACINGS, "facing")) if "facing" in found else 0,
        found.text("how"),
        found.text("formation"),
        found.text("cause"),
        found["number"].whole(range(1, 7)) if "number" in found or "number" in needs else 0,
        found["side"].word(SIDES, "side") if "side" in found else ATTACKER,
    )


def unanswerable(state: TabletopState[T], questions: Collection[str], waiting: Collection[str] = ()) -> Iterator[str]:
    """`questions` are the steps and tasks at which a player is asked, and `waiting` the tasks that can be left."""
    if state.outcome:
        return
    if state.step not in questions or any(task.step not in waiting for task in state.agenda[1:]):
        yield 'No player could be asked anything at this point. Empty "agenda", and set the step to an earlier one.'
    elif state.agenda and not stands(state, state.task):
        yield 'The first task is for a unit that is gone. Remove it from "agenda".'


def impossibilities(state: TabletopState[T]) -> Iterator[str]:
    if any(state.piece(name).square != OFF for name in state.waiting):
        yield 'A piece that is on the board is not waiting to come on. Remove it from "waiting".'
    for one, other in ((state.units[one], state.units[other]) for one, other in state.fights):
        if not state.in_contact(one, other) or one.side == other.side:
            yield f'{one.id} and {other.id} are not enemies side by side. Remove them from "fights".'
    group = [state.units[name] for name in state.group]
    brigades = {(unit.side, unit.brigade) for unit in group}
    if len(set(state.group)) < len(group) or len(brigades) > 1 or any(unit.square == OFF for unit in group):
        yield 'A group is different units of one brigade, all on the board. Empty "group".'
    elif group and group[0].side != state.phasing:
        yield f'It is not the turn of the {group[0].side}, who has a group. Empty "group".'
    if not state.taken <= state.ground.objectives:
        yield 'Only objectives can be taken. Remove other squares from "taken".'
    if state.outcome and state.agenda:
        yield 'Nothing is left to resolve when a battle is over. Empty "agenda".'
