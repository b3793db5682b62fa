"""Steps that resolve the first task on the agenda with no player's help. One whose piece is gone is passed over."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic

from game.core.dice import Roll
from game.core.events import Event, Kind, Rolled
from game.core.machine import Chance, Machine, Step
from game.core.modifiers import Modifier
from game.tabletop.handfuls import DIE
from game.tabletop.state import AnyTabletop, F
from game.tabletop.tasks import K, Task


class TaskStep(Step[F], Generic[F, K]):
    """The step that resolves one type of task."""

    task_type: type[K]


class AutomaticTask(TaskStep[F, K]):
    """Resolves a task that needs neither dice nor a decision."""

    def finish(self, state: F, events: list[Event]) -> None:
        """Take the task off the agenda, and `do` it unless one of its pieces is gone."""
        task = state.take(self.task_type)
        if state.is_due(task):
            self.do(state, task, events)

    @abstractmethod
    def do(self, state: F, task: K, events: list[Event]) -> None:
        """Carry out the task, which is already off the agenda."""


class RollTask(TaskStep[F, K], Chance[F]):
    """Resolves a task that is one roll."""

    def wanted(self, state: F) -> Roll | None:
        """The task's roll, or None if there is nothing to roll for or one of its pieces is gone."""
        task = state.current(self.task_type)
        return self.roll(state, task) if state.is_due(task) else None

    def resolve(self, state: F, dice: tuple[int, ...], events: list[Event]) -> None:
        """Take the task off the agenda, and apply the `result` of its dice."""
        self.result(state, state.take(self.task_type), dice, events)

    def finish(self, state: F, events: list[Event]) -> None:
        """Take a task that had no roll off the agenda, and call `unrolled` unless one of its pieces is gone."""
        task = state.take(self.task_type)
        if state.is_due(task):
            self.unrolled(state, task, events)

    @abstractmethod
    def roll(self, state: F, task: K) -> Roll | None:
        """The dice that the task calls for, or None if it turns out that there is nothing to roll for."""

    @abstractmethod
    def result(self, state: F, task: K, dice: tuple[int, ...], events: list[Event]) -> None:
        """Apply what the dice show. The task is already off the agenda."""

    def unrolled(self, state: F, task: K, events: list[Event]) -> None:
        """Do whatever happens if there was no roll."""


def roll_for(state: AnyTabletop, task: Task, count: int, *bands: int) -> Roll:
    """So many six-sided dice, for the task's side to roll. `bands` are as in `Roll`."""
    return Roll(state.side_of(task), (DIE,) * count, task.step, bands)


def rolled(
    state: AnyTabletop,
    kind: Kind,
    task: Task,
    dice: tuple[int, ...],
    *,
    needed: int,
    success: bool,
    modifiers: Iterable[Modifier] = (),
    target: str = "",
) -> Rolled:
    """The event for a roll by the task's piece, or by its side if it has none. `target` is whom it was aimed at."""
    piece = task.pieces[0] if task.pieces else ""
    squares = state.square_names(*(state.piece(name) for name in (piece, target) if name))
    return Rolled(kind, state.side_of(task), dice, needed, success, piece, target, squares, tuple(modifiers))


def tabletop_machine(turn: Mapping[str, Step[F]], tasks: Iterable[TaskStep[F, Any]], ending_rule: str) -> Machine[F]:
    """The machine for the steps of a turn, by name, and the steps that resolve tasks, which those tasks name."""
    steps = dict(turn)
    for step in tasks:
        if steps.setdefault(step.task_type.step, step) is not step:
            raise ValueError(f"Two steps are called {step.task_type.step!r}")
    return Machine(steps, ending_rule)
