"""What a piece costs: its kind's points, times a factor for each setting that matters.

The sheets have no points. These are the game's own, and `scripts/fit_points.py` fits them.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import floor
from pathlib import Path
from typing import NamedTuple

import yaml

from game.core.army_lists import Meaning, as_written
from game.core.scenario import Setting, Unit, Value
from game.core.table_loading import SafeLoader, load_table


@dataclass(frozen=True, eq=False)
class Ladder:
    """The values of one setting from the worst to the best, each with its factor.

    Values with the same factor do the same for a piece, and share a rung.
    """

    name: str
    setting: str
    factors: dict[Value, float]
    kinds: tuple[str, ...] = ()
    """The kinds that it is for. With none, it is for all that have the setting and no other ladder of it."""

    @cached_property
    def rungs(self) -> list[float]:
        """Its different factors, from the lowest."""
        return sorted(set(self.factors.values()))

    def rung(self, value: Value) -> int:
        """The number of a value's rung. A count that the rules forbid has that of the nearest that they allow."""
        if value not in self.factors:
            value = min(self.factors, key=lambda count: abs(int(count) - int(value)))
        return self.rungs.index(self.factors[value])


class Step(NamedTuple):
    """One step up or down a ladder, between the rung of that number and the next above it."""

    ladder: Ladder
    rung: int
    upward: bool

    @property
    def factor(self) -> float:
        """What the step multiplies a price by."""
        lower, upper = self.ladder.rungs[self.rung : self.rung + 2]
        return upper / lower if self.upward else lower / upper


@dataclass(frozen=True)
class Prices:
    """The points of one ruleset."""

    kinds: Mapping[str, int]
    """What a plain piece of each kind costs."""
    ladders: tuple[Ladder, ...]
    free: tuple[str, ...]
    """The names of the settings that cost nothing."""
    settings: tuple[Setting, ...]
    reckoning: Meaning
    """Gives the value of a setting that a piece pays for."""

    def ladder(self, kind: str, setting: Setting) -> Ladder | None:
        """The ladder that prices a setting for that kind of piece, or None if it has none."""
        if kind not in setting.kinds:
            return None
        ladders = [each for each in self.ladders if each.setting == setting.name]
        general = next((each for each in ladders if not each.kinds), None)
        return next((each for each in ladders if kind in each.kinds), general)

    @cached_property
    def priced(self) -> dict[str, dict[Setting, Ladder]]:
        """For each kind, the settings that it pays for, with their ladders."""
        return {
            kind: {setting: ladder for setting in self.settings if (ladder := self.ladder(kind, setting))}
            for kind in self.kinds
        }

    def steps(self, unit: Unit) -> Iterator[Step]:
        """The steps that lead from a plain piece of its kind to this one."""
        if not unit.settings:
            return
        plain = Unit("", unit.kind)
        for setting, ladder in self.priced[unit.kind].items():
            usual = ladder.rung(self.reckoning(plain, setting))
            chosen = ladder.rung(self.reckoning(unit, setting))
            for rung in range(min(usual, chosen), max(usual, chosen)):
                yield Step(ladder, rung, upward=chosen > usual)

    def cost(self, unit: Unit) -> int:
        """What a piece costs, which is at least 1. Each step changes its price by a point or more."""
        price = float(self.kinds[unit.kind])
        # The deepest cut comes first and the rises last, so that no later step shrinks an earlier one below a point.
        for factor in sorted(step.factor for step in self.steps(unit)):
            price = max(price * factor, price + 1) if factor > 1 else min(price * factor, price - 1)
        return max(1, floor(price + 0.5))


def load_prices(path: Path, settings: Iterable[Setting], reckoning: Meaning = as_written) -> Prices:
    """The prices in a YAML file, for a ruleset whose pieces have those settings. Raises ValueError for a bad ladder."""
    written = yaml.load(path.read_text(encoding="utf-8"), SafeLoader)
    ladders = tuple(load_table(path, "ladders", Ladder).values())
    for ladder in ladders:
        if list(ladder.factors.values()) != sorted(ladder.factors.values()):
            raise ValueError(f"{path}: ladders.{ladder.name}: the factors should run from the lowest to the highest")
    return Prices(written["kinds"], ladders, tuple(written["free"]), tuple(settings), reckoning)
