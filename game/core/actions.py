"""What a player may do, and why not."""

from functools import lru_cache
from typing import NamedTuple


class Action(NamedTuple):
    """A verb and up to three more words. `str(action)` is its notation, such as "move A1 43 alone"."""

    verb: str
    piece: str = ""
    target: str = ""
    manner: str = ""

    def __str__(self) -> str:
        return " ".join(word for word in self if word)

    @classmethod
    def parse(cls, notation: str) -> "Action":
        """The action that `notation` spells, legal or not."""
        verb, *words = notation.split(maxsplit=3) or [""]
        return cls(verb.lower(), *(word.strip() for word in words))


interned = lru_cache(maxsize=1 << 13)(Action)
"""Makes an action, or finds it made already, which is several times quicker. It keeps only the latest."""

END = Action("end")
CONCEDE = Action("concede")


class Refusal(NamedTuple):
    """Why an action is not allowed, in a player's words, with the number of the rule that says so."""

    reason: str
    rule: str = ""
    of_notation: bool = False
    """Whether the action has the form of no order of this step, so that the reason suits only one who typed it."""

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})" if self.rule else self.reason


class IllegalAction(ValueError):
    """The rules do not allow this now. The battle is unchanged, and the message gives the reason."""
