"""Marks on the squares of the map: lights, threats, the cursor and small labels. All in map units."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.look import shapes, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure
from game.client.look.lines import SQUARE
from game.client.look.theme import Style


class Light(NamedTuple):
    """The colours of a lit square. One that is `hatched` also has a dashed border."""

    wash: str
    border: str
    hatched: bool = False


LIGHTS = {
    "go": Light("#bcd9b4", theme.GREEN),
    "halt": Light("#ffd09a", theme.BROWN, hatched=True),
    "attack": Light("#ffc9b4", theme.REFUSAL),
    "aid": Light("#c6d8f4", theme.CENTRE_LINE),
    "fault": Light("#f3c3b8", theme.REFUSAL, hatched=True),
    "note": Light("#ffe9a0", "#b88a1a"),
}


def light(canvas: Canvas, box: Box, style: str) -> None:
    """Light the square that fills `box`, in one of the styles of LIGHTS."""
    canvas.multiply(box.inset(3), LIGHTS[style].wash)
    canvas.put(_light_border(LIGHTS[style], canvas.scale), box.centre)


@lru_cache(maxsize=12)
def _light_border(look: Light, scale: float) -> pygame.Surface:
    """The picture of a lit square's border, which is dashed and filled with hatching if the light is `hatched`."""
    side = SQUARE - 7
    ink = shapes.paint(None, look.border, 2)
    dashes = 'stroke-dasharray="7 6"' if look.hatched else ""
    body = f'<rect x="3.500" y="3.500" width="{side}" height="{side}" rx="3" {ink} {dashes}/>'
    if look.hatched:
        strokes = ""
        for diagonal in range(10, 2 * side, 11):
            near = 4 + max(0, diagonal - side)
            far = 4 + min(diagonal, side)
            strokes += f"M{near} {far}L{far} {near}"
        body += f'<path d="{strokes}" stroke="{look.border}" stroke-width="1" stroke-opacity="0.25"/>'
    return shapes.sketch(body, SQUARE, SQUARE, scale)


def threat(canvas: Canvas, box: Box, severity: float) -> None:
    """Wash a square with a red that deepens as `severity` goes from 0 to 1."""
    wash = pygame.Color("#fff0dc").lerp("#c8402e", min(1, severity) ** 1.8)
    canvas.multiply(box.inset(2), f"#{wash.r:02x}{wash.g:02x}{wash.b:02x}")


def cursor(canvas: Canvas, box: Box) -> None:
    """Ring a square or an edge in gold."""
    canvas.plate(box.inset(1), None, theme.INK, radius=7, weight=6)
    canvas.plate(box.inset(2.5), None, theme.GOLD, radius=7, weight=3)


def pill(canvas: Canvas, text: str, centre: Point, fill: str, ink: str = theme.CREAM) -> None:
    """Draw a few characters, such as a chance or a cost, on a rounded label that stays legible on a distant map."""
    enlarged = canvas.zoomed(centre, max(1, canvas.least_scale / canvas.scale))
    if "%" in text:
        style = Style(theme.HEAVY, 17, ink)
        height = 23
    else:
        style = Style(theme.SANS_BOLD, 15, ink)
        height = 25
    box = Box.around((0, 0), max(25, measure(text, style) + 13), height)
    enlarged.plate(box, fill, theme.CREAM if ink == theme.CREAM else theme.INK, radius=13, weight=1.4)
    enlarged.text(text, style, (0, 0), "centre")
