"""The engraved map of a ground, and where its squares fall on the screen."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import pygame

from game.client.look import art, paper, shapes, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE, draw_lines
from game.client.look.roads import ROAD, draw_road
from game.client.look.theme import Style
from game.core.grid import Edge, Grid, Square
from game.core.ground import Ground

TILE = 121
MEADOWS = 59
"""So many different open squares."""
THUMBNAIL = 44
"""Squares narrower than this, in pixels, go without their numbers."""


def margin_of(grid: Grid) -> int:
    """Letters and numbers need more of the sheet."""
    return 50 if grid.lettered else 16


def centre_of(grid: Grid, square: Square) -> Point:
    """In map units, in which a square is SQUARE wide and the north-west corner of the grid is (0, 0)."""
    return (grid.column(square) + 0.5) * SQUARE, (grid.row(square) + 0.5) * SQUARE


def box_of(grid: Grid, square: Square) -> Box:
    return Box.around(centre_of(grid, square), SQUARE, SQUARE)


def middle_of(grid: Grid, edge: Edge) -> Point:
    (x1, y1), (x2, y2) = grid.edge_ends(edge)
    return (x1 + x2) / 2 * SQUARE, (y1 + y2) / 2 * SQUARE


@dataclass(frozen=True)
class Chart:
    """A map as it lies on the screen."""

    grid: Grid
    origin: Point
    zoom: float
    window: Box | None = None
    """If only part of it can be seen."""

    @classmethod
    def fitting(cls, grid: Grid, box: Box, scale: float) -> "Chart":
        """As large as the box allows with squares a whole number of pixels wide, so that the lines join cleanly."""
        margins = 2 * margin_of(grid)
        zoom = min(box.w / (grid.columns * SQUARE + margins), box.h / (grid.rows * SQUARE + margins))
        zoom = max(2, int(zoom * SQUARE * scale + 0.5 * (not grid.lettered))) / SQUARE / scale
        return cls(grid, (box.cx - grid.columns * SQUARE * zoom / 2, box.cy - grid.rows * SQUARE * zoom / 2), zoom)

    @property
    def sheet(self) -> Box:
        """In map units."""
        return Box(0, 0, self.grid.columns * SQUARE, self.grid.rows * SQUARE).inset(-margin_of(self.grid))

    @property
    def box(self) -> Box:
        """As much of it as can be seen."""
        whole = self.on_screen(self.sheet)
        return whole.within(self.window) if self.window else whole

    def on_screen(self, box: Box) -> Box:
        return Box(
            self.origin[0] + box.x * self.zoom, self.origin[1] + box.y * self.zoom, box.w * self.zoom, box.h * self.zoom
        )

    def on_map(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom

    def square_box(self, square: Square) -> Box:
        return self.on_screen(box_of(self.grid, square))

    def square_at(self, point: Point) -> Square | None:
        x, y = self.on_map(point)
        return self.grid.at(int(x // SQUARE), int(y // SQUARE)) if self.box.holds(point) else None

    def draw(self, canvas: Canvas, ground: Ground, centre_line: int | None = None) -> Canvas:
        """Draw the map, and return a canvas in map units."""
        on_map = (canvas.cropped(self.window) if self.window else canvas).zoomed(self.origin, self.zoom)
        on_map.least_scale = canvas.scale * min(0.78, 2 * self.zoom)
        pixels = round(SQUARE * on_map.scale)
        picture = (_thumbnail if pixels < _least_engraved(self.grid) else _full_size)(ground, centre_line, pixels)
        margin = round(margin_of(self.grid) * on_map.scale)
        on_map.surface.blit(picture, (on_map.origin[0] - margin, on_map.origin[1] - margin))
        return on_map


def _least_engraved(grid: Grid) -> int:
    """In pixels to the square."""
    return THUMBNAIL // 2 if grid.lettered else THUMBNAIL


def _engrave(ground: Ground, centre_line: int | None, pixels: int) -> pygame.Surface:
    grid, scale = ground.grid, pixels / SQUARE
    margin, field = round(margin_of(grid) * scale), Box(0, 0, grid.columns * SQUARE, grid.rows * SQUARE)
    sheet = _ruled(grid, pixels).copy()
    canvas = Canvas(sheet, scale, (margin, margin))
    compass = _compass_square(ground)
    for square in ground.fortified:
        canvas.multiply(box_of(grid, square), "#fbe9e0")
    for square in grid.squares:
        if ground.terrain(square) == ROAD:
            draw_road(canvas, ground, square, centre_of(grid, square))
        elif square in ground.squares:
            tile = _tile(ground.squares[square], round(TILE * scale))
            sheet.blit(
                tile, tile.get_rect(center=canvas.pixel(centre_of(grid, square))), None, pygame.BLEND_PREMULTIPLIED
            )
        else:
            canvas.put(_meadow(square % MEADOWS, scale, square == compass), centre_of(grid, square))
    draw_lines(canvas, ground)
    if centre_line is not None:
        for x in range(0, int(field.w) - 8, 16):
            canvas.fill(Box(x, centre_line * SQUARE - 1, 9, 2), theme.CENTRE_LINE)
    if grid.lettered and pixels >= _least_engraved(grid):
        _letter(canvas, grid)
    if pixels >= THUMBNAIL * (1 + grid.lettered):
        _number(canvas, ground)
    return sheet


_full_size = lru_cache(maxsize=2)(_engrave)


@lru_cache(maxsize=60)
def _thumbnail(ground: Ground, centre_line: int | None, pixels: int) -> pygame.Surface:
    """Scaled down, since lines a pixel wide would swamp it."""
    margin = round(margin_of(ground.grid) * pixels / SQUARE)
    size = ground.grid.columns * pixels + 2 * margin, ground.grid.rows * pixels + 2 * margin
    return pygame.transform.smoothscale(_engrave(ground, centre_line, _least_engraved(ground.grid) - 1), size)


@lru_cache(maxsize=1)
def _ruled(grid: Grid, pixels: int) -> pygame.Surface:
    """Parchment with the grid and a chequered frame."""
    scale = pixels / SQUARE
    margin, w, h = round(margin_of(grid) * scale), grid.columns * SQUARE, grid.rows * SQUARE
    size = grid.columns * pixels + 2 * margin, grid.rows * pixels + 2 * margin
    canvas = Canvas(paper.parchment(size, max(scale, 0.8 * grid.lettered), blots=True), scale, (margin, margin))
    for x in range(SQUARE, w, SQUARE):
        canvas.multiply(Box(x - 0.5, 0, 1, h), "#c4bcb0")
    for y in range(SQUARE, h, SQUARE):
        canvas.multiply(Box(0, y - 0.5, w, 1), "#c4bcb0")
    bar = SQUARE / 4
    for along in (place * bar for place in range(1, 4 * grid.columns, 2)):
        for y in (-5, h):
            canvas.multiply(Box(along, y, bar, 5), "#b8a48c")
    for along in (place * bar for place in range(1, 4 * grid.rows, 2)):
        for x in (-5, w):
            canvas.multiply(Box(x, along, 5, bar), "#b8a48c")
    for inset in (-0.5, -6):
        frame = canvas.rect(Box(0, 0, w, h).inset(inset))
        pygame.draw.rect(canvas.surface, theme.QUIET_INK, frame, max(1, round(scale * 1.1)))
    return canvas.surface


@lru_cache(maxsize=32)
def _tile(terrain: str, pixels: int) -> pygame.Surface:
    large = shapes.from_svg(art.source(f"terrain/{terrain}"), (2 * pixels, 2 * pixels))
    return pygame.transform.smoothscale(large.premul_alpha(), (pixels, pixels))


def _compass_square(ground: Ground) -> Square | None:
    """An open square on the eastern side, near the middle."""
    grid = ground.grid
    free = [
        square for square in grid.squares if grid.column(square) == grid.columns - 1 and square not in ground.squares
    ]
    return min(free, key=lambda square: abs(grid.row(square) + 0.6 - grid.rows / 2), default=None)


@lru_cache(maxsize=120)
def _meadow(square: Square, scale: float, compass: bool) -> pygame.Surface:
    """Tufts of grass, and here and there ploughed strips."""
    random, body = Random(square * 7 + 3), _compass() if compass else ""
    if not compass and random.random() < 0.3:
        turn = random.uniform(-25, 25)
        for side, colour, angle in ((-19, "#8d9a4e", turn + 90), (16, "#b08a48", turn + random.uniform(-8, 8))):
            furrows = "".join(f"M-17 {y}h34" for y in range(-13, 14, 3))
            place = f"translate({side} {random.uniform(-8, 14):.0f}) rotate({angle:.0f})"
            body += (
                f'<path d="{furrows}" transform="{place}" stroke="{colour}" stroke-width="1.3" stroke-opacity="0.45"/>'
            )
    for _ in range(0 if compass else random.randint(2, 4)):
        x, y = random.uniform(-42, 42), random.choice((-1, 1)) * random.uniform(14, 46)
        tuft = f"M{x:.0f} {y:.0f}l-1.500-3m4 3v-5m2.500 5l1.500-3.500m2 3.500h5m-17 0h-3"
        body += f'<path d="{tuft}" fill="none" stroke="{theme.QUIET_INK}" stroke-width="0.7" stroke-opacity="0.45"/>'
    picture = shapes.sketch(body, TILE, TILE, scale, (-TILE / 2, -TILE / 2))
    if compass:
        centred = Canvas(picture, scale, (picture.width / 2, picture.height / 2))
        centred.text("N", Style(theme.SERIF, 13, theme.QUIET_INK), (0, -41), "centre")
    return picture


def _compass() -> str:
    ink = f'stroke="{theme.QUIET_INK}" stroke-width="0.6" stroke-opacity="0.8"'
    rose = "".join(f'<circle r="{radius}" fill="none" {ink}/>' for radius in (23, 26))
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip, dark = 22 if angle % 90 else 36, theme.REFUSAL if angle == 0 else theme.QUIET_INK
        for side, fill in ((-4.5, theme.PARCHMENT), (4.5, dark)):
            point = f'd="M0 0L{side} -5L0 -{tip}Z" transform="rotate({angle})"'
            rose += f'<path {point} fill="{fill}" fill-opacity="0.75" {ink}/>'
    return f'<g transform="translate(0 5)">{rose}</g>'


def _letter(canvas: Canvas, grid: Grid) -> None:
    style, w, h = Style(theme.ITALIC, 34, theme.QUIET_INK), grid.columns * SQUARE, grid.rows * SQUARE
    for column in range(grid.columns):
        for y in (-26, h + 27):
            canvas.text(grid.names[column][0], style, ((column + 0.5) * SQUARE, y), "centre")
    for row in range(grid.rows):
        for x in (-27, w + 27):
            canvas.text(str(row + 1), style, (x, (row + 0.5) * SQUARE), "centre")


def _number(canvas: Canvas, ground: Ground) -> None:
    grid = ground.grid
    for square in grid.squares:
        box = box_of(grid, square)
        x = box.x + 4 * grid.lettered + (25 if (square - 1, square) in ground.edges else 13)
        y = box.y + (24 if (square - grid.columns, square) in ground.edges else 12)
        if square in ground.squares:
            canvas.plate(
                Box.around((x, y), 7 * len(grid.names[square]) + 5, 15), theme.PARCHMENT, radius=7, opacity=0.75
            )
        canvas.text(grid.names[square], Style(theme.ITALIC, 14.5, theme.QUIET_INK), (x, y), "centre")
