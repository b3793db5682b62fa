"""Moves, changes of formation and who may charge (rules 7 and 8.1)."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Literal

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, contains, only, squares_in
from game.core.sides import Side
from game.core.words import counted, spoken
from game.rulesets.napoleonic.enemy_line import Landing, Scope
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import BUILDING, SKIRMISHERS, TERRAINS, Terrain, TerrainMap, mover
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    CAVALRY,
    GRANDE_BANDE,
    MARCH_COLUMN,
    SQUARE,
    UNLIMBERED,
    TroopType,
    Unit,
)
from game.tabletop import charges, commanders
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.charges import Footing
from game.tabletop.paths import Path, Reach, as_far_as, reach
from game.tabletop.pieces import Commander
from game.tabletop.sight import sight_line

# One move, in inches.
FOOT = 12
HORSE = 18
MANHANDLED = 6
RIDE = 36
MOST_MOVES = 3

Occasion = Literal["initiative", "order", "sweep", "blunder", "follow"]
"""Why a unit moves or charges. The last is for a charge that follows skirmishers to their shelter."""

BROKEN_BRIGADE = Refusal("A broken brigade may not advance", "12.1")


def pace(unit: Unit) -> int:
    """One move of a unit, in inches, if it is free to move at all."""
    if unit.formation == UNLIMBERED:
        return MANHANDLED
    return HORSE if unit.arm == CAVALRY or unit.kind.horsed else FOOT


def allowance(unit: Unit, moves: int) -> int:
    """How many inches a unit can go in so many moves."""
    return 0 if unit.formation == SQUARE else moves * pace(unit)


def moves_for(unit: Unit, path: Path) -> int:
    """How many moves a unit needs to get to the end of a path."""
    if not path:
        return 0
    _, need = path[-1]
    return ceil(need / pace(unit))


def squares_of(path: Path) -> list[Square]:
    return [square for square, _ in path]


def why_closed(terrain: Terrain, sort: str) -> Refusal | None:
    """Why a terrain is closed to that sort of mover, or None if it is open."""
    if sort in terrain.open_to:
        return None
    who = f"Only {terrain.open_to[0]}" if terrain.open_to else "Nobody"
    return Refusal(f"{who} may enter a {spoken(terrain.name)}", "7.2")


def _why_no_change(kind: TroopType, old: str, new: str, terrain: Terrain) -> Refusal | None:
    if new not in kind.formations:
        return Refusal(f"{kind.label} cannot take that formation", "4.2")
    if old == GRANDE_BANDE and not kind.light:
        return Refusal("Only light infantry and rifles can re-form from a grande bande", "7.3")
    if new == SQUARE and terrain.cover == BUILDING:
        return Refusal("A square cannot be formed in a building", "7.3")
    return why_closed(terrain, mover(kind, new))


def why_cannot_form(state: Battlefield, unit: Unit, formation: str, square: Square) -> Refusal | None:
    """Why a unit could not change to a formation in that square, or None if it could."""
    if formation == unit.formation:
        return Refusal(f"{unit.id} is in that formation already", "7.3")
    return _why_no_change(unit.kind, unit.formation, formation, state.terrain_map.terrain[square])


@lru_cache(maxsize=512)
def _changes(kind: TroopType, old: str, terrain: str) -> tuple[str, ...]:
    others = [new for new in kind.formations if new != old]
    return tuple(new for new in others if not _why_no_change(kind, old, new, TERRAINS[terrain]))


def formations(state: Battlefield, unit: Unit, square: Square) -> tuple[str, ...]:
    """The formations that a unit could change to in that square."""
    return _changes(unit.kind, unit.formation, state.terrain_map.terrain[square].name)


def why_unfit_to_charge(unit: Unit) -> Refusal | None:
    """Why a unit's arm, formation or casualties keep it from charging, or None if they do not."""
    if unit.arm == ARTILLERY:
        return Refusal("Guns cannot charge", "8.1")
    if unit.formation in (SQUARE, MARCH_COLUMN):
        return Refusal(f"A {spoken(unit.formation)} cannot charge", "8.1")
    if unit.shaken:
        return Refusal("A shaken unit cannot charge", "4.3")
    return None


def why_cannot_charge(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit can charge nobody at all, or None if it is free to."""
    if refusal := why_unfit_to_charge(unit):
        return refusal
    return BROKEN_BRIGADE if in_broken_brigade(state, unit) else None


def safe_from(terrain_map: TerrainMap, charger: Unit, square: Square) -> bool:
    """Whether a unit in that square cannot be charged by this one, as in a building by cavalry."""
    return charger.arm == CAVALRY and terrain_map.is_building(square)


class Manoeuvres:
    """Where one side's pieces could go, and whom they could charge, in one position."""

    def __init__(self, state: Battlefield, side: Side) -> None:
        line = state.enemy_line(side)
        self.state = state
        self.enemies = line.squares
        self.frontage = line.frontage
        self._scopes = line.scopes

    def _scope(self, unit: Unit, moves: int) -> Scope:
        key = unit.square, unit.kind, unit.formation, moves
        scope = self._scopes.get(key)
        if scope is None:
            scope = self._scopes[key] = self._work_out_scope(unit, moves)
        return scope

    def _work_out_scope(self, unit: Unit, moves: int) -> Scope:
        state = self.state
        terrain_map = state.terrain_map
        ways = terrain_map.ways_of(unit)
        in_reach = reach(ways, unit.square, allowance(unit, MOST_MOVES), self.enemies, self.frontage)
        squares = in_reach.within(allowance(unit, moves))
        near = [square for square in squares_in(self.enemies) if ways.around[square] & squares]
        landings = list(self._landings(unit, near, squares))
        return Scope(in_reach, squares, charges.forbidden(state, unit, self.frontage), landings)

    def _landings(self, unit: Unit, targets: list[Square], in_reach: SquareSet) -> Iterator[Landing]:
        """The charges that a unit could make at the enemies in those squares, if no friend were in its way."""
        state = self.state
        for target in targets:
            line = sight_line(state.grid, unit.square, target)
            hidden_by = state.terrain_map.skyline.between(unit.square, target) | self.enemies
            if not line.past(hidden_by) or safe_from(state.terrain_map, unit, target):
                continue
            footing = charges.contact(state, unit.square, state.at[target])
            if footing and contains(in_reach, footing.square):
                yield Landing(target, footing.square, line, hidden_by)

    def reach(self, unit: Unit) -> Reach:
        """All that a unit could get to with the most moves that an order gives."""
        return self._scope(unit, MOST_MOVES).reach

    def within(self, unit: Unit, moves: int) -> SquareSet:
        """The squares that a unit could get to in so many moves, whether or not it could stop in them."""
        return self.reach(unit).within(allowance(unit, moves))

    def path(self, unit: Unit, end: Square) -> Path:
        """A unit's way to a square that is in its `reach`."""
        return self.reach(unit).path(end)

    def advances(self, unit: Unit) -> SquareSet:
        """The squares that a unit of a broken brigade must keep out of: those nearer to the enemy than it is."""
        if not in_broken_brigade(self.state, unit):
            return 0
        tape = self.state.tape
        enemies = squares_in(self.enemies)
        gap = min((tape.ranges[unit.square][enemy] for enemy in enemies), default=0)
        squares = 0
        for enemy in enemies:
            squares |= tape.within[enemy, gap - 1]
        return squares

    def forbidden(self, unit: Unit) -> SquareSet:
        """The squares in which the enemy keeps a unit from ending a move."""
        return self._scope(unit, MOST_MOVES).forbidden | self.advances(unit)

    def destinations(self, unit: Unit, moves: int) -> SquareSet:
        """The other squares in which a unit could end so many moves."""
        scope = self._scope(unit, moves)
        return scope.squares & ~(self.state.occupied | scope.forbidden | self.advances(unit))

    def why_cannot_move(self, unit: Unit, square: Square, moves: int) -> Refusal | None:
        """Why a square is not one of a unit's `destinations`, or None if it is."""
        if unit.formation == SQUARE:
            return Refusal("A square does not move", "7.1")
        if refusal := why_closed(self.state.terrain_map.terrain[square], mover(unit.kind, unit.formation)):
            return refusal
        if refusal := charges.why_cannot_stand(self.state, unit, square):
            return refusal
        if contains(self.advances(unit), square):
            return BROKEN_BRIGADE
        if not contains(self.destinations(unit, moves), square):
            return Refusal(f'That is more than {counted(moves, "move")} of {pace(unit)}" away, by any open way', "7.1")
        return None

    def route(self, unit: Unit, goal: Square) -> Path:
        """A unit's way to the goal, or else to the nearest square to it in which the unit could end a move."""
        in_reach = self.reach(unit)
        ends = self.destinations(unit, MOST_MOVES) | only(unit.square)
        if contains(ends, goal):
            return in_reach.path(goal)
        grid = self.state.grid
        return in_reach.path(min(squares_in(ends), key=lambda end: (grid.distance(end, goal), in_reach.need(end))))

    def part_of(self, unit: Unit, path: Path, moves: int) -> Path:
        """As much of a path as a unit covers in so many moves, stopping only where it may."""
        return as_far_as(path, allowance(unit, moves), self.state.occupied | self.forbidden(unit))

    def charge(self, unit: Unit, target: Unit, moves: int, needs_sight: bool = True) -> Footing | Refusal:
        """Where a unit's charge at the target would end, or why it could not be made in so many moves."""
        state = self.state
        if refusal := why_cannot_charge(state, unit):
            return refusal
        if safe_from(state.terrain_map, unit, target.square):
            return Refusal("Cavalry cannot charge a building", "8.1")
        footing = charges.footing(state, unit, target, state.terrain_map.ways_of(unit))
        if isinstance(footing, Refusal):
            return footing
        if not contains(self.within(unit, moves), footing.square):
            return Refusal(f'That charge is more than {counted(moves, "move")} of {pace(unit)}" long', "8.1")
        if needs_sight and not state.terrain_map.sight(unit.square, target.square, state.occupied):
            return Refusal("A unit must see what it charges", "8.1")
        return footing

    def footing(self, unit: Unit, target: Unit) -> Footing:
        """Where a charge ends that is known to be legal."""
        footing = self.charge(unit, target, MOST_MOVES)
        assert isinstance(footing, Footing)
        return footing

    def targets(self, unit: Unit, moves: int) -> list[Unit]:
        """The enemies that a unit could `charge` in so many moves. This is much quicker than asking of each."""
        state = self.state
        landings = self._scope(unit, moves).landings
        if not landings or why_cannot_charge(state, unit):
            return []
        friends = state.held[unit.side]
        return [
            state.at[target]
            for target, end, line, hidden_by in landings
            if (end == unit.square or end not in state.at) and line.past(hidden_by | friends)
        ]

    def ride(self, commander: Commander) -> Reach:
        """All that a commander can get to. He goes wherever skirmishers could, even across the enemy's front."""
        return reach(self.state.terrain_map.ways[SKIRMISHERS], commander.square, RIDE, self.enemies, 0)

    def posts(self, commander: Commander) -> SquareSet:
        """The squares in which a commander could end his move."""
        return commanders.posts(self.state, commander, self.ride(commander))
