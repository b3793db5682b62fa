"""A charge, and how its target meets it (rule 8)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Aimed, Event, Rolled
from game.core.grid import Square
from game.core.modifiers import Modifier
from game.core.tables import load_table
from game.rulesets.napoleonic import melee, morale, movement, shooting
from game.rulesets.napoleonic.movement import MOST_MOVES, Charge, Manoeuvres
from game.rulesets.napoleonic.state import NEAR, Battlefield
from game.rulesets.napoleonic.steps.obeying import stopping
from game.rulesets.napoleonic.steps.orders import Answering
from game.rulesets.napoleonic.units import (
    ATTACK_COLUMN,
    CAVALRY,
    CHARGING,
    INFANTRY,
    LINE,
    SKIRMISH,
    SQUARE,
    TABLES,
    Unit,
)
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.geometry import ahead, facing_towards, turned
from game.tabletop.handfuls import DIE
from game.tabletop.task_steps import AutomaticTask, RollTask
from game.tabletop.tasks import Task

FORMS_SQUARE, STEADY_SQUARE = 2, 3
"""The scores that do it."""
SUDDEN = "sudden"


@dataclass(frozen=True)
class Response:
    name: str
    then: str
    fire: str = ""
    suffers: bool = False
    disorders: bool = False
    disordered: bool = False
    instead: str = ""


RESPONSES = load_table(TABLES, "responses", Response)


def response(unit: Unit, charger: Unit, die: int) -> Response:
    who, by = "company" if unit.formation == SKIRMISH else "bande", CAVALRY if charger.arm == CAVALRY else INFANTRY
    return RESPONSES[f"{who} {by} {3 if 3 <= die <= 5 else die}"]


def sudden(state: Battlefield, unit: Unit, target: Unit, how: str) -> bool:
    """Asked before the charger moves. One that is following skirmishers began its charge farther off than it now is."""
    near = how != "follow" and state.tape.ranges[unit.square][target.square] <= NEAR
    return how == "sweep" or near or state.arc_of(target, unit) != "front"


def reaction(state: Battlefield, target: Unit, charger: Unit) -> str:
    """How a charge will be met: by "evade", "square", "countercharge" or "shot", or not at all."""
    in_the_open, in_front = not state.garrisons(target), state.arc_of(target, charger) == "front"
    if state.engaged(target):
        return ""
    if target.skirmishing and in_the_open:
        return "evade"
    if target.arm == INFANTRY and charger.arm == CAVALRY and target.formation != SQUARE and in_the_open:
        return "square"
    if target.arm == CAVALRY:
        able = target.steady and target.formation == LINE and not in_broken_brigade(state, target)
        return "countercharge" if in_front and able else ""
    return "shot" if in_front and shooting.dice(target, 0) else ""


def engage(state: Battlefield, unit: Unit, target: Unit, met: str) -> None:
    if met == "countercharge":
        state.put(target.marked(CHARGING))
    elif not state.engaged(target):
        # Any charge of its own in this turn is spent.
        state.put(target.unmarked(CHARGING))
    state.fights = (*state.fights, (unit.id, target.id))
    state.put(unit.marked(CHARGING))


class Charging(AutomaticTask[Battlefield]):
    """A charge that has become impossible is not made.

    One that is ordered had its sight when the order was given, and one that follows skirmishers needs none.
    """

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit, target, following = state.units[task.piece], state.units[task.target], task.how == "follow"
        charge = Manoeuvres(state, unit.side).charge(unit, target, MOST_MOVES, unseen=following or task.how == "order")
        if not isinstance(charge, Charge):
            if task.how == "blunder":
                facing = facing_towards(state.grid, unit.square, target.square, unit.facing)
                state.schedule(task._replace(step="march", target="", square=target.square, facing=facing))
            return
        if movement.moves_for(unit, charge.path) > task.number:
            squares = [square for square, _ in stopping(state, unit, charge.path, task.number)]
            facing = facing_towards(state.grid, (unit.square, *squares)[-1], target.square, charge.facing)
            state.march(unit, squares, facing, "short", events)
            return
        met = "" if following and target.skirmishing else reaction(state, target, unit)
        surprise = task.cause == SUDDEN or sudden(state, unit, target, task.how)
        unit = state.march(unit, [square for square, _ in charge.path], charge.facing, "charge", events)
        squares_named = state.grid.names[unit.square], state.grid.names[target.square]
        events.append(Aimed("charge", unit.id, target.id, squares_named))
        engage(state, unit, target, met)
        if met == "countercharge":
            events.append(Aimed(met, target.id, unit.id, squares_named[::-1]))
        elif met:
            state.schedule(Task(met, target.id, unit.id, how="closing" * (met == "shot"), cause=SUDDEN * surprise))


def square_table(die: int, surprised: bool, in_column: bool) -> tuple[int, bool, bool]:
    """The score, and so whether the unit forms square and whether it is disordered."""
    score, caught = die - surprised, surprised and die < DIE and not in_column
    return score, score >= FORMS_SQUARE, score < STEADY_SQUARE or caught


def squaring(state: Battlefield, unit: Unit, surprised: bool, die: int) -> tuple[int, bool, bool]:
    return square_table(die, surprised and not melee.massed(state, unit), unit.formation == ATTACK_COLUMN)


class FormSquare(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return Roll(state.units[task.piece].side, (DIE,), "square")

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, (die,) = state.units[task.piece], dice
        score, formed, disordered = squaring(state, unit, task.cause == SUDDEN, die)
        items = (Modifier("Sudden charge", score - die),) * (score != die)
        squares = (state.grid.names[unit.square],)
        events.append(
            Rolled("square", unit.side, dice, FORMS_SQUARE + die - score, formed, unit.id, "", squares, items)
        )
        unit = state.form(unit, SQUARE, events) if formed else unit
        if disordered:
            state.disorder(unit, events)
        if score == DIE:
            state.schedule(task._replace(step="shot", how="closing"))


class Evade(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return Roll(state.units[task.piece].side, (DIE,), "evade")

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        events.append(Rolled("evade", unit.side, dice, 3, dice[0] >= 3, unit.id, "", (state.grid.names[unit.square],)))
        state.schedule(task._replace(step="respond", number=dice[0]))


def shelters(state: Battlefield, unit: Unit, charger: Unit) -> dict[Square, Unit]:
    """Where a company could run to, each with the unit that would then take the charge: a friend, or itself."""
    open_to, found = Manoeuvres(state, unit.side), {}
    staying = {unit.square: unit} if movement.is_wood(state, unit.square) else {}
    for square in state.grid.neighbours[unit.square]:
        friend = state.at.get(square)
        if friend is None and movement.is_wood(state, square):
            found[square] = unit
        elif friend and friend.side == unit.side and friend.formed:
            behind = ahead(
                state.grid, square, turned(facing_towards(state.grid, square, charger.square, friend.facing), 2)
            )
            if behind is not None:
                found[behind] = friend
    free = open_to.reach(unit).within(movement.allowance(unit, 2)) & ~state.occupied & ~open_to.frontage
    return staying | {square: taker for square, taker in found.items() if free >> square & 1}


class Respond(Answering):
    """Skirmishers do as their table says, unless a footnote gives their player a choice."""

    forms: ClassVar = {"shelter": "UNIT SQUARE", "form": "UNIT FORMATION"}

    @staticmethod
    def parties(state: Battlefield) -> tuple[Unit, Unit, Response]:
        unit, charger = state.units[state.task.piece], state.units[state.task.target]
        usual = response(unit, charger, state.task.number)
        if usual.then == SQUARE and movement.is_wood(state, unit.square):
            return unit, charger, replace(usual, then="fights", disordered=False)
        return unit, charger, usual

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        unit, _, usual = self.parties(state)
        choice = "run for shelter" if usual.instead == "shelter" else f"form {usual.instead}"
        return f"{unit.id} may {choice} instead of firing.", f"Otherwise it fires, and then {usual.then}."

    def actions(self, state: Battlefield) -> list[Action]:
        unit, charger, usual = self.parties(state)
        if usual.instead == "shelter":
            return [Action("shelter", unit.id, state.grid.names[each]) for each in shelters(state, unit, charger)]
        able = usual.instead and not movement.formation_bar(state, unit, usual.instead, unit.square)
        return [Action("form", unit.id, usual.instead)] if able else []

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal(f"Its roll allows only this: {self.prompt(state)[0].rstrip('.')}", "8.5")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit, charger, _ = self.parties(state)
        task = state.pop()
        if action.verb == "form":
            unit = state.form(unit, action.target, events)
            if action.target == SQUARE:
                state.disorder(unit, events)
            return
        if (square := state.grid.named[action.target]) == unit.square:
            return
        taker, path = shelters(state, unit, charger)[square], Manoeuvres(state, unit.side).reach(unit).path(square)
        state.march(unit, [each for each, _ in path], unit.facing, "shelter", events)
        state.schedule(Task("charge", charger.id, taker.id, how="follow", cause=task.cause, number=1))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        unit, charger, usual = self.parties(state)
        state.pop()
        tasks = [Task("save", unit.id, charger.id, how="blow", number=1)] * usual.suffers
        if usual.disorders:
            state.disorder(charger, events)
        if usual.fire == "hit":
            tasks.append(Task("save", charger.id, unit.id, how="shot", number=1))
        elif usual.fire:
            tasks.append(Task("shot", unit.id, charger.id, how=usual.fire))
        tasks += [Task("test", each.id, cause=morale.EXCESS) for each in (unit, charger)]
        state.schedule(*tasks, Task("comply", unit.id, how=usual.then, number=usual.disordered))
