"""The pictures in assets/, and counters put together from them."""

from functools import lru_cache

import pygame

from game.client.look import shapes, theme
from game.client.look.box import Point
from game.client.look.canvas import Canvas
from game.client.look.theme import Style
from game.core.sides import ATTACKER, Side
from game.core.view import Counter
from game.files.folders import ASSETS

COUNTER = 78
TOKEN = 32
FRAME = 124
"""Room for a counter with its shadow and its badge."""
BLANKS = {"counter_attacker": 106, "counter_defender": 102, "token_attacker": 60, "token_defender": 60}


@lru_cache(maxsize=64)
def source(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=192)
def picture(name: str, pixels: int, colour: str = theme.CREAM) -> pygame.Surface:
    """A square picture. An emblem is drawn in `colour`."""
    pixels = max(1, pixels)
    large = shapes.from_svg(source(name).replace(theme.CREAM, colour), (2 * pixels, 2 * pixels))
    return pygame.transform.smoothscale(large, (pixels, pixels))


def draw(canvas: Canvas, name: str, centre: Point, size: float, colour: str = theme.CREAM) -> None:
    canvas.put(picture(name, round(size * canvas.scale), colour), centre)


def blank(side: Side, token: bool, scale: float) -> pygame.Surface:
    name = f"{'token' if token else 'counter'}_{side}"
    return picture(f"pieces/{name}", round(BLANKS[name] * scale))


@lru_cache(maxsize=32)
def silhouette(side: Side, token: bool, scale: float, colour: str) -> pygame.Surface:
    """The shape of a counter in one colour, for a halo or a ghost."""
    shape = blank(side, token, scale).copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


@lru_cache(maxsize=16)
def _shadow(side: Side, token: bool, scale: float) -> pygame.Surface:
    return shapes.shadow_of(blank(side, token, scale), (2.5 if token else 4) * scale, 0.45)


@lru_cache(maxsize=160)
def _face(side: Side, art: str, token: bool, label: str, badge: str, faded: bool, scale: float) -> pygame.Surface:
    pixels = round((FRAME / 2 if token else FRAME) * scale)
    canvas = Canvas(pygame.Surface((pixels, pixels), pygame.SRCALPHA), scale, (pixels // 2, pixels // 2))
    square = side == ATTACKER
    canvas.put(_shadow(side, token, scale), (1, 2) if token else (2, 4))
    canvas.put(blank(side, token, scale), (0, 0))
    if token:
        draw(canvas, f"units/{art}", (0, 0 if square else -0.5), 24 if square else 22)
    else:
        draw(canvas, f"units/{art}", (0, -6 if label else 0), (54 if square else 50) + (0 if label else 4))
        canvas.text(label, Style(theme.SANS_BOLD, 12.5), (0, 28 if square else 26), "centre", 38)
    if faded:
        canvas.put(silhouette(side, token, scale, "#b9a58a"), (0, 0), 0.42)
    if badge:
        centre, size = ((15, 15), 17) if token else ((31, 30), 26)
        canvas.disc(centre, size, theme.CREAM, theme.LIVERY[side].rim, 1.1 if token else 1.6)
        canvas.text(badge, Style(theme.SANS_BOLD, 10 if token else 18, theme.LIVERY[side].rim), centre, "centre", size)
    return canvas.surface


def plain_face(counter: Counter, scale: float) -> pygame.Surface:
    return _face(counter.side, counter.art, counter.token, counter.id, counter.badge, counter.done, scale)


def draw_emblem(canvas: Canvas, side: Side, art: str, centre: Point, size: float) -> None:
    """A bare counter of any width, standing for a kind of piece or for a side."""
    token = size < 48
    canvas.put(
        _face(side, art, token, "", "", False, round(canvas.scale * size / (TOKEN if token else COUNTER), 3)), centre
    )


def draw_banner(canvas: Canvas, side: Side, centre: Point, size: float) -> None:
    draw_emblem(canvas, side, "leader", centre, size)
