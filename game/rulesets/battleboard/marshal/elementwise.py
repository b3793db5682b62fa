"""Arithmetic that reads the same for one number and for a whole array of them.

The features are written once, in these terms. In play they run on numpy arrays, for hundreds of positions at a time.
In training they are compiled, and run on single numbers. That is why they say `where` and never `if`.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = NDArray[np.int64]

CODES = 256
"""No feature has more codes than this."""


def where(condition: ArrayLike, then: Numbers | int, otherwise: Numbers | int) -> Numbers:
    """`then` wherever the condition is true or not zero, and `otherwise` elsewhere."""
    return np.where(condition, then, otherwise)


def count(squares: Numbers) -> Numbers:
    """How many squares a set has."""
    return np.bitwise_count(squares).astype(np.int64)


def flag(condition: ArrayLike) -> Numbers:
    """1 where the condition is true or not zero, and 0 elsewhere."""
    return np.asarray(condition, bool).astype(np.int64)


def misses(sets: Numbers, goals: Numbers) -> Numbers:
    """How many sets have none of the goals, in a row of sets each of which holds the one before."""
    missed: Numbers = np.count_nonzero(sets & np.asarray(goals)[..., None] == 0, axis=-1)
    return missed


def contains(squares: Numbers, square: Numbers) -> Numbers:
    """1 if the set has that square, and 0 if not."""
    return squares >> square & 1


def limited(value: Numbers, most: int) -> Numbers:
    """The value, brought within 0 and `most`."""
    return np.minimum(np.maximum(value, 0), most)


def code(facts: tuple[tuple[Numbers, int], ...]) -> Numbers:
    """One number that stands for several facts together. Each is a value, and the most that it is counted up to."""
    combined = facts[0][0] * 0
    for value, most in facts:
        combined = combined * (most + 1) + limited(value, most)
    return combined
