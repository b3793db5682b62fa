"""Ground written out in a scenario or a save."""

from game.core.entry import Entry, Fault, Plain
from game.core.grid import Edge, Grid, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import ScenarioSchema


def read_ground(entry: Entry, schema: ScenarioSchema) -> Ground:
    grid, faults = schema.grid, entry.faults
    found = entry.fields("size", "squares", "edges", "bridges", *dict.fromkeys(("fortified", schema.area)))
    squares: dict[Square, str] = {}
    edges: dict[Edge, str] = {}
    bridges: set[Edge] = set()
    marked: set[Square] = set()
    with faults.caught():
        grid = _read_size(found["size"], schema) if "size" in found else grid
    with faults.caught():
        for key, value in found.optional("squares").pairs():
            with faults.caught():
                if (square := key.square(grid)) in squares:
                    raise key.fault(f"Square {grid.names[square]} is given twice. Keep one.")
                squares[square] = value.word(schema.terrains, "terrain")
    unread: set[Edge] = set()
    with faults.caught():
        for key, value in found.optional("edges").pairs():
            with faults.caught():
                if (edge := key.edge(grid)) in edges:
                    raise key.fault(f"The edge {grid.edge_name(edge)} is given twice. Keep one.")
                unread.add(edge)
                edges[edge] = value.word(schema.lines, "line")
    with faults.caught():
        for item in found.optional("bridges").items():
            with faults.caught():
                if (edge := item.edge(grid)) in edges:
                    bridges.add(edge)
                elif edge not in unread:
                    raise bridge_over_nothing(grid.edge_name(edge), item.line)
    with faults.caught():
        for item in found.optional(schema.area).items():
            with faults.caught():
                marked.add(item.square(grid))
    with faults.caught():
        if schema.area != "fortified" and found.optional("fortified").items():
            raise found["fortified"].fault(f"These rules have no fortified squares. Remove them, or use {schema.area}.")
    covered = {square: terrain for square, terrain in squares.items() if terrain != OPEN}
    return Ground(grid, covered, edges, frozenset(bridges)).with_area(schema.area, marked)


def _read_size(entry: Entry, schema: ScenarioSchema) -> Grid:
    size = [side.whole() for side in entry.items()]
    if len(size) != 2 or not schema.fits(*size):
        usual = f"[{schema.grid.columns}, {schema.grid.rows}]"
        raise entry.fault(f"These rules are played on a board of {schema.sizes}. Remove size, or write {usual}.")
    return schema.grid.resized(*size)


def bridge_over_nothing(edge: str, line: int) -> Fault:
    return Fault(f"The bridge at {edge} crosses nothing. Put a river or another line on that edge, or remove it.", line)


def write_ground(ground: Ground) -> dict[str, Plain]:
    grid = ground.grid
    return {
        "size": [grid.columns, grid.rows],
        "squares": {grid.names[square]: terrain for square, terrain in sorted(ground.squares.items())},
        "edges": {grid.edge_name(edge): line for edge, line in sorted(ground.edges.items())},
        "bridges": [grid.edge_name(edge) for edge in sorted(ground.bridges)],
        "fortified": [grid.names[square] for square in sorted(ground.fortified)],
        **({"objectives": [grid.names[square] for square in sorted(ground.objectives)]} if ground.objectives else {}),
    }
