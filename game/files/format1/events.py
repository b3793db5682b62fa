"""Upgrading an event, whose values were words in its kind, and whose modifiers were labels."""

import re
from collections.abc import Iterable

from game.core.entry import Entry
from game.core.words import as_key
from game.files.format1.dialect import Dialect, Phrase
from game.files.format1.entries import Data, as_entry


def upgraded_event(dialect: Dialect, event: Entry) -> Entry:
    """The same event in format 2. It belongs to no episode, since format 1 did not say."""
    data: dict[str, Data] = dict(event.mapping())
    for key, value in event.mapping().items():
        if key in dialect.kinds:
            data[key] = _translated(value.text(), dialect.kinds[key]) or value
        elif key == "modifiers":
            roll = event.mapping()["rolled"].text() if "rolled" in event.mapping() else ""
            phrases = [phrase for phrase in dialect.modifiers if re.fullmatch(phrase.rolls, roll)]
            data[key] = [_upgraded_modifier(phrases, item) for item in value.items()]
    return as_entry(data, like=event)


def _upgraded_modifier(phrases: Iterable[Phrase], entry: Entry) -> Data:
    """A modifier's fields, from `[label, amount]` and the first phrase that matches the label, if any does."""
    if len(entry.items()) != 2:
        raise entry.fault("Expected a reason and an amount, such as [Leader, 1].")
    label, amount = entry.items()
    values = _translated(label.text(), phrases)
    known = values if isinstance(values, dict) else {"rule": ""}
    return {"key": as_key(label.text()), "amount": amount, **known}


def _translated(words: str, phrases: Iterable[Phrase]) -> dict[str, Data] | str | None:
    """What the first phrase that matches the words makes of them.

    A group whose name ends in `_key` is put in snake case, and named without that ending.
    """
    for phrase in phrases:
        match = re.fullmatch(phrase.pattern, words)
        if match is None:
            continue
        if isinstance(phrase.becomes, str):
            return phrase.becomes
        values = dict(phrase.becomes)
        for name, text in match.groupdict().items():
            if text is not None:
                values[name.removesuffix("_key")] = as_key(text) if name.endswith("_key") else text
        return values
    return None
