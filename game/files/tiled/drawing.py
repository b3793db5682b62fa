"""Lines, bridges, marked squares and the names of places as Tiled's objects."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.core.grid import Corner, Grid, Square
from game.core.ground import Area, Ground
from game.core.ruleset import ScenarioSchema
from game.files.tiled.document import PLACE_CLASS
from game.files.tiled.geometry import NO_OFFSET, Point, Size, middle


def object_kinds(schema: ScenarioSchema) -> tuple[str, ...]:
    """The classes of object that a ruleset's maps have, in the order of their layers from the lowest up."""
    # Areas go below the lines, or Tiled would draw a fortress's outline over its wall.
    kinds = schema.area, *schema.lines, "bridge"
    return (*kinds, PLACE_CLASS) if schema.has_places else kinds


def layer_name(kind: str) -> str:
    """The name of the layer for a class of object."""
    return "places" if kind == PLACE_CLASS else kind


def in_both(one: Ground, other: Ground, area: Area) -> Ground:
    """A ground with no terrain, and the lines, bridges, marks and names that two grounds both have."""
    ground = Ground(one.grid, edges=dict(one.edges.items() & other.edges.items()), bridges=one.bridges & other.bridges)
    ground = replace(ground, places=dict(one.places.items() & other.places.items()))
    return ground.with_area(area, one.area(area) & other.area(area))


def only_in_first(one: Ground, other: Ground, area: Area) -> Ground:
    """A ground with no terrain, and the lines, bridges, marks and names that the first has and the other lacks."""
    ground = Ground(one.grid, edges=dict(one.edges.items() - other.edges.items()), bridges=one.bridges - other.bridges)
    ground = replace(ground, places=dict(one.places.items() - other.places.items()))
    return ground.with_area(area, one.area(area) - other.area(area))


def objects(ground: Ground, schema: ScenarioSchema, square_size: Size, offset: Point = NO_OFFSET) -> Iterator[Element]:
    """The objects that show a ground's areas, lines, bridges and names on a layer with that offset, without ids."""
    width, height = square_size
    offset_x, offset_y = offset

    def object_at(kind: str, x: float, y: float) -> Element:
        return Element("object", id="", type=kind, x=f"{x * width - offset_x:g}", y=f"{y * height - offset_y:g}")

    for strip in _strips(ground.grid, ground.area(schema.area)):
        rectangle = object_at(schema.area, strip.column, strip.row)
        rectangle.set("width", str(strip.length * width))
        rectangle.set("height", str(height))
        yield rectangle
    for line in schema.lines:
        for run in ground.runs(line):
            start_x, start_y = run[0]
            points = (f"{(x - start_x) * width},{(y - start_y) * height}" for x, y in _turning_points(run))
            polyline = object_at(line, start_x, start_y)
            SubElement(polyline, "polyline", points=" ".join(points))
            yield polyline
    for edge in sorted(ground.bridges):
        bridge = object_at("bridge", *middle(ground.grid.edge_ends(edge)))
        SubElement(bridge, "point")
        yield bridge
    for square, name in sorted(ground.places.items()):
        place = object_at(PLACE_CLASS, ground.grid.column(square) + 0.5, ground.grid.row(square) + 0.5)
        place.set("name", name)
        SubElement(place, "point")
        yield place


def _turning_points(run: list[Corner]) -> list[Corner]:
    """The two ends of a run of corners, and those between at which it turns."""
    turns = []
    for (before_x, before_y), corner, (after_x, after_y) in zip(run, run[1:], run[2:], strict=False):
        if before_x != after_x and before_y != after_y:
            turns.append(corner)
    return [run[0], *turns, run[-1]]


class _Strip(NamedTuple):
    """Squares side by side in one row, from the westernmost."""

    column: int
    row: int
    length: int


def _strips(grid: Grid, marked: frozenset[Square]) -> Iterator[_Strip]:
    """Each unbroken stretch of marked squares along a row."""
    for square in sorted(marked):
        if grid.beside(square, -1, 0) in marked:
            continue
        length = 1
        while grid.beside(square, length, 0) in marked:
            length += 1
        yield _Strip(column=grid.column(square), row=grid.row(square), length=length)
