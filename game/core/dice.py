"""Dice, and the seeded generator that usually rolls them."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from game.core.sides import Side

Dice = Callable[[int], int]
"""Rolls one die with that many sides."""


AVERAGE = (3, 2, 3, 4, 5, 4)
"""What each face of an ordinary die counts as on an average die. A real one's 2 to 5 can be entered as they are."""


class Roll(NamedTuple):
    """What a state is waiting for: who rolls which dice (by their sides), and why."""

    side: Side
    dice: tuple[int, ...]
    why: str
    bands: tuple[int, ...] = ()
    """For a handful, the faces that matter: only the number of dice that reach each does. The first one scores."""
    faces: tuple[str, ...] = ()
    """For a draw from a deck, which is one die with a face for each card: what they are."""
    averages: int = 0
    """How many of the first dice are average dice."""


@dataclass
class SeededDice:
    """Each die is a hash of the seed and its own number.

    So two integers are the generator's whole place, and it gives the same dice on any machine and any Python.
    """

    seed: int
    rolled: int = 0

    def __call__(self, sides: int) -> int:
        digest = blake2b(b"%d:%d" % (self.seed, self.rolled), digest_size=8).digest()
        self.rolled += 1
        return int.from_bytes(digest) % sides + 1


def checked(dice: Dice) -> Dice:
    """Someone else's dice, held to the faces that a die has."""

    def roll(sides: int) -> int:
        result = dice(sides)
        if result not in range(1, sides + 1):
            raise ValueError(f"A die with {sides} sides cannot show {result!r}")
        return int(result)

    return roll
