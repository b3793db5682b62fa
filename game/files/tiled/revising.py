"""Changing the ground of a Tiled map, and nothing else in it.

Only the cells of the squares that have changed are painted, and only the objects that no longer hold are redrawn. The
map's own tilesets, layers, properties, notes and comments all stay.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.entry import Fault, Faults, match
from game.core.grid import Grid, Square
from game.core.ground import OPEN, ROAD, Ground
from game.core.ruleset import ScenarioSchema
from game.files.tiled import drawing
from game.files.tiled.cells import EMPTY, read_cells, write_cells
from game.files.tiled.document import CROSSING_ROADS, MapDocument
from game.files.tiled.geometry import NO_OFFSET, Size
from game.files.tiled.reading import survey
from game.files.tiled.surveying import Survey
from game.files.tiled.tiles import footprint
from game.files.tiled.xml import PLACE, document_text, number

HEAD = ("editorsettings", "properties", "tileset")
"""What comes before the layers of a map."""
LAYERS = ("layer", "objectgroup", "imagelayer", "group")

TilesetSupplier = Callable[[Size], str]
"""Makes sure that there is a tileset of every terrain for squares of that size, and gives its path from the map."""


def revised(root: Element, path: Path, schema: ScenarioSchema, ground: Ground, supply_tileset: TilesetSupplier) -> str:
    """Change the document of the map at `path` to show this ground, and return its text.

    The result is read back, and a Fault is raised if it shows anything else.
    """
    revision = _Revision(root, path, schema, supply_tileset)
    revision.resize(ground.grid)
    revision.paint(ground)
    revision.draw(ground)
    faults = Faults()
    if survey(MapDocument(root, path, schema), faults).ground() != ground or faults:
        raise Fault('The editor cannot make that change and keep the rest of this map. Use Tiled, or "Save as".')
    return document_text(root)


class _Revision:
    """Changes a map's document in place. It reads the map afresh after each change, as Tiled would show it."""

    def __init__(self, root: Element, path: Path, schema: ScenarioSchema, supply_tileset: TilesetSupplier) -> None:
        self.root = root
        self.path = path
        self.schema = schema
        self.supply_tileset = supply_tileset
        self.square_size = Size(round(number(root, "tilewidth")), round(number(root, "tileheight")))

    def _document(self) -> MapDocument:
        """The map read afresh, with all the changes that have been made so far."""
        return MapDocument(self.root, self.path, self.schema)

    def _shown(self) -> Survey:
        """What the map shows at present. Its faults are ignored: they are about to be redrawn, or found at the end."""
        return survey(self._document(), Faults())

    def resize(self, grid: Grid) -> None:
        """Make the map and its tile layers the size of that grid. The north-west corner stays put."""
        old = grid.resized(int(number(self.root, "width")), int(number(self.root, "height")))
        if old == grid:
            return
        for layer in self.root.iter("layer"):
            old_cells = read_cells(layer, len(old.squares))
            cells = [EMPTY] * len(grid.squares)
            for old_square, cell in zip(old.squares, old_cells, strict=False):
                square = grid.at(old.column(old_square), old.row(old_square))
                if square is not None:
                    cells[square] = cell
            write_cells(layer, cells, grid.columns)
        self.root.set("width", str(grid.columns))
        self.root.set("height", str(grid.rows))

    # Squares.

    def paint(self, wanted: Ground) -> None:
        """Make the map show the terrain and the roads of that ground, and none elsewhere."""
        self._rub_out(_differences(self._shown().ground().squares, wanted.squares), crossing=False)
        self._rub_out(self._shown().roads - wanted.paved, crossing=True)
        # A large tile that is rubbed out of one square leaves others too, so the map is read again.
        for square in sorted(_differences(self._shown().ground().squares, wanted.squares)):
            self._put_tile(square, self._tile_for(wanted.terrain(square)), crossing=False)
        for square in sorted(wanted.roads - self._shown().roads):
            self._put_tile(square, self._tile_for(ROAD), crossing=True)

    def _rub_out(self, squares: set[Square], crossing: bool) -> None:
        """Empty every visible cell that gives terrain to any of those squares; or if `crossing`, only such a road."""
        document = self._document()
        for layer in document.visible_layers("layer"):
            if crossing and not layer.has_crossing_roads:
                continue
            cells = read_cells(layer.element, len(document.grid.squares))
            kept = [
                cell if squares.isdisjoint(document.squares_covered(cell, square, layer.offset)) else EMPTY
                for square, cell in enumerate(cells)
            ]
            if kept != cells:
                write_cells(layer.element, kept, document.grid.columns)

    def _tile_for(self, terrain: str) -> int:
        """The number of a tile to paint a terrain with. If the map has none, the game's tileset is added to it."""
        gid = self._find_tile(terrain)
        if gid is not None:
            return gid
        source = self.supply_tileset(self.square_size)
        self._add_tileset(source)
        gid = self._find_tile(terrain)
        if gid is None:
            raise Fault(f"The tileset {source} has no {terrain}. Add it in Tiled, or delete that file.")
        return gid

    def _find_tile(self, terrain: str) -> int | None:
        """The number of the map's first tile of a terrain that fills just the square it is painted in, or None."""
        for tileset in self._document().tilesets:
            for gid in tileset.listed:
                tile = tileset.tile(gid)
                if tile is None or not match(tile.terrain, [terrain]):
                    continue
                if footprint(tile, gid, self.square_size, NO_OFFSET) == [(0, 0)]:
                    return gid
        return None

    def _add_tileset(self, source: str) -> None:
        """Link the map to the tileset at that path, with its tiles numbered after all those that the map has."""
        first_gid = max((tileset.end for tileset in self._document().tilesets), default=1)
        after_head = max((index + 1 for index, element in enumerate(self.root) if element.tag in HEAD), default=0)
        self.root.insert(after_head, Element("tileset", firstgid=str(first_gid), source=source))

    def _put_tile(self, square: Square, gid: int, crossing: bool) -> None:
        """Paint a tile on the lowest layer that is free in its square, or a new one, so that no decoration is lost.

        The layers of roads that are `crossing` other terrain are kept for those.
        """
        document = self._document()
        grid = document.grid
        for layer in document.visible_layers("layer"):
            if layer.offset != NO_OFFSET or layer.has_crossing_roads != crossing:
                continue
            cells = read_cells(layer.element, len(grid.squares))
            if cells[square] == EMPTY:
                cells[square] = gid
                write_cells(layer.element, cells, grid.columns)
                return
        cells = [EMPTY] * len(grid.squares)
        cells[square] = gid
        write_cells(self._new_layer("layer", CROSSING_ROADS if crossing else "ground"), cells, grid.columns)

    # Lines, bridges, areas and places.

    def draw(self, wanted: Ground) -> None:
        """Make the map show the lines, bridges, marked squares and names of that ground, and no others."""
        self._trim_objects(wanted)
        missing = drawing.only_in_first(wanted, self._shown().ground(), self.schema.area)
        new_objects = list(drawing.objects(missing, self.schema, self.square_size))
        for kind in drawing.object_kinds(self.schema):
            things = [thing for thing in new_objects if thing.get("type") == kind]
            if things:
                self._add_objects(self._layer_for(kind), things)

    def _trim_objects(self, wanted: Ground) -> None:
        """Remove the objects that show what is not wanted. One that is partly right is redrawn as that part."""
        shown = self._shown()
        for layer in self._document().visible_layers("objectgroup"):
            for thing in layer.element.findall("object"):
                place = thing.get(PLACE, "")
                if place in shown.unusable:
                    layer.element.remove(thing)
                elif place in shown.parts:
                    kept = drawing.in_both(shown.parts[place], wanted, self.schema.area)
                    if kept != shown.parts[place]:
                        layer.element.remove(thing)
                        remnants = drawing.objects(kept, self.schema, self.square_size, layer.offset)
                        self._add_objects(layer.element, remnants, like=thing)

    def _layer_for(self, kind: str) -> Element:
        """The first visible layer with no offset that is named for a kind of object. One is made if there is none."""
        for layer in self._document().visible_layers("objectgroup"):
            if layer.offset == NO_OFFSET and match(layer.element.get("name", ""), [kind]):
                return layer.element
        return self._new_layer("objectgroup", drawing.layer_name(kind))

    def _add_objects(self, layer: Element, things: Iterable[Element], like: Element | None = None) -> None:
        """Put new objects on a layer, with fresh ids, and with the name and properties of any that they are `like`."""
        for thing in things:
            thing.set("id", self._take_id("nextobjectid", ("object",)))
            if like is not None:
                if "name" in like.attrib:
                    thing.set("name", like.attrib["name"])
                for index, properties in enumerate(like.findall("properties")):
                    thing.insert(index, deepcopy(properties))
            layer.append(thing)

    def _new_layer(self, tag: str, name: str) -> Element:
        """Add an empty layer with that tag, that name and a fresh id on top of the others, and return it."""
        return SubElement(self.root, tag, id=self._take_id("nextlayerid", LAYERS), name=name)

    def _take_id(self, counter: str, tags: tuple[str, ...]) -> str:
        """An id that no element with those tags has. The map's attribute `counter` is moved on past it."""
        used = [int(number(element, "id")) for element in self.root.iter() if element.tag in tags]
        fresh = max(int(number(self.root, counter, 1)), max(used, default=0) + 1)
        self.root.set(counter, str(fresh + 1))
        return str(fresh)


def _differences(shown: Mapping[Square, str], wanted: Mapping[Square, str]) -> set[Square]:
    """The squares whose terrain is not that which is wanted."""
    return {square for square in {*shown, *wanted} if shown.get(square, OPEN) != wanted.get(square, OPEN)}
