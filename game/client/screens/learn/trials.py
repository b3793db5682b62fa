"""Tables at which the learner makes one plan and is scored on it. The computer then plays on, to show the point."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from game.ai import computer
from game.ai.rolls import roll_results
from game.ai.solver import Solver, phases_begun
from game.battle import Battle
from game.client.screens.learn.tables import PracticeTable
from game.client.ui.frame import Command
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.history import Record
from game.core.planning import Orders
from game.core.practice import Drill, Puzzle
from game.core.sides import ATTACKER, ENEMY, SIDES, Side

STAND_IN = "marshal"


class TrialTable(PracticeTable):
    def __init__(
        self, battle: Battle, soon: Callable[[Command], None], side: Side, solution: Orders, showing: bool
    ) -> None:
        """When `showing`, the learner is led through the solution."""
        super().__init__(battle, soon, side)
        self.side, self.solution, self.showing = side, solution, showing
        self.plan: list[Action] = []
        self.planned = False
        """Whether the learner's part is over."""

    @abstractmethod
    def closes_the_plan(self, last: Record) -> bool: ...

    @property
    @abstractmethod
    def played_out(self) -> bool:
        """Whether there is no more to show."""

    @property
    def finished(self) -> bool:
        return self.planned and (self.battle.outcome is not None or self.played_out)

    @property
    def computer_to_act(self) -> bool:
        return super().computer_to_act and not self.finished

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.planned

    @property
    def guide(self) -> Action | None:
        if not self.showing or self.planned or self.battle.to_act != self.side:
            return None
        return next(iter(self.solution[len(self.plan) :]), END)

    def objection(self, action: Action) -> str:
        return f"The solution is: {self.wanted}" if self.guide and action != self.guide else ""

    def play(self, action: Action) -> None:
        if self.battle.to_act == self.side and not self.planned:
            self.plan.append(action)
        self.battle.play(action)
        if not self.planned and (self.battle.outcome or self.closes_the_plan(self.battle.records[-1])):
            self.planned = True
            self.battle.players = dict.fromkeys(SIDES, STAND_IN)
            self.computers = {side: computer(STAND_IN, 0) for side in SIDES}
        self.played()

    def undo(self) -> None:
        super().undo()
        self.plan.pop()


class DrillTable(TrialTable):
    """The enemy plays perfectly. The plan is what the learner does up to the first roll.

    The dice do not count. So for the solution they are made to fall kindly, and it is seen to work.
    """

    def __init__(self, drill: Drill, soon: Callable[[Command], None], showing: bool) -> None:
        super().__init__(Battle.start(drill.scenario), soon, ATTACKER, drill.solution, showing)
        self.drill, self.solver = drill, Solver(drill)

    @property
    def _begun(self) -> int:
        return phases_begun(event for record in self.battle.records for event in record.events)

    def closes_the_plan(self, last: Record) -> bool:
        return last.rolled or self.played_out

    @property
    def played_out(self) -> bool:
        return self._begun > self.drill.goal.phases

    def play(self, action: Action) -> None:
        plan = self.plan if self.planned or self.battle.to_act != self.side else [*self.plan, action]
        if set(plan) - {END} == set(self.solution) - {END}:
            dice = self._kind_dice(action)
            self.battle.own_dice = lambda sides: dice.pop(0)
        super().play(action)
        self.battle.own_dice = None

    def _kind_dice(self, action: Action) -> list[int]:
        """The dice that follow an action, with the learner's succeeding and the enemy's failing wherever they can."""
        ruleset, state, dice = self.battle.ruleset, self.battle.state.copy(), list[int]()
        ruleset.machine.apply(state, action, [])
        while isinstance(roll := ruleset.machine.settle(state, []), Roll):
            wanted = roll.side == self.side
            kindest = max(roll_results(ruleset, state, roll), key=lambda result: result.success == wanted)
            state = kindest.state
            dice += kindest.dice
        return dice

    def decide(self) -> Callable[[], Action]:
        state, question, begun = self.battle.state, self.battle.question, self._begun
        assert question
        return lambda: self.solver.best(state, question, begun)[0]

    def earned(self) -> Callable[[], float]:
        """The working out of the plan's odds, to be done in another thread."""
        return partial(self.solver.earned, list(self.plan))


class PuzzleTable(TrialTable):
    """The plan is one step. Marshals then play the phase out, with ordinary dice."""

    def __init__(self, puzzle: Puzzle, soon: Callable[[Command], None], showing: bool) -> None:
        battle = Battle.from_position(puzzle.scenario, puzzle.state)
        assert battle.to_act
        super().__init__(battle, soon, battle.to_act, puzzle.solution, showing)
        self.start = puzzle.state
        self.computers[ENEMY[self.side]] = computer(STAND_IN, 0)

    def closes_the_plan(self, last: Record) -> bool:
        return self.played_out or last.state.steps[0] != self.start.steps[0]

    @property
    def played_out(self) -> bool:
        return (self.battle.turn, self.battle.state.phasing) != (self.start.turn, self.start.phasing)
