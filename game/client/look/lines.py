"""Rivers, roads, walls and bridges along the grid lines, on a canvas whose squares are SQUARE units wide.

The art is one straight piece. A bend is that piece bent round a quarter circle, so that every joint matches.
"""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from game.client.look import art, shapes
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.core.grid import Corner
from game.core.ground import Ground

SQUARE = 127
BREADTH = 40
BRIDGE_BREADTH = 56
BEND = 24
"""The radius of a bend."""
FADE = 30
"""The length over which a loose end fades away."""
ORDER = ("sunken_road", "stream", "river")
"""From the bottom up, so that a stream runs into a river."""
WALLS = ("wall", "gate", "breach")
"""Their ends match, so that together they make one fortification."""
HEADINGS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
"""For each step from one corner to the next, its angle anticlockwise from east."""


@lru_cache(maxsize=16)
def _piece(name: str, length: int, breadth: float = BREADTH) -> pygame.Surface:
    """A straight piece of a line, `length` pixels from west to east, with premultiplied alpha."""
    height = 2 * round(length * breadth / 256)
    large = shapes.from_svg(art.source(f"terrain/{name}"), (2 * length + 2, 2 * height + 2))
    return pygame.transform.smoothscale(large.premul_alpha(), (length, height))


@lru_cache(maxsize=12)
def _bend(name: str, length: int, leftward: bool) -> pygame.Surface:
    """A bend that comes from the west and turns north (`leftward`) or south, about the picture's centre."""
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
    """Fill a box with a short length of a line, or a bridge, for the editor's palette."""
    piece = _piece(name, round(1.8 * box.w * canvas.scale), BRIDGE_BREADTH if name == "bridge" else BREADTH)
    place = piece.get_rect(center=canvas.pixel(box.centre))
    with canvas.clipped(box):
        canvas.surface.blit(piece, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def _lay(canvas: Canvas, piece: pygame.Surface, angle: int, centre: Point) -> None:
    """Draw a piece, turned anticlockwise by `angle`, about a point that is counted in squares."""
    turned = pygame.transform.rotate(piece, angle)
    left = canvas.origin[0] + centre[0] * SQUARE * canvas.scale - turned.width / 2
    top = canvas.origin[1] + centre[1] * SQUARE * canvas.scale - turned.height / 2
    canvas.surface.blit(turned, (round(left), round(top)), special_flags=pygame.BLEND_PREMULTIPLIED)


def _midway(start: Corner, end: Corner) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _heading(start: Corner, end: Corner) -> int:
    """The angle of a step from one corner to the next, in degrees anticlockwise from east."""
    return HEADINGS[end[0] - start[0], end[1] - start[1]]


def draw_lines(canvas: Canvas, ground: Ground) -> None:
    """Draw all that lies along a ground's edges. The canvas's squares must be a whole number of pixels wide."""
    length = round(SQUARE * canvas.scale)
    others = sorted(set(ground.edges.values()) - {*ORDER, *WALLS})
    for line in (*others, *ORDER):
        for run in ground.runs(line):
            _draw_run(canvas, ground, line, run, length)
    _draw_walls(canvas, ground, length)
    for edge in sorted(ground.bridges):
        start, end = ground.grid.edge_ends(edge)
        _lay(canvas, _piece("bridge", length, BRIDGE_BREADTH), _heading(start, end), _midway(start, end))


def _draw_run(canvas: Canvas, ground: Ground, line: str, run: list[Corner], length: int) -> None:
    """Draw one unbroken line through a run of corners, in pieces `length` pixels long."""
    headings = [_heading(start, end) for start, end in pairwise(run)]
    is_loop = run[0] == run[-1]
    headings_before = [headings[-1] if is_loop else None, *headings[:-1]]
    headings_after = [*headings[1:], headings[0] if is_loop else None]
    for (start, end), before, heading, after in zip(
        pairwise(run), headings_before, headings, headings_after, strict=True
    ):
        piece = _piece(line, length).copy()
        for neighbour, corner, at_end in ((before, start, False), (after, end, True)):
            if neighbour is None and _loose(ground, corner):
                _fade(piece, at_end)
            elif neighbour not in (None, heading):
                _trim(piece, at_end)
        _lay(canvas, piece, heading, _midway(start, end))
        if after is not None and after != heading:
            _lay(canvas, _bend(line, length, leftward=(after - heading) % 360 == 90), heading, end)


def _trim(piece: pygame.Surface, at_end: bool) -> None:
    """Rub out the start or the end of a piece, to leave room for a bend."""
    span = round(piece.width * BEND / SQUARE)
    piece.fill((0, 0, 0, 0), (piece.width - span if at_end else 0, 0, span, piece.height))


def _loose(ground: Ground, corner: Corner) -> bool:
    """Whether a line that ends here meets neither another nor the rim of the board."""
    grid = ground.grid
    inland = 0 < corner[0] < grid.columns and 0 < corner[1] < grid.rows
    return inland and len([edge for edge in ground.edges if corner in grid.edge_ends(edge)]) == 1


def _fade(piece: pygame.Surface, at_end: bool) -> None:
    """Make the start or the end of a piece fade away."""
    span = round(piece.width * FADE / SQUARE)
    for step in range(span):
        column = (piece.width - 1 - step if at_end else step, 0, 1, piece.height)
        level = 255 * step // span
        piece.fill((level, level, level, level), column, pygame.BLEND_RGBA_MULT)


def _draw_walls(canvas: Canvas, ground: Ground, length: int) -> None:
    """Draw the walls, gates and breaches facing outward, `length` pixels to an edge, with towers at inland ends."""
    towers = set()
    for edge, line in ground.edges.items():
        if line not in WALLS:
            continue
        start, end = ground.grid.edge_ends(edge)
        # As drawn, the battlements face north; turned for a north-south edge, west. They should face outward.
        angle = 0 if start[1] == end[1] else 90
        if edge[0] in ground.fortified:
            angle += 180
        _lay(canvas, _piece(line, length), angle, _midway(start, end))
        towers |= {start, end}
    for x, y in sorted(towers):
        if 0 < x < ground.grid.columns and 0 < y < ground.grid.rows:
            art.draw(canvas, "terrain/wall_tower", (x * SQUARE, y * SQUARE), 36)
