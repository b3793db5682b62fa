"""Troop types, formations and the state of a unit (rule 4)."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core import scenario
from game.core.grid import FACINGS, Facing, Square
from game.core.scenario import Setting
from game.core.sides import Side
from game.core.tables import load_table
from game.tabletop.mustering import facing_for, stand
from game.tabletop.pieces import Commander

TABLES = Path(__file__).with_name("tables.yaml")
INFANTRY, CAVALRY, ARTILLERY = "infantry", "cavalry", "artillery"
COMMANDER = "commander"

LINE, ATTACK_COLUMN, MARCH_COLUMN, SQUARE = "line", "attack_column", "march_column", "square"
GRANDE_BANDE, SKIRMISH, UNLIMBERED, LIMBERED = "grande_bande", "skirmish", "unlimbered", "limbered"
FORMATIONS = (LINE, ATTACK_COLUMN, MARCH_COLUMN, SQUARE, GRANDE_BANDE, SKIRMISH, UNLIMBERED, LIMBERED)

# What a unit can be marked with. All but the first two last only for the turn.
DISORDERED, WON = "disordered", "won"
ORDERED, CHARGING, SHELLED, RAKED = "ordered", "charging", "shelled", "raked"
FOUGHT, MAY_SWEEP, SWEPT = "fought", "may_sweep", "swept"
FIRED = tuple(f"fired_{facing}" for facing in FACINGS)
MARKS = (DISORDERED, WON, ORDERED, CHARGING, SHELLED, RAKED, FOUGHT, MAY_SWEEP, SWEPT, *FIRED)

BULK = {"small": -1, "standard": 0, "large": 1}


@dataclass(frozen=True, eq=False)
class Kind:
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

    @property
    def formations(self) -> tuple[str, ...]:
        """The usual one first."""
        if self.arm == INFANTRY:
            return (SKIRMISH,) if self.size == "tiny" else FORMATIONS[:5]
        return (LINE, MARCH_COLUMN) if self.arm == CAVALRY else (UNLIMBERED, LIMBERED)


KINDS = load_table(TABLES, "kinds", Kind)


class Unit(NamedTuple):
    id: str
    side: Side
    kind: Kind
    size: str
    brigade: int
    name: str
    square: Square
    facing: Facing
    formation: str
    casualties: int = 0
    marks: frozenset[str] = frozenset()

    def at(self, square: Square, facing: Facing) -> "Unit":
        return self._replace(square=square, facing=facing)

    def marked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.difference(marks))

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def bulk(self) -> int:
        return 0 if self.kind.size else BULK[self.size]

    @property
    def stamina(self) -> int:
        return self.kind.stamina + self.bulk

    @property
    def shaken(self) -> bool:
        return self.casualties >= self.stamina

    @property
    def excess(self) -> int:
        return max(0, self.casualties - self.stamina)

    @property
    def disordered(self) -> bool:
        return DISORDERED in self.marks

    @property
    def steady(self) -> bool:
        return not (self.shaken or self.disordered)

    @property
    def skirmishing(self) -> bool:
        return self.formation in (SKIRMISH, GRANDE_BANDE)

    @property
    def formed(self) -> bool:
        return self.formation in (LINE, ATTACK_COLUMN, MARCH_COLUMN, SQUARE)

    @property
    def on_the_march(self) -> bool:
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
    brigade, (square, facing) = int(BRIGADE.of(listed.settings)), stand(side, listed)
    if listed.kind == COMMANDER:
        return Commander(listed.id, side, brigade, listed.name, int(STAFF.of(listed.settings)), square)
    kind, formation = KINDS[listed.kind], str(FORMATION.of(listed.settings))
    return Unit(
        listed.id,
        side,
        kind,
        kind.size or str(SIZE.of(listed.settings)),
        brigade,
        listed.name,
        square,
        facing,
        formation if formation in FORMATIONS else kind.formations[0],
    )
