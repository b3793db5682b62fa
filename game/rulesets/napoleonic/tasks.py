"""What can be waiting to be resolved in a Napoleonic battle."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.grid import Facing, Square
from game.rulesets.napoleonic.morale import Cause
from game.rulesets.napoleonic.movement import MOST_MOVES, Occasion
from game.rulesets.napoleonic.units import Formation, Unit
from game.tabletop.handfuls import DIE
from game.tabletop.tasks import EnemyTask, UnitTask

Moves = Annotated[int, range(1, MOST_MOVES + 1)]

# What a unit can be told to do.


@dataclass(frozen=True)
class March(UnitTask):
    """A unit goes as far towards a square as its moves take it, and faces that way."""

    step = "march"
    can_wait = True
    square: Square
    facing: Facing
    occasion: Occasion
    moves: Moves = 1
    then_form: Formation = ""
    """The formation to take there, if a move is left for it."""


@dataclass(frozen=True)
class Charge(EnemyTask):
    """A unit charges an enemy, or goes as far as its moves take it."""

    step = "charge"
    can_wait = True
    occasion: Occasion
    moves: Moves = 1
    began_suddenly: bool = False
    """For a charge that follows skirmishers to their shelter, whether it was sudden when it struck them."""


@dataclass(frozen=True)
class ChangeFormation(UnitTask):
    """A unit takes that formation where it stands, if it can."""

    step = "form"
    formation: Formation


@dataclass(frozen=True)
class Rally(UnitTask):
    """A unit's commander rides to it, and takes off a casualty."""

    step = "rally"


Intention = March | Charge | ChangeFormation | Rally

# Giving an order, and blundering.


@dataclass(frozen=True)
class ChooseFacing(UnitTask):
    """A unit has been sent to a square, and its player has yet to say how it is to stand there."""

    step = "face"
    square: Square
    occasion: Occasion
    then_form: Formation = ""


@dataclass(frozen=True)
class CommandRoll(UnitTask):
    """The roll for an order to a unit, and to the rest of the group."""

    step = "command"
    intention: Intention


@dataclass(frozen=True)
class Blunder(UnitTask):
    """The roll on the blunder table, for a unit and the rest of the group."""

    step = "blunder"


@dataclass(frozen=True)
class Stray(UnitTask):
    """A unit blunders one move in that direction, and its player may have it charge there."""

    step = "stray"
    can_wait = True
    direction: Facing


@dataclass(frozen=True)
class Dash(UnitTask):
    """The roll for how far a unit and the rest of the group blunder at the enemy."""

    step = "dash"


# Meeting a charge. The enemy is the charger.


@dataclass(frozen=True)
class FormSquare(EnemyTask):
    """Infantry roll to form square against cavalry."""

    step = "square"
    sudden: bool


@dataclass(frozen=True)
class Evade(EnemyTask):
    """Skirmishers roll for their response."""

    step = "evade"
    sudden: bool


@dataclass(frozen=True)
class Respond(EnemyTask):
    """Skirmishers do as their die says, or as their player chooses instead."""

    step = "respond"
    die: Annotated[int, range(1, DIE + 1)]
    sudden: bool = False


@dataclass(frozen=True)
class FinishResponse(UnitTask):
    """What befalls skirmishers when the fire on both sides is over. The fields are those of their `Response`."""

    step = "finish_response"
    then: str
    disordered: bool


# Doing harm.

FireKind = Literal["volley", "closing", "normal"]
"""A volley is fired in the shooting step, and the other two at a charger."""


@dataclass(frozen=True)
class Fire(EnemyTask):
    """A unit rolls to hit an enemy with its fire."""

    step = "shot"
    kind: FireKind


@dataclass(frozen=True)
class Strike(EnemyTask):
    """A unit rolls to hit an enemy hand to hand."""

    step = "strike"


@dataclass(frozen=True)
class SavingThrow(EnemyTask):
    """A unit rolls to save the hits that an enemy has made on it."""

    step = "save"
    hits: int
    hand_to_hand: bool


@dataclass(frozen=True)
class Score(UnitTask):
    """A unit's combat is decided, once all its blows have been struck and saved."""

    step = "score"
    combatants: tuple[Unit, ...]
    """Every unit in the combat, as it was before the blows."""


@dataclass(frozen=True)
class SweepingAdvance(UnitTask):
    """Cavalry whose enemy has given way may make one move."""

    step = "sweep"


# Giving way.


@dataclass(frozen=True)
class BreakTest(UnitTask):
    """A unit takes a break test, if that cause calls for one by then."""

    step = "test"
    cause: Cause
    hit_by_guns: bool = False
    """For closing fire, whether it came from artillery."""


@dataclass(frozen=True)
class Comply(UnitTask):
    """A unit holds, retires or breaks, as the `result` of its break test says."""

    step = "comply"
    result: str
    cause: Cause


@dataclass(frozen=True)
class FaceEnemy(UnitTask):
    """A unit that has held may turn to an enemy on its flank or rear."""

    step = "hold"


@dataclass(frozen=True)
class Retreat(UnitTask):
    """A unit retires in that direction with no test, as skirmishers or a broken brigade do."""

    step = "retreat"
    direction: Facing
