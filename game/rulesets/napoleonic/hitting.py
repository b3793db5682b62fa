"""The roll to hit, which is the same in shooting and hand to hand (rules 9.2 and 10.1)."""

from typing import NamedTuple

from game.core.modifiers import Modifier, total
from game.rulesets.napoleonic.units import Unit
from game.tabletop.handfuls import DIE

TO_HIT = 4


class Attack(NamedTuple):
    """A handful of dice that are rolled to hit. The roll, its preview and the computer all go by one of these."""

    dice: int
    modifiers: tuple[Modifier, ...]

    @property
    def needed(self) -> int:
        """The number that each die must show. A 1 always misses, and a 6 always hits."""
        return min(DIE, max(2, TO_HIT - total(self.modifiers)))


def unsteadiness(unit: Unit, rule: str) -> Modifier:
    """What a unit that is shaken or disordered takes off its dice, by that rule. The two do not add up."""
    return Modifier("shaken" if unit.shaken else "disordered", -1, rule)
