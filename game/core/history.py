"""What is remembered of a battle."""

from dataclasses import dataclass

from game.core.actions import Action
from game.core.events import Event, Rolled
from game.core.machine import State
from game.core.sides import Side


@dataclass(frozen=True, eq=False)
class Record:
    """An action, what came of it, and the state that it left. A battle's first record has no side and no action."""

    side: Side | None
    action: Action | None
    events: tuple[Event, ...]
    state: State

    @property
    def rolled(self) -> bool:
        """Whether any dice were rolled, or cards drawn."""
        return any(isinstance(event, Rolled) for event in self.events)
