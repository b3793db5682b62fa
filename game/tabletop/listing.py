"""Listing a piece's actions for a whole set of squares at once. Most legal actions are of that sort."""

from functools import partial
from itertools import compress

from game.core.actions import Action
from game.core.caching import Lazy, owned_cache
from game.core.grid import Grid, SquareSet

DIGITS_TO_TRUTHS = bytes.maketrans(b"01", b"\0\1")


@owned_cache(128)
def _actions_by_square(grid: Grid, verb: str, piece: str) -> Lazy[str, Action]:
    """The action "VERB PIECE SQUARE" by the name of its square. A piece only ever reaches a few of a large board's."""
    return Lazy(partial(Action, verb, piece))


@owned_cache(160)
def actions_to(grid: Grid, verb: str, piece: str, squares: SquareSet) -> tuple[Action, ...]:
    """The action "VERB PIECE SQUARE" for each square of a set, in the order of the squares.

    The latest are kept, since most pieces have the same moves as they had before the last action.
    """
    # The set's binary digits, lowest first, pick out ready-made actions with no loop in Python.
    chosen = f"{squares:b}"[::-1].encode().translate(DIGITS_TO_TRUTHS)
    return tuple(map(_actions_by_square(grid, verb, piece).__getitem__, compress(grid.names, chosen)))
