"""Ground to a Tiled map."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.grid import Corner, Grid, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import Palette
from game.files.disk import write_text

TILE = 128
COLOURS = {"river": "#2f7fc0", "stream": "#6fb6c9", "sunken_road": "#96703a", "wall": "#b5482a", "hedge": "#5c7a30"}


def write_tileset(path: Path, palette: Palette, art: Path) -> None:
    """A tile for each terrain, with its picture in the `art` folder."""
    terrains = _painted(palette)
    size = {"tilewidth": str(TILE), "tileheight": str(TILE)}
    tileset = Element("tileset", size, version="1.8", name=path.stem, tilecount=str(len(terrains)), columns="0")
    for number, terrain in enumerate(terrains):
        tile = SubElement(tileset, "tile", id=str(number))
        SubElement(SubElement(tile, "properties"), "property", name="terrain", value=terrain)
        picture = Path(os.path.relpath(art / f"{terrain}.svg", path.parent)).as_posix()
        SubElement(tile, "image", width=str(TILE), height=str(TILE), source=picture)
    _write(path, tileset)


def write_map(path: Path, ground: Ground, palette: Palette, tileset: str) -> None:
    """A map that uses a tileset made by `write_tileset`."""
    grid, terrains = ground.grid, _painted(palette)
    size = {"width": str(grid.columns), "height": str(grid.rows)}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= {
        **size,
        "tilewidth": str(TILE),
        "tileheight": str(TILE),
        "infinite": "0",
        "backgroundcolor": "#fdefca",
    }
    SubElement(root, "tileset", firstgid="1", source=tileset)
    cells = [terrains.index(ground.squares[square]) + 1 if square in ground.squares else 0 for square in grid.squares]
    rows = (",".join(map(str, cells[start : start + grid.columns])) for start in range(0, len(cells), grid.columns))
    SubElement(SubElement(root, "layer", size, id="1", name="ground"), "data", encoding="csv").text = "\n{}\n".format(
        ",\n".join(rows)
    )
    # Below the lines, or Tiled would draw the outline of a fortified area over its own wall.
    layer = _layer(root, palette.area, "#cf8f6e")
    for x, y, width in _strips(grid, ground.area(palette.area)):
        _object(layer, palette.area, x, y).attrib |= {"width": str(width * TILE), "height": str(TILE)}
    for line in palette.lines:
        layer = _layer(root, line, COLOURS.get(line, "#614c31"))
        for corners in map(_turning_points, ground.runs(line)):
            x, y = corners[0]
            points = " ".join(f"{(across - x) * TILE},{(down - y) * TILE}" for across, down in corners)
            SubElement(_object(layer, line, x, y), "polyline", points=points)
    layer = _layer(root, "bridge", "#3a2a1a")
    for (x1, y1), (x2, y2) in map(grid.edge_ends, sorted(ground.bridges)):
        SubElement(_object(layer, "bridge", (x1 + x2) / 2, (y1 + y2) / 2), "point")
    things = list(root.iter("object"))
    for number, thing in enumerate(things, 1):
        thing.set("id", str(number))
    root.attrib |= {"nextlayerid": str(len(root)), "nextobjectid": str(len(things) + 1)}
    _write(path, root)


def _painted(palette: Palette) -> list[str]:
    return [terrain for terrain in palette.terrains if terrain != OPEN]


def _layer(root: Element, name: str, colour: str) -> Element:
    return SubElement(root, "objectgroup", color=colour, id=str(len(root)), name=name)


def _object(layer: Element, kind: str, x: float, y: float) -> Element:
    return SubElement(layer, "object", id="", type=kind, x=f"{x * TILE:g}", y=f"{y * TILE:g}")


def _turning_points(run: list[Corner]) -> list[Corner]:
    threes = zip(run, run[1:], run[2:], strict=False)
    return [
        run[0],
        *(here for before, here, after in threes if before[0] != after[0] and before[1] != after[1]),
        run[-1],
    ]


def _strips(grid: Grid, marked: frozenset[Square]) -> Iterator[tuple[int, int, int]]:
    """The column, row and width of each unbroken stretch of a row."""
    for square in sorted(marked):
        if grid.beside(square, -1, 0) not in marked:
            width = next(width for width in count(1) if grid.beside(square, width, 0) not in marked)
            yield grid.column(square), grid.row(square), width


def _write(path: Path, root: Element) -> None:
    indent(root, " ")
    write_text(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')
