"""Where things go on a screen that has a map between two panels."""

from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.camera import Camera, is_large
from game.client.look.canvas import Canvas
from game.client.look.map import Chart
from game.client.ui.screen import TOP_BAR
from game.core.grid import Grid

GUTTER = 24
FOOT = 46
NARROWEST_PANEL, WIDEST_PANEL = 290, 420


class Layout(NamedTuple):
    chart: Chart
    middle: Box
    """The room that the map has."""
    left: Box
    right: Box
    """Runs to the foot of the window, for the main button."""
    bar: tuple[Box, Box, Box]
    """The top bar over the left panel, the map and the right panel."""
    foot: tuple[Box, Box]
    """Under the left panel and the map."""

    @classmethod
    def of(cls, canvas: Canvas, grid: Grid, camera: Camera | None = None) -> "Layout":
        """Also draws the empty top bar."""
        bar, body = canvas.box.cut_top(TOP_BAR, 7)
        canvas.fill(bar, theme.BAR)
        canvas.rule(0, TOP_BAR, bar.w)
        foot, body = body.cut_bottom(FOOT)
        room = body.inset(NARROWEST_PANEL + (1.2 if is_large(grid) else 1.7) * GUTTER, 0)
        chart = Chart.fitting(grid, room, canvas.scale)
        paper = room.inset(max(0, room.w - 1.5 * room.h) / 2, 0) if is_large(grid) else chart.box
        chart, gutter = (
            camera.look(grid, paper, canvas.scale) if camera else chart,
            min(GUTTER, (paper.x - NARROWEST_PANEL) / 2),
        )
        panel = min(WIDEST_PANEL, paper.x - 2 * gutter)
        left = Box(paper.x - gutter - panel, body.y + 4, panel, body.h - 4)
        right = Box(paper.right + gutter, left.y, panel, left.h + FOOT - 16)

        def above(box: Box) -> Box:
            return Box(box.x, 9, box.w, TOP_BAR - 18)

        def below(box: Box) -> Box:
            return Box(box.x, foot.y, box.w, foot.h)

        return cls(chart, paper, left, right, (above(left), above(paper), above(right)), (below(left), below(paper)))
