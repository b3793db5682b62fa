"""Everything that can be waiting on the agenda. Each task names the step that resolves it."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.grid import Facing, Square
from game.rulesets.brigade_orders.facts import Cause
from game.rulesets.brigade_orders.standing_orders import REAR, OrderKind, StandingOrder, SupportSide
from game.tabletop.pieces import CommanderId, UnitId
from game.tabletop.tasks import CommanderTask, EnemyTask, UnitTask

DiceCount = Annotated[int, range(1, 7)]
RunKind = Literal["flee", "retire", "evade"]


# Command.


@dataclass(frozen=True)
class ChooseObject(CommanderTask):
    """A player is to name the object of a new order for this brigadier or divisional general."""

    step = "object"
    order: OrderKind
    issuer: CommanderId
    """The general who is to send it."""
    support_side: SupportSide = REAR


@dataclass(frozen=True)
class Dispatch(CommanderTask):
    """This general rolls to get a new order through to the `receiver`, who may be himself."""

    step = "dispatch"
    receiver: CommanderId
    order: StandingOrder


# Compulsory moves.


@dataclass(frozen=True)
class Run(UnitTask):
    """A unit rolls to see how far it flees, retires or evades."""

    step = "run"
    kind: RunKind
    direction: Facing


@dataclass(frozen=True)
class Pursue(EnemyTask):
    """Cavalry roll to catch an enemy that has run from them."""

    step = "pursue"


@dataclass(frozen=True)
class Sabres(EnemyTask):
    """Cavalry that have caught a running enemy roll for the figures that they kill."""

    step = "sabres"


# Charges.


@dataclass(frozen=True)
class AwaitWord(EnemyTask):
    """A unit that has been asked to charge waits for the word, which its brigade's order may make it roll for."""

    step = "leave"
    needed: int | None
    """What it needs on one die, or None if it goes without a roll."""


@dataclass(frozen=True)
class Dash(EnemyTask):
    """A charger rolls the next of its movement dice."""

    step = "dash"
    dice_rolled: int = 0
    inches: int = 0
    """What its dice have come to so far."""


@dataclass(frozen=True)
class React(EnemyTask):
    """A player is to say how this unit meets the enemy that has charged it."""

    step = "react"


@dataclass(frozen=True)
class Contact(EnemyTask):
    """A charger that has arrived begins to fight, if its target is still there."""

    step = "contact"


# Movement.


@dataclass(frozen=True)
class Face(UnitTask):
    """A player is to say which way a unit will face at the end of its move to a square, which may be its own."""

    step = "face"
    square: Square
    dice: DiceCount | None = None
    """How many dice it is to roll, if its player has said."""


@dataclass(frozen=True)
class March(UnitTask):
    """A unit rolls to move to a square and a facing, or as near to those as it can."""

    step = "march"
    square: Square
    facing: Facing
    dice: DiceCount | None = None
    """How many dice it is to roll, if its player has said."""
    bonus: bool = False
    """Whether this is a bonus move, which leaves it its own."""


# Fire, melee and morale.


@dataclass(frozen=True)
class Shoot(EnemyTask):
    """A unit fires at an enemy."""

    step = "shot"


class Score(NamedTuple):
    """What a unit has made in a round of melee, with its dice and its modifiers."""

    unit: UnitId
    total: int


@dataclass(frozen=True)
class Clash(UnitTask):
    """A unit of the side that began a melee rolls for it."""

    step = "clash"
    scores: tuple[Score, ...] = ()
    """Those of the units that have rolled already."""


@dataclass(frozen=True)
class Answer(UnitTask):
    """A unit of the other side rolls against the enemies that it is fighting, who have all rolled."""

    step = "answer"
    scores: tuple[Score, ...]
    """Those of the units that have rolled already."""


@dataclass(frozen=True)
class FollowUp(EnemyTask):
    """A player is to say whether the winner of a melee follows the enemy that it has pushed back."""

    step = "follow_up"
    can_wait = True
    square: Square
    """The one that the enemy gave up."""


@dataclass(frozen=True)
class TakeTest(UnitTask):
    """A unit takes a morale test."""

    step = "morale"
    cause: Cause


@dataclass(frozen=True)
class TryToRally(UnitTask):
    """A unit that has run in this turn tests to rally."""

    step = "rally"
