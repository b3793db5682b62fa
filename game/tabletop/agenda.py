"""The part of a tabletop state that says whose turn it is, and what is waiting to be resolved."""

from dataclasses import replace

from game.core.events import Event
from game.core.ground import Ground
from game.core.machine import State
from game.core.sides import ATTACKER, ENEMY, Outcome, Side
from game.core.stored import Saved
from game.tabletop.tasks import K, Task


class AgendaState(State):
    """Its `steps` are the step of the turn, and on top of that the step of the first task on the agenda, if any."""

    first: Saved[Side]
    """Who goes first in a step that both sides have."""
    agenda: Saved[tuple[Task, ...]]

    def __init__(self, ground: Ground, first_step: str) -> None:
        super().__init__(ground, turn=1, phasing=ATTACKER, steps=(first_step,), outcome=None)
        self.first = ATTACKER
        self.agenda = ()

    @property
    def turn_step(self) -> str:
        """The step of the turn that is under way, whatever tasks interrupt it."""
        return self.steps[0]

    @property
    def pending(self) -> tuple[Task, ...]:
        """The tasks on the agenda."""
        return self.agenda

    def go_to(self, step: str) -> None:
        """Make that the step of the turn. It begins once the agenda is clear."""
        self.steps = (step, *self.steps[1:])

    def hand_on(self, step: str, again: str = "") -> None:
        """Give the second side this same step (or `again`); or when both sides have had it, go on to `step`."""
        if self.phasing == self.first:
            self.go_to(again or self.turn_step)
        else:
            self.go_to(step)
        self.phasing = ENEMY[self.phasing]

    def schedule(self, *tasks: Task, before: type[Task] | None = None) -> None:
        """Put tasks on the agenda, in this order: at its head, or just `before` the first task of that type."""
        if self.episode:
            tasks = tuple(task if task.episode else replace(task, episode=self.episode) for task in tasks)
        place = 0
        if before:
            place = next(index for index, task in enumerate(self.agenda) if isinstance(task, before))
        self._set_agenda((*self.agenda[:place], *tasks, *self.agenda[place:]))

    def current(self, task_type: type[K]) -> K:
        """The first task on the agenda, which the caller knows to be of that type."""
        task = self.agenda[0]
        assert isinstance(task, task_type)
        return task

    def take(self, task_type: type[K]) -> K:
        """Take the `current` task off the agenda, to resolve it. Whatever comes of it is part of its episode."""
        task = self.current(task_type)
        self.episode = task.episode
        self._set_agenda(self.agenda[1:])
        return task

    def end(self, outcome: Outcome, events: list[Event]) -> None:
        """End the battle with that outcome, and drop whatever is left on the agenda."""
        self.agenda = ()
        super().end(outcome, events)

    def restore(self) -> None:
        """Make `steps` agree with the agenda that has been read."""
        self._set_agenda(self.agenda)

    def _set_agenda(self, agenda: tuple[Task, ...]) -> None:
        """Replace the agenda, and have the step of its first task, if any, interrupt the step of the turn."""
        self.agenda = agenda
        self.steps = (self.steps[0], agenda[0].step) if agenda else self.steps[:1]
