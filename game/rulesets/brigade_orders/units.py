"""Troops, generals, and the state of a unit (rule 4)."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core import scenario
from game.core.grid import Facing, Square
from game.core.scenario import Setting
from game.core.sides import Side
from game.core.tables import load_table
from game.tabletop.mustering import facing_for, flag, stand
from game.tabletop.pieces import Commander

TABLES = Path(__file__).with_name("tables.yaml")
FOOT, SKIRMISHERS, CAVALRY, GUNS = "foot", "skirmishers", "cavalry", "guns"
LINE, COLUMN, OPEN_ORDER, UNLIMBERED, LIMBERED = FORMATIONS = "line", "column", "open", "unlimbered", "limbered"
CHIEF, GENERAL, BRIGADIER = RANKS = "commander_in_chief", "general", "brigadier"
QUALITIES = {"poor": -1, "average": 0, "excellent": 1}
ASSAULT, ENGAGE, SUPPORT, MOVE, HOLD = ORDERS = "assault", "engage", "support", "move", "hold"
SUPPORT_SIDES = ("rear", "left", "right")
MOST_DPS, GROUP = 3, 3

# What a unit can be marked with. The first row last from turn to turn.
RETREATING, ROUTING, FAILED, VICTORIOUS = LASTING = "retreating", "routing", "failed", "victorious"
BLOWN, CHARGING, MOVED, STIRRED, FLED = "blown", "charging", "moved", "stirred", "fled"
"""It began the turn on 3 DPs; it has had its one move; it has done anything with its feet; it has run."""
FIRED, HOLDING, SHOT_AT, FOUGHT, TESTED = "fired", "holding", "shot_at", "fought", "tested"
PANIC, RAKED, MAULED = "panic", "raked", "mauled"
"""It has seen friends rout or disperse; it has been shot in the rear; it has lost a figure at 3 DPs."""
MARKS = (*LASTING, BLOWN, CHARGING, MOVED, STIRRED, FLED, FIRED, HOLDING, SHOT_AT, FOUGHT, TESTED, PANIC, RAKED, MAULED)


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    label: str
    figures: tuple[int, ...]
    """The fewest, the usual and the most."""
    formations: tuple[str, ...]
    art: str
    extra: int = 0


@dataclass(frozen=True, eq=False)
class Grade:
    name: str
    value: int
    recovers: int = 0
    raw: bool = False


@dataclass(frozen=True, eq=False)
class Weapon:
    name: str
    range: int
    short: int
    skirmishing: int = 0


@dataclass(frozen=True)
class Result:
    name: str
    least: int
    hits: int = 0
    kills: int = 0


KINDS, GRADES = load_table(TABLES, "kinds", Kind), load_table(TABLES, "grades", Grade)
WEAPONS = load_table(TABLES, "weapons", Weapon)


def look_up(table: dict[str, Result], score: int) -> Result:
    return next(row for row in table.values() if score >= row.least)


class Unit(NamedTuple):
    id: str
    side: Side
    kind: Kind
    grade: Grade
    weapon: Weapon | None
    bayonets: bool
    strength: int
    """Its figures at the start."""
    brigade: int
    name: str
    square: Square
    facing: Facing
    formation: str
    figures: int
    dps: int = 0
    spent: int = 0
    """Movement dice, in this turn."""
    killed: int = 0
    """In this turn."""
    marks: frozenset[str] = frozenset()

    def at(self, square: Square, facing: Facing) -> "Unit":
        return self._replace(square=square, facing=facing)

    def marked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.difference(marks))

    @property
    def arm(self) -> str:
        return self.kind.name

    @property
    def fleeing(self) -> bool:
        return RETREATING in self.marks or ROUTING in self.marks

    @property
    def formed(self) -> bool:
        return self.arm in (FOOT, CAVALRY) and not self.fleeing


INFANTRY = (FOOT, SKIRMISHERS)
BRIGADE = Setting("brigade", "Brigade", 1, range(1, 10), kinds=(*KINDS, BRIGADIER))
DIVISION = Setting("division", "Division", 0, range(5), kinds=(GENERAL, BRIGADIER))
QUALITY = Setting("quality", "Quality", "average", tuple(QUALITIES), kinds=RANKS)
ORDER = Setting("order", "Order", HOLD, ORDERS, kinds=(BRIGADIER,))
OBJECT = Setting("object", "Object", "", (), kinds=(BRIGADIER,))
SIDE = Setting("side", "Supports", SUPPORT_SIDES[0], SUPPORT_SIDES, kinds=(BRIGADIER,))
GRADE = Setting("grade", "Grade", "line", tuple(GRADES), kinds=tuple(KINDS))
FIGURES = Setting("figures", "Figures", 0, range(25), kinds=(*INFANTRY, CAVALRY))
WEAPON = Setting("weapon", "Weapon", "musket", ("musket", "rifle"), kinds=INFANTRY)
BAYONETS = flag("bayonets", INFANTRY, usual=True)
FORMATION = Setting(
    "formation", "Formation", "usual", ("usual", LINE, COLUMN, UNLIMBERED, LIMBERED), kinds=(FOOT, GUNS)
)
ARRIVES = Setting("arrives", "Arrives", 1, range(1, 100), kinds=(*KINDS, *RANKS))
SETTINGS = (
    *(BRIGADE, DIVISION, QUALITY, ORDER, OBJECT, SIDE, GRADE, FIGURES),
    *(WEAPON, BAYONETS, FORMATION, facing_for(KINDS), ARRIVES),
)


def muster(side: Side, listed: scenario.Unit) -> Unit | Commander:
    (square, facing), said = stand(side, listed), listed.settings
    if listed.kind in RANKS:
        brigade = int(BRIGADE.of(said)) if listed.kind == BRIGADIER else 0
        return Commander(
            listed.id, side, brigade, listed.name, QUALITIES[str(QUALITY.of(said))], square, kind=listed.kind
        )
    kind, formation = KINDS[listed.kind], str(FORMATION.of(said))
    figures = int(FIGURES.of(said)) or kind.figures[1]
    return Unit(
        listed.id,
        side,
        kind,
        GRADES[str(GRADE.of(said))],
        WEAPONS.get({CAVALRY: "", GUNS: "gun"}.get(kind.name, str(WEAPON.of(said)))),
        bool(BAYONETS.of(said)),
        figures,
        int(BRIGADE.of(said)),
        listed.name,
        square,
        facing,
        formation if formation in FORMATIONS else kind.formations[0],
        figures,
    )
