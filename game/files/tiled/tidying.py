"""A Tiled map, reduced to what Tiled shows and pytmx can read.

pytmx crashes on, or silently misreads, much that Tiled writes: groups, offsets, templates, classes, many properties,
image layers, short layers. So it is handed a new document with only visible layers, plain cells and placed objects.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Comment, Element, SubElement

from game.core.entry import Faults
from game.core.grid import Grid, Square
from game.core.ruleset import ScenarioSchema
from game.core.words import quoted
from game.files import limits
from game.files.tiled.cells import read_cells
from game.files.tiled.tiles import TILE_ID, Tile, Tileset, find_tile, footprint
from game.files.tiled.xml import LINE, PLACE, fault_at, kind_of, number, property_of, read_linked

Offset = tuple[float, float]

ELLIPSE_SIDES = 48


class Tidying:
    def __init__(self, source: Element, path: Path, schema: ScenarioSchema, faults: Faults) -> None:
        self.source, self.path, self.schema, self.faults = source, path, schema, faults
        self.grid = self._read_shape(schema)
        self.tile_size = number(self.source, "tilewidth"), number(self.source, "tileheight")
        if min(self.tile_size) < 1:
            raise fault_at(self.source, "The map's tiles have no size. Set one in Map > Map Properties.")
        self._linked: dict[str, Element] = {}
        self._tiles: dict[int, Tile | None] = {}
        self.tilesets = self._read_tilesets()
        listed = (tile for tileset in self.tilesets for tile in tileset.listed.values())
        self.names_terrain = any(property_of(tile, "terrain") or kind_of(tile) for tile in listed)

    def _read_shape(self, schema: ScenarioSchema) -> Grid:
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
        if not schema.fits(columns, rows):
            wanted = f"these rules are played on {schema.sizes}"
            raise fault_at(
                source, f"This map is {columns:g} by {rows:g}, but {wanted}. In Tiled, use Map > Resize Map."
            )
        return schema.grid.resized(int(columns), int(rows))

    def tidy(self) -> Element:
        """One tileset, the tile layers from the bottom up, and one layer of objects measured in squares."""
        size = {"width": str(self.grid.columns), "height": str(self.grid.rows)}
        tidy = Element("map", {**size, "tilewidth": "1", "tileheight": "1", "orientation": "orthogonal"})
        tileset = SubElement(tidy, "tileset", firstgid="1", name="ground", tilewidth="1", tileheight="1")
        objects = Element("objectgroup", name="objects")
        used: dict[str, int] = {}
        for layer, offset in self.visible("layer", "objectgroup"):
            with self.faults.caught():
                if layer.tag == "layer":
                    cells = [
                        used.setdefault(each, len(used) + 1) if each else 0 for each in self._terrains(layer, offset)
                    ]
                    data = SubElement(
                        SubElement(tidy, "layer", size, name=layer.get(LINE, "0")), "data", encoding="csv"
                    )
                    data.text = ",".join(map(str, cells))
                for thing in layer.findall("object"):
                    with self.faults.caught():
                        # A list, because `extend` turns a fault raised by a generator into a TypeError.
                        objects.extend(list(self._placed(thing, layer, offset)))
        for terrain, renumbered in used.items():
            properties = SubElement(SubElement(tileset, "tile", id=str(renumbered - 1)), "properties")
            SubElement(properties, "property", name="terrain", value=terrain)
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

    def _read_tilesets(self) -> list[Tileset]:
        references = sorted(self.source.findall("tileset"), key=lambda each: number(each, "firstgid", 1))
        if len(references) > limits.MAP_LINKS:
            too_many = f"A map may use at most {limits.MAP_LINKS} tilesets. Remove some."
            raise fault_at(references[limits.MAP_LINKS], too_many)
        return [
            Tileset(
                int(number(each, "firstgid", 1)),
                self._link(each, "source", "tileset") if "source" in each.attrib else each,
            )
            for each in references
        ]

    def visible(self, *tags: str) -> list[tuple[Element, Offset]]:
        """The layers of those kinds that Tiled shows, from the bottom up, each with its whole offset."""
        return [(layer, offset) for layer, offset in _visible(self.source, (0.0, 0.0)) if layer.tag in tags]

    def _tile(self, cell: int) -> Tile | None:
        if cell not in self._tiles:
            self._tiles[cell] = find_tile(self.tilesets, cell)
        return self._tiles[cell]

    def shown_in(self, cell: int, square: Square, offset: Offset) -> list[Square]:
        """The squares to which a cell of a layer gives its terrain, if it has one."""
        tile = self._tile(cell) if cell & TILE_ID else None
        steps = footprint(tile, cell, self.tile_size, offset) if tile and tile.terrain else []
        return [shown for step in steps if (shown := self.grid.beside(square, *step)) is not None]

    def _terrains(self, layer: Element, offset: Offset) -> list[str]:
        """What a layer shows in each square."""
        grid, written = self.grid, read_cells(layer, len(self.grid.squares))
        name = f"The layer {quoted(layer.get('name', ''))}"
        if len(written) != len(grid.squares):
            problem = (
                "has too many cells"
                if len(written) > len(grid.squares)
                else f"stops before square {grid.names[len(written)]}"
            )
            raise fault_at(layer, f"{name} {problem}: the board has {len(grid.squares)}. Save it again from Tiled.")
        terrains = [""] * len(grid.squares)
        for square, cell in ((square, cell) for square, cell in enumerate(written) if cell & TILE_ID):
            tile, shown = self._tile(cell), self.shown_in(cell, square, offset)
            if tile is None:
                where = f"in square {grid.names[square]} (number {cell & TILE_ID})"
                self.faults.append(fault_at(layer, f"{name} has an unknown tile {where}. Paint it again in Tiled."))
            elif not self.names_terrain:
                cure = 'In the tileset, give each tile of ground a property "terrain", such as hill.'
                raise fault_at(
                    layer, f"{name} has a tile in square {grid.names[square]}, but no tile has a terrain. {cure}"
                )
            elif tile.terrain and not shown:
                where, whose = f"square {grid.names[square]} off the board", "tileset's " if any(tile.offset) else ""
                self.faults.append(
                    fault_at(layer, f"{name} has an offset that moves {where}. Set the {whose}offset to 0.")
                )
            for each in shown:
                terrains[each] = tile.terrain if tile else ""
        return terrains

    def _tile_of(self, thing: Element, template: Element | None) -> Tile | None:
        """The tile that an object is drawn as. One that comes from a template is numbered in the template's tileset."""
        if "gid" in thing.attrib or template is None:
            return self._tile(int(number(thing, "gid")))
        base, reference = template.find("object"), template.find("tileset")
        if base is None or reference is None:
            return None
        beside = Path(thing.get("template", "").replace("\\", "/")).parent / reference.get("source", "")
        link = Element("tileset", {**reference.attrib, "source": beside.as_posix()})
        tileset = Tileset(int(number(reference, "firstgid", 1)), self._link(link, "source", "tileset"))
        return find_tile([tileset], int(number(base, "gid")))

    def _placed(self, thing: Element, layer: Element, offset: Offset) -> Iterator[Element]:
        """An object as a line of points in squares, with its template, rotation and offsets applied."""
        template = self._link(thing, "template", "template") if "template" in thing.attrib else None
        tile = self._tile_of(thing, template)
        if template is not None:
            thing = _from_template(thing, template)
        if _is_hidden(thing) or thing.find("text") is not None:
            return
        shape, outline = _outline(thing, tile)
        turn = math.radians(number(thing, "rotation"))
        x, y = number(thing, "x") + offset[0], number(thing, "y") + offset[1]
        points = (
            (x + across * math.cos(turn) - down * math.sin(turn), y + across * math.sin(turn) + down * math.cos(turn))
            for across, down in outline
        )
        kind = kind_of(thing) or (tile.kind if tile else "")
        placed = Element("object", id=thing.get(LINE, "0"), name=thing.get("name", ""), type=kind, x="0", y="0")
        properties = SubElement(placed, "properties")
        SubElement(properties, "property", name="outline", value=shape)
        SubElement(properties, "property", name="place", value=thing.get(PLACE, "new"))
        SubElement(properties, "property", name="layer", value=kind_of(layer) or layer.get("name", ""))
        width, height = self.tile_size
        SubElement(placed, "polyline", points=" ".join(f"{x / width:.4f},{y / height:.4f}" for x, y in points))
        yield placed


def _is_hidden(element: Element) -> bool:
    return element.get("visible") == "0" or number(element, "opacity", 1) == 0


def _visible(group: Element, offset: Offset) -> Iterator[tuple[Element, Offset]]:
    for layer in group:
        if layer.tag in ("group", "layer", "objectgroup") and not _is_hidden(layer):
            own = offset[0] + number(layer, "offsetx"), offset[1] + number(layer, "offsety")
            yield from _visible(layer, own) if layer.tag == "group" else [(layer, own)]


def _from_template(thing: Element, template: Element) -> Element:
    base = template.find("object")
    if base is None:
        raise fault_at(thing, f"The template {quoted(thing.get('template', ''))} holds no object. Detach it in Tiled.")
    merged = Element("object", {**base.attrib, **thing.attrib, "type": kind_of(thing) or kind_of(base)})
    reshaped = any(part.tag not in ("properties", Comment) for part in thing)
    merged.extend(thing if reshaped else base)
    return merged


def _outline(thing: Element, tile: Tile | None) -> tuple[str, list[tuple[float, float]]]:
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
        return "tile", [_middle_of_picture(tile, width, height)]
    if not width and not height:
        return "point", [(0, 0)]
    if thing.find("ellipse") is not None:
        turns = (math.tau * side / ELLIPSE_SIDES for side in range(ELLIPSE_SIDES + 1))
        return "ellipse", [(width * (1 + math.cos(turn)) / 2, height * (1 + math.sin(turn)) / 2) for turn in turns]
    if thing.find("capsule") is not None:
        return "capsule", _capsule(width, height)
    return "rectangle", [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]


def _middle_of_picture(tile: Tile | None, width: float, height: float) -> tuple[float, float]:
    """From the point by which a tile object is placed. The tileset's offset grows with the picture."""
    if tile is None:
        return width / 2, -height / 2
    natural = tile.size or (width or 1, height or 1)
    width, height = width or natural[0], height or natural[1]
    return (
        (0.5 - tile.anchor[0]) * width + tile.offset[0] * width / natural[0],
        (0.5 - tile.anchor[1]) * height + tile.offset[1] * height / natural[1],
    )


def _capsule(width: float, height: float) -> list[tuple[float, float]]:
    """A rectangle whose shorter sides are half circles."""
    radius, points = min(width, height) / 2, []
    for side in range(ELLIPSE_SIDES):
        across, down = (wave(math.tau * (side + 0.5) / ELLIPSE_SIDES) for wave in (math.cos, math.sin))
        x, y = width - radius if across > 0 else radius, height - radius if down > 0 else radius
        points.append((x + radius * across, y + radius * down))
    return [*points, points[0]]
