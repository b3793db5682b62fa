"""The lessons and drills, with what has been done of them."""

import math
from collections.abc import Iterator
from functools import partial

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.learn.lesson_screen import LessonScreen
from game.client.screens.learn.trial_screens import DrillScreen
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application, Screen
from game.core.practice import SOLVED, Lesson
from game.core.scenario import Scenario
from game.files.practice import Progress, drills, lessons
from game.rulesets import DEFAULT

HEADING = 74
TALLEST_ROW = 84
GAP = 7


def _in_pairs(box: Box, height: float) -> Iterator[Box]:
    """Cells of that height, two to a row, as many as fit in the box."""
    return (cell for row in box.rows(height, GAP) for cell in row.columns(2, 10))


class LearnScreen(Screen):
    """The first course of lessons on the left; the drills and the other rulesets' first turns on the right."""

    def __init__(self, app: Application, drilling: bool = False) -> None:
        """The keyboard starts on the first lesson that is not yet done, or on the first such drill if `drilling`."""
        super().__init__(app)
        self.drilling = drilling
        self.drills = drills()
        every = lessons()
        self.lessons = [lesson for lesson in every if lesson.scenario.ruleset == DEFAULT.name]
        self.first_turns = [lesson for lesson in every if lesson.scenario.ruleset != DEFAULT.name]

    def shown(self) -> None:
        """Read the player's progress afresh, and put the focus on the first lesson or drill that is still to do."""
        self.done = Progress(self.app.folders).counts
        undone = []
        if not self.drilling:
            undone += [f"Lesson {each.name}" for each in self.lessons if not self.done["lessons"][each.name]]
        undone += [f"Drill {each.name}" for each in self.drills if self.done["drills"][each.name] < SOLVED]
        self.next = undone[0] if undone else ""
        self.focus = self.next

    def draw(self, frame: Frame) -> None:
        left, right = self.page(frame, "Learn", widest=1500).cut_left(frame.box.w * 0.33, 36)
        self._draw_course(frame, left)
        drill_rows = math.ceil(len(self.drills) / 2)
        turn_rows = math.ceil(len(self.first_turns) / 2)
        height = min(TALLEST_ROW, (right.h - 2 * HEADING) / (drill_rows + turn_rows) - GAP)
        turns, right = right.cut_bottom(HEADING + turn_rows * (height + GAP))
        self._draw_drills(frame, right, height)
        turns = self._draw_heading(frame, turns, "The larger rulesets", "A guided first turn of each.")
        for lesson, cell in zip(self.first_turns, _in_pairs(turns, height), strict=False):
            self._draw_lesson(frame, cell, [lesson], 0)

    def _draw_course(self, frame: Frame, box: Box) -> None:
        """Draw the first course: its heading, and a tile for each of its lessons."""
        count = len(self.lessons)
        box = self._draw_heading(frame, box, "A first battle", f"{count} short lessons, about five minutes in all.")
        rows = box.rows(min(TALLEST_ROW, box.h / count - GAP), GAP)
        for number, row in enumerate(rows[:count]):
            self._draw_lesson(frame, row, self.lessons, number)

    def _draw_drills(self, frame: Frame, box: Box, height: float) -> None:
        """Draw a heading with the count of drills solved, and a tile of that height for each drill, two to a row."""
        scores = self.done["drills"]
        solved = [drill for drill in self.drills if scores[drill.name] == SOLVED]
        note = f"Find the plan with the best odds. {len(solved)} of {len(self.drills)} solved."
        box = self._draw_heading(frame, box, "Drills", note)
        for number, (drill, cell) in enumerate(zip(self.drills, _in_pairs(box, height), strict=False)):
            self._draw_row(
                frame,
                cell,
                name=f"Drill {drill.name}",
                scenario=drill.scenario,
                note=drill.difficulty.capitalize(),
                score=scores[drill.name],
                start=partial(self._open_drill, number),
            )

    def _draw_lesson(self, frame: Frame, row: Box, course: list[Lesson], number: int) -> None:
        """Draw the tile of the lesson with this index in a course, ticked if it is done. A click opens it."""
        lesson = course[number]
        self._draw_row(
            frame,
            row,
            name=f"Lesson {lesson.name}",
            scenario=lesson.scenario,
            note=lesson.scenario.briefing,
            score=SOLVED if self.done["lessons"][lesson.name] else 0,
            start=partial(self._open_lesson, course, number),
        )

    def _open_drill(self, number: int) -> None:
        self.app.push(DrillScreen(self.app, self.drills, number))

    def _open_lesson(self, course: list[Lesson], number: int) -> None:
        self.app.push(LessonScreen(self.app, course, number))

    @staticmethod
    def _draw_heading(frame: Frame, box: Box, title: str, note: str) -> Box:
        """Draw a title with a note under it at the top of the box, and return the space left."""
        head, box = box.cut_top(36)
        widgets.heading(frame, head, title, theme.HEADING.sized(27))
        row, box = box.cut_top(HEADING - 44, 8)
        frame.text(note, theme.ASIDE.sized(19), (row.x, row.cy), room=row.w)
        return box

    def _draw_row(
        self, frame: Frame, row: Box, name: str, scenario: Scenario, note: str, score: int, start: Command
    ) -> None:
        """Draw the tile of a lesson or a drill: its map, its title and a note, with a tick or its best score."""
        widgets.tile(frame, row, name, start, name == self.next)
        picture, words = row.inset(6).cut_left(row.h - 12, 14)
        Chart.fitting(scenario.ground.grid, picture, frame.scale).draw(frame, scenario.ground)
        mark, words = words.cut_right(44)
        title, words = words.cut_top(30)
        frame.text(scenario.title, Style(theme.DISPLAY, 23), (title.x, title.cy), room=title.w)
        frame.paragraph(note, theme.ASIDE.sized(16), words)
        if score == SOLVED:
            frame.icon("tick", mark.centre, 30, theme.GOLD)
        elif score:
            frame.text(str(score), Style(theme.HEAVY, 22, theme.QUIET), mark.centre, "centre")
