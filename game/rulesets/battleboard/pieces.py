"""The ten kinds of piece (rule 2), and a piece in a battle."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.core.grid import STRAIGHT, Square
from game.core.scenario import Setting, Unit
from game.core.sides import Side
from game.core.tables import load_table

PONTONIERS, PIONEERS, NO_TRAIT = "pontoniers", "pioneers", "none"
TRAIT_COST = 1
WAGON_WORTH = 2
FATES = ("destroyed", "killed", "captured", "left")


@dataclass(frozen=True, eq=False, slots=True)
class Kind:
    name: str
    label: str
    cost: int
    move: float
    cv: int
    move_bonus: int
    arm: str
    fights: bool = True
    light: bool = False
    pursuit_cv: int = 0
    allowance: int = field(init=False)
    """Its move, in halves."""
    heavy_guns: bool = field(init=False)
    light_guns: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowance", round(self.move * STRAIGHT))
        object.__setattr__(self, "heavy_guns", self.arm == "guns" and self.fights)
        object.__setattr__(self, "light_guns", self.arm == "guns" and not self.fights)


KINDS = load_table(Path(__file__).with_name("units.yaml"), "kinds", Kind)

LEADER_VALUE = Setting("lv", "Leader value", 1, range(1, 4), "Added to the number to hit.", kinds=("leader",))
TRAIT = Setting(
    "trait",
    "Trait",
    NO_TRAIT,
    (NO_TRAIT, PONTONIERS, PIONEERS),
    "Pontoniers build one bridge; pioneers dig one set of earthworks.",
    kinds=("foot", "elite_foot"),
)


@dataclass(slots=True)
class Piece:
    """Never altered, since states share pieces. It is not frozen only because that would make it slow to build."""

    id: str
    side: Side
    kind: Kind
    square: Square
    """OFF before it is deployed, and once it has a fate."""
    name: str
    cost: int
    lv: int
    trait: str
    fate: str = ""

    @property
    def worth(self) -> int:
        """What losing it adds to its side's share lost (rule 8)."""
        return WAGON_WORTH if self.kind.arm == "wagon" else self.cost

    @property
    def waiting(self) -> bool:
        return self.square == OFF and not self.fate

    def at(self, square: Square, fate: str = "") -> "Piece":
        return Piece(self.id, self.side, self.kind, square, self.name, self.cost, self.lv, self.trait, fate)

    def as_light_horse(self) -> "Piece":
        """A leader who has joined the ranks: he loses his value and keeps his cost (rule 5.5)."""
        return replace(self, kind=KINDS["light_horse"], lv=0)


OFF: Square = -1


def cost(unit: Unit) -> int:
    return KINDS[unit.kind].cost + (TRAIT_COST if unit.settings.get(TRAIT.name, NO_TRAIT) != NO_TRAIT else 0)


def muster(side: Side, unit: Unit) -> Piece:
    kind = KINDS[unit.kind]
    value = int(unit.settings.get(LEADER_VALUE.name, LEADER_VALUE.default)) if kind.arm == "leader" else 0
    square = OFF if unit.square is None else unit.square
    return Piece(
        unit.id, side, kind, square, unit.name, cost(unit), value, str(unit.settings.get(TRAIT.name, NO_TRAIT))
    )
