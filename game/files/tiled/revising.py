"""Changing the ground of a Tiled map, and nothing else in it.

Only the cells of the squares that have changed are painted, and only the objects that no longer hold are redrawn. The
map's own tilesets, layers, properties, notes and comments all stay.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.entry import Fault, Faults, match
from game.core.grid import Grid, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import ScenarioSchema
from game.files.tiled import drawing
from game.files.tiled.cells import read_cells, write_cells
from game.files.tiled.reading import Survey, survey
from game.files.tiled.tidying import Tidying
from game.files.tiled.tiles import footprint
from game.files.tiled.xml import LINE, PLACE, number

HEAD = ("editorsettings", "properties", "tileset")
"""What comes before the layers of a map."""
LAYERS = ("layer", "objectgroup", "imagelayer", "group")

Stock = Callable[[tuple[int, int]], str]
"""Makes sure that there is a tileset of every terrain for squares of that size, and gives its path from the map."""


def revised(root: Element, path: Path, schema: ScenarioSchema, ground: Ground, stock: Stock) -> str:
    """The text of a map, whose document and place are given, with this ground. Raises a Fault if it cannot be had."""
    revision = Revision(root, path, schema, stock)
    revision.resize(ground.grid)
    revision.paint(ground.squares)
    revision.draw(ground)
    faults = Faults()
    if survey(Tidying(root, path, schema, faults)).ground() != ground or faults:
        raise Fault('The editor cannot make that change and keep the rest of this map. Use Tiled, or "Save as".')
    return document_text(root)


def document_text(root: Element) -> str:
    for element in root.iter():
        for own in (LINE, PLACE):
            element.attrib.pop(own, None)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


class Revision:
    def __init__(self, root: Element, path: Path, schema: ScenarioSchema, stock: Stock) -> None:
        self.root, self.path, self.schema, self.stock = root, path, schema, stock
        self.tile_size = round(number(root, "tilewidth")), round(number(root, "tileheight"))

    def _read(self) -> tuple[Tidying, Survey]:
        """The map as it stands. Whatever is faulty in it for the moment is about to be redrawn, or found at the end."""
        tidying = Tidying(self.root, self.path, self.schema, Faults())
        return tidying, survey(tidying)

    def resize(self, grid: Grid) -> None:
        """The north-west corner stays put."""
        old = grid.resized(int(number(self.root, "width")), int(number(self.root, "height")))
        if old == grid:
            return
        for layer in self.root.iter("layer"):
            cells = dict(enumerate(read_cells(layer, len(old.squares))))
            sources = (old.at(grid.column(square), grid.row(square)) for square in grid.squares)
            write_cells(layer, [0 if source is None else cells.get(source, 0) for source in sources], grid.columns)
        self.root.attrib |= {"width": str(grid.columns), "height": str(grid.rows)}

    # Squares.

    def paint(self, wanted: Mapping[Square, str]) -> None:
        """A large tile that is rubbed out of one square leaves others too, which are then painted again."""
        tidying, found = self._read()
        changed = _differences(found.squares, wanted)
        for layer, offset in tidying.visible("layer"):
            cells = read_cells(layer, len(tidying.grid.squares))
            kept = [
                0 if changed & set(tidying.shown_in(cell, square, offset)) else cell
                for square, cell in enumerate(cells)
            ]
            if kept != cells:
                write_cells(layer, kept, tidying.grid.columns)
        for square in sorted(_differences(self._read()[1].squares, wanted)):
            self._put(square, self._tile_of(wanted[square]))

    def _tile_of(self, terrain: str) -> int:
        """One of the map's own tiles if it has one that fills just its square; or else one of the game's."""
        for is_stocked in (False, True):
            tilesets = Tidying(self.root, self.path, self.schema, Faults()).tilesets
            for gid, tile in ((gid, each.tile(gid)) for each in tilesets for gid in each.listed):
                if tile and match(tile.terrain, [terrain]) and footprint(tile, gid, self.tile_size, (0, 0)) == [(0, 0)]:
                    return gid
            if not is_stocked:
                first = max((each.end for each in tilesets), default=1)
                place = max((place + 1 for place, each in enumerate(self.root) if each.tag in HEAD), default=0)
                self.root.insert(place, Element("tileset", firstgid=str(first), source=self.stock(self.tile_size)))
        raise Fault(f"The tileset {self.stock(self.tile_size)} has no {terrain}. Add it in Tiled, or delete that file.")

    def _put(self, square: Square, gid: int) -> None:
        """On the lowest layer that is free there, so that no decoration is lost."""
        tidying = Tidying(self.root, self.path, self.schema, Faults())
        grid, layers = tidying.grid, [layer for layer, offset in tidying.visible("layer") if offset == (0, 0)]
        free = next((layer for layer in layers if not read_cells(layer, len(grid.squares))[square]), None)
        layer = self._new_layer("layer", "ground") if free is None else free
        cells = read_cells(layer, len(grid.squares)) or [0] * len(grid.squares)
        cells[square] = gid
        write_cells(layer, cells, grid.columns)

    # Lines, bridges and areas.

    def draw(self, wanted: Ground) -> None:
        """An object that is partly right is redrawn as that part, with its name and properties."""
        tidying, found = self._read()
        area = self.schema.area
        for layer, offset in tidying.visible("objectgroup"):
            for thing in layer.findall("object"):
                part = found.parts.get(thing.get(PLACE, ""))
                if part and (kept := drawing.shared(part, wanted, area)) != part:
                    layer.remove(thing)
                    self._add(layer, drawing.objects(kept, self.schema, self.tile_size, offset), like=thing)
                elif thing.get(PLACE) in found.unusable:
                    layer.remove(thing)
        missing = drawing.without(wanted, self._read()[1].ground(), area)
        for kind in drawing.kinds(self.schema):
            things = [
                each for each in drawing.objects(missing, self.schema, self.tile_size) if each.get("type") == kind
            ]
            if things:
                self._add(self._layer_for(kind), things)

    def _layer_for(self, kind: str) -> Element:
        layers = Tidying(self.root, self.path, self.schema, Faults()).visible("objectgroup")
        own = [layer for layer, offset in layers if offset == (0, 0) and match(layer.get("name", ""), [kind])]
        return own[0] if own else self._new_layer("objectgroup", kind)

    def _add(self, layer: Element, things: Iterable[Element], like: Element | None = None) -> None:
        for thing in things:
            thing.set("id", self._next_id("nextobjectid", ("object",)))
            if like is not None:
                thing.attrib |= {"name": like.attrib["name"]} if "name" in like.attrib else {}
                thing[:0] = map(deepcopy, like.findall("properties"))
            layer.append(thing)

    def _new_layer(self, tag: str, name: str) -> Element:
        return SubElement(self.root, tag, id=self._next_id("nextlayerid", LAYERS), name=name)

    def _next_id(self, counter: str, tags: tuple[str, ...]) -> str:
        used = [int(number(each, "id")) for each in self.root.iter() if each.tag in tags]
        fresh = max(int(number(self.root, counter, 1)), max(used, default=0) + 1)
        self.root.set(counter, str(fresh + 1))
        return str(fresh)


def _differences(shown: Mapping[Square, str], wanted: Mapping[Square, str]) -> set[Square]:
    return {square for square in {*shown, *wanted} if shown.get(square, OPEN) != wanted.get(square, OPEN)}
