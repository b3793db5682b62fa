"""A commander's own move."""

from game.core.actions import Refusal
from game.core.events import Event
from game.core.grid import SquareSet, square_set
from game.tabletop.paths import Reach
from game.tabletop.state import OFF, Commander, T, TabletopState


def unmoved(state: TabletopState[T]) -> list[Commander]:
    own = (each for each in state.commanders.values() if each.side == state.phasing)
    return [each for each in own if each.square != OFF and not each.moved]


def posts(state: TabletopState[T], commander: Commander, reach: Reach) -> SquareSet:
    """Where he could end his move: not with one of the enemy's."""
    rivals = (each.square for each in state.commanders.values() if each.side != commander.side and each.square != OFF)
    return reach.squares & ~square_set(rivals) & ~(1 << commander.square)


def send(state: TabletopState[T], commander: Commander, reach: Reach, post: str, events: list[Event]) -> None:
    squares = [square for square, _ in reach.path(state.grid.named[post])]
    state.commanders[commander.id] = state.ride(commander, squares, events)._replace(moved=True)


def riding_bar(commander: Commander, move: str, rule: str) -> Refusal:
    if commander.moved:
        return Refusal(f"{commander.id} has had his move", rule)
    return Refusal(f"He can go {move} to another square, but not through or among the enemy", rule)
