"""Bringing a format 1 save up to format 2. Nothing outside this package knows what format 1 was like.

Format 1 wrote pieces and tasks as lists without names, an event's values as words in one text, and a modifier as its
label. The tables here describe that format, so they never change with the rules.
"""

from dataclasses import replace

from game.core.entry import Entry, Fields
from game.files.format1 import battleboard, brigade_orders, napoleonic, pike_and_shot, skirmish
from game.files.format1.dialect import Dialect, Position
from game.files.format1.entries import Data, as_entry
from game.files.format1.events import upgraded_event

DIALECTS = {
    "battleboard": battleboard.DIALECT,
    "napoleonic": napoleonic.DIALECT,
    "pike-and-shot": pike_and_shot.DIALECT,
    "brigade-orders": brigade_orders.DIALECT,
    "skirmish": skirmish.DIALECT,
}


def upgrade(save: Fields, ruleset: str) -> None:
    """Replace a save's position, and its history if it has one, with the same in format 2. Lines are kept."""
    if ruleset not in DIALECTS:
        raise save["format"].fault(f"There were no {ruleset} saves in format 1. Correct the format.")
    dialect = DIALECTS[ruleset]
    latest = replace(save["position"], value=None)
    if "history" in save:
        save["history"] = _upgraded_history(dialect, save["history"])
        if lines := save["history"].items():
            latest = lines[-1].mapping()["changes"]
    save["position"] = _upgraded_position(dialect, save["position"], save["position"], earlier=latest)


def _upgraded_position(dialect: Dialect, whole: Entry, changes: Entry, earlier: Entry) -> Entry:
    """The format 2 entry for a format 1 position, on the line of `changes`. The entries are as in `Position`."""
    position = Position(whole.fields(*dialect.keys), changes.fields(*dialect.keys), earlier)
    return replace(as_entry(dialect.position(position), like=changes), key_line=changes.key_line)


def _upgraded_history(dialect: Dialect, history: Entry) -> Entry:
    """A format 1 history with the events and the changes of each line in format 2."""
    lines = []
    position = latest = replace(history, value=None)
    for line in history.items():
        found = line.fields("action", "side", "events", "changes")
        position = _merged(position, found["changes"])
        latest = _upgraded_position(dialect, position, found["changes"], earlier=latest)
        upgraded: dict[str, Data] = {
            **found,
            "events": [upgraded_event(dialect, event) for event in found.optional("events").items()],
            "changes": latest,
        }
        lines.append(as_entry(upgraded, like=line))
    return replace(history, value=lines)


def _merged(position: Entry, changes: Entry) -> Entry:
    """A position with the changes of one line of the history made to it."""
    if not isinstance(position.value, dict) or not isinstance(changes.value, dict):
        return changes
    merged = dict(position.value)
    for key, change in changes.value.items():
        merged[key] = _merged(merged[key], change) if key in merged else change
    return replace(changes, value=merged)
