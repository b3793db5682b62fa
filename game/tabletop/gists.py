"""What each event adds to an entry of the log. A ruleset's phrases take these forms."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.events import Rolled
from game.core.view import Text
from game.core.words import counted
from game.tabletop.handfuls import scoring


class Part(Enum):
    """The part that an event plays, which decides whether it begins an entry."""

    NEWS = auto()
    """It stands alone, as a heading or the breaking of a brigade does."""
    ROUTINE = auto()
    """Bookkeeping, of which a whole run is folded into one quiet entry."""
    ORDER = auto()
    """A roll for an order, which takes in the moves that it leads to."""
    MOVE = auto()
    """A move, its dice, or a change of facing or formation."""
    RIDE = auto()
    """A commander's move."""
    DEPLOY = auto()
    """A piece is set down. One entry takes in the rest of its army's deployment."""
    FIRE = auto()
    CHARGE = auto()
    BLOW = auto()
    TEST = auto()
    """A roll that has an entry of its own, unless it is part of a volley, charge or melee."""
    SEQUEL = auto()
    """It follows from what went before."""


WHEREABOUTS = "whereabouts"
"""The topic of a move, and of a piece's leaving the board."""


class Gist(NamedTuple):
    """An event as it is told in a summary.

    A phrase about a unit must suit several units as well, and so has no "its" or "was".
    """

    phrase: str = ""
    """What follows the name, such as "fell into disorder". If it is empty, only `short` is told."""
    short: str = ""
    """What stands for the phrase in a result, such as "disordered", if anything shorter does."""
    part: Part = Part.SEQUEL
    harms: bool = False
    """Whether it is bad news for the side that it names."""
    topic: str = ""
    """Of several gists on one topic and about one piece, only the last is told."""
    subject: Text = ()
    """What it is about, if that is not the event's piece."""
    is_detail: bool = False
    """Whether it is told only once the entry is opened."""
    is_scored: bool = False
    """Whether the result of a melee covers it, so that it need not be told there again."""
    detail: Text = ()
    """More about it, for the opened entry."""
    deed: str = ""
    """What a roll was for. Units that take one test in a row share an entry."""


class Account(NamedTuple):
    """A roll in words: what it was for, what it needed, and what came of it."""

    deed: str
    wanted: str
    result: str
    handful: bool = False
    """Whether each die counts by itself, as against their being added together."""
    place: int | None = None
    """Where on the step track it happens, if it may be in the middle of other steps."""
    brief: bool = False
    """Whether it is so common that it should be shown quickly."""
    rule: str = ""
    gist: Gist = Gist()

    def told_as(self, phrase: str = "", short: str = "", topic: str = "", harms: bool = False) -> "Account":
        """The same account, with these words for a summary."""
        return self._replace(gist=self.gist._replace(phrase=phrase, short=short, topic=topic, harms=harms))


class Telling(NamedTuple):
    """The words for one kind of roll. In `wanted`, {} stands for the number that was needed."""

    deed: str
    wanted: str = "needed {} or more"
    scores: str = ""
    """For a handful, what each die that scores is, such as "hit"."""
    place: int | None = None
    brief: bool = False
    rule: str = ""
    part: Part = Part.SEQUEL

    def account(self, event: Rolled, result: str = "") -> Account:
        """The account of one such roll. With no `result`, it gives the number of dice that scored."""
        return Account(
            deed=self.deed,
            wanted=self.wanted.format(event.needed),
            result=result or scored(scoring(event.dice, event.needed), self.scores),
            handful=bool(self.scores),
            place=self.place,
            brief=self.brief,
            rule=self.rule,
            gist=Gist(part=self.part, deed=self.deed),
        )


UNKNOWN_ROLL = Telling("rolled", scores="point")
"""For a kind of roll that only an edited save could hold."""


def scored(count: int, noun: str) -> str:
    """A number with its noun, in which none is a word: "no hits", "1 hit", "2 hits"."""
    return counted(count, noun) if count else f"no {noun}s"


def casualties(count: int) -> str:
    """So many casualties, in words."""
    return "1 casualty" if count == 1 else f"{count} casualties"


def inches(count: int) -> str:
    """So many inches, in words."""
    return "1 inch" if count == 1 else f"{count} inches"


def saved(event: Rolled) -> str:
    """How many of a handful of saving throws succeeded, in words."""
    count = scoring(event.dice, event.needed)
    return f"{count} of {len(event.dice)} saved" if count else "none saved"
