"""Everything that a roll could come to."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, pairwise, product
from math import factorial, prod
from typing import NamedTuple

from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.machine import State
from game.core.ruleset import AnyRuleset


class Result(NamedTuple):
    state: State
    chance: float
    success: bool


def throws(roll: Roll) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each with its chance. Throws of a handful that come to the same are given once."""
    if not roll.bands:
        every = list(product(*(range(1, sides + 1) for sides in roll.dice)))
        yield from ((dice, 1 / len(every)) for dice in every)
        return
    sides, floors = roll.dice[0], sorted({1, *roll.bands})
    shares = {floor: (ceiling - floor) / sides for floor, ceiling in pairwise([*floors, sides + 1])}
    for dice in combinations_with_replacement(floors, len(roll.dice)):
        orders = factorial(len(dice)) / prod(factorial(dice.count(floor)) for floor in floors)
        yield dice, orders * prod(shares[die] for die in dice)


def results(ruleset: AnyRuleset, state: State, roll: Roll) -> list[Result]:
    """Throws whose events and sequels differ only in the faces of the dice are one result."""
    found: dict[object, Result] = {}
    for dice, chance in throws(roll):
        after, events = state.copy(), list[Event]()
        ruleset.machine.resolve(after, dice, events)
        key = tuple(event._replace(dice=()) if isinstance(event, Rolled) else event for event in events), after.pending
        chance += found[key].chance if key in found else 0
        found[key] = Result(after, chance, any(isinstance(event, Rolled) and event.success for event in events))
    return list(found.values())
