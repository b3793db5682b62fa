"""Troop types, weapons and the state of a unit (rule 4)."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from game.core.stored import Count, OneOf, Saved
from game.core.table_loading import load_table
from game.tabletop.pieces import Role, Troops

TABLES = Path(__file__).with_name("tables.yaml")
HORSE, FOOT, GUNS = "horse", "foot", "guns"
GENERAL, MINE = "general", "mine"
PIKE, SKIRMISHERS, PISTOLS = "pike", "skirmishers", "pistols"
CASUALTIES_A_BASE = 4

POOR, NORMAL, GOOD = -1, 0, 1
GRADES = {"poor": POOR, "normal": NORMAL, "good": GOOD}
ARMOURS = {"extra_heavy": 3, "heavy": 4, "medium": 5, "light": 6}
FANATIC, ELITE = "fanatic", "elite"
MORALES = {FANATIC: 3, ELITE: 4, "average": 4, "levy": 6}

# Traits (rule 4.2).
DISCIPLINED, FEROCIOUS, WOODSMAN, LAST_MAN = "disciplined", "ferocious", "woodsman", "last_man_standing"
PLUG_BAYONETS, BATTALION_GUN, CARACOLE, PETARD = "plug_bayonets", "battalion_gun", "caracole", "petard"

# Marks that last from turn to turn.
UNLOADED = "unloaded"
LIMBERED = "limbered"
BAYONETS = "bayonets"
BLOODED = "blooded"
"""It has been in a melee."""
TRIED = "tried"
"""It is fanatic, and has had its one second attempt."""
NO_PETARD = "no_petard"
LASTING = (UNLOADED, LIMBERED, BAYONETS, BLOODED, TRIED, NO_PETARD)

# Marks that say what a unit did in the turn before.
LATELY = "lately"
"""It fired."""
LOCKED = "locked"
"""It fought a round of its present melee."""

# Marks that say what it has done in this turn.
MOVED = "moved"
ADVANCED = "advanced"
"""It has moved by more than a caracole's step."""
CHARGED = "charged"
"""It has charged or evaded."""
FIRED = "fired"
FOUGHT = "fought"
SAPPED = "sapped"
"""It has tried its petard."""
ASSAULTED = "assaulted"
HOLDING = "holding"
"""It has been told not to shoot."""
PIVOTED = "pivoted"
"""It is a battery that has turned on the spot."""

MARKS = (*LASTING, LATELY, LOCKED, MOVED, ADVANCED, CHARGED, FIRED, FOUGHT, SAPPED, ASSAULTED, HOLDING, PIVOTED)

HALF, WHOLE = 1, 2
"""Half a move and a whole one, counted as `Unit.half_moves` are."""


@dataclass(frozen=True, eq=False)
class Weapon:
    """A row of the table of weapons (rule 9.1)."""

    name: str
    foot: tuple[int, ...] = ()
    mounted: tuple[int, ...] = ()
    powder: bool = False
    bonus: int = 0
    dice: int = 0
    """What a gun rolls. Small arms have 0 here, and roll a die a base."""
    piercing: int = 0
    ponderous: bool = False
    """Whether it fires only every other turn, and can batter walls."""


@dataclass(frozen=True, eq=False)
class Kind:
    """A row of the table of troops (rule 4.1)."""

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
    """Its move when it is limbered, if it can be."""
    art: str = ""

    @cached_property
    def skirmishes(self) -> bool:
        """Whether these are skirmishers, on foot or mounted."""
        return self.fights == SKIRMISHERS and self.arm != GUNS

    @cached_property
    def formed(self) -> bool:
        """Whether these are horse or foot in close order (rule 4.2)."""
        return self.arm in (HORSE, FOOT) and not self.skirmishes


KINDS = load_table(TABLES, "kinds", Kind)
WEAPONS = load_table(TABLES, "weapons", Weapon)


class Regiment(NamedTuple):
    """All that a scenario settles about a unit, besides its kind."""

    weapon: Weapon | None
    save: int
    morale: str
    grade: int
    pikes: int
    """Its bases of pike, at full strength."""
    traits: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Unit(Troops):
    """A body of horse, foot, guns or wagons, as it stands at one moment."""

    kind: Kind
    regiment: Regiment
    brigade: int = 1
    bases: Saved[Count]
    casualties: Saved[Annotated[int, range(CASUALTIES_A_BASE)]] = 0
    """Those that count towards the loss of its next base."""
    half_moves: Saved[Annotated[int, range(WHOLE + 1)]] = 0
    """How many halves of its move it has used in this turn."""
    marks: Saved[frozenset[Annotated[str, OneOf(MARKS, "mark")]]] = frozenset()

    def malformation(self) -> str:
        """What is wrong with a unit that has been read from a save, or an empty text."""
        if self.bases > self.kind.bases:
            return f"{self.id} has only {self.kind.bases} bases at full strength. Give it no more."
        return ""

    def having_used(self, half_moves: int) -> Self:
        """The same unit, with so many halves of its move used in all, up to the whole of it."""
        return self._with(half_moves=min(WHOLE, half_moves))

    def with_strength(self, *, bases: int, casualties: int) -> Self:
        """The same unit with so many bases left, and so many casualties towards losing the next."""
        return self._with(bases=bases, casualties=casualties)

    def for_a_new_turn(self, *, engaged: bool) -> Self:
        """The same unit with its move restored, and with only the marks that matter to the next turn.

        Heavy and siege guns that have had a turn of rest are loaded by the end of it (rule 9.3).
        """
        marks = self.marks.intersection(LASTING)
        if FIRED in self.marks:
            marks |= {LATELY}
        elif self.ponderous and not engaged:
            marks -= {UNLOADED}
        if engaged:
            marks |= {LOCKED}
        return self._with(half_moves=0, marks=marks)

    def has(self, trait: str) -> bool:
        """Whether its scenario gives it one of the traits of rule 4.2."""
        return trait in self.regiment.traits

    def armed_with(self, *weapons: str) -> bool:
        """Whether its own weapon is one of those with these names."""
        weapon = self.regiment.weapon
        return weapon is not None and weapon.name in weapons

    @property
    def label(self) -> str:
        return self.kind.label

    @property
    def formed(self) -> bool:
        return self.kind.formed

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def role(self) -> Role:
        if self.arm == FOOT:
            return Role.FOOT if self.kind.formed else Role.LIGHT_FOOT
        return {HORSE: Role.HORSE, GUNS: Role.GUNS}.get(self.arm, Role.TRAIN)

    @property
    def weapon(self) -> Weapon | None:
        return self.regiment.weapon

    @property
    def pikes(self) -> int:
        """The bases of pike that it has left. A mixed unit loses its pike and its shot in proportion (rule 11.1)."""
        return int(self.bases * self.regiment.pikes / self.kind.bases + 0.5)

    @property
    def deployed_guns(self) -> bool:
        """Whether it is a battery that is not limbered."""
        return self.kind.arm == GUNS and LIMBERED not in self.marks

    @property
    def loads(self) -> bool:
        """Whether its weapon uses powder, and so is unloaded by firing."""
        return self.weapon is not None and self.weapon.powder

    @property
    def ponderous(self) -> bool:
        """Whether it is a battery of heavy or siege guns."""
        return self.weapon is not None and self.weapon.ponderous

    @property
    def has_petard(self) -> bool:
        """Whether it has a petard that it has yet to use up."""
        return self.has(PETARD) and NO_PETARD not in self.marks

    @property
    def last_base(self) -> int:
        """The number of bases at which it is eliminated (rule 11.1)."""
        return 0 if self.has(LAST_MAN) or self.arm == GUNS else 1
