"""Tables at which a teacher, not only the rules, says what may be done next."""

from collections.abc import Callable
from itertools import chain, repeat

from game.ai import computer
from game.battle import Battle
from game.client.screens.battle.table import Table
from game.client.ui.frame import Command
from game.core.actions import Action
from game.core.practice import Lesson, Stage
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side


class PracticeTable(Table):
    """Nothing is saved, and no dice but the game's are used."""

    def __init__(self, battle: Battle, soon: Callable[[Command], None], learner: Side = ATTACKER) -> None:
        battle.players[ENEMY[learner]] = "hold"
        super().__init__(battle, soon, keep=lambda save: None)
        self.guided = True

    @property
    def wanted(self) -> str:
        """The guide, in words."""
        assert self.guide
        return self.scene.in_words((self.guide,))[0]


class LessonTable(PracticeTable):
    def __init__(self, lesson: Lesson, soon: Callable[[Command], None]) -> None:
        dice = chain(lesson.dice, repeat(6))
        super().__init__(Battle.start(lesson.scenario, dice=lambda sides: next(dice)), soon)
        self.lesson, self.number = lesson, 0
        self.script: list[Action] | None = None
        """What the enemy has still to do in this stage, once the learner has done his part."""

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.number]

    @property
    def reading(self) -> bool:
        """Whether all that is wanted is to read on."""
        return self.script is None and not self.stage.do and not self.stage.against

    @property
    def computer_to_act(self) -> bool:
        return super().computer_to_act and bool(self.script or self.stage.against)

    @property
    def can_undo(self) -> bool:
        return bool(self.stage.against) and super().can_undo

    @property
    def guide(self) -> Action | None:
        return self.stage.do[0] if self.stage.do and self.script is None else None

    def objection(self, action: Action) -> str:
        if self.stage.against or self.battle.to_act == DEFENDER or (self.guide and action in self.stage.do):
            return ""
        return (
            f"The rules allow that, but the lesson wants this: {self.wanted}"
            if self.guide
            else "Read on first: press Next"
        )

    def think(self) -> None:
        if self.script:
            self.answer = self.script[0]
        elif self.stage.against:
            super().think()

    def play(self, action: Action) -> None:
        if not self.stage.against:
            self.script = self.script[1:] if self.script else list(self.stage.enemy)
        super().play(action)

    def read_on(self) -> None:
        self.script = list(self.stage.enemy)

    def move_on(self) -> bool:
        """Go to the next stage, if this one is done and there is one."""
        done = self.battle.outcome if self.stage.against else self.script == []
        if not done or self.stage is self.lesson.stages[-1]:
            return False
        self.number, self.script = self.number + 1, None
        if self.stage.against:
            self.battle.own_dice, self.battle.players[DEFENDER] = None, self.stage.against
            self.computers[DEFENDER] = computer(self.stage.against)
        self.guided = not self.stage.against
        return True
