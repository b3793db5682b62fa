"""Putting a line that mixes scripts of both directions into the order in which it is drawn."""

import unicodedata
from itertools import groupby
from typing import Literal, NamedTuple

SCRIPTS = {"HEBREW": "Hebr", "ARABIC": "Arab", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"}
"""The tags of the scripts that are written from right to left, by the first word of their letters' names."""

Way = Literal["left", "right", "number", "neutral"]
"""The side that a letter's script is read from. Figures and signs take theirs from the letters about them."""
WAYS: dict[str, Way] = {"L": "left", "R": "right", "AL": "right", "EN": "number", "AN": "number"}
"""By Unicode's bidirectional class."""


class Stretch(NamedTuple):
    """Letters in the order in which they are read, all going one way."""

    text: str
    script: str
    """The tag of a script that is written from right to left, or else empty."""


def _way(letter: str) -> Way:
    """The side from which a letter's script is read, or else "number" for a figure and "neutral" for the rest."""
    return WAYS.get(unicodedata.bidirectional(letter), "neutral")


def stretches(text: str) -> list[Stretch]:
    """Split a line into stretches that each go one way, in their order from left to right on the screen.

    A line reads from the right if it begins in such a script and is mostly in it. So a title in Hebrew does, and an
    English sentence that opens with a Hebrew name does not.
    """
    if text.isascii():
        return [Stretch(text, "")]
    ways = [_way(letter) for letter in text]
    if "right" not in ways:
        return [Stretch(text, "")]
    strong = [way for way in ways if way in ("left", "right")]
    base: Way = "right" if strong[0] == "right" and 2 * strong.count("right") > len(strong) else "left"
    sides = _sides(text, ways, base)
    blocks = []
    for side, places in groupby(range(len(text)), key=lambda place: sides[place]):
        letters = "".join(text[place] for place in places)
        blocks.append([Stretch(letters, "")] if side == "left" else _from_the_right(letters))
    if base == "right":
        blocks.reverse()
    return [stretch for block in blocks for stretch in block]


def _sides(text: str, ways: list[Way], base: Way) -> list[Way]:
    """For each letter, "left" or "right": the side from which the words that it belongs to are read."""
    sides = []
    before = base
    for place, way in enumerate(ways):
        is_accent = unicodedata.bidirectional(text[place]) == "NSM"
        if way == "neutral" and not is_accent:
            after = next((each for each in ways[place:] if each != "neutral"), base)
            sides.append(before if after in (before, "number") else base)
        else:
            if way in ("left", "right"):
                before = way
            sides.append(before)
    return sides


def _from_the_right(words: str) -> list[Stretch]:
    """The stretches of words that are read from the right. A number among them still goes from left to right."""
    names = (unicodedata.name(letter, "").partition(" ")[0] for letter in words if _way(letter) == "right")
    script = next((SCRIPTS[name] for name in names if name in SCRIPTS), "Hebr")
    runs = groupby(words, key=lambda letter: _way(letter) == "number")
    as_read = [Stretch("".join(run), "" if is_number else script) for is_number, run in runs]
    return as_read[::-1]
