"""The screen of any battle, lesson or drill: lays out the drawing, and passes input to the controller."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import pygame

from game.client.app import App
from game.client.battle import notes, panels, prompts, real_dice
from game.client.battle.board import BoardPicture
from game.client.battle.controller import Controller
from game.client.battle.layout import Layout
from game.client.battle.log import Log
from game.client.battle.table import Table
from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.map import Chart
from game.client.screens.rules import RulesScreen
from game.client.screens.settings import SettingsScreen
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import COMPACT, Key, Screen
from game.core.events import Event, Rolled
from game.core.sides import ENEMY, SIDES
from game.core.view import Offer, View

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
    ("H", "A hint from the marshal"),
    ("T", "While held: where the enemy could strike next"),
    ("Left, Right", "Back and forward through the battle"),
    ("Home, End", "Its start, and the present"),
    ("F1, R", "The rule in question, and the rule book"),
    ("Ctrl+S", "Save under a name"),
    ("Esc", "Let go of a piece, or open the menu"),
)


class TableScreen(Screen):
    smallest = COMPACT

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.controller = Controller(table, app.settings, app.clock, app.speaker.play, app.notify)
        self.log = Log()
        self.chart = Chart(table.battle.state.ground.grid, (0, 0), 1)
        self.board: BoardPicture | None = None
        self.tray: list[tuple[Box, str]] = []
        self._pointed: Event | None = None
        """That of the log line under the pointer."""

    @abstractmethod
    def menu_answers(self) -> list[tuple[str, Command]]:
        """What this kind of screen adds to the menu."""

    def draw_aside(self, frame: Frame, box: Box) -> Box:
        """Anything that goes above the log. Returns the space left."""
        return box

    def tick(self) -> bool:
        return self.dialog is None and self.controller.tick()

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
        if key.code in (pygame.K_F1, pygame.K_r):
            self._open_rules(self._rules_in_question() if key.code == pygame.K_F1 else [])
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
        elif key.code not in (pygame.K_z, pygame.K_h) and controller.interrupt():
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
        general: list[tuple[str, Command]] = [
            ("Rule book", partial(self._open_rules, [])),
            ("Keys", self._list_keys),
            ("Settings", lambda: self.app.push(SettingsScreen(self.app))),
            ("Quit", self.app.quit),
        ]
        self.ask(Dialog("Menu", "", [("Back to the battle", None), *self.menu_answers(), *general]))

    def _open_rules(self, rules: list[str]) -> None:
        self.app.push(RulesScreen(self.app, self.table.battle.ruleset, rules))

    def _rules_in_question(self) -> list[str]:
        """Those of the refusal or the modifiers on show, the most particular first; or else of the step."""
        controller, scene = self.controller, self.controller.scene
        if controller.refused:
            return [controller.refused[1].rule]
        beat, considered = controller.playback and controller.playback.beat, controller.considered
        odds, event = considered and scene.preview(considered.action).odds, beat.events[0] if beat else self._pointed
        items = odds.items if odds else event.modifiers if isinstance(event, Rolled) and event.target else ()
        return [scene.display.modifier_rule(reason) for reason, _ in reversed(items)] or [
            scene.display.step_rule(scene.state)
        ]

    def _list_keys(self) -> None:
        self.ask(Dialog("Keys", table=KEYS))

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
        panels.hints(frame, layout.foot[0], (("F1", "rules"), ("?", "keys"), ("T", "threats")))
        lead, rest = self.prompt(buttoned or controller.considered)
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

    def prompt(self, considered: Offer | None) -> tuple[str, str]:
        return prompts.prompt(self.controller, considered)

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
        box = self.draw_aside(frame, box)
        if controller.throwing:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "Your dice")
            panel, box = box.cut_top(170, 8)
            real_dice.draw(frame, panel, controller.throwing, controller.enter_die)
        elif controller.waiting:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "To deploy")
            tray, box = box.cut_top(box.h * 0.62, 8)
            self.tray = panels.tray(frame, tray, controller.waiting, controller.selected)
        head, box = box.cut_top(32, 4)
        widgets.heading(frame, head, "Battle log")
        told = len(self.table.log) - (controller.playback.lines_to_come if controller.playback else 0)
        pointed = self.log.draw(frame, box, self.table.log[:told], controller.scene.index, controller.look_at)
        menu, row = row.cut_right(row.h, 8)
        undo, hint = row.columns(2, 8)
        widgets.button(
            frame,
            undo,
            "Undo",
            controller.undo if controller.can_undo else None,
            key=pygame.K_z,
            icon="undo" * (row.w > 280),
        )
        widgets.button(
            frame,
            hint,
            "Hint",
            controller.ask_for_hint if controller.listening and not self.table.guided else None,
            key=pygame.K_h,
            icon="candle" * (row.w > 280),
        )
        widgets.button(frame, menu, "", self._open_menu, icon="menu", name="Menu")
        label, command = self.main_button()
        widgets.button(frame, main, label, command, key=pygame.K_RETURN if command else None, main=True, name="main")
        self._pointed = pointed.event if pointed else None
        return pointed.line.squares if pointed else ()

    def main_button(self) -> tuple[str, Command | None]:
        controller, scene = self.controller, self.controller.scene
        if controller.past:
            return "To the present", self.back
        if controller.playback and (controller.playback.lines_to_come or not scene.ending):
            return "Skip", controller.skip
        if controller.throwing:
            return "Roll it for me", controller.roll_for_them
        if scene.ending:
            return "End step: roll dice" if scene.sequel(
                scene.ending.action
            ) == "roll" else scene.ending.label, self._end_step
        if controller.waiting:
            return "Accept" if controller.suggestion else "Suggest", controller.suggest
        return "Choose on the map" if scene.offers else "Waiting", None
