"""A lesson on the battle screen."""

from collections.abc import Sequence
from functools import partial

from game.client.screens.battle.prompts import MainButton, Prompt
from game.client.screens.battle.speeches import Speech
from game.client.screens.learn.lesson_sitting import LessonSitting
from game.client.screens.learn.practice import PracticeScreen
from game.client.ui.frame import Command
from game.client.ui.screen import Application
from game.core.practice import Lesson
from game.core.view import Offer


class LessonScreen(PracticeScreen):
    """One lesson of a course, which leads on to the next."""

    sitting: LessonSitting

    def __init__(self, app: Application, lessons: Sequence[Lesson], number: int) -> None:
        """`number` is the index in `lessons` of the one to play."""
        super().__init__(app, LessonSitting(lessons[number], app.soon))
        self.lessons = lessons
        self.number = number

    def tick(self) -> bool:
        """Let the battle go on, and the lesson to its next stage when due. Reaching the last records it as done."""
        moving = super().tick()
        sitting = self.sitting
        if self.timeline.playback or not sitting.move_on():
            return moving
        if sitting.at_last_stage:
            self.app.record(lambda progress: progress.best("lessons", sitting.lesson.name, 1))
        return True

    def _start(self, number: int) -> None:
        """Replace this screen with a fresh one for the lesson that has this index."""
        self._replace_with(LessonScreen(self.app, self.lessons, number))

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [("Start again", partial(self._start, self.number)), ("Leave the lesson", self.app.pop)]

    def teaching(self) -> Speech:
        return Speech(f"Lesson {self.number + 1} of {len(self.lessons)}", self.sitting.stage.say)

    def prompt(self, considered: Offer | None) -> Prompt:
        """Tell the learner to read on, if that is all that is wanted of him; otherwise the usual prompt."""
        if self.sitting.reading and not self.timeline.past:
            return Prompt("Read the lesson on the right,", "then press Enter.")
        return super().prompt(considered)

    def main_button(self) -> MainButton:
        """While the learner is only to read: on to the next stage, the next lesson or out. Otherwise the usual one."""
        if not self.sitting.reading or self.timeline.past:
            return super().main_button()
        if not self.sitting.at_last_stage:
            return MainButton("Next", self.sitting.cue_enemy)
        if self.number + 1 < len(self.lessons):
            return MainButton("Next lesson", partial(self._start, self.number + 1))
        return MainButton("Finish", self.app.pop)
