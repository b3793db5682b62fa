"""What the mouse does to a screen: it clicks the spots of the last frame, and drags and zooms the map."""

import pygame

from game.client.look.box import Point
from game.client.ui.screen import Screen


class Mouse:
    """Follows a click or a drag from the button going down to its coming up. Points are in design units."""

    def __init__(self) -> None:
        self._grip: Point | None = None
        """While the map is being dragged, where the pointer was last."""
        self._pressed: str | None = None
        """The name of the spot on which the left button went down."""

    def press(self, screen: Screen, point: Point, button: int) -> None:
        """A button has gone down. The screen sees it before its spots do, unless a dialog is open."""
        self._pressed = None
        self._grip = point if _grips_map(screen, point, button) else None
        if button == pygame.BUTTON_MIDDLE:
            return
        if screen.dialog is None and screen.on_press(point, button):
            return
        spot = screen.frame.under(point)
        if spot and button == pygame.BUTTON_LEFT:
            self._pressed = spot.name
            if spot.focusable:
                screen.focus = spot.name

    def move(self, screen: Screen, point: Point) -> None:
        """The pointer has moved, with or without a button down."""
        if self._grip:
            screen.camera.drag(point[0] - self._grip[0], point[1] - self._grip[1])
            self._grip = point
        if screen.dialog is None:
            screen.on_drag(point)

    def release(self, screen: Screen, point: Point, button: int) -> None:
        """A button has come up. If it went down on the same spot, that spot's command is carried out."""
        spot = screen.frame.under(point)
        pressed = self._pressed
        self._grip = None
        self._pressed = None
        if screen.dialog is None and button != pygame.BUTTON_MIDDLE:
            screen.on_release(point)
        if spot and spot.name == pressed and spot.command and not spot.typing:
            spot.command()

    def wheel(self, screen: Screen, point: Point, rows: int) -> None:
        """The wheel has turned down by so many rows: scroll the list, step the value or zoom the map at the point."""
        if rows == 0:  # it was turned sideways
            return
        direction = -1 if rows > 0 else 1
        for scroller in screen.frame.scrollers:
            if scroller.box.holds(point):
                scroller.turn(rows)
                return
        for spot in screen.frame.spots:
            if spot.adjust and spot.box.holds(point):
                spot.adjust(direction)
                return
        if _is_over_map(screen, point) and not screen.on_wheel(direction):
            screen.camera.zoom(direction, point)


def _is_over_map(screen: Screen, point: Point) -> bool:
    """Whether a point is on the screen's map, with no dialog open."""
    return screen.dialog is None and screen.camera.chart.box.holds(point)


def _grips_map(screen: Screen, point: Point, button: int) -> bool:
    """Whether this press begins to pan the map: the middle button does, and the right if the screen allows it."""
    pans = button == pygame.BUTTON_MIDDLE or (button == pygame.BUTTON_RIGHT and screen.pans_by_right_button)
    return pans and _is_over_map(screen, point)
