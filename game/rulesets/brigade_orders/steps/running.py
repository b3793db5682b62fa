"""Step 3: retreats, routs, broken brigades and pursuits; and evading (rules 9.3, 13 and 15.1)."""

from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF, Facing, Square
from game.core.machine import Step
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import movement
from game.rulesets.brigade_orders.movement import Dice, Manoeuvres
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.moving import pace, pace_roll
from game.rulesets.brigade_orders.terrain import A_DIE, SCALE
from game.rulesets.brigade_orders.units import FLED, MOVED, VICTORIOUS, Unit
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.falling_back import away, fall_back, foremost_first
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Path, as_far_as, reach
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

RETIRING = 4
ANY_STEP = 1.5 * SCALE
"""Enough for a first step, straight or aside, even into rough ground."""


class Compulsory(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        units = (unit for side in (state.first, ENEMY[state.first]) for unit in state.standing(side))
        runs = [
            Task("run", unit.id, facing=away(state, unit), how="flee" if unit.fleeing else "retire")
            for unit in units
            if unit.fleeing or (in_broken_brigade(state, unit) and not state.engaged(unit))
        ]
        state.go_to("bonus")
        state.schedule(*foremost_first(state, runs), *(Task("pursue", *pair) for pair in state.chases))
        state.chases = ()


def exhausted(unit: Unit) -> Unit:
    """After a full move, which even for guns with their one die is more than a half move."""
    return unit._replace(spent=max(len(movement.dice(unit)), movement.half(unit) + 1)).marked(MOVED)


def push_back(state: Battlefield, unit: Unit, way: Facing, events: list[Event]) -> None:
    """It gives up one square, or else takes a hit."""
    barred = state.occupied | Manoeuvres(state, unit.side).frontage
    retreat = fall_back(movement.ways_of(state, unit), unit.square, way, ANY_STEP, barred, state.occupied)
    if retreat.path:
        state.march(unit, [retreat.path[0][0]], unit.facing, "pushed", events)
    elif retreat.off_the_board:
        state.remove(unit, "fled", events)
    else:
        state.hurt(unit, events, hits=1)


def give_ground(state: Battlefield, unit: Unit, way: Facing, inches: float, how: str, events: list[Event]) -> None:
    """Each square that cannot be given up costs a hit. Only those who flee turn their backs."""
    open_to = Manoeuvres(state, unit.side)
    barred = open_to.enemies | open_to.frontage
    retreat = fall_back(movement.ways_of(state, unit), unit.square, way, inches, barred, state.occupied)
    if retreat.off_the_board:
        state.remove(unit, "fled", events)
        return
    path = as_far_as(retreat.path, inches, state.occupied)
    unit = state.march(unit, [square for square, _ in path], way if how == "flee" else unit.facing, how, events)
    if retreat.blocked and how != "retire":
        state.hurt(unit, events, hits=max(1, int((inches + SCALE / 2) // SCALE) - len(retreat.path)))


class Run(RollTask[Battlefield]):
    """A full move; or for a broken brigade, four dice. An evader's task has the charger as its target."""

    @staticmethod
    def _dice(state: Battlefield, task: Task) -> Dice:
        unit = state.units[task.piece]
        return (DIE if unit.grade.raw else A_DIE,) * RETIRING if task.how == "retire" else movement.dice(unit)

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return pace_roll(state, task, self._dice(state, task))

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        inches = pace(state, task, self._dice(state, task), dice, [], task.how, events)
        unit, way = state.units[task.piece], task.facing
        if task.target:
            way = turned(facing_towards(state.grid, unit.square, state.units[task.target].square), 2)
        give_ground(state, state.put(exhausted(unit).marked(FLED)), way, inches, task.how, events)


def scent(state: Battlefield, unit: Unit, quarry: Square) -> Path:
    """To the nearest square beside the quarry, or as near to one as there is a way."""
    open_to = Manoeuvres(state, unit.side)
    ways = reach(
        movement.ways_of(state, unit), unit.square, sum(movement.dice(unit)), open_to.enemies, open_to.frontage
    )
    ends = (end for end in ways.needs if end == unit.square or not (state.occupied | open_to.frontage) >> end & 1)
    return ways.path(min(ends, key=lambda end: (state.tape.ranges[end][quarry], ways.needs[end])))


class Pursue(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        unit = state.units[task.piece]
        able = VICTORIOUS in unit.marks and not movement.bar_to_stirring(state, unit)
        return pace_roll(state, task, movement.dice(unit)) if able and state.units[task.target].fleeing else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, quarry = state.units[task.piece], state.units[task.target]
        path = scent(state, unit, quarry.square)
        inches = pace(state, task, movement.dice(unit), dice, path, "pursue", events)
        squares = [each for each, _ in as_far_as(path, inches, state.occupied | Manoeuvres(state, unit.side).frontage)]
        facing = facing_towards(state.grid, (unit.square, *squares)[-1], quarry.square, unit.facing)
        unit = state.march(exhausted(state.units[unit.id]).unmarked(VICTORIOUS), squares, facing, "pursue", events)
        if quarry.square != OFF and state.tape.ranges[unit.square][quarry.square] <= SCALE:
            state.schedule(task._replace(step="sabres"))


class Sabres(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        events.append(rolled(state, f"sabres {dice[0]} cut down", task, dice, 0, True, aimed=True))
        state.hurt(state.units[task.target], events, kills=dice[0])
