"""Listing a piece's actions for a whole set of squares at once. Most legal actions are of that sort."""

from collections.abc import Iterator
from itertools import compress

from game.core.actions import Action
from game.core.caching import owned_cache
from game.core.grid import Grid, SquareSet

DIGITS_TO_TRUTHS = bytes.maketrans(b"01", b"\0\1")


@owned_cache(128)
def _actions_by_square(grid: Grid, verb: str, piece: str) -> tuple[Action, ...]:
    """The action "VERB PIECE SQUARE" for every square of the board, in the order of the squares."""
    return tuple([Action(verb, piece, name) for name in grid.names])


def actions_to(grid: Grid, verb: str, piece: str, squares: SquareSet) -> Iterator[Action]:
    """The action "VERB PIECE SQUARE" for each square of a set, in the order of the squares."""
    # The set's binary digits, lowest first, pick out ready-made actions with no loop in Python.
    chosen = f"{squares:b}"[::-1].encode().translate(DIGITS_TO_TRUTHS)
    return compress(_actions_by_square(grid, verb, piece), chosen)
