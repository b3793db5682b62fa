"""Steps that resolve the task at the head of the agenda. One whose unit is gone is passed over."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, TypeVar

from game.core.dice import Roll
from game.core.events import Event, Modifier, Rolled
from game.core.machine import Chance, Step
from game.tabletop.handfuls import DIE
from game.tabletop.state import OFF, TabletopState, Task

F = TypeVar("F", bound=TabletopState[Any])


def stands(state: TabletopState[Any], task: Task) -> bool:
    return all(state.piece(name).square != OFF for name in (task.piece, task.target) if name)


def rolled(
    state: TabletopState[Any],
    how: str,
    task: Task,
    dice: tuple[int, ...],
    needed: int,
    success: object,
    modifiers: Iterable[Modifier] = (),
    aimed: bool = False,
) -> Rolled:
    """By the task's piece, or by its side if it has none; and if `aimed`, at its target."""
    pieces = [state.piece(name) for name in (task.piece, task.target * aimed) if name]
    side, squares = pieces[0].side if pieces else task.side, state.names(*pieces)
    return Rolled(how, side, dice, needed, bool(success), task.piece, task.target * aimed, squares, tuple(modifiers))


def roll_for(state: TabletopState[Any], task: Task, count: int, *bands: int) -> Roll:
    """So many six-sided dice."""
    return Roll(state.piece(task.piece).side if task.piece else task.side, (DIE,) * count, task.step, bands)


class AutomaticTask(Step[F]):
    """A task that needs neither dice nor a decision."""

    def finish(self, state: F, events: list[Event]) -> None:
        if stands(state, task := state.pop()):
            self.do(state, task, events)

    @abstractmethod
    def do(self, state: F, task: Task, events: list[Event]) -> None: ...


class RollTask(Chance[F]):
    """A task that is one roll."""

    def wanted(self, state: F) -> Roll | None:
        return self.roll(state, state.task) if stands(state, state.task) else None

    def resolve(self, state: F, dice: tuple[int, ...], events: list[Event]) -> None:
        self.result(state, state.pop(), dice, events)

    def finish(self, state: F, events: list[Event]) -> None:
        if stands(state, task := state.pop()):
            self.unrolled(state, task, events)

    @abstractmethod
    def roll(self, state: F, task: Task) -> Roll | None:
        """None if it turns out that there is nothing to roll for."""

    @abstractmethod
    def result(self, state: F, task: Task, dice: tuple[int, ...], events: list[Event]) -> None: ...

    def unrolled(self, state: F, task: Task, events: list[Event]) -> None:
        """What happens if there was no roll."""
