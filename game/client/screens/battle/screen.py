"""A real battle: autosaved, recorded, and followed by its result."""

from functools import partial
from pathlib import Path

import pygame

from game.ai.puzzles import planner
from game.ai.review import review
from game.battle import Battle
from game.client.screens.battle.table import Table
from game.client.screens.battle.table_screen import TableScreen
from game.client.screens.result import ResultScreen
from game.client.screens.review.harvest import keep_puzzles
from game.client.screens.review.screen import ReviewScreen
from game.client.screens.saving import ask_to_save
from game.client.screens.standing import rate
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command
from game.client.ui.keys import Key
from game.client.ui.screen import Application
from game.client.work import in_background
from game.core.actions import CONCEDE
from game.core.sides import HUMAN
from game.files.autosaves import Autosaver
from game.files.errors import FileError
from game.files.practice import Progress


class BattleScreen(TableScreen):
    def __init__(self, app: Application, battle: Battle, source: Path | None = None) -> None:
        """`source` is the save that the battle came from."""
        self.autosaver = Autosaver(
            app.folders, battle.scenario.title, lambda error: app.soon(partial(self._autosave_failed, error)), source
        )
        super().__init__(app, Table(battle, app.soon, self.autosaver.keep))
        self._result_shown, self._rating = False, ""
        self._already_over = battle.outcome is not None

    def close(self) -> None:
        self.autosaver.close()

    def leave(self, then: Command) -> None:
        self.autosaver.close()
        if self.autosaver.failing:
            warning = "The autosave is failing, so leaving will lose your latest moves."
            self.app.screen.ask(Dialog("This battle is not saved", warning, (("Stay", None), ("Leave anyway", then))))
        else:
            then()

    def rescue(self, folder: Path, name: str) -> Path:
        self.table.battle.save(folder / f"{name}.yaml")
        return folder / f"{name}.yaml"

    def _autosave_failed(self, error: FileError) -> None:
        self.app.screen.tell(
            "The autosave failed", f"{error}\nYou can play on: it will be tried again after every action."
        )

    def tick(self) -> bool:
        moving, battle = super().tick(), self.table.battle
        if battle.outcome is None or self.controller.playback or self.dialog or self._result_shown:
            return moving
        is_a_trial = not self.app.home_is_menu  # begun from the editor
        if not (self._already_over or is_a_trial):
            self.app.record(self._record)
            self._look_for_puzzles()
        self._show_result()
        return True

    def _record(self, progress: Progress) -> None:
        battle = self.table.battle
        if len(self.table.computers) == 1 and battle.outcome:
            (side,) = self.table.computers
            progress.battle(battle.players[side], battle.outcome.winner not in (None, side))
            self._rating = rate(battle, progress)

    def _look_for_puzzles(self) -> None:
        """This goes on behind whatever the player does next."""
        battle = self.table.battle.copy()
        if planner(battle.ruleset) and HUMAN in battle.players.values():
            in_background(self.app.soon, partial(review, battle), partial(keep_puzzles, self.app, battle))

    def _show_result(self) -> None:
        self._result_shown = True
        self.app.push(ResultScreen(self.app, self.table.battle, partial(BattleScreen, self.app), self._rating))

    def on_chord(self, key: Key) -> None:
        if key.code == pygame.K_s and key.control:
            ask_to_save(self, self.table.battle)
        else:
            super().on_chord(key)

    def menu_answers(self) -> list[tuple[str, Command]]:
        app, battle = self.app, self.table.battle
        return [
            ("Save", partial(ask_to_save, self, battle)),
            ("Review", lambda: app.push(ReviewScreen(app, battle, partial(BattleScreen, app)))),
            *([("Concede", self._confirm_concession)] if self.controller.listening else []),
            (app.way_home, partial(self.leave, app.go_home)),
        ]

    def _confirm_concession(self) -> None:
        assert self.table.battle.to_act
        question = f"{self.table.name(self.table.battle.to_act)} will lose the battle."
        answers = (("Fight on", None), ("Concede", partial(self.controller.play, CONCEDE)))
        self.ask(Dialog("Give up the field?", question, answers))

    def main_button(self) -> tuple[str, Command | None]:
        if self.table.battle.outcome and not self.controller.past and not self.controller.playback:
            return "See the result", self._show_result
        return super().main_button()
