"""The battle screen, with a teacher at its side."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.client.app import App
from game.client.battle.prompts import in_words
from game.client.battle.table_screen import TableScreen
from game.client.learn.tables import DrillTable, LessonTable
from game.client.look import paper, theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, wrap
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.practice import Drill, Lesson
from game.core.view import Offer, View
from game.core.words import percent

SOLVED = 100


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

    def __init__(self, app: App, lessons: Sequence[Lesson], number: int) -> None:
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


class DrillScreen(PracticeScreen):
    table: DrillTable

    def __init__(self, app: App, drills: Sequence[Drill], number: int, showing: bool = False) -> None:
        super().__init__(app, DrillTable(drills[number], app.soon, showing))
        self.drills, self.number, self.drill = drills, number, drills[number]
        self.earned: float | None = None
        self._scoring = False

    def tick(self) -> bool:
        moving = super().tick()
        if self.table.finished and not self.controller.playback and not self._scoring:
            self._scoring = True
            self.table.score(self._scored)
        return moving

    def _scored(self, earned: float) -> None:
        self.earned = earned
        if not self.table.showing:
            self.app.record(lambda progress: progress.best("drills", self.drill.name, self._score))

    @property
    def _score(self) -> int:
        earned = self.earned or 0
        return SOLVED if earned > self.drill.odds - 1e-4 else min(SOLVED - 1, round(SOLVED * earned / self.drill.odds))

    def _start(self, number: int, showing: bool = False) -> None:
        self._replace_with(DrillScreen(self.app, self.drills, number, showing) if number < len(self.drills) else None)

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [
            ("Start again", partial(self._start, self.number)),
            ("Show the solution", partial(self._start, self.number, True)),
            ("Leave the drill", self.app.pop),
        ]

    def draw_aside(self, frame: Frame, box: Box) -> Box:
        drill, heading = self.drill, f"Drill {self.number + 1} of {len(self.drills)}, {self.drill.difficulty}"
        if self.earned is None:
            method = (
                f"Next: {in_words(hinted)}."
                if (hinted := self.controller.hinted)
                else "You are scored on your plan's odds, not on the dice."
            )
            return self._speak(frame, box, heading, f"{drill.scenario.briefing}\n\n{method}")
        if self._score == SOLVED:
            heading = "The solution" if self.table.showing else "Solved"
            return self._speak(
                frame, box, heading, f"That plan earns {percent(self.earned)}, and none does better.\n\n{drill.moral}"
            )
        words = f"Your plan earns {percent(self.earned)}, however the dice fell. The best earns {percent(drill.odds)}."
        box = self._speak(frame, box, f"Score: {self._score} of {SOLVED}", f"{words}\n\n{drill.scenario.briefing}")
        row, box = box.cut_top(widgets.BUTTON_HEIGHT, 10)
        widgets.button(frame, row, "Show the solution", partial(self._start, self.number, True), key=pygame.K_o)
        return box

    def prompt(self, considered: Offer | None) -> tuple[str, str]:
        if self.table.finished and not self.controller.past and not self.controller.playback:
            return (
                "The drill is over.",
                "Working out your odds." if self.earned is None else "Your score is on the right.",
            )
        return super().prompt(considered)

    def main_button(self) -> tuple[str, Command | None]:
        if not self.table.finished or self.controller.past or self.controller.playback:
            return super().main_button()
        if self.earned is None:
            return "Scoring", None
        if self._score < SOLVED:
            return "Try again", partial(self._start, self.number)
        return "Next drill" if self.number + 1 < len(self.drills) else "Finish", partial(self._start, self.number + 1)
