"""Sittings at which the learner makes one plan and is scored on it. The computer then plays on, to show the point."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.ai.rolls import roll_results
from game.ai.solver import Solver, phases_begun
from game.battle import Battle, Throw
from game.client.screens.learn.practice import PracticeSitting
from game.client.ui.frame import Command
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.history import Record
from game.core.planning import Orders
from game.core.practice import Drill, Puzzle
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.driving import DiceSource, Runner, ThinkingSeat, Thought

STAND_IN = "marshal"
"""The level that is said to play on from the learner's plan."""


class TrialSitting(PracticeSitting, ABC):
    """A drill or a puzzle. It notes the learner's plan, and then gives his seat to the computer."""

    def __init__(
        self, battle: Battle, soon: Callable[[Command], None], side: Side, solution: Orders, showing: bool
    ) -> None:
        """The learner plays `side`. When `showing`, he is led through the solution."""
        super().__init__(battle, soon, side)
        self.side = side
        self.solution = solution
        self.showing = showing
        self.plan: list[Action] = []
        self.planned = False
        """Whether the learner's part is over."""

    @abstractmethod
    def closes_the_plan(self, last: Record) -> bool:
        """Whether the learner's part is over once the battle has come to this record."""

    @abstractmethod
    def seat_stand_in(self, side: Side) -> None:
        """Have the computer play a side from now on."""

    @property
    @abstractmethod
    def played_out(self) -> bool:
        """Whether the battle has gone as far as the trial looks."""

    @property
    def finished(self) -> bool:
        """Whether the plan is made, and there is no more to show of what comes of it."""
        return self.planned and (self.battle.outcome is not None or self.played_out)

    @property
    def computer_to_act(self) -> bool:
        """Whether a computer is to act, which none is once the trial is finished."""
        return super().computer_to_act and not self.finished

    @property
    def can_undo(self) -> bool:
        """Whether the last action may be taken back, which none may once the plan is made."""
        return super().can_undo and not self.planned

    @property
    def guide(self) -> Orders:
        """While the learner is being led through the solution, its next order, or END after the last."""
        if not self.showing or self.planned or self.battle.to_act != self.side:
            return ()
        given = len(self.plan)
        return self.solution[given : given + 1] or (END,)

    def objection(self, actions: Orders) -> str:
        """While the solution is being shown, its next order in words, if this is any other; else empty."""
        return f"The solution is: {self.guide_in_words}" if self.guide and actions != self.guide else ""

    def advance(self, real_dice: bool = False) -> Record | None:
        """Drive the battle on as any sitting does, unless the trial is finished."""
        return None if self.finished else super().advance(real_dice)

    def played(self, record: Record) -> None:
        """Log an action, adding it to the plan if it is the learner's. Once that closes, the computer takes over."""
        if not self.planned:
            if record.side == self.side and record.action:
                self.plan.append(record.action)
            if self.battle.outcome or self.closes_the_plan(record):
                self.planned = True
                for side in SIDES:
                    self.seat_stand_in(side)
        super().played(record)

    def undone(self) -> None:
        """Drop an action that has been taken back from the plan, as well as from the log."""
        self.plan.pop()
        super().undone()


def _phases_begun_in(battle: Battle) -> int:
    """How many phases have begun in the whole of a battle's history."""
    return phases_begun(event for record in battle.records for event in record.events)


class SolverSeat(ThinkingSeat):
    """A player who plays a drill perfectly."""

    def __init__(self, solver: Solver, run: Runner) -> None:
        super().__init__(run)
        self.solver = solver

    def thought(self, battle: Battle) -> Thought:
        """A function that searches for the solver's best action in the battle as it stands."""
        assert battle.question
        search = partial(self.solver.best, battle.state, battle.question, _phases_begun_in(battle))
        return lambda: search()[0]


class KindDice(DiceSource):
    """Dice that succeed for the learner and fail for his enemy wherever they can, once he has given the solution."""

    def __init__(self, sitting: TrialSitting) -> None:
        self.sitting = sitting

    def throw(self, battle: Battle, roll: Roll) -> Throw:
        """The battle's own throw; or if the plan has just the solution's orders, one that favours the learner."""
        sitting = self.sitting
        waiting = battle.unfinished
        assert waiting
        plan = set(sitting.plan)
        if waiting.side == sitting.side and not sitting.planned:
            plan.add(waiting.action)
        if plan - {END} != set(sitting.solution) - {END}:
            return battle.throw()
        should_succeed = roll.side == sitting.side
        possible = roll_results(battle.ruleset, waiting.state, roll)
        return next((result for result in possible if result.success == should_succeed), possible[0]).dice


class DrillSitting(TrialSitting):
    """The enemy plays perfectly. The plan is what the learner does up to the first roll.

    The dice do not count. So for the solution they are made to fall kindly, and it is seen to work.
    """

    def __init__(self, drill: Drill, soon: Callable[[Command], None], showing: bool) -> None:
        super().__init__(Battle.start(drill.scenario), soon, side=ATTACKER, solution=drill.solution, showing=showing)
        self.drill = drill
        self.solver = Solver(drill)
        self.usual_dice = KindDice(self)
        self.seat_stand_in(DEFENDER)

    def seat_stand_in(self, side: Side) -> None:
        """Have the drill's solver play a side from now on."""
        self.battle.players[side] = STAND_IN
        self.driver.seats[side] = SolverSeat(self.solver, self.in_background)

    def closes_the_plan(self, last: Record) -> bool:
        """Whether dice were rolled in this record, or the drill is played out."""
        return last.rolled or self.played_out

    @property
    def played_out(self) -> bool:
        """Whether more phases have begun than the drill's goal allows."""
        return _phases_begun_in(self.battle) > self.drill.goal.phases


class PuzzleSitting(TrialSitting):
    """The plan is one step. Marshals then play the phase out, with ordinary dice."""

    def __init__(self, puzzle: Puzzle, soon: Callable[[Command], None], showing: bool) -> None:
        battle = Battle.from_position(puzzle.scenario, puzzle.state)
        assert battle.to_act
        super().__init__(battle, soon, side=battle.to_act, solution=puzzle.solution, showing=showing)
        self.start = puzzle.state
        self.seat_stand_in(ENEMY[self.side])

    def seat_stand_in(self, side: Side) -> None:
        self.seat_computer(side, STAND_IN, seed=0)

    def closes_the_plan(self, last: Record) -> bool:
        """Whether the step in which the puzzle is set is over."""
        return self.played_out or last.state.steps[0] != self.start.steps[0]

    @property
    def played_out(self) -> bool:
        """Whether the turn, or the side whose phase it is, has changed since the puzzle's position."""
        return self.battle.turn != self.start.turn or self.battle.state.phasing != self.start.phasing
