"""Rivers, roads, walls and bridges along the grid lines, on a canvas whose squares are SQUARE units wide.

The art is one straight piece. A bend is that piece bent round a quarter circle, so that every joint matches.
"""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from game.client.look import art, shapes
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.core.grid import Corner
from game.core.ground import Ground

SQUARE = 127
BREADTH, BRIDGE_BREADTH = 40, 56
BEND = 24
FADE = 30
ORDER = ("sunken_road", "stream", "river")
"""From the bottom up, so that a stream runs into a river."""
WALLS = ("wall", "gate", "breach")
"""Their ends match, so that together they make one fortification."""
HEADINGS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}


@lru_cache(maxsize=16)
def _piece(name: str, length: int, breadth: float = BREADTH) -> pygame.Surface:
    size = (length, 2 * round(length * breadth / 256))
    large = shapes.from_svg(art.source(f"terrain/{name}"), (2 * length + 2, 2 * size[1] + 2))
    return pygame.transform.smoothscale(large.premul_alpha(), size)


@lru_cache(maxsize=12)
def _bend(name: str, length: int, leftward: bool) -> pygame.Surface:
    """Coming from the west and turning north or south, about the picture's centre."""
    fine = _piece(name, 2 * length)
    radius = 2 * round(length * BEND / SQUARE)
    bent = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for y in range(2 * radius):
        for x in range(2 * radius):
            outward = math.hypot(x + 0.5, y + 0.5) - radius
            across = math.floor(fine.height / 2 + (outward if leftward else -outward))
            if 0 <= across < fine.height:
                along = math.floor(radius * (4 * math.atan2(x + 0.5, y + 0.5) / math.pi - 1))
                bent.set_at((x, y if leftward else 2 * radius - 1 - y), fine.get_at((along % fine.width, across)))
    return pygame.transform.smoothscale(bent, (radius, radius))


def draw_sample(canvas: Canvas, name: str, box: Box) -> None:
    """A short length of a line, or a bridge, for a palette."""
    piece = _piece(name, round(1.8 * box.w * canvas.scale), BRIDGE_BREADTH if name == "bridge" else BREADTH)
    with canvas.clipped(box):
        canvas.surface.blit(piece, piece.get_rect(center=canvas.pixel(box.centre)), None, pygame.BLEND_PREMULTIPLIED)


def _lay(canvas: Canvas, piece: pygame.Surface, angle: int, x: float, y: float) -> None:
    """Centred on a point that is counted in squares."""
    turned = pygame.transform.rotate(piece, angle)
    left, top = (canvas.origin[axis] + (x, y)[axis] * SQUARE * canvas.scale - turned.size[axis] / 2 for axis in (0, 1))
    canvas.surface.blit(turned, (round(left), round(top)), special_flags=pygame.BLEND_PREMULTIPLIED)


def _heading(start: Corner, end: Corner) -> int:
    return HEADINGS[end[0] - start[0], end[1] - start[1]]


def draw_lines(canvas: Canvas, ground: Ground) -> None:
    """The canvas's squares must be a whole number of pixels wide."""
    length = round(SQUARE * canvas.scale)
    others = sorted(set(ground.edges.values()) - {*ORDER, *WALLS})
    for line in (*others, *ORDER):
        for run in ground.runs(line):
            _draw_run(canvas, ground, line, run, length)
    _draw_walls(canvas, ground, length)
    for edge in sorted(ground.bridges):
        start, end = ground.grid.edge_ends(edge)
        _lay(
            canvas,
            _piece("bridge", length, BRIDGE_BREADTH),
            _heading(start, end),
            (start[0] + end[0]) / 2,
            (start[1] + end[1]) / 2,
        )


def _draw_run(canvas: Canvas, ground: Ground, line: str, run: list[Corner], length: int) -> None:
    headings = [_heading(start, end) for start, end in pairwise(run)]
    loop, trim = run[0] == run[-1], round(length * BEND / SQUARE)
    for place, heading in enumerate(headings):
        start, end = run[place], run[place + 1]
        before = headings[place - 1] if place or loop else None
        after = headings[(place + 1) % len(headings)] if place + 1 < len(headings) or loop else None
        piece = _piece(line, length).copy()
        for neighbour, corner, at_end in ((before, start, False), (after, end, True)):
            if neighbour is None and _loose(ground, corner):
                _fade(piece, at_end)
            elif neighbour not in (None, heading):
                piece.fill((0, 0, 0, 0), (length - trim if at_end else 0, 0, trim, piece.height))
        _lay(canvas, piece, heading, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if after is not None and after != heading:
            _lay(canvas, _bend(line, length, leftward=(after - heading) % 360 == 90), heading, *end)


def _loose(ground: Ground, corner: Corner) -> bool:
    """Whether a line that ends here meets neither another nor the rim of the board."""
    grid = ground.grid
    inland = 0 < corner[0] < grid.columns and 0 < corner[1] < grid.rows
    return inland and sum(corner in grid.edge_ends(edge) for edge in ground.edges) == 1


def _fade(piece: pygame.Surface, at_end: bool) -> None:
    span = round(piece.width * FADE / SQUARE)
    for step in range(span):
        column = (piece.width - 1 - step if at_end else step, 0, 1, piece.height)
        piece.fill((255 * step // span,) * 4, column, pygame.BLEND_RGBA_MULT)


def _draw_walls(canvas: Canvas, ground: Ground, length: int) -> None:
    towers = set()
    for edge, line in ground.edges.items():
        if line not in WALLS:
            continue
        start, end = ground.grid.edge_ends(edge)
        # As drawn, the battlements face north; turned for a north-south edge, west. They should face outward.
        angle = (0 if start[1] == end[1] else 90) + (180 if edge[0] in ground.fortified else 0)
        _lay(canvas, _piece(line, length), angle, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        towers |= {start, end}
    for x, y in sorted(towers):
        if 0 < x < ground.grid.columns and 0 < y < ground.grid.rows:
            art.draw(canvas, "terrain/wall_tower", (x * SQUARE, y * SQUARE), 36)
