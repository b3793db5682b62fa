"""Dice by the handful and in pairs, with their exact odds."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from math import comb

DIE = 6


def _ways_to_roll(total: int) -> int:
    """How many of the 36 throws of two dice add up to a total, which must be from 2 to 12."""
    return min(total - 1, 2 * DIE + 1 - total)


TWO_DICE = tuple((total, _ways_to_roll(total) / DIE**2) for total in range(2, 2 * DIE + 1))
"""Each total of two dice, with its chance."""


def at_least(needed: int) -> float:
    """The chance that one die shows this or more."""
    return max(0, min(DIE, DIE + 1 - needed)) / DIE


@lru_cache(maxsize=1 << 11)
def spread(dice: int, chance: float) -> tuple[float, ...]:
    """The chance of each number of successes, from none to all, if each die has that chance of one."""
    return tuple(comb(dice, wins) * chance**wins * (1 - chance) ** (dice - wins) for wins in range(dice + 1))


def together(one: Sequence[float], other: Sequence[float]) -> Sequence[float]:
    """The spread of the successes of two handfuls, given the spread of each."""
    chances = [0.0] * (len(one) + len(other) - 1)
    for (first, first_chance), (second, second_chance) in product(enumerate(one), enumerate(other)):
        chances[first + second] += first_chance * second_chance
    return chances


def mean(chances: Sequence[float]) -> float:
    """The number of successes to be expected, given their spread."""
    return sum([count * chance for count, chance in enumerate(chances)])


def scoring(dice: Iterable[int], needed: int) -> int:
    """How many of the dice show the number needed, or more."""
    return sum(die >= needed for die in dice)


@cache
def two_dice_at_most(total: int) -> float:
    """The chance that two dice add up to this or less."""
    return sum(_ways_to_roll(rolled) for rolled, _ in TWO_DICE if rolled <= total) / DIE**2


def two_dice_at_least(total: int) -> float:
    """The chance that two dice add up to this or more."""
    return two_dice_at_most(2 * DIE + 2 - total)
