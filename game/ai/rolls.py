"""Everything that a roll could come to."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement, pairwise, product
from math import factorial, prod
from typing import NamedTuple

from game.core.dice import AVERAGE, Roll
from game.core.events import Event, Rolled
from game.core.machine import State
from game.core.ruleset import AnyRuleset


class Result(NamedTuple):
    state: State
    chance: float
    success: bool
    dice: tuple[int, ...]
    """One throw that comes to this."""


def _alike(count: int, shares: Mapping[int, float]) -> list[tuple[tuple[int, ...], float]]:
    """Throws of like dice, whose order does not matter."""
    return [
        (
            dice,
            factorial(count) * prod(shares[face] ** dice.count(face) / factorial(dice.count(face)) for face in shares),
        )
        for dice in combinations_with_replacement(shares, count)
    ]


def throws(roll: Roll) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each with its chance. Throws that come to the same are given once."""
    sides = roll.dice[0]
    floors = sorted({1, *roll.bands}) if roll.bands else range(1, sides + 1)
    shares = {floor: (ceiling - floor) / sides for floor, ceiling in pairwise([*floors, sides + 1])}
    averages = _alike(roll.averages, {face: AVERAGE.count(face) / len(AVERAGE) for face in sorted(AVERAGE)})
    for (first, one), (rest, other) in product(averages, _alike(len(roll.dice) - roll.averages, shares)):
        yield (*first, *rest), one * other


def results(ruleset: AnyRuleset, state: State, roll: Roll) -> list[Result]:
    """Throws whose events and sequels differ only in the faces of the dice are one result."""
    found: dict[object, Result] = {}
    for dice, chance in throws(roll):
        after, events = state.copy(), list[Event]()
        ruleset.machine.resolve(after, dice, events)
        key = tuple(event._replace(dice=()) if isinstance(event, Rolled) else event for event in events), after.pending
        chance += found[key].chance if key in found else 0
        found[key] = Result(after, chance, any(isinstance(event, Rolled) and event.success for event in events), dice)
    return list(found.values())
