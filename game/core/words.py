"""Small things about wording that rules, files and screens all need."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

INVISIBLE = "[\u200b\ufeff]"
"""These come along with pasted text."""


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """As in "A1, A2 and A3"."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def spoken(key: str) -> str:
    """A key such as "sunken_road" as it is said."""
    return key.replace("_", " ")


@lru_cache(maxsize=512)
def as_key(text: str) -> str:
    """What "Light Horse", "light-horse" and "light_horse" have in common."""
    plain = unicodedata.normalize("NFKC", re.sub(INVISIBLE, "", text))
    return re.sub(r"[\s_-]+", "_", plain.strip().casefold())


def printable(text: str, longest: int = 200) -> str:
    """Anyone's text made safe to show on one line: no control characters, and cut short if it must be."""
    flat = " ".join(text[: longest * 2].split())
    safe = "".join("?" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in flat)
    safe = re.sub(INVISIBLE, "", safe)
    safe = re.sub("[\u202a-\u202e\u2066-\u2069]", "", safe)  # these would reverse the rest of a terminal's line
    return safe if len(safe) <= longest and len(text) <= longest * 2 else safe[: longest - 1] + "…"


def quoted(text: str) -> str:
    return f'"{printable(text, 40)}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word."""
    choices = list(known)
    if close := get_close_matches(as_key(word[:40]), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Use {listed(choices[:16], 'or')}." if choices else "Remove it."
