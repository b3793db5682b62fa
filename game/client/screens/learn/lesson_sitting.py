"""A lesson as it is played: stage by stage, against an enemy and dice that follow its script."""

from collections.abc import Callable
from itertools import chain, repeat

from game.battle import Battle
from game.client.screens.learn.practice import PracticeSitting
from game.client.ui.frame import Command
from game.core.actions import Action
from game.core.history import Record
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
        """Whether the last action may be taken back, which is only ever in a stage of free play against a computer."""
        return bool(self.stage.against) and super().can_undo

    @property
    def guide(self) -> Action | None:
        """The first of the actions that the stage asks for, until the learner has done his part; otherwise None."""
        return self.stage.do[0] if self.stage.do and not self._learner_has_done else None

    def objection(self, action: Action) -> str:
        """Why the stage will not have this action. Empty if it is one that is asked for, or if play is free."""
        if self.stage.against:
            return ""
        if self.guide is None:
            return "Read on first: press Next"
        if action not in self.stage.do:
            return f"The rules allow that, but the lesson wants this: {self.guide_in_words}"
        return ""

    def played(self, record: Record) -> None:
        """Log a finished action, and cue the enemy if it was the learner's part in a scripted stage."""
        if not self.stage.against and not self._learner_has_done:
            self.cue_enemy()
        super().played(record)

    def cue_enemy(self) -> None:
        """Count the learner's part of the stage as done, and let the enemy do his."""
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
