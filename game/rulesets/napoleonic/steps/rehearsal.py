"""Carrying an order out on a copy of the position, with the real steps, so that its preview cannot differ from it.

Every result of the command roll and of a charged unit's own die is followed. The other dice are taken to do no harm:
fire misses, hits are saved, and break tests roll 12. Skirmishers do as their table says.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.dice import Roll
from game.core.events import Event
from game.core.machine import Chance
from game.core.modifiers import total
from game.rulesets.napoleonic import command
from game.rulesets.napoleonic.movement import Occasion
from game.rulesets.napoleonic.odds import Eventuality
from game.rulesets.napoleonic.reactions import RESPONSE_ROWS, STEADY_SQUARE
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import break_tests, charging, evading, firing, obeying
from game.rulesets.napoleonic.tasks import CommandRoll, Evade, Fire, FormSquare, Intention, Rally
from game.tabletop.handfuls import DIE, TWO_DICE

STEPS = {
    step.task_type.step: step
    for module in (obeying, charging, evading, firing, break_tests)
    for step in module.TASK_STEPS
}
RAREST = 1 / 300
"""Once a course is this unlikely, the dice of any more skirmishers are not followed, to keep the courses few."""


class Fall(NamedTuple):
    """One way in which the dice of a roll could fall, standing for all those that have the same result."""

    dice: tuple[int, ...]
    chance: float


def _command_rolls(state: Battlefield, task: CommandRoll) -> list[Fall]:
    """A fall for each number of moves that the order could give its unit. Those that give it none are left out."""
    rating = total(obeying.modifiers_for(state, task))
    regardless = command.moves_regardless(state.units[task.unit], isinstance(task.intention, Rally))
    falls: dict[int, Fall] = {}
    for score, chance in TWO_DICE:
        granted = command.moves_granted(rating, score)
        if granted or (regardless and score != command.BLUNDER):
            so_far = falls[granted].chance if granted in falls else 0
            falls[granted] = Fall((score // 2, score - score // 2), so_far + chance)
    return list(falls.values())


def _responses() -> list[Fall]:
    """A fall for each row of the skirmishers' tables."""
    ends = (*RESPONSE_ROWS[1:], DIE + 1)
    return [Fall((lowest,), (end - lowest) / DIE) for lowest, end in zip(RESPONSE_ROWS, ends, strict=True)]


def _falls(state: Battlefield, roll: Roll, lead: str) -> list[Fall]:
    """The falls of the roll that a state is waiting for that are to be followed, in an order to the `lead`."""
    task = state.agenda[0]
    if isinstance(task, CommandRoll):
        return _command_rolls(state, task)
    if isinstance(task, Evade):
        return _responses()
    if isinstance(task, FormSquare):
        if task.enemy == lead:
            return [Fall((face,), 1 / DIE) for face in range(1, DIE + 1)]
        # A square in another combat makes no difference to the lead's.
        return [Fall((STEADY_SQUARE,), 1)]
    harmless = 1 if isinstance(task, Fire) else DIE
    return [Fall((harmless,) * len(roll.dice), 1)]


def _play_on(so_far: Eventuality, lead: str) -> Iterator[Eventuality]:
    """Every way in which the tasks on a state's agenda could come out. That state is used up."""
    state = so_far.state
    events = list(so_far.events)
    while state.agenda:
        step = STEPS[state.step]
        if isinstance(step, Chance) and (roll := step.wanted(state)):
            falls = _falls(state, roll, lead)
            is_cut_short = isinstance(state.agenda[0], Evade) and so_far.chance < RAREST
            if is_cut_short:
                falls = [max(falls, key=lambda fall: fall.chance)._replace(chance=1)]
            for dice, chance in falls:
                after = state.copy()
                more: list[Event] = []
                step.resolve(after, dice, more)
                is_rough = so_far.is_rough or is_cut_short
                yield from _play_on(Eventuality(so_far.chance * chance, after, (*events, *more), is_rough), lead)
            return
        step.finish(state, events)
    yield so_far._replace(events=tuple(events))


def rehearse(state: Battlefield, intention: Intention, occasion: Occasion) -> list[Eventuality]:
    """Every way in which a unit, with its group, could set about what it is told. A failed order is not among them."""
    trial = state.copy()
    trial.agenda = ()
    obeying.set_about(trial, intention, occasion)
    return list(_play_on(Eventuality(1, trial), intention.unit))
