"""Ground written out in a scenario or a save."""

from collections.abc import Collection
from typing import NamedTuple

from game.core.entry import Entry, Fault, Fields, Plain
from game.core.grid import Edge, Grid, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import ScenarioSchema
from game.core.words import printable
from game.files import limits


def read_ground(entry: Entry, schema: ScenarioSchema) -> Ground:
    """As much of a written-out ground as can be read. A faulty square, edge or bridge is noted and left out."""
    keys = ["size", "squares", "edges", "bridges", "fortified"]
    if schema.area not in keys:
        keys.append(schema.area)
    if schema.has_roads:
        keys.append("roads")
    if schema.has_places:
        keys.append("places")
    found = entry.fields(*keys)
    grid = schema.grid
    if "size" in found:
        with entry.faults.caught():
            grid = _read_size(found["size"], schema)
    squares = _read_squares(found.optional("squares"), grid, schema)
    edges = _read_edges(found.optional("edges"), grid, schema)
    bridges = _read_bridges(found.optional("bridges"), grid, edges)
    marked = _read_area(found, grid, schema)
    places = _read_places(found.optional("places"), grid)
    ground = Ground(grid, squares=squares, edges=edges.lines, bridges=bridges, places=places)
    return ground.with_area(schema.area, marked).with_roads(_read_list_of_squares(found.optional("roads"), grid))


def _read_size(entry: Entry, schema: ScenarioSchema) -> Grid:
    """The grid for `[columns, rows]`. Raises a Fault if the rules allow no such board."""
    size = [side.whole() for side in entry.items()]
    if len(size) != 2 or not schema.fits(*size):
        usual = f"[{schema.grid.columns}, {schema.grid.rows}]"
        raise entry.fault(f"These rules are played on a board of {schema.sizes}. Remove size, or write {usual}.")
    return schema.grid.resized(*size)


def _read_squares(entry: Entry, grid: Grid, schema: ScenarioSchema) -> dict[Square, str]:
    """The terrain of each square that is not open."""
    squares: dict[Square, str] = {}
    with entry.faults.caught():
        for key, value in entry.pairs():
            with entry.faults.caught():
                square = key.square(grid)
                if square in squares:
                    raise key.fault(f"Square {grid.names[square]} is given twice. Keep one.")
                squares[square] = value.word(schema.terrains, "terrain")
    return {square: terrain for square, terrain in squares.items() if terrain != OPEN}


class _Edges(NamedTuple):
    """The edges that a file lists, with the line on each that could be read."""

    lines: dict[Edge, str]
    named: Collection[Edge]
    """All that the file names, even those whose line could not be read."""


def _read_edges(entry: Entry, grid: Grid, schema: ScenarioSchema) -> _Edges:
    """The line on each edge that a mapping names. A faulty or repeated one is noted and left out."""
    lines: dict[Edge, str] = {}
    named: set[Edge] = set()
    with entry.faults.caught():
        for key, value in entry.pairs():
            with entry.faults.caught():
                edge = key.edge(grid)
                if edge in lines:
                    raise key.fault(f"The edge {grid.edge_name(edge)} is given twice. Keep one.")
                named.add(edge)
                lines[edge] = value.word(schema.lines, "line")
    return _Edges(lines, named)


def _read_bridges(entry: Entry, grid: Grid, edges: _Edges) -> frozenset[Edge]:
    """The bridges that cross a line. One over a line that could not be read is left out, but is not blamed."""
    bridges: set[Edge] = set()
    with entry.faults.caught():
        for item in entry.items():
            with entry.faults.caught():
                edge = item.edge(grid)
                if edge in edges.lines:
                    bridges.add(edge)
                elif edge not in edges.named:
                    raise bridge_over_nothing(grid.edge_name(edge), item.line)
    return frozenset(bridges)


def _read_list_of_squares(entry: Entry, grid: Grid) -> set[Square]:
    """The squares that a list names. A faulty one is noted and left out."""
    squares: set[Square] = set()
    with entry.faults.caught():
        for item in entry.items():
            with entry.faults.caught():
                squares.add(item.square(grid))
    return squares


def _read_places(entry: Entry, grid: Grid) -> dict[Square, str]:
    """The name at each square that has one. A faulty or repeated one is noted and left out."""
    places: dict[Square, str] = {}
    with entry.faults.caught():
        for key, value in entry.pairs():
            with entry.faults.caught():
                square = key.square(grid)
                if square in places:
                    raise key.fault(f"Square {grid.names[square]} is named twice. Keep one.")
                places[square] = printable(value.text())
                if len(places[square]) > limits.PLACE_NAME:
                    raise value.fault(f"The name of a place may have {limits.PLACE_NAME} letters at most. Shorten it.")
    return {square: name for square, name in places.items() if name}


def _read_area(found: Fields, grid: Grid, schema: ScenarioSchema) -> set[Square]:
    """The squares that are marked as fortified or as objectives, whichever of the two the rules have."""
    faults = found.owner.faults
    marked = _read_list_of_squares(found.optional(schema.area), grid)
    with faults.caught():
        if schema.area != "fortified" and found.optional("fortified").items():
            raise found["fortified"].fault(f"These rules have no fortified squares. Remove them, or use {schema.area}.")
    return marked


def bridge_over_nothing(edge: str, line: int) -> Fault:
    """The fault of a bridge, on that line of a file, whose edge has no river or other line."""
    return Fault(f"The bridge at {edge} crosses nothing. Put a river or another line on that edge, or remove it.", line)


def write_ground(ground: Ground) -> dict[str, Plain]:
    """A ground as plain data, in the form that `read_ground` takes."""
    grid = ground.grid
    data: dict[str, Plain] = {
        "size": [grid.columns, grid.rows],
        "squares": {grid.names[square]: terrain for square, terrain in sorted(ground.squares.items())},
        "edges": {grid.edge_name(edge): line for edge, line in sorted(ground.edges.items())},
        "bridges": [grid.edge_name(edge) for edge in sorted(ground.bridges)],
        "fortified": [grid.names[square] for square in sorted(ground.fortified)],
    }
    if ground.objectives:
        data["objectives"] = [grid.names[square] for square in sorted(ground.objectives)]
    if ground.roads:
        data["roads"] = [grid.names[square] for square in sorted(ground.roads)]
    if ground.places:
        data["places"] = {grid.names[square]: name for square, name in sorted(ground.places.items())}
    return data
