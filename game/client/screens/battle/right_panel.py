"""Draws the panel to the right of the map: aims, advice, notices, real dice or pieces to deploy, log and buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.counters import draw_counter
from game.client.screens.battle import aims_block, counsel, notices, real_dice
from game.client.screens.battle.buttons import Buttons
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.keys import undo_key
from game.client.screens.battle.layout import Layout
from game.client.screens.battle.log import LEAST_HEIGHT, Log, draw_banner
from game.client.screens.battle.prompts import MainButton
from game.client.screens.battle.scene import Logged
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.view import Counter, Offer, Volley

AIMS_SHARE = 0.36
"""The most of the panel that the aims may take before each is cut down to one line."""


class TraySlot(NamedTuple):
    """Where a piece that is waiting to deploy lies on the screen."""

    box: Box
    piece: str


class RightPanel:
    """It remembers what the pointer could find in it when it was last drawn."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.log = Log()
        self.tray: list[TraySlot] = []
        self.pointed_line: Logged | None = None
        """The line of the log that is under the pointer."""

    def waiting_piece_at(self, point: Point) -> str | None:
        """The id of the piece in the tray that lies under that point, if any."""
        return next((slot.piece for slot in self.tray if slot.box.holds(point)), None)

    def draw(
        self,
        frame: Frame,
        layout: Layout,
        considered: Offer | None,
        buttons: Buttons | None,
        *,
        draw_aside: Callable[[Frame, Box], Box],
        open_menu: Command,
        main_button: MainButton,
    ) -> None:
        """Draw the panel. `draw_aside` has the first use of its top, and the log gets whatever room is left."""
        controller = self.controller
        main, box = layout.right.cut_bottom(widgets.MAIN_HEIGHT, 12)
        if volley := self._volley(considered):
            box = counsel.draw_volley(frame, box, volley, controller.sitting.army_name)
        tools, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 14)

        box = draw_aside(frame, box)
        box = aims_block.draw(frame, box, controller.timeline.view.aims, most=box.h * AIMS_SHARE)
        box = self._draw_counsel(frame, box)
        box = notices.draw(frame, box, controller.timeline.view.notices)
        if buttons and buttons.choices:
            choices, box = box.cut_bottom(buttons.height, 12)
            buttons.draw(frame, choices)
        box = self._draw_dice_or_tray(frame, box)
        self._draw_log(frame, box, layout.chart.box)

        self._draw_tools(frame, tools, open_menu)
        key = pygame.K_RETURN if main_button.command else None
        widgets.button(frame, main, main_button.label, main_button.command, key=key, main=True, name="main")

    def _volley(self, considered: Offer | None) -> Volley | None:
        """The whole of the fire as it would be with the shot that is being considered, or else as it is."""
        timeline = self.controller.timeline
        if not timeline.listening:
            return None
        for offer in (considered, timeline.scene.ending):
            volley = timeline.scene.preview(offer.action).volley if offer else None
            if volley:
                return volley
        return None

    def _draw_counsel(self, frame: Frame, box: Box) -> Box:
        """Draw the marshal's plan or hint, if one is on show, and return the space left."""
        controller = self.controller
        hints = controller.hints
        if hints.plan and not controller.timeline.past:
            return counsel.draw_plan(frame, box, hints.plan, hints.plan_left, hints.hide_plan)
        if hints.hint:
            return counsel.draw_hint(frame, box, hints.hint, controller.show_plan)
        return box

    def _draw_dice_or_tray(self, frame: Frame, box: Box) -> Box:
        """Draw the real dice or the pieces to deploy, if either is wanted, and return the space left."""
        controller = self.controller
        selection = controller.selection
        self.tray = []
        if throwing := controller.sitting.throwing:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "Real dice")
            panel, box = box.cut_top(real_dice.height(throwing), 8)
            real_dice.draw(frame, panel, throwing, controller.enter_die)
        elif selection.waiting:
            head, box = box.cut_top(32, 4)
            widgets.heading(frame, head, "To deploy")
            panel, box = box.cut_top(box.h * 0.62, 8)
            self.tray = _draw_tray(frame, panel, selection.waiting, selection.selected)
        return box

    def _draw_log(self, frame: Frame, box: Box, sheet: Box) -> None:
        """Draw the log under its heading, or under the banner of a handover, which also borders the map's `sheet`."""
        controller = self.controller
        timeline = controller.timeline
        self.pointed_line = None
        if handover := timeline.handover:
            below = draw_banner(frame, box, sheet, handover, controller.sitting.army_name(handover.side))
            if below.h < LEAST_HEIGHT:
                return
        else:
            head, below = box.cut_top(32, 4)
            if box.h > 80:
                widgets.heading(frame, head, "Battle log")
        self.pointed_line = self.log.draw(frame, below, self._lines_so_far(), timeline.scene.index, controller.look_at)

    def _lines_so_far(self) -> list[Logged]:
        """The log without what the playback has yet to show, and with what real dice have settled so far."""
        sitting = self.controller.sitting
        playback = self.controller.timeline.playback
        untold = playback.lines_to_come if playback else 0
        lines = sitting.log[: len(sitting.log) - untold]
        if sitting.throwing:
            lines += sitting.throwing.log
        return lines

    def _draw_tools(self, frame: Frame, row: Box, open_menu: Command) -> None:
        """Draw the buttons for undo, a hint and the menu."""
        controller = self.controller
        menu, row = row.cut_right(row.h, 8)
        undo_box, hint_box = row.columns(2, 8)
        roomy = row.w > 280
        undo = controller.undo if controller.can_undo else None
        hint = controller.ask_for_hint if controller.timeline.listening and not controller.sitting.guided else None
        widgets.button(frame, undo_box, "Undo", undo, key=undo_key(), icon="undo" if roomy else "")
        widgets.button(frame, hint_box, "Hint", hint, key=pygame.K_h, icon="candle" if roomy else "")
        widgets.button(frame, menu, "", open_menu, icon="menu", name="Menu")


def _draw_tray(canvas: Canvas, box: Box, counters: Sequence[Counter], selected: str | None) -> list[TraySlot]:
    """Draw the pieces that are waiting to deploy, as large as lets them all fit, and return where each lies."""
    canvas.plate(box, theme.PANEL, theme.RULE)
    inside = box.inset(8)
    across = next(count for count in range(3, 99) if count * int(inside.h // (inside.w / count)) >= len(counters))
    side = inside.w / across
    cells = [cell for row in inside.rows(side) for cell in row.columns(across)]
    slots = []
    for cell, counter in zip(cells, counters, strict=False):
        if counter.id == selected:
            canvas.plate(cell.inset(1), theme.HOVERED, theme.GOLD, 6, 2)
        size = min(1, side / 104) * (1.6 if counter.token else 1)
        draw_counter(canvas, counter, (cell.cx - 1, cell.cy - 3), size)
        slots.append(TraySlot(cell, counter.id))
    return slots
