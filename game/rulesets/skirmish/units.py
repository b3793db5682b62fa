"""Groups, leaders and deployment points, as a scenario gives them (rule 4)."""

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
LINE_TROOPS, SKIRMISH, BAND, HORSE, GUN, TRAIN = "line", "skirmish", "band", "horse", "gun", "train"
ON_FOOT = (LINE_TROOPS, SKIRMISH, BAND)
LIGHT_INFANTRY, SKIRMISHERS, IRREGULARS = "light_infantry", "skirmishers", "irregular_skirmishers"
LEADER, POINT = "leader", "deployment_point"
LINE, OPEN_COLUMN, CLOSED_COLUMN = "line", "open_column", "closed_column"
ATTACK_COLUMN, SQUARE = "attack_column", "square"
SHAPES = (LINE, OPEN_COLUMN, CLOSED_COLUMN, ATTACK_COLUMN, SQUARE)
COLUMNS = (OPEN_COLUMN, CLOSED_COLUMN)
WALK, CANTER, GALLOP = range(3)
GAITS = ("walk", "canter", "gallop")
CANISTER_ROUNDS = 3

# What a group is by nature.
FIRST_FIRE, CONTROLLED_VOLLEY, GOOD_SHOTS, POOR_SHOTS = "first_fire", "controlled_volley", "good_shots", "poor_shots"
AGGRESSIVE, STUBBORN, WEEDY, NO_BAYONETS, SUPPORT = "aggressive", "stubborn", "weedy", "no_bayonets", "support"
QUICK_FIRE, TACTICAL, TALLY_HO = "quick_fire", "tactical", "tally_ho"
THIN_RED_LINE, PAS_DE_CHARGE = "thin_red_line", "pas_de_charge"
CRASHING_VOLLEY, STEPPING_OUT, DRILL = CHARACTERISTICS = "crashing_volley", "stepping_out", "drill"

# What it can be marked with.
PRESENTED, UNCONTROLLED, LIMBERED, BROKEN = "presented", "uncontrolled", "limbered", "broken"
BLOODED, MERGED = "blooded", "merged"
"""It has fired in this battle; its men have gone into another group."""
ACTIVATED, AGAIN, ARRIVED = "activated", "again", "arrived"
"""It has had its activation in this turn, or its part in a bonus one; it has come on in this turn."""
SHAKEN, SUNDERED = "shaken", "sundered"
"""Until the aftermath is over: it has taken shock; its formation has been counted as broken."""
MARKS = (PRESENTED, UNCONTROLLED, LIMBERED, BROKEN, BLOODED, MERGED, ACTIVATED, AGAIN, ARRIVED, SHAKEN, SUNDERED)


@dataclass(frozen=True, eq=False)
class Kind:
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
        return {LINE_TROOPS: SHAPES, HORSE: (LINE, OPEN_COLUMN), BAND: (LINE,)}.get(self.arm, ())


@dataclass(frozen=True, eq=False)
class Weapon:
    name: str
    reload: int
    ranges: tuple[int, ...]
    hits: tuple[int, ...]
    dice: int = 0
    canister: int = 0


KINDS, WEAPONS = load_table(TABLES, "kinds", Kind), load_table(TABLES, "weapons", Weapon)


class Group(NamedTuple):
    id: str
    side: Side
    kind: Kind
    weapon: Weapon | None
    traits: frozenset[str]
    prices: tuple[int, ...]
    """The cards that it needs for each of the characteristics."""
    brigade: int
    """The command that it comes on with."""
    name: str
    square: Square
    facing: Facing
    men: int
    shock: int = 0
    unloaded: int = 0
    """The actions that it would take to load."""
    gait: int = WALK
    canister: int = CANISTER_ROUNDS
    marks: frozenset[str] = frozenset()

    def at(self, square: Square, facing: Facing) -> "Group":
        return self._replace(square=square, facing=facing)

    def marked(self, *marks: str) -> "Group":
        return self._replace(marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> "Group":
        return self._replace(marks=self.marks.difference(marks))

    @property
    def arm(self) -> str:
        return self.kind.arm

    @property
    def afoot(self) -> bool:
        return self.kind.arm in ON_FOOT

    @property
    def broken(self) -> bool:
        return BROKEN in self.marks

    @property
    def formed(self) -> bool:
        return self.kind.arm in (LINE_TROOPS, BAND, HORSE) and BROKEN not in self.marks

    @property
    def loaded(self) -> bool:
        return self.weapon is not None and not self.unloaded

    @property
    def travelling(self) -> bool:
        """So that it can neither fire nor load."""
        return LIMBERED in self.marks or self.gait == GALLOP

    @property
    def weakened(self) -> bool:
        return 2 * self.men <= self.kind.men


def _kinds(*arms: str) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.arm in arms)


SHOOTERS, FIGHTERS = _kinds(*ON_FOOT, HORSE, GUN), _kinds(*ON_FOOT, HORSE)
COMMAND = Setting("command", "Command", 1, range(1, 10), kinds=(*KINDS, LEADER))
STATUS = Setting("status", "Status", 1, range(1, 5), kinds=(LEADER,))
WEAPON = Setting("weapon", "Weapon", "usual", ("usual", "none", "carbine", "musket", "rifle"), kinds=FIGHTERS)
CALIBRE = Setting("calibre", "Calibre", "light", ("light", "medium", "heavy"), kinds=_kinds(GUN))
FORMATION = Setting("formation", "Formation", "none", ("none", *SHAPES), kinds=_kinds(LINE_TROOPS, BAND, HORSE))
ON_THE_LIMBER = flag(LIMBERED, _kinds(GUN))
TRAITS = (
    *(flag(name, _kinds(LINE_TROOPS), usual=True) for name in (FIRST_FIRE, CONTROLLED_VOLLEY)),
    *(flag(name, SHOOTERS) for name in (GOOD_SHOTS, POOR_SHOTS, QUICK_FIRE)),
    *(flag(name, FIGHTERS) for name in (AGGRESSIVE, STUBBORN, WEEDY, TACTICAL, TALLY_HO)),
    *(flag(name, _kinds(LINE_TROOPS)) for name in (THIN_RED_LINE, PAS_DE_CHARGE)),
    flag(NO_BAYONETS, _kinds(LINE_TROOPS, SKIRMISH)),
    flag(SUPPORT, KINDS),
)
PRICES = tuple(
    Setting(name, name.replace("_", " ").capitalize(), 0, range(4), kinds=_kinds(LINE_TROOPS))
    for name in CHARACTERISTICS
)
SETTINGS = (COMMAND, STATUS, facing_for((*KINDS, POINT)), FORMATION, WEAPON, CALIBRE, ON_THE_LIMBER, *TRAITS, *PRICES)


def muster(side: Side, listed: scenario.Unit) -> Group | Commander | Marker:
    (square, facing), said = stand(side, listed), listed.settings
    if listed.kind == POINT:
        return Marker(listed.id, side, POINT, listed.name, square, facing)
    if listed.kind == LEADER:
        return Commander(listed.id, side, int(COMMAND.of(said)), listed.name, int(STATUS.of(said)), square, kind=LEADER)
    kind = KINDS[listed.kind]
    weapon = f"{CALIBRE.of(said)}_gun" if kind.arm == GUN else str(WEAPON.of(said))
    return Group(
        listed.id,
        side,
        kind,
        WEAPONS.get(kind.weapon if weapon == WEAPON.default else weapon),
        frozenset(trait.name for trait in TRAITS if kind.name in trait.kinds and trait.of(said)),
        tuple(int(price.of(said)) or (2 if kind.quality >= 3 else 3) for price in PRICES),
        int(COMMAND.of(said)),
        listed.name,
        square,
        facing,
        kind.men,
        marks=frozenset([LIMBERED] * bool(ON_THE_LIMBER.of(said))),
    )
