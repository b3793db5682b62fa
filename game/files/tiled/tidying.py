"""A Tiled map, reduced to what Tiled shows and pytmx can read.

pytmx crashes on, or silently misreads, much that Tiled writes: groups, offsets, templates, classes, many properties,
image layers, short layers. So it is handed a new document with only visible layers, plain cells and placed objects.
"""

import base64
import binascii
import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.entry import Faults
from game.core.grid import Grid
from game.core.ruleset import Palette
from game.core.words import quoted
from game.files import limits
from game.files.tiled.xml import LINE, fault_at, kind_of, number, property_of, read_linked, read_xml

TILE_ID = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""
LAYER_FORMAT = "In Tiled, open Map > Map Properties and set Tile Layer Format to CSV."
ELLIPSE_SIDES = 48


class Tidying:
    def __init__(self, path: Path, palette: Palette, faults: Faults) -> None:
        self.path, self.faults = path, faults
        self.source = read_xml(path)
        self.grid = self._read_shape(palette)
        self.tile_size = number(self.source, "tilewidth"), number(self.source, "tileheight")
        if min(self.tile_size) < 1:
            raise fault_at(self.source, "The map's tiles have no size. Set one in Map > Map Properties.")
        self.terrains: dict[int, str] = {}
        """By tile number, for every tile that a tileset lists. Empty for one that is only decoration."""
        self.names_terrain = False
        self.numbered: list[range] = []
        self._linked: dict[str, Element] = {}

    def _read_shape(self, palette: Palette) -> Grid:
        source = self.source
        if source.tag == "tileset":
            raise fault_at(source, "This is a tileset, not a map. Name the .tmx file that uses it.")
        if source.tag != "map":
            raise fault_at(source, "This is not a Tiled map. Name a .tmx file.")
        if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
            cure = "In Tiled, open Map > Map Properties and set Orientation to Orthogonal."
            raise fault_at(source, f"This map is {quoted(orientation)}, but the game is played on squares. {cure}")
        if source.get("infinite", "0") != "0":
            raise fault_at(source, "This map is infinite. In Tiled, open Map > Map Properties and untick Infinite.")
        columns, rows = number(source, "width"), number(source, "height")
        if not palette.fits(columns, rows):
            wanted = f"these rules are played on {palette.sizes}"
            raise fault_at(
                source, f"This map is {columns:g} by {rows:g}, but {wanted}. In Tiled, use Map > Resize Map."
            )
        return palette.grid.resized(int(columns), int(rows))

    def tidy(self) -> Element:
        """One tileset, the tile layers from the bottom up, and one layer of objects measured in squares."""
        for tileset in sorted(self.source.findall("tileset"), key=lambda each: number(each, "firstgid", 1)):
            self._read_tileset(tileset)
        self.names_terrain = any(self.terrains.values())
        size = {"width": str(self.grid.columns), "height": str(self.grid.rows)}
        tidy = Element("map", {**size, "tilewidth": "1", "tileheight": "1", "orientation": "orthogonal"})
        tileset = SubElement(tidy, "tileset", firstgid="1", name="ground", tilewidth="1", tileheight="1")
        objects = Element("objectgroup", name="objects")
        used: dict[int, int] = {}
        for layer, offset in self._visible(self.source, (0.0, 0.0)):
            with self.faults.caught():
                if layer.tag == "layer":
                    cells = [used.setdefault(tile, len(used) + 1) if tile else 0 for tile in self._cells(layer, offset)]
                    data = SubElement(
                        SubElement(tidy, "layer", size, name=layer.get(LINE, "0")), "data", encoding="csv"
                    )
                    data.text = ",".join(map(str, cells))
                for thing in layer.findall("object"):
                    with self.faults.caught():
                        # A list, because `extend` turns a fault raised by a generator into a TypeError.
                        objects.extend(list(self._placed(thing, layer, offset)))
        for tile, renumbered in used.items():
            properties = SubElement(SubElement(tileset, "tile", id=str(renumbered - 1)), "properties")
            SubElement(properties, "property", name="terrain", value=self.terrains[tile])
        tidy.append(objects)
        return tidy

    def _link(self, element: Element, attribute: str, tag: str) -> Element:
        reference = f"{tag} {element.get(attribute)}"
        if reference not in self._linked:
            if len(self._linked) >= limits.MAP_LINKS:
                raise fault_at(
                    element, f"A map may use at most {limits.MAP_LINKS} tilesets and templates. Detach some."
                )
            self._linked[reference] = linked = read_linked(self.path, element, attribute, tag)
            if sum(1 for root in self._linked.values() for _ in root.iter()) > limits.MAP_ELEMENTS:
                raise fault_at(
                    linked, f"The map's tilesets and templates are over the limit of {limits.MAP_ELEMENTS:,} elements."
                )
        return self._linked[reference]

    def _read_tileset(self, reference: Element) -> None:
        if len(self.numbered) >= limits.MAP_LINKS:
            raise fault_at(reference, f"A map may use at most {limits.MAP_LINKS} tilesets. Remove some.")
        first = int(number(reference, "firstgid", 1))
        tileset = self._link(reference, "source", "tileset") if "source" in reference.attrib else reference
        tiles = {first + int(number(tile, "id")): tile for tile in tileset.findall("tile")}
        # A tileset that has grown since the map was saved overlaps the next, and Tiled shows the next one's tiles.
        self.terrains = {gid: terrain for gid, terrain in self.terrains.items() if gid < first}
        self.terrains |= {gid: property_of(tile, "terrain") or kind_of(tile) for gid, tile in tiles.items()}
        # Only a tileset cut from one image has tiles that it does not list.
        count = int(number(tileset, "tilecount")) if tileset.find("image") is not None else 0
        self.numbered.append(range(first, first + count))

    def _visible(self, group: Element, offset: tuple[float, float]) -> Iterator[tuple[Element, tuple[float, float]]]:
        for layer in group:
            if layer.tag not in ("layer", "objectgroup", "group"):
                continue
            if layer.get("visible") == "0" or number(layer, "opacity", 1) == 0:
                continue
            shifted = offset[0] + number(layer, "offsetx"), offset[1] + number(layer, "offsety")
            yield from self._visible(layer, shifted) if layer.tag == "group" else [(layer, shifted)]

    def _cells(self, layer: Element, offset: tuple[float, float]) -> list[int]:
        """The tile with a terrain that shows in each square, or 0."""
        grid, written = self.grid, _decode(layer, len(self.grid.squares))
        name = f"The layer {quoted(layer.get('name', ''))}"
        if len(written) != len(grid.squares):
            problem = (
                "has too many cells"
                if len(written) > len(grid.squares)
                else f"stops before square {grid.names[len(written)]}"
            )
            raise fault_at(layer, f"{name} {problem}: the board has {len(grid.squares)}. Save it again from Tiled.")
        across, down = (round(pixels / size) for pixels, size in zip(offset, self.tile_size, strict=True))
        cells = [0] * len(grid.squares)
        for square, tile in enumerate(cell & TILE_ID for cell in written):
            shown = grid.at(grid.column(square) + across, grid.row(square) + down)
            if tile and tile not in self.terrains and not any(tile in numbers for numbers in self.numbered):
                where = f"in square {grid.names[square]} (number {tile})"
                self.faults.append(fault_at(layer, f"{name} has an unknown tile {where}. Paint it again in Tiled."))
            elif tile and not self.names_terrain:
                cure = 'In the tileset, give each tile of ground a property "terrain", such as hill.'
                raise fault_at(
                    layer, f"{name} has a tile in square {grid.names[square]}, but no tile has a terrain. {cure}"
                )
            elif self.terrains.get(tile) and shown is None:
                where = f"square {grid.names[square]} off the board"
                self.faults.append(fault_at(layer, f"{name} has an offset that moves {where}. Set the offset to 0."))
            elif self.terrains.get(tile) and shown is not None:
                cells[shown] = tile
        return cells

    def _placed(self, thing: Element, layer: Element, offset: tuple[float, float]) -> Iterator[Element]:
        """An object as a line of points in squares, with its template, rotation and offsets applied."""
        if "template" in thing.attrib:
            thing = _from_template(thing, self._link(thing, "template", "template"))
        if thing.get("visible") == "0" or thing.find("text") is not None:
            return
        shape, outline = _outline(thing)
        turn = math.radians(number(thing, "rotation"))
        x, y = number(thing, "x") + offset[0], number(thing, "y") + offset[1]
        points = (
            (x + across * math.cos(turn) - down * math.sin(turn), y + across * math.sin(turn) + down * math.cos(turn))
            for across, down in outline
        )
        placed = Element(
            "object", id=thing.get(LINE, "0"), name=thing.get("name", ""), type=kind_of(thing), x="0", y="0"
        )
        properties = SubElement(placed, "properties")
        SubElement(properties, "property", name="outline", value=shape)
        SubElement(properties, "property", name="layer", value=kind_of(layer) or layer.get("name", ""))
        width, height = self.tile_size
        SubElement(placed, "polyline", points=" ".join(f"{x / width:.4f},{y / height:.4f}" for x, y in points))
        yield placed


def _from_template(thing: Element, template: Element) -> Element:
    base = template.find("object")
    if base is None:
        raise fault_at(thing, f"The template {quoted(thing.get('template', ''))} holds no object. Detach it in Tiled.")
    merged = Element("object", {**base.attrib, **thing.attrib, "type": kind_of(thing) or kind_of(base)})
    reshaped = any(part.tag != "properties" for part in thing)
    merged.extend(thing if reshaped else base)
    return merged


def _outline(thing: Element) -> tuple[str, list[tuple[float, float]]]:
    for shape in ("polyline", "polygon"):
        if (drawn := thing.find(shape)) is not None:
            try:
                pairs = (point.split(",") for point in drawn.get("points", "").split())
                points = [(float(x), float(y)) for x, y in pairs]
            except ValueError:
                points = []
            if len(points) > limits.LINE_POINTS:
                raise fault_at(thing, f"This {shape} is over the limit of {limits.LINE_POINTS:,} points. Simplify it.")
            if not points or not all(abs(x) + abs(y) < 1e10 for x, y in points):
                raise fault_at(thing, f"The points of this {shape} are unreadable. Draw it again in Tiled.")
            return shape, points + points[:1] * (shape == "polygon")
    width, height = number(thing, "width"), number(thing, "height")
    if "gid" in thing.attrib:
        return "tile", [(width / 2, -height / 2)]
    if not width and not height:
        return "point", [(0, 0)]
    if thing.find("ellipse") is not None:
        turns = (math.tau * side / ELLIPSE_SIDES for side in range(ELLIPSE_SIDES + 1))
        return "ellipse", [(width * (1 + math.cos(turn)) / 2, height * (1 + math.sin(turn)) / 2) for turn in turns]
    return "rectangle", [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]


def _decode(layer: Element, expected: int) -> list[int]:
    data = layer.find("data")
    if data is None:
        return []
    encoding, compression = data.get("encoding"), data.get("compression")
    if compression not in (None, "", "zlib", "gzip"):
        raise fault_at(
            layer, f"This layer is compressed with {quoted(compression or '')}, which is not read. {LAYER_FORMAT}"
        )
    try:
        if encoding == "csv":
            return [int(cell) for cell in (data.text or "").split(",", expected + 1)[: expected + 1] if cell.strip()]
        if encoding != "base64":
            return [int(number(tile, "gid")) for tile in data.findall("tile")]
        packed = base64.b64decode(data.text or "")
        # Unpack one cell more than fits, and no further: a few bytes can stand for gigabytes.
        cells = zlib.decompressobj(wbits=47).decompress(packed, 4 * (expected + 1)) if compression else packed
        return list(struct.unpack(f"<{len(cells) // 4}I", cells))
    except (ValueError, binascii.Error, zlib.error, struct.error):
        raise fault_at(layer, f"The cells of this layer are unreadable. {LAYER_FORMAT}") from None
