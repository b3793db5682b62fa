"""Losses, shock and what follows from them (rules 11 and 13.2)."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.machine import Step
from game.core.sides import ENEMY, SIDES, Outcome
from game.core.words import listed
from game.rulesets.skirmish import cards, formations, morale, movement
from game.rulesets.skirmish.country import SCALE
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps.deciding import Answering
from game.rulesets.skirmish.units import BROKEN, PRESENTED, SHAKEN, SUNDERED, UNCONTROLLED, WALK, Group
from game.tabletop import objectives
from game.tabletop.falling_back import away, fall_back
from game.tabletop.field import OFF, Task
from game.tabletop.paths import as_far_as
from game.tabletop.tasks import Throw, roll_for, rolled

RUNNING = 2
"""Dice, for evading and for a broken group's flight."""
SHARP = "sharp"


def breaks(unit: Group) -> bool:
    return unit.shock >= 2 * unit.men


def excess(unit: Group) -> int:
    return max(0, unit.shock - unit.men)


def sunder(field: Battlefield, unit: Group) -> list[Task]:
    """Harm takes a group out of its formation. That counts once, however many follow it."""
    groups = field.body(unit)
    news = len(groups) > 1 and not any(SUNDERED in each.marks for each in groups)
    for each in groups if news else ():
        field.put(each.marked(SUNDERED))
    formations.leave(field, unit)
    return [morale.setback(unit.side, "formation")] * news


def suffer(
    field: Battlefield, groups: Sequence[Group], kills: int, shock: int, events: list[Event], sharp: bool = False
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
    for place, unit in enumerate(field.units[each.id] for each in groups):
        taken = len(range(living.index(place), shock, len(living))) if place in living else 0
        if dead[place]:
            tasks += [Task("risk", each.id, how=SHARP * sharp, number=dead[place]) for each in field.attached(unit)]
            unit = field.change(unit._replace(men=unit.men - dead[place]), f"killed {dead[place]}", events)
        if taken:
            unit = field.change(unit._replace(shock=unit.shock + taken).marked(SHAKEN), f"shock {taken}", events)
        if not unit.men:
            tasks += [*morale.for_group(unit, "wipe_out"), *sunder(field, unit)]
            field.remove(field.units[unit.id], "wiped", events)
    return tasks


def pass_through(field: Battlefield, squares: Sequence[Square], own: SquareSet) -> bool:
    """Any formation that is passed through becomes separate groups. Returns whether there was anyone."""
    crossed = field.units_in(square_set(squares) & ~own)
    for unit in crossed:
        formations.replace(field, unit)
    return bool(crossed)


def give_ground(
    field: Battlefield,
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
    barred, allowance = movement.shut_out(field, unit), max(inches, SCALE)
    while True:
        retreat = fall_back(field.ways(unit), unit.square, way, allowance, barred, field.occupied)
        if retreat.off_the_board or retreat.blocked or (retreat.path and retreat.path[-1][0] not in field.at):
            break
        allowance += 1
    if retreat.off_the_board:
        return _leave_the_field(field, unit, events)
    squares = [square for square, _ in as_far_as(retreat.path, allowance, field.occupied)]
    pass_through(field, squares, 0)
    unit = unit._replace(gait=WALK).unmarked(PRESENTED, UNCONTROLLED)
    unit = field.march(unit, squares, unit.facing if facing is None else facing, how, events)
    if retreat.blocked and not unit.broken and (short := (max(inches, SCALE) + 1) // SCALE - len(squares)) > 0:
        field.change(unit._replace(shock=unit.shock + short), f"shock {short}", events)
    return []


def _leave_the_field(field: Battlefield, unit: Group, events: list[Event]) -> list[Task]:
    leaders, tasks = field.attached(unit), [*morale.for_group(unit, "wipe_out"), *sunder(field, unit)]
    field.remove(field.units[unit.id], "fled", events)
    for leader in leaders:
        field.fall(leader, "fled", events)
        field.knocked_out -= {leader.id}
        field.deck = cards.without(field.deck, f"{cards.LEADER} {leader.id}")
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
    def _see_to(field: Battlefield, unit: Group, breaking: bool, events: list[Event]) -> None:
        withdraws = SHAKEN in unit.marks and excess(unit) > 0
        field.put(unit.unmarked(SHAKEN))
        if breaking or withdraws:
            setbacks = (
                morale.for_group(unit, "break")
                if breaking
                else [morale.setback(unit.side, "withdrawal")] * (not unit.broken)
            )
            field.push(*setbacks, *sunder(field, unit), *[Task("withdraw", unit.id)] * withdraws)
        if breaking:
            field.change(field.units[unit.id].marked(BROKEN), BROKEN, events)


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

    def own_bar(self, field: Battlefield, action: Action) -> Refusal | None:
        return Refusal(
            f"Name the inches for each point: {listed([each.target for each in self.actions(field)], 'or')}", "11.1"
        )

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit = state.units[state.pop().piece]
        state.push(*give_ground(state, unit, away(state, unit), int(action.target) * excess(unit), "withdraw", events))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        unit = state.units[state.task.piece]
        self.apply(state, Action("withdraw", unit.id, str(unit.kind.withdraws[0])), events)


class Run(Throw[Battlefield]):
    """An evader's move, or a broken group's at the end of a turn."""

    def roll(self, field: Battlefield, task: Task) -> Roll:
        return roll_for(field, task, RUNNING)

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = field.units[task.piece]
        inches = sum(dice) + unit.broken * unit.kind.withdraws[0] * excess(unit)
        events.append(rolled(field, f'{task.how} {inches}"', task, dice, 0, False))
        field.push(
            *give_ground(field, unit, task.facing, inches, task.how, events, task.facing if unit.broken else None)
        )


class Setback(Throw[Battlefield]):
    def roll(self, field: Battlefield, task: Task) -> Roll:
        return roll_for(field, task, 1)

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        side, lost = task.side, morale.SETBACKS[task.how].losses[dice[0] - 1]
        before, after = field.morale[side], max(0, field.morale[side] - lost)
        events.append(rolled(field, f"setback {task.how} {lost} {after}", task, dice, 0, not lost))
        field.morale = {**field.morale, side: after}
        cards.lose_cards(field, side, cards.command_cards(before) - cards.command_cards(after))
        if not after:
            field.end(Outcome(ENEMY[side], "broken"), events)
