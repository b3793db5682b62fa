"""Dice by the handful and in pairs, with their exact odds."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import comb

from game.core.events import Modifier

DIE = 6
TWO_DICE = tuple((rolled, min(rolled - 1, 2 * DIE + 1 - rolled) / DIE**2) for rolled in range(2, 2 * DIE + 1))
"""Each total, with its chance."""


def at_least(needed: int) -> float:
    """The chance that one die shows this or more."""
    return max(0, min(DIE, DIE + 1 - needed)) / DIE


@cache
def spread(dice: int, chance: float) -> tuple[float, ...]:
    """The chance of each number of successes, from none to all."""
    return tuple(comb(dice, wins) * chance**wins * (1 - chance) ** (dice - wins) for wins in range(dice + 1))


def together(one: Sequence[float], other: Sequence[float]) -> Sequence[float]:
    """The spread of the successes of two handfuls."""
    chances = [0.0] * (len(one) + len(other) - 1)
    for (first, chance), (second, times) in product(enumerate(one), enumerate(other)):
        chances[first + second] += chance * times
    return chances


def scoring(dice: Iterable[int], needed: int) -> int:
    return sum(die >= needed for die in dice)


@cache
def two_dice_at_most(total: int) -> float:
    return sum(min(rolled - 1, 2 * DIE + 1 - rolled) for rolled, _ in TWO_DICE if rolled <= total) / DIE**2


def two_dice_at_least(total: int) -> float:
    return two_dice_at_most(2 * DIE + 2 - total)


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def mean(chances: Sequence[float]) -> float:
    return sum([count * chance for count, chance in enumerate(chances)])
