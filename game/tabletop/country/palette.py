"""What a ruleset tells the generator of country: its boards, its sort of landscape, and the names of its places."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.core.grid import Grid
from game.core.table_loading import load_table
from game.core.umpire import BattleSize
from game.tabletop.terrain import TerrainRules

MEETING, ATTACK, REARGUARD = "random", "attack", "rearguard"
RECIPES = {MEETING: "Meeting", ATTACK: "Attack and defence", REARGUARD: "Rearguard"}


@dataclass(frozen=True)
class Gazetteer:
    """The names that places may have in one part of the world."""

    name: str
    label: str
    villages: tuple[str, ...]
    farms: tuple[str, ...]
    hills: tuple[str, ...]
    woods: tuple[str, ...]
    marshes: tuple[str, ...]
    streams: tuple[str, ...]
    rivers: tuple[str, ...]


def load_gazetteers(path: Path) -> list[Gazetteer]:
    """The gazetteers in a ruleset's file of place names."""
    return list(load_table(path, "countries", Gazetteer).values())


class Turns(NamedTuple):
    """The turn limit of each kind of battle."""

    meeting: int
    attack: int
    rearguard: int


class Shares(NamedTuple):
    """The defender's points, as a share of the attacker's, in the kinds of battle in which he has fewer."""

    attack: float
    rearguard: float


class Size(NamedTuple):
    """One size of battle."""

    grid: Grid
    points: int
    turns: Turns
    shares: Shares


@dataclass(frozen=True)
class Landscape:
    """How much of each thing a ruleset's country has. A share is of the board's squares."""

    hills: float
    woods: float
    fields: float
    rough: float
    field_sides: range
    """How many squares a field may have along a side."""
    enclosures: tuple[str, ...]
    """The lines that a field may have round it. One that is listed twice is twice as likely."""
    is_farmland: bool = False
    """Whether a square is so short that the board is one farm: houses stand singly, and fields are closed all round."""


@dataclass(frozen=True)
class Palette:
    """All that differs between one ruleset's rolled ground and another's."""

    rules: TerrainRules[Any]
    movers: Sequence[object]
    """The sorts of mover that the ground hinders most, as the `rules` know them. Formed foot come first."""
    marchers: Collection[str]
    """The kinds of unit that count when they get past a rearguard."""
    sizes: Mapping[str, Size]
    landscape: Landscape
    gazetteers: Sequence[Gazetteer]

    def size_of(self, grid: Grid) -> Size:
        """The size of battle whose board is most like this one."""
        return min(self.sizes.values(), key=lambda size: abs(len(size.grid.squares) - len(grid.squares)))

    @property
    def battle_sizes(self) -> dict[str, BattleSize]:
        """The sizes as an umpire offers them."""
        return {name: BattleSize(name.capitalize(), size.grid, size.points) for name, size in self.sizes.items()}
