"""All that the rest of the game may ask of a ruleset. It holds no state of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.core.actions import Action
from game.core.entry import Entry, Plain
from game.core.events import Event
from game.core.grid import Grid, Square
from game.core.machine import Machine, S
from game.core.scenario import Flaw, Scenario, Setting
from game.core.sides import Side
from game.core.view import Card, Line, Offer, Preview, View


class Piece(NamedTuple):
    """A piece as scripts see it. Its square is None while it is off the board."""

    id: str
    side: Side
    kind: str
    square: str | None
    name: str


@dataclass(frozen=True)
class Palette:
    """What a scenario may be made of."""

    grid: Grid
    terrains: tuple[str, ...]
    lines: tuple[str, ...]
    kinds: tuple[str, ...]
    unit_settings: tuple[Setting, ...]
    options: tuple[Setting, ...]
    flaws: Callable[[Scenario], Iterable[Flaw]]
    """Everything in a scenario that the rules forbid."""


@dataclass(frozen=True)
class Positions(Generic[S]):
    """A state as plain data, and back. A mapping within that data must never lose a key: saves record only changes."""

    write: Callable[[S], dict[str, Plain]]
    read: Callable[[Scenario, Entry], S]
    """Checks that the data is well formed, and asks the rules nothing."""
    impossibilities: Callable[[S], Iterable[str]]
    """Why play could not go on from a state. Play itself never reaches a state that has any."""
    pieces: Callable[[S], list[Piece]]


@dataclass(frozen=True)
class Display(Generic[S]):
    """How a state is shown and explained."""

    view: Callable[[S], View]
    card: Callable[[S, str], Card]
    offer: Callable[[S, Action], Offer]
    preview: Callable[[S, Action], Preview]
    attempt: Callable[[S, str, Square], Action]
    """What a player means by sending this piece to that square, legal or not."""
    caution: Callable[[S], str]
    """What ending the step now would throw away, if it is worth a warning."""
    threatened: Callable[[S, Side], Iterable[Square]]
    """Where that side could strike in its next phase."""
    narrate: Callable[[S, Event], Line | None]
    """None for an event that needs no line of its own."""


@dataclass(frozen=True)
class Tactics(Generic[S]):
    """What the computer players need to know of the game."""

    merits: Callable[[S, Sequence[Action]], list[float]]
    """What each legal action gains for the side to act, in about the worth of a third of a unit. `end` gains 0."""
    advantage: Callable[[S], float]
    """The attacker's chance of winning, roughly."""


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    name: str
    palette: Palette
    begin: Callable[[Scenario, list[Event]], S]
    machine: Machine[S]
    positions: Positions[S]
    display: Display[S]
    tactics: Tactics[S]


AnyRuleset = Ruleset[Any]
