"""One drawing of a screen, and what was made clickable in it."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.ui.typing import Typing

Command = Callable[[], object]


class Spot(NamedTuple):
    """Something that can be clicked, or reached by keyboard. Its name is the same in every frame."""

    name: str
    box: Box
    command: Command | None
    key: int | None = None
    typing: Typing | None = None
    adjust: Callable[[int], object] | None = None
    """What the left and right arrows do to it, or the wheel."""
    focusable: bool = True
    tabbed: bool = True
    """False for all but one of a crowd of spots, which the arrows reach better than Tab."""


class Frame(Canvas):
    def __init__(self, surface: pygame.Surface, scale: float, pointer: Point, focus: str, show_focus: bool) -> None:
        super().__init__(surface, scale)
        self.pointer, self.focus, self.show_focus = pointer, focus, show_focus
        self.spots: list[Spot] = []
        self.wheels: list[tuple[Box, Callable[[int], object]]] = []
        self.caret: Box | None = None
        """Where text is being typed, for an input method to put its window beside."""
        self.live = True
        """False while drawing what lies under a dialog."""

    def spot(self, spot: Spot) -> bool:
        """Make it clickable. Returns whether the pointer is over it."""
        if self.live:
            self.spots.append(spot)
        return self.hovering(spot.box)

    def wheel(self, box: Box, turn: Callable[[int], object]) -> None:
        """Let the wheel, and the page keys, scroll this."""
        if self.live:
            self.wheels.append((box, turn))

    def hovering(self, box: Box) -> bool:
        return self.live and box.holds(self.pointer)

    def named(self, name: str) -> Spot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def under(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(point)), None)

    def ring_focus(self) -> None:
        if self.show_focus and (spot := self.named(self.focus)):
            self.plate(spot.box.inset(-4), None, theme.BAR, 8, 4)
            self.plate(spot.box.inset(-3), None, theme.CREAM, 7, 2)
