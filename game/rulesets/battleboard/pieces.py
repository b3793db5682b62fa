"""The ten kinds of piece (rule 2), and a piece in a battle."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from game.core.grid import OFF, STRAIGHT, Place
from game.core.scenario import Setting, Unit
from game.core.sides import Side
from game.core.stored import OneOf, Saved
from game.core.table_loading import load_table

PONTONIERS = "pontoniers"
PIONEERS = "pioneers"
NO_TRAIT = "none"
TRAIT_COST = 1
WAGON_WORTH = 2
FATES = ("destroyed", "killed", "captured", "left")


@dataclass(frozen=True, eq=False, slots=True)
class Kind:
    """A row of units.yaml."""

    name: str
    label: str
    cost: int
    move: float
    cv: int
    """Its combat value."""
    move_bonus: int
    arm: str
    fights: bool = True
    """Whether it is a fighting unit. The rest are attachments."""
    light: bool = False
    """Whether it is light horse."""
    pursuit_cv: int = 0
    """Its combat value in a pursuit, if that is not the usual one."""
    allowance: int = field(init=False)
    """Its move, in halves of a square."""
    heavy_guns: bool = field(init=False)
    light_guns: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowance", round(self.move * STRAIGHT))
        object.__setattr__(self, "heavy_guns", self.arm == "guns" and self.fights)
        object.__setattr__(self, "light_guns", self.arm == "guns" and not self.fights)


KINDS = load_table(Path(__file__).with_name("units.yaml"), "kinds", Kind)

LEADER_VALUE = Setting(
    name="lv",
    label="Leader value",
    default=1,
    values=range(1, 4),
    meaning="Added to the number to hit.",
    kinds=("leader",),
)
TRAIT = Setting(
    name="trait",
    label="Trait",
    default=NO_TRAIT,
    values=(NO_TRAIT, PONTONIERS, PIONEERS),
    meaning="Pontoniers build one bridge; pioneers dig one set of earthworks.",
    kinds=("foot", "elite_foot"),
)


@dataclass(slots=True)
class Piece:
    """A fighting unit or an attachment, as it stands in one position.

    It is never altered, since states share pieces. It is not frozen only because that would make it slow to build.
    """

    id: str
    side: Side
    kind: Kind
    square: Saved[Place]
    """OFF before it is deployed, and once it has a fate."""
    name: str = ""
    cost: int = 0
    lv: int = 0
    """A leader's value. It is 0 for any other piece."""
    trait: str = NO_TRAIT
    fate: Saved[Annotated[str, OneOf(FATES, "fate")]] = ""
    """How it went out of the battle, if it has."""

    @property
    def worth(self) -> int:
        """What losing it adds to its side's share lost (rule 8)."""
        return WAGON_WORTH if self.kind.arm == "wagon" else self.cost

    @property
    def waiting(self) -> bool:
        """Whether it has yet to be deployed."""
        return self.square == OFF and not self.fate

    def at(self, square: Place, fate: str = "") -> "Piece":
        """The same piece in another square, or off the board with a fate."""
        # Every move comes through here, and keywords would double its cost.
        return Piece(self.id, self.side, self.kind, square, self.name, self.cost, self.lv, self.trait, fate)

    def as_light_horse(self) -> "Piece":
        """The unit that a leader becomes by joining the ranks: he loses his value and keeps his cost (rule 5.5)."""
        return replace(self, kind=KINDS["light_horse"], lv=0)

    def malformation(self) -> str:
        """What is wrong with a piece that has been read from a save, or an empty text."""
        if self.fate and self.square != OFF:
            return f"{self.id} has both a square and a fate. Remove the fate, or make the square none."
        return ""


def cost(unit: Unit) -> int:
    """The points that a scenario's unit costs, with its trait."""
    if TRAIT.of(unit.settings) == NO_TRAIT:
        return KINDS[unit.kind].cost
    return KINDS[unit.kind].cost + TRAIT_COST


def muster(side: Side, unit: Unit) -> Piece:
    """The piece that a scenario's unit is when the battle begins."""
    kind = KINDS[unit.kind]
    return Piece(
        id=unit.id,
        side=side,
        kind=kind,
        square=OFF if unit.square is None else unit.square,
        name=unit.name,
        cost=cost(unit),
        lv=int(LEADER_VALUE.of(unit.settings)) if kind.arm == "leader" else 0,
        trait=str(TRAIT.of(unit.settings)),
    )
