"""The map in the middle of the editor: what the mouse and the keys do on it, and how it is drawn."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.client.look import counters, marks, theme
from game.client.look.box import Box, Point
from game.client.look.camera import Camera
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import Chart, box_of, middle_of
from game.client.screens.editor import tools
from game.client.screens.editor.details import Details
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.tools import HAND, Tool
from game.client.ui.frame import Frame
from game.client.ui.keys import ARROWS, Key
from game.core.grid import AHEAD, Edge, Grid, Square, edge_between
from game.core.sides import ATTACKER, Side

KEYS = (*ARROWS, pygame.K_SPACE, pygame.K_DELETE, pygame.K_BACKSPACE)
"""The keys that work on the map while it has the focus."""
DABS = 32
"""How often a brush is put down between two positions of the pointer, since a quick hand skips squares."""


class _Stroke(NamedTuple):
    """A brush that is down: where it was last, and whether it is rubbing out."""

    point: Point
    erasing: bool


class DrawingBoard:
    """Applies the chosen tool to a draft. Points are on the screen. The selected piece is that of the `details`."""

    def __init__(self, draft: Draft, details: Details, camera: Camera, notify: Callable[[str], object]) -> None:
        self.draft = draft
        self.details = details
        self.camera = camera
        self.notify = notify
        self.tool = HAND
        self.side: Side = ATTACKER
        """The side that new pieces join."""
        self.cursor: Square = 0
        """The square that the keys work on."""
        self._stroke: _Stroke | None = None
        self._carrying = False
        """Whether the selected piece is being dragged."""

    @property
    def grid(self) -> Grid:
        return self.draft.scenario.ground.grid

    @property
    def chart(self) -> Chart:
        """Where the map lies on the screen."""
        return self.camera.chart

    def choose(self, tool: Tool, side: Side) -> None:
        """Take up a tool, and set the side that new pieces join."""
        self.tool = tool
        self.side = side

    # What lies at a point.

    def _place_at(self, point: Point, reach: float = 0.5) -> Square | Edge | None:
        """The square at a point; or for a tool that works on edges, the edge whose middle is within `reach` squares."""
        square = self.chart.square_at(point)
        if square is None or not self.tool.on_edges:
            return square
        neighbours = [self.grid.beside(square, across, down) for across, down in AHEAD]
        edges = sorted(edge_between(square, other) for other in neighbours if other is not None)

        def distance(edge: Edge) -> float:
            return math.dist(self.chart.on_map(point), middle_of(self.grid, edge))

        return min((edge for edge in edges if distance(edge) <= reach * SQUARE), key=distance, default=None)

    def _piece_at(self, point: Point) -> str | None:
        """The id of the topmost piece under a point, or else of the first in its square, or None."""
        square = self.chart.square_at(point)
        stack = [
            each for each in counters.arrange(self.grid, self.draft.view.counters) if each.counter.square == square
        ]
        for placed in reversed(stack):
            if placed.box.holds(self.chart.on_map(point)):
                return placed.counter.id
        return stack[0].counter.id if stack else None

    # Input.

    def press(self, point: Point, erasing: bool) -> bool:
        """Put the tool down at a point. Returns False, and does nothing, if there is no square there."""
        square = self.chart.square_at(point)
        if square is None:
            return False
        self.cursor = square
        self.draft.end_stroke()
        if self.tool.kind in ("hand", "piece"):
            self._handle_piece(self._piece_at(point), square, erasing)
            return True
        place = self._place_at(point)
        if place is not None:
            erasing = self._begin_stroke(place, erasing)
            self._stroke = _Stroke(point, erasing)
        return True

    def _begin_stroke(self, place: Square | Edge, erasing: bool) -> bool:
        """Brush the first place of a stroke. Returns whether the stroke is one that rubs out."""
        erasing = erasing or tools.toggles_off(self.draft, self.tool, place)
        if self.tool.kind == "bridge" and place not in self.draft.scenario.ground.edges:
            self.notify("A bridge needs something to cross. Draw a line on that edge first.")
        tools.brush(self.draft, self.tool, place, erasing)
        return erasing

    def _handle_piece(self, piece: str | None, square: Square, erasing: bool) -> None:
        """Remove, add, move or pick up a piece, on a click in a square. `piece` is the one that was clicked."""
        selected = self.draft.find(self.details.selected)
        if erasing:
            if piece:
                self.draft.remove(piece)
        elif self.tool.unit_option:
            self.details.select(self.draft.enlist(self.side, self.tool.unit_option, square))
        elif selected and (piece is None or selected.unit.square is None):
            self.draft.place(selected.unit.id, square)
        else:
            self.details.select(piece)
            self._carrying = piece is not None

    def drag(self, point: Point) -> None:
        """If a brush is down, draw it along to this point."""
        if self._stroke is None:
            return
        x, y = self._stroke.point
        for dab in range(1, DABS + 1):
            place = self._place_at((x + (point[0] - x) * dab / DABS, y + (point[1] - y) * dab / DABS), reach=0.3)
            if place is not None:
                tools.brush(self.draft, self.tool, place, self._stroke.erasing)
        self._stroke = self._stroke._replace(point=point)

    def release(self, point: Point) -> None:
        """Lift the tool at a point, and set down there any piece that was being dragged."""
        square = self.chart.square_at(point)
        if self._carrying and self.details.selected and square not in (None, self.cursor):
            self.draft.place(self.details.selected, square)
        self._stroke = None
        self._carrying = False

    def key(self, key: Key) -> None:
        """Follow one of the KEYS: move the cursor, draw on the edge beside it, or use the tool in its square."""
        self.draft.end_stroke()
        if key.code in ARROWS:
            beside = self.grid.beside(self.cursor, *ARROWS[key.code])
            if beside is None:
                return
            if key.shift and self.tool.on_edges:
                edge = edge_between(self.cursor, beside)
                self._begin_stroke(edge, erasing=self.draft.scenario.ground.edges.get(edge) == self.tool.name)
            else:
                self.cursor = beside
                self.camera.reveal(beside)
        elif not self.tool.on_edges:
            centre = self.chart.square_box(self.cursor).centre
            self.press(centre, erasing=key.code != pygame.K_SPACE)
            self.release(centre)

    # Drawing.

    def draw(self, frame: Frame, by_keyboard: bool) -> None:
        """Draw the map with its pieces and faults, and ring the place that the keys or the mouse would work on."""
        view = self.draft.view
        self.cursor = min(self.cursor, self.grid.squares[-1])  # the board may have been made smaller
        canvas = self.chart.draw(frame, view.ground, view.centre_line)
        for square, side in view.flags:
            marks.flag(canvas, box_of(self.grid, square), side)
        for square in {flaw.square for flaw in self.draft.flaws if flaw.square is not None}:
            marks.light(canvas, box_of(self.grid, square), "fault")
        self._draw_pieces(canvas, frame.pointer)
        if by_keyboard:
            marks.cursor(canvas, self._box_of(self.cursor))
        elif frame.hovering(self.chart.box):
            place = self._place_at(frame.pointer)
            if place is not None:
                marks.cursor(canvas, self._box_of(place))

    def _draw_pieces(self, canvas: Canvas, pointer: Point) -> None:
        """Draw the pieces, the selected one haloed, and again at the pointer if it is dragged off its square."""
        for placed in counters.arrange(self.grid, self.draft.view.counters):
            counter = placed.counter
            is_selected = counter.id == self.details.selected
            unpinned = placed._replace(counter=counter._replace(pinned=False))
            counters.draw_placed(canvas, unpinned, halo=theme.GOLD if is_selected else None)
            if is_selected and self._carrying and self.chart.square_at(pointer) != counter.square:
                counters.draw_counter(canvas, counter, self.chart.on_map(pointer), size=1.05, opacity=0.85)

    def _box_of(self, place: Square | Edge) -> Box:
        """A square, or a strip along an edge, in map units."""
        if not isinstance(place, tuple):
            return box_of(self.grid, place)
        one, other = place
        if self.grid.column(one) == self.grid.column(other):
            return Box.around(middle_of(self.grid, place), SQUARE, 26)
        return Box.around(middle_of(self.grid, place), 26, SQUARE)
