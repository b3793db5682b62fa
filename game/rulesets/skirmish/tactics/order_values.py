"""What fire and charges mean to the computer's view of the ground, and of its own force."""

from collections.abc import Iterator

from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.sides import ENEMY
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.tactics import harm
from game.rulesets.skirmish.terrain import Mover
from game.rulesets.skirmish.units import GUN, HORSE, LIMBERED, SKIRMISH, TRAIN, Group
from game.tabletop.paths import Ways
from game.tabletop.tactics import order_values, square_values


class SquareValues(square_values.SquareValues[Group]):
    def ways(self, unit: Group) -> Ways:
        return self.terrain_map.ways[Mover(unit.afoot, tolled=True)]

    def range(self, unit: Group) -> float:
        return unit.weapon.ranges[-1] if unit.weapon and not unit.broken else 0

    def stride(self, unit: Group) -> float:
        return 3

    def wheels(self, unit: Group) -> bool:
        return not unit.afoot

    def volley(self, unit: Group, start: Square, target: Group, end: Square) -> float:
        terrain_map, distance = self.terrain_map, min(self.tape.ranges[start][end], self.range(unit))
        if not terrain_map.sight(start, end, self.troops):
            return 0
        rate = 0.6 if unit.weapon and unit.weapon.reload > 1 else 0.4 if unit.arm == HORSE else 1
        return rate * harm.volley(
            unit, target, distance, terrain_map.cover(end, start), bool(terrain_map.cover(start, end))
        )

    def onset(self, unit: Group, start: Square, target: Group, end: Square, flank: bool) -> tuple[float, float]:
        return (0, 0.05) if target.arm == SKIRMISH else harm.onset(unit, target, flank)

    def charging(self, unit: Group, start: Square, facing: Facing, target: Group, end: Square) -> float:
        if unit.arm in (GUN, TRAIN, SKIRMISH) or unit.broken or self.ways(unit).closed >> end & 1:
            return 0
        stride = 8 if unit.afoot else 13 + 6 * bool(unit.gait) - 5 * (not self.tape.fronts[start, facing] >> end & 1)
        return max(0, min(0.9, 0.5 + (stride - unit.shock + 4.5 - self.tape.ranges[start][end]) / 8))

    def temper(self, unit: Group) -> tuple[float, float]:
        if unit.arm in (GUN, TRAIN):
            return (0.5, 8) if unit.arm == GUN else (0.4, 9)
        return 1, 1 if unit.weapon is None or unit.arm == HORSE else 6 if unit.weapon.reload > 1 else 3

    def readiness(self, unit: Group, square: Square, gap: float, firing: bool) -> float:
        return 0.25 * ((LIMBERED in unit.marks) != firing) if unit.arm == GUN else 0


class OrderValues(order_values.OrderValues[Battlefield, Group]):
    appreciation = SquareValues
    urgencies = 0.1, 0.012

    def essentials(self, unit: Group) -> Group:
        return harm.essentials(unit)

    def worth(self, unit: Group) -> float:
        """To a marshal, more when its force is near to defeat, or it is near to giving way."""
        brink = (9 / (2 + self.state.morale[unit.side])) ** 0.3 * (
            1 + min(1, unit.shock / unit.men if unit.men else 0) / 2
        )
        return float(order_values.UNIT * brink**self.doctrine.focus)

    def freedom(self, enemy: Group) -> tuple[bool, bool]:
        return not enemy.broken, not enemy.broken

    def shots(self) -> Iterator[tuple[Group, Group, float]]:
        for unit in self.state.standing(self.side):
            post = self.post(unit, unit.square, unit.facing)
            if post.fire and self.state.terrain_map.sight(unit.square, post.target, self.state.occupied):
                yield unit, self.state.at[post.target], post.fire

    def goals(self) -> SquareSet:
        """Where the enemy is yet to come from."""
        enemy = ENEMY[self.side]
        return 0 if self.state.held[enemy] else square_set(each.square for each in self.state.points(enemy))
