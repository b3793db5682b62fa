"""A commander's own move."""

from game.core.actions import Refusal
from game.core.events import Event
from game.core.grid import SquareSet, square_set
from game.tabletop.field import OFF, Commander, Field, T
from game.tabletop.paths import Reach


def unmoved(field: Field[T]) -> list[Commander]:
    own = (each for each in field.commanders.values() if each.side == field.phasing)
    return [each for each in own if each.square != OFF and not each.moved]


def posts(field: Field[T], commander: Commander, reach: Reach) -> SquareSet:
    """Where he could end his move: not with one of the enemy's."""
    rivals = (each.square for each in field.commanders.values() if each.side != commander.side and each.square != OFF)
    return reach.squares & ~square_set(rivals) & ~(1 << commander.square)


def send(field: Field[T], commander: Commander, reach: Reach, post: str, events: list[Event]) -> None:
    squares = [square for square, _ in reach.path(field.grid.named[post])]
    field.commanders[commander.id] = field.ride(commander, squares, events)._replace(moved=True)


def riding_bar(commander: Commander, move: str, rule: str) -> Refusal:
    if commander.moved:
        return Refusal(f"{commander.id} has had his move", rule)
    return Refusal(f"He can go {move} to another square, but not through or among the enemy", rule)
