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
from game.client.screens.editor import overlays, tools
from game.client.screens.editor.details import Details
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.hand import Hand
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
    """Applies the chosen tool to a draft. Points are on the screen. The selection is that of the `details`."""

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
        """The side that new pieces join, and whose zone is painted."""
        self.cursor: Square = 0
        """The square that the keys work on."""
        self._stroke: _Stroke | None = None
        self.hand = Hand(draft, details.selection, notify)
        self._canvas: Canvas | None = None
        """The map as it was last drawn, whose scale settles where each piece lies in its square."""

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

    @property
    def is_brushing(self) -> bool:
        """Whether a brush is down, so that more changes are about to follow."""
        return self._stroke is not None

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

    def _piece_at_the_cursor(self, erasing: bool, adding: bool) -> str | None:
        """The piece that a key means. If a selected one is there, Delete means that, and Space the one after it.

        Shift and Space means the first that is not selected yet.
        """
        names = [placed.counter.id for placed in self._pieces_in(self.cursor)]
        selected = [name for name in names if name in self.details.selection.ids]
        if not selected:
            return names[0] if names else None
        if erasing:
            return selected[0]
        if adding:
            return next((name for name in names if name not in selected), selected[-1])
        return names[(names.index(selected[0]) + 1) % len(names)]

    # Input.

    def press(self, point: Point, erasing: bool, adding: bool = False) -> bool:
        """Put the tool down at a point, `adding` if with Shift. Returns False if there is no square there."""
        square = self.chart.square_at(point)
        if square is None:
            return False
        self.cursor = square
        self.draft.end_stroke()
        if self.tool.handles_pieces:
            self._handle_piece(self._piece_at(point, self._pieces_in(square)), square, erasing, adding)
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
        tools.brush(self.draft, self.tool, self.side, place, erasing)
        return erasing

    def _handle_piece(self, piece: str | None, square: Square, erasing: bool, adding: bool) -> None:
        """Remove, add or take hold of a piece, on a press in a square. `piece` is the one that was pressed."""
        if erasing:
            self.hand.remove(piece)
        elif self.tool.unit_option and not adding:
            self.hand.enlist(self.side, self.tool.unit_option, square)
        else:
            self.hand.press(square, piece, adding)

    def drag(self, point: Point) -> None:
        """Draw any brush that is down along to this point, or stretch any box to it."""
        if self._stroke is None:
            if self.hand.grip:
                self.hand.drag(self._square_nearest(point))
            return
        x, y = self._stroke.point
        for dab in range(1, DABS + 1):
            place = self._place_at((x + (point[0] - x) * dab / DABS, y + (point[1] - y) * dab / DABS), reach=0.3)
            if place is not None:
                tools.brush(self.draft, self.tool, self.side, place, self._stroke.erasing)
        self._stroke = self._stroke._replace(point=point)

    def _square_nearest(self, point: Point) -> Square:
        """The square at a point, or the nearest in sight if the point is off the map."""
        square = self.chart.square_at(Box.around(point, 0, 0).kept_within(self.chart.field.inset(2)).centre)
        return self.cursor if square is None else square

    def release(self, point: Point) -> None:
        """Lift the tool at a point, and set down there any pieces that were being dragged."""
        self.hand.release(self.chart.square_at(point))
        self._stroke = None

    def key(self, key: Key) -> None:
        """Follow one of the KEYS: move the cursor, draw on the edge beside it, or use the tool in its square."""
        self.draft.end_stroke()
        if key.code in ARROWS:
            self._arrow(key)
        elif self.tool.handles_pieces:
            erasing = key.code != pygame.K_SPACE
            self._handle_piece(self._piece_at_the_cursor(erasing, key.shift), self.cursor, erasing, adding=key.shift)
            self.hand.release(self.cursor)
        elif not self.tool.on_edges:
            centre = self.chart.square_box(self.cursor).centre
            self.press(centre, erasing=key.code != pygame.K_SPACE)
            self.release(centre)

    def _arrow(self, key: Key) -> None:
        """Move the cursor. With Shift, stretch a box as it goes, or else draw on the edge that it would cross."""
        beside = self.grid.beside(self.cursor, *ARROWS[key.code])
        if beside is None:
            return
        if key.shift and self.tool.on_edges:
            edge = edge_between(self.cursor, beside)
            self._begin_stroke(edge, erasing=self.draft.scenario.ground.edges.get(edge) == self.tool.name)
            return
        if key.shift and self.tool.handles_pieces:
            self.hand.stretch(self.cursor, beside, adding=False)
        else:
            self.hand.block = None
        self.cursor = beside
        self.camera.reveal(beside)

    # Drawing.

    def draw(self, frame: Frame, by_keyboard: bool) -> None:
        """Draw the map with its pieces and faults, and ring the place that the keys or the mouse would work on."""
        view = self.draft.view
        self.cursor = min(self.cursor, self.grid.squares[-1])  # the board may have been made smaller
        if not by_keyboard and self.hand.grip is None:
            self.hand.block = None
        taken = [counter.square for counter in view.counters if counter.square is not None]
        canvas = self.chart.draw(frame, view.ground, view.centre_line, taken)
        opened = self.details.aims.standing
        unpinned = tuple(counter._replace(pinned=False) for counter in view.counters)
        painter = painter_for(canvas, self.chart.grid, replace(view, counters=unpinned, plans=(), zones=()))
        self._canvas = canvas
        overlays.draw_zones(canvas, self.draft)
        painter.draw_ground_marks()
        shows_bodies = self.details.tab == "Armies"
        if shows_bodies:
            overlays.tint_bodies(canvas, self.draft)
        for square in opened.squares if opened else ():
            marks.light(canvas, box_of(self.grid, square), "note")
        for square in {flaw.square for flaw in self.draft.flaws if flaw.square is not None}:
            marks.light(canvas, box_of(self.grid, square), "fault")
        self._draw_pieces(painter, frame.pointer)
        if shows_bodies:
            overlays.number_bodies(canvas, self.draft, frame.scale)
        if block := self.hand.block:
            overlays.draw_block(canvas, self.grid, block.corner, block.opposite)
        if by_keyboard:
            marks.cursor(canvas, self._box_of(self.cursor))
        elif frame.hovering(self.chart.box):
            place = self._place_at(frame.pointer)
            if place is not None:
                marks.cursor(canvas, self._box_of(place))

    def _draw_pieces(self, painter: Painter, pointer: Point) -> None:
        """Draw the pieces and the arrivals, and the selected ones again by the pointer if they are being dragged.

        The units of the open aim are haloed, or with none open the selected pieces.
        """
        opened = self.details.aims.standing
        selected = self.details.selection.ids
        painter.draw_pieces(Emphasis(selected=opened.pieces if opened else selected))
        grip = self.hand.grip
        if grip is None or not grip.carries or self.chart.square_at(pointer) == grip.square:
            return
        x, y = self.chart.on_map(pointer)
        start_x, start_y = painter.centre(grip.square)
        for counter in (each.counter for each in painter.placed):
            if counter.id in selected and counter.square is not None:
                home_x, home_y = painter.centre(counter.square)
                painter.draw_carried(counter, (x + home_x - start_x, y + home_y - start_y))

    def _box_of(self, place: Square | Edge) -> Box:
        """A square, or a strip along an edge, in map units."""
        if not isinstance(place, tuple):
            return box_of(self.grid, place)
        one, other = place
        if self.grid.column(one) == self.grid.column(other):
            return Box.around(middle_of(self.grid, place), SQUARE, 26)
        return Box.around(middle_of(self.grid, place), 26, SQUARE)
