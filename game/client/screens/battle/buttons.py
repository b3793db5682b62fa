"""The choices that are not squares."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.client.look.box import Box
from game.client.screens.battle.controller import Controller
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.core.view import Offer

ROW, GAP = 34, 4


class Choice(NamedTuple):
    name: str
    label: str
    command: Callable[[], object]
    offer: Offer | None


class Buttons:
    """They are numbered for the keyboard, from 1."""

    def __init__(self, controller: Controller) -> None:
        variant = next((offer.variant for offer in controller.offers if offer.variant), "")
        switch = Choice(variant, f"{variant}: {'yes' if controller.variant else 'no'}", controller.toggle_variant, None)
        menus = dict.fromkeys(offer.menu for offer in controller.buttons if offer.menu)
        doors = {"Back": ""} if controller.menu else {f"{menu}…": menu for menu in menus}
        self.choices = [
            *[switch] * bool(variant and not controller.menu),
            *(
                Choice(offer.label, offer.label, partial(controller.play, offer.action), offer)
                for offer in controller.buttons
                if offer.menu == controller.menu
            ),
            *(Choice(label, label, partial(controller.open_menu, menu), None) for label, menu in doors.items()),
        ]
        self.across = 1 if len(self.choices) < 3 else 2
        self.height = max(0, -(-len(self.choices) // self.across) * (ROW + GAP) - GAP)

    def pointed(self, frame: Frame, last: Frame) -> Offer | None:
        """Going by where the buttons were in the last frame, so that it is known before anything is drawn."""
        return next(
            (each.offer for each in self.choices if (spot := last.named(each.name)) and frame.hovering(spot.box)), None
        )

    def draw(self, frame: Frame, box: Box) -> None:
        cells = (cell for row in box.rows(ROW, GAP) for cell in row.columns(self.across, GAP))
        for number, (cell, choice) in enumerate(zip(cells, self.choices, strict=False), 1):
            key = pygame.K_0 + number if number < 10 else None
            widgets.button(frame, cell, choice.label, choice.command, key=key, name=choice.name, tight=True)
