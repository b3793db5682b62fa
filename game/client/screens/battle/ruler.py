"""The ruler, which shows how far one square is from another, and whether it can be seen from there."""

import math

import pygame

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.core.grid import Square
from game.core.ground_guide import Measurement

FIGURE = Style(theme.HEAVY, 20, theme.GOLD)
WORDS = Style(theme.SERIF, 17, theme.CREAM)
BEAD = 9
"""The distance from one bead of a line that is not seen along to the next."""


def draw_ruler(canvas: Canvas, chart: Chart, start: Square, end: Square, measurement: Measurement) -> None:
    """Draw the ruler between two squares, solid if there is a line of sight and dotted if not, with its reading."""
    first, last = chart.square_box(start), chart.square_box(end)
    with canvas.clipped(chart.field):
        if measurement.is_seen:
            for colour, weight in ((theme.INK, 6), (theme.GOLD, 3)):
                _draw_rod(canvas, first.centre, last.centre, colour, weight)
        else:
            beads = max(1, round(math.dist(first.centre, last.centre) / BEAD))
            for bead in range(beads):
                centre = first.cx + (last.cx - first.cx) * bead / beads, first.cy + (last.cy - first.cy) * bead / beads
                canvas.disc(centre, 7, theme.REFUSAL, theme.CREAM, weight=1)
        for box in (first, last):
            canvas.disc(box.centre, 13, theme.GOLD, theme.INK, weight=2)
    if start != end:
        _draw_reading(canvas, chart.field, last, measurement, is_above=last.cy <= first.cy)


def _draw_rod(canvas: Canvas, start: Point, end: Point, colour: str, weight: float) -> None:
    """Draw a smooth straight line. It may be as long as a zoomed map, which is too large to make a picture of."""
    pygame.draw.aaline(canvas.surface, colour, canvas.pixel(start), canvas.pixel(end), round(weight * canvas.scale))


def _draw_reading(canvas: Canvas, field: Box, square: Box, measurement: Measurement, is_above: bool) -> None:
    """Draw the distance and the sight on a plate above or below a square: on the other side, if there is no room."""
    words = WORDS if measurement.is_seen else WORDS.tinted(theme.WARNING)
    runs = [(f"{measurement.distance}  ", FIGURE), (measurement.sight, words)]
    width = sum(measure(text, style) for text, style in runs) + 20
    above = Box.around((square.cx, square.y - 17), width, 30)
    below = Box.around((square.cx, square.bottom + 17), width, 30)
    fits_above, fits_below = above.y >= field.y, below.bottom <= field.bottom
    plate = (above if (is_above and fits_above) or not fits_below else below).kept_within(field)
    canvas.plate(plate, theme.BAR, theme.BRASS, radius=5)
    canvas.runs(runs, plate.centre, "centre")
