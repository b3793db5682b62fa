"""The counter of a unit that faces a way: its formation lies along its front, and its losses along its top."""

from functools import lru_cache

import pygame

from game.client.look import art, shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.theme import Style
from game.core.sides import ATTACKER
from game.core.view import Counter, Formation

FRAME = 140
POINTER = "M-11-55L0-66 11-55Z"
BAR = "M-50-57h100v12h-100Z"
FRONTS: dict[Formation, str] = {
    "line": BAR + POINTER,
    "group": "M-28-57h56v12h-56Z" + POINTER,
    "column": "M-26-44v-11L0-67l26 12v11Z",
    "file": "M-13-43v-6L0-57l13 8v6L0-50ZM-13-53v-6L0-67l13 8v6L0-60Z",
    "square": "M-55-55h110v110h-110ZM-46-46v92h92v-92Z" + POINTER,
    "open": "".join(
        f"M{x - 6}-{52 + 5 * (x == 0) - abs(x) // 14}a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z" for x in range(-44, 45, 22)
    ),
    "battery": "".join(f"M{x - 9}-43v-8h5l1-14h6l1 14h5v8Z" for x in (-28, 0, 28)),
}
"""Each as it lies before a unit that faces north."""


@lru_cache(maxsize=160)
def face(counter: Counter, scale: float) -> pygame.Surface:
    """The counter's square is not looked at."""
    assert counter.facing is not None
    livery, lift = theme.LIVERY[counter.side], 0 if counter.side == ATTACKER else 1.5
    path = f'<path d="{FRONTS[counter.formation]}" transform="rotate({90 * counter.facing})" fill-rule="evenodd"'
    front = f"{path} {shapes.paint(theme.CREAM, theme.CREAM, 5)}/>{path} {shapes.paint(livery.rim, livery.rim, 1)}/>"
    picture = shapes.sketch(front, FRAME, FRAME, scale, (-FRAME / 2, -FRAME / 2))
    canvas = Canvas(picture, scale, (picture.width // 2, picture.height // 2))
    canvas.put(art.blank(counter.side, False, scale), (0, 0))
    art.draw(canvas, f"units/{counter.art}", (0, -2 - lift), 44)
    canvas.text(counter.id, Style(theme.SANS_BOLD, 17), (-3 + 2 * lift, 27 - 2 * lift), "centre", 48)
    losses, stamina = counter.wear
    for place in range(stamina):
        centre = (place - (stamina - 1) / 2) * 13, -31.0
        canvas.disc(centre, 11.5, theme.BAR if place < losses else theme.CREAM, livery.rim, 1)
    if counter.done:
        canvas.put(art.silhouette(counter.side, False, scale, "#b9a58a"), (0, 0), 0.42)
    if counter.strain:
        canvas.plate(Box(-24, -45, 48, 29), theme.BAR, theme.GOLD, 14, 1.4)
        canvas.text(f"{counter.strain}!", Style(theme.SANS_BOLD, 27, theme.GOLD), (0, -30.5), "centre", 42)
    if counter.badge:
        size = 20 if stamina else 27  # with no pips, the badge is what tells its strength
        canvas.disc((36, 33), size * 1.35, theme.CREAM, livery.rim, 1.6)
        canvas.text(counter.badge, Style(theme.SANS_BOLD, size, livery.rim), (36, 33), "centre", size * 1.1)
    for place, mark in enumerate(counter.marks):
        art.draw(canvas, f"pieces/{mark}", (41, -37 + 24 * place), 44)
    return picture
