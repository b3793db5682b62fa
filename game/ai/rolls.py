"""Everything that a roll could come to."""

from itertools import product
from typing import NamedTuple

from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.machine import State
from game.core.ruleset import AnyRuleset


class Result(NamedTuple):
    state: State
    chance: float
    success: bool


def results(ruleset: AnyRuleset, state: State, roll: Roll) -> list[Result]:
    """Throws whose events differ only in the faces of the dice are one result."""
    throws = list(product(*(range(1, sides + 1) for sides in roll.dice)))
    found: dict[tuple[Event, ...], Result] = {}
    for dice in throws:
        after, events = state.copy(), list[Event]()
        ruleset.machine.resolve(after, dice, events)
        key = tuple(event._replace(dice=()) if isinstance(event, Rolled) else event for event in events)
        chance = 1 / len(throws) + (found[key].chance if key in found else 0)
        found[key] = Result(after, chance, any(isinstance(event, Rolled) and event.success for event in events))
    return list(found.values())
