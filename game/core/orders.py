"""Orders: everything about one verb in one place, and the kind of step that is made of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from game.core.actions import END, Action, Refusal
from game.core.events import Event
from game.core.machine import Decision, S
from game.core.view import Offer, Preview

Actor = TypeVar("Actor")
"""What a step asks its orders about, one after another: usually a unit, or the task that is being answered."""


class Order(ABC, Generic[S, Actor]):
    """One verb: when it is legal, why it is not, what it does, and how it is offered and previewed."""

    verb: str
    form: str = ""
    """What follows the verb in the notation, such as "UNIT SQUARE"."""

    @abstractmethod
    def legal(self, state: S, actor: Actor) -> Iterable[Action]:
        """The actions with this verb that are legal for one actor."""

    @abstractmethod
    def why_illegal(self, state: S, action: Action) -> Refusal | None:
        """The rule that forbids a well-formed action with this verb, or None if there is none."""

    @abstractmethod
    def apply(self, state: S, action: Action, events: list[Event]) -> None:
        """Carry out a legal action, and add what happened to `events`."""

    @abstractmethod
    def offer(self, state: S, action: Action) -> Offer:
        """The square or the button that stands for a legal action, with its label."""

    def preview(self, state: S, action: Action) -> Preview:
        """What a legal action would do, for a player who is pointing at it."""
        return Preview()


class OrderStep(Decision[S], Generic[S, Actor]):
    """A decision that hands each action to the order with its verb."""

    orders: Sequence[Order[S, Actor]]
    end_label = "Done"
    """What the button that ends the step says."""

    @cached_property
    def by_verb(self) -> dict[str, Order[S, Actor]]:
        """Each of the step's orders, by its verb."""
        return {order.verb: order for order in self.orders}

    @abstractmethod
    def actors(self, state: S) -> Iterable[Actor]:
        """Those who may be given an order now, in the order in which their actions are listed."""

    def actions(self, state: S) -> list[Action]:
        """The legal actions of every order, for each actor in turn."""
        actions: list[Action] = []
        for actor in self.actors(state):
            for order in self.orders:
                actions += order.legal(state, actor)
        return actions

    def apply(self, state: S, action: Action, events: list[Event]) -> None:
        self.by_verb[action.verb].apply(state, action, events)

    def offer(self, state: S, action: Action) -> Offer:
        if action == END:
            return self.end_offer(state)
        return self.by_verb[action.verb].offer(state, action)

    def preview(self, state: S, action: Action) -> Preview:
        if action == END:
            return self.end_preview(state)
        return self.by_verb[action.verb].preview(state, action)

    def end_offer(self, state: S) -> Offer:
        """The button that ends the step."""
        return Offer(END, piece="", square=None, label=self.end_label)

    def end_preview(self, state: S) -> Preview:
        """What ending the step would do."""
        return Preview()
