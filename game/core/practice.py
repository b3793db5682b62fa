"""Lessons, drills and puzzles, as plain values. In lessons and drills the learner is the attacker."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.actions import Action
from game.core.codec import Piece
from game.core.machine import Machine, S, State
from game.core.planning import Orders
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, Outcome

SOLVED = 100
"""The score for the best plan in a drill or a puzzle."""


class Stage(NamedTuple):
    """One part of a lesson: something is said, and the learner takes one of the actions in `do`, or only reads on."""

    say: str
    do: tuple[Action, ...] = ()
    enemy: tuple[Action, ...] = ()
    """What the enemy does after that."""
    against: str = ""
    """A computer level, if the learner is now to fight the battle out freely."""
    then: tuple[Action, ...] = ()
    """What the learner's order goes on with, such as a facing that is not the usual one."""

    def order(self, first: Action, machine: Machine[S], state: S) -> Orders:
        """The whole order that begins with one of `do`: that, all of `then`, and the usual answers to what is left."""
        trial = state.copy()
        actions: list[Action] = []
        listed = [first, *self.then]
        while action := listed.pop(0) if listed else machine.completion(trial):
            actions.append(action)
            machine.apply(trial, action, [])
            machine.settle(trial, [])
        return tuple(actions)


@dataclass(frozen=True)
class Lesson:
    """A scenario that the learner is led through, stage by stage."""

    name: str
    scenario: Scenario
    dice: tuple[int, ...]
    """The first dice to be rolled, so that the words can say what happens."""
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Goal:
    """What a drill asks for. It must all hold at once, when so many phases are over or the battle is."""

    phases: int
    destroy: frozenset[str] = frozenset()
    """The ids of the pieces that must be off the board."""
    keep: frozenset[str] = frozenset()
    """The ids of the pieces that must still be on it."""
    win: bool = False

    def met(self, pieces: Iterable[Piece], outcome: Outcome | None) -> bool:
        """Whether the goal holds for those pieces and that outcome, which is None if the battle is not over."""
        if self.win and (outcome is None or outcome.winner != ATTACKER):
            return False
        standing = {piece.id for piece in pieces if piece.square}
        return self.keep <= standing and standing.isdisjoint(self.destroy)


@dataclass(frozen=True)
class Drill:
    """A small position in which the learner is to find the plan with the best odds of meeting a goal.

    The scenario's briefing sets the task. A plan is the learner's actions up to the first roll.
    """

    name: str
    scenario: Scenario
    difficulty: str
    goal: Goal
    solution: tuple[Action, ...]
    obvious: tuple[Action, ...]
    odds: float
    """The solution's chance of meeting the goal, to four places. It is written down, as finding it takes seconds."""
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
