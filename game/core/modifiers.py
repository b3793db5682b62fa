"""The items in the sum that a roll is measured against."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.core.view import Item
from game.core.words import as_opening, signed, spoken


class Modifier(NamedTuple):
    """One item in such a sum. The preview, the roll and the log all use the same ones."""

    key: str
    """What it is for, in snake case, such as "long_range"."""
    amount: int
    rule: str
    """The number of the rule that gives it."""
    subject: str = ""
    """The piece, terrain or other thing that it names, if that varies."""


def total(modifiers: Iterable[Modifier]) -> int:
    """The sum of the modifiers' amounts."""
    return sum(modifier.amount for modifier in modifiers)


def label(modifier: Modifier, wording: Mapping[str, str]) -> str:
    """A modifier in a player's words.

    `wording` is a ruleset's, by key. In it, {id} stands for the subject as it is, and {name} for the subject with
    spaces for its underscores. A key that it lacks is its own label: "long_range" is "Long range".
    """
    if modifier.key not in wording:
        return spoken(modifier.key).capitalize()
    return as_opening(wording[modifier.key].format(id=modifier.subject, name=spoken(modifier.subject)))


def itemised(
    modifiers: Iterable[Modifier], wording: Mapping[str, str], *, from_a_base: bool = False
) -> tuple[Item, ...]:
    """Modifiers as the lines of an itemised roll. `from_a_base` says that the rest are added to the first."""
    items: list[Item] = []
    for modifier in modifiers:
        is_the_base = from_a_base and not items and modifier.amount >= 0
        amount = str(modifier.amount) if is_the_base else signed(modifier.amount)
        items.append(Item(label(modifier, wording), amount, modifier.rule))
    return tuple(items)
