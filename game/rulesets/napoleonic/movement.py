"""Moves, changes of formation and who may charge (rules 7 and 8.1)."""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, squares_in
from game.core.words import counted, spoken
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SKIRMISHERS, TERRAINS, mover
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    CAVALRY,
    GRANDE_BANDE,
    MARCH_COLUMN,
    SQUARE,
    UNLIMBERED,
    Unit,
)
from game.tabletop import charges, commanders
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.paths import Path, Reach, Ways, reach
from game.tabletop.pieces import Commander

FOOT, HORSE, MANHANDLED, RIDE = 12, 18, 6, 36
MOST_MOVES = 3


def pace(unit: Unit) -> int:
    """One move, in inches, if it is free to move at all."""
    if unit.formation == UNLIMBERED:
        return MANHANDLED
    return HORSE if unit.arm == CAVALRY or unit.kind.horsed else FOOT


def allowance(unit: Unit, moves: int) -> int:
    return 0 if unit.formation == SQUARE else moves * pace(unit)


def moves_for(unit: Unit, path: Path) -> int:
    return ceil(path[-1][1] / pace(unit)) if path else 0


def ways_of(state: Battlefield, unit: Unit) -> Ways:
    return state.terrain_map.ways[mover(unit)]


def ground_bar(state: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    terrain = state.terrain_map.terrain[square]
    if mover(unit) in terrain.open_to:
        return None
    who = "Nobody may" if not terrain.open_to else f"Only {terrain.open_to[0]} may"
    return Refusal(f"{who} enter a {spoken(terrain.name)}", "7.2")


def formation_bar(state: Battlefield, unit: Unit, formation: str, square: Square) -> Refusal | None:
    if formation not in unit.kind.formations:
        return Refusal(f"{unit.kind.label} cannot take that formation", "4.2")
    if formation == unit.formation:
        return Refusal(f"{unit.id} is in that formation already", "7.3")
    if unit.formation == GRANDE_BANDE and not unit.kind.light:
        return Refusal("Only light infantry and rifles can re-form from a grande bande", "7.3")
    if formation == SQUARE and state.terrain_map.buildings >> square & 1:
        return Refusal("A square cannot be formed in a building", "7.3")
    return ground_bar(state, unit._replace(formation=formation), square)


def formations(state: Battlefield, unit: Unit, square: Square) -> list[str]:
    return [each for each in unit.kind.formations if not formation_bar(state, unit, each, square)]


def bar_to_charging(state: Battlefield, unit: Unit) -> Refusal | None:
    if unit.arm == ARTILLERY:
        return Refusal("Guns cannot charge", "8.1")
    if unit.formation in (SQUARE, MARCH_COLUMN):
        return Refusal(f"A {spoken(unit.formation)} cannot charge", "8.1")
    if unit.shaken:
        return Refusal("A shaken unit cannot charge", "4.3")
    return Refusal("A broken brigade may not advance", "12.1") if in_broken_brigade(state, unit) else None


class Charge(NamedTuple):
    path: Path
    end: Square
    facing: Facing


class Manoeuvres(charges.OpenTo[Battlefield]):
    def reach(self, unit: Unit) -> Reach:
        return reach(ways_of(self.state, unit), unit.square, allowance(unit, MOST_MOVES), self.enemies, self.frontage)

    def advances_barred(self, unit: Unit) -> SquareSet:
        """In a broken brigade, the squares that are nearer to the enemy than the unit is."""
        if not in_broken_brigade(self.state, unit):
            return 0
        tape, enemies, squares = self.state.tape, squares_in(self.enemies), 0
        gap = min((tape.ranges[unit.square][enemy] for enemy in enemies), default=0)
        for enemy in enemies:
            squares |= tape.within[enemy, gap - 1]
        return squares

    def forbidden(self, unit: Unit) -> SquareSet:
        """Where it may not end a move, friends apart."""
        return charges.forbidden(self.state, unit, self.frontage) | self.advances_barred(unit)

    def destinations(self, unit: Unit, moves: int) -> SquareSet:
        ways = self.reach(unit)
        squares = ways.squares if moves == MOST_MOVES else ways.within(allowance(unit, moves))
        return squares & ~self.state.occupied & ~self.forbidden(unit)

    def move_bar(self, unit: Unit, square: Square, moves: int) -> Refusal | None:
        state, bit = self.state, 1 << square
        if unit.formation == SQUARE:
            return Refusal("A square does not move", "7.1")
        if bar := ground_bar(state, unit, square) or charges.standing_bar(state, unit, square):
            return bar
        if bit & self.advances_barred(unit):
            return Refusal("A broken brigade may not advance", "12.1")
        if not bit & self.destinations(unit, moves):
            return Refusal(f'That is more than {counted(moves, "move")} of {pace(unit)}" away, by any open way', "7.1")
        return None

    def charge(self, unit: Unit, target: Unit, moves: int, unseen: bool = False) -> Charge | Refusal:
        state = self.state
        if bar := bar_to_charging(state, unit):
            return bar
        if unit.arm == CAVALRY and state.garrisons(target):
            return Refusal("Cavalry cannot charge a building", "8.1")
        contact = charges.footing(state, unit, target, ways_of(state, unit))
        if isinstance(contact, Refusal):
            return contact
        end, facing = contact
        ways = self.reach(unit)
        if ways.needs.get(end, inf) > allowance(unit, moves):
            return Refusal(f'That charge is more than {counted(moves, "move")} of {pace(unit)}" long', "8.1")
        if not unseen and not state.terrain_map.sight(unit.square, target.square, state.occupied):
            return Refusal("A unit must see what it charges", "8.1")
        return Charge(ways.path(end), end, facing)

    def charges(self, unit: Unit, moves: int) -> Iterator[tuple[Unit, Charge]]:
        if not bar_to_charging(self.state, unit):
            about = self.state.tape.within[unit.square, allowance(unit, moves) + FOOT]
            for target in self.state.units_in(about & self.enemies):
                if isinstance(charge := self.charge(unit, target, moves), Charge):
                    yield target, charge

    def ride(self, commander: Commander) -> Reach:
        """He goes wherever skirmishers could, and need not keep out of the enemy's way."""
        return reach(self.state.terrain_map.ways[SKIRMISHERS], commander.square, RIDE, self.enemies, 0)

    def posts(self, commander: Commander) -> SquareSet:
        return commanders.posts(self.state, commander, self.ride(commander))


def is_wood(state: Battlefield, square: Square) -> bool:
    return state.terrain_map.terrain[square] is TERRAINS["wood"]
