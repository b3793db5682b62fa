"""What comes of hits: saves, lost bases, and the morale tests that follow (rules 9.9 and 11)."""

from dataclasses import replace

from game.core.dice import Roll
from game.core.events import Event, Fact
from game.core.modifiers import total
from game.rulesets.pike_and_shot import morale, shooting
from game.rulesets.pike_and_shot.facts import Casualties, MoraleRetested, MoraleTested, Retest
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.tasks import MoraleTest, SavingThrow, Toll
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, TRIED, Unit
from game.tabletop.facts import Losses
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task


def to_save(state: Battlefield, task: SavingThrow) -> int:
    """What each die of a saving throw must show. If that is over 6, there is no save."""
    return shooting.armour(state, task.piece) - total(task.modifiers)


class SavingThrowStep(RollTask[Battlefield, SavingThrow]):
    """Rolls a die for each hit on a piece. Each that fails is a casualty, as is every hit if it has no save."""

    task_type = SavingThrow

    def roll(self, state: Battlefield, task: SavingThrow) -> Roll | None:
        needed = to_save(state, task)
        return roll_for(state, task, task.hits, needed) if needed <= DIE else None

    def result(self, state: Battlefield, task: SavingThrow, dice: tuple[int, ...], events: list[Event]) -> None:
        needed = to_save(state, task)
        failed = len(dice) - scoring(dice, needed)
        events.append(rolled(state, "save", task, dice, needed=needed, success=not failed, modifiers=task.modifiers))
        if failed:
            _take_casualties(state, task.piece, failed, events)

    def unrolled(self, state: Battlefield, task: SavingThrow, events: list[Event]) -> None:
        _take_casualties(state, task.piece, task.hits, events)


def _take_casualties(state: Battlefield, name: str, count: int, events: list[Event]) -> None:
    """A unit keeps its casualties until their toll is taken. One is enough to kill a general."""
    if name in state.commanders:
        state.fall(state.commanders[name], "killed", events)
        return
    unit = state.units[name]
    state.change(unit.with_strength(bases=unit.bases, casualties=unit.casualties + count), Casualties(count), events)


def eliminate(state: Battlefield, unit: Unit, events: list[Event], *, fled: bool = False) -> None:
    """Take a unit off the board with its generals, who die unless it has `fled` the field."""
    generals = state.attached(unit)
    state.remove(unit.with_strength(bases=unit.bases, casualties=0), "fled" if fled else "eliminated", events)
    for general in generals:
        state.fall(general, "fled" if fled else "killed", events)


def _lose_bases(state: Battlefield, unit: Unit, count: int, events: list[Event]) -> None:
    """Take so many bases from a unit, and eliminate it if that brings it down to its `last_base`."""
    lost = min(count, unit.bases)
    unit = state.change(unit.with_strength(bases=unit.bases - lost, casualties=unit.casualties), Losses(lost), events)
    if unit.bases <= unit.last_base:
        eliminate(state, unit, events)


class TollStep(AutomaticTask[Battlefield, Toll]):
    """Casualties become lost bases. The test for those waits for any other tolls that are due at the same moment."""

    task_type = Toll

    def do(self, state: Battlefield, task: Toll, events: list[Event]) -> None:
        unit = state.units[task.unit]
        lost, left_over = divmod(unit.casualties, CASUALTIES_A_BASE)
        if not lost:
            return
        _lose_bases(state, unit.with_strength(bases=unit.bases, casualties=left_over), lost, events)
        earlier = []
        while state.agenda and isinstance(state.agenda[0], Toll | MoraleTest):
            earlier.append(state.take(Task))
        state.schedule(*earlier, MoraleTest(unit.id, "losses", dice=lost))


class MoraleTestStep(RollTask[Battlefield, MoraleTest]):
    """Rolls a unit's morale dice. Each that fails, and has no second attempt left, costs it a base."""

    task_type = MoraleTest

    def roll(self, state: Battlefield, task: MoraleTest) -> Roll:
        unit = state.units[task.unit]
        return roll_for(state, task, task.dice, morale.to_pass(unit, morale.generalship(state, unit)))

    def result(self, state: Battlefield, task: MoraleTest, dice: tuple[int, ...], events: list[Event]) -> None:
        """Roll passes again for a poor general, and failures for any second attempt; or else take their bases."""
        unit = state.units[task.unit]
        general = morale.generalship(state, unit)
        needed = morale.to_pass(unit, general)
        passed = scoring(dice, needed)
        failed = len(dice) - passed
        kind: Fact = MoraleRetested(task.retest) if task.retest else MoraleTested(task.cause)
        modifiers = morale.modifiers(general)
        events.append(rolled(state, kind, task, dice, needed=needed, success=not failed, modifiers=modifiers))
        if passed and morale.must_pass_twice(general) and task.retest != "poor":
            state.schedule(replace(task, retest="poor", dice=passed))
        if not failed:
            return
        attempt = _next_attempt(unit, general, task.retest)
        if attempt is None:
            _lose_bases(state, unit, failed, events)
            return
        if attempt == "fanatic":
            state.put(unit.marked(TRIED))
        state.schedule(replace(task, retest=attempt, dice=failed))


def _next_attempt(unit: Unit, general: int | None, last: Retest | None) -> Retest | None:
    """The reason for which failed dice are next rolled again, given why they were `last`; or None if they stand."""
    attempts = morale.second_attempts(unit, general)
    if last is not None:
        attempts = attempts[attempts.index(last) + 1 :] if last in attempts else []
    return attempts[0] if attempts else None


TASK_STEPS = (SavingThrowStep(), TollStep(), MoraleTestStep())
