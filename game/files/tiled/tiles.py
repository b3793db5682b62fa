"""What a map's tilesets say of each tile: its terrain or class, and where Tiled draws its picture."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.tiled.xml import kind_of, number, property_of

TILE_ID = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""
TRANSPOSED = 0x20000000
WIDEST = 26
"""No tile need be followed over more squares than a board has."""


class Tile(NamedTuple):
    terrain: str
    """Empty for a tile that is only decoration."""
    kind: str
    size: tuple[float, float] | None
    """In pixels, or None if it is drawn to fit a square."""
    offset: tuple[float, float]
    anchor: tuple[float, float]
    """The point of its picture by which it is placed as an object, as a share of the width and of the height."""


class Tileset:
    def __init__(self, first: int, element: Element) -> None:
        self.first, self.element = first, element
        self.listed = {first + int(number(tile, "id")): tile for tile in element.findall("tile")}
        self.count = self._count()

    def _count(self) -> int:
        """Only a tileset cut from one image has tiles that it does not list. Older ones do not say how many."""
        tileset, image = self.element, self.element.find("image")
        if image is None or "tilecount" in tileset.attrib:
            return 0 if image is None else int(number(tileset, "tilecount"))
        margin, spacing = number(tileset, "margin"), number(tileset, "spacing")
        columns, rows = (
            (number(image, side) - margin + spacing) // max(1, number(tileset, f"tile{side}") + spacing)
            for side in ("width", "height")
        )
        return int(columns * rows) if columns > 0 and rows > 0 else TILE_ID

    @property
    def end(self) -> int:
        """The first number after its own."""
        return max(self.first + self.count, max(self.listed, default=self.first) + 1)

    def tile(self, gid: int) -> Tile | None:
        if gid not in self.listed and gid >= self.first + self.count:
            return None
        tileset, tile = self.element, self.listed.get(gid, Element("tile"))
        sizes = [
            (number(source, f"{prefix}width"), number(source, f"{prefix}height"))
            for source, prefix in ((tile, ""), *((image, "") for image in tile.findall("image")), (tileset, "tile"))
        ]
        size = None if tileset.get("tilerendersize") == "grid" else next(filter(all, sizes), None)
        shift = next(tileset.iter("tileoffset"), Element("tileoffset"))
        terrain = property_of(tile, "terrain") or kind_of(tile)
        return Tile(terrain, kind_of(tile), size, (number(shift, "x"), number(shift, "y")), self._anchor())

    def _anchor(self) -> tuple[float, float]:
        alignment = self.element.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
        down = 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
        return across, down


def find_tile(tilesets: list[Tileset], cell: int) -> Tile | None:
    """A tileset that has grown since the map was saved overlaps the next, and Tiled shows the next one's tiles."""
    gid = cell & TILE_ID
    owner = max((each for each in reversed(tilesets) if each.first <= gid), key=lambda each: each.first, default=None)
    return owner.tile(gid) if owner else None


def footprint(tile: Tile, cell: int, square: tuple[float, float], offset: tuple[float, float]) -> list[tuple[int, int]]:
    """The squares that a painted tile shows in, counted across and down from the one that it was painted in.

    Tiled draws it from that square's lower left corner, moved by the tileset's and the layer's offsets. It shows in
    every square whose centre it hides, and a small one in the square that holds its own centre.
    """
    width, height = tile.size or square
    if tile.size and cell & TRANSPOSED:
        width, height = height, width
    left, bottom = tile.offset[0] + offset[0], square[1] + tile.offset[1] + offset[1]
    columns, rows = (
        _covered(left / square[0], width / square[0]),
        _covered((bottom - height) / square[1], height / square[1]),
    )
    return [(across, down) for down in rows for across in columns]


def _covered(start: float, length: float) -> list[int]:
    near = range(round(start) - 1, round(start) + min(round(length), WIDEST) + 2)
    return [place for place in near if start < place + 0.5 < start + length] or [int((start + length / 2) // 1)]
