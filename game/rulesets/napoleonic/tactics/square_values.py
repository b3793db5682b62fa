"""What fire and charges mean to the computer's view of the ground."""

from game.core.grid import Facing, Square, SquareSet
from game.rulesets.napoleonic import movement, shooting
from game.rulesets.napoleonic.state import NEAR
from game.rulesets.napoleonic.tactics import harm
from game.rulesets.napoleonic.terrain import SCALE, TerrainMap, mover
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    CAVALRY,
    GRANDE_BANDE,
    LIMBERED,
    MARCH_COLUMN,
    SQUARE,
    UNLIMBERED,
    Unit,
)
from game.tabletop.paths import Ways
from game.tabletop.sight import Sight
from game.tabletop.tactics import square_values

ARRIVING = (1.0, 0.7, 0.35, 0.2)
"""About the chance that a charge is made: on initiative, and by an order that needs one, two or three moves."""
LATER = 0.6
"""How much the fire that a change of formation would give counts, beside fire that is ready."""


class SquareValues(square_values.SquareValues[Unit]):
    terrain_map: TerrainMap

    def ways(self, unit: Unit) -> Ways:
        return self.terrain_map.ways[mover(unit)]

    def range(self, unit: Unit) -> float:
        return unit.kind.range if shooting.dice(unit, SCALE) else 0

    def stride(self, unit: Unit) -> float:
        return SCALE * (unit.arm != ARTILLERY)

    def volley(self, unit: Unit, start: Square, target: Unit, end: Square) -> float:
        sight, _ = shooting.view(self.terrain_map, unit.arm == ARTILLERY, start, end, self.troops)
        distance, cover = self.tape.ranges[start][end], self.terrain_map.cover(end, start)
        return harm.volley(unit, target, distance, sight == Sight.CLEAR, cover) if sight else 0

    def onset(self, unit: Unit, start: Square, target: Unit, end: Square, flank: bool) -> tuple[float, float]:
        sudden = flank or self.tape.ranges[start][end] <= NEAR
        return harm.onset(unit, target, flank, sudden, 0, self.terrain_map.cover(end, start))

    def charging(self, unit: Unit, start: Square, facing: Facing, target: Unit, end: Square) -> float:
        distance = self.tape.ranges[start][end]
        moves = 0 if distance <= NEAR else int(-(-(distance - SCALE) // movement.pace(unit)))
        unable = unit.arm == ARTILLERY or unit.shaken or unit.formation in (SQUARE, MARCH_COLUMN)
        if unable or distance > 30 or (unit.arm == CAVALRY and self.terrain_map.buildings >> end & 1):
            return 0
        return ARRIVING[moves] if not moves or self.terrain_map.sight(start, end, self.troops) else 0

    def temper(self, unit: Unit) -> tuple[float, float]:
        hurry = 0.0 if unit.shaken else 0.4 if unit.arm == ARTILLERY else 1
        return hurry, 4 if unit.arm == ARTILLERY else 3 if unit.arm == CAVALRY else 2

    def readiness(self, unit: Unit, square: Square, gap: float, firing: bool) -> float:
        if unit.formation == MARCH_COLUMN:
            return -0.5 * max(0, min(1, (42 - gap) / 18))
        if unit.formation in (LIMBERED, UNLIMBERED):
            return 0.12 * ((unit.formation == LIMBERED) != firing)
        if unit.formation == GRANDE_BANDE:  # only one who sees the enemy's reply knows when open order is safe
            return -1.5 if not unit.kind.light else -0.3 * (not self.doctrine.foresight)
        return -0.2 * (unit.formation == SQUARE)

    def front(self, unit: Unit, square: Square, facing: Facing) -> SquareSet:
        all_round = unit.formation == SQUARE or self.terrain_map.buildings >> square & 1
        return -1 if all_round else self.tape.fronts[square, facing]

    def shot(self, unit: Unit, square: Square, facing: Facing) -> tuple[float, Square]:
        fire, target = super().shot(unit, square, facing)
        if unit.formation != unit.kind.formations[0] and not unit.skirmishing:
            later, at = super().shot(unit._replace(formation=unit.kind.formations[0]), square, facing)
            fire, target = max((fire, target), (LATER * later, at))
        return fire * (1.6 if unit.arm == ARTILLERY else 1), target
