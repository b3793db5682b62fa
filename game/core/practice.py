"""Lessons, drills and puzzles, as plain values. In lessons and drills the learner is the attacker."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.actions import Action
from game.core.codec import Piece
from game.core.machine import State
from game.core.planning import Orders
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, Outcome

SOLVED = 100
"""The score for the best plan in a drill or a puzzle."""


class Stage(NamedTuple):
    """Something said, and what is then wanted: one of `do`, or with none, only to read on."""

    say: str
    do: tuple[Action, ...] = ()
    enemy: tuple[Action, ...] = ()
    """What the enemy does after that."""
    against: str = ""
    """A computer level, if the learner is now to fight the battle out freely."""


@dataclass(frozen=True)
class Lesson:
    name: str
    scenario: Scenario
    dice: tuple[int, ...]
    """The first dice to be rolled, so that the words can say what happens."""
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Goal:
    """All of these at once, when so many phases are over or the battle is."""

    phases: int
    destroy: frozenset[str] = frozenset()
    keep: frozenset[str] = frozenset()
    win: bool = False

    def met(self, pieces: Iterable[Piece], outcome: Outcome | None) -> bool:
        standing = {piece.id for piece in pieces if piece.square}
        won = outcome is not None and outcome.winner == ATTACKER
        return self.keep <= standing and standing.isdisjoint(self.destroy) and (won or not self.win)


@dataclass(frozen=True)
class Drill:
    """The scenario's briefing sets the task. A plan is the learner's actions up to the first roll."""

    name: str
    scenario: Scenario
    difficulty: str
    goal: Goal
    solution: tuple[Action, ...]
    obvious: tuple[Action, ...]
    odds: float
    """The solution's, to four places. It is written down because finding it takes seconds."""
    moral: str


@dataclass(frozen=True)
class Puzzle:
    """A position from a battle. The side to act is to find the best plan for the step."""

    scenario: Scenario
    state: State
    solution: Orders
    obvious: Orders
    """What a captain would do; or what the player did, in a puzzle from his own battle."""
    difficulty: str = ""
    """Empty for a puzzle from the player's own battle."""
