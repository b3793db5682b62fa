"""Events in words, and what they do to the look of a counter. Each ruleset gives its own phrases.

They are in the past tense, which suits a name whether it is singular or plural.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from game.core.events import Aimed, Began, Changed, Ended, Event, Moved, Removed, Rolled
from game.core.grid import FACINGS
from game.core.sides import Side
from game.core.view import Counter, Formation, Line, Span, Text, heading, victory
from game.core.words import counted, spoken
from game.tabletop.state import TabletopState
from game.tabletop.tasks import F

GOINGS = {"ride": "rode to", "escape": "escaped to"}


class Account(NamedTuple):
    """What a roll was for, what it needed, and what came of it."""

    deed: str
    wanted: str
    result: str
    handful: bool = False
    place: int | None = None
    """Where on the step track it happens, if it may be in the middle of other steps."""
    brief: bool = False


class Telling(NamedTuple):
    """For a roll whose `how` is its sort and then its result, such as "morale retreats"."""

    deed: str
    wanted: str = "needed {} or more"
    scores: str = ""
    """For a handful, what each die that scores is."""
    place: int | None = None
    brief: bool = False
    """Whether it is so common that it should be shown quickly."""


def told(tellings: Mapping[str, Telling], state: TabletopState[Any], event: Rolled) -> Account:
    sort, _, result = event.how.partition(" ")
    deed, wanted, scores, place, brief = tellings.get(sort, Telling("rolled"))
    scored = counted(sum(die >= event.needed for die in event.dice), scores)
    return Account(deed, wanted.format(event.needed), result or scored, bool(scores), place, brief)


def casualties(count: str) -> str:
    return f" took {count} {'casualty' if count == '1' else 'casualties'}"


def named(state: TabletopState[Any], name: str) -> Text:
    piece = state.piece(name)
    label = piece.kind.label if name in state.units else spoken(piece.kind).capitalize()
    if piece.name:
        return (Span(piece.name, side=piece.side),)
    return Span(name, "id", piece.side), Span(f" {label}", side=piece.side)


def army(state: TabletopState[Any], side: Side) -> Text:
    return (Span(state.scenario.armies[side].name, side=side),)


@dataclass(frozen=True)
class Chronicle(Generic[F]):
    account: Callable[[F, Rolled], Account]
    change: Callable[..., str]
    """Is given the words of a change's `how`. Returns what follows the piece's name, or nothing if it goes untold."""
    goings: dict[str, str]
    """By a move's `how`, what goes before the square. A charge is told by its aim instead."""
    fates: Mapping[str, str]
    blows: Collection[str]
    """The changes that are told as losses."""
    marks: Collection[str]
    """The changes that put a mark of the same name on a counter."""
    wearing: str
    """The change that adds to a counter's losses."""
    shapes: Mapping[str, Formation] = field(default_factory=dict)
    places: Mapping[str, int] = field(default_factory=dict)
    """Of changes, as for rolls."""

    def narrate(self, state: F, event: Event) -> Line | None:
        if isinstance(event, Began):
            if event.how == "round":
                return Line("heading", (Span(f"Turn {event.turn}"),))
            return heading(f"Turn {event.turn}", state.scenario.armies[event.side].name, event.side)
        if isinstance(event, Ended):
            return victory(event.winner and state.scenario.armies[event.winner].name, event.winner)
        if isinstance(event, Rolled):
            return self._rolled(state, event) if event.dice else None
        who, side = named(state, event.piece), state.piece(event.piece).side
        match event:
            case Moved(how, _, squares) if how not in ("charge", "follow"):
                return Line(
                    "move", (*who, Span(f" {(GOINGS | self.goings).get(how, 'moved to')} {squares[-1]}")), squares, side
                )
            case Aimed(how, _, target, squares):
                deed = f"{how}d"
                return Line("aim", (*who, Span(f" {deed} "), *named(state, target)), squares, side)
            case Removed(how, _, squares):
                return Line("loss", (*who, Span(f" {self.fates.get(how, 'left the battle')}")), squares, side)
            case Changed(how, _, squares) if how.split() and (deed := self.change(*how.split())):
                what = how.split()[0]
                text, place = (*who, Span(deed)), self.places.get(what)
                return Line("loss" if what in self.blows else "state", text, squares, side, place=place)
        return None

    def _rolled(self, state: F, event: Rolled) -> Line:
        deed, wanted, result, handful, place, brief = self.account(state, event)
        who = named(state, event.piece) if event.piece else army(state, event.side)
        whom = (Span(" "), *named(state, event.target)) if event.target else ()
        lead = f"{wanted}: " if handful else f"{wanted}, rolled {sum(event.dice)}: "
        return Line(
            "roll",
            (*who, Span(f" {deed}"), *whom),
            event.squares,
            event.side,
            (Span(lead, "quiet"), Span(result, "strong" if event.success else "quiet")),
            event.dice,
            event.success,
            wanted,
            place,
            tuple(die >= event.needed for die in event.dice) if handful else (),
            brief=brief or not event.piece,
            result=result,
        )

    def retouch(self, counter: Counter, event: Event) -> Counter:
        if not isinstance(event, Changed) or event.piece != counter.id or counter.token:
            return counter
        (what, _, detail), (losses, most) = event.how.partition(" "), counter.wear
        if what == "face" and detail in FACINGS:
            return counter._replace(facing=FACINGS.index(detail))
        if what == "form" and detail in self.shapes:
            return counter._replace(formation=self.shapes[detail])
        if what == self.wearing and detail in map(str, range(99)):
            return counter._replace(wear=(losses + int(detail), most))
        return counter._replace(marks=(*counter.marks, what)) if what in self.marks else counter
