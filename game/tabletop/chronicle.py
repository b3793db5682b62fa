"""Events in words. Each ruleset gives its own phrases.

They are in the past tense, which suits a name whether it is singular or plural.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from game.core.aims import Hold
from game.core.events import Aimed, Began, Changed, Ended, Event, Kind, Moved, Removed, Rolled, kind_name
from game.core.log import Line, heading, victory
from game.core.modifiers import itemised, total
from game.core.sides import Side
from game.core.view import Span, Text
from game.core.words import counted
from game.tabletop import aim_wording
from game.tabletop.aims import SAFE
from game.tabletop.facts import Held, InitiativeBid, InitiativeReply
from game.tabletop.handfuls import scoring
from game.tabletop.state import AnyTabletop, F

MOVES = {"ride": "rode to", "escape": "escaped to", "arrive": "arrived at"}
UNTOLD_MOVES = ("charge", "follow")
"""A charge is told by its aim, and a commander who follows his unit needs no line."""
AIMS = {"charge": "charged", "countercharge": "countercharged"}
INITIATIVE_PLACES = {"first": "goes first", "second": "goes second", "tied": "a tie"}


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


class Telling(NamedTuple):
    """The words for one kind of roll. In `wanted`, {} stands for the number that was needed."""

    deed: str
    wanted: str = "needed {} or more"
    scores: str = ""
    """For a handful, what each die that scores is, such as "hit"."""
    place: int | None = None
    brief: bool = False

    def account(self, event: Rolled, result: str = "") -> Account:
        """The account of one such roll. With no `result`, it gives the number of dice that scored."""
        result = result or counted(scoring(event.dice, event.needed), self.scores)
        return Account(self.deed, self.wanted.format(event.needed), result, bool(self.scores), self.place, self.brief)


UNKNOWN_ROLL = Telling("rolled")
"""For a kind of roll that only an edited save could hold."""


def took_casualties(count: int) -> str:
    """What follows a unit's name in the log when it takes so many casualties."""
    return f" took {count} {'casualty' if count == 1 else 'casualties'}"


def named(state: AnyTabletop, name: str) -> Text:
    """What the log calls the piece with that id: its own name, or else its id and its kind."""
    piece = state.piece(name)
    if piece.name:
        return (Span(piece.name, side=piece.side),)
    return Span(name, "id", piece.side), Span(f" {piece.label}", side=piece.side)


def army(state: AnyTabletop, side: Side) -> Text:
    """What the log calls a side's army."""
    return (Span(state.scenario.armies[side].name, side=side),)


def _held(state: AnyTabletop, held: Held, event: Changed) -> Line | None:
    """The log's line for the turns that a side has held an aim's squares. None if an edited save names no such aim."""
    side = state.piece(event.piece).side
    aim = dict(enumerate(state.scenario.armies[side].aims, start=1)).get(held.aim)
    if not isinstance(aim, Hold):
        return None
    place = aim_wording.place(state, aim)
    if held.turns:
        words = Span(f" held {place}: "), Span(f"{held.turns} of {counted(aim.turns, 'turn')}", "strong")
    else:
        words = Span(f" lost hold of {place}: "), Span("the count begins again", "strong")
    return Line("state", (*army(state, side), *words), event.squares, side)


@dataclass(frozen=True)
class Chronicle(Generic[F]):
    """One ruleset's log. Its tables are by the `kind_name` of an event."""

    account: Callable[[F, Rolled], Account]
    change: Callable[[Kind], str] = lambda kind: ""
    """What follows a piece's name for a kind of change, or an empty text if that goes untold."""
    modifiers: Mapping[str, str] = field(default_factory=dict)
    """The ruleset's wording, as for `modifiers.label`."""
    moves: Mapping[str, str] = field(default_factory=dict)
    """What goes between a piece's name and the square where it ended."""
    aims: Mapping[str, str] = field(default_factory=dict)
    """What goes between a piece's name and its target's."""
    fates: Mapping[str, str] = field(default_factory=dict)
    blows: Collection[str] = ()
    """The changes that are told as losses."""
    places: Mapping[str, int] = field(default_factory=dict)
    """Where on the step track a change happens, as for an `Account`."""

    def narrate(self, state: F, event: Event) -> Line | None:
        """An event as a line of the log, or None if it needs none. The state only supplies the names."""
        match event:
            case Began(kind="round"):
                return Line("heading", (Span(f"Turn {event.turn}"),))
            case Began():
                return heading(f"Turn {event.turn}", state.scenario.armies[event.side].name, event.side)
            case Ended():
                return victory(state.scenario.armies[event.winner].name if event.winner else None, event.winner)
            case Rolled():
                return self._rolled(state, event) if event.dice else None
            case Changed(kind=Held() as held):
                return _held(state, held, event)
            case _:
                return self._befell(state, event)

    def _befell(self, state: F, event: Moved | Aimed | Removed | Changed) -> Line | None:
        """The log's line for a piece that moved, aimed, was removed or changed; or None if that goes untold."""
        who = named(state, event.piece)
        side = state.piece(event.piece).side
        name = kind_name(event.kind)
        match event:
            case Moved() if name not in UNTOLD_MOVES:
                deed = self.moves.get(name) or MOVES.get(name, "moved to")
                return Line("move", (*who, Span(f" {deed} {event.squares[-1]}")), event.squares, side)
            case Aimed():
                deed = self.aims.get(name) or AIMS.get(name, "aimed at")
                return Line("aim", (*who, Span(f" {deed} "), *named(state, event.target)), event.squares, side)
            case Removed() if name == SAFE:
                return Line("move", (*who, Span(" got through, and left the field")), event.squares, side)
            case Removed():
                return Line("loss", (*who, Span(f" {self.fates.get(name, 'left the battle')}")), event.squares, side)
            case Changed() if deed := self.change(event.kind):
                text = (*who, Span(deed))
                place = self.places.get(name)
                return Line("loss" if name in self.blows else "state", text, event.squares, side, place=place)
        return None

    def _account(self, state: F, event: Rolled) -> Account:
        """A roll in words: the shared ones if it is for the initiative, and otherwise the ruleset's own."""
        match event.kind:
            case InitiativeBid(score=score):
                return Account("rolled for the initiative", "the higher goes first", f"scores {score}")
            case InitiativeReply(place=place):
                return Account("rolled for the initiative", f"had to beat {event.needed}", INITIATIVE_PLACES[place])
        return self.account(state, event)

    def _rolled(self, state: F, event: Rolled) -> Line:
        """The log's line for a roll: who rolled and at whom, what was needed and why, and what came of it."""
        account = self._account(state, event)
        who = named(state, event.piece) if event.piece else army(state, event.side)
        whom = (Span(" "), *named(state, event.target)) if event.target else ()
        lead = f"{account.wanted}: " if account.handful else f"{account.wanted}, rolled {sum(event.dice)}: "
        from_a_base = event.needed == total(event.modifiers) and not account.handful
        return Line(
            icon="roll",
            text=(*who, Span(f" {account.deed}"), *whom),
            squares=event.squares,
            side=event.side,
            detail=(Span(lead, "quiet"), Span(account.result, "strong" if event.success else "quiet")),
            dice=event.dice,
            success=event.success,
            wanted=account.wanted,
            place=account.place,
            scoring=tuple(die >= event.needed for die in event.dice) if account.handful else (),
            brief=account.brief or not event.piece,
            result=account.result,
            items=itemised(event.modifiers, self.modifiers, from_a_base=from_a_base),
        )
