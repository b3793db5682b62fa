"""What the ground does (rules 1 and 3), worked out once for each ground and shared by every state on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.caching import Lazy
from game.core.grid import STRAIGHT, Grid, Square, SquareSet, edge_between, square_set, squares_in
from game.core.ground import Ground
from game.core.tables import load_table
from game.core.words import spoken
from game.rulesets.battleboard.pieces import Kind

GRID = Grid(6, 6)
BLUE_LINE = 3
"""How many rows lie north of it."""
GUN_RANGE = 4 * STRAIGHT


@dataclass(frozen=True)
class Terrain:
    name: str
    label: str
    cover: int = 0
    raised: bool = False
    closed_to: tuple[str, ...] = ()
    except_for: tuple[str, ...] = ()

    def admits(self, kind: Kind) -> bool:
        return kind.arm not in self.closed_to or kind.name in self.except_for

    def bar(self, kind: Kind) -> Refusal | None:
        if self.admits(kind):
            return None
        who = "Horse" if kind.arm == "horse" and not self.except_for else kind.label
        return Refusal(
            "Nobody may enter a forest" if self.name == "forest" else f"{who} may not enter {self.label}", "3"
        )


@dataclass(frozen=True)
class Line:
    name: str
    cover: int = 0
    whole_move: bool = False
    barrier: bool = False

    @property
    def crossings(self) -> str:
        return "straight over a bridge" if self.name == "wall" else "straight over a bridge or at a village"


TERRAINS = load_table(Path(__file__).with_name("ground.yaml"), "terrains", Terrain)
LINES = load_table(Path(__file__).with_name("ground.yaml"), "lines", Line)
SEVERITY = [None, *LINES]

STEPS = [[(other, GRID.distance(square, other)) for other in GRID.neighbours[square]] for square in GRID.squares]
IN_GUN_RANGE = [
    square_set(other for other in GRID.squares if 0 < GRID.distance(square, other) <= GUN_RANGE)
    for square in GRID.squares
]


class Route(NamedTuple):
    """A way that the ground lets a piece go in one move, if no other piece is in the way."""

    end: Square
    through: SquareSet
    """The squares passed between the start and the end."""
    path: tuple[Square, ...]
    spent: int
    """In halves. A step that takes the whole move spends all of it."""


class Moves:
    """Everything that the ground lets one kind of piece do from one square."""

    def __init__(self, routes: list[Route], allowance: int) -> None:
        """The routes come cheapest first, beginning with standing still."""
        self.to: dict[Square, list[Route]] = {}
        for route in routes[1:]:
            self.to.setdefault(route.end, []).append(route)
        self.exits = [route for route in routes if GRID.rim >> route.end & 1 and route.spent + STRAIGHT <= allowance]
        """Those that reach the rim with enough of the move left to leave the board."""
        self._routes = routes[1:]
        self._passed = square_set(square for route in routes for square in route.path[1:-1])
        self._passed |= square_set(route.end for route in self.exits if route.spent)
        self._known: dict[SquareSet, tuple[SquareSet, Route | None]] = {}

    def past(self, stops: SquareSet) -> tuple[SquareSet, Route | None]:
        """Where it can get to, and its shortest way off the board, if it cannot go on from these squares."""
        stops &= self._passed
        if stops not in self._known:
            ends = square_set(route.end for route in self._routes if not route.through & stops)
            ways_out = (route for route in self.exits if not (route.through | 1 << route.end) & stops)
            self._known[stops] = ends, next(ways_out, None)
        return self._known[stops]


class TerrainMap:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.terrain = [TERRAINS[ground.terrain(square)] for square in GRID.squares]
        self.crossed = [{other: self._line(one, other) for other in GRID.neighbours[one]} for one in GRID.squares]
        """For each square, the line crossed to each neighbour."""
        self.touching = [
            square_set(other for other, line in lines.items() if not (line and line.barrier)) for lines in self.crossed
        ]
        """For each square, those that it touches (rule 3.3)."""
        at_villages = {edge for edge in ground.edges if self.crossed[edge[0]][edge[1]] is None}
        self.shown = replace(ground, bridges=ground.bridges | at_villages)
        """The ground with a bridge drawn wherever a village acts as one."""
        self.hills = self._squares_of("hill")
        self.citadels = self._squares_of("citadel")
        self.fortified = square_set(ground.fortified)
        self.moves: Lazy[Kind, Lazy[Square, Moves]] = Lazy(lambda kind: Lazy(partial(self._moves, kind)))
        """By kind, then by square."""
        self.room_for = cache(self._room_for)
        self.touched_by = lru_cache(maxsize=1024)(self._touched_by)

    def _squares_of(self, terrain: str) -> SquareSet:
        return square_set(square for square, name in self.ground.squares.items() if name == terrain)

    def _line(self, one: Square, other: Square) -> Line | None:
        edges = self.ground.edges
        if not edges:
            return None
        if GRID.distance(one, other) == STRAIGHT:
            edge = edge_between(one, other)
            name = edges.get(edge)
            by_village = name != "wall" and "village" in map(self.ground.terrain, edge)
            if edge in self.ground.bridges or by_village:  # rule 3.1
                name = None
        else:  # rule 3.2
            ways_round = (
                max(edges.get(edge_between(one, corner)), edges.get(edge_between(corner, other)), key=SEVERITY.index)
                for corner in GRID.corners_between(one, other)
            )
            name = min(ways_round, key=SEVERITY.index)
        return LINES[name] if name else None

    def _touched_by(self, squares: SquareSet) -> SquareSet:
        touched = 0
        for square in squares_in(squares):
            touched |= self.touching[square]
        return touched

    def _room_for(self, kind: Kind) -> SquareSet:
        return square_set(square for square in GRID.squares if self.terrain[square].admits(kind))

    def bar(self, kind: Kind, start: Square, end: Square) -> Refusal | None:
        """What forbids a step to an adjacent square."""
        line = self.crossed[start][end]
        if line and line.barrier:
            return Refusal(f"A {line.name} is crossed only {line.crossings}", "3")
        if line and kind.arm == "guns":
            return Refusal(f"Guns cross a {spoken(line.name)} only {line.crossings}", "3")
        return self.terrain[end].bar(kind)

    def whole_move(self, start: Square, end: Square) -> Refusal | None:
        """Why a step to an adjacent square must be a unit's only one, if it must."""
        line, terrain = self.crossed[start][end], self.terrain[end]
        if terrain.raised and terrain is not self.terrain[start]:
            return Refusal(f"Climbing {terrain.label} takes the whole move", "3")
        if line and line.whole_move:
            return Refusal(f"Crossing a {line.name} takes the whole move", "3")
        return None

    def _moves(self, kind: Kind, start: Square) -> Moves:
        standing = Route(start, 0, (start,), 0)
        return Moves([standing, *sorted(self._onward(kind, standing), key=lambda route: route.spent)], kind.allowance)

    def _onward(self, kind: Kind, so_far: Route) -> Iterator[Route]:
        here = so_far.end
        for square, step in STEPS[here]:
            spent = so_far.spent + step
            if spent > kind.allowance or square in so_far.path or self.bar(kind, here, square):
                continue
            if self.whole_move(here, square):
                if so_far.spent:
                    continue
                spent = kind.allowance
            route = Route(square, square_set(so_far.path[1:]), (*so_far.path, square), spent)
            yield route
            yield from self._onward(kind, route)


@lru_cache(maxsize=32)
def terrain_map_of(ground: Ground) -> TerrainMap:
    return TerrainMap(ground)
