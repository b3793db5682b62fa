"""Step 8: morale tests and rallying. A charger takes the same test (rules 9.1, 9.3 and 12)."""

from game.core.dice import Roll
from game.core.events import Event, Fact, Rolled
from game.core.machine import Step
from game.core.modifiers import total
from game.rulesets.brigade_orders import losses, morale, movement_dice
from game.rulesets.brigade_orders.facts import MoraleTest, RallyTest
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import HALTS, PASSES, ROUTS, Harm
from game.rulesets.brigade_orders.tasks import TakeTest, TryToRally
from game.rulesets.brigade_orders.units import CHARGING, FAILED, FLIGHTS, RETREATING, ROUTING, TESTED, Unit
from game.tabletop.falling_back import away
from game.tabletop.geometry import turned
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import UnitTask


class MoraleTests(Step[Battlefield]):
    """Units test one at a time, since one that routs may give its friends cause to test as well."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.in_turn_order():
            if test := _test_due(unit):
                state.put(unit.marked(TESTED))
                state.schedule(test)
                return
        state.go_to("recovery")


def _test_due(unit: Unit) -> TakeTest | TryToRally | None:
    """The task that a unit owes in the morale step: a try to rally, or else a test for some cause; or None."""
    if morale.must_try_to_rally(unit):
        return TryToRally(unit.id)
    cause = morale.cause_of_test(unit)
    return TakeTest(unit.id, cause) if cause else None


def _result(state: Battlefield, unit: Unit, dice: tuple[int, ...]) -> str:
    """The name of the row of the morale table that these dice give, with a unit's modifiers."""
    return morale.result_of(sum(dice) + total(morale.modifiers(state, unit)))


def _event(state: Battlefield, fact: Fact, task: UnitTask, dice: tuple[int, ...]) -> Rolled:
    """The event for the roll of a morale test or a rally, with what the task's unit needed and its modifiers."""
    unit = state.units[task.unit]
    needed = morale.needed(state, unit)
    modifiers = morale.modifiers(state, unit)
    return rolled(state, fact, task, dice, needed=needed, success=sum(dice) >= needed, modifiers=modifiers)


class TakeTestStep(RollTask[Battlefield, TakeTest]):
    """Rolls two dice for a morale test. The unit runs, halts with a DP, or passes and goes on with any charge."""

    task_type = TakeTest

    def roll(self, state: Battlefield, task: TakeTest) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: TakeTest, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        result = _result(state, unit, dice)
        events.append(_event(state, MoraleTest(task.cause, result), task, dice))
        if result in FLIGHTS:
            losses.put_to_flight(state, unit, FLIGHTS[result], events)
        elif result == HALTS:
            losses.hurt(state, unit, Harm(dps=1), events)
        elif task.cause == "charge":
            state.put(unit.marked(CHARGING))
        elif task.cause == "countercharge":
            state.put(movement_dice.after_a_full_move(unit).marked(CHARGING))


class TryToRallyStep(RollTask[Battlefield, TryToRally]):
    """Rolls two dice for a unit that has run. If it passes, it rallies and turns to the enemy."""

    task_type = TryToRally

    def roll(self, state: Battlefield, task: TryToRally) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: TryToRally, dice: tuple[int, ...], events: list[Event]) -> None:
        """On a failure, a routing unit disperses if it has failed before, and a retreating one may rout."""
        unit = state.units[task.unit]
        result = _result(state, unit, dice)
        if result == PASSES:
            events.append(_event(state, RallyTest("rallies"), task, dice))
            unit = state.change(unit.unmarked(RETREATING, ROUTING, FAILED), "rallied", events)
            state.march(unit, [], turned(away(state, unit), 2), "rally", events)
            return
        events.append(_event(state, RallyTest("routs" if result == ROUTS else "runs_on"), task, dice))
        if FAILED in unit.marks:
            losses.disperse(state, unit, events)
        elif ROUTING in unit.marks:
            state.put(unit.marked(FAILED))
        elif result == ROUTS:
            losses.put_to_flight(state, unit, ROUTING, events)


TASK_STEPS = (TakeTestStep(), TryToRallyStep())
