"""A battle before it begins: ground, armies and options. Plain values, whatever the ruleset."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple, Self

from game.core.grid import Edge, Grid, Square
from game.core.ground import Ground
from game.core.sides import SIDES, Side

Value = int | bool | str


@dataclass(frozen=True)
class Setting:
    """Something that a ruleset lets a scenario choose, for the whole battle or for one unit."""

    name: str
    label: str
    default: Value
    values: range | tuple[Value, ...]
    """With none, it is a word that the ruleset checks for itself, such as a square's name."""
    meaning: str = ""
    kinds: tuple[str, ...] = ()
    """For a unit's setting, the kinds that may have it."""

    def of(self, values: Mapping[str, Value]) -> Value:
        return values.get(self.name, self.default)

    def put(self, values: Mapping[str, Value], value: Value) -> dict[str, Value]:
        """Those values with this one changed. A default goes unsaid."""
        return {
            name: each
            for name, each in {**values, self.name: value}.items()
            if (name, each) != (self.name, self.default)
        }


@dataclass(frozen=True)
class Unit:
    """A piece as a scenario lists it. With no square, its player deploys it."""

    id: str
    kind: str
    square: Square | None = None
    name: str = ""
    settings: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Army:
    name: str
    units: tuple[Unit, ...] = ()


@dataclass(frozen=True)
class Scenario:
    title: str
    ruleset: str
    ground: Ground
    armies: Mapping[Side, Army]
    briefing: str = ""
    options: Mapping[str, Value] = field(default_factory=dict)
    """Only those that the scenario sets."""
    recipe: str = ""
    """How the ground is to be rolled when the battle begins, if it is. Until then `ground` is bare."""

    def units(self) -> Iterator[tuple[Side, Unit]]:
        for side in SIDES:
            for unit in self.armies[side].units:
                yield side, unit

    def with_units(self, side: Side, units: Collection[Unit]) -> Self:
        return replace(self, armies={**self.armies, side: replace(self.armies[side], units=tuple(units))})

    def resized(self, columns: int, rows: int) -> Self:
        """The north-west corner stays put. Pieces that fall off the board lose their squares."""
        old = self.ground.grid
        scenario = replace(self, ground=self.ground.on(old.resized(columns, rows)))
        moved = {square: scenario.ground.grid.named.get(name) for square, name in enumerate(old.names)}
        for side, army in self.armies.items():
            units = [unit if unit.square is None else replace(unit, square=moved[unit.square]) for unit in army.units]
            scenario = scenario.with_units(side, units)
        return scenario

    def undeployed(self, side: Side) -> Self:
        """With that side's pieces taken up, for its player to deploy."""
        return self.with_units(side, [replace(unit, square=None) for unit in self.armies[side].units])


def fresh_id(side: Side, taken: Collection[str], grid: Grid) -> str:
    """The first of A1, A2... (or D1, D2...) that is not taken, in any case. Where those are squares, 1a, 2a..."""
    used = {name.upper() for name in taken}
    names = (f"{number}{side[0]}" if grid.lettered else f"{side[0].upper()}{number}" for number in count(1))
    return next(name for name in names if name.upper() not in used)


class Flaw(NamedTuple):
    """Something in a scenario that its rules forbid, with the cure, and what it concerns."""

    message: str
    side: Side | None = None
    unit: str = ""
    square: Square | None = None
    edge: Edge | None = None
