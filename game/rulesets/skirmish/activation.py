"""What a leader, or a group, has left to do in the activation that is under way (rules 6.2 and 6.3)."""

from typing import Annotated, Literal, NamedTuple

from game.core.stored import OneOf
from game.rulesets.skirmish.deck import CardCount
from game.rulesets.skirmish.units import USES
from game.tabletop.pieces import CommanderId, UnitId

ACTIONS = 2
"""How many a group usually has."""
RUSH = 3
"""The actions for moving that a pas de charge, or a thin red line, gives in place of those."""

CommandKind = Literal["usual", "bonus", "ambush"]


class Command(NamedTuple):
    """A leader's activation."""

    leader: CommanderId
    initiatives: Annotated[int, range(9)]
    kind: CommandKind = "usual"
    sprung: frozenset[UnitId] = frozenset()
    """In an ambuscade, the groups that it has brought on."""


class Aim(NamedTuple):
    """A group of a formation whose fire is directed, and the enemy that has been named for it."""

    unit: UnitId
    enemy: UnitId


class Activation(NamedTuple):
    """The activation of a group, with the rest of its formation."""

    unit: UnitId
    actions: Annotated[int, range(4)]
    strides: Annotated[int, range(4)] = 0
    """Further actions, for moving only."""
    leader: CommanderId = ""
    """The leader whose initiative it is by, if any."""
    ambush: bool = False
    """Whether the group is springing an ambuscade."""
    wild: bool = False
    """Whether it will do nothing but load and fire."""
    begun: bool = False
    moved: bool = False
    directed: bool = False
    """Whether its next fire may be at any enemy that it sees."""
    aims: tuple[Aim, ...] = ()
    """The targets that have been named for that fire, group by group."""
    free_shot: bool = False
    """Whether its next fire takes no action."""
    played: frozenset[Annotated[str, OneOf(USES, "ability")]] = frozenset()
    """The abilities that have been bought with cards, and are not yet used up."""
    extra_dice: CardCount = 0
    """The dice that have been bought with cards for its next fire."""
    dragged: Annotated[int, range(100)] = 0
    """The inches that shock has taken off its moves so far."""

    @property
    def moving_actions(self) -> int:
        """All the actions that it could spend on moving."""
        return self.actions + self.strides

    @property
    def has_a_shot(self) -> bool:
        """Whether it has an action, or a free shot, to fire with."""
        return self.actions > 0 or self.free_shot

    @property
    def actions_after_firing(self) -> int:
        """The actions that are left once it has fired. A free shot takes none."""
        return self.actions if self.free_shot else self.actions - 1

    def actions_after_moving(self, spent: int) -> int:
        """The actions that are left after a move that takes so many. Its strides are spent first."""
        return self.actions - max(0, spent - self.strides)
