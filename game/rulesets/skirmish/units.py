"""Groups of men, their kinds and their weapons (rule 4)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from game.core.stored import Count, OneOf, Saved
from game.core.table_loading import load_table
from game.core.words import counted
from game.tabletop.pieces import Role, Troops

TABLES = Path(__file__).with_name("tables.yaml")

# The arms.
LINE_TROOPS = "line"
SKIRMISH = "skirmish"
BAND = "band"
HORSE = "horse"
GUN = "gun"
TRAIN = "train"
ON_FOOT = (LINE_TROOPS, SKIRMISH, BAND)
ROLES = {SKIRMISH: Role.LIGHT_FOOT, HORSE: Role.HORSE, GUN: Role.GUNS, TRAIN: Role.TRAIN}

# The kinds of piece that a rule names.
LIGHT_INFANTRY = "light_infantry"
SKIRMISHERS = "skirmishers"
IRREGULARS = "irregular_skirmishers"
LEADER = "leader"
POINT = "deployment_point"

# The shapes of formations.
LINE = "line"
OPEN_COLUMN = "open_column"
CLOSED_COLUMN = "closed_column"
ATTACK_COLUMN = "attack_column"
SQUARE = "square"
SHAPES = (LINE, OPEN_COLUMN, CLOSED_COLUMN, ATTACK_COLUMN, SQUARE)
COLUMNS = (OPEN_COLUMN, CLOSED_COLUMN)
"""The narrow columns, whose groups follow one behind another."""
SHAPES_BY_ARM: dict[str, tuple[str, ...]] = {LINE_TROOPS: SHAPES, HORSE: (LINE, OPEN_COLUMN), BAND: (LINE,)}

WALK = "walk"
CANTER = "canter"
GALLOP = "gallop"
GAITS = (WALK, CANTER, GALLOP)

# The traits that a scenario may give a group.
FIRST_FIRE = "first_fire"
CONTROLLED_VOLLEY = "controlled_volley"
GOOD_SHOTS = "good_shots"
POOR_SHOTS = "poor_shots"
AGGRESSIVE = "aggressive"
STUBBORN = "stubborn"
WEEDY = "weedy"
NO_BAYONETS = "no_bayonets"
SUPPORT = "support"
TACTICAL = "tactical"

# What cards can buy for a group: one more die, an ability that is among its traits, or a characteristic of line troops.
SHOOTING = "shooting"
QUICK_FIRE = "quick_fire"
TALLY_HO = "tally_ho"
THIN_RED_LINE = "thin_red_line"
PAS_DE_CHARGE = "pas_de_charge"
CRASHING_VOLLEY = "crashing_volley"
STEPPING_OUT = "stepping_out"
DRILL = "drill"
CHARACTERISTICS = (CRASHING_VOLLEY, STEPPING_OUT, DRILL)
USES = (SHOOTING, QUICK_FIRE, TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE, *CHARACTERISTICS)

# What a group can be marked with.
PRESENTED = "presented"
UNCONTROLLED = "uncontrolled"
LIMBERED = "limbered"
BROKEN = "broken"
BLOODED = "blooded"
"""It has fired in this battle."""
MERGED = "merged"
"""Its men have gone into another group."""
ACTIVATED = "activated"
"""It has had its activation in this turn."""
AGAIN = "again"
"""It has had its part in the bonus activation that is under way."""
ARRIVED = "arrived"
"""It has come on in this turn."""
RODE = "rode"
"""It has cantered or galloped in this turn."""
SHAKEN = "shaken"
"""It has taken shock, and the aftermath has yet to see to it."""
SUNDERED = "sundered"
"""Its formation has been counted as broken in this aftermath."""
THROWN = "thrown"
"""It has given ground in the fisticuffs that this aftermath follows."""
MARKS = (
    PRESENTED,
    UNCONTROLLED,
    LIMBERED,
    BROKEN,
    BLOODED,
    MERGED,
    ACTIVATED,
    AGAIN,
    ARRIVED,
    RODE,
    SHAKEN,
    SUNDERED,
    THROWN,
)

CANISTER_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Kind:
    """A row of the table of groups (rule 4.1). tables.yaml explains the columns."""

    name: str
    label: str
    arm: str
    men: int
    quality: int
    withdraws: tuple[int, ...]
    replaced: int
    obeys: int = 0
    weapon: str = ""
    dice: tuple[int, ...] = (6,)
    weakened: tuple[int, ...] = (3,)
    art: str = ""

    @property
    def shapes(self) -> tuple[str, ...]:
        """The formations that groups of this kind can take."""
        return SHAPES_BY_ARM.get(self.arm, ())


@dataclass(frozen=True, eq=False)
class Weapon:
    """A row of the table of weapons (rule 9.2). tables.yaml explains the columns."""

    name: str
    reload: int
    ranges: tuple[int, ...]
    hits: tuple[int, ...]
    dice: int = 0
    canister: int = 0


KINDS = load_table(TABLES, "kinds", Kind)
WEAPONS = load_table(TABLES, "weapons", Weapon)


@dataclass(frozen=True, kw_only=True)
class Group(Troops):
    """The men in one square. Its `brigade` is the command that it comes on with."""

    kind: Kind
    weapon: Weapon | None
    traits: frozenset[str]
    prices: tuple[int, ...]
    """The cards that it needs for each of the CHARACTERISTICS."""
    men: Saved[Count]
    shock: Saved[Count] = 0
    unloaded: Saved[Count] = 0
    """The actions that it would take to load."""
    gait: Saved[Annotated[str, OneOf(GAITS, "gait")]] = WALK
    canister: Saved[Annotated[int, range(CANISTER_ROUNDS + 1)]] = CANISTER_ROUNDS
    """The rounds that it has left, if it is a gun."""
    marks: Saved[frozenset[Annotated[str, OneOf(MARKS, "mark")]]] = frozenset()

    def __hash__(self) -> int:
        """Groups are often keys of caches, and these few fields tell nearly all of them apart."""
        return hash((self.id, self.square, self.kind, self.men, self.shock))

    def malformation(self) -> str:
        """What a save says of the group that its kind or its weapon does not allow, or an empty text."""
        if self.men > self.kind.men:
            return f'{self.id} has at most {self.kind.men} men. Correct "men".'
        if self.unloaded > self.reload:
            return f'{self.id} takes at most {counted(self.reload, "action")} to load. Correct "unloaded".'
        if self.gait != WALK and self.arm != HORSE:
            return f'Only horse have a gait other than a walk. Remove the "gait" of {self.id}.'
        return ""

    def with_men(self, men: int) -> Self:
        """The same group with that many men."""
        return self._with(men=men)

    def with_shock(self, shock: int) -> Self:
        """The same group with that much shock in all."""
        return self._with(shock=shock)

    def with_unloaded(self, actions: int) -> Self:
        """The same group, so many actions short of being loaded."""
        return self._with(unloaded=actions)

    def with_gait(self, gait: str) -> Self:
        """The same group at that gait."""
        return self._with(gait=gait)

    def with_canister(self, rounds: int) -> Self:
        """The same gun with that many rounds of canister left."""
        return self._with(canister=rounds)

    @property
    def label(self) -> str:
        return self.kind.label

    @property
    def formed(self) -> bool:
        """Whether it is of an arm that takes formations, and is not broken. It need not be in one."""
        return self.kind.arm in SHAPES_BY_ARM and BROKEN not in self.marks

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def role(self) -> Role:
        return ROLES.get(self.arm, Role.FOOT)

    @property
    def afoot(self) -> bool:
        """Whether it is men on foot, as against horse, a gun or a wagon."""
        return self.kind.arm in ON_FOOT

    @property
    def fleeing(self) -> bool:
        return self.broken

    @property
    def broken(self) -> bool:
        """Whether it has been marked as broken, which happens in the aftermath of reaching its breaking point."""
        return BROKEN in self.marks

    @property
    def reload(self) -> int:
        """The actions that it takes to load after it has fired, or 0 if it has no weapon."""
        return self.weapon.reload if self.weapon else 0

    @property
    def loaded(self) -> bool:
        """Whether it has a weapon, and no loading left to do."""
        return self.weapon is not None and not self.unloaded

    @property
    def travelling(self) -> bool:
        """Whether it is limbered or at the gallop, and so can neither fire nor load."""
        return LIMBERED in self.marks or self.gait == GALLOP

    @property
    def weakened(self) -> bool:
        """Whether it is down to half of its men, or fewer."""
        return 2 * self.men <= self.kind.men

    @property
    def may_charge(self) -> bool:
        """Whether it is of an arm that makes charges (rule 10.1)."""
        return self.kind.arm not in (GUN, TRAIN)

    @property
    def may_evade(self) -> bool:
        """Whether it may run from a charge in place of fighting (rule 10.1)."""
        return self.kind.arm in (SKIRMISH, GUN) and not self.broken

    @property
    def excess_shock(self) -> int:
        """How much more shock it has than men, which is what makes it withdraw (rule 11.1)."""
        return max(0, self.shock - self.men)

    @property
    def breaking_point(self) -> int:
        """The shock at which it breaks (rule 11.2)."""
        return 2 * self.men

    @property
    def at_breaking_point(self) -> bool:
        """Whether it has enough shock to break, whether or not it has yet been marked as broken."""
        return self.shock >= self.breaking_point
