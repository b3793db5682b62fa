"""A pike-and-shot position."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self

from game.core.events import Event
from game.core.grid import Edge, Facing, Square, SquareSet, edge_between, only, square_set
from game.core.scenario import Scenario
from game.core.sides import SIDES, Side
from game.core.stored import Saved
from game.rulesets.pike_and_shot.mustering import muster
from game.rulesets.pike_and_shot.terrain import GENERALS_GOING, BattlefieldMap, besieged, mover_for, terrain_map_of
from game.rulesets.pike_and_shot.units import Unit
from game.tabletop.geometry import ahead
from game.tabletop.mustering import turn_limit
from game.tabletop.pieces import Commander, Marker, MarkerId, Piece
from game.tabletop.state import Fight, TabletopState

TURNS = turn_limit(30)
WALL_HITS = 6
"""The hits that make a breach."""


class Wind(NamedTuple):
    """Which way smoke drifts, and how far."""

    towards: Facing
    squares: Annotated[int, range(1, 3)]


class Cloud(NamedTuple):
    """Powder smoke in one square. It drifts once, and clears a turn later."""

    square: Square
    drifted: bool = False


class Posture(NamedTuple):
    """How one side's units stand in the way of moves, as sets of squares."""

    frontage: SquareSet
    """Those in front of its formed units, which the enemy may enter only by a charge (rule 2.3)."""
    pikes: SquareSet
    """Those of its units with pikes, which are all that stop its own skirmishers (rule 7.3)."""
    solid: SquareSet
    """Those of all but its skirmishers and deployed guns. They stop the rest of its own troops."""


class Battlefield(TabletopState[Unit]):
    """The units and generals, with the smoke, the declared charges and the damage to the walls."""

    notation_rule = "15"
    terrain_map: BattlefieldMap

    wind: Saved[Wind | None]
    """None in a calm."""
    smoke: Saved[tuple[Cloud, ...]]
    declared: Saved[tuple[Fight, ...]]
    """The charges that are still to be made."""
    battered: Saved[Mapping[Edge, Annotated[int, range(WALL_HITS + 1)]]]
    """The hits that each length of wall has taken."""
    opened: Saved[frozenset[Edge]]
    """The gates that have been blown."""
    mines_tried: Saved[frozenset[MarkerId]]
    """Those that have been tried in this step."""
    gaps: Saved[SquareSet]
    """The squares on either side of the gaps that the side to act has just made, for its assault moves."""
    armies_tested: Saved[frozenset[Side]]
    """Those that have had the morale test for losing half their units."""

    def __init__(self, scenario: Scenario) -> None:
        self._postures: dict[Side, Posture] = {}
        """Those that have been asked for since a side's units, or the ground, last changed."""
        super().__init__(scenario, terrain_map_of(scenario.ground), TURNS, "weather", muster)
        self.wind = None
        self.smoke = ()
        self.declared = ()
        self.battered = {}
        self.opened = frozenset()
        self.mines_tried = frozenset()
        self.gaps = 0
        self.armies_tested = frozenset()
        for side in SIDES:
            self.attach(side)

    def copy(self) -> Self:
        twin = super().copy()
        twin._postures = self._postures.copy()
        return twin

    def restore(self) -> None:
        """Bring all that is worked out from a position up to date, including its breaches and blown gates."""
        super().restore()
        self.update_ground()

    def update_ground(self) -> None:
        """Bring the ground and its map up to date with the walls that are breached and the gates that are blown."""
        breached = frozenset(edge for edge, hits in self.battered.items() if hits >= WALL_HITS)
        self.ground = besieged(self.scenario.ground, self.opened, breached)
        self.terrain_map = terrain_map_of(self.ground)
        self._postures.clear()

    def put(self, unit: Unit) -> Unit:
        """Store and return a unit, and forget the `posture` that was kept for its side."""
        self._postures.pop(unit.side, None)
        return super().put(unit)

    def posture(self, side: Side) -> Posture:
        """How a side's units stand in the way of moves."""
        if side not in self._postures:
            frontage = pikes = solid = 0
            for unit in self.standing(side):
                if unit.kind.formed:
                    frontage |= self.terrain_map.frontages[unit.square, unit.facing]
                if unit.regiment.pikes and unit.pikes:
                    pikes |= only(unit.square)
                if not (unit.kind.skirmishes or unit.deployed_guns):
                    solid |= only(unit.square)
            self._postures[side] = Posture(frontage, pikes, solid)
        return self._postures[side]

    @property
    def smoky(self) -> SquareSet:
        """The squares that have smoke in them."""
        return square_set([cloud.square for cloud in self.smoke])

    def may_stand(self, piece: Piece, square: Square) -> bool:
        """A general goes wherever light troops may."""
        mover = GENERALS_GOING
        if isinstance(piece, Unit):
            mover = mover_for(piece.kind.going, piece.kind.move, piece.regiment.traits)
        return mover.rate(self.terrain_map.terrain[square]) > 0

    def general_of(self, unit: Unit) -> Commander | None:
        """The best of the generals who are attached to a unit, or None if it has none."""
        return max(self.attached(unit), key=lambda general: general.rating, default=None)

    def march(self, unit: Unit, squares: list[Square], facing: Facing, kind: str, events: list[Event]) -> Unit:
        """Take a unit through these squares. Except in an assault, that uses up the move of its generals (rule 6.1)."""
        if squares and self.turn_step != "assault":
            for general in self.attached(unit):
                self.commanders[general.id] = general._replace(moved=True)
        return super().march(unit, squares, facing, kind, events)

    def wall_before(self, square: Square, facing: Facing) -> Edge | None:
        """The edge on that side of a square, if a standing wall or a shut gate lies along it."""
        beyond = ahead(self.grid, square, facing)
        if beyond is None:
            return None
        edge = edge_between(square, beyond)
        return edge if edge in self.terrain_map.shut else None

    def wall_over(self, mine: Marker) -> Edge | None:
        """The length of wall that a mine on the board lies under, if that still stands."""
        return self.wall_before(mine.square, mine.facing)
