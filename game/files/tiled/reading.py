"""Ground from a Tiled map, through pytmx."""

import os
from pathlib import Path
from typing import Any

from game.core.entry import Faults
from game.core.ground import Ground
from game.core.ruleset import ScenarioSchema
from game.files.errors import collect
from game.files.tiled.document import MapDocument
from game.files.tiled.geometry import Size
from game.files.tiled.surveying import MapObject, Survey
from game.files.tiled.tidying import tidied
from game.files.tiled.xml import number, read_xml


def load_map(path: Path, schema: ScenarioSchema) -> Ground:
    """The ground of the map in a file, under a ruleset's schema. A bad file raises FileError."""

    def read(faults: Faults) -> Ground:
        return survey(MapDocument(read_xml(path), path, schema), faults).ground()

    return collect(path, read)


def size_of(path: Path) -> Size:
    """The size in squares that a map's file gives, whether or not any rules allow it. May raise FileError."""

    def read(_: Faults) -> Size:
        root = read_xml(path)
        return Size(number(root, "width"), number(root, "height"))

    return collect(path, read)


def survey(document: MapDocument, faults: Faults) -> Survey:
    """All the ground that a map shows, with its marks and names. Whatever is faulty is noted and left out."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False)
    tiled.filename = str(document.path)
    tiled.parse_xml(tidied(document, faults))
    found = Survey(document.schema, document.grid, faults)
    for layer in tiled.layers:
        if not isinstance(layer, pytmx.TiledTileLayer):
            continue
        for column, row, gid in layer.iter_data():
            if gid:
                terrain = tiled.get_tile_properties_by_gid(gid)["terrain"]
                square = row * document.grid.columns + column
                found.add_terrain(square, terrain, int(layer.name), crosses=layer.properties["roads"] == "cross")
    for thing in tiled.objects:
        with faults.caught():
            found.add_object(_as_map_object(thing))
    return found


def _as_map_object(thing: Any) -> MapObject:
    """What pytmx has read of an object in a tidied map."""
    return MapObject(
        name=thing.name or "",
        written_class=thing.type or "",
        layer=thing.properties["layer"] or "",
        shape=thing.properties["outline"],
        points=[(point.x, point.y) for point in thing.points],
        line=int(thing.id),
        place=thing.properties["place"],
    )
