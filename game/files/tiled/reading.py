"""Ground from a Tiled map, through pytmx."""

import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from game.core.entry import Entry, Fault, Faults, match
from game.core.grid import Edge, Grid, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import ScenarioSchema
from game.core.words import quoted, suggestion
from game.files.errors import collect
from game.files.grounds import bridge_over_nothing
from game.files.tiled.tidying import Tidying
from game.files.tiled.xml import number, read_xml

Point = tuple[float, float]

SNAP = 0.25
"""How far from a grid line, in squares, a point may be and still count as on it."""
HALF_WAY = 0.4
"""A line that ends further than this from a corner leaves it in doubt whether its last edge is meant."""


def load_map(path: Path, schema: ScenarioSchema) -> Ground:
    return collect(path, lambda faults: _read(path, schema, faults))


def size_of(path: Path) -> tuple[float, float]:
    root = collect(path, lambda _: read_xml(path))
    return collect(path, lambda _: (number(root, "width"), number(root, "height")))


def _read(path: Path, schema: ScenarioSchema, faults: Faults) -> Ground:
    return survey(Tidying(read_xml(path), path, schema, faults)).ground()


def survey(tidying: Tidying) -> "Survey":
    """All that a map shows. Its faults are noted with the tidying's."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled, faults = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False), tidying.faults
    tiled.filename = str(tidying.path)
    tiled.parse_xml(tidying.tidy())
    survey = Survey(tidying.schema, tidying.grid, faults)
    for layer in tiled.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            for column, row, gid in layer.iter_data():
                if gid:
                    terrain = tiled.get_tile_properties_by_gid(gid)["terrain"]
                    survey.paint(row * survey.grid.columns + column, terrain, int(layer.name))
    for thing in tiled.objects:
        with faults.caught():
            survey.place(thing)
    return survey


class Survey:
    """Gathers ground from tiles and objects. An object's id is the line of the file that it came from."""

    def __init__(self, schema: ScenarioSchema, grid: Grid, faults: Faults) -> None:
        self.schema, self.grid, self.faults = schema, grid, faults
        self.squares: dict[Square, str] = {}
        self.edges: dict[Edge, str] = {}
        self.bridges: dict[Edge, int] = {}
        self.marked: set[Square] = set()
        self.parts: dict[str, Ground] = {}
        """What each object adds to the ground, by its place in the document."""
        self.unusable: set[str] = set()
        """The places of the lines, bridges and areas that are faults. A change of the board's size can make them so."""
        self.between = {self.grid.edge_ends(edge): edge for edge in self.grid.edges}

    def paint(self, square: Square, terrain: str, line: int) -> None:
        with self.faults.caught():
            what = f"terrain in square {self.grid.names[square]}:"
            self.squares[square] = Entry(terrain, line, self.faults).word(self.schema.terrains, what)

    def place(self, thing: Any) -> None:
        known = (*self.schema.lines, "bridge", self.schema.area)
        shape, line, written = thing.properties["outline"], int(thing.id), thing.type or ""
        points = [(point.x, point.y) for point in thing.points]
        # With no class of its own, an object goes by its name, or else by the layer that it was drawn on.
        hints = [written] if written else [thing.name, thing.properties["layer"]]
        kind = next(filter(None, (match(hint or "", known) for hint in hints)), None)
        called = f" {quoted(thing.name)}" if thing.name else ""
        name = f"The {written or shape}{called} near square {self._near(points[0])}"
        if shape == "tile" and kind != "bridge":
            raise Fault(f"{name} is a tile on an object layer. Paint it on a tile layer instead.", line)
        if kind is None and written:
            raise Fault(f"{name} is of an unknown class. {suggestion(written, known)}", line)
        if kind is None and shape in ("polyline", "polygon"):
            raise Fault(f"{name} has no class. Give it one in Tiled. {suggestion('', self.schema.lines)}", line)
        if kind:
            place = thing.properties["place"]
            self.unusable.add(place)
            self.parts[place] = self._add(kind, points, name, line)
            self.unusable.remove(place)

    def _add(self, kind: str, points: list[Point], name: str, line: int) -> Ground:
        """Returns what was added."""
        bare = Ground(self.grid)
        if kind == "bridge":
            edge = self._edge_at(_middle(points), name, line)
            self.bridges[edge] = line
            return bare.with_bridge(edge)
        if kind == self.schema.area:
            inside = [square for square in self.grid.squares if _encloses(points, _centre(self.grid, square))]
            if not inside:
                raise Fault(f"{name} covers no square. Draw it as a rectangle over the squares that you mean.", line)
            self.marked.update(inside)
            return bare.with_area(self.schema.area, inside)
        return bare.with_line(self._draw(kind, points, name, line), kind)

    def _near(self, point: Point) -> str:
        column, row = min(max(int(point[0]), 0), self.grid.columns - 1), min(max(int(point[1]), 0), self.grid.rows - 1)
        return self.grid.names[row * self.grid.columns + column]

    def _draw(self, kind: str, points: list[Point], name: str, line: int) -> list[Edge]:
        edges = [edge for start, end in pairwise(points) for edge in self._along(start, end, name, line)]
        if not edges:
            raise Fault(f"{name} lies between no two squares. Draw it as a polyline along the inner grid lines.", line)
        for x, y in (points[0], points[-1]):
            on_board = 0 < x < self.grid.columns and 0 < y < self.grid.rows
            if on_board and max(abs(x - round(x)), abs(y - round(y))) > HALF_WAY:
                raise Fault(f"{name} ends half way along a side of {self._near((x, y))}. End it at a corner.", line)
        for edge in edges:
            if self.edges.setdefault(edge, kind) != kind:
                clash = f"shares the edge {self.grid.edge_name(edge)} with a {self.edges[edge]}"
                raise Fault(f"{name} {clash}. An edge holds one line: move one of them.", line)
        return edges

    def _along(self, start: Point, end: Point, name: str, line: int) -> Iterator[Edge]:
        """The edges under one stretch of a line. What runs along the board's rim, or beyond it, is only decoration."""
        for across, along in ((0, 1), (1, 0)):
            level = round(start[across])
            if abs(start[across] - level) <= SNAP and abs(end[across] - level) <= SNAP:
                low, high = sorted((round(start[along]), round(end[along])))
                for step in range(max(low, 0), min(high, max(self.grid.columns, self.grid.rows))):
                    ends = ((level, step), (level, step + 1)) if across == 0 else ((step, level), (step + 1, level))
                    if ends in self.between:
                        yield self.between[ends]
                return
        stretch = f"between squares {self._near(start)} and {self._near(end)}"
        raise Fault(f"{name} follows no grid line {stretch}. Redraw it with View > Snapping > Snap to Grid.", line)

    def _edge_at(self, point: Point, name: str, line: int) -> Edge:
        def distance(edge: Edge) -> float:
            x, y = _middle(list(self.grid.edge_ends(edge)))
            return abs(x - point[0]) + abs(y - point[1])

        nearest, second = sorted(self.grid.edges, key=distance)[:2]
        if distance(nearest) > 0.6 or distance(second) - distance(nearest) < 0.1:
            raise Fault(f"{name} is not clearly on one edge. Move it to the middle of the edge that it crosses.", line)
        return nearest

    def ground(self) -> Ground:
        for edge, line in self.bridges.items():
            if edge not in self.edges:
                self.faults.append(bridge_over_nothing(self.grid.edge_name(edge), line))
        covered = {square: terrain for square, terrain in self.squares.items() if terrain != OPEN}
        return Ground(self.grid, covered, self.edges, frozenset(self.bridges)).with_area(self.schema.area, self.marked)


def _centre(grid: Grid, square: Square) -> Point:
    return grid.column(square) + 0.5, grid.row(square) + 0.5


def _middle(points: list[Point]) -> Point:
    across, down = zip(*points, strict=True)
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2


def _encloses(outline: list[Point], point: Point) -> bool:
    """Whether a ray to the east of the point crosses the outline an odd number of times."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1
