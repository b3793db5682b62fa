"""The counter of a unit that faces a way: its formation lies along its front, and its losses along its top."""

from functools import lru_cache

import pygame

from game.client.look import art, shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.liveries import Livery
from game.client.look.theme import Style
from game.core.sides import ATTACKER
from game.core.view import Counter, Formation

FRAME = 140
POINTER = "M-11-55L0-66 11-55Z"
BAR = "M-50-57h100v12h-100Z"
FRONTS: dict[Formation, str] = {
    "line": BAR + POINTER,
    "group": "M-28-57h56v12h-56Z" + POINTER,
    "loose": "M-28-57h56v12h-56Z" + POINTER,
    "pikes": "M-28-57h56v12h-56Z" + POINTER,
    "sleeved": BAR + POINTER,
    "column": "M-26-44v-11L0-67l26 12v11Z",
    "file": "M-13-43v-6L0-57l13 8v6L0-50ZM-13-53v-6L0-67l13 8v6L0-60Z",
    "square": "M-55-55h110v110h-110ZM-46-46v92h92v-92Z" + POINTER,
    "open": "".join(
        f"M{x - 6}-{ahead}a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z"
        for x, ahead in ((-44, 49), (-22, 51), (0, 57), (22, 51), (44, 49))
    ),
    "battery": "".join(f"M{x - 9}-43v-8h5l1-14h6l1 14h5v8Z" for x in (-28, 0, 28)),
}
"""The SVG path of each formation, as it lies before a unit that faces north."""


@lru_cache(maxsize=160)
def face(counter: Counter, livery: Livery, scale: float) -> pygame.Surface:
    """The picture of a counter that has a facing, at `scale` pixels to the unit."""
    picture = _formation(counter, livery, scale)
    canvas = Canvas(picture, scale, origin=(picture.width // 2, picture.height // 2))
    canvas.livery = {counter.side: livery}
    canvas.put(art.blank(counter.side, False, scale, livery), (0, 0))
    lift = 0 if counter.side == ATTACKER else 1.5  # the defender's shield narrows at the foot
    art.draw(canvas, f"units/{counter.art}", (0, -2 - lift), 44)
    canvas.text(counter.id, Style(theme.SANS_BOLD, 17), (-3 + 2 * lift, 27 - 2 * lift), "centre", room=48)
    if counter.done:
        art.fade(canvas, counter.side, token=False)
    if counter.strength.strain:
        canvas.plate(Box(-24, -45, 48, 29), theme.BAR, theme.GOLD, radius=14, weight=1.4)
        canvas.text(str(counter.strength.strain), Style(theme.SANS_BOLD, 27, theme.GOLD), (0, -30.5), "centre", room=42)
    _draw_badge(canvas, counter)
    for place, mark in enumerate(counter.marks):
        art.draw(canvas, f"pieces/{mark}", (41, -37 + 24 * place), 44)
    return picture


def _formation(counter: Counter, livery: Livery, scale: float) -> pygame.Surface:
    """A picture the size of the whole counter, with only its formation on it."""
    assert counter.facing is not None
    rim = livery.rim
    shape = f'd="{FRONTS[counter.formation]}" transform="rotate({90 * counter.facing})" fill-rule="evenodd"'
    border = f"<path {shape} {shapes.paint(theme.CREAM, theme.CREAM, 5)}/>"
    body = f"<path {shape} {shapes.paint(rim, rim, 1)}/>"
    return shapes.sketch(border + body, FRAME, FRAME, scale, origin=(-FRAME / 2, -FRAME / 2))


def _draw_badge(canvas: Canvas, counter: Counter) -> None:
    """Draw a counter's strength on a cream disc at its lower right."""
    rim = canvas.livery[counter.side].rim
    size = 27
    canvas.disc((36, 33), size * 1.35, theme.CREAM, rim, weight=1.6)
    canvas.text(str(counter.strength.left), Style(theme.SANS_BOLD, size, rim), (36, 33), "centre", room=size * 1.1)
