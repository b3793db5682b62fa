"""The battle screen, with a teacher at its side."""

from collections.abc import Sequence
from functools import partial

from game.client.look import paper, theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, wrap
from game.client.screens.battle.table_screen import TableScreen
from game.client.screens.learn.tables import LessonTable
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application
from game.core.practice import Lesson
from game.core.view import Offer, View


class PracticeScreen(TableScreen):
    def _replace_with(self, screen: TableScreen | None) -> None:
        self.app.pop()
        if screen:
            self.app.push(screen)

    def aim(self, view: View) -> str:
        """The teacher sets it."""
        return ""

    def _speak(self, frame: Frame, box: Box, heading: str, words: str) -> Box:
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, heading)
        style = theme.INKED.sized(22)
        height = len(wrap(words, style, box.w - 52)) * style.size * LEADING + 48
        card, box = box.cut_top(min(max(height, 300), box.h - 110), 10)
        frame.paragraph(words, style, paper.sheet(frame, card))
        return box


class LessonScreen(PracticeScreen):
    table: LessonTable

    def __init__(self, app: Application, lessons: Sequence[Lesson], number: int) -> None:
        super().__init__(app, LessonTable(lessons[number], app.soon))
        self.lessons, self.number = lessons, number

    def tick(self) -> bool:
        moving, table = super().tick(), self.table
        if self.controller.playback or not table.move_on():
            return moving
        if table.stage is table.lesson.stages[-1]:
            self.app.record(lambda progress: progress.best("lessons", table.lesson.name, 1))
        return True

    def _start(self, number: int) -> None:
        self._replace_with(LessonScreen(self.app, self.lessons, number) if number < len(self.lessons) else None)

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [("Start again", partial(self._start, self.number)), ("Leave the lesson", self.app.pop)]

    def draw_aside(self, frame: Frame, box: Box) -> Box:
        heading = f"Lesson {self.number + 1} of {len(self.lessons)}" if self.lessons[1:] else "A first turn"
        return self._speak(frame, box, heading, self.table.stage.say)

    def prompt(self, considered: Offer | None) -> tuple[str, str]:
        waiting = self.table.reading and not self.controller.past
        return ("Read the lesson on the right,", "then press Enter.") if waiting else super().prompt(considered)

    def main_button(self) -> tuple[str, Command | None]:
        table = self.table
        if not table.reading or self.controller.past:
            return super().main_button()
        if table.stage is not table.lesson.stages[-1]:
            return "Next", table.read_on
        return "Next lesson" if self.number + 1 < len(self.lessons) else "Finish", partial(self._start, self.number + 1)
