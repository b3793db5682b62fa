"""The parts of a format 1 save that every tabletop ruleset had."""

from collections.abc import Callable, Mapping

from game.core.entry import Entry, Fields
from game.files.format1.dialect import Phrase, Position
from game.files.format1.entries import Data, as_entry, each_named, named, outcome

KEYS = (
    *("turn", "first", "phasing", "step", "outcome", "units", "commanders", "spent", "waiting"),
    *("fights", "group", "agenda", "taken", "broken"),
)
TASK_KEYS = ("step", "piece", "target", "square", "facing", "how", "formation", "cause", "number", "side")
"""Every task had these. Those that were empty, 0, north or the attacker were left out."""

CHANGES = (
    Phrase(r"face (?P<facing>\w+)", {"fact": "faced"}),
    Phrase(r"form (?P<formation>\w+)", {"fact": "formed"}),
)
INITIATIVE_ROLLS = (
    Phrase(r"initiative scores (?P<score>-?\d+)", {"fact": "initiative_bid"}),
    Phrase(r"rival goes (?P<place>first|second)", {"fact": "initiative_reply"}),
    Phrase("rival a tie", {"fact": "initiative_reply", "place": "tied"}),
)


def place(entry: Entry) -> Data:
    """A piece's square, which was "gone" if it was off the board."""
    return "none" if entry.value == "gone" else entry


def shared_keys(
    position: Position, unit_fields: tuple[str, ...], task: Callable[[Fields], Mapping[str, Data]]
) -> dict[str, Data]:
    """The keys of a format 2 position that every tabletop ruleset has.

    `unit_fields` name what stood between a unit's facing and its marks. `task` is given a task's `TASK_KEYS`, and gives
    the task's fields in format 2, without its tag.
    """
    whole = position.whole
    changed_units = position.changes.optional("units").mapping()
    return {
        "turn": whole["turn"],
        "phasing": whole["phasing"],
        "steps": [whole["step"]],
        "outcome": outcome(whole.optional("outcome")),
        "first": whole.get("first", "attacker"),
        "agenda": [_task(entry, task) for entry in whole.optional("agenda").items()],
        "units": {name: _unit(entry, unit_fields) for name, entry in changed_units.items()},
        "commanders": _changed_commanders(position),
        "spent_markers": whole.optional("spent").items(),
        "waiting": whole.optional("waiting").items(),
        "fights": each_named(whole.optional("fights"), "charger", "target"),
        "group": whole.optional("group").items(),
        "taken": whole.optional("taken").items(),
        "broken": each_named(whole.optional("broken"), "side", "number"),
    }


def _task(entry: Entry, fields_of: Callable[[Fields], Mapping[str, Data]]) -> Data:
    """A task in format 2: its step as its tag, and then the fields that `fields_of` makes of its keys."""
    found = entry.fields(*TASK_KEYS)
    return as_entry({"task": found["step"], **fields_of(found)}, like=entry)


def _unit(entry: Entry, fields: tuple[str, ...]) -> Data:
    """A unit in format 2, from a list of its square, its facing, those `fields`, and then its marks."""
    data = named(entry, "square", "facing", *fields, rest="marks")
    return as_entry({**data, "square": place(entry.items()[0])}, like=entry)


def _square_of(piece: Entry) -> str:
    """The name of the square that a piece's list begins with, or an empty text if it has none."""
    return str(piece.value[0].value) if isinstance(piece.value, list) and piece.value else ""


def _changed_commanders(position: Position) -> dict[str, Data]:
    """In format 2, the commanders that a position's changes name, and those whose square a changed unit is in."""
    changed = position.changes.optional("commanders").mapping()
    entered = {_square_of(unit) for unit in position.changes.optional("units").mapping().values()}
    commanders = position.whole.optional("commanders").mapping()
    units = position.whole.optional("units")
    return {
        name: _commander(entry, units)
        for name, entry in commanders.items()
        if name in changed or _square_of(entry) in entered
    }


def _commander(entry: Entry, units: Entry) -> Data:
    """He was only said to be "attached", which meant to the unit in his square."""
    if not entry.items():
        raise entry.fault("Expected a square, such as [C7]. Write it like the others.")
    square, *flags = entry.items()
    said = {flag.word(("done", "moved", "attached"), "word") for flag in flags}
    data = {"square": place(square), "done": "done" in said, "moved": "moved" in said}
    if "attached" in said:
        for name, unit in units.mapping().items():
            if _square_of(unit) == square.value:
                data["attached_to"] = name
    return as_entry(data, like=entry)
