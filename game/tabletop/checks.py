"""What no tabletop position could be. These keep an edited or damaged save from reaching the rules."""

from collections.abc import Collection, Iterator

from game.core.grid import OFF
from game.core.machine import OVER, Decision, Machine
from game.core.words import listed, quoted
from game.tabletop.state import AnyTabletop, F
from game.tabletop.task_steps import TaskStep
from game.tabletop.tasks import EnemyTask, Task

ENDINGS = ("broken", "nightfall", "conceded", "aim_met", "aim_missed")


def savable_tasks(machine: Machine[F]) -> list[type[Task]]:
    """The types of task that can be on the agenda while a player is deciding."""
    steps = [step for step in machine.steps.values() if isinstance(step, TaskStep)]
    return [step.task_type for step in steps if isinstance(step, Decision) or step.task_type.can_wait]


def resting_steps(machine: Machine[F]) -> list[str]:
    """The steps of the turn in which a player decides."""
    decisions = {name: step for name, step in machine.steps.items() if isinstance(step, Decision)}
    return [name for name, step in decisions.items() if not isinstance(step, TaskStep)]


def malformations(state: AnyTabletop, turn_steps: Collection[str]) -> Iterator[str]:
    """Why a position could not even be shown. `turn_steps` are those in which a battle can be waiting."""
    if state.turn > state.turns:
        yield f"Night falls after turn {state.turns}, so it cannot be turn {state.turn}. Correct the turn."
    if state.turn_step not in (*turn_steps, OVER):
        yield f"A battle cannot be waiting at {quoted(state.turn_step)}. Try [{next(iter(turn_steps))}]."
    if (state.outcome is None) == (state.turn_step == OVER):
        yield "A battle has an outcome exactly when its steps are [over]. Correct one of them."
    if state.outcome and state.agenda:
        yield 'Nothing is left to resolve when a battle is over. Empty "agenda".'
    if state.outcome and state.outcome.reason not in ENDINGS:
        yield f"This battle can end only as {listed(ENDINGS, 'or')}. Correct the outcome."
    for task in state.agenda:
        if isinstance(task, EnemyTask) and state.units[task.unit].side == state.units[task.enemy].side:
            yield f"{task.enemy} is no enemy of {task.unit}. Open an earlier save."


def unanswerable(state: F, machine: Machine[F]) -> Iterator[str]:
    """Why no player could be asked anything in a position, going by its agenda alone."""
    if state.outcome:
        return
    if not isinstance(machine.steps[state.step], Decision) or not all(task.can_wait for task in state.agenda[1:]):
        yield 'No player could be asked anything at this point. Empty "agenda", and set the step to an earlier one.'
    elif state.agenda and not state.is_due(state.agenda[0]):
        yield 'The first task is for a unit that is gone. Remove it from "agenda".'


def impossibilities(state: AnyTabletop) -> Iterator[str]:
    """Why play could not go on from a position, by the rules that every tabletop ruleset has."""
    if any(state.piece(name).square != OFF for name in state.waiting):
        yield 'A piece that is on the board is not waiting to come on. Remove it from "waiting".'
    if any(state.is_in_play(state.units[name]) for name in state.safe):
        yield 'A unit that is safe at its goal has left the board. Remove others from "safe".'
    for fight in state.fights:
        charger, target = state.units[fight.charger], state.units[fight.target]
        if not state.in_contact(charger, target) or charger.side == target.side:
            yield f'{charger.id} and {target.id} are not enemies side by side. Remove them from "fights".'
    group = [state.units[name] for name in state.group]
    brigades = {(unit.side, unit.brigade) for unit in group}
    if len(set(state.group)) < len(group) or len(brigades) > 1 or any(unit.square == OFF for unit in group):
        yield 'A group is different units of one brigade, all on the board. Empty "group".'
    elif group and group[0].side != state.phasing:
        yield f'It is not the turn of the {group[0].side}, who has a group. Empty "group".'
    if not state.taken <= state.ground.objectives:
        yield 'Only objectives can be taken. Remove other squares from "taken".'
    if not state.unclaimed <= state.ground.objectives - state.taken:
        yield 'Only objectives that are not taken can be unclaimed. Remove other squares from "unclaimed".'
