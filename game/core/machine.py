"""The step machine: a ruleset is a table of steps, and this runs it.

A step that wants nothing finishes by itself, so empty steps are skipped and a state only ever rests at a question to
a player, at a roll, or at the end of the battle.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from game.core.actions import CONCEDE, END, Action, Refusal
from game.core.dice import Dice, Roll
from game.core.events import Ended, Event
from game.core.ground import Ground
from game.core.sides import ENEMY, Outcome, Side

OVER = "over"


@dataclass(slots=True, eq=False)
class State(ABC):
    """What the machine needs of every ruleset's state. No history and no generator lives here."""

    ground: Ground
    turn: int
    phasing: Side
    steps: tuple[str, ...]
    """The present step last, on top of any that it interrupts."""
    outcome: Outcome | None

    @property
    def step(self) -> str:
        return self.steps[-1]

    @property
    def pending(self) -> Hashable:
        """What is waiting to be resolved, and has yet to show in any event."""
        return self.steps

    def go_to(self, step: str) -> None:
        self.steps = (*self.steps[:-1], step)

    def interrupt(self, step: str) -> None:
        self.steps = (*self.steps, step)

    def resume(self) -> None:
        self.steps = self.steps[:-1]

    def end(self, outcome: Outcome, events: list[Event]) -> None:
        self.outcome, self.steps = outcome, (OVER,)
        events.append(Ended(outcome.reason, outcome.winner))

    @abstractmethod
    def copy(self) -> Self:
        """A state that can be played on without changing this one."""


S = TypeVar("S", bound=State)


class Question(NamedTuple):
    """What a state is waiting for: this side's choice among these actions."""

    side: Side
    actions: list[Action]


class Step(ABC, Generic[S]):
    """A step in which the rules act by themselves."""

    def wanted(self, state: S) -> Question | Roll | None:
        return None

    @abstractmethod
    def finish(self, state: S, events: list[Event]) -> None:
        """Do whatever closes the step, and go on to the next."""


class Decision(Step[S]):
    """A step in which a player acts, as often as there is something to do."""

    optional: ClassVar[bool] = True
    """Whether the player may `end` the step with things left undone."""
    manoeuvre: ClassVar[bool] = False
    """Whether an army that only stands and fires would pass."""

    def wanted(self, state: S) -> Question | None:
        actions = self.actions(state)
        if not actions:
            return None
        if self.optional:
            actions.append(END)
        return Question(self.decider(state), actions)

    def decider(self, state: S) -> Side:
        return state.phasing

    def is_manoeuvre(self, action: Action) -> bool:
        """Whether an army that only stands and fires would never do that."""
        return self.manoeuvre and action != END

    @abstractmethod
    def prompt(self, state: S) -> tuple[str, str]:
        """What is wanted, and a sentence of advice."""

    @abstractmethod
    def actions(self, state: S) -> list[Action]:
        """Every legal action but `end`."""

    @abstractmethod
    def apply(self, state: S, action: Action, events: list[Event]) -> None:
        """Carry out one of `actions`."""

    @abstractmethod
    def refusal(self, state: S, action: Action) -> Refusal:
        """Why an action is not among `actions`."""


class Chance(Step[S]):
    """A step in which dice are rolled, as often as there is something to roll for."""

    @abstractmethod
    def wanted(self, state: S) -> Roll | None: ...

    @abstractmethod
    def resolve(self, state: S, dice: tuple[int, ...], events: list[Event]) -> None:
        """Take the result of the roll that is wanted."""


@dataclass(frozen=True)
class Machine(Generic[S]):
    """Runs a table of steps. Its methods change the state that they are given, and add to `events`."""

    steps: Mapping[str, Step[S]]

    def decision(self, state: S) -> Decision[S]:
        """For a state that is waiting for a player."""
        return cast("Decision[S]", self.steps[state.steps[-1]])

    def apply(self, state: S, action: Action, events: list[Event]) -> None:
        """Carry out a legal action, and nothing that follows from it."""
        step = self.decision(state)
        if action == END:
            step.finish(state, events)
        elif action == CONCEDE:
            state.end(Outcome(ENEMY[step.decider(state)], "conceded"), events)
        else:
            step.apply(state, action, events)

    def settle(self, state: S, events: list[Event]) -> Question | Roll | None:
        """Go on until something is wanted, and say what. None means that the battle is over."""
        while state.outcome is None:
            step = self.steps[state.steps[-1]]
            if wanted := step.wanted(state):
                return wanted
            step.finish(state, events)
        return None

    def run(self, state: S, dice: Dice, events: list[Event]) -> Question | None:
        """Go on, rolling whatever dice are wanted, until a player must decide or the battle is over."""
        while isinstance(wanted := self.settle(state, events), Roll):
            self.resolve(state, tuple(map(dice, wanted.dice)), events)
        return wanted

    def resolve(self, state: S, dice: tuple[int, ...], events: list[Event]) -> None:
        """Give a state that is waiting for a roll its result, and do nothing that follows from it."""
        cast("Chance[S]", self.steps[state.steps[-1]]).resolve(state, dice, events)

    def foresee(self, state: S, action: Action) -> Question | Roll | None:
        """What would be wanted after a legal action. The state is left alone."""
        trial = state.copy()
        self.apply(trial, action, [])
        return self.settle(trial, [])
