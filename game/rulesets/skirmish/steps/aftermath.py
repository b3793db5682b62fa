"""What follows from losses and shock: withdrawing, breaking, running and setbacks (rules 11 and 13.2)."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF
from game.core.machine import Prompt
from game.core.orders import Order
from game.core.sides import ENEMY, Outcome
from game.core.view import Offer
from game.core.words import listed
from game.rulesets.skirmish import cards, evasion, facts, formations, losses, morale, tasks
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import BROKEN, SHAKEN, SUNDERED, THROWN, Group
from game.tabletop import objectives
from game.tabletop.decisions import Answering
from game.tabletop.falling_back import away
from game.tabletop.offers import button
from game.tabletop.task_steps import RollTask, TaskStep, roll_for, rolled
from game.tabletop.tasks import Task

FLEEING_DICE = 2


class Aftermath(TaskStep[Battlefield, tasks.Aftermath]):
    """Sees to one shaken or breaking group at a time. Its task stays on the agenda until none is left."""

    task_type = tasks.Aftermath

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """See to the next such group. With none left, drop the task, and end the battle if it is decided."""
        state.episode = state.current(tasks.Aftermath).episode
        with formations.telling_of_leavers(state, events):
            formations.dress(state)
        for unit in state.units.values():
            if unit.square != OFF and (SHAKEN in unit.marks or _is_breaking(unit)):
                _see_to(state, unit, events)
                return
        for unit in [unit for unit in state.units.values() if SUNDERED in unit.marks or THROWN in unit.marks]:
            state.put(unit.unmarked(SUNDERED, THROWN))
        state.take(tasks.Aftermath)
        outcome = objectives.outcome_by_breaking(state, morale.spent_sides(state))
        if outcome:
            state.end(outcome, events)


def _is_breaking(unit: Group) -> bool:
    """Whether a group has enough shock to break, and is not yet marked as broken."""
    return unit.at_breaking_point and not unit.broken


def _see_to(state: Battlefield, unit: Group, events: list[Event]) -> None:
    """Have a group break, or withdraw, or both, as its shock requires. One that was thrown back has gone already."""
    is_breaking = _is_breaking(unit)
    withdraws = SHAKEN in unit.marks and unit.excess_shock > 0
    state.put(unit.unmarked(SHAKEN))
    if not is_breaking and not withdraws:
        return
    following: list[Task] = []
    if is_breaking:
        following += morale.setbacks_for_group(unit, "break")
    elif not unit.broken:
        following.append(tasks.Setback(unit.side, cause="withdrawal"))
    following += losses.sunder(state, unit, events)
    if withdraws and THROWN not in unit.marks:
        following.append(tasks.Withdraw(unit.id))
    state.schedule(*following)
    if is_breaking:
        state.change(state.units[unit.id].marked(BROKEN), BROKEN, events)


def _rates(unit: Group) -> list[int]:
    """The inches for each point of excess shock that a group may choose from: the least for each number of squares."""
    least: dict[int, int] = {}
    for rate in unit.kind.withdraws:
        least.setdefault(losses.squares_given_up(rate * unit.excess_shock), rate)
    return list(least.values())


def _withdraw(state: Battlefield, unit: Group, rate: int, events: list[Event]) -> None:
    """Send a group back by `rate` inches for each point of its excess shock, and schedule what that sets off."""
    inches = rate * unit.excess_shock
    state.schedule(*losses.give_ground(state, unit, away(state, unit), inches, "withdraw", events))


class Withdraw(Order[Battlefield, tasks.Withdraw]):
    """Says how many inches a group withdraws for each point of shock too many."""

    verb = "withdraw"
    form = "UNIT INCHES"

    def legal(self, state: Battlefield, actor: tasks.Withdraw) -> Iterable[Action]:
        """An action for each rate that the group may choose; or none, if it has only one or is broken."""
        unit = state.units[actor.unit]
        rates = _rates(unit)
        if len(rates) == 1 or unit.broken:
            return []
        return [Action(self.verb, unit.id, str(rate)) for rate in rates]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        rates = map(str, _rates(state.units[action.piece]))
        return Refusal(f"Name the inches for each point: {listed(rates, 'or')}", "11.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        _withdraw(state, state.units[state.take(tasks.Withdraw).unit], int(action.target), events)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return button(action, f'Back {int(action.target) * state.units[action.piece].excess_shock}"')


class Withdrawal(Answering[Battlefield, tasks.Withdraw]):
    """A group withdraws. Only elite troops and clans have a choice of how far."""

    task_type = tasks.Withdraw
    rule = "11.1"
    optional = False
    orders = (Withdraw(),)

    def prompt(self, state: Battlefield) -> Prompt:
        unit = state.units[state.current(tasks.Withdraw).unit]
        rates = unit.kind.withdraws
        advice = f'From {rates[0]}" to {rates[-1]}" for each point by which its shock exceeds its men.'
        return Prompt(f"{state.called(unit.id)} must withdraw. How far?", advice)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """Withdraw a group that has no choice, at the least rate of its kind."""
        unit = state.units[state.take(tasks.Withdraw).unit]
        _withdraw(state, unit, unit.kind.withdraws[0], events)


class Run(RollTask[Battlefield, tasks.Run]):
    """An evader runs two dice. A broken group adds its withdrawal, and turns its back."""

    task_type = tasks.Run

    def roll(self, state: Battlefield, task: tasks.Run) -> Roll:
        return roll_for(state, task, evasion.EVADING_DICE if task.purpose == "evade" else FLEEING_DICE)

    def result(self, state: Battlefield, task: tasks.Run, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        kind: facts.Evasion | facts.Flight
        if task.purpose == "evade":
            kind = facts.Evasion(evasion.inches_evaded(state, unit, task.direction, dice))
            facing = unit.facing
        else:
            kind = facts.Flight(sum(dice) + unit.kind.withdraws[0] * unit.excess_shock)
            facing = task.direction
        inches = kind.inches
        events.append(rolled(state, kind, task, dice, needed=0, success=False))
        state.schedule(*losses.give_ground(state, unit, task.direction, inches, task.purpose, events, facing=facing))


class Setback(RollTask[Battlefield, tasks.Setback]):
    """A force loses morale, and with it perhaps command cards, or the battle."""

    task_type = tasks.Setback

    def roll(self, state: Battlefield, task: tasks.Setback) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: tasks.Setback, dice: tuple[int, ...], events: list[Event]) -> None:
        force = state.forces[task.side]
        lost = morale.SETBACKS[task.cause].losses[dice[0] - 1]
        left = max(0, force.morale - lost)
        events.append(rolled(state, facts.Setback(task.cause, lost, left), task, dice, needed=0, success=lost == 0))
        state.set_force(task.side, force._replace(morale=left))
        cards.lose_cards(state, task.side, cards.command_cards(force.morale) - cards.command_cards(left))
        if not left:
            state.end(Outcome(ENEMY[task.side], "broken"), events)


STEPS = (Aftermath(), Withdrawal(), Run(), Setback())
