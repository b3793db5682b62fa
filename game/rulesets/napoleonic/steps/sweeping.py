"""The sweeping advance of cavalry whose enemy has given way (rule 10.3)."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal
from game.core.events import Event
from game.core.machine import Prompt
from game.core.sides import Side
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.manoeuvring import Candidate, ChargeOrder, MoveOrder, TurnOrder
from game.rulesets.napoleonic.tasks import SweepingAdvance
from game.rulesets.napoleonic.units import FOUGHT
from game.tabletop.decisions import Deciding
from game.tabletop.task_steps import TaskStep


class SweepingChargeOrder(ChargeOrder):
    """A charge that can only be at an enemy who is not fighting."""

    def legal(self, state: Battlefield, actor: Candidate) -> Iterable[Action]:
        return [action for action in super().legal(state, actor) if not state.engaged(state.units[action.target])]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        busy = Refusal("A sweeping advance cannot join another combat. Choose an enemy who is not fighting", "10.3")
        return super().why_illegal(state, action) or busy


class SweepingAdvanceStep(Deciding[Battlefield, Candidate], TaskStep[Battlefield, SweepingAdvance]):
    """It answers a task, but with the orders of the initiative step, which are asked about a `Candidate`."""

    task_type = SweepingAdvance
    rule = "10.3"
    manoeuvre = True
    orders = (MoveOrder("sweep"), TurnOrder("sweep"), SweepingChargeOrder("sweep"))
    end_label = "Stay here"

    def decider(self, state: Battlefield) -> Side:
        return state.side_of(state.current(SweepingAdvance))

    def prompt(self, state: Battlefield) -> Prompt:
        name = state.called(state.current(SweepingAdvance).unit)
        return Prompt(f"{name} may make a sweeping advance.", "It has one move, which may be a charge.")

    def actors(self, state: Battlefield) -> list[Candidate]:
        unit = state.units[state.current(SweepingAdvance).unit]
        return [Candidate(unit, Manoeuvres(state, unit.side))]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        name = state.current(SweepingAdvance).unit
        if action.piece != name:
            return Refusal(f"Only {state.called(name)} may make this sweeping advance", self.rule)
        return super().why_illegal(state, action)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        """Take the task off the agenda, free the unit to fight again in this turn, and carry out the order."""
        task = state.take(SweepingAdvance)
        # Any combat that comes of the advance is fought at once.
        state.put(state.units[task.unit].unmarked(FOUGHT))
        super().apply(state, action, events)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """Give up the advance, and leave the unit where it is."""
        state.take(SweepingAdvance)


TASK_STEPS = (SweepingAdvanceStep(),)
