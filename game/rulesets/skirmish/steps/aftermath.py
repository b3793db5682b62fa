"""Losses, shock and what follows from them (rules 11 and 13.2)."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF, Facing, Square, SquareSet, square_set
from game.core.machine import Step
from game.core.sides import ENEMY, SIDES, Outcome
from game.core.words import listed
from game.rulesets.skirmish import cards, formations, morale, movement
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps.deciding import Answering
from game.rulesets.skirmish.terrain import SCALE
from game.rulesets.skirmish.units import BROKEN, PRESENTED, SHAKEN, SUNDERED, UNCONTROLLED, WALK, Group
from game.tabletop import objectives
from game.tabletop.falling_back import away, fall_back
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

RUNNING = 2
"""Dice, for evading and for a broken group's flight."""
SHARP = "sharp"


def breaks(unit: Group) -> bool:
    return unit.shock >= 2 * unit.men


def excess(unit: Group) -> int:
    return max(0, unit.shock - unit.men)


def sunder(state: Battlefield, unit: Group) -> list[Task]:
    """Harm takes a group out of its formation. That counts once, however many follow it."""
    groups = state.body(unit)
    news = len(groups) > 1 and not any(SUNDERED in each.marks for each in groups)
    for each in groups if news else ():
        state.put(each.marked(SUNDERED))
    formations.leave(state, unit)
    return [morale.setback(unit.side, "formation")] * news


def suffer(
    state: Battlefield, groups: Sequence[Group], kills: int, shock: int, events: list[Event], sharp: bool = False
) -> list[Task]:
    """Dealt round the groups in order, the kills first. Leaders are more at risk from `sharp` harm."""
    dead, turn = [0] * len(groups), 0
    for _ in range(min(kills, sum(each.men for each in groups))):
        while dead[turn % len(groups)] == groups[turn % len(groups)].men:
            turn += 1
        dead[turn % len(groups)] += 1
        turn += 1
    order = (place % len(groups) for place in range(turn, turn + len(groups)))
    living, tasks = [place for place in order if dead[place] < groups[place].men], list[Task]()
    for place, unit in enumerate(state.units[each.id] for each in groups):
        taken = len(range(living.index(place), shock, len(living))) if place in living else 0
        if dead[place]:
            tasks += [Task("risk", each.id, how=SHARP * sharp, number=dead[place]) for each in state.attached(unit)]
            unit = state.change(unit._replace(men=unit.men - dead[place]), f"killed {dead[place]}", events)
        if taken:
            unit = state.change(unit._replace(shock=unit.shock + taken).marked(SHAKEN), f"shock {taken}", events)
        if not unit.men:
            tasks += [*morale.for_group(unit, "wipe_out"), *sunder(state, unit)]
            state.remove(state.units[unit.id], "wiped", events)
    return tasks


def pass_through(state: Battlefield, squares: Sequence[Square], own: SquareSet) -> bool:
    """Any formation that is passed through becomes separate groups. Returns whether there was anyone."""
    crossed = state.units_in(square_set(squares) & ~own)
    for unit in crossed:
        formations.replace(state, unit)
    return bool(crossed)


def give_ground(
    state: Battlefield,
    unit: Group,
    way: Facing,
    inches: int,
    how: str,
    events: list[Event],
    facing: Facing | None = None,
) -> list[Task]:
    """At least a square, and on past any friends. Each square that it cannot give up is a shock, until it breaks."""
    if unit.square == OFF:
        return []
    barred, allowance = movement.shut_out(state, unit), max(inches, SCALE)
    while True:
        retreat = fall_back(state.ways(unit), unit.square, way, allowance, barred, state.occupied)
        if retreat.off_the_board or retreat.blocked or (retreat.path and retreat.path[-1][0] not in state.at):
            break
        allowance += 1
    if retreat.off_the_board:
        return _leave_the_field(state, unit, events)
    squares = [square for square, _ in as_far_as(retreat.path, allowance, state.occupied)]
    pass_through(state, squares, 0)
    unit = unit._replace(gait=WALK).unmarked(PRESENTED, UNCONTROLLED)
    unit = state.march(unit, squares, unit.facing if facing is None else facing, how, events)
    if retreat.blocked and not unit.broken and (short := (max(inches, SCALE) + 1) // SCALE - len(squares)) > 0:
        state.change(unit._replace(shock=unit.shock + short), f"shock {short}", events)
    return []


def _leave_the_field(state: Battlefield, unit: Group, events: list[Event]) -> list[Task]:
    leaders, tasks = state.attached(unit), [*morale.for_group(unit, "wipe_out"), *sunder(state, unit)]
    state.remove(state.units[unit.id], "fled", events)
    for leader in leaders:
        state.fall(leader, "fled", events)
        state.knocked_out -= {leader.id}
        state.deck = cards.without(state.deck, f"{cards.LEADER} {leader.id}")
    return tasks + [morale.for_leader(leader, "fled") for leader in leaders]


class Aftermath(Step[Battlefield]):
    """It stays on the agenda until every group has been seen to."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        formations.dress(state)
        for unit in (unit for unit in state.units.values() if unit.square != OFF):
            breaking = breaks(unit) and not unit.broken
            if breaking or SHAKEN in unit.marks:
                self._see_to(state, unit, breaking, events)
                return
        for unit in [unit for unit in state.units.values() if SUNDERED in unit.marks]:
            state.put(unit.unmarked(SUNDERED))
        state.pop()
        if outcome := objectives.outcome(state, [side for side in SIDES if morale.spent(state, side)], False):
            state.end(outcome, events)

    @staticmethod
    def _see_to(state: Battlefield, unit: Group, breaking: bool, events: list[Event]) -> None:
        withdraws = SHAKEN in unit.marks and excess(unit) > 0
        state.put(unit.unmarked(SHAKEN))
        if breaking or withdraws:
            setbacks = (
                morale.for_group(unit, "break")
                if breaking
                else [morale.setback(unit.side, "withdrawal")] * (not unit.broken)
            )
            state.schedule(*setbacks, *sunder(state, unit), *[Task("withdraw", unit.id)] * withdraws)
        if breaking:
            state.change(state.units[unit.id].marked(BROKEN), BROKEN, events)


class Withdraw(Answering):
    """Only elite troops and clans have a choice."""

    forms: ClassVar = {"withdraw": "UNIT INCHES"}
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return (
            f"{state.task.piece} must withdraw. How far?",
            'It may go from 1" to 4" for each point of shock too many.',
        )

    def actions(self, state: Battlefield) -> list[Action]:
        unit = state.units[state.task.piece]
        rates = {max(1, (rate * excess(unit) + 1) // SCALE): rate for rate in reversed(unit.kind.withdraws)}
        return [Action("withdraw", unit.id, str(rate)) for rate in sorted(rates.values())] * (
            len(rates) > 1 and not unit.broken
        )

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal(
            f"Name the inches for each point: {listed([each.target for each in self.actions(state)], 'or')}", "11.1"
        )

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit = state.units[state.pop().piece]
        state.schedule(
            *give_ground(state, unit, away(state, unit), int(action.target) * excess(unit), "withdraw", events)
        )

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        unit = state.units[state.task.piece]
        self.apply(state, Action("withdraw", unit.id, str(unit.kind.withdraws[0])), events)


class Run(RollTask[Battlefield]):
    """An evader's move, or a broken group's at the end of a turn."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, RUNNING)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        inches = sum(dice) + unit.broken * unit.kind.withdraws[0] * excess(unit)
        events.append(rolled(state, f'{task.how} {inches}"', task, dice, 0, False))
        state.schedule(
            *give_ground(state, unit, task.facing, inches, task.how, events, task.facing if unit.broken else None)
        )


class Setback(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        side, lost = task.side, morale.SETBACKS[task.how].losses[dice[0] - 1]
        before, after = state.morale[side], max(0, state.morale[side] - lost)
        events.append(rolled(state, f"setback {task.how} {lost} {after}", task, dice, 0, not lost))
        state.morale = {**state.morale, side: after}
        cards.lose_cards(state, side, cards.command_cards(before) - cards.command_cards(after))
        if not after:
            state.end(Outcome(ENEMY[side], "broken"), events)
