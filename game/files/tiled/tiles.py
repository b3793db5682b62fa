"""What a map's tilesets say of each tile: its terrain or class, and where Tiled draws its picture."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.tiled.geometry import Point, Size
from game.files.tiled.xml import kind_of, number, property_of

TILE_ID_BITS = 0x0FFFFFFF
"""The bits of a cell that say which tile it holds. Those above say how the tile is flipped."""
TRANSPOSED_BIT = 0x20000000
WIDEST = 26
"""No tile need be followed over more squares than a board has."""


def tile_id(cell: int) -> int:
    """The number, counted across all of a map's tilesets, of the tile in a cell. An empty cell gives 0."""
    return cell & TILE_ID_BITS


def _is_transposed(cell: int) -> bool:
    """Whether a cell's tile is flipped about its diagonal, which swaps its width and its height."""
    return cell & TRANSPOSED_BIT != 0


class Tile(NamedTuple):
    """What a tile means, and how its picture is placed."""

    terrain: str
    """Empty for a tile that is only decoration."""
    kind: str
    """Its class in Tiled, which an object that is drawn as this tile inherits."""
    size: Size | None
    """In pixels, or None if it is drawn to fit a square."""
    offset: Point
    anchor: Point
    """The point of its picture by which it is placed as an object, as a share of the width and of the height."""


class Tileset:
    """One of a map's tilesets, whose tiles the map numbers from `first`."""

    def __init__(self, first: int, element: Element) -> None:
        self.first = first
        self.element = element
        self.listed = {first + int(number(tile, "id")): tile for tile in element.findall("tile")}
        """The tiles that have an element of their own, by their number in the map."""
        self.count = self._count_cut_from_image()

    def _count_cut_from_image(self) -> int:
        """How many tiles are cut from one image, and so need not be listed. A tileset of separate pictures has none."""
        tileset = self.element
        image = tileset.find("image")
        if image is None:
            return 0
        if "tilecount" in tileset.attrib:
            return int(number(tileset, "tilecount"))
        # Older tilesets do not say. If the image's size is missing too, any number may be one of theirs.
        margin = number(tileset, "margin")
        spacing = number(tileset, "spacing")
        columns = (number(image, "width") - margin + spacing) // max(1, number(tileset, "tilewidth") + spacing)
        rows = (number(image, "height") - margin + spacing) // max(1, number(tileset, "tileheight") + spacing)
        return int(columns * rows) if columns > 0 and rows > 0 else TILE_ID_BITS

    @property
    def end(self) -> int:
        """The first number in the map after those of this tileset's tiles."""
        return max(self.first + self.count, max(self.listed, default=self.first) + 1)

    def tile(self, gid: int) -> Tile | None:
        """The tile that has that number in the map, or None if this tileset stops short of it."""
        if gid not in self.listed and gid >= self.first + self.count:
            return None
        tile = self.listed.get(gid, Element("tile"))
        shift = next(self.element.iter("tileoffset"), Element("tileoffset"))
        return Tile(
            terrain=property_of(tile, "terrain") or kind_of(tile),
            kind=kind_of(tile),
            size=self._size_of(tile),
            offset=(number(shift, "x"), number(shift, "y")),
            anchor=self._anchor(),
        )

    def _size_of(self, tile: Element) -> Size | None:
        """The size at which a tile is drawn: its own, else its image's, else the tileset's. None is a square's size."""
        sizes = [Size(number(each, "width"), number(each, "height")) for each in (tile, *tile.findall("image"))]
        sizes.append(Size(number(self.element, "tilewidth"), number(self.element, "tileheight")))
        if self.element.get("tilerendersize") == "grid":
            return None
        return next((size for size in sizes if size.width and size.height), None)

    def _anchor(self) -> Point:
        """The point by which its tiles are placed as objects, as in `Tile`: by default, the bottom left."""
        alignment = self.element.get("objectalignment", "unspecified")
        if alignment == "unspecified":
            alignment = "bottomleft"
        return _share(alignment, start="left", end="right"), _share(alignment, start="top", end="bottom")


def _share(alignment: str, start: str, end: str) -> float:
    """How far from `start` to `end` of a picture one of Tiled's alignments, such as "topleft", lies: 0, 1 or a half."""
    if start in alignment:
        return 0.0
    if end in alignment:
        return 1.0
    return 0.5


def find_tile(tilesets: list[Tileset], cell: int) -> Tile | None:
    """The tile that Tiled shows for a cell, or None if there is no such tile."""
    gid = tile_id(cell)
    # A tileset that has grown since the map was saved overlaps the next, and Tiled shows the next one's tiles.
    begun = [tileset for tileset in tilesets if tileset.first <= gid]
    if not begun:
        return None
    return max(reversed(begun), key=lambda tileset: tileset.first).tile(gid)


def footprint(tile: Tile, cell: int, square: Size, layer_offset: Point) -> list[tuple[int, int]]:
    """The squares that a painted tile shows in, counted across and down from the one that it was painted in.

    Tiled draws it from that square's lower left corner, moved by the tileset's and the layer's offsets. It shows in
    every square whose centre it hides, and a small one in the square that holds its own centre.
    """
    width, height = tile.size or square
    if tile.size and _is_transposed(cell):
        width, height = height, width
    tile_x, tile_y = tile.offset
    layer_x, layer_y = layer_offset
    left = tile_x + layer_x
    top = square.height + tile_y + layer_y - height
    columns = _covered(left / square.width, width / square.width)
    rows = _covered(top / square.height, height / square.height)
    return [(across, down) for down in rows for across in columns]


def _covered(start: float, length: float) -> list[int]:
    """The columns or rows whose centres a span hides; or, if it hides none, the one that holds its own centre."""
    near = range(round(start) - 1, round(start) + min(round(length), WIDEST) + 2)
    hidden = [place for place in near if start < place + 0.5 < start + length]
    return hidden or [math.floor(start + length / 2)]
