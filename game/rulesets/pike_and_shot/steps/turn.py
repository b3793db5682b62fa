"""The rest of a turn: the wind, shooting, melee, smoke and the reckoning (rules 5, 9, 10, 12 and 14)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Began, Event
from game.core.grid import AHEAD, FACINGS, OFF
from game.core.machine import Step
from game.core.sides import ATTACKER, ENEMY, SIDES
from game.rulesets.pike_and_shot import melee, morale, odds, shooting
from game.rulesets.pike_and_shot.state import Battlefield, Wind
from game.rulesets.pike_and_shot.steps.deciding import Deciding
from game.rulesets.pike_and_shot.steps.harm import open_fire
from game.rulesets.pike_and_shot.units import BLOODED, FIRED, FOUGHT, HOLDING, LASTING, LATELY, LOCKED, Unit
from game.tabletop import objectives
from game.tabletop.geometry import ahead
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

STRONG = 5


class Weather(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("dawn")
        state.schedule(Task("wind"))


class Winds(RollTask[Battlefield]):
    """Its direction and then, unless it is calm, its strength."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        (die,) = dice
        if task.how:
            state.wind = Wind(task.facing, 1 + (die >= STRONG))
            events.append(rolled(state, f"breeze {'strong' if die >= STRONG else 'light'}", task, dice, STRONG, True))
        elif die > len(FACINGS):
            events.append(rolled(state, "wind calm", task, dice, 0, False))
        else:
            events.append(rolled(state, f"wind to the {FACINGS[die - 1]}", task, dice, 0, True))
            state.schedule(task._replace(how="strength", facing=die - 1))


class Dawn(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.first = state.phasing = ATTACKER
        events.append(Began("round", ATTACKER, state.turn))
        state.go_to("sap")


class Initiative(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("charge")
        state.schedule(Task("contest"))


class Shoot(Deciding):
    forms: ClassVar = {"fire": "UNIT TARGET", "batter": "UNIT SQUARE", "hold": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Shoot.", "Fire units one by one, or end the step and all the rest fire as the arrows show."

    def actions(self, state: Battlefield) -> list[Action]:
        actions = []
        for unit in state.standing(state.phasing):
            if not shooting.bar_to_shooting(state, unit):
                targets = shooting.targets(state, unit)
                actions += [Action("fire", unit.id, name) for name in targets]
                actions += [Action("batter", unit.id, state.grid.names[each]) for each in shooting.walls(state, unit)]
                actions += [Action("hold", unit.id)] * (bool(targets) and unit.loads)
        return actions

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit = state.units[action.piece]
        if action.verb == "fire":
            open_fire(state, unit, action.target)
        elif action.verb == "hold":
            state.put(unit.marked(HOLDING))
        else:
            behind = state.grid.named[action.target]
            state.schedule(Task("batter", unit.id, square=behind))
            state.schedule(*[Task("smoke", unit.id)] * shooting.through_smoke(state, unit.square, behind))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if bar := shooting.bar_to_shooting(state, unit):
            return bar
        if action.verb == "fire":
            return shooting.target_bar(state, unit, action.target)
        if action.verb == "hold":
            return Refusal("Only a unit that has a target, and must load, has any reason to hold its fire", "9.2")
        return Refusal("Heavy and siege guns batter a wall that faces them: name the square behind it", "13.2")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("volleys")


class Volleys(Step[Battlefield]):
    """Whoever has yet to fire does. When both sides have, the smoke is placed."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.standing(state.phasing):
            if target := odds.usual_target(state, unit):
                open_fire(state, unit, target)
                return
        if state.phasing != state.first:
            fired = (unit for unit in state.at.values() if FIRED in unit.marks and unit.loads)
            clouds = {ahead(state.grid, unit.square, unit.facing) for unit in fired if not unit.kind.skirmishes}
            state.smoke = tuple(sorted({*state.smoke, *((each, False) for each in clouds if each is not None)}))
        state.hand_on("melee", again="shoot")


def unfought(state: Battlefield) -> list[list[Unit]]:
    """The melees that are left, in the order in which they began."""
    found: list[list[Unit]] = []
    for unit in (state.units[name] for name, _ in state.fights):
        if FOUGHT not in unit.marks and not any(unit in each for each in found):
            found.append(state.combat(unit))
    return found


def fight(state: Battlefield, units: list[Unit]) -> None:
    strikes = [Task("strike", unit.id, melee.struck_by(state, unit).id) for unit in units]
    for unit in units:
        state.put(unit.marked(FOUGHT, BLOODED))
    state.schedule(*strikes, *(Task("toll", unit.id) for unit in units))


class Melee(Deciding):
    forms: ClassVar = {"fight": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Choose the next melee.", "Or end the step, and all are fought in the order in which they began."

    def actions(self, state: Battlefield) -> list[Action]:
        melees = unfought(state)
        own = (unit for units in melees for unit in units if unit.side == state.phasing)
        return [Action("fight", unit.id) for unit in own] if len(melees) > 1 else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        fight(state, state.combat(state.units[action.piece]))
        state.phasing = ENEMY[state.phasing]

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal(f"{action.piece} has no melee left to fight in this turn", "10.1")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("melees")


class Melees(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        if melees := unfought(state):
            fight(state, melees[0])
        else:
            state.go_to("drift")


class Drift(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        across, down = (state.wind.squares * step for step in AHEAD[state.wind.towards])
        blown = (state.grid.beside(square, across, down) for square, drifted in state.smoke if not drifted)
        state.smoke = tuple((square, True) for square in blown if square is not None)
        state.go_to("reckoning")


class Reckoning(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        beaten = [side for side in SIDES if morale.lost(state, side) >= morale.breaking_point(state, side)]
        untested = [side for side in SIDES if side not in state.tested and morale.wavering(state, side)]
        if untested and not beaten:
            state.tested |= set(untested)
            units = (unit for side in untested for unit in state.standing(side))
            state.schedule(*(Task("morale", unit.id, cause="army", number=1) for unit in units))
            return
        if outcome := objectives.outcome(state, beaten, state.turn == state.turns):
            state.end(outcome, events)
            return
        for unit in [unit for unit in state.units.values() if unit.square != OFF]:
            marks = unit.marks.intersection(LASTING).union(
                [LATELY] * (FIRED in unit.marks), [LOCKED] * state.engaged(unit)
            )
            state.put(unit._replace(spent=0, marks=marks))
        state.rest_commanders()
        state.turn += 1
        state.go_to("dawn")
