"""Tasks: what has to be resolved before the turn goes on. Each ruleset declares its own, as subclasses of these."""

from dataclasses import dataclass, field
from typing import ClassVar, TypeVar

from game.core.events import Episode
from game.core.sides import Side
from game.core.stored import Variant
from game.tabletop.pieces import CommanderId, UnitId


@dataclass(frozen=True)
class Task(Variant):
    """One entry on a state's agenda."""

    family = "task"
    step: ClassVar[str]
    """The name of the step that resolves it, which is also its tag in a save."""
    can_wait: ClassVar[bool] = False
    """Whether it can lie on the agenda while a player decides something else, and so be found in a save."""

    episode: Episode | None = field(default=None, kw_only=True)
    """The volley, charge or melee that it is part of. If none is given, it joins the one that schedules it."""

    def __init_subclass__(cls) -> None:
        cls.tag = getattr(cls, "step", "")

    @property
    def pieces(self) -> tuple[str, ...]:
        """The ids of the pieces that it concerns, the one that acts first. If any is gone, the task is passed over."""
        return ()


@dataclass(frozen=True)
class SideTask(Task):
    """A task for a side as a whole."""

    side: Side


@dataclass(frozen=True)
class UnitTask(Task):
    """A task for one unit."""

    unit: UnitId

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.unit,)


@dataclass(frozen=True)
class EnemyTask(UnitTask):
    """A task for one unit, which concerns an enemy unit too: its target, say, or its charger."""

    enemy: UnitId

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.unit, self.enemy


@dataclass(frozen=True)
class CommanderTask(Task):
    """A task for one commander."""

    commander: CommanderId

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.commander,)


K = TypeVar("K", bound=Task)
