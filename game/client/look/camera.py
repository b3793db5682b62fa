"""Panning and zooming over a board that is too large to be seen well all at once."""

from dataclasses import replace

from game.client.look.box import Box, Point
from game.client.look.lines import SQUARE
from game.client.look.map import Chart, box_of
from game.core.grid import Grid, Square

STEP = 1.4
LARGEST_SHEET = 2600
"""In pixels along the longer side. Each zoom is a picture of the whole map, so this bounds the memory."""
LARGEST_SQUARE = 140
LARGE_BOARD = 8


def is_large(grid: Grid) -> bool:
    return max(grid.columns, grid.rows) >= LARGE_BOARD


class Camera:
    """At level 0 the whole board is in sight."""

    def __init__(self) -> None:
        self.level = self.most = 0
        self.centre: Point = (0, 0)
        """In map units."""
        self.chart = Chart(Grid(1, 1), (0, 0), 1)

    def look(self, grid: Grid, window: Box, scale: float) -> Chart:
        self._frame = grid, window, scale
        whole = Chart.fitting(grid, window, scale)
        pixels = whole.zoom * SQUARE * scale
        largest = max(pixels * STEP, min(LARGEST_SQUARE * scale, LARGEST_SHEET / max(grid.columns, grid.rows)))
        self.most = sum(pixels * STEP**level <= largest * 1.01 for level in range(1, 5)) * is_large(grid)
        self.level = min(self.level, self.most)
        if not self.level:
            self.chart, self.centre = whole, whole.on_map(window.centre)
            return whole
        zoom = round(pixels * STEP**self.level) / SQUARE / scale
        sheet, (x, y) = whole.sheet, self.centre

        def kept(at: float, low: float, high: float, seen: float) -> float:
            return (low + high) / 2 if seen >= high - low else min(max(at, low + seen / 2), high - seen / 2)

        x, y = self.centre = (
            kept(x, sheet.x, sheet.right, window.w / zoom),
            kept(y, sheet.y, sheet.bottom, window.h / zoom),
        )
        self.chart = replace(whole, origin=(window.cx - x * zoom, window.cy - y * zoom), zoom=zoom, window=window)
        return self.chart

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What is at the point stays there."""
        if self.most:
            about = about if about and self.chart.box.holds(about) else self.chart.box.centre
            x, y = self.chart.on_map(about)
            self.level = min(max(self.level + steps, 0), self.most)
            now = self.look(*self._frame).on_map(about)
            self._shift(x - now[0], y - now[1])

    def drag(self, across: float, down: float) -> None:
        self._shift(-across / self.chart.zoom, -down / self.chart.zoom)

    def _shift(self, across: float, down: float) -> None:
        if self.level:
            self.centre = self.centre[0] + across, self.centre[1] + down
            self.look(*self._frame)

    def reveal(self, square: Square) -> None:
        """Pan as little as will bring it, and a margin round it, into sight."""
        wanted = self.chart.on_screen(box_of(self.chart.grid, square).inset(-SQUARE))
        kept = wanted.kept_within(self.chart.box)
        self.drag(kept.x - wanted.x, kept.y - wanted.y)
