"""The short names that units bear on the board, made from their own."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

LONGEST = 5
FILLERS = {"the", "of", "in", "de", "du", "la", "le", "von", "der", "lord", "new"}
NUMBER = re.compile(r"(\d+(?:/\d+)?)([^\W\d]{0,3})")
"""A regiment's number, such as "29th", perhaps with its battalion's, as in "2/70th"."""
POUNDS = {"three": 3, "four": 4, "six": 6, "eight": 8, "nine": 9, "twelve": 12, "eighteen": 18}
GUN = re.compile(r"(\w+)[- ](?:pounder|pdr)", re.IGNORECASE)


def _words(name: str) -> list[str]:
    """The words of a name that tell it from others, each with a capital and without any 's."""
    words = re.findall(r"[\w/]+", re.sub(r"['’]s?\b|['’]", "", name))
    telling = [word for word in words if word.lower() not in FILLERS] or words
    return [word[0].upper() + word[1:] for word in telling]


def _numbered(number: str, ordinal: str, words: list[str]) -> Iterator[str]:
    """The tags for a numbered regiment whose name goes on with those words, the best first."""
    initials = "".join(word[0] for word in words)
    if "/" in number:
        yield number
        yield number + initials
    elif len(words) > 1:
        yield number + initials
    elif words and words[0] != "Foot":
        yield number + words[0][:3]
    yield number + ordinal
    yield number + initials


def _candidates(name: str) -> Iterator[str]:
    """The tags that would do for a name, the best first. They may be too long."""
    if gun := GUN.search(name):
        yield f"{POUNDS.get(gun[1].lower(), gun[1])}pdr"
    words = _words(name)
    if not words:
        yield name
        return
    first, *rest = words
    if number := NUMBER.fullmatch(first):
        yield from _numbered(number[1], number[2], rest)
        return
    if len(words) > 2:
        yield "".join(word[0] for word in words)
    yield first if len(first) <= LONGEST else first[: LONGEST - 1]
    if rest:
        yield first[:3] + rest[-1][:2]
        yield first[:1] + rest[-1][:4]
    yield first


def short_names(names: Mapping[str, str]) -> dict[str, str]:
    """A different tag of at most five letters for each of some names, by the same keys.

    A tag that several names would want goes to none of them. Names that cannot be told apart are numbered.
    """
    wishes = {key: list(dict.fromkeys(tag[:LONGEST] for tag in _candidates(name))) for key, name in names.items()}
    wanted = Counter(tag.casefold() for tags in wishes.values() for tag in tags)
    tags = {key: tag for key in names if (tag := next((w for w in wishes[key] if wanted[w.casefold()] == 1), ""))}
    taken = {tag.casefold() for tag in tags.values()}
    for key in names:
        if key not in tags:
            numbered = (wishes[key][0][: LONGEST - len(str(number))] + str(number) for number in count(1))
            tags[key] = next(tag for tag in numbered if tag.casefold() not in taken)
            taken.add(tags[key].casefold())
    return tags
