"""What fire and charges mean to the computer's view of the ground."""

from game.core.grid import Facing, Square, contains
from game.rulesets.pike_and_shot import charging, melee, movement, shooting, targets
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.tactics import harm
from game.rulesets.pike_and_shot.terrain import GATE, SCALE, BattlefieldMap
from game.rulesets.pike_and_shot.units import FOOT, GUNS, HORSE, LIMBERED, UNLOADED, Unit
from game.tabletop import charges
from game.tabletop.tactics import square_values
from game.tabletop.tactics.square_values import Aim, ChargeCosts, Temper
from game.tabletop.ways import Ways, short_marches

LATER = 0.4
"""How much the fire of a unit that must first load or unlimber counts, beside fire that is ready."""
TO_THE_CENTRE = 1.5 * SCALE
"""About how much farther off a target's centre may be than the move that it takes to touch it."""


class SquareValues(square_values.SquareValues[Unit]):
    """What each square is worth to a pike-and-shot unit, as the enemy stands."""

    terrain_map: BattlefieldMap

    def ways(self, unit: Unit) -> Ways:
        return self.terrain_map.ways_for[movement.mover(unit)]

    def range(self, unit: Unit) -> float:
        """A unit's long range, even if it is limbered or unloaded; or 0 if anything else keeps it from a volley."""
        unlimbered = unit.unmarked(LIMBERED) if LIMBERED in unit.marks else unit
        if shooting.why_cannot_use_weapons(unlimbered) or shooting.why_hampered(unit):
            return 0
        return shooting.longest_range(unit)

    def stride(self, unit: Unit) -> float:
        """How far a unit can go and still shoot: one square, or nothing for guns."""
        return 0 if unit.arm == GUNS else SCALE

    def volley(self, unit: Unit, start: Square, target: Unit, end: Square) -> float:
        line = targets.trajectory(self.terrain_map, unit, start, end, self.troops)
        if line is None:
            return 0
        shots = targets.aim(self.terrain_map, unit, start, target, end, overhead=line == "overhead")
        if not shots:  # it is a stride out of range, and would come on to long range
            shots = [Shot(unit, shooting.weapons(unit)[0], long=True)]
        return harm.volley(tuple(shots), target)

    def shot(self, unit: Unit, square: Square, facing: Facing) -> Aim:
        """A unit's best shot. It counts for less if it must first load or unlimber."""
        worth, target = super().shot(unit, square, facing)
        if UNLOADED in unit.marks or LIMBERED in unit.marks:
            worth *= LATER
        return Aim(worth, target)

    def onset(self, unit: Unit, start: Square, target: Unit, end: Square, flank: bool) -> ChargeCosts:
        if not flank and not charging.may_charge_the_front(unit, target):
            return ChargeCosts(charger=0, target=0)
        vantage = melee.vantage(self.terrain_map, target.side, end, start, charged=True)
        return harm.future_charge(unit, target, flank=flank, targets_vantage=vantage)

    def charging(self, unit: Unit, start: Square, facing: Facing, target: Unit, end: Square) -> float:
        """1 if a formed unit could reach the target in one move, after at most one wheel; and otherwise 0."""
        reach = movement.rate(unit) + TO_THE_CENTRE
        if not unit.formed or self.tape.ranges[start][end] > reach:
            return 0
        ways = self.ways(unit)
        wheel = charging.wheel_price(self.tape, unit, start, facing, end)
        if wheel is None or contains(ways.closed, end) or charges.walled_off(self.terrain_map.ground, start, end):
            return 0
        by_ground = short_marches(ways, end, reach)[start]  # so that walls and rivers count
        return 1 if by_ground <= reach - wheel else 0

    def health(self, unit: Unit) -> float:
        return harm.health(unit)

    def temper(self, unit: Unit) -> Temper:
        """Guns come on slowly and the train hangs back. Horse and those who shoot stop farther off than other foot."""
        if unit.arm == GUNS:
            return Temper(hurry=0.4, near_enough=3)
        if unit.arm not in (FOOT, HORSE):
            return Temper(hurry=-0.3, near_enough=0)
        shoots = unit.kind.fights in ("shot", "skirmishers") and self.range(unit) > 0
        return Temper(hurry=1, near_enough=2 if shoots or unit.arm == HORSE else 1)

    def readiness(self, unit: Unit, square: Square, gap: float, firing: bool) -> float:
        """Guns should be limbered if they have no target or far to go, a petard be at a gate, and all be loaded."""
        value = 0.0
        if unit.kind.limbered and self.is_on_its_way(unit, square):
            value += 1 if LIMBERED in unit.marks else 0
        elif unit.kind.limbered and (LIMBERED in unit.marks) != firing:
            value += 0.12
        if unit.has_petard and any(
            square in edge and line == GATE for edge, line in self.terrain_map.ground.edges.items()
        ):
            value += 1
        if UNLOADED in unit.marks:
            value -= 0.06
        return value

    def wheels(self, unit: Unit) -> bool:
        return not unit.kind.nimble
