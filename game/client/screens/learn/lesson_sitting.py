"""A lesson as it is played: stage by stage, against an enemy and dice that follow its script."""

from collections.abc import Callable
from itertools import chain, repeat

from game.battle import Battle
from game.client.screens.learn.practice import PracticeSitting
from game.client.ui.frame import Command
from game.core.actions import Action
from game.core.history import Record
from game.core.planning import Orders
from game.core.practice import Lesson, Stage
from game.core.sides import DEFENDER
from game.driving import Seat


class ScriptedSeat(Seat):
    """The enemy in a lesson, who does only what he has been given to do."""

    def __init__(self) -> None:
        self.script: list[Action] | None = None
        """What he has still to do in this stage, or None until the learner has done his own part."""

    def decide(self, battle: Battle) -> Action | None:
        """Take the next action off the script, or give None if there is none."""
        return self.script.pop(0) if self.script else None


class LessonSitting(PracticeSitting):
    """The learner is the attacker. In each stage he reads or gives an order, and the enemy then answers."""

    def __init__(self, lesson: Lesson, soon: Callable[[Command], None]) -> None:
        dice = chain(lesson.dice, repeat(6))
        super().__init__(Battle.start(lesson.scenario, dice=lambda sides: next(dice)), soon)
        self.lesson = lesson
        self.number = 0
        """The index of the present stage."""
        self._given: Orders = ()
        """The actions that the learner has taken towards the order that this stage asks for."""
        self._enemy = ScriptedSeat()
        self.driver.seats[DEFENDER] = self._enemy

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.number]

    @property
    def at_last_stage(self) -> bool:
        return self.number == len(self.lesson.stages) - 1

    @property
    def _learner_has_done(self) -> bool:
        """Whether the learner has done his part of this stage, so that the enemy has been cued."""
        return self._enemy.script is not None

    @property
    def reading(self) -> bool:
        """Whether all that is wanted of the learner is to read on."""
        return not self._learner_has_done and not self.stage.do and not self.stage.against

    @property
    def computer_to_act(self) -> bool:
        """Whether the enemy is to act, and either has some of his script left or is playing freely."""
        return super().computer_to_act and bool(self._enemy.script or self.stage.against)

    @property
    def can_undo(self) -> bool:
        """Whether the last action may be taken back: in free play against a computer, or in a half-given order."""
        return bool(self.stage.against or self._given) and super().can_undo

    @property
    def _wanted(self) -> list[Orders]:
        """What is left to give of each order that the stage asks for; or none, once the learner has done his part."""
        if self._learner_has_done:
            return []
        given = len(self._given)
        start = self.battle.records[-1 - given].state
        orders = [self.stage.order(first, self.battle.ruleset.machine, start) for first in self.stage.do]
        return [order[given:] for order in orders if order[:given] == self._given]

    @property
    def guide(self) -> Orders:
        """What is left of the first order that the stage asks for, until the learner has done his part."""
        return next(iter(self._wanted), ())

    def objection(self, actions: Orders) -> str:
        """Why the stage will not have this order. Empty if it is one that is asked for, or if play is free."""
        if self.stage.against:
            return ""
        if not self.guide:
            return "Read on first: press Next"
        if any(order[: len(actions)] == actions for order in self._wanted):
            return ""
        return f"The rules allow that, but the lesson wants this: {self.guide_in_words}"

    def played(self, record: Record) -> None:
        """Log a finished action, and cue the enemy if it completes the learner's part in a scripted stage."""
        if not self.stage.against and not self._learner_has_done:
            assert record.action
            self._given = (*self._given, record.action)
            if not self.guide:
                self.cue_enemy()
        super().played(record)

    def undone(self) -> None:
        """Forget an action that has been taken back."""
        self._given = self._given[:-1]
        super().undone()

    def cue_enemy(self) -> None:
        """Count the learner's part of the stage as done, and let the enemy do his."""
        self._given = ()
        self._enemy.script = list(self.stage.enemy)

    def move_on(self) -> bool:
        """Go to the next stage, if this one is done and there is one. Returns whether it did."""
        done = self.battle.outcome is not None if self.stage.against else self._enemy.script == []
        if not done or self.at_last_stage:
            return False
        self.number += 1
        self._enemy.script = None
        self.guided = not self.stage.against
        if self.stage.against:
            self.battle.own_dice = None
            self.seat_computer(DEFENDER, self.stage.against)
        return True
