"""Moves by dice, and the way of a charge (rules 8 and 9.2)."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.dice import AVERAGE
from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.words import spoken
from game.rulesets.brigade_orders import orders
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import A_DIE, SCALE, Mover
from game.rulesets.brigade_orders.units import (
    BLOWN,
    COLUMN,
    GUNS,
    MOVED,
    SKIRMISHERS,
    UNLIMBERED,
    Unit,
)
from game.tabletop import charges
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.handfuls import DIE, together
from game.tabletop.headings import Headings, Turning, measured
from game.tabletop.paths import Path, Reach, Ways, reach
from game.tabletop.pieces import Commander
from game.tabletop.terrain import Feature, TerrainMap

RIDE = 16
LIKELY = 0.8
"""Unless told otherwise, a unit rolls the fewest dice that give it this chance of arriving."""

Dice = tuple[int, ...]
"""Each by the most that it can show: 5 for an average die, and 6 for the other sort."""


def dice(unit: Unit) -> Dice:
    """All that it has for a turn, in the order in which they are used."""
    if unit.formation == UNLIMBERED:
        return (A_DIE,)
    return A_DIE, DIE if unit.grade.raw else A_DIE, *(DIE,) * (unit.kind.extra + (unit.formation == COLUMN))


def half(unit: Unit) -> int:
    return max(1, len(dice(unit)) // 2)


@cache
def chance_of(rolled: Dice, need: float) -> float:
    """Of going so far."""
    faces = (AVERAGE if die == A_DIE else range(1, DIE + 1) for die in rolled)
    spreads = [[list(each).count(inches) / DIE for inches in range(DIE + 1)] for each in faces]
    return sum(chance for inches, chance in enumerate(reduce(together, spreads, [1.0])) if inches >= need)


class Leg(NamedTuple):
    """A way to a square and a facing."""

    path: Path
    aside: int
    """The dice that its turns and obstacles use."""
    dice: Dice
    """Those that are left to roll."""

    @property
    def need(self) -> float:
        return self.path[-1][1] if self.path else 0

    def count(self, asked: int = 0) -> int:
        """How many it rolls, if its player has `asked` for so many, or has not."""
        enough = (count for count in range(len(self.dice)) if chance_of(self.dice[:count], self.need) >= LIKELY)
        return min(asked, len(self.dice)) if asked and self.path else next(enough, len(self.dice))

    def chance(self, asked: int = 0) -> float:
        return chance_of(self.dice[: self.count(asked)], self.need)


@lru_cache(maxsize=48)
def _legs(
    terrain_map: TerrainMap[Feature],
    arm: str,
    start: Square,
    facing: Facing,
    left: Dice,
    barred: SquareSet,
    halts: SquareSet,
) -> dict[Square, dict[Facing, Leg]]:
    tolled, ways = terrain_map.ways[Mover(arm, tolled=True)], terrain_map.ways[Mover(arm)]
    found: dict[Square, dict[Facing, Leg]] = {}
    for end, routes in Headings(tolled, start, facing, sum(left), barred, halts, Turning(A_DIE, A_DIE)).routes.items():
        for way, route in routes.items():
            steps = pairwise((start, *route.squares))
            aside = route.turns + sum(round((tolled.steps[a][b][0] - ways.steps[a][b][0]) / A_DIE) for a, b in steps)
            leg = Leg(measured(ways, start, route.squares), aside, left[aside:])
            if aside <= len(left) and leg.need <= sum(leg.dice):
                found.setdefault(end, {})[way] = leg
    return found


def ways_of(state: Battlefield, unit: Unit) -> Ways:
    return state.terrain_map.ways[Mover(unit.arm)]


def ground_bar(state: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    terrain = state.terrain_map.terrain[square]
    return (
        None
        if Mover(unit.arm).rate(terrain)
        else Refusal(f"{unit.kind.label} may not enter a {spoken(terrain.name)}", "8.3")
    )


def bar_to_stirring(state: Battlefield, unit: Unit) -> Refusal | None:
    if unit.fleeing:
        return Refusal(f"{unit.id} is running, and takes no orders until it rallies", "13.1")
    if in_broken_brigade(state, unit):
        return Refusal("A broken brigade only retires", "15.1")
    if state.engaged(unit):
        return Refusal(f"{unit.id} is in melee", "8.1")
    return Refusal(f"{unit.id} has used all its movement dice", "8.1") if unit.spent >= len(dice(unit)) else None


def bar_to_moving(state: Battlefield, unit: Unit) -> Refusal | None:
    return bar_to_stirring(state, unit) or (
        Refusal(f"{unit.id} has had its move", "8.1") if MOVED in unit.marks else None
    )


def bar_to_charging(state: Battlefield, unit: Unit) -> Refusal | None:
    if unit.arm == GUNS:
        return Refusal("Guns cannot charge", "9.1")
    if BLOWN in unit.marks:
        return Refusal("A unit that began the turn on 3 DPs cannot charge", "9.1")
    return bar_to_moving(state, unit)


def disrupting(state: Battlefield, unit: Unit, squares: Sequence[Square]) -> int:
    """The highest face of a movement die that costs it a DP, going that way."""
    terrains = [state.terrain_map.terrain[square] for square in (unit.square, *squares)]
    if unit.arm == SKIRMISHERS or (unit.formation == COLUMN and all(each.name == "road" for each in terrains)):
        return 0
    return 3 if any(each.going for each in terrains[1:]) else 2


class Charge(NamedTuple):
    leg: Leg
    end: Square
    facing: Facing


class Manoeuvres(charges.OpenTo[Battlefield]):
    def legs(self, unit: Unit, bonus: bool = False) -> dict[Square, dict[Facing, Leg]]:
        """With the dice that it has left, or with the one of a bonus move."""
        left = dice(unit)[:1] if bonus else dice(unit)[unit.spent :]
        near = self.state.tape.within[unit.square, sum(left) + SCALE]
        return _legs(
            self.state.terrain_map, unit.arm, unit.square, unit.facing, left, self.enemies & near, self.frontage & near
        )

    def forbidden(self, unit: Unit) -> SquareSet:
        return self.state.occupied | charges.forbidden(self.state, unit, self.frontage)

    def destinations(self, unit: Unit, bonus: bool = False) -> SquareSet:
        allowed = orders.tether(self.state, unit)
        return square_set(end for end in self.legs(unit, bonus) if bonus or allowed(end)) & ~self.forbidden(unit)

    def move_bar(self, unit: Unit, square: Square, bonus: bool = False) -> Refusal:
        """Why a square is not among its `destinations`."""
        if bar := ground_bar(self.state, unit, square) or charges.standing_bar(self.state, unit, square):
            return bar
        if square in self.legs(unit, bonus):
            return orders.tether_bar(self.state, unit)
        return Refusal("No roll of its dice gets it there, when a turn or an obstacle uses one", "8.2")

    def charge(self, unit: Unit, target: Unit) -> Charge | Refusal:
        contact = charges.footing(self.state, unit, target, ways_of(self.state, unit))
        if isinstance(contact, Refusal):
            return contact
        if bar := ground_bar(self.state, unit, target.square):
            return bar._replace(reason=f"{bar.reason}, nor charge into it")
        leg = self.legs(unit).get(contact[0], {}).get(contact[1])
        if leg is None or not leg.dice:
            return Refusal("No roll of its dice gets it there, when a turn or an obstacle uses one", "9.2")
        if not self.state.terrain_map.sight(unit.square, target.square, self.state.occupied):
            return Refusal("A unit must see what it charges", "9.1")
        return Charge(leg, *contact)

    def charges(self, unit: Unit) -> Iterator[tuple[Unit, Charge]]:
        near = self.state.tape.within[unit.square, sum(dice(unit)) + 2 * SCALE]
        for target in self.state.units_in(near & self.enemies):
            allowed = not isinstance(orders.leave_to_charge(self.state, unit, target), Refusal)
            if allowed and isinstance(charge := self.charge(unit, target), Charge):
                yield target, charge

    def ride(self, commander: Commander) -> Reach:
        return reach(self.state.terrain_map.ways[Mover(SKIRMISHERS)], commander.square, RIDE, self.enemies, 0)
