"""A picture of a battle that has yet to be deployed."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.map import Chart
from game.client.screens.battle.picture import draw_position
from game.core.grid import Square
from game.core.sides import Side
from game.core.view import View

DASH = 2.5
WASH = 0.14


def draw_field(canvas: Canvas, box: Box, view: View, zones: Mapping[Side, Collection[Square]]) -> Chart:
    """Draw a position to fit a box, with the zones in which the sides deploy, and return where its map lies."""
    chart = draw_position(canvas, box, replace(view, zones=(), deployment=None))
    for side, squares in zones.items():
        _draw_zone(canvas, chart, side, squares)
        if squares and not any(counter.square in squares for counter in view.counters):
            _name_zone(canvas, chart, side, squares)
    if chart.is_thumbnail:  # which shows no objectives of itself
        for square in view.ground.objectives:
            canvas.disc(chart.square_box(square).centre, 22, theme.TAG, theme.INK)
            canvas.icon("flag", chart.square_box(square).centre, 15, theme.INK)
    return chart


def _draw_zone(canvas: Canvas, chart: Chart, side: Side, squares: Collection[Square]) -> None:
    """Wash some squares with a side's colour, and draw dashes round them."""
    livery = canvas.livery[side]
    grid = chart.grid
    for square in squares:
        cell = chart.square_box(square)
        canvas.plate(cell, livery.fill, radius=0, opacity=WASH)
        edges = {(0, -1): cell.cut_top, (0, 1): cell.cut_bottom, (-1, 0): cell.cut_left, (1, 0): cell.cut_right}
        for (across, down), cut in edges.items():
            if grid.at(grid.column(square) + across, grid.row(square) + down) not in squares:
                # A dash, which cannot hide a stream or a wall on that edge, or be taken for one.
                dash = cut(DASH).piece.inset(abs(down) * cell.w / 4, abs(across) * cell.h / 4)
                canvas.fill(dash.moved(-across * DASH, -down * DASH), livery.on_paper)


def _name_zone(canvas: Canvas, chart: Chart, side: Side, squares: Collection[Square]) -> None:
    """Put a side's name in a rear corner of its zone."""
    is_north = Box.bounding([chart.square_box(square).centre for square in squares]).cy < chart.field.cy
    corner = chart.square_box(min(squares) if is_north else max(squares))
    tag = Box(corner.x, corner.y, 76, 20) if is_north else Box(corner.right - 76, corner.bottom - 20, 76, 20)
    tag = tag.kept_within(chart.field)
    canvas.plate(tag, canvas.livery[side].on_paper, radius=2)
    canvas.text(side.capitalize(), theme.KEY.tinted(theme.TAG), tag.centre, "centre")
