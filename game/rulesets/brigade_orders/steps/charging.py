"""Step 4: a charge, and how its target meets it (rule 9)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Aimed, Event
from game.rulesets.brigade_orders import movement, orders, shooting
from game.rulesets.brigade_orders.movement import Charge, Manoeuvres
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.deciding import Answering, Deciding
from game.rulesets.brigade_orders.steps.moving import pace, pace_roll
from game.rulesets.brigade_orders.units import CHARGING, MOVED, SKIRMISHERS, Unit
from game.tabletop.geometry import facing_towards
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task

CHARGE, COUNTERCHARGE = "charge", "countercharge"


class Charges(Deciding):
    forms: ClassVar = {"charge": "UNIT ENEMY"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Charge, where your orders allow.", "Each charger tests its morale, and then rolls its dice one by one."

    def actions(self, state: Battlefield) -> list[Action]:
        open_to = Manoeuvres(state, state.phasing)
        able = (unit for unit in state.standing(state.phasing) if not movement.bar_to_charging(state, unit))
        asked = (unit for unit in able if unit.id not in state.asked)
        return [Action("charge", unit.id, target.id) for unit in asked for target, _ in open_to.charges(unit)]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit = state.units[action.piece]
        leave = orders.leave_to_charge(state, unit, state.units[action.target])
        assert isinstance(leave, orders.Leave)
        state.asked |= {unit.id, *[orders.brigadier_of(state, unit).id] * leave.only}
        state.schedule(Task("leave", unit.id, action.target, number=leave.needed))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit, target = state.units[action.piece], state.units[action.target]
        if unit.id in state.asked:
            return Refusal(f"{unit.id} has been asked to charge once in this turn", "9.1")
        if bar := movement.bar_to_charging(state, unit):
            return bar
        bars = orders.leave_to_charge(state, unit, target), Manoeuvres(state, unit.side).charge(unit, target)
        return next((each for each in bars if isinstance(each, Refusal)), None)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.hand_on("move")


class Leave(RollTask[Battlefield]):
    """The roll that its order may call for. A unit that fails it can still move."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return roll_for(state, task, 1) if task.number else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        given = dice[0] >= task.number
        events.append(rolled(state, f"leave {'it will go' if given else 'no charge'}", task, dice, task.number, given))
        if given:
            self.unrolled(state, task, events)

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.put(state.units[task.piece].marked(MOVED))
        events.append(Aimed(CHARGE, unit.id, task.target, state.square_names(unit, state.units[task.target])))
        state.schedule(Task("morale", unit.id, cause=CHARGE), Task("dash", unit.id, task.target))


class Dash(RollTask[Battlefield]):
    """One die. The task's `number` is the inches so far, and its `how` a tally of the dice that gave them."""

    @staticmethod
    def _charge(state: Battlefield, task: Task) -> Charge:
        unit = state.units[task.piece]
        charge = Manoeuvres(state, unit.side).charge(unit, state.units[task.target])
        assert isinstance(charge, Charge)
        return charge

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        if CHARGING not in state.units[task.piece].marks:
            return None
        return pace_roll(state, task, self._charge(state, task).leg.dice[len(task.how) :][:1])

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        (leg, _, facing), target, rolls = self._charge(state, task), state.units[task.target], len(task.how)
        inches = pace(state, task, leg.dice[rolls:][:1], dice, leg.path, "dash", events, task.number)
        if inches < leg.need and rolls + 1 < len(leg.dice):
            state.schedule(task._replace(number=inches, how=task.how + "i"))
            return
        unit = state.units[task.piece]
        sudden = not (rolls or leg.aside) and inches >= state.tape.ranges[unit.square][target.square]
        unit = unit._replace(spent=len(movement.dice(unit)) + 1)
        if inches >= leg.need:
            state.march(unit, [square for square, _ in leg.path], facing, CHARGE, events)
            state.schedule(Task("contact", unit.id, target.id) if sudden else Task("react", target.id, unit.id))
            return
        squares = [each for each, _ in as_far_as(leg.path, inches, Manoeuvres(state, unit.side).forbidden(unit))]
        facing = facing_towards(state.grid, (unit.square, *squares)[-1], target.square, facing)
        state.march(unit.unmarked(CHARGING), squares, facing, "short", events)


def reactions(state: Battlefield, unit: Unit, charger: Unit) -> list[str]:
    if unit.fleeing or state.engaged(unit):
        return []
    in_front, fresh = state.arc_of(unit, charger) == "front", not movement.bar_to_charging(state, unit)
    able = {
        "fire": in_front and not shooting.unable(unit),
        COUNTERCHARGE: in_front and fresh and orders.may_countercharge(state, unit),
        "evade": unit.arm == SKIRMISHERS and not unit.spent,
    }
    return [name for name, may in able.items() if may]


class React(Answering):
    forms: ClassVar = dict.fromkeys(("fire", COUNTERCHARGE, "evade"), "UNIT")

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} is charged by {state.task.target}, and has time to react.", ""

    def actions(self, state: Battlefield) -> list[Action]:
        unit, charger = state.units[state.task.piece], state.units[state.task.target]
        return [Action(verb, unit.id) for verb in reactions(state, unit, charger)]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if action.verb == "evade":
            return Refusal("Only skirmishers evade, and once in a turn", "9.3")
        if state.arc_of(unit, state.units[state.task.target]) != "front":
            return Refusal("Only a charge in front can be met by fire or a countercharge", "9.3")
        if action.verb == "fire":
            return shooting.unable(unit)
        if unit.arm == SKIRMISHERS:
            return Refusal("Skirmishers do not countercharge", "9.3")
        kind = orders.order_of(state, unit).kind
        forbidden = Refusal(f"Its order is {kind.capitalize()}: foot may not countercharge", orders.RULES[kind])
        return movement.bar_to_charging(state, unit) or forbidden

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        contact = Task("contact", task.target, task.piece)
        if action.verb == "fire":
            state.schedule(Task("shot", task.piece, task.target), contact)
        elif action.verb == COUNTERCHARGE:
            state.schedule(Task("morale", task.piece, cause=COUNTERCHARGE), contact)
        else:
            state.schedule(Task("run", task.piece, task.target, how="evade"), contact)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        task = state.pop()
        state.schedule(Task("contact", task.target, task.piece))


class Contact(AutomaticTask[Battlefield]):
    """Unless the target has got away, and then the charge is spent."""

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        if state.in_contact(state.units[task.piece], state.units[task.target]):
            state.fights = (*state.fights, (task.piece, task.target))
        else:
            state.put(state.units[task.piece].unmarked(CHARGING))
