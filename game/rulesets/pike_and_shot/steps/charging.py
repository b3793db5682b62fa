"""The eight steps of a charge (rule 8)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Aimed, Event
from game.core.grid import OFF, Facing, Square
from game.core.machine import Step
from game.rulesets.pike_and_shot import melee, movement, shooting
from game.rulesets.pike_and_shot.movement import THROUGH_SMOKE, Charge, Manoeuvres
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.deciding import Answering, Deciding
from game.rulesets.pike_and_shot.steps.harm import FLED, LONG, OFFENSIVE, SHORT, discharge, eliminate, peer, shot_of
from game.rulesets.pike_and_shot.units import (
    ADVANCED,
    BLOODED,
    CHARGED,
    FEROCIOUS,
    LATELY,
    PISTOLS,
    UNLOADED,
    WHOLE,
    Unit,
)
from game.tabletop import charges
from game.tabletop.falling_back import fall_back
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.headings import measured
from game.tabletop.paths import Path, as_far_as
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task

STEADY = 4
"""The roll that gives defensive fire its short-range effect."""


def declarations(state: Battlefield) -> dict[str, str]:
    return dict(state.declared)


def claimant(state: Battlefield, end: Square) -> str | None:
    """Whose declared charge already ends in that square."""
    ends = ((name, charges.contact(state, state.units[name].square, state.units[foe])) for name, foe in state.declared)
    return next((name for name, contact in ends if contact and contact[0] == end), None)


class Declare(Deciding):
    forms: ClassVar = {"charge": "UNIT ENEMY", "cancel": "UNIT"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Declare your charges.", "They are made, in that order, when you end the step."

    def actions(self, state: Battlefield) -> list[Action]:
        open_to, declared, actions = Manoeuvres(state, state.phasing), declarations(state), []
        for unit in state.standing(state.phasing):
            if unit.id in declared:
                actions.append(Action("cancel", unit.id))
            elif not movement.bar_to_charging(state, unit):
                open_ends = (target for target, charge in open_to.charges(unit) if not claimant(state, charge.end))
                actions += [Action("charge", unit.id, target.id) for target in open_ends]
        return actions

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        others = tuple(pair for pair in state.declared if pair[0] != action.piece)
        state.declared = (*others, (action.piece, action.target)) if action.verb == "charge" else others

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if action.verb == "cancel":
            return Refusal(f"{unit.id} has declared no charge", "8.2")
        if unit.id in declarations(state):
            return Refusal(f"{unit.id} has declared a charge already. Cancel that first", "8.2")
        charge = movement.bar_to_charging(state, unit) or Manoeuvres(state, unit.side).charge(
            unit, state.units[action.target]
        )
        if isinstance(charge, Refusal):
            return charge
        return Refusal(f"{claimant(state, charge.end)} is to charge that side of it already", "8.1")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("charges")


class Charges(Step[Battlefield]):
    """One that has become impossible is cancelled."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        if not state.declared:
            state.hand_on("move", again="charge")
            return
        (name, foe), state.declared = state.declared[0], state.declared[1:]
        unit, target = state.units[name], state.units[foe]
        if unit.square == OFF:
            return
        charge = None if target.square == OFF else Manoeuvres(state, unit.side).charge(unit, target)
        if not isinstance(charge, Charge) or movement.bar_to_charging(state, unit):
            state.change(unit, "cancelled", events)
            return
        events.append(Aimed("charge", name, foe, state.square_names(unit, target)))
        state.put(unit._replace(spent=WHOLE).marked(CHARGED, ADVANCED))
        state.schedule(Task("onset", name, foe, square=charge.end, facing=charge.facing))
        if smoke_matters(state, unit, charge):
            state.schedule(Task("smoke", name, foe))


def smoke_matters(state: Battlefield, unit: Unit, charge: Charge) -> bool:
    smoky = any(state.smoky >> square & 1 for square in charge.route.squares)
    return smoky and charge.route.need + charge.wheel > movement.rate(unit) * THROUGH_SMOKE


def may_evade(state: Battlefield, unit: Unit) -> bool:
    return (unit.kind.skirmishes or unit.deployed_guns) and not state.engaged(unit) and CHARGED not in unit.marks


class Onset(AutomaticTask[Battlefield]):
    """The task's `square` is where the charge would end, and its `cause` says if smoke has slowed it."""

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit, target = state.units[task.piece], state.units[task.target]
        if task.cause:
            rush(state, task, THROUGH_SMOKE, events)
        elif may_evade(state, target):
            state.schedule(task._replace(step="evade", piece=target.id, target=unit.id))
        else:
            close(state, unit, target, events)


def course(state: Battlefield, task: Task, share: float) -> Path:
    """To where the charge would have ended, and straight on from there, with that share of its move."""
    unit = state.units[task.piece]
    open_to, ways, move = Manoeuvres(state, unit.side), movement.ways_of(state, unit), movement.rate(unit)
    wheel = move / 2 * (task.facing != unit.facing and not unit.kind.nimble)
    route = open_to.run(unit, task.facing, move - wheel).get(task.square, {}).get(task.facing)
    if route is None:
        return []
    barred = open_to.barred(unit, move) | open_to.frontage
    onward = fall_back(ways, task.square, task.facing, move, barred, state.occupied).path
    path = measured(ways, unit.square, (*route.squares, *(square for square, _ in onward)))
    return as_far_as(path, move * share - wheel, state.occupied | open_to.frontage)


def rush(state: Battlefield, task: Task, share: float, events: list[Event]) -> None:
    squares = [square for square, _ in course(state, task, share)]
    state.march(state.units[task.piece], squares, task.facing, "short", events)


def flight(state: Battlefield, unit: Unit, charger: Unit) -> tuple[Facing, Path | None]:
    """One full move directly away. There is no path if that takes it off the board."""
    way = turned(facing_towards(state.grid, unit.square, charger.square, unit.facing), 2)
    open_to, move = Manoeuvres(state, unit.side), movement.rate(unit)
    barred = open_to.barred(unit, move) | open_to.frontage
    retreat = fall_back(movement.ways_of(state, unit), unit.square, way, move, barred, state.occupied)
    return way, None if retreat.off_the_board else as_far_as(retreat.path, move, state.occupied)


class Evade(Answering):
    forms: ClassVar = {"evade": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        unit, charger = state.units[state.task.piece], state.units[state.task.target]
        lost = unit.deployed_guns or flight(state, unit, charger)[1] is None
        cost = "The crew would abandon the guns." if unit.deployed_guns else "It would run off the board, and be lost."
        return f"{unit.id} is charged by {charger.id}, and may evade.", cost if lost else "It would run one full move."

    def actions(self, state: Battlefield) -> list[Action]:
        if OFF in (state.units[state.task.piece].square, state.units[state.task.target].square):
            return []
        unit, charger = state.units[state.task.piece], state.units[state.task.target]
        return [Action("evade", unit.id)] if unit.deployed_guns or flight(state, unit, charger)[1] != [] else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        unit, charger = state.units[task.piece], state.units[task.target]
        _, path = flight(state, unit, charger)
        if unit.deployed_guns:
            state.remove(unit, "abandoned", events)
        elif path is None:
            eliminate(state, unit, FLED, events)
        else:
            unit = unit._replace(spent=WHOLE).marked(CHARGED, ADVANCED)
            state.march(unit, [square for square, _ in path], unit.facing, "evade", events)
        state.schedule(Task("chase", charger.id, square=task.square, facing=task.facing, how=unit.id))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        task = state.pop()
        close(state, state.units[task.target], state.units[task.piece], events)


def quarry(state: Battlefield, task: Task) -> Unit | None:
    """The evaders, if a full move would catch them. The task's `how` names them."""
    unit, evaders = state.units[task.piece], state.units.get(task.how)
    if evaders is None or evaders.square == OFF or evaders.side == unit.side:
        return None
    return evaders if isinstance(Manoeuvres(state, unit.side).charge(unit, evaders), Charge) else None


class Chase(Answering):
    forms: ClassVar = {"halt": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        going_on = "it catches them" if quarry(state, state.task) else "it goes on for its full move"
        return f"The enemy has evaded. {state.task.piece} may halt at half a move.", f"Otherwise {going_on}."

    def actions(self, state: Battlefield) -> list[Action]:
        differs = quarry(state, state.task) or course(state, state.task, 0.5) != course(state, state.task, 1)
        return [Action("halt", state.task.piece)] if differs else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        rush(state, state.pop(), 0.5, events)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        if evaders := quarry(state, task := state.pop()):
            close(state, state.units[task.piece], evaders, events)
        else:
            rush(state, task, 1, events)


def defends(state: Battlefield, target: Unit, charger: Unit) -> bool:
    """Whether it will give defensive fire. Asked before the charger moves."""
    if shooting.unable(target) or state.engaged(target) or state.arc_of(target, charger) != "front":
        return False
    afar = state.tape.ranges[charger.square][target.square] >= movement.rate(charger) / 2
    return CHARGED not in target.marks and (UNLOADED not in target.marks or (LATELY in target.marks and afar))


def fires_going_in(state: Battlefield, unit: Unit, end: Square, target: Unit) -> bool:
    """Pistols, or any loaded firearm at a breach."""
    if shooting.unable(unit) or UNLOADED in unit.marks or not unit.loads or unit.weapon is None:
        return False
    return unit.weapon.name == PISTOLS or state.gap(end, target.square)


def close(state: Battlefield, unit: Unit, target: Unit, events: list[Event]) -> None:
    """Steps 3 to 8."""
    charge = Manoeuvres(state, unit.side).charge(unit, target)
    if not isinstance(charge, Charge):
        return
    defending, firing = defends(state, target, unit), fires_going_in(state, unit, charge.end, target)
    unit = state.march(unit, list(charge.route.squares), charge.facing, "charge", events)
    state.fights = (*state.fights, (unit.id, target.id))
    ferocious = unit.has(FEROCIOUS) and BLOODED not in unit.marks
    state.put(unit.marked(BLOODED))
    state.schedule(
        *[Task("morale", target.id, cause=FEROCIOUS, number=1)] * ferocious,
        *[Task("morale", unit.id, cause="pikes", number=1)] * melee.daunts(target, unit),
        *[Task("panic", target.id, unit.id)] * defending,
        *[Task("going_in", unit.id, target.id)] * firing,
        Task("toll", unit.id),
        Task("toll", target.id),
    )


def _fire(state: Battlefield, task: Task, how: str) -> None:
    unit = state.units[task.piece]
    discharge(state, unit)
    weapons = shooting.weapons(unit)[: 1 if how == OFFENSIVE else None]
    shots = [task._replace(step="shot", how=how, formation=weapon.name) for weapon in weapons]
    state.schedule(*shots)
    peer(state, unit, task.target, [shot_of(state, shot) for shot in shots])


class Panic(RollTask[Battlefield]):
    """How long the defenders hold their fire. To skirmishers it makes no difference."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return None if state.units[task.piece].kind.skirmishes else roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        effect = SHORT if dice[0] >= STEADY else LONG
        events.append(rolled(state, f"panic at {effect} range", task, dice, STEADY, effect == SHORT))
        _fire(state, task, effect)

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        _fire(state, task, SHORT)


class GoingIn(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        _fire(state, task, OFFENSIVE)
