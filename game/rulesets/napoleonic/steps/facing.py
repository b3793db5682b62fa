"""Finishing an order to move: how the unit is to stand when it gets there (rule 6.2)."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.actions import Action, Refusal, interned
from game.core.events import Event
from game.core.grid import FACINGS, contains
from game.core.machine import Prompt
from game.core.orders import Order
from game.core.view import Offer, Preview
from game.rulesets.napoleonic import movement, wording
from game.rulesets.napoleonic.display import previews
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.movement import MOST_MOVES
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.manoeuvring import NO_ORDER_YET, set_about
from game.rulesets.napoleonic.tasks import ChooseFacing, March
from game.tabletop import offers
from game.tabletop.decisions import Answering


class FaceOrder(Order[Battlefield, ChooseFacing]):
    """Chooses the facing with which a move is to end, and sets about that move."""

    verb = "face"
    form = "UNIT FACING"

    def legal(self, state: Battlefield, actor: ChooseFacing) -> Iterable[Action]:
        return [interned(self.verb, actor.unit, facing) for facing in FACINGS]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.take(ChooseFacing)
        facing = FACINGS.index(action.target)
        march = March(task.unit, square=task.square, facing=facing, occasion=task.occasion, then_form=task.then_form)
        set_about(state, march, task.occasion)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return offers.facing_offer(action, state.current(ChooseFacing).square)

    def preview(self, state: Battlefield, action: Action) -> Preview:
        task = state.current(ChooseFacing)
        unit = state.units[task.unit]
        facing = FACINGS.index(action.target)
        return previews.of_march(state, unit, task.square, facing, task.then_form, by_order=task.occasion == "order")


class ThenFormOrder(Order[Battlefield, ChooseFacing]):
    """Adds a change of formation to the end of an order to move."""

    verb = "then"
    form = "UNIT FORMATION"

    def legal(self, state: Battlefield, actor: ChooseFacing) -> Iterable[Action]:
        """Each formation that the unit could take there and is not yet told to, if it has a move to spare."""
        if not self._leaves_a_move(state, actor):
            return []
        unit = state.units[actor.unit]
        possible = movement.formations(state, unit, actor.square)
        return [interned(self.verb, unit.id, formation) for formation in possible if formation != actor.then_form]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        task = state.current(ChooseFacing)
        if not self._leaves_a_move(state, task):
            return Refusal("No move would be left for a change of formation", "7.3")
        if action.target == task.then_form:
            return Refusal("That is already in the order", "7.3")
        return movement.why_cannot_form(state, state.units[task.unit], action.target, task.square)

    @staticmethod
    def _leaves_a_move(state: Battlefield, task: ChooseFacing) -> bool:
        """Whether the unit could get to its square with a move to spare."""
        if task.occasion != "order":
            return False
        unit = state.units[task.unit]
        return contains(Manoeuvres(state, unit.side).within(unit, MOST_MOVES - 1), task.square)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(replace(state.take(ChooseFacing), then_form=action.target))

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return offers.button(action, f"Then {wording.order_to_form(action.target).lower()}")

    def preview(self, state: Battlefield, action: Action) -> Preview:
        task = state.current(ChooseFacing)
        unit = state.units[task.unit]
        return previews.of_march(state, unit, task.square, unit.facing, action.target, by_order=True)


class ChooseFacingStep(Answering[Battlefield, ChooseFacing]):
    """A player must say how a unit is to face at the end of its move, and may first add a change of formation."""

    task_type = ChooseFacing
    rule = "6.2"
    optional = False
    orders = (FaceOrder(), ThenFormOrder())

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Which way is it to face?", "Point that way and click. Z takes the order back.")

    def caution(self, state: Battlefield) -> str:
        return NO_ORDER_YET if state.group else ""


TASK_STEPS = (ChooseFacingStep(),)
