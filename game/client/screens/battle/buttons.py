"""The buttons for the choices that are not squares."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import measure
from game.client.look.theme import Style
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.keys import number_key
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.view import Offer

ROW = 30
GAP = 3
LABEL = Style(theme.SERIF, 18)
LABEL_MARGINS = 26
"""The room in a button that its number and its padding take."""
WIDEST_HALF = 150
"""A short menu with a label that is wider than this has one column."""
LONGEST_COLUMN = 7


class Choice(NamedTuple):
    """One button. Its name stays the same from frame to frame, though its label may not."""

    number: int
    name: str
    label: str
    command: Command
    offer: Offer | None = None


def _choices(controller: Controller) -> Iterator[Choice]:
    """The buttons of the open menu; or else the switch for a variant, the other offers, and the ways into menus."""
    selection = controller.selection
    pad = selection.pad
    if selection.menu not in pad.menus and (variant := selection.variant_name):
        label = f"{variant}: {'yes' if selection.variant else 'no'}"
        yield Choice(controller.timeline.scene.display.keypad.switch, variant, label, selection.toggle_variant)
    for number, offer, menu in pad.menus.get(selection.menu, pad.top):
        if offer:
            yield Choice(number, offer.label, offer.label, partial(controller.take, offer), offer)
        else:
            yield Choice(number, f"{menu}…", f"{menu}…", partial(selection.open_menu, menu))


class Buttons:
    """The buttons for one frame. They are numbered upwards from the foot, so that each number keeps its place."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.choices = list(_choices(controller))
        self._in_menu = controller.selection.menu in controller.selection.pad.menus
        highest = max((choice.number for choice in self.choices), default=0)
        is_wordy = any(measure(choice.label, LABEL) > WIDEST_HALF for choice in self.choices)
        is_a_short_list = self._in_menu and highest == len(self.choices) <= LONGEST_COLUMN
        is_narrow = not controller.timeline.view.ground.grid.lettered
        self._across = 1 if is_narrow or (is_a_short_list and is_wordy) else 2
        self._rows = math.ceil(highest / self._across)
        rows = self._rows + 1 if self._in_menu else self._rows
        self.height = max(0, rows * (ROW + GAP) - GAP)

    def pointed(self, frame: Frame, last: Frame) -> Offer | None:
        """The offer under the pointer, by where the buttons were in the `last` frame, as none is yet drawn in this."""
        for choice in self.choices:
            spot = last.named(choice.name)
            if spot and frame.hovering(spot.box):
                return choice.offer
        return None

    def draw(self, frame: Frame, box: Box) -> None:
        """Draw the buttons at the foot of the box, with a faint place for each number that is not on offer."""
        rows = [Box(box.x, box.bottom - ROW - row * (ROW + GAP), box.w, ROW) for row in range(self._rows + 1)]
        for index, row in enumerate(rows[:-1]):
            self._draw_row(frame, row, first=index * self._across + 1)
        if self._in_menu:
            widgets.button(frame, rows[-1], "Back", partial(self.controller.selection.open_menu, ""), tight=True)

    def _draw_row(self, frame: Frame, row: Box, first: int) -> None:
        """Draw the row that begins with that number. A button that is alone in it has it all, if its label is long."""
        cells = dict(enumerate(row.columns(self._across, GAP), first))
        choices = [choice for choice in self.choices if choice.number in cells]
        if len(choices) == 1 and not frame.fits([(choices[0].label, LABEL)], cells[first].w - LABEL_MARGINS):
            cells = {choices[0].number: row}
        for cell in cells.values():
            frame.plate(cell, theme.PANEL, theme.RULE, opacity=0.35)
        for number, name, label, command, _ in choices:
            push = partial(self.controller.push, number, command)
            widgets.button(frame, cells[number], label, push, key=number_key(number), name=name, tight=True)
