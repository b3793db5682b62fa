"""All that can interrupt the steps of a turn. The steps that resolve these are in steps/."""

from dataclasses import dataclass, field

from game.core.grid import Edge, Facing, Square
from game.core.modifiers import Modifier
from game.rulesets.pike_and_shot.facts import Fire, MoraleCause, Retest
from game.rulesets.pike_and_shot.shooting import Shot
from game.tabletop.pieces import MarkerId, MoverId, UnitId
from game.tabletop.tasks import EnemyTask, Task, UnitTask

# The wind, and smoke.


@dataclass(frozen=True)
class WindDirection(Task):
    """The roll for the way that the wind blows, if it does."""

    step = "wind"


@dataclass(frozen=True)
class WindStrength(Task):
    """The roll for the strength of a wind that blows this way."""

    step = "breeze"
    towards: Facing


@dataclass(frozen=True)
class SmokyTask(UnitTask):
    """A shot or a charge, which smoke can spoil."""

    smoke_tells: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class SmokeTest(UnitTask):
    """A unit's roll to see whether smoke tells on what it is about to do."""

    step = "smoke"
    then: tuple[SmokyTask, ...]


# Sieges.


@dataclass(frozen=True)
class Mine(Task):
    """The roll to spring a mine."""

    step = "mine"
    mine: MarkerId

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.mine,)


@dataclass(frozen=True)
class Petard(UnitTask):
    """A unit's roll to blow the gate beside it."""

    step = "petard"


@dataclass(frozen=True)
class Blast(UnitTask):
    """The roll for the hits that an explosion gives a unit: the sum of so many dice."""

    step = "blast"
    dice: int


@dataclass(frozen=True)
class Battering(SmokyTask):
    """A battery's roll to hit a length of wall."""

    step = "batter"
    wall: Edge
    shot: Shot


# Moves and charges.


@dataclass(frozen=True)
class Face(UnitTask):
    """The choice of a facing for a unit that is about to move to a square, or to turn in its own."""

    step = "face"
    square: Square
    assault: bool = False
    """Whether it is the free move towards a new gap."""


@dataclass(frozen=True)
class Onset(SmokyTask):
    """A unit sets off on a charge that would end in this square, with this facing."""

    step = "onset"
    enemy: UnitId
    end: Square
    facing: Facing

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.unit, self.enemy


@dataclass(frozen=True)
class Evade(EnemyTask):
    """A unit's choice of whether to run from a charge. The square and the facing are the charger's, as in `Onset`."""

    step = "evade"
    end: Square
    facing: Facing


@dataclass(frozen=True)
class Chase(UnitTask):
    """A charger's choice of whether to halt, once its target has evaded, perhaps off the board."""

    step = "chase"
    evaders: UnitId
    end: Square
    """Where the charge would have ended."""
    facing: Facing


@dataclass(frozen=True)
class DefensiveFire(EnemyTask):
    """The roll for how long a unit holds its fire at the enemy that has charged it."""

    step = "panic"


@dataclass(frozen=True)
class GoingIn(EnemyTask):
    """A charger fires as it makes contact."""

    step = "going_in"


# Harm.


@dataclass(frozen=True)
class Firing(SmokyTask):
    """The roll to hit a unit or a general with one weapon."""

    step = "shot"
    target: MoverId
    fire: Fire
    shot: Shot

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.unit, self.target


@dataclass(frozen=True)
class Strike(EnemyTask):
    """A unit's roll to hit in melee."""

    step = "strike"


@dataclass(frozen=True)
class SavingThrow(Task):
    """The roll of a unit or a general to save so many hits."""

    step = "save"
    piece: MoverId
    hits: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.piece,)


@dataclass(frozen=True)
class Toll(UnitTask):
    """A unit's casualties become lost bases."""

    step = "toll"


@dataclass(frozen=True)
class MoraleTest(UnitTask):
    """A unit's roll of so many morale dice, each of which costs it a base if it fails."""

    step = "morale"
    cause: MoraleCause
    dice: int = 1
    retest: Retest | None = None
    """Why these dice are being rolled again, if they are."""
