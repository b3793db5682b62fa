"""The battle screen: lays out the drawing, and passes clicks and keys to the controller."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.battle import Battle
from game.client.app import App
from game.client.battle import notes, panels
from game.client.battle.board import BoardPicture
from game.client.battle.controller import Controller
from game.client.battle.layout import Layout
from game.client.battle.log import Log
from game.client.battle.table import Table
from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.map import Chart
from game.client.screens.result import ResultScreen
from game.client.screens.saving import ask_to_save
from game.client.screens.settings import SettingsScreen
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Frame
from game.client.ui.screen import Key, Screen
from game.core.actions import CONCEDE
from game.core.sides import ENEMY, SIDES
from game.core.view import Offer, View
from game.files.errors import FileError

CURSOR = {pygame.K_w: (0, -1), pygame.K_a: (-1, 0), pygame.K_s: (0, 1), pygame.K_d: (1, 0)}
MODIFIERS = (
    pygame.K_LSHIFT,
    pygame.K_RSHIFT,
    pygame.K_LCTRL,
    pygame.K_RCTRL,
    pygame.K_LALT,
    pygame.K_RALT,
    pygame.K_LMETA,
    pygame.K_RMETA,
)
KEYS = (
    ("Tab", "Select the next piece that can act"),
    ("W A S D", "Move the cursor"),
    ("Space", "Choose the square under the cursor"),
    ("1 to 9", "The buttons on the selected piece's card"),
    ("Enter", "End the step"),
    ("Z", "Undo"),
    ("T", "While held: where the enemy could strike next"),
    ("Left, Right", "Back and forward through the battle"),
    ("Home, End", "Its start, and the present"),
    ("Ctrl+S", "Save under a name"),
    ("Esc", "Let go of a piece, or open the menu"),
)


class BattleScreen(Screen):
    def __init__(self, app: App, battle: Battle, source: Path | None = None) -> None:
        super().__init__(app)
        self.table = Table(battle, app.folders, app.soon, self._autosave_failed, source)
        self.controller = Controller(self.table, app.settings, app.clock)
        self.log = Log()
        self.chart = Chart(battle.state.ground.grid, (0, 0), 1)
        self.board: BoardPicture | None = None
        self.tray: list[tuple[Box, str]] = []
        self._result_shown = False

    def close(self) -> None:
        self.table.autosaver.close()

    def leave(self, then: Callable[[], object]) -> None:
        self.table.autosaver.close()
        if self.table.autosaver.failing:
            answers = (("Stay", None), ("Leave anyway", then))
            self.app.screen.ask(
                Dialog(
                    "This battle is not saved",
                    "The autosave is failing, so leaving will lose your latest moves.",
                    answers,
                )
            )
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
        if self.dialog:
            return False
        moving = self.controller.tick()
        if self.table.battle.outcome and not self.controller.playback and not self._result_shown:
            self._show_result()
            return True
        return moving

    def _show_result(self) -> None:
        self._result_shown = True
        self.app.push(ResultScreen(self.app, self.table.battle, partial(BattleScreen, self.app)))

    # Input.

    def on_drag(self, point: Point) -> None:
        if board := self.board:
            on_map = self.chart.on_map(point)
            piece = next((each.counter.id for each in reversed(board.placed) if each.box.holds(on_map)), None)
            self.controller.point_at(self.chart.square_at(point), piece)

    def on_press(self, point: Point, button: int) -> bool:
        controller = self.controller
        waiting = next((piece for box, piece in self.tray if box.holds(point)), None)
        if button == pygame.BUTTON_RIGHT:
            controller.interrupt()
            controller.select(None)
        elif waiting:
            controller.interrupt()
            controller.select(waiting, carrying=True)
        elif self.frame.under(point):
            return False
        else:
            controller.press()
        return True

    def on_release(self, point: Point) -> None:
        self.controller.release()

    def on_key(self, key: Key) -> bool:
        controller, index = self.controller, self.controller.scene.index
        history = {
            pygame.K_LEFT: index - 1,
            pygame.K_RIGHT: index + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.table.battle.records),
        }
        if key.code in (*MODIFIERS, pygame.K_t, pygame.K_UP, pygame.K_DOWN):
            return True
        if key.code == pygame.K_s and key.control:
            self._save()
        elif key.letter == "?":
            self._list_keys()
        elif key.code in history:
            controller.look_at(history[key.code])
        elif key.code == pygame.K_TAB:
            controller.interrupt()
            controller.select_next(-1 if key.shift else 1)
            self.app.by_keyboard = True
        elif key.code in CURSOR:
            controller.interrupt()
            controller.move_cursor(*CURSOR[key.code])
            self.app.by_keyboard = True
        elif key.repeated:
            return key.code not in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        elif key.code != pygame.K_z and controller.interrupt():
            return True
        elif key.code == pygame.K_SPACE:
            controller.press()
            controller.release()
        else:
            self.focus = ""  # the board, not a button, has the keyboard
            return False
        return True

    def back(self) -> None:
        controller = self.controller
        if controller.past:
            controller.look_at(len(self.table.battle.records))
        elif controller.suggestion or (controller.selected and not controller.waiting):
            controller.select(None)
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        answers = [
            ("Back to the battle", None),
            ("Save", self._save),
            ("Keys", self._list_keys),
            ("Settings", lambda: self.app.push(SettingsScreen(self.app))),
            *([("Concede", self._confirm_concession)] if self.controller.listening else []),
            (self.app.way_home, lambda: self.leave(self.app.go_home)),
            ("Quit", self.app.quit),
        ]
        self.ask(Dialog("Menu", "Every action is saved by itself.", answers))

    def _save(self) -> None:
        ask_to_save(self, self.table.battle)

    def _list_keys(self) -> None:
        self.ask(Dialog("Keys", table=KEYS))

    def _confirm_concession(self) -> None:
        assert self.table.battle.to_act
        question = f"{self.table.name(self.table.battle.to_act)} will lose the battle."
        self.ask(
            Dialog(
                "Give up the field?",
                question,
                (("Fight on", None), ("Concede", partial(self.controller.play, CONCEDE))),
            )
        )

    def _end_step(self) -> None:
        def confirm(caution: str, end: Callable[[], None]) -> None:
            self.ask(Dialog("End the step?", caution, (("Go back", None), ("End it", end))))

        self.controller.end_step(confirm)

    # Drawing.

    def draw(self, frame: Frame) -> None:
        controller, scene = self.controller, self.controller.scene
        layout = Layout.of(frame, scene.view.ground.grid)
        self.chart = layout.chart
        self.board = board = BoardPicture(frame, layout.chart, controller)
        self._draw_bar(frame, layout, board.view)
        buttoned = self._draw_left(frame, layout.left, board.view)
        noted = self._draw_right(frame, layout.right)
        panels.hints(frame, layout.foot[0], (("Esc", "menu"), ("?", "keys"), ("T", "threats")))
        lead, rest = self._prompt(buttoned or controller.considered)
        widgets.prompt(frame, layout.foot[1], lead, rest)
        viewer = next(
            (side for side in (self.table.battle.to_act, *SIDES) if side and side not in self.table.computers), SIDES[0]
        )
        threats = scene.display.threatened(scene.state, ENEMY[viewer]) if pygame.K_t in self.app.held else ()
        board.draw(noted, threats, self.app.by_keyboard)
        if handover := controller.handover:
            notes.banner(frame, layout.chart, handover, self.table.name(handover.side), scene.prompt[0])

    def _draw_bar(self, frame: Frame, layout: Layout, view: View) -> None:
        battle, controller = self.table.battle, self.controller
        shown = battle.records[controller.scene.index]
        side = shown.side if controller.playback or controller.past else battle.to_act
        title, track, turn = layout.bar
        frame.text(battle.scenario.title, theme.TITLE, (title.x, title.cy), room=title.w)
        panels.track(frame, track, view, side)
        panels.turn(frame, turn, view, None if controller.past else side, self.table.name(side) if side else "")

    def _prompt(self, considered: Offer | None) -> tuple[str, str]:
        controller, scene, battle = self.controller, self.controller.scene, self.table.battle
        if controller.past:
            return (
                f"Looking back: action {scene.index} of {len(battle.records) - 1}.",
                "End or Esc returns to the present.",
            )
        if controller.playback and controller.playback.lines_to_come:
            return "The dice are rolling.", "Any key or click skips ahead."
        if battle.to_act is None:
            return "The battle is over.", scene.view.verdict
        if self.table.computer_to_act:
            return f"{self.table.name(battle.to_act)} to act.", f"The {battle.players[battle.to_act]} is thinking."
        if controller.suggestion:
            return "A captain would deploy like this.", "Accept it, or pick up a piece to do it yourself."
        lead, rest = (
            controller.offers and controller.selected and scene.card(controller.selected).prompt
        ) or scene.prompt
        sequels = {"roll": "This rolls the dice.", "handover": "This ends the step, and cannot be undone."}
        return lead, sequels.get(scene.sequel(considered.action), rest) if considered else rest

    def _draw_left(self, frame: Frame, box: Box, view: View) -> Offer | None:
        """Returns the offer whose button is under the pointer."""
        controller, scene = self.controller, self.controller.scene
        head, box = box.cut_top(32, 4)
        widgets.heading(frame, head, "Losses")
        for side in SIDES:
            row, box = box.cut_top(panels.TALLY_HEIGHT, 3)
            panels.losses(frame, row, side, self.table.name(side), view.tallies[side])
        head, box = box.cut_top(32, 8)
        piece = controller.selected or controller.piece
        widgets.heading(frame, head, "Selected unit" if controller.selected else "Unit" if piece else "Briefing")
        if piece is None:
            panels.briefing(frame, box, self.table.battle.scenario.briefing, view.aim)
            return None
        card = scene.card(piece)
        buttons = [offer for offer in controller.offers if offer.square is None]
        variant = next((offer.variant for offer in controller.offers if offer.variant), "")
        count = len(buttons) + bool(variant)
        across = 1 if count < 3 else 2
        pointed = next(
            (offer for offer in buttons if (spot := self.frame.named(offer.label)) and frame.hovering(spot.box)), None
        )
        considered = pointed or controller.considered
        facts = (considered and scene.preview(considered.action).facts) or card.facts
        square = "" if card.counter.square is None else view.ground.grid.names[card.counter.square]
        foot = panels.card(frame, box, card, square, facts, -(-count // across) * 38 - 4 if count else 0)
        cells = (cell for row in foot.rows(34, 4) for cell in row.columns(across, 4))
        if variant:
            label = f"{variant}: {'yes' if controller.variant else 'no'}"
            widgets.button(frame, next(cells), label, controller.toggle_variant, key=pygame.K_1, name=variant)
        for key, (cell, offer) in enumerate(zip(cells, buttons, strict=False), pygame.K_1 + bool(variant)):
            widgets.button(
                frame, cell, offer.label, partial(controller.play, offer.action), key=key if key <= pygame.K_9 else None
            )
        return pointed

    def _draw_right(self, frame: Frame, box: Box) -> tuple[str, ...]:
        """Returns the squares of the log line under the pointer."""
        controller = self.controller
        main, box = box.cut_bottom(widgets.MAIN_HEIGHT, 12)
        row, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 14)
        self.tray = []
        if controller.waiting:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "To deploy")
            tray, box = box.cut_top(box.h * 0.62, 8)
            self.tray = panels.tray(frame, tray, controller.waiting, controller.selected)
        head, box = box.cut_top(32, 4)
        widgets.heading(frame, head, "Battle log")
        told = len(self.table.log) - (controller.playback.lines_to_come if controller.playback else 0)
        pointed = self.log.draw(frame, box, self.table.log[:told], controller.scene.index, controller.look_at)
        undo, menu = row.columns(2, 12)
        widgets.button(
            frame, undo, "Undo", controller.undo if controller.can_undo else None, key=pygame.K_z, icon="undo"
        )
        widgets.button(frame, menu, "Menu", self._open_menu, icon="flag")
        label, command = self._main_button()
        widgets.button(frame, main, label, command, key=pygame.K_RETURN if command else None, main=True, name="main")
        return pointed.squares if pointed else ()

    def _main_button(self) -> tuple[str, Callable[[], object] | None]:
        controller, scene = self.controller, self.controller.scene
        if controller.past:
            return "To the present", self.back
        if controller.playback and (controller.playback.lines_to_come or not scene.ending):
            return "Skip", controller.skip
        if self.table.battle.outcome:
            return "See the result", self._show_result
        if scene.ending:
            return "End step: roll dice" if scene.sequel(
                scene.ending.action
            ) == "roll" else scene.ending.label, self._end_step
        if controller.waiting:
            return "Accept" if controller.suggestion else "Suggest", controller.suggest
        return "Choose on the map" if scene.offers else "Waiting", None
