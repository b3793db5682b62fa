"""What the ground does (rules 7.4 and 13)."""

from functools import lru_cache
from typing import NamedTuple

from game.core.caching import Lazy, owned_cache
from game.core.grid import STRAIGHT, Edge, Grid, Square, contains, edge_between
from game.core.ground import Ground
from game.core.sides import DEFENDER, Side
from game.core.table_loading import load_table
from game.rulesets.pike_and_shot.routes import Routes
from game.rulesets.pike_and_shot.units import BATTALION_GUN, TABLES, WOODSMAN
from game.tabletop.sight import steps_along
from game.tabletop.terrain import Feature, TerrainMap, TerrainRules
from game.tabletop.ways import Going, Ways

GRID = Grid(18, 12, lettered=True)
SCALE = 4
HALVES, DEFENCES, OTHER_COVER = "halves", "defences", "other"
WALL, GATE, BREACH = "wall", "gate", "breach"
WOODS = ("wood", "forest")
TERRAINS = load_table(TABLES, "squares", Feature)
LINES = load_table(TABLES, "lines", Feature)

RATES = {
    "difficult": {"skirmishers": 1, "light": 1, "foot": 2, "horse": 2},
    "built": {"skirmishers": 1, "light": 1, "foot": 2, "pike": 2},
    "impassable": {"skirmishers": 1},
}
"""What a step into each sort of ground is multiplied by, for those who may take it."""
OBSTACLE_TOLL = SCALE
GARRISON = DEFENDER
"""The side that holds all walls, gates and breaches (rule 13.1)."""


class Cover(NamedTuple):
    """All that shelters a square from one direction. Having one sort of cover never takes the other away."""

    halving: str = ""
    """`DEFENCES`, or failing those `HALVES`, or else an empty text."""
    other: bool = False
    """Whether there is cover of the sort that adds to a save."""


NO_COVER = Cover()


class Mover(NamedTuple):
    """All that decides what the ground costs a piece."""

    going: str
    move: int
    woodsman: bool = False

    def rate(self, terrain: Feature) -> int:
        """What its step into that terrain is multiplied by, or 0 if it may not enter."""
        if not terrain.going or (self.woodsman and terrain.going == "difficult"):
            return 1
        return RATES[terrain.going].get(self.going, 0)


RIDE = 24
"""A general's move."""
GENERALS_GOING = Mover("light", RIDE)


@lru_cache(maxsize=256)
def mover_for(going: str, move: int, traits: frozenset[str]) -> Mover:
    """The `Mover` for troops with that going, move and traits. A battalion gun makes their going heavy."""
    return Mover("heavy" if BATTALION_GUN in traits else going, move, woodsman=WOODSMAN in traits)


def _going(mover: Mover) -> Going:
    """What each terrain and line costs a mover. Those that are closed to it are left out."""
    # Half of a last step may go unpaid, so a crossing that is to take a whole move must cost about two. This toll
    # leaves just enough for a step at half speed on the far bank, and too little for any other step or turn.
    river = max(1, 2 * (mover.move - SCALE))
    tolls = {"obstacle": OBSTACLE_TOLL, "rubble": 0, "river": river}
    return Going(
        rates={name: mover.rate(terrain) for name, terrain in TERRAINS.items() if mover.rate(terrain)},
        tolls={name: tolls[line.going] for name, line in LINES.items() if line.going in tolls},
    )


TERRAIN_RULES = TerrainRules(SCALE, TERRAINS, LINES, _going, covers=("", OTHER_COVER, HALVES, DEFENCES))


class BattlefieldMap(TerrainMap[Feature]):
    """One ground as these rules read it, with its walls and gates."""

    def __init__(self, ground: Ground) -> None:
        super().__init__(ground, TERRAIN_RULES)
        self.built_up = self.squares(lambda terrain: terrain.going == "built")
        self.shut = {
            edge: line for edge, line in ground.edges.items() if line in (WALL, GATE) and edge not in ground.bridges
        }
        """The walls that stand and the gates that are shut, each by its edge."""
        self.ways_for = Lazy(self._ways_for)
        """By a `Mover`, the steps that it could take."""
        self.latest_routes: dict[str, Routes] = {}
        """By a unit's id, the routes that were last found for it on this ground, in any position."""
        self.cover_of = lru_cache(maxsize=1 << 14)(self._cover_of)
        self._behind_a_wall = lru_cache(maxsize=1 << 14)(self._crosses_a_wall)

    def _ways_for(self, mover: Mover) -> Ways:
        """The steps that a mover could take on this ground, with their costs."""
        # The length of a move matters only at a river. Where there is none, many more movers can share their ways.
        has_river = any(line.going == "river" for line in self.lines.values())
        return self.ways[mover if has_river else mover._replace(move=0)]

    def is_gap(self, one: Square, other: Square) -> bool:
        """Whether a breach or an open gate lies between two squares."""
        edge = edge_between(one, other)
        return self.ground.edges.get(edge) in (WALL, GATE, BREACH) and edge not in self.shut

    def _cover_of(self, side: Side, square: Square, enemy: Square) -> Cover:
        """The cover that one of a side's pieces has in a square from an enemy. Walls shelter only the garrison."""
        lines = self.lines_towards(square, enemy)
        covers = {line.cover for line in lines if line.cover != DEFENCES or side == GARRISON}
        covers.add(self.terrain[square].cover)
        halving = next((cover for cover in (DEFENCES, HALVES) if cover in covers), "")
        return Cover(halving, other=OTHER_COVER in covers)

    def cover_in_a_charge(self, square: Square) -> Cover:
        """The cover of a charger who has come up to that square. Lines and defences are of no use to him."""
        cover = self.terrain[square].cover
        return Cover(HALVES if cover == HALVES else "", other=cover == OTHER_COVER)

    def hidden(self, side: Side, start: Square, end: Square) -> bool:
        """Whether trees or a wall hide `end` from one of a side's units in `start`, whatever else might (rule 9.2)."""
        if self._lost_in_the_trees(start, end):
            return True
        if not self.shut or contains(self.hills, start) or contains(self.hills, end):
            return False
        return self._behind_a_wall(start, end) if side == GARRISON else self._behind_a_wall(end, start)

    def _crosses_a_wall(self, garrison: Square, besieger: Square) -> bool:
        """Whether a wall or a shut gate lies between two squares, other than one that is manned from the first."""

        def shut(one: Square, other: Square) -> bool:
            return edge_between(one, other) in self.shut

        for one, other in steps_along(self.grid, garrison, besieger):
            if one == garrison:
                continue
            if self.grid.distance(one, other) == STRAIGHT:
                if shut(one, other):
                    return True
            elif all(shut(one, by) or shut(by, other) for by in self.grid.corners_between(one, other)):
                return True
        return False

    def _lost_in_the_trees(self, start: Square, end: Square) -> bool:
        """Whether two squares are both in woods and not side by side, and so hidden from each other (rule 9.2)."""
        wooded = self.terrain[start].name in WOODS and self.terrain[end].name in WOODS
        return wooded and self.grid.distance(start, end) != STRAIGHT


@owned_cache(1)
def terrain_map_of(ground: Ground) -> BattlefieldMap:
    """The map of a ground, which every position on that ground shares."""
    return BattlefieldMap(ground)


@owned_cache(8)
def besieged(ground: Ground, opened: frozenset[Edge], breached: frozenset[Edge]) -> Ground:
    """A scenario's ground as it is once these gates have been blown open, and these walls breached."""
    if not opened and not breached:
        return ground
    changed = ground.with_line(opened, WALL)
    for gate in opened:
        changed = changed.with_bridge(gate)
    return changed.with_line(breached, BREACH)
