"""The lessons and drills, with what has been done of them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.learn.screens import LessonScreen
from game.client.screens.learn.trial_screens import DrillScreen
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application, Screen
from game.core.practice import SOLVED, Lesson
from game.core.scenario import Scenario
from game.files.practice import Progress, drills, lessons
from game.rulesets import DEFAULT

HEADING = 74


def _in_pairs(box: Box, height: float) -> Iterator[Box]:
    return (cell for row in box.rows(height, 7) for cell in row.columns(2, 10))


class LearnScreen(Screen):
    def __init__(self, app: Application, drilling: bool = False) -> None:
        """The keyboard starts on the first lesson, or the first drill, that is not yet done."""
        super().__init__(app)
        self.drills, self.drilling, every = drills(), drilling, lessons()
        self.lessons = [each for each in every if each.scenario.ruleset == DEFAULT.name]
        self.first_turns = every[len(self.lessons) :]

    def shown(self) -> None:
        self.done = Progress(self.app.folders).counts
        to_learn = [each.name for each in self.lessons if not self.done["lessons"][each.name] and not self.drilling]
        to_solve = [each.name for each in self.drills if self.done["drills"][each.name] < SOLVED]
        self.focus = self.next = next(
            iter([*(f"Lesson {name}" for name in to_learn), *(f"Drill {name}" for name in to_solve)]), ""
        )

    def _open(self, screen: Callable[[], Screen]) -> None:
        self.app.push(screen())

    def draw(self, frame: Frame) -> None:
        left, right = self.page(frame, "Learn", widest=1500).cut_left(frame.box.w * 0.33, 36)
        left = self._draw_heading(
            frame, left, "A first battle", f"{len(self.lessons)} short lessons, about five minutes in all."
        )
        for number, row in zip(
            range(len(self.lessons)), left.rows(min(84, left.h / len(self.lessons) - 7), 7), strict=False
        ):
            self._draw_lesson(frame, row, self.lessons, number)
        drill_rows, turn_rows = (-(-len(each) // 2) for each in (self.drills, self.first_turns))
        height = min(84, (right.h - 2 * HEADING) / (drill_rows + turn_rows) - 7)
        turns, right = right.cut_bottom(HEADING + turn_rows * (height + 7))
        solved = sum(self.done["drills"][drill.name] == SOLVED for drill in self.drills)
        right = self._draw_heading(
            frame, right, "Drills", f"Find the plan with the best odds. {solved} of {len(self.drills)} solved."
        )
        for (number, drill), cell in zip(enumerate(self.drills), _in_pairs(right, height), strict=False):
            start = partial(self._open, partial(DrillScreen, self.app, self.drills, number))
            score = self.done["drills"][drill.name]
            self._draw_row(
                frame, cell, f"Drill {drill.name}", drill.scenario, drill.difficulty.capitalize(), score, start
            )
        turns = self._draw_heading(frame, turns, "The larger rulesets", "A guided first turn of each.")
        for lesson, cell in zip(self.first_turns, _in_pairs(turns, height), strict=False):
            self._draw_lesson(frame, cell, [lesson], 0)

    def _draw_lesson(self, frame: Frame, row: Box, course: list[Lesson], number: int) -> None:
        lesson, start = course[number], partial(self._open, partial(LessonScreen, self.app, course, number))
        score = SOLVED * self.done["lessons"][lesson.name]
        self._draw_row(frame, row, f"Lesson {lesson.name}", lesson.scenario, lesson.scenario.briefing, score, start)

    @staticmethod
    def _draw_heading(frame: Frame, box: Box, title: str, note: str) -> Box:
        head, box = box.cut_top(36)
        widgets.heading(frame, head, title, theme.HEADING.sized(27))
        row, box = box.cut_top(HEADING - 44, 8)
        frame.text(note, theme.ASIDE.sized(19), (row.x, row.cy), room=row.w)
        return box

    def _draw_row(
        self, frame: Frame, row: Box, name: str, scenario: Scenario, note: str, score: int, start: Command
    ) -> None:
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
