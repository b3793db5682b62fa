"""A pike-and-shot position."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.events import Event
from game.core.grid import Edge, Facing, Square, SquareSet, edge_between, square_set
from game.core.ground import Ground
from game.core.scenario import Scenario
from game.core.sides import SIDES, Side
from game.rulesets.pike_and_shot.terrain import BREACH, GATE, WALL, terrain_map_of
from game.rulesets.pike_and_shot.units import Unit, muster
from game.tabletop.geometry import ahead
from game.tabletop.mustering import turn_limit
from game.tabletop.pieces import Commander
from game.tabletop.state import TabletopState

TURNS = turn_limit(30)
WALL_HITS = 6


class Wind(NamedTuple):
    towards: Facing = 0
    squares: int = 0
    """0 in a calm."""


class Battlefield(TabletopState[Unit]):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, terrain_map_of(scenario.ground), TURNS, "weather", muster)
        self.wind = Wind()
        self.smoke: tuple[tuple[Square, bool], ...] = ()
        """Each cloud, and whether it has drifted yet."""
        self.declared: tuple[tuple[str, str], ...] = ()
        """Charges that are still to be made."""
        self.battered: Mapping[Edge, int] = {}
        """The hits that each length of wall has taken."""
        self.opened: frozenset[Edge] = frozenset()
        """Gates that have been blown."""
        self.tried: frozenset[str] = frozenset()
        """Mines, in this step."""
        self.gaps: SquareSet = 0
        """The squares beside those that the side to act has just made, for its assault move."""
        self.tested: frozenset[Side] = frozenset()
        """The armies that have had their morale test."""
        for side in SIDES:
            self.attach(side)

    @property
    def smoky(self) -> SquareSet:
        return square_set(square for square, _ in self.smoke)

    def general_of(self, unit: Unit) -> Commander | None:
        """The best of those who are with it."""
        return max(self.attached(unit), key=lambda general: general.rating, default=None)

    def march(self, unit: Unit, squares: list[Square], facing: Facing, how: str, events: list[Event]) -> Unit:
        """A general who is taken along has had his move, unless the unit's was a free one (rule 6.1)."""
        if squares and self.steps[0] != "assault":
            self.commanders |= {each.id: each._replace(moved=True) for each in self.attached(unit)}
        return super().march(unit, squares, facing, how, events)

    def edge_before(self, square: Square, facing: Facing) -> Edge | None:
        beyond = ahead(self.grid, square, facing)
        return None if beyond is None else edge_between(square, beyond)

    def shut(self, edge: Edge | None) -> str:
        """The wall or the gate that stands there, if one does."""
        line = "" if edge is None or edge in self.ground.bridges else self.ground.edges.get(edge, "")
        return line if line in (WALL, GATE) else ""

    def gap(self, one: Square, other: Square) -> bool:
        """Whether a breach or an open gate lies between two squares."""
        edge = edge_between(one, other)
        return self.ground.edges.get(edge) in (WALL, GATE, BREACH) and not self.shut(edge)

    def survey(self) -> None:
        """Bring the ground up to date with what has been battered and blown."""
        ground: Ground = self.scenario.ground.with_line(self.opened, WALL)
        for gate in self.opened:
            ground = ground.with_bridge(gate)
        ground = ground.with_line((edge for edge, hits in self.battered.items() if hits >= WALL_HITS), BREACH)
        self.terrain_map = terrain_map_of(ground)
        self.ground = self.terrain_map.ground
