"""Steps 6 to 8: fire, melee and morale (rules 10 to 12)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF
from game.core.machine import Step
from game.core.modifiers import total
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import melee, morale, movement, shooting
from game.rulesets.brigade_orders.melee import MELEE
from game.rulesets.brigade_orders.morale import HALTS, MORALE, PASSES, RALLY, RETREATS, ROUTS
from game.rulesets.brigade_orders.shooting import FIRE
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.charging import CHARGE, COUNTERCHARGE
from game.rulesets.brigade_orders.steps.deciding import Answering, Deciding
from game.rulesets.brigade_orders.steps.running import exhausted, push_back
from game.rulesets.brigade_orders.units import (
    CAVALRY,
    CHARGING,
    FAILED,
    FIRED,
    FOUGHT,
    GUNS,
    HOLDING,
    RAKED,
    RETREATING,
    ROUTING,
    SHOT_AT,
    SKIRMISHERS,
    TESTED,
    VICTORIOUS,
    Result,
    Unit,
    look_up,
)
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.falling_back import away
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import scoring
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

FLIGHTS = {RETREATS: RETREATING, ROUTS: ROUTING}


class Fire(Deciding):
    forms: ClassVar = {"fire": "UNIT ENEMY", "hold": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Fire.", "Fire units one by one, or end the step and all the rest fire as the arrows show."

    def actions(self, state: Battlefield) -> list[Action]:
        actions = []
        for unit in state.standing(state.phasing):
            shots = shooting.shots(state, unit)
            actions += [Action("fire", unit.id, shot.target.id) for shot in shots]
            actions += [Action("hold", unit.id)] * bool(shots and morale.recovery(state, unit))
        return actions

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        if action.verb == "hold":
            state.put(state.units[action.piece].marked(HOLDING))
        else:
            state.schedule(Task("shot", action.piece, action.target))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if bar := shooting.bar_to_firing(state, unit):
            return bar
        if action.verb == "hold":
            return Refusal(
                "Only a unit with a target, that would shed a DP by resting, has reason to hold its fire", "14"
            )
        return shooting.target_bar(state, unit, state.units[action.target])

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("volleys")


class Volleys(Step[Battlefield]):
    """Whoever has yet to fire does."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        shots = (shooting.usual_shot(state, unit) for unit in state.standing(state.phasing))
        if shot := next(filter(None, shots), None):
            state.schedule(Task("shot", shot.unit.id, shot.target.id))
        else:
            state.hand_on("melees", again="fire")


class Shot(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        unit = state.units[task.piece]
        if unit.arm == SKIRMISHERS and unit.weapon:
            return roll_for(state, task, shooting.groups(unit), unit.weapon.skirmishing)
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, target = state.units[task.piece], state.units[task.target]
        if unit.arm == SKIRMISHERS and unit.weapon:
            how, needed, items = "skirmish", unit.weapon.skirmishing, []
            result = Result("", 0, scoring(dice, needed))
        else:
            items = list(shooting.modifiers(shooting.aim(state, unit, target)))
            result = look_up(FIRE, sum(dice) + total(items))
            how, needed = f"volley {result.name}", min(row.least for row in FIRE.values() if row.hits) - total(items)
        events.append(rolled(state, how, task, dice, needed, result.hits, items, aimed=True))
        state.put(unit.marked(FIRED))
        raked = result.hits and unit.arm != SKIRMISHERS and state.arc_of(target, unit) == "rear"
        target = state.put(target.marked(SHOT_AT, *[RAKED] * bool(raked)))
        state.hurt(target, events, result.hits - result.kills, result.kills)


class Melees(Step[Battlefield]):
    """Each in the order in which it began."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        unfought = (state.units[name] for name, _ in state.fights if FOUGHT not in state.units[name].marks)
        if charger := next(unfought, None):
            for unit in state.combat(charger):
                state.put(unit.marked(FOUGHT))
            state.schedule(Task("clash", melee.champion(state, state.combat(charger), charger.side)[0].id))
        else:
            state.go_to("tests")


class Clash(RollTask[Battlefield]):
    """One side's roll, and then the other's, whose task's `target` and `number` are the first and its score."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        combat = state.combat(unit)
        items = melee.champion(state, combat, unit.side)[1]
        score = sum(dice) + total(items)
        if not task.target:
            events.append(rolled(state, f"clash scores {score}", task, dice, 0, False, items))
            state.schedule(
                Task(task.step, melee.champion(state, combat, ENEMY[unit.side])[0].id, unit.id, number=score)
            )
            return
        lead = score - task.number
        how = "level" if not lead else f"{'wins' if lead > 0 else 'loses'} by {abs(lead)}"
        events.append(rolled(state, f"answer {how}", task, dice, task.number - total(items), lead > 0, items))
        combat = [state.put(each.unmarked(CHARGING)) for each in combat]
        if lead:
            beaten = [each for each in combat if (each.side == unit.side) == (lead < 0)]
            _settle(state, beaten, [each for each in combat if each not in beaten], look_up(MELEE, abs(lead)), events)


def _settle(state: Battlefield, losers: list[Unit], winners: list[Unit], result: Result, events: list[Event]) -> None:
    pairs = [(winner, state.opponents(winner)[0]) for winner in winners]
    ways = {each.id: facing_towards(state.grid, state.opponents(each)[0].square, each.square) for each in losers}
    for winner in winners:
        state.hurt(winner, events, dps=1)
    for name, way in ways.items():
        state.hurt(state.units[name], events, hits=result.hits)
        if (loser := state.units[name]).square == OFF:
            continue
        if result.name in FLIGHTS:
            state.put_to_flight(loser, FLIGHTS[result.name], events)
        else:
            push_back(state, loser, way, events)
    for winner, was in pairs:
        winner, loser = state.units[winner.id], state.units[was.id]
        if loser.square == OFF or loser.fleeing:
            state.put(winner.marked(VICTORIOUS))
            state.chases += ((winner.id, loser.id),) * (winner.arm == CAVALRY)
        elif loser.square != was.square:
            state.schedule(Task("follow_up", winner.id, loser.id, square=was.square))


class FollowUp(Answering):
    forms: ClassVar = {"follow": "UNIT"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} has pushed the enemy back, and may follow up.", "It would fight again next turn."

    def actions(self, state: Battlefield) -> list[Action]:
        unit, square = state.units[state.task.piece], state.task.square
        unwilling = unit.arm == GUNS or unit.fleeing or in_broken_brigade(state, unit)
        if unit.square == OFF or unwilling or square in state.at or state.engaged(unit):
            return []
        return [Action("follow", unit.id)] if square in movement.ways_of(state, unit).steps[unit.square] else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        unit, loser = state.units[task.piece], state.units[task.target]
        unit = state.march(unit, [task.square], facing_towards(state.grid, unit.square, task.square), "press", events)
        if loser.square != OFF and state.in_contact(unit, loser):
            state.fights = (*state.fights, (unit.id, loser.id))


class Tests(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        units = (unit for side in (state.first, ENEMY[state.first]) for unit in state.standing(side))
        if unit := next((unit for unit in units if morale.cause(unit)), None):
            state.schedule(Task("morale", unit.id, cause=morale.cause(unit)))
            state.put(unit.marked(TESTED))
        else:
            state.go_to("recovery")


class Morale(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        items = list(morale.modifiers(state, unit))
        result = look_up(MORALE, sum(dice) + total(items)).name
        said = {PASSES: "rallies", ROUTS: ROUTS}.get(result, "runs on") if task.cause == RALLY else result
        needed = MORALE[PASSES].least - total(items)
        events.append(rolled(state, f"test_{task.cause} {said}", task, dice, needed, result == PASSES, items))
        if task.cause == RALLY:
            self._rally(state, unit, result, events)
        elif result in FLIGHTS:
            state.put_to_flight(unit, FLIGHTS[result], events)
        elif result == HALTS:
            state.hurt(unit, events, dps=1)
        elif task.cause in (CHARGE, COUNTERCHARGE):
            state.put((exhausted(unit) if task.cause == COUNTERCHARGE else unit).marked(CHARGING))

    @staticmethod
    def _rally(state: Battlefield, unit: Unit, result: str, events: list[Event]) -> None:
        if result == PASSES:
            unit = state.change(unit.unmarked(RETREATING, ROUTING, FAILED), "rallied", events)
            state.march(unit, [], turned(away(state, unit), 2), "rally", events)
        elif FAILED in unit.marks:
            state.disperse(unit, events)
        elif ROUTING in unit.marks:
            state.put(unit.marked(FAILED))
        elif result == ROUTS:
            state.put_to_flight(unit, ROUTING, events)
