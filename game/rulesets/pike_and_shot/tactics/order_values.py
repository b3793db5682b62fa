"""What fire and charges mean to the computer's view of the ground, and of its own army."""

from collections.abc import Iterator
from functools import cached_property

from game.core.grid import OFF, Facing, Square, SquareSet, square_set
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot import melee, movement, odds, shooting
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.tactics import harm
from game.rulesets.pike_and_shot.terrain import GATE, SCALE, Mover
from game.rulesets.pike_and_shot.units import (
    BAYONETS,
    FOOT,
    GUNS,
    HORSE,
    LIMBERED,
    NO_PETARD,
    PETARD,
    UNLOADED,
    Unit,
)
from game.tabletop import charges
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import mean
from game.tabletop.paths import Ways, marches
from game.tabletop.tactics import order_values, square_values
from game.tabletop.tactics.order_values import UNIT

LATER = 0.4
"""How much the fire of a unit that must first load or unlimber counts, beside fire that is ready."""
WORTHS = {"gendarmes": 1.3, "pike_and_shot": 1.25, "skirmishers": 0.8, "horse_skirmishers": 0.8, "wagons": 0.7}


class SquareValues(square_values.SquareValues[Unit]):
    def ways(self, unit: Unit) -> Ways:
        return self.terrain_map.ways[movement.mover(unit)]

    def range(self, unit: Unit) -> float:
        weapons = shooting.weapons(unit)
        idle = BAYONETS in unit.marks or not weapons or shooting.hampered(unit)
        return 0 if idle else shooting.ranges(unit, weapons[0])[0]

    def stride(self, unit: Unit) -> float:
        return 0 if unit.arm == GUNS else SCALE

    def arc(self, unit: Unit, square: Square, facing: Facing) -> SquareSet:
        return (self.tape.fronts if unit.kind.skirmishes else self.tape.cones)[square, facing]

    def volley(self, unit: Unit, start: Square, target: Unit, end: Square) -> float:
        how = shooting.view(self.terrain_map, unit, start, end, self.troops)
        if not how:
            return 0
        shots = shooting.aim(self.terrain_map, unit, start, target, end, how)
        shots = shots or [shooting.Shot(unit, shooting.weapons(unit)[0], long=True)]
        return harm.volley(tuple(shots), target)

    def shot(self, unit: Unit, square: Square, facing: Facing) -> tuple[float, Square]:
        fire, target = super().shot(unit, square, facing)
        return fire * (LATER if UNLOADED in unit.marks or LIMBERED in unit.marks else 1), target

    def onset(self, unit: Unit, start: Square, target: Unit, end: Square, flank: bool) -> tuple[float, float]:
        if unit.arm == FOOT and target.arm == HORSE and not flank:
            return 0, 0
        return harm.onset(unit, target, flank, -bool(melee.vantage(self.terrain_map, end, start, True)))

    def charging(self, unit: Unit, start: Square, facing: Facing, target: Unit, end: Square) -> float:
        move, distance = movement.rate(unit), self.tape.ranges[start][end]
        if not unit.formed or distance > move + 1.5 * SCALE or self.ways(unit).closed >> end & 1:
            return 0
        way = (
            facing
            if self.tape.cones[start, facing] >> end & 1
            else facing_towards(self.terrain_map.grid, start, end, facing)
        )
        wheel = move / 2 * (way != facing and not unit.kind.nimble)
        if way == turned(facing, 2) or not self.tape.cones[start, way] >> end & 1:
            return 0
        # The way over the ground, so that walls and rivers count.
        by_ground = marches(self.ways(unit), 1 << end)[start]
        return float(
            by_ground <= move - wheel + 1.5 * SCALE and not charges.walled_off(self.terrain_map.ground, start, end)
        )

    def temper(self, unit: Unit) -> tuple[float, float]:
        if unit.arm == GUNS:
            return 0.4, 3
        if unit.arm not in (FOOT, HORSE):
            return -0.3, 0
        shoots = self.range(unit) and (unit.kind.fights in ("shot", "skirmishers"))
        return 1, 2 if shoots or unit.arm == HORSE else 1

    def readiness(self, unit: Unit, square: Square, gap: float, firing: bool) -> float:
        value = 0.12 * ((LIMBERED in unit.marks) != firing) if unit.kind.limbered else 0
        if unit.has(PETARD) and NO_PETARD not in unit.marks:
            value += any(square in edge for edge, line in self.terrain_map.ground.edges.items() if line == GATE)
        return value - 0.06 * (UNLOADED in unit.marks)

    def wheels(self, unit: Unit) -> bool:
        return not unit.kind.nimble


class OrderValues(order_values.OrderValues[Battlefield, Unit]):
    appreciation = SquareValues
    urgencies = 0.07, 0.012

    def essentials(self, unit: Unit) -> Unit:
        return harm.essentials(unit)

    def worth(self, unit: Unit) -> float:
        return UNIT * WORTHS.get(unit.kind.name, 1)

    def freedom(self, enemy: Unit) -> tuple[bool, bool]:
        return enemy.formed, enemy.arm != GUNS

    def harm(self, unit: Unit, name: str) -> float:
        casualties = odds.of_volley(self.state, unit, name)
        if name not in self.state.units:
            return 1 - casualties[0]
        target = self.state.units[name]
        finishing = odds.of_a_base(casualties, target) * (0.3 if target.bases == target.last_base + 1 else 0.05)
        return self.worth(target) * (harm.share(target, mean(casualties)) + finishing * self.doctrine.foresight)

    def shots(self) -> Iterator[tuple[Unit, Unit, float]]:
        for unit in self.state.standing(self.side):
            if (name := odds.usual_target(self.state, unit.unmarked(UNLOADED))) in self.state.units:
                yield unit, self.state.units[name], self.harm(unit, name)

    @cached_property
    def walled_out(self) -> bool:
        """Whether its foot have no way to the enemy."""
        state = self.state
        if not any(map(state.shut, state.ground.edges)):
            return False
        ways = state.terrain_map.ways[Mover("foot", 8)]
        distances = marches(ways, state.held[ENEMY[self.side]])
        return all(distances[unit.square] == ways.farthest for unit in state.standing(self.side))

    def goals(self) -> SquareSet:
        """Where the wall is likeliest to be opened, while it is shut."""
        state = self.state
        if not self.walled_out:
            return 0
        weak = [edge for edge in state.ground.edges if state.shut(edge) == GATE or state.battered.get(edge)]
        mines = [each.square for each in state.markers.values() if each.side == self.side and each.square != OFF]
        return square_set([*mines, *(square for edge in weak or state.ground.edges for square in edge)])
