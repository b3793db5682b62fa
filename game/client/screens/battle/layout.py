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
NARROWEST_PANEL = 290
WIDEST_PANEL = 420


class TopBar(NamedTuple):
    """The parts of the top bar that are over the left panel, the map and the right panel."""

    left: Box
    middle: Box
    right: Box


class Foot(NamedTuple):
    """The strips under the left panel and the map."""

    left: Box
    middle: Box


class Layout(NamedTuple):
    """The boxes of one frame of such a screen."""

    chart: Chart
    middle: Box
    """The room that the map has."""
    left: Box
    right: Box
    """The right panel, which runs to the foot of the window, for the main button."""
    bar: TopBar
    foot: Foot

    @classmethod
    def of(cls, canvas: Canvas, grid: Grid, camera: Camera | None = None) -> "Layout":
        """Lay out a canvas for a map of that grid, as seen by any camera, and draw the empty top bar."""
        bar, body = canvas.box.cut_top(TOP_BAR, 7)
        canvas.fill(bar, theme.BAR)
        canvas.rule(0, TOP_BAR, bar.w)
        foot, body = body.cut_bottom(FOOT)

        room = body.inset(NARROWEST_PANEL + (1.2 if is_large(grid) else 1.7) * GUTTER, 0)
        chart = Chart.fitting(grid, room, canvas.scale)
        middle = room.inset(max(0, room.w - 1.5 * room.h) / 2, 0) if is_large(grid) else chart.box
        if camera:
            chart = camera.look(grid, middle, canvas.scale)

        gutter = min(GUTTER, (middle.x - NARROWEST_PANEL) / 2)
        panel = min(WIDEST_PANEL, middle.x - 2 * gutter)
        left = Box(middle.x - gutter - panel, body.y + 4, panel, body.h - 4)
        right = Box(middle.right + gutter, left.y, panel, left.h + FOOT - 16)

        def above(box: Box) -> Box:
            return Box(box.x, 9, box.w, TOP_BAR - 18)

        def below(box: Box) -> Box:
            return Box(box.x, foot.y, box.w, foot.h)

        return cls(
            chart=chart,
            middle=middle,
            left=left,
            right=right,
            bar=TopBar(above(left), above(middle), above(right)),
            foot=Foot(below(left), below(middle)),
        )
