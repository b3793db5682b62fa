"""What no skirmish position could be. These keep an edited or damaged save from reaching the rules."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.core.machine import OVER
from game.core.sides import SIDES
from game.rulesets.skirmish import formations, tasks
from game.rulesets.skirmish.deck import COMMAND_CARDS
from game.rulesets.skirmish.state import Battlefield
from game.tabletop.state import DEPLOY
from game.tabletop.tasks import UnitTask

QUESTIONS = (
    tasks.Play,
    tasks.Interrupt,
    tasks.Lead,
    tasks.Act,
    tasks.ChoosePace,
    tasks.Evade,
    tasks.Spur,
    tasks.Withdraw,
)
WITHIN_AN_ACTIVATION = (
    tasks.ChoosePace,
    tasks.Evade,
    tasks.Contact,
    tasks.Spur,
    tasks.Blows,
    tasks.Withdraw,
    tasks.Aftermath,
)
COMMANDING = 'A leader has a "command" exactly when a task to lead is on the agenda. Open an earlier save.'


def malformations(state: Battlefield) -> Iterator[str]:
    """Why a position could not even be shown."""
    for name in state.commanders:
        if name not in state.statuses:
            yield f'{name} is missing from "statuses". Write him like the other leaders.'
    if state.card is None and state.turn_step not in (DEPLOY, OVER):
        yield '"card" is missing or empty. Add it.'
    for task in state.agenda:
        if isinstance(task, tasks.Lead) and not state.command:
            yield COMMANDING
        if isinstance(task, tasks.ChoosePace) and task.goal.enemy:
            enemy = state.units[task.goal.enemy]
            if enemy.side == state.units[task.unit].side:
                yield f"{enemy.id} is no enemy of {task.unit}. Open an earlier save."


def impossibilities(state: Battlefield) -> Iterator[str]:
    """Why play could not go on from a position."""
    if any(not unit.men for unit in state.at.values()):
        yield 'A group with no men is not on the board. Give it some, or write "none" for its square.'
    if _formations_are_mixed(state):
        yield 'A formation is different groups of one side, and of one arm that can take it. Correct "formations".'
    elif not state.outcome and any(formations.holding(state, each) != [each] for each in state.formations):
        yield 'The groups of a formation do not stand as it says. Remove it from "formations".'
    if any(state.commanders[name].square == OFF for name in state.knocked_out):
        yield 'A leader who is knocked out is on the board. Correct "knocked_out".'
    if any(state.commanders[name].square != OFF for name in state.fallen_with):
        yield 'A leader who has fallen is not on the board. Correct "fallen_with".'
    if state.turn_step == DEPLOY:
        if state.card or state.command or state.activation:
            yield "No card is drawn, and nobody acts, until the armies are deployed. Open an earlier save."
    elif not state.outcome:
        yield from _out_of_order(state)


def _formations_are_mixed(state: Battlefield) -> bool:
    """Whether a group is in two formations, or any formation is of groups that could not take it together."""
    for formation in state.formations:
        groups = [state.units[name] for name in formation.members]
        if len({(unit.side, unit.arm) for unit in groups}) > 1 or formation.shape not in groups[0].kind.shapes:
            return True
    members = [name for formation in state.formations for name in formation.members]
    return len(set(members)) < len(members)


def _out_of_order(state: Battlefield) -> Iterator[str]:
    """The first way, if any, in which the cards, the agenda and the activations disagree."""
    leading = [task.side for task in state.agenda if isinstance(task, tasks.Lead)]
    acting = [task.side for task in state.agenda if isinstance(task, tasks.Act)]
    with_a_command = [state.active_leader.side] if state.command else []
    with_an_activation = [state.units[state.activation.unit].side] if state.activation else []
    lacks_its_leader = bool(state.activation and state.activation.leader and not state.command)
    is_asked = isinstance(state.agenda[0], QUESTIONS) if state.agenda else state.step == "leftovers"
    is_drawing = state.turn_step == "draw"
    if not all(force.morale for force in state.forces.values()) or state.deck.end_of_turn != is_drawing:
        yield "Each force has morale, and the end-of-turn card is in the deck until it is drawn. Open an earlier save."
    elif _has_too_many_cards(state):
        yield 'There are more cards than the pack has. Take some from "deck", or from "cards_in_hand".'
    elif not is_asked or not _is_nested(state):
        yield "No player could be asked anything at this point. Open an earlier save."
    elif leading != with_a_command:
        yield COMMANDING
    elif acting != with_an_activation or lacks_its_leader:
        yield 'A group has an "activation" exactly when a task to act is on the agenda. Open an earlier save.'
    elif not _tasks_fit_the_groups(state) or not _tasks_fit_the_fights(state):
        yield "The tasks on the agenda do not fit the groups as they stand. Open an earlier save."


def _has_too_many_cards(state: Battlefield) -> bool:
    """Whether a side has more command cards in all than the pack gives it, or a leader's card is in the deck twice."""
    for side in SIDES:
        played = state.forces[side].cards_in_fight if state.fights else 0
        if state.deck.command_cards[side] + state.hand(side) + played > COMMAND_CARDS:
            return True
    return len(set(state.deck.leaders)) < len(state.deck.leaders)


def _is_nested(state: Battlefield) -> bool:
    """Whether all that comes before the task to act is part of that activation, and nothing that comes after it."""
    types = [type(task) for task in state.agenda]
    outside = types
    if tasks.Act in types:
        inside = types[: types.index(tasks.Act)]
        outside = types[len(inside) + 1 :]
        if not all(each in WITHIN_AN_ACTIVATION for each in inside) or tasks.ChoosePace in types[1:]:
            return False
    return not any(each in WITHIN_AN_ACTIVATION for each in outside) and tasks.Lead not in outside[1:]


def _tasks_fit_the_groups(state: Battlefield) -> bool:
    """Whether the tasks of an activation are for groups on the board, and any pace is for the active one."""
    for task in state.agenda:
        if isinstance(task, UnitTask) and isinstance(task, WITHIN_AN_ACTIVATION) and not state.is_due(task):
            return False
        if isinstance(task, tasks.ChoosePace):
            enemy_is_gone = bool(task.goal.enemy) and state.units[task.goal.enemy].square == OFF
            if enemy_is_gone or task.unit != state.acting.unit:
                return False
    return True


def _tasks_fit_the_fights(state: Battlefield) -> bool:
    """Whether the chargers have one round of blows to come if there is a fight, and nothing is due for one if not."""
    chargers = {state.units[fight.charger].side for fight in state.fights}
    striking = [task.side for task in state.agenda if isinstance(task, tasks.Blows)]
    if not chargers:
        return not striking and not any(isinstance(task, tasks.Spur) for task in state.agenda)
    return len(chargers) == 1 and striking == list(chargers)
