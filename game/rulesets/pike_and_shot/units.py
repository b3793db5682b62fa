"""Troop types, weapons and the state of a unit (rule 4)."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core import scenario
from game.core.grid import Facing, Square
from game.core.scenario import Setting
from game.core.sides import Side
from game.core.tables import load_table
from game.tabletop.mustering import facing_for, flag, stand
from game.tabletop.pieces import Commander, Marker

TABLES = Path(__file__).with_name("tables.yaml")
HORSE, FOOT, GUNS = "horse", "foot", "guns"
GENERAL, MINE = "general", "mine"
PIKE, SKIRMISHERS, PISTOLS = "pike", "skirmishers", "pistols"
CASUALTIES_A_BASE = 4

GRADES = {"poor": -1, "normal": 0, "good": 1}
ARMOURS = {"extra_heavy": 3, "heavy": 4, "medium": 5, "light": 6}
FANATIC, ELITE = "fanatic", "elite"
MORALES = {FANATIC: 3, ELITE: 4, "average": 4, "levy": 6}

DISCIPLINED, FEROCIOUS, WOODSMAN, LAST_MAN = "disciplined", "ferocious", "woodsman", "last_man_standing"
PLUG_BAYONETS, BATTALION_GUN, CARACOLE, PETARD = "plug_bayonets", "battalion_gun", "caracole", "petard"

# What a unit can be marked with. The first row last from turn to turn.
UNLOADED, LIMBERED, BAYONETS, BLOODED, TRIED = "unloaded", "limbered", "bayonets", "blooded", "tried"
"""A unit is blooded by its first melee, and a fanatic one has tried once it has had its second attempt."""
LATELY, LOCKED, NO_PETARD = "lately", "locked", "no_petard"
"""It fired in the last turn; it has fought a round of its present melee."""
MOVED, ADVANCED, CHARGED, FIRED, FOUGHT, SAPPED = "moved", "advanced", "charged", "fired", "fought", "sapped"
"""It has had its one move; it has left its square by more than a caracole's step."""
ASSAULTED, HOLDING, PIVOTED = "assaulted", "holding", "pivoted"
LASTING = (UNLOADED, LIMBERED, BAYONETS, BLOODED, TRIED, NO_PETARD)
MARKS = (*LASTING, LATELY, LOCKED, MOVED, ADVANCED, CHARGED, FIRED, FOUGHT, SAPPED, ASSAULTED, HOLDING, PIVOTED)
HALF, WHOLE = 1, 2
"""Of a move."""


@dataclass(frozen=True, eq=False)
class Weapon:
    name: str
    foot: tuple[int, ...] = ()
    mounted: tuple[int, ...] = ()
    powder: bool = False
    bonus: int = 0
    dice: int = 0
    piercing: int = 0

    @property
    def ponderous(self) -> bool:
        """Whether it fires only every other turn, and can batter walls."""
        return self.dice == 3


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    label: str
    arm: str
    move: int
    going: str
    fights: str
    save: int = 6
    bases: int = 4
    weapon: str = ""
    nimble: bool = False
    """Whether it turns for nothing."""
    limbered: int = 0
    """Its move when it is."""
    art: str = ""

    @property
    def skirmishes(self) -> bool:
        return self.fights == SKIRMISHERS and self.arm != GUNS


KINDS, WEAPONS = load_table(TABLES, "kinds", Kind), load_table(TABLES, "weapons", Weapon)


@dataclass(frozen=True, eq=False)
class Regiment:
    """All that a scenario settles about a unit."""

    weapon: Weapon | None
    save: int
    morale: str
    grade: int
    pikes: int
    """Its bases of pike, at full strength."""
    traits: frozenset[str]


class Unit(NamedTuple):
    id: str
    side: Side
    kind: Kind
    regiment: Regiment
    name: str
    square: Square
    facing: Facing
    bases: int
    casualties: int = 0
    spent: int = 0
    """Halves of its move, in this turn."""
    marks: frozenset[str] = frozenset()
    brigade: int = 1

    def at(self, square: Square, facing: Facing) -> "Unit":
        return self._replace(square=square, facing=facing)

    def marked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> "Unit":
        return self._replace(marks=self.marks.difference(marks))

    def has(self, trait: str) -> bool:
        return trait in self.regiment.traits

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def weapon(self) -> Weapon | None:
        return self.regiment.weapon

    @property
    def pikes(self) -> int:
        """A mixed unit loses its pike and its shot in proportion (rule 11.1)."""
        return int(self.bases * self.regiment.pikes / self.kind.bases + 0.5)

    @property
    def deployed_guns(self) -> bool:
        return self.arm == GUNS and LIMBERED not in self.marks

    @property
    def formed(self) -> bool:
        return self.arm in (HORSE, FOOT) and not self.kind.skirmishes

    @property
    def loads(self) -> bool:
        return self.weapon is not None and self.weapon.powder

    @property
    def last_base(self) -> int:
        """It is eliminated when it is down to so many."""
        return 0 if self.has(LAST_MAN) or self.arm == GUNS else 1


def _kinds(*arms: str, formed: bool = False) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.arm in arms and not (formed and kind.skirmishes))


SMALL_ARMS = tuple(name for name, weapon in WEAPONS.items() if not weapon.dice)
MUSKETEERS = ("shot", "pike_and_shot")
WEAPON = Setting(
    "weapon",
    "Weapon",
    "usual",
    ("usual", "none", *SMALL_ARMS),
    kinds=tuple(name for name in _kinds(HORSE, FOOT) if name != PIKE),
)
ARMOUR = Setting("armour", "Armour", "usual", ("usual", *ARMOURS), kinds=_kinds(HORSE, FOOT))
MORALE = Setting("morale", "Morale", "average", tuple(MORALES), kinds=tuple(KINDS))
GRADE = Setting("quality", "Quality", "normal", tuple(GRADES), kinds=(*KINDS, GENERAL))
PIKES = Setting("pikes", "Pike bases", 2, range(2, 4), kinds=("pike_and_shot",))
TRAITS = (
    flag(DISCIPLINED, _kinds(HORSE, FOOT, formed=True)),
    flag(FEROCIOUS, _kinds(HORSE, FOOT, formed=True)),
    flag(WOODSMAN, _kinds(FOOT)),
    flag(LAST_MAN, _kinds(HORSE, FOOT)),
    flag(PLUG_BAYONETS, MUSKETEERS),
    flag(BATTALION_GUN, MUSKETEERS),
    flag(CARACOLE, ("reiters",)),
    flag(PETARD, _kinds(FOOT)),
)
ON_THE_LIMBER = flag(LIMBERED, (name for name, kind in KINDS.items() if kind.limbered))
SETTINGS = (facing_for((*KINDS, MINE)), WEAPON, ARMOUR, MORALE, GRADE, PIKES, ON_THE_LIMBER, *TRAITS)


def muster(side: Side, listed: scenario.Unit) -> Unit | Commander | Marker:
    (square, facing), said = stand(side, listed), listed.settings
    grade = GRADES[str(GRADE.of(said))]
    if listed.kind == GENERAL:
        return Commander(listed.id, side, 0, listed.name, grade, square, kind=GENERAL)
    if listed.kind == MINE:
        return Marker(listed.id, side, MINE, listed.name, square, facing)
    kind, weapon = KINDS[listed.kind], str(WEAPON.of(said))
    regiment = Regiment(
        WEAPONS.get(kind.weapon if weapon == "usual" else weapon),
        ARMOURS.get(str(ARMOUR.of(said)), kind.save),
        str(MORALE.of(said)),
        grade,
        int(PIKES.of(said)) if listed.kind in PIKES.kinds else kind.bases * (kind.name == PIKE),
        frozenset(trait.name for trait in TRAITS if trait.of(said)),
    )
    marks = frozenset([LIMBERED] * bool(ON_THE_LIMBER.of(said)))
    return Unit(listed.id, side, kind, regiment, listed.name, square, facing, kind.bases, marks=marks)
