"""The screen of any battle, lesson or drill: lays out the drawing, and passes input to the controller."""

import math
from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import pygame

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.camera import is_large
from game.client.look.map import Chart
from game.client.screens.battle import counsel, notices, panels, prompts, real_dice
from game.client.screens.battle.backdrop import Backdrop
from game.client.screens.battle.board import BoardPicture
from game.client.screens.battle.buttons import Buttons
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.layout import Layout
from game.client.screens.battle.log import Log, banner
from game.client.screens.battle.table import Logged, Table
from game.client.screens.rules import RulesScreen
from game.client.screens.settings import SettingsScreen
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame
from game.client.ui.keys import Key, place_of
from game.client.ui.screen import COMPACT, Application, Screen
from game.core.events import Event, Rolled
from game.core.grid import AHEAD, Square
from game.core.sides import ENEMY, SIDES
from game.core.view import Offer, Threat, View, Volley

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
CLICK = 6
"""How far the pointer may slip in a click."""
THREATS = "The deeper the red, the worse the square:", "the chance of loss, or how many could strike."
KEYS = (
    ("Tab", "Select the next piece that can act"),
    ("W A S D", "Move the cursor. They go by place: Z Q S D on a French keyboard"),
    ("Space", "Choose the square under the cursor"),
    ("1 to 9", "The numbered buttons"),
    ("Shift+click", "Add a unit to a group, or move one alone"),
    ("+, −, wheel", "Zoom a large map. Ctrl+arrows or a right drag pans it"),
    ("Enter", "End the step"),
    ("Z, Ctrl+Z", "Undo"),
    ("H, P", "A hint from the marshal, and then his whole plan"),
    ("T", "While held: how hard the enemy could strike each square"),
    ("Left, Right", "Back and forward through the battle"),
    ("Home, End", "Its start, and the present"),
    ("F1, R", "The rule in question, and the rule book"),
    ("Ctrl+S", "Save under a name"),
    ("Esc", "Let go of a piece, or open the menu"),
)


def undo_key() -> int:
    """Z; or U, if the layout has put Z among the cursor's keys, as the French one has."""
    return pygame.K_u if place_of(pygame.K_z) in CURSOR else pygame.K_z


class TableScreen(Screen):
    smallest = COMPACT

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.controller = Controller(table, app.settings, app.clock, app.speaker.play, app.notify)
        self.log, self._backdrop = Log(), Backdrop()
        self._followed: Square | None = None
        self._right_pressed: Point | None = None
        self.board: BoardPicture | None = None
        self.tray: list[tuple[Box, str]] = []
        self._pointed: Event | None = None
        """That of the log line under the pointer."""

    @property
    def chart(self) -> Chart:
        return self.camera.chart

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
            square = self.chart.square_at(point)
            self.controller.point_at(square, piece if square is not None else None)
            for offer in (
                self.controller.facings[:1]
                if square not in (None, *(each.square for each in self.controller.facings))
                else ()
            ):
                across, down = (one - other for one, other in zip(on_map, board.centre(offer.square or 0), strict=True))
                self.controller.facing = max(range(4), key=lambda way: across * AHEAD[way][0] + down * AHEAD[way][1])

    def on_press(self, point: Point, button: int) -> bool:
        controller = self.controller
        waiting = next((piece for box, piece in self.tray if box.holds(point)), None)
        if button == pygame.BUTTON_RIGHT:
            controller.interrupt()
            self._right_pressed = point
        elif waiting:
            controller.interrupt()
            controller.select(waiting, carrying=True)
        elif self.frame.under(point):
            return False
        else:
            shifted = not controller.variant and not self.app.held.isdisjoint((pygame.K_LSHIFT, pygame.K_RSHIFT))
            controller.variant |= shifted
            controller.press()
            controller.variant &= not shifted
        return True

    def on_release(self, point: Point) -> None:
        if self._right_pressed and math.dist(point, self._right_pressed) < CLICK:  # or else it was panning
            self.controller.let_go()
        self._right_pressed = None
        self.controller.release()

    def on_key(self, key: Key) -> bool:
        controller, index = self.controller, self.controller.scene.index
        history = {
            pygame.K_LEFT: index - 1,
            pygame.K_RIGHT: index + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.table.battle.records),
        }
        if key.letter == "?":
            self._list_keys()
        elif key.place in CURSOR:
            controller.interrupt()
            controller.move_cursor(*CURSOR[key.place])
            self.app.by_keyboard = True
        elif key.code in (*MODIFIERS, pygame.K_t, pygame.K_UP, pygame.K_DOWN):
            return True
        elif key.code in (pygame.K_F1, pygame.K_r):
            self._open_rules(self._rules_in_question() if key.code == pygame.K_F1 else [])
        elif key.code in history:
            controller.look_at(history[key.code])
        elif key.code == pygame.K_TAB:
            controller.interrupt()
            controller.select_next(-1 if key.shift else 1)
            self.app.by_keyboard = True
        elif key.repeated:
            return key.code not in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        elif key.code == pygame.K_SPACE and controller.handover:
            controller.interrupt()
        elif key.code not in (undo_key(), pygame.K_h) and controller.interrupt():
            return True
        elif key.code == pygame.K_SPACE:
            controller.press()
            controller.release()
        else:
            self.focus = ""  # the board, not a button, has the keyboard
            return False
        return True

    def on_chord(self, key: Key) -> None:
        if key.control and key.code == pygame.K_z and not (key.shift or key.repeated):
            self.controller.undo()

    def back(self) -> None:
        controller = self.controller
        if controller.past:
            controller.look_at(len(self.table.battle.records))
        elif controller.suggestion or (controller.selected and not controller.waiting):
            controller.let_go()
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
        return [item.rule for item in reversed(items)] or [scene.display.step_rule(scene.state)]

    def _list_keys(self) -> None:
        self.ask(Dialog("Keys", table=KEYS))

    def _end_step(self) -> None:
        def confirm(caution: str, end: Callable[[], None]) -> None:
            self.ask(Dialog("End the step?", caution, (("Go back", None), ("End it", end))))

        self.controller.end_step(confirm)

    # Drawing.

    def draw(self, frame: Frame) -> None:
        controller, scene = self.controller, self.controller.scene
        self._follow()
        layout, buttons = Layout.of(frame, scene.view.ground.grid, self.camera), Buttons(controller)
        self.board = board = BoardPicture(frame, layout.chart, controller)
        considered, beside_the_log = buttons.pointed(frame, self.frame) or controller.considered, is_large(board.grid)
        self._draw_bar(frame, layout, board.view)
        self._draw_left(frame, layout.left, board.view, considered, None if beside_the_log else buttons)
        noted = self._draw_right(frame, layout, considered, buttons if beside_the_log else None)
        panels.hints(
            frame,
            layout.foot[0],
            (("F1", "rules"), ("?", "keys"), ("+", "zoom") if self.camera.most else ("T", "threats")),
        )
        shows_threats = pygame.K_t in self.app.held
        widgets.prompt(frame, layout.foot[1], *(THREATS if shows_threats else self.prompt(considered)))
        viewer = next(
            (side for side in (self.table.battle.to_act, *SIDES) if side and side not in self.table.computers), SIDES[0]
        )
        threats: list[Threat] = []
        if shows_threats:
            threats += scene.display.threatened(scene.state, ENEMY[viewer], controller.selected or "")
        draw_board = partial(board.draw, noted, threats, self.app.by_keyboard, considered)
        self._backdrop.keep(frame.surface, controller.playback, draw_board)
        draw_board()

    def animate(self, surface: pygame.Surface) -> bool:
        if drawn := self._backdrop.redraw(surface, self.controller.playback):
            self.frame.ring_focus()
        return drawn

    def _follow(self) -> None:
        """Keep in sight what is happening, and the keyboard's cursor."""
        controller = self.controller
        beat = controller.playback and controller.playback.beat
        squares = getattr(beat.events[0], "squares", ()) if beat else ()
        square = (
            controller.view.ground.grid.named[squares[-1]]
            if squares
            else controller.square
            if self.app.by_keyboard
            else None
        )
        if square is not None and square != self._followed:
            self.camera.reveal(square)
        self._followed = square

    def _draw_bar(self, frame: Frame, layout: Layout, view: View) -> None:
        battle, controller = self.table.battle, self.controller
        shown = battle.records[controller.scene.index]
        side = shown.side if controller.playback or controller.past else battle.to_act
        side = controller.throwing.asking.side if controller.throwing and controller.throwing.asking else side
        title, track, turn = layout.bar
        leg = [(f"Leg {battle.match.leg}  ", theme.HEADING)] if battle.match else []
        frame.runs([*leg, (battle.scenario.title, theme.TITLE)], (title.x, title.cy), room=title.w)
        panels.track(frame, track, view, side)
        panels.turn(frame, turn, view, None if controller.past else side, self.table.name(side) if side else "")

    def prompt(self, considered: Offer | None) -> tuple[str, str]:
        return prompts.prompt(self.controller, considered)

    def _draw_left(self, frame: Frame, box: Box, view: View, considered: Offer | None, buttons: Buttons | None) -> None:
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
            panels.briefing(frame, box, self.table.battle.scenario.briefing, self.aim(view))
            return
        card = scene.details(piece)
        facts = (considered and scene.preview(considered.action).facts) or card.facts
        square = "" if card.counter.square is None else view.ground.grid.names[card.counter.square]
        foot = panels.card(frame, box, card, square, facts, buttons.height if buttons else 0)
        if buttons:
            buttons.draw(frame, foot)

    def aim(self, view: View) -> str:
        return view.aim

    def _draw_right(
        self, frame: Frame, layout: Layout, considered: Offer | None, buttons: Buttons | None
    ) -> tuple[str, ...]:
        """Returns the squares of the log line under the pointer."""
        controller = self.controller
        main, box = layout.right.cut_bottom(widgets.MAIN_HEIGHT, 12)
        if volley := self._volley(considered):
            box = counsel.draw_volley(frame, box, volley, self.table.name)
        row, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 14)
        self.tray = []
        box = notices.draw(frame, self._draw_counsel(frame, self.draw_aside(frame, box)), controller.view.notices)
        if buttons and buttons.choices:
            panel, box = box.cut_bottom(buttons.height, 12)
            buttons.draw(frame, panel)
        if controller.throwing:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "Real dice")
            panel, box = box.cut_top(real_dice.height(controller.throwing), 8)
            real_dice.draw(frame, panel, controller.throwing, controller.enter_die)
        elif controller.waiting:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "To deploy")
            tray, box = box.cut_top(box.h * 0.62, 8)
            self.tray = panels.tray(frame, tray, controller.waiting, controller.selected)
        head, below = box.cut_top(32, 4)
        if box.h > 80:
            widgets.heading(frame, head, "Battle log")
        told = len(self.table.log) - (controller.playback.lines_to_come if controller.playback else 0)
        coming = (
            [Logged(controller.scene.index, *each) for each in controller.throwing.lines] if controller.throwing else []
        )
        pointed = self.log.draw(
            frame, below, self.table.log[:told] + coming, controller.scene.index, controller.look_at
        )
        if handover := controller.handover:
            banner(frame, box, layout.chart.box, handover, self.table.name(handover.side))
        menu, row = row.cut_right(row.h, 8)
        undo, hint = row.columns(2, 8)
        widgets.button(
            frame,
            undo,
            "Undo",
            controller.undo if controller.can_undo else None,
            key=undo_key(),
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

    def _volley(self, considered: Offer | None) -> Volley | None:
        """As it would be with the shot that is being considered, or else as it is."""
        scene = self.controller.scene
        offers = (considered, scene.ending) if self.controller.listening else ()
        return next(filter(None, (scene.preview(offer.action).volley for offer in offers if offer)), None)

    def _draw_counsel(self, frame: Frame, box: Box) -> Box:
        controller = self.controller
        if controller.plan and not controller.past:
            return counsel.draw_plan(frame, box, controller.plan, controller.plan_left, controller.hide_plan)
        if controller.hint:
            return counsel.draw_hint(frame, box, controller.hint, controller.show_plan)
        return box

    def main_button(self) -> tuple[str, Command | None]:
        controller, scene = self.controller, self.controller.scene
        if controller.past:
            return "To the present", self.back
        if controller.playback and (controller.playback.lines_to_come or not scene.ending):
            return "Skip", controller.skip
        if controller.throwing:
            return "Roll it for me", controller.roll_for_them
        if controller.changing_seats:
            return "Take over", controller.interrupt
        if scene.ending:
            if scene.sequel(scene.ending.action) == "roll":
                return f"{scene.ending.short_label or scene.ending.label}: roll", self._end_step
            return scene.ending.label, self._end_step
        if controller.waiting:
            return "Accept" if controller.suggestion else "Suggest", controller.suggest
        return "Choose" if scene.offers else "Waiting", None
