"""Two plans side by side, with what comes of each, for the marshal to give his reasons from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.grid import OFF
from game.core.planning import Orders
from game.core.sides import Side
from game.rulesets.battleboard import volley
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.wording import called

NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight")
NOTICEABLE = 0.08
"""A smaller difference in a chance is not worth a sentence."""
DECISIVE = 20.0
"""The weight of a reason that wins or loses the battle."""


def in_words(count: int) -> str:
    """A number as it is written in a sentence: "three", but "12"."""
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


@dataclass(frozen=True)
class Course:
    """A plan, and what comes of it."""

    orders: Orders
    board: Board
    """The position once its orders are given."""
    at_the_dice: Board
    """The position once both sides have also done their best with the rest of the phase."""

    @cached_property
    def dangers(self) -> dict[str, float]:
        """Each unit's chance of being destroyed in this phase, by its id, if it has any."""
        firing = self.at_the_dice.step in (*volley.NAMING_STEPS, *volley.ROLLING_STEPS)
        return volley.dangers(self.at_the_dice) if firing else {}

    def attacks_on(self, name: str) -> int:
        """How many attacks fall on the unit with that id in this phase."""
        return list(self.at_the_dice.attacks.values()).count(name)

    def chance_of_breaking(self, side: Side) -> float:
        """The chance that a side's army breaks in this phase."""
        return volley.toll(self.at_the_dice, side).breaks if self.dangers else 0.0


class Twins(NamedTuple):
    """One piece, as it stands after the better plan and after the other."""

    better: Piece
    other: Piece


@dataclass(frozen=True)
class Comparison:
    """Two courses that one side could take from the same start."""

    start: Board
    side: Side
    better: Course
    other: Course

    def called(self, piece: Piece) -> str:
        """What to call a piece. One of the side's own that either plan moves is said to be "from" its square."""
        square = self.start.pieces[piece.id].square
        moves = any(course.board.pieces[piece.id].square != square for course in (self.better, self.other))
        return called(self.start, piece.id, self.side, "from" if moves and piece.side == self.side else "in")

    def pieces(self, side: Side) -> Iterator[Twins]:
        """A side's pieces that are on the board after both plans."""
        for piece in self.better.board.standing(side):
            twin = self.other.board.pieces[piece.id]
            if twin.square != OFF:
                yield Twins(piece, twin)

    def units(self, side: Side) -> Iterator[Twins]:
        """Those of a side's `pieces` that are fighting units after the better plan."""
        return (twins for twins in self.pieces(side) if twins.better.kind.fights)
