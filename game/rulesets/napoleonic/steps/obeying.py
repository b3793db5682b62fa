"""What comes of an order: the roll, a blunder, and moving as far as the moves go (rules 6.3 to 6.5)."""

from collections.abc import Iterator
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.grid import OFF, Square, squares_in
from game.core.modifiers import total
from game.core.sides import ENEMY
from game.rulesets.napoleonic import command, movement
from game.rulesets.napoleonic.movement import MOST_MOVES, Charge, Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.orders import Answering, ride
from game.rulesets.napoleonic.units import ORDERED, SQUARE, Unit
from game.tabletop.brigades import commander_of, stations
from game.tabletop.falling_back import away, fall_back, foremost_first
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Path, as_far_as
from game.tabletop.task_steps import AutomaticTask, RollTask
from game.tabletop.tasks import Task

RETREATS = {1: 2, 2: 1}
"""Moves, by the roll on the blunder table."""
STRAYINGS = {3: -1, 4: 1, 5: 0}
"""Quarter turns."""


def ordered(state: Battlefield, lead: str) -> list[Unit]:
    return [state.units[name] for name in dict.fromkeys((lead, *state.group))]


def goal_of(state: Battlefield, order: Task) -> Square:
    """Where the lead unit is to go, or OFF if the order is not to move."""
    lead = state.units[order.piece]
    if order.how == "charge":
        charge = Manoeuvres(state, lead.side).charge(lead, state.units[order.target], MOST_MOVES)
        return charge.end if isinstance(charge, Charge) else OFF
    return OFF if order.square == lead.square else order.square


def deeds(state: Battlefield, order: Task) -> Iterator[Task]:
    """What an order asks of each unit. In a charge, one whose station brings it against an enemy charges too."""
    units, deed = ordered(state, order.piece), order._replace(step=order.how, how="order")
    lead, goal = units[0], goal_of(state, order)
    open_to = Manoeuvres(state, lead.side)
    for unit, station in stations(state, lead, lead.square if goal == OFF else goal, units):
        if order.how != "charge":
            yield deed._replace(piece=unit.id, square=station)
        elif unit is lead:
            yield deed
        elif target := next((foe for foe, way in open_to.charges(unit, MOST_MOVES) if way.end == station), None):
            yield deed._replace(piece=unit.id, target=target.id)
        else:
            facing = facing_towards(state.grid, goal, state.units[order.target].square)
            yield Task("march", unit.id, square=station, facing=facing, how="order")


class Command(RollTask[Battlefield]):
    """The task's `how` is the step that will carry the order out."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return Roll(state.phasing, (DIE, DIE), "command")

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        units, commander = ordered(state, task.piece), commander_of(state, state.units[task.piece])
        assert commander
        items = command.itemised(state, units, goal_of(state, task))
        moves, squares = command.moves_granted(total(items), sum(dice)), (state.grid.names[units[0].square],)
        events.append(Rolled("command", state.phasing, dice, total(items), bool(moves), task.piece, "", squares, items))
        state.commanders[commander.id] = commander._replace(done=not moves or task.how == "rally")
        # Charges go first, or those who only keep station could get in their way.
        wanted = sorted(deeds(state, task), key=lambda deed: deed.step != "charge")
        for unit in units:
            state.put(unit.marked(ORDERED))
        if sum(dice) == command.BLUNDER:
            state.schedule(Task("blunder", task.piece))
            return
        state.group = ()
        granted = (
            (deed, moves or int(state.units[deed.piece].on_the_march and task.how != "rally")) for deed in wanted
        )
        state.schedule(*(deed._replace(number=number) for deed, number in granted if number))


def stopping(state: Battlefield, unit: Unit, path: Path, moves: int) -> Path:
    forbidden = Manoeuvres(state, unit.side).forbidden(unit)
    return as_far_as(path, movement.allowance(unit, moves), state.occupied | forbidden)


def route(state: Battlefield, unit: Unit, goal: Square) -> Path:
    """To the goal, or as near as the unit could end a move."""
    open_to = Manoeuvres(state, unit.side)
    ways, ends = open_to.reach(unit), open_to.destinations(unit, MOST_MOVES) | 1 << unit.square
    if not ends >> goal & 1:
        goal = min(squares_in(ends), key=lambda square: (state.grid.distance(square, goal), ways.needs[square]))
    return ways.path(goal)


class March(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units[task.piece]
        whole = route(state, unit, task.square)
        path = stopping(state, unit, whole, task.number)
        if unit.formation != SQUARE:
            state.march(unit, [square for square, _ in path], task.facing, task.how, events)
        if task.formation and path == whole and movement.moves_for(unit, path) < task.number:
            state.schedule(task._replace(step="form"))


class Form(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units[task.piece]
        if not movement.formation_bar(state, unit, task.formation, unit.square):
            state.form(unit, task.formation, events)


class Rally(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units[task.piece]
        if commander := commander_of(state, unit):
            ride(state, commander, unit.square, events)
        state.change(unit._replace(casualties=unit.casualties - 1), "rally", events)


class Blunder(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return Roll(state.phasing, (DIE,), "blunder")

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        (die,), units = dice, ordered(state, task.piece)
        events.append(
            Rolled("blunder", state.phasing, dice, 0, False, task.piece, "", (state.grid.names[units[0].square],))
        )
        if die not in (*RETREATS, *STRAYINGS):
            state.schedule(Task("dash", task.piece))
            return
        state.group = ()
        if die in STRAYINGS:
            strays = (Task("stray", unit.id, facing=turned(unit.facing, STRAYINGS[die]), number=1) for unit in units)
            state.schedule(*foremost_first(state, strays))
            return
        retreats = (Task("drift", unit.id, facing=away(state, unit), number=RETREATS[die]) for unit in units)
        for retreat in foremost_first(state, retreats):
            drift(state, retreat, events)


def drift(state: Battlefield, task: Task, events: list[Event]) -> None:
    """Straight one way without turning, as far as there is room."""
    unit = state.units[task.piece]
    open_to, ways = Manoeuvres(state, unit.side), movement.ways_of(state, unit)
    barred, allowance = open_to.enemies | open_to.frontage, movement.allowance(unit, task.number)
    path = fall_back(ways, unit.square, task.facing, allowance, barred, state.occupied).path
    path = as_far_as(path, allowance, state.occupied | open_to.advances_barred(unit))
    state.march(unit, [square for square, _ in path], unit.facing, "blunder", events)


class Stray(Answering):
    """A blundering move to the left, the right or the front, which may be a charge."""

    forms: ClassVar = {"charge": "UNIT ENEMY"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} blunders, and may charge.", "Or end the step, and it only makes the move."

    def actions(self, state: Battlefield) -> list[Action]:
        unit = state.units[state.task.piece]
        if unit.square == OFF:
            return []
        quarter, charges = (
            state.tape.fronts[unit.square, state.task.facing],
            Manoeuvres(state, unit.side).charges(unit, 1),
        )
        return [Action("charge", unit.id, target.id) for target, _ in charges if quarter >> target.square & 1]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        charge = Manoeuvres(state, state.phasing).charge(state.units[action.piece], state.units[action.target], 1)
        return charge if isinstance(charge, Refusal) else Refusal("The blunder takes it into another quarter", "6.4")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(state.pop()._replace(step="charge", target=action.target, how="blunder"))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        if state.units[(task := state.pop()).piece].square != OFF:
            drift(state, task, events)


class Dash(RollTask[Battlefield]):
    """The worst blunder: a charge at the closest enemy. A unit that cannot charge it only makes for it."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return Roll(state.phasing, (MOST_MOVES,), "dash")

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        units, state.group = ordered(state, task.piece), ()
        events.append(
            Rolled("dash", state.phasing, dice, 0, False, task.piece, "", (state.grid.names[units[0].square],))
        )
        for unit in reversed(units):
            if enemy := next(state.nearest(unit.square, ENEMY[unit.side]), None):
                state.schedule(Task("charge", unit.id, enemy.id, how="blunder", number=dice[0]))
