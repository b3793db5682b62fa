"""The buttons for the choices that are not squares."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.client.look.box import Box
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.keys import number_key
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.view import Offer

ROW = 34
GAP = 4


class Choice(NamedTuple):
    """One button. Its name stays the same from frame to frame, though its label may not."""

    name: str
    label: str
    command: Command
    offer: Offer | None = None


def _choices(controller: Controller) -> Iterator[Choice]:
    """The switch for a variant, then the offers of the open menu, and then the ways to other menus."""
    selection = controller.selection
    offers = selection.buttons
    variant = next((offer.variant for offer in selection.offers if offer.variant), "")
    if variant and not selection.menu:
        state = "yes" if selection.variant else "no"
        yield Choice(name=variant, label=f"{variant}: {state}", command=selection.toggle_variant)
    for offer in offers:
        if offer.menu == selection.menu:
            command = partial(controller.play, offer.action)
            yield Choice(name=offer.label, label=offer.label, command=command, offer=offer)
    if selection.menu:
        yield Choice(name="Back", label="Back", command=partial(selection.open_menu, ""))
    else:
        for menu in dict.fromkeys(offer.menu for offer in offers if offer.menu):
            yield Choice(name=f"{menu}…", label=f"{menu}…", command=partial(selection.open_menu, menu))


class Buttons:
    """The buttons for one frame, in one or two columns. They are numbered for the keyboard, from 1."""

    def __init__(self, controller: Controller) -> None:
        self.choices = list(_choices(controller))
        self.across = 1 if len(self.choices) < 3 else 2
        rows = math.ceil(len(self.choices) / self.across)
        self.height = max(0, rows * (ROW + GAP) - GAP)

    def pointed(self, frame: Frame, last: Frame) -> Offer | None:
        """The offer under the pointer, by where the buttons were in the `last` frame, as none is yet drawn in this."""
        for choice in self.choices:
            spot = last.named(choice.name)
            if spot and frame.hovering(spot.box):
                return choice.offer
        return None

    def draw(self, frame: Frame, box: Box) -> None:
        """Draw the buttons in rows from the top of the box, as many as fit, each with its number as its key."""
        cells = (cell for row in box.rows(ROW, GAP) for cell in row.columns(self.across, GAP))
        for number, (cell, choice) in enumerate(zip(cells, self.choices, strict=False), 1):
            key = number_key(number)
            widgets.button(frame, cell, choice.label, choice.command, key=key, name=choice.name, tight=True)
