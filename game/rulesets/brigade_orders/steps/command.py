"""Step 2: generals change orders (rule 6)."""

from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.dice import Roll
from game.core.events import Changed, Event
from game.core.grid import OFF, Square
from game.core.words import listed
from game.rulesets.brigade_orders import orders
from game.rulesets.brigade_orders.state import Battlefield, Order
from game.rulesets.brigade_orders.steps.deciding import Answering, Deciding
from game.rulesets.brigade_orders.units import CHIEF, ORDERS, SUPPORT, SUPPORT_SIDES
from game.tabletop.pieces import Commander
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task


def fitting(state: Battlefield, officer: Commander, order: Order) -> list[Commander]:
    """Those of his brigadiers who could take it. None is its own object."""
    return [each for each in orders.addressed(state, officer) if not orders.object_fault(state, each, order)]


def brigades_for(state: Battlefield, officer: Commander, kind: str) -> dict[Square, str]:
    """The units that could name the object of such an order, by their squares."""
    fit = {name for name in state.orders if fitting(state, officer, Order(kind, OFF, name))}
    return {square: unit.id for square, unit in sorted(state.at.items()) if orders.brigadier_of(state, unit).id in fit}


def takes_a_square(state: Battlefield, officer: Commander, kind: str) -> bool:
    return not orders.object_fault(state, officer, Order(kind, 0))


class Command(Deciding):
    forms: ClassVar = {"order": "COMMANDER ORDER"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Change orders, if you wish.", "Choose a brigadier. The commander-in-chief must act before any other."

    def actions(self, state: Battlefield) -> list[Action]:
        own = (each for each in state.commanders.values() if each.side == state.phasing)
        return [
            Action("order", officer.id, kind)
            for officer in own
            if orders.issuers(state, officer)
            for kind in ORDERS
            if takes_a_square(state, officer, kind) or brigades_for(state, officer, kind)
        ]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        issuer = orders.issuers(state, state.commanders[action.piece])[0]
        state.schedule(Task("object", action.piece, how=action.target, cause=issuer.id, formation=SUPPORT_SIDES[0]))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        officer = state.commanders[action.piece]
        if action.target not in ORDERS:
            return Refusal(f"The orders are {listed(ORDERS)}", "7.1")
        if officer.kind == CHIEF:
            return Refusal("Name the brigadier or the divisional general whose order is to change", "6.2")
        if not orders.issuers(state, officer):
            return Refusal(f"Nobody is left who could change {orders.called(officer)}'s order in this turn", "6.2")
        return Refusal("There is no brigade that such an order could name", "7.1")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.hand_on("compulsory")


def order_meant(state: Battlefield, action: Action) -> Order:
    kind, side = state.task.how, state.task.formation
    if action.verb == "at":
        return Order(kind, state.grid.named[action.target])
    return Order(kind, OFF, orders.brigadier_of(state, state.units[action.target]).id, side)


class Object(Answering):
    """The task's `how` is the order, its `cause` who is to give it, and its `formation` the side to support from."""

    forms: ClassVar = {
        "at": "COMMANDER SQUARE",
        "on": "COMMANDER BRIGADE",
        "by": "COMMANDER COMMANDER",
        "from": "COMMANDER SIDE",
    }
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        wanted = orders.object_fault(state, state.commanders[state.task.piece], Order(state.task.how))
        return f"{state.task.how.capitalize()}: click {wanted}.", "Z takes the order back."

    def actions(self, state: Battlefield) -> list[Action]:
        task, officer = state.task, state.commanders[state.task.piece]
        units = brigades_for(state, officer, task.how)
        squares = state.grid.squares if takes_a_square(state, officer, task.how) else ()
        return [
            *(interned("at", officer.id, state.grid.names[square]) for square in squares if square not in units),
            *(Action("on", officer.id, name) for name in units.values()),
            *(Action("by", officer.id, each.id) for each in orders.issuers(state, officer) if each.id != task.cause),
            *(
                Action("from", officer.id, side)
                for side in SUPPORT_SIDES
                if task.how == SUPPORT and side != task.formation
            ),
        ]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if action.verb == "by":
            return Refusal(f"{action.target} is giving this order already, or cannot", "6.2")
        if action.verb == "from":
            return Refusal(f"Only a support has a side, which may be changed to {listed(SUPPORT_SIDES, 'or')}", "7.4")
        wanted = orders.object_fault(state, state.commanders[action.piece], Order(state.task.how))
        return Refusal(f'Its object must be {wanted}. A brigade is named by "on" and any of its units', "7.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        if action.verb in ("by", "from"):
            task = state.pop()
            state.schedule(
                task._replace(cause=action.target) if action.verb == "by" else task._replace(formation=action.target)
            )
        else:
            order = order_meant(state, action)
            state.schedule(state.pop()._replace(step="dispatch", square=order.square, target=order.brigadier))


class Dispatch(RollTask[Battlefield]):
    def wanted(self, state: Battlefield) -> Roll:
        """An order stands even if its object's brigadier has yet to arrive."""
        return self.roll(state, state.task)

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        issuer, officer = state.commanders[task.cause], state.commanders[task.piece]
        order, needed = (
            Order(task.how, task.square, task.target, task.formation),
            orders.to_change(state, issuer, officer),
        )
        changed, items = sum(dice) >= needed, orders.modifiers(state, issuer, officer)
        sent = Task(task.step, issuer.id, officer.id)
        how = f"{'resolve' if issuer is officer else 'dispatch'} {order.kind if changed else 'no change'}"
        events.append(rolled(state, how, sent, dice, needed, changed, items, aimed=False))
        takers = fitting(state, officer, order) if changed else []
        for each in takers:
            state.orders = {
                **state.orders,
                each.id: order if order.brigadier else order._replace(side=SUPPORT_SIDES[0]),
            }
            events.append(Changed(f"order {order.kind}", each.id, state.square_names(each)))
        spent = [issuer, *takers, *state.officers(issuer.side, CHIEF), *[officer] * (issuer.kind != CHIEF)]
        state.commanders |= {each.id: each._replace(done=True) for each in spent}
