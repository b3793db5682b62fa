"""Step 3: retreats, routs, broken brigades and pursuits; and evading (rules 9.3, 13 and 15.1)."""

from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import Facing, Square
from game.core.machine import Step
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import movement
from game.rulesets.brigade_orders.country import A_DIE, SCALE
from game.rulesets.brigade_orders.movement import Dice, Manoeuvres
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.moving import pace, pace_roll
from game.rulesets.brigade_orders.units import FLED, MOVED, VICTORIOUS, Unit
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.falling_back import away, fall_back, foremost_first
from game.tabletop.field import OFF, Task
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Path, as_far_as, reach
from game.tabletop.tasks import Throw, roll_for, rolled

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
        state.push(*foremost_first(state, runs), *(Task("pursue", *pair) for pair in state.chases))
        state.chases = ()


def exhausted(unit: Unit) -> Unit:
    """After a full move, which even for guns with their one die is more than a half move."""
    return unit._replace(spent=max(len(movement.dice(unit)), movement.half(unit) + 1)).marked(MOVED)


def push_back(field: Battlefield, unit: Unit, way: Facing, events: list[Event]) -> None:
    """It gives up one square, or else takes a hit."""
    barred = field.occupied | Manoeuvres(field, unit.side).frontage
    retreat = fall_back(movement.ways_of(field, unit), unit.square, way, ANY_STEP, barred, field.occupied)
    if retreat.path:
        field.march(unit, [retreat.path[0][0]], unit.facing, "pushed", events)
    elif retreat.off_the_board:
        field.remove(unit, "fled", events)
    else:
        field.hurt(unit, events, hits=1)


def give_ground(field: Battlefield, unit: Unit, way: Facing, inches: float, how: str, events: list[Event]) -> None:
    """Each square that cannot be given up costs a hit. Only those who flee turn their backs."""
    open_to = Manoeuvres(field, unit.side)
    barred = open_to.enemies | open_to.frontage
    retreat = fall_back(movement.ways_of(field, unit), unit.square, way, inches, barred, field.occupied)
    if retreat.off_the_board:
        field.remove(unit, "fled", events)
        return
    path = as_far_as(retreat.path, inches, field.occupied)
    unit = field.march(unit, [square for square, _ in path], way if how == "flee" else unit.facing, how, events)
    if retreat.blocked and how != "retire":
        field.hurt(unit, events, hits=max(1, int((inches + SCALE / 2) // SCALE) - len(retreat.path)))


class Run(Throw[Battlefield]):
    """A full move; or for a broken brigade, four dice. An evader's task has the charger as its target."""

    @staticmethod
    def _dice(field: Battlefield, task: Task) -> Dice:
        unit = field.units[task.piece]
        return (DIE if unit.grade.raw else A_DIE,) * RETIRING if task.how == "retire" else movement.dice(unit)

    def roll(self, field: Battlefield, task: Task) -> Roll:
        return pace_roll(field, task, self._dice(field, task))

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        inches = pace(field, task, self._dice(field, task), dice, [], task.how, events)
        unit, way = field.units[task.piece], task.facing
        if task.target:
            way = turned(facing_towards(field.grid, unit.square, field.units[task.target].square), 2)
        give_ground(field, field.put(exhausted(unit).marked(FLED)), way, inches, task.how, events)


def scent(field: Battlefield, unit: Unit, quarry: Square) -> Path:
    """To the nearest square beside the quarry, or as near to one as there is a way."""
    open_to = Manoeuvres(field, unit.side)
    ways = reach(
        movement.ways_of(field, unit), unit.square, sum(movement.dice(unit)), open_to.enemies, open_to.frontage
    )
    ends = (end for end in ways.needs if end == unit.square or not (field.occupied | open_to.frontage) >> end & 1)
    return ways.path(min(ends, key=lambda end: (field.tape.ranges[end][quarry], ways.needs[end])))


class Pursue(Throw[Battlefield]):
    def roll(self, field: Battlefield, task: Task) -> Roll | None:
        unit = field.units[task.piece]
        able = VICTORIOUS in unit.marks and not movement.bar_to_stirring(field, unit)
        return pace_roll(field, task, movement.dice(unit)) if able and field.units[task.target].fleeing else None

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, quarry = field.units[task.piece], field.units[task.target]
        path = scent(field, unit, quarry.square)
        inches = pace(field, task, movement.dice(unit), dice, path, "pursue", events)
        squares = [each for each, _ in as_far_as(path, inches, field.occupied | Manoeuvres(field, unit.side).frontage)]
        facing = facing_towards(field.grid, (unit.square, *squares)[-1], quarry.square, unit.facing)
        unit = field.march(exhausted(field.units[unit.id]).unmarked(VICTORIOUS), squares, facing, "pursue", events)
        if quarry.square != OFF and field.tape.ranges[unit.square][quarry.square] <= SCALE:
            field.push(task._replace(step="sabres"))


class Sabres(Throw[Battlefield]):
    def roll(self, field: Battlefield, task: Task) -> Roll:
        return roll_for(field, task, 1)

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        events.append(rolled(field, f"sabres {dice[0]} cut down", task, dice, 0, True, aimed=True))
        field.hurt(field.units[task.target], events, kills=dice[0])
