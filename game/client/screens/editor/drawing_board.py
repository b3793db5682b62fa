"""The map in the middle of the editor: what the mouse and the keys do on it, and how it is drawn."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.client.look import marks
from game.client.look.box import Box, Point
from game.client.look.camera import Camera
from game.client.look.canvas import Canvas
from game.client.look.counters import Placed
from game.client.look.lines import SQUARE
from game.client.look.map import Chart, box_of, middle_of
from game.client.look.painter import Emphasis, Painter
from game.client.screens.battle.picture import painter_for
from game.client.screens.editor import tools
from game.client.screens.editor.details import Details
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.tools import AIM_SQUARES, AIM_UNITS, HAND, PLACE, Tool
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Frame
from game.client.ui.keys import ARROWS, Key
from game.client.ui.typing import Typing
from game.core.grid import AHEAD, Edge, Grid, Square, edge_between
from game.core.sides import ATTACKER, Side
from game.files import limits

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

    def __init__(
        self,
        draft: Draft,
        details: Details,
        camera: Camera,
        notify: Callable[[str], object],
        ask: Callable[[Dialog], object],
    ) -> None:
        self.draft = draft
        self.details = details
        self.camera = camera
        self.notify = notify
        self.ask = ask
        self._palette_tool = HAND
        self.side: Side = ATTACKER
        """The side that new pieces join."""
        self.cursor: Square = 0
        """The square that the keys work on."""
        self._stroke: _Stroke | None = None
        self._carrying = False
        self._canvas: Canvas | None = None
        """The map as it was last drawn, whose scale settles where each piece lies in its square."""
        """Whether the selected piece is being dragged."""

    @property
    def grid(self) -> Grid:
        return self.draft.scenario.ground.grid

    @property
    def chart(self) -> Chart:
        """Where the map lies on the screen."""
        return self.camera.chart

    @property
    def tool(self) -> Tool:
        """What works on the map: the tool of the aim that is open, or else the one last taken from the palette."""
        return self.details.aims.tool or self._palette_tool

    def choose(self, tool: Tool, side: Side) -> None:
        """Set the side that new pieces join, and take up a tool from the palette, which closes any open aim."""
        self.side = side
        if tool.kind != "aim":
            self._palette_tool = tool
            self.details.aims.close()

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

    def _pieces_in(self, square: Square | None) -> list[Placed]:
        """The pieces in a square, with those that will arrive there, in the order in which they are drawn."""
        placed = painter_for(self._canvas, self.chart.grid, self.draft.view).placed if self._canvas else []
        return [each for each in placed if each.counter.square == square]

    def _piece_at(self, point: Point, stack: list[Placed]) -> str | None:
        """The id of the topmost of some pieces that is under a point, or else of the first of them, or None."""
        for placed in reversed(stack):
            if placed.box.holds(self.chart.on_map(point)):
                return placed.counter.id
        return stack[0].counter.id if stack else None

    def _piece_at_the_cursor(self, erasing: bool) -> str | None:
        """The piece that a key means. If the selected one is there, Delete means that, and Space the one after it."""
        names = [placed.counter.id for placed in self._pieces_in(self.cursor)]
        if self.details.selected not in names:
            return names[0] if names else None
        if erasing:
            return self.details.selected
        return names[(names.index(self.details.selected) + 1) % len(names)]

    # Input.

    def press(self, point: Point, erasing: bool) -> bool:
        """Put the tool down at a point. Returns False, and does nothing, if there is no square there."""
        square = self.chart.square_at(point)
        if square is None:
            return False
        self.cursor = square
        self.draft.end_stroke()
        if self.tool.kind in ("hand", "piece"):
            self._handle_piece(self._piece_at(point, self._pieces_in(square)), square, erasing)
        elif self.tool == PLACE:
            self._name_place(square, erasing)
        elif self.tool == AIM_UNITS:
            self._pick_unit(point, square, erasing)
        elif self.tool == AIM_SQUARES:
            self.details.aims.pick_square(square, erasing)
        elif (place := self._place_at(point)) is not None:
            self._stroke = _Stroke(point, self._begin_stroke(place, erasing))
        return True

    def _name_place(self, square: Square, erasing: bool) -> None:
        """Ask for the name of the place at a square, or take its name away."""
        if erasing:
            self.draft.name_place(square, "")
            return
        typing = Typing(self.draft.scenario.ground.places.get(square, ""), limits.PLACE_NAME)
        typing.selected = True
        answers = (("Name it", lambda: self.draft.name_place(square, typing.text)), ("Cancel", None))
        self.ask(Dialog(f"The place at {self.grid.names[square]}", answers=answers, typing=typing))

    def _pick_unit(self, point: Point, square: Square, erasing: bool) -> None:
        """Put the unit at a point into the open aim, or take it out; or say why there is none to pick."""
        candidates = {unit.id for unit in self.details.aims.candidates()}
        stack = [placed for placed in self._pieces_in(square) if placed.counter.id in candidates]
        if name := self._piece_at(point, stack):
            self.details.aims.pick_unit(name, erasing)
        else:
            self.notify('Click a fighting unit of the army whose aim this is, or choose "Goal" to pick squares.')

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
        elif self.tool.kind in ("hand", "piece"):
            erasing = key.code != pygame.K_SPACE
            self._handle_piece(self._piece_at_the_cursor(erasing), self.cursor, erasing)
            self._carrying = False
        elif not self.tool.on_edges:
            centre = self.chart.square_box(self.cursor).centre
            self.press(centre, erasing=key.code != pygame.K_SPACE)
            self.release(centre)

    # Drawing.

    def draw(self, frame: Frame, by_keyboard: bool) -> None:
        """Draw the map with its pieces and faults, and ring the place that the keys or the mouse would work on."""
        view = self.draft.view
        self.cursor = min(self.cursor, self.grid.squares[-1])  # the board may have been made smaller
        taken = [counter.square for counter in view.counters if counter.square is not None]
        canvas = self.chart.draw(frame, view.ground, view.centre_line, taken)
        opened = self.details.aims.standing
        unpinned = tuple(counter._replace(pinned=False) for counter in view.counters)
        painter = painter_for(canvas, self.chart.grid, replace(view, counters=unpinned, plans=()))
        self._canvas = canvas
        painter.draw_ground_marks()
        for square in opened.squares if opened else ():
            marks.light(canvas, box_of(self.grid, square), "note")
        for square in {flaw.square for flaw in self.draft.flaws if flaw.square is not None}:
            marks.light(canvas, box_of(self.grid, square), "fault")
        self._draw_pieces(painter, frame.pointer)
        if by_keyboard:
            marks.cursor(canvas, self._box_of(self.cursor))
        elif frame.hovering(self.chart.box):
            place = self._place_at(frame.pointer)
            if place is not None:
                marks.cursor(canvas, self._box_of(place))

    def _draw_pieces(self, painter: Painter, pointer: Point) -> None:
        """Draw the pieces and the arrivals, and the selected one again at the pointer if it is dragged off its square.

        The units of the open aim are haloed, or with none open the selected piece.
        """
        opened = self.details.aims.standing
        haloed = opened.pieces if opened else (self.details.selected,)
        painter.draw_pieces(Emphasis(selected=haloed))
        carried = next((each.counter for each in painter.placed if each.counter.id == self.details.selected), None)
        if carried and self._carrying and self.chart.square_at(pointer) != carried.square:
            painter.draw_carried(carried, self.chart.on_map(pointer))

    def _box_of(self, place: Square | Edge) -> Box:
        """A square, or a strip along an edge, in map units."""
        if not isinstance(place, tuple):
            return box_of(self.grid, place)
        one, other = place
        if self.grid.column(one) == self.grid.column(other):
            return Box.around(middle_of(self.grid, place), SQUARE, 26)
        return Box.around(middle_of(self.grid, place), 26, SQUARE)
