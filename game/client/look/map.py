"""The engraved map of a ground, and where its squares fall on the screen.

In map units a square is SQUARE wide, and the north-west corner of the grid is (0, 0).
"""

from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.client.look import art, map_ornaments, paper, shapes, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE, draw_lines
from game.client.look.map_ornaments import MEADOWS
from game.client.look.picture_cache import PictureCache
from game.client.look.roads import ROAD, draw_road
from game.client.look.theme import Style
from game.core.grid import Edge, Grid, Square
from game.core.ground import Ground

TILE = 121
"""The width of the picture in a square, in map units."""
THUMBNAIL = 44
"""Squares narrower than this, in pixels, go without their numbers."""

_full_size = PictureCache[Ground](2)
_thumbnails = PictureCache[Ground](60)
_ruled_sheets = PictureCache[Grid](1)


def margin_of(grid: Grid) -> int:
    """The width of the sheet's margin, in map units. A lettered grid needs room there for its coordinates."""
    return 50 if grid.lettered else 16


def centre_of(grid: Grid, square: Square) -> Point:
    """The centre of a square, in map units."""
    return (grid.column(square) + 0.5) * SQUARE, (grid.row(square) + 0.5) * SQUARE


def box_of(grid: Grid, square: Square) -> Box:
    """The area of a square, in map units."""
    return Box.around(centre_of(grid, square), SQUARE, SQUARE)


def middle_of(grid: Grid, edge: Edge) -> Point:
    """The middle of an edge, in map units."""
    (x1, y1), (x2, y2) = grid.edge_ends(edge)
    return (x1 + x2) / 2 * SQUARE, (y1 + y2) / 2 * SQUARE


@dataclass(frozen=True)
class Chart:
    """A map as it lies on the screen."""

    grid: Grid
    """The grid as it is seen, which may be turned. Facings are drawn on it through `turning.as_seen`."""
    origin: Point
    """Where on the screen the top left corner of the grid lies."""
    zoom: float
    """Design units to the map unit."""
    window: Box | None = None
    """The part of the screen that it is seen through, if it is too large to be seen whole."""

    @classmethod
    def fitting(cls, grid: Grid, box: Box, scale: float) -> "Chart":
        """The largest chart that fits the box. Its squares are a whole number of pixels wide, so that lines join."""
        margins = 2 * margin_of(grid)
        zoom = min(box.w / (grid.columns * SQUARE + margins), box.h / (grid.rows * SQUARE + margins))
        pixels = zoom * SQUARE * scale
        whole_pixels = int(pixels) if grid.lettered else int(pixels + 0.5)
        zoom = max(2, whole_pixels) / SQUARE / scale
        origin = box.cx - grid.columns * SQUARE * zoom / 2, box.cy - grid.rows * SQUARE * zoom / 2
        return cls(grid, origin, zoom)

    @property
    def sheet(self) -> Box:
        """The whole map with its margins, in map units."""
        return _field(self.grid).inset(-margin_of(self.grid))

    @property
    def box(self) -> Box:
        """The area of the screen that the map covers."""
        whole = self.on_screen(self.sheet)
        return whole.within(self.window) if self.window else whole

    def on_screen(self, box: Box) -> Box:
        """Turn a box in map units into one on the screen."""
        x, y = self.origin
        return Box(x + box.x * self.zoom, y + box.y * self.zoom, box.w * self.zoom, box.h * self.zoom)

    def on_map(self, point: Point) -> Point:
        """Turn a point on the screen into one in map units."""
        return (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom

    def square_box(self, square: Square) -> Box:
        """Where a square lies on the screen."""
        return self.on_screen(box_of(self.grid, square))

    def square_at(self, point: Point) -> Square | None:
        """The square at a point on the screen, or None if no square is to be seen there."""
        if not self.box.holds(point):
            return None
        x, y = self.on_map(point)
        return self.grid.at(int(x // SQUARE), int(y // SQUARE))

    def draw(self, canvas: Canvas, ground: Ground, centre_line: int | None = None) -> Canvas:
        """Draw the map, and return a canvas in map units."""
        visible = canvas.cropped(self.window) if self.window else canvas
        on_map = visible.zoomed(self.origin, self.zoom)
        on_map.least_scale = canvas.scale * min(0.78, 2 * self.zoom)
        picture = _picture(ground, centre_line, pixels=round(SQUARE * on_map.scale))
        margin = round(margin_of(self.grid) * on_map.scale)
        on_map.surface.blit(picture, (on_map.origin[0] - margin, on_map.origin[1] - margin))
        return on_map


def _field(grid: Grid) -> Box:
    """All the squares together, in map units."""
    return Box(0, 0, grid.columns * SQUARE, grid.rows * SQUARE)


def _least_engraved(grid: Grid) -> int:
    """The narrowest square, in pixels, that is drawn directly and not scaled down from a larger one."""
    return THUMBNAIL // 2 if grid.lettered else THUMBNAIL


def _sheet_size(grid: Grid, pixels: int) -> paper.Size:
    """The size in pixels of a whole map whose squares are `pixels` wide."""
    margin = round(margin_of(grid) * pixels / SQUARE)
    return grid.columns * pixels + 2 * margin, grid.rows * pixels + 2 * margin


def _picture(ground: Ground, centre_line: int | None, pixels: int) -> pygame.Surface:
    """The map of a ground with squares `pixels` wide. It is kept, so it must not be drawn on."""
    manner = centre_line, pixels
    if pixels < _least_engraved(ground.grid):
        return _thumbnails.get(ground, manner, partial(_thumbnail, ground, centre_line, pixels))
    return _full_size.get(ground, manner, partial(_engrave, ground, centre_line, pixels))


def _thumbnail(ground: Ground, centre_line: int | None, pixels: int) -> pygame.Surface:
    """A small map. It is scaled down from a larger one, since lines a pixel wide would swamp it."""
    larger = _engrave(ground, centre_line, _least_engraved(ground.grid) - 1)
    return pygame.transform.smoothscale(larger, _sheet_size(ground.grid, pixels))


def _canvas_on(sheet: pygame.Surface, grid: Grid, pixels: int) -> Canvas:
    """A canvas in map units on a sheet whose squares are `pixels` wide."""
    scale = pixels / SQUARE
    margin = round(margin_of(grid) * scale)
    return Canvas(sheet, scale, origin=(margin, margin))


def _engrave(ground: Ground, centre_line: int | None, pixels: int) -> pygame.Surface:
    """Draw the map of a ground afresh, with squares `pixels` wide."""
    grid = ground.grid
    sheet = _ruled_sheets.get(grid, pixels, partial(_ruled, grid, pixels)).copy()
    canvas = _canvas_on(sheet, grid, pixels)
    for square in ground.fortified:
        canvas.multiply(box_of(grid, square), "#fbe9e0")
    _draw_squares(canvas, ground)
    draw_lines(canvas, ground)
    if centre_line is not None:
        for x in range(0, grid.columns * SQUARE - 8, 16):
            canvas.fill(Box(x, centre_line * SQUARE - 1, 9, 2), theme.CENTRE_LINE)
    if grid.lettered and pixels >= _least_engraved(grid):
        _draw_coordinates(canvas, grid)
    least_named = 2 * THUMBNAIL if grid.lettered else THUMBNAIL
    if pixels >= least_named:
        _draw_square_names(canvas, ground)
    return sheet


def _ruled(grid: Grid, pixels: int) -> pygame.Surface:
    """Parchment with the grid and a chequered frame."""
    scale = pixels / SQUARE
    grain = max(scale, 0.8) if grid.lettered else scale
    canvas = _canvas_on(paper.parchment(_sheet_size(grid, pixels), grain, blots=True), grid, pixels)
    field = _field(grid)
    for column in range(1, grid.columns):
        canvas.multiply(Box(column * SQUARE - 0.5, 0, 1, field.h), "#c4bcb0")
    for row in range(1, grid.rows):
        canvas.multiply(Box(0, row * SQUARE - 0.5, field.w, 1), "#c4bcb0")
    chequer = SQUARE / 4
    for place in range(1, 4 * grid.columns, 2):
        for y in (-5, field.h):
            canvas.multiply(Box(place * chequer, y, chequer, 5), "#b8a48c")
    for place in range(1, 4 * grid.rows, 2):
        for x in (-5, field.w):
            canvas.multiply(Box(x, place * chequer, 5, chequer), "#b8a48c")
    for inset in (-0.5, -6):
        pygame.draw.rect(canvas.surface, theme.QUIET_INK, canvas.rect(field.inset(inset)), max(1, round(scale * 1.1)))
    return canvas.surface


def _draw_squares(canvas: Canvas, ground: Ground) -> None:
    """Draw the picture in each square: its road or other terrain, or if it is open a meadow or the compass rose."""
    compass_square = _compass_square(ground)
    for square in ground.grid.squares:
        centre = centre_of(ground.grid, square)
        if ground.terrain(square) == ROAD:
            draw_road(canvas, ground, square, centre)
        elif square in ground.squares:
            tile = _tile(ground.squares[square], round(TILE * canvas.scale))
            place = tile.get_rect(center=canvas.pixel(centre))
            canvas.surface.blit(tile, place, special_flags=pygame.BLEND_PREMULTIPLIED)
        elif square == compass_square:
            canvas.put(map_ornaments.compass(TILE, canvas.scale), centre)
        else:
            canvas.put(map_ornaments.meadow(square % MEADOWS, TILE, canvas.scale), centre)


@lru_cache(maxsize=32)
def _tile(terrain: str, pixels: int) -> pygame.Surface:
    """The picture of a terrain, with premultiplied alpha."""
    large = shapes.from_svg(art.source(f"terrain/{terrain}"), (2 * pixels, 2 * pixels))
    return pygame.transform.smoothscale(large.premul_alpha(), (pixels, pixels))


def _compass_square(ground: Ground) -> Square | None:
    """The open square on the eastern side that is nearest the middle, or None if there is none."""
    grid = ground.grid
    eastern = [square for square in grid.squares if grid.column(square) == grid.columns - 1]
    free = [square for square in eastern if square not in ground.squares]
    return min(free, key=lambda square: abs(grid.row(square) + 0.6 - grid.rows / 2), default=None)


def _draw_coordinates(canvas: Canvas, grid: Grid) -> None:
    """Letter the columns and number the rows, in the margins."""
    style = Style(theme.ITALIC, 34, theme.QUIET_INK)
    field = _field(grid)
    for column in range(grid.columns):
        letter = grid.names[column][0]
        for y in (-26, field.h + 27):
            canvas.text(letter, style, ((column + 0.5) * SQUARE, y), "centre")
    for row in range(grid.rows):
        for x in (-27, field.w + 27):
            canvas.text(str(row + 1), style, (x, (row + 0.5) * SQUARE), "centre")


def _draw_square_names(canvas: Canvas, ground: Ground) -> None:
    """Write each square's name in its north-west corner, clear of any line along its edges."""
    grid = ground.grid
    indent = 4 if grid.lettered else 0
    for square, name in enumerate(grid.names):
        box = box_of(grid, square)
        has_line_to_west = (square - 1, square) in ground.edges
        has_line_to_north = (square - grid.columns, square) in ground.edges
        x = box.x + indent + (25 if has_line_to_west else 13)
        y = box.y + (24 if has_line_to_north else 12)
        if square in ground.squares:
            canvas.plate(Box.around((x, y), 7 * len(name) + 5, 15), theme.PARCHMENT, radius=7, opacity=0.75)
        canvas.text(name, Style(theme.ITALIC, 14.5, theme.QUIET_INK), (x, y), "centre")
