"""Lines, bridges and marked squares as Tiled's objects."""

from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element, SubElement

from game.core.grid import Corner, Grid, Square
from game.core.ground import Area, Ground
from game.core.ruleset import ScenarioSchema


def kinds(schema: ScenarioSchema) -> tuple[str, ...]:
    """From the lowest layer up. Areas go below the lines, or Tiled would draw a fortress's outline over its wall."""
    return schema.area, *schema.lines, "bridge"


def shared(one: Ground, other: Ground, area: Area) -> Ground:
    """The lines, bridges and marked squares that two grounds both have."""
    edges = dict(one.edges.items() & other.edges.items())
    return Ground(one.grid, {}, edges, one.bridges & other.bridges).with_area(area, one.area(area) & other.area(area))


def without(one: Ground, other: Ground, area: Area) -> Ground:
    """Those that only the first has."""
    edges = dict(one.edges.items() - other.edges.items())
    return Ground(one.grid, {}, edges, one.bridges - other.bridges).with_area(area, one.area(area) - other.area(area))


def objects(
    ground: Ground, schema: ScenarioSchema, tile_size: tuple[int, int], offset: tuple[float, float] = (0, 0)
) -> Iterator[Element]:
    """For a layer with that offset. They have yet to be given ids."""
    grid, (width, height) = ground.grid, tile_size

    def placed(kind: str, x: float, y: float) -> Element:
        return Element("object", id="", type=kind, x=f"{x * width - offset[0]:g}", y=f"{y * height - offset[1]:g}")

    for x, y, length in _strips(grid, ground.area(schema.area)):
        strip = placed(schema.area, x, y)
        strip.attrib |= {"width": str(length * width), "height": str(height)}
        yield strip
    for line in schema.lines:
        for corners in map(_turning_points, ground.runs(line)):
            (x, y), run = corners[0], placed(line, *corners[0])
            points = " ".join(f"{(across - x) * width},{(down - y) * height}" for across, down in corners)
            SubElement(run, "polyline", points=points)
            yield run
    for (x1, y1), (x2, y2) in map(grid.edge_ends, sorted(ground.bridges)):
        bridge = placed("bridge", (x1 + x2) / 2, (y1 + y2) / 2)
        SubElement(bridge, "point")
        yield bridge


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
