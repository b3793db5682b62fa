"""What can be on the agenda. Each task is resolved by a step in steps/."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.grid import OFF, Facing, Place, Square
from game.rulesets.skirmish.activation import CommandKind
from game.rulesets.skirmish.fisticuffs import ROUNDS
from game.rulesets.skirmish.shooting import Volley
from game.tabletop.pieces import MoverId, UnitId
from game.tabletop.tasks import CommanderTask, EnemyTask, SideTask, Task, UnitTask

# Cards and leaders.


@dataclass(frozen=True)
class Play(SideTask):
    """A side may play the command cards that it holds."""

    step = "play"
    can_wait = True


@dataclass(frozen=True)
class Interrupt(SideTask):
    """A side may play cards to act before an enemy piece whose activation is about to begin."""

    step = "interrupt"
    about_to_act: MoverId


@dataclass(frozen=True)
class Rouse(CommanderTask):
    """A leader's activation begins."""

    step = "rouse"
    can_wait = True
    kind: CommandKind = "usual"


@dataclass(frozen=True)
class Lead(SideTask):
    """The active leader spends his initiatives."""

    step = "lead"
    can_wait = True


@dataclass(frozen=True)
class Walk(CommanderTask):
    """A leader rolls to go to a square by himself."""

    step = "walk"
    square: Square


# A group's activation.


@dataclass(frozen=True)
class Stir(UnitTask):
    """An activation that was bought with cards begins; or, with `quick_fire`, only a free shot."""

    step = "stir"
    can_wait = True
    quick_fire: bool = False


@dataclass(frozen=True)
class RegainControl(UnitTask):
    """A group whose fire is uncontrolled rolls to stop."""

    step = "obey"


@dataclass(frozen=True)
class Act(SideTask):
    """The active group takes its actions."""

    step = "act"
    can_wait = True


class Goal(NamedTuple):
    """Where a group means to go: to a square, or in a charge at an enemy."""

    square: Place = OFF
    enemy: UnitId = ""

    def malformation(self) -> str:
        """What is wrong with the goal as a save gives it, or an empty text."""
        has_a_square = self.square != OFF
        return 'A goal is either a "square" or an "enemy". Give one.' if has_a_square == bool(self.enemy) else ""


@dataclass(frozen=True)
class ChoosePace(UnitTask):
    """The active group's player says at what pace it goes to its goal."""

    step = "pace"
    goal: Goal


@dataclass(frozen=True)
class March(UnitTask):
    """The active group rolls to reach its goal, at the pace of that name."""

    step = "march"
    goal: Goal
    pace: str


@dataclass(frozen=True)
class Wheel(UnitTask):
    """The active formation rolls to wheel to the left (-1) or the right (1)."""

    step = "wheel"
    hand: int


@dataclass(frozen=True)
class Shift(UnitTask):
    """A group rolls so many dice to reach its place in a new formation."""

    step = "shift"
    square: Square
    facing: Facing
    dice: int


# Fire and fisticuffs.


@dataclass(frozen=True)
class Hits(EnemyTask):
    """A volley is rolled, to hit."""

    step = "volley"
    volley: Volley


@dataclass(frozen=True)
class Kills(EnemyTask):
    """So many hits of a volley are rolled again, for kills and shock."""

    step = "kills"
    volley: Volley
    hits: int


@dataclass(frozen=True)
class Evade(EnemyTask):
    """A group that an enemy has charged may evade."""

    step = "evade"
    can_wait = True


class Impetus(NamedTuple):
    """What chargers have left with which to follow an enemy who evades."""

    half_inches: Annotated[int, range(-999, 1000)] = 0
    dice: Annotated[int, range(9)] = 0
    """Those that are still to be rolled and added, if the chargers began beside their enemy."""

    def inches(self, dice: Sequence[int]) -> float:
        """How far it takes them, once any dice have been rolled."""
        return max(0, self.half_inches / 2 + sum(dice))


SPENT = Impetus()


@dataclass(frozen=True)
class Contact(UnitTask):
    """A charge has arrived. Fisticuffs begin with whoever has not evaded it, or else the chargers follow up."""

    step = "contact"
    can_wait = True
    impetus: Impetus = SPENT
    charged: tuple[UnitId, ...] = ()
    """The enemies that it has reached, each of which has one chance to evade."""


@dataclass(frozen=True)
class FollowUp(UnitTask):
    """Chargers go on after the `evaders`."""

    step = "follow_up"
    impetus: Impetus
    evaders: tuple[UnitId, ...]


@dataclass(frozen=True)
class Spur(SideTask):
    """A side with a leader in the fight may play cards for more dice."""

    step = "spur"
    can_wait = True


@dataclass(frozen=True)
class Blows(SideTask):
    """The chargers roll their dice for a round of fisticuffs."""

    step = "blows"
    can_wait = True
    round: Annotated[int, range(1, ROUNDS + 1)]


@dataclass(frozen=True)
class ReturnBlows(SideTask):
    """The side that was charged rolls its own dice for the round. Only then does anyone fall."""

    step = "return_blows"
    round: int
    chargers_dice: tuple[int, ...]


# What comes of them.


@dataclass(frozen=True)
class Aftermath(Task):
    """Every group that has taken shock is seen to: it may withdraw, or break."""

    step = "aftermath"
    can_wait = True


@dataclass(frozen=True)
class Withdraw(UnitTask):
    """A group with more shock than men withdraws."""

    step = "withdraw"


@dataclass(frozen=True)
class Run(UnitTask):
    """A group rolls to run straight in one direction: to evade a charge, or to flee because it is broken."""

    step = "run"
    direction: Facing
    purpose: Literal["evade", "flee"]


@dataclass(frozen=True)
class Setback(SideTask):
    """A force rolls on the row of the table of setbacks that `cause` names."""

    step = "setback"
    cause: str


@dataclass(frozen=True)
class Risk(CommanderTask):
    """A leader whose group has so many dead rolls to see whether he is hit."""

    step = "risk"
    dead: int
    picked_out: bool
    """Whether it was by skirmish troops' fire or in fisticuffs, which are more dangerous to him."""


@dataclass(frozen=True)
class Wound(CommanderTask):
    """A leader who is hit rolls to see how badly."""

    step = "wound"


@dataclass(frozen=True)
class Recover(CommanderTask):
    """A leader who is knocked out rolls to come round: on his own card, or else at a chapter's end."""

    step = "recover"
    on_his_card: bool


@dataclass(frozen=True)
class Replace(UnitTask):
    """A group rolls for a new leader, in place of the one with that id."""

    step = "replace"
    leader: str
