"""Draws the panel to the right of a small board: advice, notices, real dice or pieces to deploy, log and buttons."""

from collections.abc import Callable

import pygame

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.counters import draw_counter
from game.client.screens.battle import counsel, notices, real_dice
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.keys import undo_key
from game.client.screens.battle.layout import Layout
from game.client.screens.battle.prompts import MainButton
from game.client.screens.battle.side_panel import SidePanel, TraySlot
from game.client.screens.battle.speeches import ADVICE, LECTURE, Lectern, Speech
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.view import Offer, Volley

LEAST_LOG = 110
"""A sheet of words scrolls rather than leave less than this for the log."""
LEAST_LECTURE = 340


class RightPanel(SidePanel):
    """The right of the two panels beside a small board."""

    def __init__(self, controller: Controller, open_rules: Callable[[list[str]], object]) -> None:
        super().__init__(controller, open_rules)
        self._teacher = Lectern(LECTURE)
        self._adviser = Lectern(ADVICE)

    def draw(
        self,
        frame: Frame,
        layout: Layout,
        considered: Offer | None,
        *,
        teaching: Speech | None,
        open_menu: Command,
        main_button: MainButton,
    ) -> None:
        """Draw the panel. What a teacher says has the first use of its top, and the log gets whatever room is left."""
        controller = self.controller
        main, box = layout.right.cut_bottom(widgets.MAIN_HEIGHT, 12)
        if volley := self._volley(considered):
            box = counsel.draw_volley(frame, box, volley, controller.sitting.army_name)
        tools, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 14)

        if teaching:
            height = max(LEAST_LECTURE, self._teacher.height(teaching, box.w))
            sheet, box = box.cut_top(min(height, box.h - LEAST_LOG), 10)
            self._teacher.draw(frame, sheet, teaching)
        if advice := counsel.advice(controller):
            sheet, box = box.cut_top(min(self._adviser.height(advice, box.w), box.h), 8)
            self._adviser.draw(frame, sheet, advice)
        box = notices.draw(frame, box, controller.timeline.view.notices)
        box = self._draw_dice_or_tray(frame, box)
        self._draw_log(frame, box, layout.chart.box, headed=True)

        self._draw_tools(frame, tools, open_menu)
        key = pygame.K_RETURN if main_button.command else None
        widgets.button(frame, main, main_button.label, main_button.command, key=key, main=True, name="main")

    def _volley(self, considered: Offer | None) -> Volley | None:
        """The whole of the fire as it would be with the shot that is being considered, or else as it is."""
        timeline = self.controller.timeline
        if not timeline.listening:
            return None
        for offer in (considered, timeline.scene.ending):
            volley = self.controller.selection.draft(offer).preview.volley if offer else None
            if volley:
                return volley
        return None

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
            self._draw_tray(frame, panel)
        return box

    def _draw_tools(self, frame: Frame, row: Box, open_menu: Command) -> None:
        """Draw the buttons for undo, a hint and the menu."""
        menu, row = row.cut_right(row.h, 8)
        undo_box, hint_box = row.columns(2, 8)
        roomy = row.w > 280
        widgets.button(frame, undo_box, "Undo", self._undo, key=undo_key(), icon="undo" if roomy else "")
        widgets.button(frame, hint_box, "Hint", self._hint, key=pygame.K_h, icon="candle" if roomy else "")
        widgets.button(frame, menu, "", open_menu, icon="menu", name="Menu")

    def _draw_tray(self, canvas: Canvas, box: Box) -> None:
        """Draw the pieces that are waiting to deploy, as large as lets them all fit, and note where each lies."""
        selection = self.controller.selection
        counters = selection.waiting
        canvas.plate(box, theme.PANEL, theme.RULE)
        inside = box.inset(8)
        across = next(count for count in range(3, 99) if count * int(inside.h // (inside.w / count)) >= len(counters))
        side = inside.w / across
        cells = [cell for row in inside.rows(side) for cell in row.columns(across)]
        for cell, counter in zip(cells, counters, strict=False):
            if counter.id == selection.selected:
                canvas.plate(cell.inset(1), theme.HOVERED, theme.GOLD, 6, 2)
            size = min(1, side / 104) * (1.6 if counter.token else 1)
            draw_counter(canvas, counter, (cell.cx - 1, cell.cy - 3), size)
            self.tray.append(TraySlot(cell, counter.id))
