"""The break test, and holding, retiring and breaking (rule 11)."""

from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import Facing, contains
from game.rulesets.napoleonic import melee, morale, movement
from game.rulesets.napoleonic.facts import Tested
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.morale import HAND_TO_HAND, HOLDS, RETIRES
from game.rulesets.napoleonic.movement import squares_of
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.tasks import BreakTest, Comply, Retreat
from game.rulesets.napoleonic.units import CAVALRY, MAY_SWEEP, SQUARE, SWEPT, Unit
from game.tabletop.falling_back import fall_back
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled


def _retire(state: Battlefield, unit: Unit, direction: Facing, events: list[Event]) -> bool:
    """Take a unit one full move that way; or else, in disorder, to where it finds room. Returns whether it could."""
    open_to = Manoeuvres(state, unit.side)
    ways = state.terrain_map.ways_of(unit)
    pace = movement.pace(unit)
    friends = state.held[unit.side]
    barred = open_to.enemies | open_to.frontage
    if unit.formation == SQUARE:
        barred |= state.terrain_map.buildings

    one_move = fall_back(ways, unit.square, direction, pace, barred, friends)
    squares = squares_of(one_move.path)
    if squares and not (one_move.off_the_board or one_move.blocked or contains(friends, squares[-1])):
        state.march(unit, squares, unit.facing, "retire", events)
        return True

    two_moves = squares_of(fall_back(ways, unit.square, direction, 2 * pace, barred, friends).path)
    free_beyond = [index for index in range(len(squares), len(two_moves)) if not contains(friends, two_moves[index])]
    if free_beyond:
        squares = two_moves[: free_beyond[0] + 1]
    elif one_move.blocked:
        squares = squares_of(as_far_as(one_move.path, pace, friends))
    else:
        squares = []
    if not squares:
        return False
    state.march(state.disorder(unit, events), squares, unit.facing, "retire", events)
    return True


def give_way(state: Battlefield, unit: Unit, result: str, events: list[Event], direction: Facing | None = None) -> None:
    """Have a unit retire, to its rear unless a direction is given; or break, if that is the result or it has no room.

    Any cavalry that it was fighting may then make a sweeping advance.
    """
    enemies = state.opponents(unit)
    if direction is None:
        direction = turned(unit.facing, 2)
    retired = result == RETIRES and _retire(state, unit.unmarked(MAY_SWEEP), direction, events)
    if not retired:
        state.remove(unit, "broken", events)
    for enemy in enemies:
        if enemy.arm == CAVALRY and SWEPT not in enemy.marks:
            state.put(enemy.marked(MAY_SWEEP))


class BreakTestStep(RollTask[Battlefield, BreakTest]):
    """Rolls two dice for a unit's break test, if its cause still calls for one."""

    task_type = BreakTest

    def roll(self, state: Battlefield, task: BreakTest) -> Roll | None:
        due = morale.must_test(state.units[task.unit], task.cause, task.hit_by_guns)
        return roll_for(state, task, 2) if due else None

    def result(self, state: Battlefield, task: BreakTest, dice: tuple[int, ...], events: list[Event]) -> None:
        """Record the test, forget the unit's excess casualties, and schedule its holding, retiring or breaking."""
        unit = state.units[task.unit]
        test = morale.break_test(unit, task.cause, state.opponents(unit), state.flanked(unit))
        result = test.result(sum(dice))
        kind = Tested(task.cause)
        events.append(
            rolled(state, kind, task, dice, needed=test.needed, success=result == HOLDS, modifiers=test.modifiers)
        )
        state.drop_excess(unit)
        state.schedule(Comply(unit.id, result=result, cause=task.cause))


class ComplyStep(AutomaticTask[Battlefield, Comply]):
    """Has a unit hold, retire or break, as its break test said."""

    task_type = Comply

    def do(self, state: Battlefield, task: Comply, events: list[Event]) -> None:
        """A unit that holds in a combat turns to face a lone enemy. If its combat breaks it, its supports test."""
        unit = state.units[task.unit]
        if task.result == HOLDS:
            enemies = state.opponents(unit)
            if task.cause in HAND_TO_HAND and len(enemies) == 1 and state.flanked(unit):
                state.march(unit, [], facing_towards(state.grid, unit.square, enemies[0].square), "hold", events)
            return
        supports = melee.supports(state, [unit])
        give_way(state, unit, task.result, events)
        if state.gone(state.units[unit.id]) and task.cause in ("lost", "drawn"):
            state.schedule(*(BreakTest(friend.id, cause="supporting") for friend in supports))


class RetreatStep(AutomaticTask[Battlefield, Retreat]):
    """Has a unit of a broken brigade retire in the task's direction, or break if it has no room."""

    task_type = Retreat

    def do(self, state: Battlefield, task: Retreat, events: list[Event]) -> None:
        give_way(state, state.units[task.unit], RETIRES, events, task.direction)


TASK_STEPS = (BreakTestStep(), ComplyStep(), RetreatStep())
