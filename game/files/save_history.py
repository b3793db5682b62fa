"""The history in a save: a line for each action, with its events and the changes that it made to the position.

Every past position is rebuilt from those changes, so opening a save never asks the rules about the past.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any
from weakref import WeakKeyDictionary

from game.core.actions import Action
from game.core.codec import BattleReader, StateCodec, write_event
from game.core.entry import Entry, Plain
from game.core.history import Record
from game.core.sides import SIDES
from game.files import limits
from game.files.yaml_writing import inline

_lines: WeakKeyDictionary[Record, str] = WeakKeyDictionary()
"""A record never changes, so each is put into words once, however often its battle is saved. The words die with it."""


def write_history(codec: StateCodec[Any], records: Sequence[Record]) -> str:
    """The lines of a history. The first has no action, and holds a whole position."""
    first = records[0]
    lines = [_line(first, {}, codec.write(first.state))]
    for before, record in pairwise(records):
        if record not in _lines:
            heading: dict[str, Plain] = {"action": str(record.action), "side": record.side}
            _lines[record] = _line(record, heading, codec.changes(before.state, record.state))
        lines.append(_lines[record])
    return "".join(lines)


def _line(record: Record, heading: dict[str, Plain], changes: dict[str, Plain]) -> str:
    """One line of a history, as an item of a YAML list: the keys of `heading`, the record's events, and `changes`."""
    events = [write_event(event, record.state.ground.grid) for event in record.events]
    return f"  - {inline({**heading, 'events': events, 'changes': changes})}\n"


def refuse_if_too_long(history: Entry) -> None:
    """Raise Fault for a history with more actions than the limit."""
    if len(history.items()) - 1 > limits.ACTIONS:
        raise history.fault(f"The history is over the limit of {limits.ACTIONS:,} actions. Open an earlier save.")


def read_history(reader: BattleReader[Any], history: Entry) -> list[Record]:
    """The records that `write_history` wrote. Raises Fault at the first line that is not well formed."""
    records: list[Record] = []
    for line in history.items():
        found = line.fields("action", "side", "events", "changes")
        events = tuple(reader.event(entry) for entry in found.optional("events").items())
        if records:
            side = found["side"].word(SIDES, "side")
            action = Action.parse(found["action"].text())
            records.append(Record(side, action, events, reader.changed(records[-1].state, found["changes"])))
        else:
            records.append(Record(None, None, events, reader.position(found["changes"])))
    if not records:
        raise history.fault("The history is empty, but must at least hold the opening position. Open an earlier save.")
    return records
