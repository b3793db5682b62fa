"""Writing a Tiled map: a new one, or an old one with its ground changed."""

from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.ground import OPEN, Ground
from game.core.ruleset import AnyRuleset
from game.files.disk import write_text
from game.files.errors import collect
from game.files.folders import ASSETS
from game.files.shelf import exists
from game.files.tiled import drawing
from game.files.tiled.cells import write_cells
from game.files.tiled.revising import document_text, revised
from game.files.tiled.xml import read_xml

TILE = 128
"""The size of the game's own pictures."""
COLOURS = {"river": "#2f7fc0", "stream": "#6fb6c9", "sunken_road": "#96703a", "wall": "#b5482a", "hedge": "#5c7a30"}
COLOURS |= {"fortified": "#cf8f6e", "objectives": "#cf8f6e", "bridge": "#3a2a1a"}


def write_map(path: Path, ground: Ground, ruleset: AnyRuleset, original: Path | None = None) -> None:
    """With an `original`, in the same folder, the map is that one with only its ground changed."""
    stock = partial(_stock, path.parent, ruleset)

    def text(_: object) -> str:
        root = read_xml(original, comments=True) if original else _blank(ground, ruleset, stock((TILE, TILE)))
        return revised(root, path, ruleset.schema, ground, stock)

    write_text(path, collect(original or path, text))


def _blank(ground: Ground, ruleset: AnyRuleset, tileset: str) -> Element:
    """It has a layer for each kind of thing, ready to be drawn on in Tiled."""
    grid, kinds = ground.grid, drawing.kinds(ruleset.schema)
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= {
        "width": str(grid.columns),
        "height": str(grid.rows),
        "tilewidth": str(TILE),
        "tileheight": str(TILE),
    }
    root.attrib |= {
        "infinite": "0",
        "backgroundcolor": "#fdefca",
        "nextlayerid": str(len(kinds) + 2),
        "nextobjectid": "1",
    }
    SubElement(root, "tileset", firstgid="1", source=tileset)
    write_cells(SubElement(root, "layer", id="1", name="ground"), [0] * len(grid.squares), grid.columns)
    for number, kind in enumerate(kinds, 2):
        SubElement(root, "objectgroup", color=COLOURS.get(kind, "#614c31"), id=str(number), name=kind)
    return root


def _stock(folder: Path, ruleset: AnyRuleset, tile_size: tuple[int, int]) -> str:
    """Put a tileset and its pictures beside a map, so that the folder opens in Tiled wherever it is copied.

    Any that are there already may have been changed by their owner, and are left alone.
    """
    width, height = map(str, tile_size)
    shelf = "tiles" if tile_size == (TILE, TILE) else f"tiles/{width}x{height}"
    terrains = [terrain for terrain in ruleset.schema.terrains if terrain != OPEN]
    tileset = Element("tileset", tilewidth=width, tileheight=height, version="1.8", name=ruleset.name)
    tileset.attrib |= {"tilecount": str(len(terrains)), "columns": "0"}
    files = {}
    for number, terrain in enumerate(terrains):
        tile = SubElement(tileset, "tile", id=str(number))
        SubElement(SubElement(tile, "properties"), "property", name="terrain", value=terrain)
        SubElement(tile, "image", width=width, height=height, source=f"{terrain}.svg")
        picture = (ASSETS / "terrain" / f"{terrain}.svg").read_text(encoding="utf-8")
        size = f'width="{width}" height="{height}" preserveAspectRatio="none"'
        files[f"{terrain}.svg"] = picture.replace(f'width="{TILE}" height="{TILE}"', size, 1)
    files[f"{ruleset.name}.tsx"] = document_text(tileset)
    for name, text in files.items():
        if not exists(folder / shelf / name):
            write_text(folder / shelf / name, text)
    return f"{shelf}/{ruleset.name}.tsx"
