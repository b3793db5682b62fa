"""A Tiled map, reduced to what Tiled shows and pytmx can read.

pytmx crashes on, or silently misreads, much that Tiled writes: groups, offsets, templates, classes, many properties,
image layers, short layers. So it is handed a new document with only visible layers, plain cells and placed objects.
"""

from xml.etree.ElementTree import Comment, Element, SubElement

from game.core.entry import Faults, match
from game.core.grid import Grid
from game.core.words import quoted
from game.files.tiled.cells import EMPTY, read_cells, write_cells
from game.files.tiled.document import PLACE_CLASS, Layer, MapDocument
from game.files.tiled.geometry import turned_and_moved
from game.files.tiled.outlines import outline_of
from game.files.tiled.tiles import tile_id
from game.files.tiled.xml import LINE, PLACE, add_properties, fault_at, is_hidden, kind_of, number


def tidied(document: MapDocument, faults: Faults) -> Element:
    """A new map with one tileset, the tile layers from the bottom up, and one layer of objects measured in squares.

    A faulty layer or object is noted and left out. pytmx keeps no line numbers, so the line that a layer came from is
    given as its name, and that of an object as its id.
    """
    grid = document.grid
    root = Element(
        "map", width=str(grid.columns), height=str(grid.rows), tilewidth="1", tileheight="1", orientation="orthogonal"
    )
    tileset = SubElement(root, "tileset", firstgid="1", name="ground", tilewidth="1", tileheight="1")
    objects = Element("objectgroup", name="objects")
    terrain_gids: dict[str, int] = {}
    for layer in document.visible_layers("layer", "objectgroup"):
        with faults.caught():
            if layer.element.tag == "layer":
                cells = _as_cells(_terrains_shown(document, layer, faults), terrain_gids)
                tiles = SubElement(root, "layer", name=layer.element.get(LINE, "0"))
                add_properties(tiles, roads="cross" if layer.has_crossing_roads else "replace")
                write_cells(tiles, cells, grid.columns)
            objects.extend(_tidied_objects(document, layer, faults))
    for terrain, gid in terrain_gids.items():
        add_properties(SubElement(tileset, "tile", id=str(gid - 1)), terrain=terrain)
    root.append(objects)
    return root


def _as_cells(terrains: list[str], terrain_gids: dict[str, int]) -> list[int]:
    """The number of each square's terrain. One that has not been seen before is added to `terrain_gids`."""
    cells = []
    for terrain in terrains:
        if terrain:
            cells.append(terrain_gids.setdefault(terrain, len(terrain_gids) + 1))
        else:
            cells.append(EMPTY)
    return cells


def _terrains_shown(document: MapDocument, layer: Layer, faults: Faults) -> list[str]:
    """The terrain that a tile layer shows in each square, or an empty string where it shows none."""
    grid = document.grid
    subject = f"The layer {quoted(layer.element.get('name', ''))}"
    terrains = [""] * len(grid.squares)
    for square, cell in enumerate(_cell_for_each_square(layer.element, grid, subject)):
        if tile_id(cell) == EMPTY:
            continue
        tile = document.tiles[cell]
        where = f"square {grid.names[square]}"
        if tile is None:
            problem = f"has an unknown tile in {where} (number {tile_id(cell)})"
            faults.append(fault_at(layer.element, f"{subject} {problem}. Paint it again in Tiled."))
            continue
        if not document.has_terrain_tiles:
            cure = 'In the tileset, give each tile of ground a property "terrain", such as hill.'
            raise fault_at(layer.element, f"{subject} has a tile in {where}, but no tile has a terrain. {cure}")
        covered = document.squares_covered(cell, square, layer.offset)
        if tile.terrain and not covered:
            cure = "Set the tileset's offset to 0." if any(tile.offset) else "Set the offset to 0."
            faults.append(fault_at(layer.element, f"{subject} has an offset that moves {where} off the board. {cure}"))
        for each in covered:
            terrains[each] = tile.terrain
    return terrains


def _cell_for_each_square(layer: Element, grid: Grid, subject: str) -> list[int]:
    """A layer's cells. If they are more or fewer than the squares, this raises a Fault that begins with `subject`."""
    cells = read_cells(layer, len(grid.squares))
    if len(cells) == len(grid.squares):
        return cells
    if len(cells) > len(grid.squares):
        problem = "has too many cells"
    else:
        problem = f"stops before square {grid.names[len(cells)]}"
    raise fault_at(layer, f"{subject} {problem}: the board has {len(grid.squares)}. Save it again from Tiled.")


def _tidied_objects(document: MapDocument, layer: Layer, faults: Faults) -> list[Element]:
    """Each object that a layer shows, as a polyline in squares. A faulty one is noted and left out."""
    objects = []
    for thing in layer.element.findall("object"):
        with faults.caught():
            placed = _tidied_object(document, thing, layer)
            if placed is not None:
                objects.append(placed)
    return objects


def _tidied_object(document: MapDocument, thing: Element, layer: Layer) -> Element | None:
    """An object as a polyline in squares, with its template, rotation and offsets applied.

    It is None if it is hidden, or is text that names no place.
    """
    template = document.template_of(thing)
    tile = document.tile_of(thing, template)
    if template is not None:
        thing = _merged_with_template(thing, template)
    text = thing.find("text")
    names_a_place = document.schema.has_places and match(kind_of(thing) or layer.label, [PLACE_CLASS])
    if is_hidden(thing) or (text is not None and not names_a_place):
        return None
    outline = outline_of(thing, tile)
    rotation = number(thing, "rotation")
    offset_x, offset_y = layer.offset
    origin = (number(thing, "x") + offset_x, number(thing, "y") + offset_y)
    points = [turned_and_moved(point, rotation, origin) for point in outline.points]
    kind = kind_of(thing)
    if not kind and tile is not None:
        kind = tile.kind
    name, shape = (thing.get("name", ""), outline.shape) if text is None else (text.text or "", "text")
    placed = Element("object", id=thing.get(LINE, "0"), name=name, type=kind, x="0", y="0")
    add_properties(placed, outline=shape, place=thing.get(PLACE, "new"), layer=layer.label)
    width, height = document.square_size
    SubElement(placed, "polyline", points=" ".join(f"{x / width:.4f},{y / height:.4f}" for x, y in points))
    return placed


def _merged_with_template(thing: Element, template: Element) -> Element:
    """A new object that has whatever the given one says for itself, and the rest from its template."""
    base = template.find("object")
    if base is None:
        raise fault_at(thing, f"The template {quoted(thing.get('template', ''))} holds no object. Detach it in Tiled.")
    merged = Element("object", {**base.attrib, **thing.attrib, "type": kind_of(thing) or kind_of(base)})
    has_own_shape = any(part.tag not in ("properties", Comment) for part in thing)
    merged.extend(thing if has_own_shape else base)
    return merged
