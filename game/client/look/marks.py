"""What is drawn over the map: counters in their squares, lit squares, arrows and trails. All in map units."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.client.look import art, shapes, theme, troops
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure
from game.client.look.lines import SQUARE
from game.client.look.map import box_of, centre_of
from game.client.look.theme import Style
from game.core.grid import AHEAD, Facing, Grid, Square
from game.core.sides import Side
from game.core.view import Counter, Zone

RIDING = ((-36, 35), (-43, 1), (-2, 47), (44, -2), (0, -46))
"""Where tokens go on a counter."""
LONE_SIZE = 1.45


def _face(canvas: Canvas, counter: Counter, size: float) -> pygame.Surface:
    scale = round(canvas.scale * size, 3)
    if counter.facing is None:
        return art.plain_face(counter, scale)
    return troops.face(counter._replace(square=None, chosen=False), scale)


def draw_counter(canvas: Canvas, counter: Counter, centre: Point, size: float = 1, opacity: float = 1) -> None:
    """`size` is against that of a counter, or token, on the board."""
    canvas.put(_face(canvas, counter, size), centre, opacity)


def draw_fallen(canvas: Canvas, counter: Counter, centre: Point, size: float, part: float) -> None:
    """A counter toppling and fading, as `part` goes from 0 to 1."""
    toppled = pygame.transform.rotozoom(_face(canvas, counter, size), -55 * part * part, 1 - 0.3 * part)
    canvas.put(toppled, centre, 1 - part**3)


class Placed(NamedTuple):
    counter: Counter
    centre: Point
    size: float = 1

    @property
    def box(self) -> Box:
        width = self.size * (art.TOKEN + 4 if self.counter.token else art.COUNTER + 4)
        return Box.around(self.centre, width, width)


def arrange(grid: Grid, counters: Iterable[Counter]) -> list[Placed]:
    """Where each counter lies, in the order in which to draw them."""
    stacks: dict[Square, list[Counter]] = {}
    for counter in counters:
        if counter.square is not None:
            stacks.setdefault(counter.square, []).append(counter)
    placed, rider = [], 1.25 if grid.lettered else 1
    for square, stack in sorted(stacks.items()):
        x, y = centre_of(grid, square)
        tokens = [counter for counter in stack if counter.token]
        placed += [Placed(counter, (x, y)) for counter in stack if not counter.token]
        for place, token in enumerate(tokens):
            if len(tokens) < len(stack):
                across, down = RIDING[place % len(RIDING)]
                placed.append(Placed(token, (x + rider * across + 3 * (place // len(RIDING)), y + rider * down), rider))
            else:
                angle, radius = (
                    math.pi + math.tau * place / len(tokens),
                    0 if len(tokens) == 1 else 22 + 3 * min(len(tokens), 6),
                )
                placed.append(
                    Placed(token, (x + radius * math.cos(angle), y + radius * math.sin(angle)), LONE_SIZE * rider)
                )
    return placed


def draw_placed(
    canvas: Canvas, placed: Placed, halo: str | None = None, ready: bool = False, opacity: float = 1
) -> None:
    counter, (x, y), size = placed
    if halo:
        spread = size * (1.26 if counter.token else 1.14)
        for colour, more in ((theme.INK, 0.035), (halo, 0)):
            shape = art.silhouette(counter.side, counter.token, round(canvas.scale * (spread + more), 3), colour)
            canvas.put(shape, (x, y - 0.4))
    draw_counter(canvas, counter, (x, y), size, opacity)
    if opacity < 1:
        return
    if counter.token:
        if ready and size > 1:
            _ready_mark(canvas, (x - 15 * size, y - 15 * size), 11 * size)
        return
    marks = ["pinned"] * counter.pinned + ["done"] * (counter.done and counter.facing is None)
    for place, mark in enumerate(marks):
        art.draw(canvas, f"pieces/{mark}", (x + 36 + 3 * place, y - 34 + 24 * place), 32)
    if ready:
        _ready_mark(canvas, (x - 36, y - 34), 21) if counter.facing is None else _ready_mark(
            canvas, (x - 41, y - 38), 27
        )
    if counter.hit:
        canvas.put(_burst(canvas.scale), (x, y - 6))
        canvas.text("hit", Style(theme.HEAVY, 17, theme.INK), (x, y - 6), "centre")


def _ready_mark(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.disc(centre, size, theme.GREEN, theme.CREAM)
    canvas.icon("move", centre, size * 0.72, theme.CREAM)


@lru_cache(maxsize=2)
def _burst(scale: float) -> pygame.Surface:
    spikes = (
        (radius * math.cos(place * math.tau / 20), radius * math.sin(place * math.tau / 20))
        for place, radius in enumerate((27, 17) * 10)
    )
    return shapes.sketch(
        f'<path d="{shapes.outline(spikes)}" {shapes.paint(theme.GOLD, theme.INK, 1.3)}/>', 60, 60, scale, (-30, -30)
    )


LIGHTS = {
    "go": ("#bcd9b4", theme.GREEN, False),
    "far": ("#d6e6c4", "#7d9a5c", False),
    "farthest": ("#ecf0d8", "#a9b184", False),
    "halt": ("#ffd09a", theme.BROWN, True),
    "attack": ("#ffc9b4", theme.REFUSAL, False),
    "aid": ("#c6d8f4", theme.CENTRE_LINE, False),
    "fault": ("#f3c3b8", theme.REFUSAL, True),
    "note": ("#ffe9a0", "#b88a1a", False),
}
"""Each way of lighting a square: its wash, its border, and whether it is dashed and hatched."""


def light(canvas: Canvas, box: Box, style: str) -> None:
    canvas.multiply(box.inset(3), LIGHTS[style][0])
    canvas.put(_light_border(style, canvas.scale), box.centre)


def threat(canvas: Canvas, box: Box, severity: float) -> None:
    """The worse the square, the deeper its red."""
    wash = pygame.Color("#fff0dc").lerp("#c8402e", min(1, severity) ** 1.8)
    canvas.multiply(box.inset(2), f"#{wash.r:02x}{wash.g:02x}{wash.b:02x}")


@lru_cache(maxsize=12)
def _light_border(style: str, scale: float) -> pygame.Surface:
    _, colour, hatched = LIGHTS[style]
    side = SQUARE - 7
    dashes = 'stroke-dasharray="7 6"' if hatched else ""
    body = f'<rect x="3.500" y="3.500" width="{side}" height="{side}" rx="3" {shapes.paint(None, colour, 2)} {dashes}/>'
    if hatched:
        strokes = "".join(
            f"M{4 + max(0, d - side)} {4 + min(d, side)}L{4 + min(d, side)} {4 + max(0, d - side)}"
            for d in range(10, 2 * side, 11)
        )
        body += f'<path d="{strokes}" stroke="{colour}" stroke-width="1" stroke-opacity="0.25"/>'
    return shapes.sketch(body, SQUARE, SQUARE, scale)


ZONES = {"fire": (theme.REFUSAL, "#fff0e8"), "blind": ("", "#d9d2c8"), "command": (theme.CENTRE_LINE, "")}
ZONES |= {"area": (theme.GREEN, "#eef4e2")}
"""The outline of each, and its wash."""


def zone(canvas: Canvas, grid: Grid, shown: Zone) -> None:
    """A command radius is dashed, so that colour is not the only cue."""
    colour, wash = ZONES[shown.style]
    for square in shown.squares:
        box = box_of(grid, square)
        if wash:
            canvas.multiply(box, wash)
        sides = box.cut_top(5), box.cut_right(5), box.cut_bottom(5), box.cut_left(5)
        for step, (side, _) in zip(AHEAD, sides, strict=True):
            if colour and grid.beside(square, *step) not in shown.squares:
                dashes = side.columns(7) if step[1] else side.rows(side.h / 7)
                for part in dashes[::2] if shown.style == "command" else [side]:
                    canvas.fill(part, colour)


def pointer(canvas: Canvas, centre: Point, facing: Facing, chosen: bool) -> None:
    """One of the ways that a unit in this square might face."""
    (x, y), (across, down) = centre, AHEAD[facing]
    spine = ((x + 74 * across, y + 74 * down), (x + 84 * across, y + 84 * down))
    canvas.put(*_arrow(spine, 20, theme.GOLD if chosen else theme.GREEN, canvas.scale, 20, 36))


def flag(canvas: Canvas, box: Box, side: Side) -> None:
    canvas.plate(box.inset(2), None, theme.LIVERY[side].shade, 4, 4)
    art.draw(canvas, "terrain/objective", (box.x + 16, box.y + 8), 72, theme.LIVERY[side].fill)


def cursor(canvas: Canvas, box: Box) -> None:
    for colour, weight, inset in ((theme.INK, 6, 1), (theme.GOLD, 3, 2.5)):
        canvas.plate(box.inset(inset), None, colour, 7, weight)


def pill(canvas: Canvas, text: str, centre: Point, fill: str, ink: str = theme.CREAM) -> None:
    """A chance or a cost. It stays legible on a map that is seen from afar."""
    canvas, centre = canvas.zoomed(centre, max(1, canvas.least_scale / canvas.scale)), (0, 0)
    style = Style(theme.HEAVY, 17, ink) if "%" in text else Style(theme.SANS_BOLD, 15, ink)
    box = Box.around(centre, max(25, measure(text, style) + 13), 25 if "%" not in text else 23)
    canvas.plate(box, fill, theme.CREAM if ink == theme.CREAM else theme.INK, 13, 1.4)
    canvas.text(text, style, centre, "centre")


def _arrow_outline(spine: Sequence[Point], tail: float, neck: float, head: float) -> list[Point]:
    """A shaft that widens from `tail` to `neck` along the spine, with a head beyond its last point."""
    left, right = [], []
    for place, (x, y) in enumerate(spine):
        (x1, y1), (x2, y2) = spine[max(0, place - 1)], spine[min(len(spine) - 1, place + 1)]
        length = math.hypot(x2 - x1, y2 - y1)
        dx, dy, half = (x2 - x1) / length, (y2 - y1) / length, (tail + (neck - tail) * place / (len(spine) - 1)) / 2
        left.append((x + dy * half, y - dx * half))
        right.append((x - dy * half, y + dx * half))
    barb = head * 0.62
    point = [
        (x - 4 * dx + dy * barb, y - 4 * dy - dx * barb),
        (x + dx * head, y + dy * head),
        (x - 4 * dx - dy * barb, y - 4 * dy + dx * barb),
    ]
    return [*left, *point, *reversed(right)]


@lru_cache(maxsize=64)
def _arrow(
    spine: tuple[Point, ...], tail: float, fill: str, scale: float, neck: float = 9, head: float = 21
) -> tuple[pygame.Surface, Point]:
    points = _arrow_outline(spine, tail, neck, head)
    across, down = zip(*points, strict=True)
    box = Box(min(across), min(down), max(across) - min(across), max(down) - min(down)).inset(-4)
    path, edge = shapes.outline(points), theme.INK if fill == theme.GOLD else theme.CREAM
    body = f'<path d="{path}" {shapes.paint(edge, edge, 3.2)}/><path d="{path}" fill="{fill}"/>'
    return shapes.sketch(body, box.w, box.h, scale, (box.x, box.y)), box.centre


def shot(canvas: Canvas, start: Point, end: Point, fill: str) -> Point:
    """An arrow from one counter to another, curved if they are far apart. Returns where its odds belong."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    near, diagonal = length < 1.5 * SQUARE, min(abs(dx), abs(dy)) > 0.4
    first, last = (50 if diagonal else 40) / length, 1 - (64 if diagonal else 55) / length
    bow = 0 if near else 0.2 * length

    def along(part: float) -> Point:
        swing = 2 * part * (1 - part) * bow
        return start[0] + dx * length * part + dy * swing, start[1] + dy * length * part - dx * swing

    picture, centre = _arrow(
        tuple(along(first + (last - first) * step / 12) for step in range(13)), 5, fill, canvas.scale
    )
    canvas.put(picture, centre)
    if not near:
        return along(0.5)
    if diagonal:
        return along(0.4)
    x, y = along(0.5)
    return (x + 38, y) if dy else (x, y - 27)


def march(canvas: Canvas, path: Sequence[Point]) -> None:
    """The gold arrow of a move that is being considered."""

    def toward(start: Point, end: Point, distance: float) -> Point:
        part = distance / math.dist(start, end)
        return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part

    corners = [
        point
        for before, here, after in zip(path, path[1:], path[2:], strict=False)
        for point in (toward(here, before, 9), toward(here, after, 9))
    ]
    picture, centre = _arrow(
        (toward(path[0], path[1], 40), *corners, toward(path[-1], path[-2], 54)), 9, theme.GOLD, canvas.scale
    )
    canvas.put(picture, centre)


@lru_cache(maxsize=64)
def _trail(path: tuple[Point, ...], side: Side, scale: float) -> tuple[pygame.Surface, Point]:
    colour = theme.LIVERY[side].shade
    (x, y), body = path[0], ""
    ghost = f'{shapes.paint(colour, colour, 1.4, 0.16)} stroke-dasharray="4 3.5"'
    body += f'<rect x="{x - 13}" y="{y - 13}" width="26" height="26" rx="5" {ghost}/>'
    body += f'<circle cx="{x}" cy="{y}" r="2.500" fill="{colour}"/>'
    for place, (start, end) in enumerate(pairwise(path)):
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        chevrons = "".join(
            f"M{along} -4.500l4.500 4.500-4.500 4.500"
            for along in range(0 if place else 24, round(math.dist(start, end)) - 6, 16)
        )
        placing = f"translate({start[0]} {start[1]}) rotate({angle:.1f})"
        body += f'<path d="{chevrons}" transform="{placing}" {shapes.paint(None, colour, 2)} stroke-opacity="0.7"/>'
    across, down = zip(*path, strict=True)
    box = Box(min(across), min(down), max(across) - min(across), max(down) - min(down)).inset(-16)
    return shapes.sketch(body, box.w, box.h, scale, (box.x, box.y)), box.centre


def trail(canvas: Canvas, path: Sequence[Point], side: Side) -> None:
    """Where a piece came from."""
    canvas.put(*_trail(tuple(path), side, canvas.scale))


@lru_cache(maxsize=2)
def _puff(scale: float) -> pygame.Surface:
    lumps = ((-9, 3, 12), (7, 6, 11), (0, -7, 13), (12, -5, 8), (-13, -8, 7))
    body = "".join(f'<circle cx="{x}" cy="{y}" r="{r + 0.9}" fill="{theme.QUIET_INK}"/>' for x, y, r in lumps)
    body += "".join(f'<circle cx="{x}" cy="{y}" r="{r}" fill="#fffaf0"/>' for x, y, r in lumps)
    return shapes.sketch(body, 50, 50, scale, (-25, -25))


def smoke(canvas: Canvas, start: Point, end: Point, part: float) -> None:
    """Powder smoke in front of a unit that has fired: it swells, drifts and thins as `part` goes from 0 to 1."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    for aside, delay in ((-24, 0), (24, 0.04), (-2, 0.08)):
        if 0 < (age := (part - delay) / 0.6) < 1:
            puff = pygame.transform.smoothscale_by(_puff(canvas.scale), 0.35 + 0.65 * age**0.4)
            ahead, beside = 44 + 14 * age, aside * (1 + age / 2)
            canvas.put(
                puff, (start[0] + dx * ahead + dy * beside, start[1] + dy * ahead - dx * beside - 8 * age), 1 - age**2
            )
