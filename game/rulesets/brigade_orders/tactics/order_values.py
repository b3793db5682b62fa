"""What fire and charges mean to the computer's view of the ground, and of its own army."""

from collections.abc import Iterator
from functools import partial

from game.core.grid import Facing, Square
from game.core.sides import SIDES, Side
from game.rulesets.brigade_orders import morale, movement, orders, shooting
from game.rulesets.brigade_orders.shooting import Shot
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tactics import harm
from game.rulesets.brigade_orders.terrain import SCALE, WORKS, Mover
from game.rulesets.brigade_orders.units import (
    ASSAULT,
    CAVALRY,
    COLUMN,
    GUNS,
    HOLDING,
    LIMBERED,
    MOST_DPS,
    SKIRMISHERS,
    Unit,
)
from game.tabletop.paths import Ways
from game.tabletop.tactics import order_values, square_values
from game.tabletop.tactics.square_values import Doctrine

LATER = 0.35
"""How much fire counts that cannot be given until the next turn."""


class SquareValues(square_values.SquareValues[Unit]):
    def ways(self, unit: Unit) -> Ways:
        return self.terrain_map.ways[Mover(unit.arm, tolled=True)]

    def range(self, unit: Unit) -> float:
        return unit.weapon.range if unit.weapon and not unit.fleeing else 0

    def stride(self, unit: Unit) -> float:
        return SCALE * (1 + (unit.arm == SKIRMISHERS))

    def wheels(self, unit: Unit) -> bool:
        return True

    def volley(self, unit: Unit, start: Square, target: Unit, end: Square) -> float:
        if not self.terrain_map.sight(start, end, self.troops):
            return 0
        return harm.volley(Shot(unit, target, self.tape.ranges[start][end], self.terrain_map.cover(end, start)))

    def shot(self, unit: Unit, square: Square, facing: Facing) -> tuple[float, Square]:
        fire, target = super().shot(unit, square, facing)
        return fire * (LATER if HOLDING in unit.marks or unit.formation in (COLUMN, LIMBERED) else 1), target

    def onset(self, unit: Unit, start: Square, target: Unit, end: Square, flank: bool) -> tuple[float, float]:
        cover = self.terrain_map.cover(end, start)
        return harm.onset(unit, target, flank, bool(cover), -2 * (cover == WORKS))

    def charging(self, unit: Unit, start: Square, facing: Facing, target: Unit, end: Square) -> float:
        dice, need = movement.dice(unit), self.tape.ranges[start][end] - 1.5 * SCALE
        if unit.arm in (GUNS, SKIRMISHERS) or unit.fleeing or unit.dps == MOST_DPS or need > sum(dice):
            return 0
        turning = not self.tape.fronts[start, facing] >> end & 1
        return 0.8 * movement.chance_of(dice[turning:], need) * (not self.ways(unit).closed >> end & 1)

    def temper(self, unit: Unit) -> tuple[float, float]:
        return (0.4, 4) if unit.arm == GUNS else (1, 3 if unit.arm == CAVALRY else 2)

    def readiness(self, unit: Unit, square: Square, gap: float, firing: bool) -> float:
        if unit.formation == COLUMN:
            return 0.06 - 0.4 * max(0, min(1, (26 - gap) / 12))
        return 0.1 * ((unit.formation == LIMBERED) != firing) if unit.arm == GUNS else 0


class OrderValues(order_values.OrderValues[Battlefield, Unit]):
    appreciation = SquareValues
    urgencies = 0.13, 0.01

    def __init__(self, state: Battlefield, side: Side, doctrine: Doctrine) -> None:
        super().__init__(state, side, doctrine)
        self._worths = {
            each: order_values.brigade_worths(state, each, doctrine, partial(morale.margin, state)) for each in SIDES
        }

    def essentials(self, unit: Unit) -> Unit:
        return harm.essentials(unit)

    def worth(self, unit: Unit) -> float:
        return self._worths[unit.side][unit.brigade]

    def freedom(self, enemy: Unit) -> tuple[bool, bool]:
        free = not enemy.fleeing and (enemy.side, enemy.brigade) not in self.state.broken
        return free and (enemy.arm == CAVALRY or orders.order_of(self.state, enemy).kind == ASSAULT), free

    def harm(self, shot: Shot) -> float:
        return self.worth(shot.target) * harm.volley(
            shot._replace(unit=harm.essentials(shot.unit), target=harm.essentials(shot.target))
        )

    def shots(self) -> Iterator[tuple[Unit, Unit, float]]:
        for unit in self.state.standing(self.side):
            if shot := shooting.usual_shot(self.state, unit):
                yield unit, shot.target, self.harm(shot)

    def tiring(self, unit: Unit) -> float:
        """What one more DP would cost it."""
        return self.worth(unit) * harm.loss(harm.essentials(unit), unit.dps < MOST_DPS)

    def rest(self, unit: Unit) -> float:
        """What it would gain by neither moving nor firing."""
        essentials = harm.essentials(unit)
        shed = harm.health(essentials._replace(dps=unit.dps - morale.recovery(self.state, unit))) - harm.health(
            essentials
        )
        return self.doctrine.rallying * self.worth(unit) * shed
