"""Everything that a roll could come to."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement, pairwise, product
from math import factorial, prod
from typing import NamedTuple

from game.core.dice import AVERAGE, Roll
from game.core.events import Event, Rolled
from game.core.machine import State
from game.core.ruleset import AnyRuleset

AVERAGE_CHANCES = {face: AVERAGE.count(face) / len(AVERAGE) for face in sorted(AVERAGE)}
"""The chance of each number on an average die."""


class PossibleDice(NamedTuple):
    """Faces that some dice could show, and the chance of those or of any others that count the same."""

    dice: tuple[int, ...]
    chance: float


class RollResult(NamedTuple):
    """One thing that a roll could come to: the state that it would leave, and how likely that is."""

    state: State
    chance: float
    success: bool
    dice: tuple[int, ...]
    """One set of faces that comes to this."""


def possible_dice(roll: Roll) -> Iterator[PossibleDice]:
    """Every way in which the dice of a roll could fall, with its chance. Ways that count the same are given once."""
    average_dice = _unordered_dice(roll.averages, AVERAGE_CHANCES)
    ordinary_dice = _unordered_dice(len(roll.dice) - roll.averages, _face_chances(roll))
    for average, ordinary in product(average_dice, ordinary_dice):
        yield PossibleDice(average.dice + ordinary.dice, average.chance * ordinary.chance)


def _face_chances(roll: Roll) -> dict[int, float]:
    """The chance of each face of a roll's ordinary dice. If the roll has bands, the lowest face stands for its band."""
    sides = roll.dice[0]
    floors = sorted({1, *roll.bands}) if roll.bands else range(1, sides + 1)
    return {floor: (ceiling - floor) / sides for floor, ceiling in pairwise([*floors, sides + 1])}


def _unordered_dice(count: int, face_chances: Mapping[int, float]) -> list[PossibleDice]:
    """Every way in which `count` like dice could fall, if their order does not matter: the multinomial distribution."""
    ways = []
    for dice in combinations_with_replacement(face_chances, count):
        terms = (chance ** dice.count(face) / factorial(dice.count(face)) for face, chance in face_chances.items())
        ways.append(PossibleDice(dice, factorial(count) * prod(terms)))
    return ways


def roll_results(ruleset: AnyRuleset, state: State, roll: Roll) -> list[RollResult]:
    """All that could come of the roll that a state is waiting for. The state is left alone.

    Dice whose events and sequels differ only in the faces shown make one result.
    """
    found: dict[object, RollResult] = {}
    for dice, chance in possible_dice(roll):
        after = state.copy()
        events: list[Event] = []
        ruleset.machine.resolve(after, dice, events)
        effect = (tuple(map(_without_faces, events)), after.pending)
        if effect in found:
            chance += found[effect].chance
        success = any(isinstance(event, Rolled) and event.success for event in events)
        found[effect] = RollResult(state=after, chance=chance, success=success, dice=dice)
    return list(found.values())


def _without_faces(event: Event) -> Event:
    """A roll's event with its dice left out, so that rolls of like effect are equal. Any other is unchanged."""
    return event._replace(dice=()) if isinstance(event, Rolled) else event
