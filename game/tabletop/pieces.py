"""The three sorts of piece on a tabletop: units, commanders and markers. None is ever altered, only replaced."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, NamedTuple, Self, TypeVar

from game.core.grid import Facing, Place
from game.core.sides import Side
from game.core.stored import IdIn, Saved
from game.core.words import spoken

UnitId = Annotated[str, IdIn(("units",))]
CommanderId = Annotated[str, IdIn(("commanders",))]
MoverId = Annotated[str, IdIn(("units", "commanders"))]
MarkerId = Annotated[str, IdIn(("markers",))]


class Role(Enum):
    """What troops are for, in words that every period shares. No rule depends on it."""

    FOOT = auto()
    LIGHT_FOOT = auto()
    HORSE = auto()
    GUNS = auto()
    TRAIN = auto()


@dataclass(frozen=True, kw_only=True)
class Troops(ABC):
    """What the shared rules know of a unit. Each ruleset adds its own fields, and says which marks there are."""

    id: str
    side: Side
    name: str
    brigade: int
    square: Saved[Place]
    facing: Saved[Facing]
    marks: Saved[frozenset[str]] = frozenset()
    """Whatever is true of it for a while, such as being disordered or having fired."""

    @property
    @abstractmethod
    def label(self) -> str:
        """The name of its kind, such as "Line infantry"."""

    @property
    @abstractmethod
    def formed(self) -> bool:
        """Whether it stands in close order, and so forbids the square in front of it to its enemies."""

    @property
    def role(self) -> Role:
        """What it is for, by which an army is drawn up and led."""
        return Role.FOOT

    @property
    def fleeing(self) -> bool:
        """Whether it is running away, and so holds no ground. In some rulesets no unit stays on the board to do so."""
        return False

    def stands_as(self, other: "Troops") -> bool:
        """Whether it is the same obstacle to its enemies as another: in the same place, and as formed or unformed."""
        return self.square == other.square and self.facing == other.facing and self.formed == other.formed

    def at(self, square: Place, facing: Facing) -> Self:
        """The same unit in another place."""
        return self._with(square=square, facing=facing)

    def marked(self, *marks: str) -> Self:
        """The same unit with these marks as well."""
        return self._with(marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> Self:
        """The same unit without these marks."""
        return self._with(marks=self.marks.difference(marks))

    def _with(self, **changes: object) -> Self:
        """As `dataclasses.replace`, which takes five times as long, and the computer makes thousands of these."""
        twin = object.__new__(type(self))
        object.__setattr__(twin, "__dict__", self.__dict__ | changes)
        return twin


T = TypeVar("T", bound=Troops)


class Commander(NamedTuple):
    """An officer, who is not a unit and may share a square with one. His `rating` is for a ruleset to read."""

    id: str
    side: Side
    brigade: int
    name: str
    rating: int
    square: Saved[Place]
    done: Saved[bool] = False
    """Whether he has finished giving orders in this turn."""
    moved: Saved[bool] = False
    kind: str = "commander"
    attached_to: Saved[UnitId] = ""
    """The unit that he goes along with, if any."""

    @property
    def label(self) -> str:
        return spoken(self.kind).capitalize()


class Marker(NamedTuple):
    """A piece that never moves or fights, such as a mine."""

    id: str
    side: Side
    kind: str
    name: str
    square: Place
    facing: Facing

    @property
    def label(self) -> str:
        return spoken(self.kind).capitalize()


Piece = Troops | Commander | Marker
