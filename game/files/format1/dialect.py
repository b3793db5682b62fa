"""What has to be known of each ruleset to upgrade its saves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.entry import Entry, Fields
from game.files.format1.entries import Data


class Position(NamedTuple):
    """A format 1 position, as the save gives it or as its history has built it up."""

    whole: Fields
    changes: Fields
    """What differs from the position before. Only the pieces named here need be upgraded again."""
    earlier: Entry
    """The position before it in the history, in format 2. It is empty if there is none."""


class Phrase(NamedTuple):
    """Words that stood for a kind of event, or for a modifier, and what they become."""

    pattern: str
    """A regular expression for all of the words. Each named group becomes a value of that name."""
    becomes: Mapping[str, Data] | str
    """The other values, such as `{"fact": "losses"}`; or for a kind of event that has none, its word."""
    rolls: str = ".*"
    """For a label that stood for different rules in different rolls, a regular expression for the kind of roll."""


@dataclass(frozen=True)
class Dialect:
    """How one ruleset's positions, modifiers and kinds of event are turned from format 1 into format 2."""

    keys: tuple[str, ...]
    """Those of a format 1 position."""
    position: Callable[[Position], Mapping[str, Data]]
    """Gives every key of the format 2 position."""
    modifiers: tuple[Phrase, ...]
    """For a label: its `rule`, its `key` if that is not the label in snake case, and perhaps a `subject`.
    The first that matches is used, so the last should match any label."""
    kinds: Mapping[str, tuple[Phrase, ...]] = field(default_factory=dict)
    """By the type of an event, such as "rolled". A kind that none of them matches stays as it is."""
