"""What a player can do with a large map without giving an order: read a square, measure, and turn the board."""

import pygame

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.camera import Camera
from game.client.look.lines import SQUARE
from game.client.look.troops.stands import NAMED_FROM
from game.client.screens.battle import keys
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.prompts import Prompt
from game.client.screens.battle.ruler import draw_ruler
from game.client.screens.battle.square_note import TEXT, draw_square_note
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.keys import Key
from game.core.grid import Square
from game.core.sides import ATTACKER

NOTE_HEIGHT = 17
CHOOSING = Prompt("Drag from one square to another to measure.", "M or Esc puts the ruler away.")
MEASURING = Prompt("Point at a square to measure to it.", "A click moves the other end. M or Esc puts the ruler away.")


class MapTools:
    """The note, the ruler and the turning of a battle's board. On the small board there are none of them."""

    def __init__(self, controller: Controller, camera: Camera) -> None:
        """The board begins turned for a person who defends against the computer."""
        self.controller = controller
        self.camera = camera
        self._opened_in: Box | None = None
        """In pixels, the room that the map had when its zoom was last chosen for the player."""
        self.guide = controller.sitting.battle.ruleset.display.ground
        self.is_measuring = False
        """Whether the ruler is out. While it is, a click on the map gives no order."""
        self._start: Square | None = None
        camera.is_turned = self.guide is not None and set(controller.sitting.computer_sides) == {ATTACKER}

    def toggle_ruler(self) -> None:
        """Put the ruler away; or take it out, with one end on the selected piece if there is one."""
        counter = self.controller.selection.counter
        self.is_measuring = not self.is_measuring
        self._start = counter.square if counter else None

    def lay_ruler(self) -> None:
        """Put the fixed end of the ruler on the square that is pointed at, if there is one."""
        if self.controller.selection.square is not None:
            self._start = self.controller.selection.square

    def on_key(self, key: Key) -> bool:
        """Follow a key for the ruler or for turning the board. Returns whether it was one."""
        commands = {keys.RULER: self.toggle_ruler, keys.TURN_BOARD: self.camera.turn}
        if self.is_measuring:
            commands |= {pygame.K_SPACE: self.lay_ruler, pygame.K_ESCAPE: self.toggle_ruler}
        if self.guide is None or key.code not in commands:
            return False
        if not key.repeated:
            commands[key.code]()
        return True

    def on_the_board(self, across: int, down: int) -> tuple[int, int]:
        """A step on the screen as one so far east and so far south."""
        return (-across, -down) if self.camera.is_turned else (across, down)

    def open_on_the_troops(self, room: Box, scale: float) -> bool:
        """When the map has a new `room`, zoom in on the units and the aims if its squares are too small for names.

        Returns whether it did. It does not if that would put any of them out of sight.
        """
        pixels = Box(0, 0, round(room.w * scale), round(room.h * scale))
        if self._opened_in == pixels:
            return False
        self._opened_in = pixels
        view = self.controller.timeline.view
        is_deploying = view.deployment is not None or bool(self.controller.selection.waiting)
        if round(self.camera.chart.zoom * SQUARE * scale) >= NAMED_FROM or is_deploying:
            return False
        squares = [counter.square for counter in view.counters if counter.square is not None and not counter.token]
        if not self.camera.close_on([*squares, *(square for aim in view.aims for square in aim.squares)]):
            return False
        self.controller.notify("The map is zoomed in. Turn the wheel, or press −, to see it all.")
        return True

    def menu_answers(self) -> list[tuple[str, Command]]:
        return [("Turn the board", self.camera.turn)] if self.guide else []

    @property
    def prompt(self) -> Prompt | None:
        """How to use the ruler, if it is out."""
        if not self.is_measuring:
            return None
        return CHOOSING if self._start is None else MEASURING

    def draw_note(self, frame: Frame, box: Box, by_keyboard: bool) -> None:
        """Say what the square under the pointer or the cursor does; or with none, offer the ruler and the turning."""
        square = self.controller.selection.square if by_keyboard else self.camera.chart.square_at(frame.pointer)
        if self.guide and square is not None:
            draw_square_note(frame, box, self.guide.note(self.controller.timeline.scene.state, square))
            return
        ruler, advice, turning = box.columns(3)
        frame.text("Point at a square to see what it does.", TEXT, advice.centre, "centre")
        for cell, name, key, command in (
            (ruler, "Ruler", keys.RULER, self.toggle_ruler),
            (turning, "Turn the board", keys.TURN_BOARD, self.camera.turn),
        ):
            is_hovered = frame.spot(Spot(name, Box.around(cell.centre, 150, cell.h), command, focusable=False))
            label = f"{name} ({pygame.key.name(key).upper()})"
            frame.text(label, TEXT.tinted(theme.GOLD if is_hovered else theme.BRASS), cell.centre, "centre")

    def draw_ruler(self, frame: Frame) -> None:
        """Draw the ruler over the map, if it is out and has both its ends."""
        end = self.controller.selection.square
        if self.guide and self.is_measuring and self._start is not None:
            end = self._start if end is None else end
            measurement = self.guide.measure(self.controller.timeline.scene.state, self._start, end)
            draw_ruler(frame, self.camera.chart, self._start, end, measurement)
