"""Giving one order to several units: making a group, and where its units go."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from game.core.actions import Action, Refusal
from game.core.events import Event
from game.core.grid import OFF, Square
from game.core.orders import Actor, Order
from game.core.view import Offer
from game.tabletop.pieces import T
from game.tabletop.state import AnyTabletop, F, TabletopState


class Station(NamedTuple, Generic[T]):
    """Where one unit of a group is to go."""

    unit: T
    square: Square


def grouped(state: TabletopState[T]) -> list[T]:
    """The units of the group that is being given an order, if there is one."""
    return [state.units[name] for name in state.group]


def why_outside_the_group(state: AnyTabletop, name: str, rule: str) -> Refusal | None:
    """The refusal for a piece that is not in the group, while there is one."""
    if state.group and name not in state.group:
        return Refusal(f"{state.called(name)} is not in the group. Give the group its order, or dismiss it", rule)
    return None


def _enlarge(state: AnyTabletop, first: str, more: Iterable[str]) -> None:
    """Add units to the group, or begin one with the `first` and those."""
    members = state.group or (first,)
    state.group = tuple(dict.fromkeys((*members, *more)))


class Join(Order[F, Actor]):
    """Adds one unit to the group. A ruleset says which may be added."""

    verb = "join"
    form = "UNIT UNIT"

    def apply(self, state: F, action: Action, events: list[Event]) -> None:
        _enlarge(state, action.piece, [action.target])

    def offer(self, state: F, action: Action) -> Offer:
        square = state.units[action.target].square
        label = f"Add {state.called(action.target)}"
        return Offer(action, action.piece, square, label, style="aid", tag="+", variant="Add units")


class Muster(Order[F, Actor]):
    """Adds to the group all that could be added."""

    verb = "muster"
    form = "UNIT"
    label: str

    @abstractmethod
    def gathered(self, state: F, action: Action) -> Iterable[str]:
        """The ids of the units that the action would add."""

    def apply(self, state: F, action: Action, events: list[Event]) -> None:
        _enlarge(state, action.piece, self.gathered(state, action))

    def offer(self, state: F, action: Action) -> Offer:
        spoken = f"gather the {self.label.lower()}, to move as one"
        return Offer(action, action.piece, square=None, label=self.label, gathers=True, spoken=spoken)


class Dismiss(Order[F, Actor]):
    """Gives up the group, with no order."""

    verb = "dismiss"
    form = "UNIT"

    def apply(self, state: F, action: Action, events: list[Event]) -> None:
        state.group = ()

    def offer(self, state: F, action: Action) -> Offer:
        return Offer(action, action.piece, square=None, label="Dismiss group")


def neighbouring(state: TabletopState[T], chain: Sequence[T], others: Iterable[T]) -> list[T]:
    """Those of the others that could be the next link of a chain: of its brigade, and beside one of its units."""
    around = {square for link in chain for square in state.grid.neighbours[link.square]}
    return [unit for unit in others if unit.square in around and unit.brigade == chain[0].brigade and unit not in chain]


def whole_chain(state: TabletopState[T], chain: Sequence[T], others: Sequence[T]) -> list[T]:
    """The chain, with as many of the others linked to it as can be."""
    links = list(chain)
    while more := neighbouring(state, links, others):
        links += more
    return links


def stations(state: TabletopState[T], lead: T, goal: Square, group: Iterable[T]) -> list[Station[T]]:
    """Where each unit must go to keep station on the lead; the foremost first, so that they make room for the rest."""
    grid = state.grid
    across, down = grid.offset(lead.square, goal)

    def station(unit: T) -> Station[T]:
        column = min(max(grid.column(unit.square) + across, 0), grid.columns - 1)
        row = min(max(grid.row(unit.square) + down, 0), grid.rows - 1)
        return Station(unit, row * grid.columns + column)

    def progress(unit: T) -> int:
        return grid.column(unit.square) * across + grid.row(unit.square) * down

    on_the_board = [unit for unit in group if unit.square != OFF]
    if len(on_the_board) > 1:
        on_the_board.sort(key=lambda unit: (-progress(unit), unit.id != lead.id))
    return [station(unit) for unit in on_the_board]
