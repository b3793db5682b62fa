"""Putting a line that mixes scripts of both directions into the order in which it is drawn."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

SCRIPTS = {"HEBREW": "Hebr", "ARABIC": "Arab", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"}
"""Those written from right to left, by the first word of their letters' names."""
LEFT, RIGHT, NUMBER, NEUTRAL = "LRN "


class Stretch(NamedTuple):
    """Letters in the order in which they are read, all going one way."""

    text: str
    script: str
    """The tag of a script that is written from right to left, or else empty."""


def _way(letter: str) -> str:
    ways = {"L": LEFT, "R": RIGHT, "AL": RIGHT, "EN": NUMBER, "AN": NUMBER}
    return ways.get(unicodedata.bidirectional(letter), NEUTRAL)


def stretches(text: str) -> list[Stretch]:
    """From left to right on the screen.

    A line reads from the right if it begins in such a script and is mostly in it. So a title in Hebrew does, and an
    English sentence that opens with a Hebrew name does not.
    """
    ways = [_way(letter) for letter in text] if not text.isascii() else []
    if RIGHT not in ways:
        return [Stretch(text, "")]
    strong = [way for way in ways if way in (LEFT, RIGHT)]
    base = RIGHT if strong[0] == RIGHT and 2 * strong.count(RIGHT) > len(strong) else LEFT
    sides, before = [], base
    for place, way in enumerate(ways):
        if way == NEUTRAL and unicodedata.bidirectional(text[place]) != "NSM":
            after = next((each for each in ways[place:] if each != NEUTRAL), base)
            sides.append(before if after in (before, NUMBER) else base)
        else:
            before = way if way in (LEFT, RIGHT) else before
            sides.append(before)
    blocks = [
        _block([(text[place], ways[place]) for place in places], side)
        for side, places in groupby(range(len(text)), key=sides.__getitem__)
    ]
    return [stretch for block in (reversed(blocks) if base == RIGHT else blocks) for stretch in block]


def _block(letters: list[tuple[str, str]], side: str) -> list[Stretch]:
    """Within words that go from right to left, a number still goes from left to right."""
    if side == LEFT:
        return [Stretch("".join(letter for letter, _ in letters), "")]
    names = (unicodedata.name(letter, "").partition(" ")[0] for letter, way in letters if way == RIGHT)
    script = next((SCRIPTS[name] for name in names if name in SCRIPTS), "Hebr")
    runs = groupby(letters, key=lambda each: each[1] == NUMBER)
    return [Stretch("".join(letter for letter, _ in run), "" if is_number else script) for is_number, run in runs][::-1]
