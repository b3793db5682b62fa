"""Moves, turns, and who may charge whom (rules 7 and 8.1)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.words import spoken
from game.rulesets.pike_and_shot.country import SCALE, Mover, lost_in_the_trees
from game.rulesets.pike_and_shot.state import Battlefield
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
from game.tabletop.field import Commander
from game.tabletop.geometry import COMPASS, ahead, facing_towards, turned
from game.tabletop.headings import Route, Turning, free_headings, headings
from game.tabletop.paths import Reach, Ways, reach

RIDE = 24
THROUGH_SMOKE = 0.75


def rate(unit: Unit) -> int:
    return unit.kind.limbered if LIMBERED in unit.marks else unit.kind.move


def mover(unit: Unit) -> Mover:
    going = "heavy" if unit.has(BATTALION_GUN) else unit.kind.going
    return Mover(going, rate(unit), unit.has(WOODSMAN))


def ways_of(field: Battlefield, unit: Unit) -> Ways:
    return field.country.ways[mover(unit)]


def ground_bar(field: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    terrain = field.country.terrain[square]
    if mover(unit).rate(terrain):
        return None
    who = "A unit with a battalion gun" if unit.has(BATTALION_GUN) else unit.kind.label
    return Refusal(f"{who} may not enter {'a ' * (terrain.name != 'rough')}{spoken(terrain.name)}", "7.4")


def emplaced(field: Battlefield, guns: Unit) -> bool:
    return guns.kind.name == "siege_guns" or field.ground.terrain(guns.square) == "earthworks"


def swivels(field: Battlefield, unit: Unit, facing: Facing) -> bool:
    """Whether a turn on the spot would not count as moving."""
    return unit.deployed_guns and not emplaced(field, unit) and facing != turned(unit.facing, 2)


def bar_to_moving(field: Battlefield, unit: Unit) -> Refusal | None:
    if field.engaged(unit):
        return Refusal(f"{unit.id} is locked in melee", "10.4")
    if CHARGED in unit.marks:
        return Refusal(f"{unit.id} has charged or evaded in this turn", "7.1")
    if MOVED in unit.marks or unit.spent >= WHOLE:
        return Refusal(f"{unit.id} has had its move", "7.1")
    return None


def bar_to_charging(field: Battlefield, unit: Unit) -> Refusal | None:
    if not unit.formed:
        return Refusal(f"{'Skirmishers' if unit.kind.skirmishes else unit.kind.label} may not charge", "8.1")
    return bar_to_moving(field, unit)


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
        near = self.field.tape.within[unit.square, allowance + SCALE] & ~(1 << unit.square)
        friends = self.field.units_in(self.field.held[self.side] & near)
        return self.enemies & near | square_set([each.square for each in friends if not passes_through(unit, each)])

    def routes(self, unit: Unit, halves: int | None = None) -> Mapping[Square, Mapping[Facing, Route]]:
        """With so many halves of a move, or else with what is left of it."""
        allowance = rate(unit) * (WHOLE - unit.spent if halves is None else halves) / 2
        ways, barred = ways_of(self.field, unit), self.barred(unit, allowance)
        halts = self.frontage & self.field.tape.within[unit.square, allowance + SCALE]
        if unit.kind.nimble:
            return free_headings(ways, unit.square, allowance, barred, halts)
        return headings(ways, unit.square, unit.facing, allowance, barred, halts, _turning(rate(unit))).routes

    def forbidden(self, unit: Unit) -> SquareSet:
        return self.field.occupied | charges.forbidden(self.field, unit, self.frontage)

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
        if bar := ground_bar(self.field, unit, square) or charges.standing_bar(self.field, unit, square):
            return bar
        if square in self.routes(unit, halves):
            return None
        why = "by any open way" if unit.kind.nimble else "when a turn or a slant takes half of it"
        return Refusal(f"That is beyond its move of {rate(unit)}, {why}", "7.1" if unit.kind.nimble else "7.2")

    def charge(self, unit: Unit, target: Unit, share: float = 1) -> Charge | Refusal:
        """With that share of its move."""
        field = self.field
        if unit.arm == FOOT and target.arm == HORSE and field.arc_of(target, unit) == "front":
            return Refusal("Foot may not charge the front of horse", "8.1")
        if bar := ground_bar(field, unit, target.square):
            return bar._replace(reason=f"{bar.reason}, nor charge into it", rule="8.1")
        facing = facing_towards(field.grid, unit.square, target.square, unit.facing)
        if facing == turned(unit.facing, 2) or not field.tape.cones[unit.square, facing] >> target.square & 1:
            return Refusal("A charge must go within 30° of straight ahead, after at most one wheel", "8.1")
        contact = charges.footing(field, unit, target, ways_of(field, unit))
        if isinstance(contact, Refusal):
            return contact
        wheel = rate(unit) / 2 * (facing != unit.facing and not unit.kind.nimble)
        route = self.run(unit, facing, rate(unit) * share - wheel).get(contact[0], {}).get(facing)
        if route is None:
            after = ", after the half that a wheel takes" * bool(wheel)
            return Refusal(f"That charge has no open way within its move of {rate(unit)}{after}", "8.1")
        hidden = lost_in_the_trees(field.country, unit.square, target.square)
        if hidden or not field.country.sight(unit.square, target.square, field.occupied):
            return Refusal("A unit must see what it charges", "8.1")
        return Charge(route, *contact, wheel)

    def run(self, unit: Unit, facing: Facing, allowance: float) -> Mapping[Square, Mapping[Facing, Route]]:
        ways, barred = ways_of(self.field, unit), self.barred(unit, allowance)
        return headings(ways, unit.square, facing, allowance, barred, self.frontage, Turning()).routes

    def charges(self, unit: Unit) -> Iterator[tuple[Unit, Charge]]:
        for target in self.field.units_in(self.field.tape.within[unit.square, rate(unit) + 2 * SCALE] & self.enemies):
            if isinstance(charge := self.charge(unit, target), Charge):
                yield target, charge

    def shuffle(self, unit: Unit) -> Square | None:
        """Where skirmishers or horse that have ended a move touching an enemy go back to (rule 7.5)."""
        field = self.field
        for way in COMPASS if unit.arm == HORSE or unit.kind.skirmishes else ():
            enemy, back = (ahead(field.grid, unit.square, each) for each in (way, turned(way, 2)))
            if enemy is None or back is None or not self.enemies >> enemy & 1:
                continue
            taken = self.frontage | field.occupied
            taken &= ~(1 << field.units[unit.id].square)
            if not charges.walled_off(field.ground, unit.square, enemy):
                cost = ways_of(field, unit).cost(unit.square, back, taken)
                if cost and cost <= rate(unit):
                    return back
        return None

    def ride(self, general: Commander) -> Reach:
        ways = self.field.country.ways[Mover("light", RIDE)]
        return reach(ways, general.square, RIDE, self.enemies, 0)
