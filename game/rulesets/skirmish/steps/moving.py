"""Moves, charges, wheels and changes of formation, as they are made (rules 7.3 and 8)."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Aimed, Changed, Event, Removed
from game.core.grid import OFF, Facing, Square
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY, Side
from game.core.words import listed
from game.rulesets.skirmish import fisticuffs, formations, morale, movement
from game.rulesets.skirmish.formations import HANDS, Station
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.paces import RUN, SHOCK, Pace
from game.rulesets.skirmish.routes import Route
from game.rulesets.skirmish.state import BEGUN, MOVED, Battlefield, Formation
from game.rulesets.skirmish.steps import aftermath
from game.rulesets.skirmish.steps.deciding import Answering
from game.rulesets.skirmish.units import DRILL, PRESENTED, STEPPING_OUT, Group
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task


def captures(state: Battlefield, side: Side, events: list[Event]) -> list[Task]:
    """Of the deployment points that its unbroken groups stand on. The first that a scenario lists is the primary."""
    enemy, tasks = ENEMY[side], []
    held = {each.square for each in state.standing(side) if not each.broken}
    for point in (each for each in state.points(enemy) if each.square in held):
        primary = next(each for each in state.markers.values() if each.side == enemy)
        tasks += [morale.setback(enemy, "point")] * (point.id == primary.id)
        events.append(Removed("taken", point.id, state.square_names(point)))
        state.markers = {**state.markers, point.id: point._replace(square=OFF)}
    return tasks


def _go(
    state: Battlefield, unit: Group, squares: Sequence[Square], facing: Facing, how: str, events: list[Event]
) -> None:
    state.march(unit.unmarked(PRESENTED), list(squares), facing, how, events)


def _use(state: Battlefield, pace: Pace, dice: Sequence[int]) -> None:
    """The actions that are only for moving go first."""
    activation = state.acting.given(BEGUN, MOVED).without(STEPPING_OUT)
    free = min(pace.actions, activation.strides)
    state.activation = activation._replace(
        actions=activation.actions - pace.actions + free,
        strides=activation.strides - free,
        dragged=activation.dragged + pace.drag(dice),
    )


def intended(moves: Moves, task: Task) -> tuple[Route, Facing | None] | None:
    """The way of a move or a charge; and for a charge, the facing that it ends with."""
    if task.target:
        return None if isinstance(charge := moves.charge(moves.state.units[task.target]), Refusal) else charge
    return (moves.destinations[task.square], None) if task.square in moves.destinations else None


def as_task(state: Battlefield, action: Action) -> Task:
    if action.verb == "charge":
        return Task("pace", action.piece, action.target)
    return Task("pace", action.piece, square=state.grid.named[action.target])


def set_off(state: Battlefield, action: Action, events: list[Event]) -> None:
    state.schedule(as_task(state, action))
    if len(choices := ChoosePace().actions(state)) == 1:
        ChoosePace().apply(state, choices[0], events)


def paces(state: Battlefield) -> dict[str, Pace]:
    moves = Moves(state)
    return {pace.name: pace for pace in moves.paces(way[0])} if (way := intended(moves, state.task)) else {}


class ChoosePace(Answering):
    forms: ClassVar = {"pace": "UNIT PACE"}
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "At what pace?", "Each shows the chance of getting there. Z takes the move back."

    def actions(self, state: Battlefield) -> list[Action]:
        return [Action("pace", state.task.piece, name) for name in paces(state)]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal(f"Its pace can be {listed(paces(state), 'or')}", "8.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        state.schedule(task._replace(step="march", how=action.target))
        if task.target:
            events.append(Aimed("charge", task.piece, task.target, state.square_names(*map(state.piece, task[1:3]))))


def _measure(
    state: Battlefield, task: Task, pace: Pace, dice: tuple[int, ...], need: float, events: list[Event]
) -> int:
    inches, how = pace.inches(dice), "march" + f"_{pace.discard}" * bool(pace.discard)
    needed = ceil(need) - total(pace.modifiers)
    events.append(rolled(state, f'{how} {inches}"', task, dice, needed, inches >= need, pace.modifiers))
    return inches


class March(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        way = intended(Moves(state), task)
        return roll_for(state, task, paces(state)[task.how].dice) if way and way[0].path else None

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        """The charger was already beside its enemy."""
        self.result(state, task, (), events)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        way = intended(moves := Moves(state), task)
        assert way
        route, facing = way
        pace = next(each for each in moves.paces(route) if each.name == task.how)
        inches = _measure(state, task, pace, dice, route.need, events) if dice else 0
        arrives = inches >= route.need
        stops = (steps for steps, (_, need) in enumerate(route.path, 1) if need <= inches)
        steps = (
            len(route.path)
            if arrives
            else max((each for each in stops if moves.may_stand(moves.stations(route, each))), default=0)
        )
        marches, home = moves.marches(route, steps), arrives and facing is not None
        _use(state, pace, dice)
        crossed = [aftermath.pass_through(state, squares, moves.own) for _, squares, _ in marches]
        for place, (unit, squares, ending) in enumerate(marches):
            ending = facing if facing is not None and home and not place else ending
            _go(state, unit._replace(gait=pace.gait), squares, ending, "charge" if home else "move", events)
        if moves.shape:
            kept = Formation(moves.shape, tuple(each.id for each, _, _ in marches))
            formations.replace(state, moves.unit, *([] if any(crossed) else formations.holding(state, kept)))
        tasks = captures(state, moves.unit.side, events)
        for unit in moves.groups if pace.name == RUN else ():
            aftermath.suffer(state, [state.units[unit.id]], 0, 1, events)
        if home:
            met = fisticuffs.contacts(state, state.units[task.piece])
            tasks += [*(Task("evade", enemy, charger) for charger, enemy in met), Task("contact", task.piece)]
        state.schedule(*tasks, Task("aftermath"))


def _take_stations(state: Battlefield, stations: Sequence[Station], events: list[Event]) -> None:
    """Ways are found before anyone moves."""
    ways = [movement.way_to(state, unit, square) or [] for unit, square, _ in stations]
    for (unit, _, facing), way in zip(stations, ways, strict=True):
        _go(state, unit, [square for square, _ in way], facing, "shift", events)


def turn(moves: Moves, facing: Facing, events: list[Event]) -> None:
    state, turned = moves.state, formations.turning(moves.state, moves.unit, facing)
    assert not isinstance(turned, Refusal)
    _take_stations(state, turned[1], events)
    if moves.shape:
        formations.replace(state, moves.unit, *formations.holding(state, turned[0]))
    how = "turned" if turned[0].shape == moves.shape else f"form {turned[0].shape}"
    events.append(Changed(how, moves.unit.id, state.square_names(moves.unit)))


class Wheel(RollTask[Battlefield]):
    @staticmethod
    def _wheel(moves: Moves, task: Task) -> tuple[list[Station], int, Pace]:
        wheel = moves.wheel(HANDS[task.how])
        assert not isinstance(wheel, Refusal)
        return wheel

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, self._wheel(Moves(state), task)[2].dice)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        (stations, need, pace), hand = self._wheel(moves := Moves(state), task), HANDS[task.how]
        inches = _measure(state, task, pace, dice, need, events)
        _use(state, pace, dice)
        if inches >= need:
            _take_stations(state, stations, events)
        wheeled = 0 if inches >= need else hand * (max(0, hand * moves.formation.wheeled) + inches)
        for each in state.body(moves.unit):
            state.put(each._replace(gait=pace.gait))
        formations.replace(state, moves.unit, *formations.holding(state, moves.formation._replace(wheeled=wheeled)))
        events.append(
            Changed("wheeling" if inches < need else "wheeled", task.piece, state.square_names(state.units[task.piece]))
        )
        state.schedule(*captures(state, moves.unit.side, events))


def form(moves: Moves, shape: str, hand: int, events: list[Event]) -> None:
    """It takes one action; or all that are left, if some groups must roll for their distance."""
    state, activation, stations = moves.state, moves.activation, moves.form(shape, hand)
    assert not isinstance(stations, Refusal)
    dicers = moves.dicers(shape, stations)
    actions = activation.actions if dicers else 1
    state.activation = activation._replace(actions=activation.actions - actions).without(DRILL)
    _take_stations(state, [each for each in stations if each not in dicers], events)
    formations.replace(state, moves.unit, Formation(shape, tuple(each.group.id for each in stations)))
    events.append(Changed(f"form {shape}", moves.unit.id, state.square_names(state.units[moves.unit.id])))
    dice = actions + (DRILL in activation.boons)
    shifts = (Task("shift", unit.id, square=square, facing=facing, number=dice) for unit, square, facing in dicers)
    state.schedule(*captures(state, moves.unit.side, events), *shifts, Task("aftermath"))


class Shift(RollTask[Battlefield]):
    """A group that does not reach its place is left out of the formation."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, task.number)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        way = movement.way_to(state, unit, task.square) or []
        pace = Pace("", 0, task.number, modifiers=(Modifier(SHOCK, -unit.shock),) * bool(unit.shock))
        inches = _measure(state, task, pace, dice, way[-1][1] if way else 0, events)
        squares = [square for square, _ in as_far_as(way, inches, state.occupied | movement.shut_out(state, unit))]
        _go(state, unit, squares, task.facing, "shift", events)
        if squares[-1:] != [task.square]:
            shape, members, _ = state.formation(unit)
            rest = tuple(name for name in members if name != unit.id)
            formations.replace(state, unit, *[Formation(shape, rest)] * (len(rest) > 1))
        state.schedule(*captures(state, unit.side, events))
