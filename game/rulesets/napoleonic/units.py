"""Troop types, formations and the state of a unit (rule 4)."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from game.core import scenario
from game.core.grid import FACINGS
from game.core.scenario import Setting
from game.core.sides import Side
from game.core.stored import OneOf, Saved
from game.core.table_loading import load_table
from game.tabletop.mustering import facing_for, opening_facing, opening_square
from game.tabletop.pieces import Commander, Role, Troops

TABLES = Path(__file__).with_name("tables.yaml")

INFANTRY = "infantry"
CAVALRY = "cavalry"
ARTILLERY = "artillery"
COMMANDER = "commander"

LINE = "line"
ATTACK_COLUMN = "attack_column"
MARCH_COLUMN = "march_column"
SQUARE = "square"
GRANDE_BANDE = "grande_bande"
SKIRMISH = "skirmish"
UNLIMBERED = "unlimbered"
LIMBERED = "limbered"
CLOSE_ORDER = (LINE, ATTACK_COLUMN, MARCH_COLUMN, SQUARE)
OPEN_ORDER = (GRANDE_BANDE, SKIRMISH)
FORMATIONS = (*CLOSE_ORDER, *OPEN_ORDER, UNLIMBERED, LIMBERED)
Formation = Annotated[str, OneOf(FORMATIONS, "formation")]

# What a unit can be marked with. All but the first two last only for the turn.
DISORDERED = "disordered"
WON = "won"
"""It won the last round of its combat."""
ORDERED = "ordered"
"""It has acted, by order or on its own initiative."""
CHARGING = "charging"
SHELLED = "shelled"
"""It has had casualties from guns' fire."""
RAKED = "raked"
"""It has been hit by fire from its flank or rear."""
FOUGHT = "fought"
MAY_FACE = "may_face"
"""It has held in a combat, and has yet to be asked whether it turns."""
MAY_SWEEP = "may_sweep"
SWEPT = "swept"
"""It has had its chance of a sweeping advance."""
FIRED = tuple(f"fired_{facing}" for facing in FACINGS)
"""By facing, since each face of a square shoots by itself."""
MARKS = (DISORDERED, WON, ORDERED, CHARGING, SHELLED, RAKED, FOUGHT, MAY_FACE, MAY_SWEEP, SWEPT, *FIRED)
Mark = Annotated[str, OneOf(MARKS, "mark")]

BULK = {"small": -1, "standard": 0, "large": 1}


@dataclass(frozen=True, eq=False)
class TroopType:
    """A row of the table in rule 4.1."""

    name: str
    label: str
    arm: str
    melee: int
    save: int
    stamina: int
    shooting: int = 0
    range: int = 0
    size: str = ""
    """If it comes in only one size, which its numbers already allow for."""
    reliable: bool = False
    light: bool = False
    pounds: int = 0
    horsed: bool = False

    @cached_property
    def formations(self) -> tuple[str, ...]:
        """The formations that such troops can take, the usual one first."""
        if self.arm == ARTILLERY:
            return UNLIMBERED, LIMBERED
        if self.arm == CAVALRY:
            return LINE, MARCH_COLUMN
        return (SKIRMISH,) if self.size == "tiny" else (*CLOSE_ORDER, GRANDE_BANDE)


KINDS = load_table(TABLES, "kinds", TroopType)


@dataclass(frozen=True, kw_only=True)
class Unit(Troops):
    """A battalion, a company of skirmishers, a regiment of horse or a battery."""

    kind: TroopType
    size: str
    formation: Saved[Formation]
    casualties: Saved[Annotated[int, range(100)]] = 0
    marks: Saved[frozenset[Mark]] = frozenset()

    def in_formation(self, formation: str) -> Self:
        """The same unit in another formation."""
        return self._with(formation=formation)

    def with_casualties(self, casualties: int) -> Self:
        """The same unit with that many casualties in all."""
        return self._with(casualties=casualties)

    @property
    def label(self) -> str:
        return self.kind.label

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def role(self) -> Role:
        if self.arm == INFANTRY:
            return Role.LIGHT_FOOT if self.kind.formations == (SKIRMISH,) else Role.FOOT
        return Role.HORSE if self.arm == CAVALRY else Role.GUNS

    @property
    def bulk(self) -> int:
        """What its size adds to the stamina and the shooting dice of its type."""
        return 0 if self.kind.size else BULK[self.size]

    @property
    def stamina(self) -> int:
        """The number of casualties at which it is shaken, allowing for its size."""
        return self.kind.stamina + self.bulk

    @property
    def shaken(self) -> bool:
        """Whether it has as many casualties as its stamina, or more."""
        return self.casualties >= self.stamina

    @property
    def excess(self) -> int:
        """How many casualties it has beyond its stamina."""
        return max(0, self.casualties - self.stamina)

    @property
    def disordered(self) -> bool:
        return DISORDERED in self.marks

    @property
    def steady(self) -> bool:
        """Whether it is neither shaken nor disordered."""
        return not (self.shaken or self.disordered)

    @property
    def skirmishing(self) -> bool:
        """Whether it is in open order, as a grande bande or a company of skirmishers."""
        return self.formation in OPEN_ORDER

    @property
    def formed(self) -> bool:
        """Whether it is in close order: a line, a column or a square."""
        return self.formation in CLOSE_ORDER

    @property
    def on_the_march(self) -> bool:
        """Whether it is in march column, or limbered."""
        return self.formation in (MARCH_COLUMN, LIMBERED)


BRIGADE = Setting("brigade", "Brigade", 1, range(1, 10), kinds=(*KINDS, COMMANDER))
STAFF = Setting("staff", "Staff rating", 8, range(7, 10), kinds=(COMMANDER,))
FACING = facing_for(KINDS)
FORMATION = Setting(
    "formation",
    "Formation",
    "usual",
    ("usual", *FORMATIONS),
    kinds=tuple(name for name, kind in KINDS.items() if len(kind.formations) > 1),
)
SIZE = Setting("size", "Size", "standard", tuple(BULK), kinds=tuple(name for name in KINDS if not KINDS[name].size))
SETTINGS = (BRIGADE, STAFF, FACING, FORMATION, SIZE)


def muster(side: Side, listed: scenario.Unit) -> Unit | Commander:
    """The piece that a line of a scenario stands for, as it begins the battle."""
    brigade = int(BRIGADE.of(listed.settings))
    square = opening_square(listed)
    if listed.kind == COMMANDER:
        rating = int(STAFF.of(listed.settings))
        return Commander(id=listed.id, side=side, brigade=brigade, name=listed.name, rating=rating, square=square)
    kind = KINDS[listed.kind]
    formation = str(FORMATION.of(listed.settings))
    return Unit(
        id=listed.id,
        side=side,
        name=listed.name,
        brigade=brigade,
        square=square,
        facing=opening_facing(side, listed),
        kind=kind,
        size=kind.size or str(SIZE.of(listed.settings)),
        formation=formation if formation in FORMATIONS else kind.formations[0],
    )
