"""The rule book's tables, as they are read from tables.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core.table_loading import load_table
from game.tabletop.terrain import Feature


@dataclass(frozen=True, eq=False)
class UnitKind:
    """Foot, skirmishers, cavalry or guns, with the fewest, the usual and the most figures that such a unit has."""

    name: str
    label: str
    fewest: int
    usual: int
    most: int
    formations: tuple[str, ...]
    """Those that it can take, the usual one first."""
    art: str
    extra_dice: int = 0


@dataclass(frozen=True, eq=False)
class Grade:
    """How good a unit is. It adds the `value` to its rolls for fire, melee and morale."""

    name: str
    value: int
    recovers: int = 0
    """The DPs that it sheds in a quiet turn."""
    unsettled_by_fire: bool = False
    """Whether it sheds none of those in a turn in which it was fired on."""
    raw: bool = False
    """Whether it rolls ordinary dice to move, where others roll average ones."""


@dataclass(frozen=True, eq=False)
class Weapon:
    """A musket, a rifle or a gun, with its whole and its short range in inches."""

    name: str
    range: int
    short: int
    skirmishing: int = 0
    """What a group of skirmishers needs on its die to hit."""


class Harm(NamedTuple):
    """What is done to a unit at one time (rule 4.2)."""

    hits: int = 0
    """Each adds a DP, or kills a figure if the unit has all the DPs that it can."""
    kills: int = 0
    """Hits that kill a figure outright."""
    dps: int = 0
    """DPs that never kill."""

    @property
    def all_hits(self) -> int:
        """The hits, with those that kill outright."""
        return self.hits + self.kills


@dataclass(frozen=True)
class Result:
    """A row of the table for fire, melee or morale. It is for scores from `least` up to the row above."""

    name: str
    least: int
    hits: int = 0
    kills: int = 0
    """How many of the hits kill outright."""

    @property
    def harm(self) -> Harm:
        """What the row does to a unit, with the hits that kill outright counted apart from the rest."""
        return Harm(hits=self.hits - self.kills, kills=self.kills)


def look_up(table: Mapping[str, Result], score: int) -> Result:
    """The row of a table that a score falls in."""
    return next(row for row in table.values() if score >= row.least)


PATH = Path(__file__).with_name("tables.yaml")
KINDS = load_table(PATH, "kinds", UnitKind)
GRADES = load_table(PATH, "grades", Grade)
WEAPONS = load_table(PATH, "weapons", Weapon)
FIRE = load_table(PATH, "fire", Result)
MELEE = load_table(PATH, "melee", Result)
MORALE = load_table(PATH, "morale", Result)
TERRAINS = load_table(PATH, "squares", Feature)
LINES = load_table(PATH, "lines", Feature)

# The rows of the morale table. The melee table has the last two as well.
PASSES, HALTS, RETREATS, ROUTS = MORALE
