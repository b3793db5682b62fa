"""Drills and puzzles on the battle screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.ai.puzzles import Marking, mark
from game.client.screens.battle.prompts import MainButton, Prompt
from game.client.screens.battle.speeches import Reply, Speech
from game.client.screens.learn.practice import PracticeScreen
from game.client.screens.learn.trial_sittings import DrillSitting, PuzzleSitting, TrialSitting
from game.client.ui.frame import Command
from game.client.ui.screen import Application
from game.client.work import in_background
from game.core.practice import SOLVED, Drill, Puzzle
from game.core.view import Offer, View
from game.core.words import percent


class Task(NamedTuple):
    """What a trial is called, and what it asks of the learner."""

    heading: str
    words: str


class TrialScreen(PracticeScreen):
    """Sets a task, lets the learner make his plan, and scores it once its sequel has been shown."""

    sitting: TrialSitting
    noun: str
    """What the trial is called in a sentence: "drill" or "puzzle"."""

    def __init__(self, app: Application, sitting: TrialSitting) -> None:
        super().__init__(app, sitting)
        self.score: int | None = None
        self._scoring = False

    @abstractmethod
    def _begin_scoring(self) -> None:
        """Start working out the plan's score on another thread, and have `score` set when that is done."""

    @abstractmethod
    def _start_again(self, showing: bool = False) -> None:
        """Replace this screen with a fresh try at the same trial, led through the solution if `showing`."""

    @abstractmethod
    def _onward(self) -> MainButton:
        """The main button once the trial is solved."""

    @abstractmethod
    def _task(self) -> Task:
        """What the teacher says until the plan is scored."""

    @abstractmethod
    def _verdict(self) -> str:
        """What the teacher says of the plan once it is scored."""

    def tick(self) -> bool:
        """Let the battle go on, and begin the scoring once all that comes of the plan has been shown."""
        moving = super().tick()
        if self.sitting.finished and not self.timeline.playback and not self._scoring:
            self._scoring = True
            self._begin_scoring()
        return moving

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [
            ("Start again", self._start_again),
            ("Show the solution", partial(self._start_again, showing=True)),
            (f"Leave the {self.noun}", self.app.pop),
        ]

    def teaching(self) -> Speech:
        """The task; or once it is scored the verdict, with a way to a missed solution."""
        if self.score is None:
            task = self._task()
            if self.sitting.planned:
                method = "Your plan is made. Now see what comes of it."
            elif self.sitting.guide:
                method = f"Next: {self.sitting.guide_in_words}."
            else:
                method = "You are scored on your plan's odds, not on the dice."
            return Speech(task.heading, f"{task.words}\n\n{method}")
        if self.score == SOLVED:
            return Speech("The solution" if self.sitting.showing else "Solved", self._verdict())
        show = Reply("Show the solution", partial(self._start_again, showing=True), pygame.K_o)
        return Speech(f"Score: {self.score} of {SOLVED}", self._verdict(), reply=show)

    def prompt(self, considered: Offer | None) -> Prompt:
        """The usual prompt until the plan is made; after that, how its playing out and its scoring stand."""
        if not self.sitting.planned or self.timeline.past or self.timeline.playback:
            return super().prompt(considered)
        if not self.sitting.finished:
            return Prompt("The marshal plays on from your plan.")
        rest = "Working out your odds." if self.score is None else "The verdict is on the right."
        return Prompt(f"The {self.noun} is over.", rest)

    def main_button(self) -> MainButton:
        """The usual one until the trial is over; then greyed while it is scored, and then to try again or go on."""
        if not self.sitting.finished or self.timeline.past or self.timeline.playback:
            return super().main_button()
        if self.score is None:
            return MainButton("Scoring")
        return MainButton("Try again", self._start_again) if self.score < SOLVED else self._onward()


class DrillScreen(TrialScreen):
    """One drill of a list, scored by its plan's exact odds against those of the best plan."""

    sitting: DrillSitting
    noun = "drill"

    def __init__(self, app: Application, drills: Sequence[Drill], number: int, showing: bool = False) -> None:
        super().__init__(app, DrillSitting(drills[number], app.soon, showing))
        self.drills = drills
        self.number = number
        self.drill = drills[number]
        self.earned = 0.0
        """The chance that the learner's plan meets the goal, once it has been worked out."""

    def _begin_scoring(self) -> None:
        in_background(self.app.soon, partial(self.sitting.solver.earned, list(self.sitting.plan)), self._scored)

    def _scored(self, earned: float) -> None:
        """Score a plan by its chance as a share of the best plan's, and record that unless the solution was shown."""
        is_best = earned > self.drill.odds - 1e-4  # the drill's odds are written to four places
        score = SOLVED if is_best else min(SOLVED - 1, round(SOLVED * earned / self.drill.odds))
        self.earned = earned
        self.score = score
        if not self.sitting.showing:
            self.app.record(lambda progress: progress.best("drills", self.drill.name, score))

    def _start_again(self, showing: bool = False) -> None:
        self._replace_with(DrillScreen(self.app, self.drills, self.number, showing))

    def _onward(self) -> MainButton:
        """The button for the next drill, or after the last one for leaving."""
        if self.number + 1 == len(self.drills):
            return MainButton("Finish", self.app.pop)
        return MainButton("Next drill", lambda: self._replace_with(DrillScreen(self.app, self.drills, self.number + 1)))

    def _task(self) -> Task:
        heading = f"Drill {self.number + 1} of {len(self.drills)}, {self.drill.difficulty}"
        return Task(heading, self.drill.scenario.briefing)

    def _verdict(self) -> str:
        """The odds that the plan earns, with the drill's moral if solved, or else the best odds and the task again."""
        earned = percent(self.earned)
        drill = self.drill
        if self.score == SOLVED:
            return f"That plan earns {earned}, and none does better.\n\n{drill.moral}"
        best = f"The best earns {percent(drill.odds)}."
        return f"Your plan earns {earned}, however the dice fell. {best}\n\n{drill.scenario.briefing}"


class PuzzleScreen(TrialScreen):
    """A puzzle, scored by the marshal's judgement of the plan, between the obvious plan and the best."""

    sitting: PuzzleSitting
    noun = "puzzle"

    def __init__(
        self, app: Application, puzzle: Puzzle, heading: str, record: Callable[[int], object], showing: bool = False
    ) -> None:
        """`record` is given the score of each attempt."""
        super().__init__(app, PuzzleSitting(puzzle, app.soon, showing))
        self.puzzle = puzzle
        self.heading = heading
        self.record = record
        self.marking: Marking | None = None

    def aim(self, view: View) -> str:
        """How the battle is won, which a puzzle shows though lessons and drills do not."""
        return view.aim

    def _begin_scoring(self) -> None:
        in_background(self.app.soon, partial(mark, self.puzzle, tuple(self.sitting.plan)), self._scored)

    def _scored(self, marking: Marking) -> None:
        """Take the marshal's marking of the plan, and record its score unless the solution was shown."""
        self.marking = marking
        self.score = marking.score
        if not self.sitting.showing:
            self.record(marking.score)

    def _start_again(self, showing: bool = False) -> None:
        self._replace_with(PuzzleScreen(self.app, self.puzzle, self.heading, self.record, showing))

    def _onward(self) -> MainButton:
        """The button that goes back to the list of puzzles."""
        return MainButton("More puzzles", self.app.pop)

    def _task(self) -> Task:
        side = self.sitting.side
        view = self.sitting.scene.display.view(self.puzzle.state)
        step = view.track[view.place or 0]
        army = self.sitting.army_name(side)
        return Task(self.heading, f"You command the {side}, {army}. Find the best plan for this step: {step}.")

    def _verdict(self) -> str:
        """The plan's chance beside the obvious plan's, with praise if solved, or else the best chance and a clue."""
        marking = self.marking
        assert marking
        rival = "a captain's plan" if self.puzzle.difficulty else "what you did in the battle"
        if marking.score == SOLVED:
            figures = f"That plan wins {percent(marking.chance)} of the time, and {rival} {percent(marking.obvious)}."
            return "\n\n".join([figures, *(reason.praise for reason in marking.reasons)])
        best = percent(marking.best)
        obvious = percent(marking.obvious)
        scale = f"The best wins {best}, and scores 100; {rival} wins {obvious}, and scores 0."
        clue = [reason.blame for reason in marking.reasons[:1]]
        return "\n\n".join([f"Your plan wins {percent(marking.chance)} of the time. {scale}", *clue])
