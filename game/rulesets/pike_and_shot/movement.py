"""Moves, turns, and who may charge whom (rules 7 and 8.1)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.words import spoken
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import SCALE, Mover, lost_in_the_trees
from game.rulesets.pike_and_shot.units import (
    BATTALION_GUN,
    CHARGED,
    FOOT,
    HORSE,
    LIMBERED,
    MOVED,
    WHOLE,
    WOODSMAN,
    Unit,
)
from game.tabletop import charges
from game.tabletop.geometry import COMPASS, ahead, facing_towards, turned
from game.tabletop.headings import Route, Turning, free_headings, headings
from game.tabletop.paths import Reach, Ways, reach
from game.tabletop.pieces import Commander

RIDE = 24
THROUGH_SMOKE = 0.75


def rate(unit: Unit) -> int:
    return unit.kind.limbered if LIMBERED in unit.marks else unit.kind.move


def mover(unit: Unit) -> Mover:
    going = "heavy" if unit.has(BATTALION_GUN) else unit.kind.going
    return Mover(going, rate(unit), unit.has(WOODSMAN))


def ways_of(state: Battlefield, unit: Unit) -> Ways:
    return state.terrain_map.ways[mover(unit)]


def ground_bar(state: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    terrain = state.terrain_map.terrain[square]
    if mover(unit).rate(terrain):
        return None
    who = "A unit with a battalion gun" if unit.has(BATTALION_GUN) else unit.kind.label
    return Refusal(f"{who} may not enter {'a ' * (terrain.name != 'rough')}{spoken(terrain.name)}", "7.4")


def emplaced(state: Battlefield, guns: Unit) -> bool:
    return guns.kind.name == "siege_guns" or state.ground.terrain(guns.square) == "earthworks"


def swivels(state: Battlefield, unit: Unit, facing: Facing) -> bool:
    """Whether a turn on the spot would not count as moving."""
    return unit.deployed_guns and not emplaced(state, unit) and facing != turned(unit.facing, 2)


def bar_to_moving(state: Battlefield, unit: Unit) -> Refusal | None:
    if state.engaged(unit):
        return Refusal(f"{unit.id} is locked in melee", "10.4")
    if CHARGED in unit.marks:
        return Refusal(f"{unit.id} has charged or evaded in this turn", "7.1")
    if MOVED in unit.marks or unit.spent >= WHOLE:
        return Refusal(f"{unit.id} has had its move", "7.1")
    return None


def bar_to_charging(state: Battlefield, unit: Unit) -> Refusal | None:
    if not unit.formed:
        return Refusal(f"{'Skirmishers' if unit.kind.skirmishes else unit.kind.label} may not charge", "8.1")
    return bar_to_moving(state, unit)


def passes_through(unit: Unit, friend: Unit) -> bool:
    """Rule 7.3."""
    if unit.kind.skirmishes:
        return not friend.pikes
    return friend.kind.skirmishes or friend.deployed_guns


class Charge(NamedTuple):
    route: Route
    end: Square
    facing: Facing
    wheel: float
    """What its opening wheel costs."""


@lru_cache(maxsize=256)
def _turning(move: int) -> Turning:
    return Turning(move / 2, move / 2, move / 2)


class Manoeuvres(charges.OpenTo[Battlefield]):
    def barred(self, unit: Unit, allowance: float) -> SquareSet:
        """Only as far off as matters, so that a search need not be made again when someone far away moves."""
        near = self.state.tape.within[unit.square, allowance + SCALE] & ~(1 << unit.square)
        friends = self.state.units_in(self.state.held[self.side] & near)
        return self.enemies & near | square_set([each.square for each in friends if not passes_through(unit, each)])

    def routes(self, unit: Unit, halves: int | None = None) -> Mapping[Square, Mapping[Facing, Route]]:
        """With so many halves of a move, or else with what is left of it."""
        allowance = rate(unit) * (WHOLE - unit.spent if halves is None else halves) / 2
        ways, barred = ways_of(self.state, unit), self.barred(unit, allowance)
        halts = self.frontage & self.state.tape.within[unit.square, allowance + SCALE]
        if unit.kind.nimble:
            return free_headings(ways, unit.square, allowance, barred, halts)
        return headings(ways, unit.square, unit.facing, allowance, barred, halts, _turning(rate(unit))).routes

    def forbidden(self, unit: Unit) -> SquareSet:
        return self.state.occupied | charges.forbidden(self.state, unit, self.frontage)

    def destinations(self, unit: Unit, halves: int | None = None) -> SquareSet:
        return square_set(self.routes(unit, halves)) & ~self.forbidden(unit)

    def facings(self, unit: Unit, square: Square, halves: int | None = None) -> list[Facing]:
        """Those that it could end a move in there. On the spot, its present one is no move."""
        if square == unit.square:
            return [way for way in COMPASS if way != unit.facing]
        return sorted(self.routes(unit, halves).get(square, ()))

    def move_bar(self, unit: Unit, square: Square, halves: int | None = None) -> Refusal | None:
        if not rate(unit):
            return Refusal(f"{unit.kind.label} do not move, though they may turn", "7.1")
        if bar := ground_bar(self.state, unit, square) or charges.standing_bar(self.state, unit, square):
            return bar
        if square in self.routes(unit, halves):
            return None
        why = "by any open way" if unit.kind.nimble else "when a turn or a slant takes half of it"
        return Refusal(f"That is beyond its move of {rate(unit)}, {why}", "7.1" if unit.kind.nimble else "7.2")

    def charge(self, unit: Unit, target: Unit, share: float = 1) -> Charge | Refusal:
        """With that share of its move."""
        state = self.state
        if unit.arm == FOOT and target.arm == HORSE and state.arc_of(target, unit) == "front":
            return Refusal("Foot may not charge the front of horse", "8.1")
        if bar := ground_bar(state, unit, target.square):
            return bar._replace(reason=f"{bar.reason}, nor charge into it", rule="8.1")
        facing = facing_towards(state.grid, unit.square, target.square, unit.facing)
        if facing == turned(unit.facing, 2) or not state.tape.cones[unit.square, facing] >> target.square & 1:
            return Refusal("A charge must go within 30° of straight ahead, after at most one wheel", "8.1")
        contact = charges.footing(state, unit, target, ways_of(state, unit))
        if isinstance(contact, Refusal):
            return contact
        wheel = rate(unit) / 2 * (facing != unit.facing and not unit.kind.nimble)
        route = self.run(unit, facing, rate(unit) * share - wheel).get(contact[0], {}).get(facing)
        if route is None:
            after = ", after the half that a wheel takes" * bool(wheel)
            return Refusal(f"That charge has no open way within its move of {rate(unit)}{after}", "8.1")
        hidden = lost_in_the_trees(state.terrain_map, unit.square, target.square)
        if hidden or not state.terrain_map.sight(unit.square, target.square, state.occupied):
            return Refusal("A unit must see what it charges", "8.1")
        return Charge(route, *contact, wheel)

    def run(self, unit: Unit, facing: Facing, allowance: float) -> Mapping[Square, Mapping[Facing, Route]]:
        ways, barred = ways_of(self.state, unit), self.barred(unit, allowance)
        return headings(ways, unit.square, facing, allowance, barred, self.frontage, Turning()).routes

    def charges(self, unit: Unit) -> Iterator[tuple[Unit, Charge]]:
        for target in self.state.units_in(self.state.tape.within[unit.square, rate(unit) + 2 * SCALE] & self.enemies):
            if isinstance(charge := self.charge(unit, target), Charge):
                yield target, charge

    def shuffle(self, unit: Unit) -> Square | None:
        """Where skirmishers or horse that have ended a move touching an enemy go back to (rule 7.5)."""
        state = self.state
        for way in COMPASS if unit.arm == HORSE or unit.kind.skirmishes else ():
            enemy, back = (ahead(state.grid, unit.square, each) for each in (way, turned(way, 2)))
            if enemy is None or back is None or not self.enemies >> enemy & 1:
                continue
            taken = self.frontage | state.occupied
            taken &= ~(1 << state.units[unit.id].square)
            if not charges.walled_off(state.ground, unit.square, enemy):
                cost = ways_of(state, unit).cost(unit.square, back, taken)
                if cost and cost <= rate(unit):
                    return back
        return None

    def ride(self, general: Commander) -> Reach:
        ways = self.state.terrain_map.ways[Mover("light", RIDE)]
        return reach(ways, general.square, RIDE, self.enemies, 0)
