"""Drills and puzzles on the battle screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.ai.puzzles import Marking, mark
from game.client.look.box import Box
from game.client.screens.learn.screens import PracticeScreen
from game.client.screens.learn.trials import DrillTable, PuzzleTable, TrialTable
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application
from game.client.work import in_background
from game.core.practice import SOLVED, Drill, Puzzle
from game.core.view import Offer, View
from game.core.words import percent


class TrialScreen(PracticeScreen):
    table: TrialTable
    noun: str

    def __init__(self, app: Application, table: TrialTable) -> None:
        super().__init__(app, table)
        self.score: int | None = None
        self._scoring = False

    @abstractmethod
    def _begin_scoring(self) -> None:
        """Have `score` set, when it has been worked out."""

    @abstractmethod
    def _start_again(self, showing: bool = False) -> None: ...

    @abstractmethod
    def _onward(self) -> tuple[str, Command]:
        """The main button, once it is solved."""

    @abstractmethod
    def _task(self) -> tuple[str, str]:
        """A heading, and what is wanted."""

    @abstractmethod
    def _verdict(self) -> str:
        """What is said of the plan, once it is scored."""

    def tick(self) -> bool:
        moving = super().tick()
        if self.table.finished and not self.controller.playback and not self._scoring:
            self._scoring = True
            self._begin_scoring()
        return moving

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [
            ("Start again", self._start_again),
            ("Show the solution", partial(self._start_again, True)),
            (f"Leave the {self.noun}", self.app.pop),
        ]

    def draw_aside(self, frame: Frame, box: Box) -> Box:
        if self.score is None:
            heading, task = self._task()
            if self.table.planned:
                method = "Your plan is made. Now see what comes of it."
            elif self.table.guide:
                method = f"Next: {self.table.wanted}."
            else:
                method = "You are scored on your plan's odds, not on the dice."
            return self._speak(frame, box, heading, f"{task}\n\n{method}")
        if self.score == SOLVED:
            return self._speak(frame, box, "The solution" if self.table.showing else "Solved", self._verdict())
        box = self._speak(frame, box, f"Score: {self.score} of {SOLVED}", self._verdict())
        row, box = box.cut_top(widgets.BUTTON_HEIGHT, 10)
        widgets.button(frame, row, "Show the solution", partial(self._start_again, True), key=pygame.K_o)
        return box

    def prompt(self, considered: Offer | None) -> tuple[str, str]:
        if not self.table.planned or self.controller.past or self.controller.playback:
            return super().prompt(considered)
        if not self.table.finished:
            return "The marshal plays on from your plan.", ""
        return (
            f"The {self.noun} is over.",
            "Working out your odds." if self.score is None else "The verdict is on the right.",
        )

    def main_button(self) -> tuple[str, Command | None]:
        if not self.table.finished or self.controller.past or self.controller.playback:
            return super().main_button()
        if self.score is None:
            return "Scoring", None
        return ("Try again", self._start_again) if self.score < SOLVED else self._onward()


class DrillScreen(TrialScreen):
    table: DrillTable
    noun = "drill"

    def __init__(self, app: Application, drills: Sequence[Drill], number: int, showing: bool = False) -> None:
        super().__init__(app, DrillTable(drills[number], app.soon, showing))
        self.drills, self.number, self.drill = drills, number, drills[number]
        self.earned = 0.0

    def _begin_scoring(self) -> None:
        in_background(self.app.soon, self.table.earned(), self._scored)

    def _scored(self, earned: float) -> None:
        best = earned > self.drill.odds - 1e-4
        score = SOLVED if best else min(SOLVED - 1, round(SOLVED * earned / self.drill.odds))
        self.earned, self.score = earned, score
        if not self.table.showing:
            self.app.record(lambda progress: progress.best("drills", self.drill.name, score))

    def _start_again(self, showing: bool = False) -> None:
        self._replace_with(DrillScreen(self.app, self.drills, self.number, showing))

    def _onward(self) -> tuple[str, Command]:
        if self.number + 1 == len(self.drills):
            return "Finish", self.app.pop
        return "Next drill", lambda: self._replace_with(DrillScreen(self.app, self.drills, self.number + 1))

    def _task(self) -> tuple[str, str]:
        return f"Drill {self.number + 1} of {len(self.drills)}, {self.drill.difficulty}", self.drill.scenario.briefing

    def _verdict(self) -> str:
        earned, drill = percent(self.earned), self.drill
        if self.score == SOLVED:
            return f"That plan earns {earned}, and none does better.\n\n{drill.moral}"
        best = f"The best earns {percent(drill.odds)}."
        return f"Your plan earns {earned}, however the dice fell. {best}\n\n{drill.scenario.briefing}"


class PuzzleScreen(TrialScreen):
    table: PuzzleTable
    noun = "puzzle"

    def __init__(
        self, app: Application, puzzle: Puzzle, heading: str, record: Callable[[int], object], showing: bool = False
    ) -> None:
        """`record` is given the score of each attempt."""
        super().__init__(app, PuzzleTable(puzzle, app.soon, showing))
        self.puzzle, self.heading, self.record = puzzle, heading, record
        self.marking: Marking | None = None

    def aim(self, view: View) -> str:
        return view.aim

    def _begin_scoring(self) -> None:
        in_background(self.app.soon, partial(mark, self.puzzle, tuple(self.table.plan)), self._scored)

    def _scored(self, marking: Marking) -> None:
        self.marking, self.score = marking, marking.score
        if not self.table.showing:
            self.record(marking.score)

    def _start_again(self, showing: bool = False) -> None:
        self._replace_with(PuzzleScreen(self.app, self.puzzle, self.heading, self.record, showing))

    def _onward(self) -> tuple[str, Command]:
        return "More puzzles", self.app.pop

    def _task(self) -> tuple[str, str]:
        table = self.table
        view = table.scene.display.view(self.puzzle.state)
        step = view.track[view.place or 0]
        task = f"You command the {table.side}, {table.name(table.side)}. Find the best plan for this step: {step}."
        return self.heading, task

    def _verdict(self) -> str:
        marking = self.marking
        assert marking
        rival = "a captain's plan" if self.puzzle.difficulty else "what you did in the battle"
        if marking.score == SOLVED:
            figures = f"That plan wins {percent(marking.chance)} of the time, and {rival} {percent(marking.obvious)}."
            return "\n\n".join([figures, *(reason.praise for reason in marking.reasons)])
        best, obvious = percent(marking.best), percent(marking.obvious)
        scale = f"The best wins {best}, and scores 100; {rival} wins {obvious}, and scores 0."
        clue = [reason.blame for reason in marking.reasons[:1]]
        return "\n\n".join([f"Your plan wins {percent(marking.chance)} of the time. {scale}", *clue])
