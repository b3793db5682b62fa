"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Sequence
from functools import partial

from game.core.actions import END, Action
from game.core.grid import FACINGS, Square
from game.rulesets.napoleonic import command, morale, movement, shooting
from game.rulesets.napoleonic.movement import MOST_MOVES, Charge
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import MACHINE
from game.rulesets.napoleonic.steps.charging import Respond
from game.rulesets.napoleonic.steps.orders import FOLLOW, Commanders
from game.rulesets.napoleonic.tactics.order_values import OrderValues
from game.rulesets.napoleonic.units import LINE, Unit
from game.tabletop.tactics.order_values import NEVER, TRIFLE
from game.tabletop.tactics.square_values import Doctrine

GREEDY = Doctrine(boldness=1.5)
FARSIGHTED = Doctrine(
    fire=1.05,
    line=0.08,
    company=0.15,
    caution=0.35,
    wariness=0.65,
    ambition=0.33,
    boldness=1.4,
    prudence=0.7,
    massing=0.3,
    haste=0.75,
    front=0.24,
    odds=0.09,
    focus=1.1,
    rallying=1.5,
    foresight=True,
)
AFTERTHOUGHT = 5.0
"""Keeps a needless change of formation behind the worst of facings, one of which must be chosen."""
SHORTLIST = 2
"""For each number of moves, how many of a unit's destinations are looked at closely."""


def merits(doctrine: Doctrine, state: Battlefield, actions: Sequence[Action]) -> list[float]:
    if state.step == "commanders":
        following = 0.2 if Commanders().followings(state) else -0.1
        return [0 if action == END else following if action == FOLLOW else -0.1 for action in actions]
    values = OrderValues(state, MACHINE.decision(state).decider(state), doctrine, by_order=state.step == "orders")
    judge = {"shoot": _shot, "face": _facing, "respond": _response}.get(state.step)
    if judge:
        return [0 if action == END else judge(values, state.units[action.piece], action) for action in actions]
    found = _manoeuvres(values, actions)
    return [found.get(action, NEVER) for action in actions]


def _shot(values: OrderValues, unit: Unit, action: Action) -> float:
    """Only what it adds to the shot that ending the step would give."""
    chosen = next(shot for shot in shooting.shots(values.state, unit) if shot.target.id == action.target)
    return values.harm(chosen) - values.harm(shooting.usual_shot(values.state, unit) or chosen) - TRIFLE


def _facing(values: OrderValues, unit: Unit, action: Action) -> float:
    state, task = values.state, values.state.task
    if action.verb == "then":
        ordered = values.change(unit, task.formation, task.square) + values.doctrine.inertia if task.formation else 0
        gain = values.change(unit, action.target, task.square) - ordered
        return gain if gain > 0 else gain - AFTERTHOUGHT
    offset, facing = state.grid.offset(unit.square, task.square), FACINGS.index(action.target)
    gain = 0.0
    for each in (state.units[name] for name in state.group or (unit.id,)):
        if (square := state.grid.beside(each.square, *offset)) is not None:
            gain += values.value(each, square, values.friends, facing) - values.value(each, square, values.friends)
            gain -= 0.1 * (facing != values.post(each, square).facing)
    return gain


def _response(values: OrderValues, unit: Unit, action: Action) -> float:
    if action.target == LINE:
        return 0.1 if unit.steady else -0.3
    return 1 if Respond.parties(values.state)[2].then == morale.BREAKS else 0.4


def _manoeuvres(values: OrderValues, actions: Sequence[Action]) -> dict[Action, float]:
    state, found = values.state, {END: 0.0}
    goals: dict[str, dict[Square, Action]] = {}
    for action in actions:
        if action.verb == "move":
            goals.setdefault(action.piece, {})[state.grid.named[action.target]] = action
        elif action.verb in ("turn", "charge", "form", "rally"):
            found[action] = _deed(values, _with_its_group(state, action.piece), action)
    free = [unit for unit in state.standing(values.side) if not command.bar_to_orders(state, unit)] * values.by_order
    for name, moves in goals.items():
        group = _with_its_group(state, name)
        for square in _shortlist(values, group[0], list(moves)):
            found[moves[square]] = alone = values.march(group, square)
            if len(chain := values.companions(group, square, free)) > len(group):
                together, join = values.march(chain, square), Action("join", name, chain[len(group)].id)
                if together > max(alone, 2 * TRIFLE):
                    found[join] = max(found.get(join, NEVER), together)
    if state.group and max(found.values()) <= 0:  # to dismiss it could only lead to gathering it again
        found |= {max(found.keys() - {END}, key=lambda action: (found[action], action), default=END): TRIFLE}
    return _in_good_order(values, found) if values.doctrine.foresight else found


def _with_its_group(state: Battlefield, name: str) -> list[Unit]:
    return [state.units[each] for each in dict.fromkeys((name, *state.group))]


def _shortlist(values: OrderValues, unit: Unit, squares: list[Square]) -> list[Square]:
    needs, pace = values.open_to.reach(unit).needs, movement.pace(unit)
    bands: list[list[Square]] = [[] for _ in range(MOST_MOVES)]
    for square in sorted(squares, key=lambda square: needs[square] / 1000 - values.post(unit, square).value):
        bands[int((needs[square] - 0.1) // pace)].append(square)
    return [square for moves, band in enumerate(bands) for square in band[: SHORTLIST + 2 * (moves == 0)]]


def _deed(values: OrderValues, group: Sequence[Unit], action: Action) -> float:
    unit = group[0]
    if action.verb == "charge":
        target = values.state.units[action.target]
        charge = values.open_to.charge(unit, target, MOST_MOVES)
        return values.charge(unit, target, charge) - 0.1 * (len(group) - 1) if isinstance(charge, Charge) else NEVER
    if action.verb == "turn":
        gain = (
            sum(values.value(each, each.square, values.friends) - values.staying[each.id] for each in group)
            - values.doctrine.inertia
        )
    elif action.verb == "form":
        gain = sum(values.change(each, action.target, each.square, each.facing) for each in group)
    else:
        gain = values.rally(unit)
    return gain * (values.chances(group)[0] if gain > 0 else 1)


def _in_good_order(values: OrderValues, found: dict[Action, float]) -> dict[Action, float]:
    """An order that may be the commander's last waits for his others, and initiative waits for a rally."""
    state, best = values.state, dict[str, float]()
    wanted = {action: gain for action, gain in found.items() if gain > 0 and action.piece}
    for action, gain in wanted.items():
        best[action.piece] = max(gain, best.get(action.piece, 0))
    for action, gain in wanted.items():
        unit = state.units[action.piece]
        if state.step == "initiative" and unit.casualties > 1:
            found[action] -= 0.5 * values.rally(unit)
        elif values.by_order and not state.group and action.verb != "join":
            others = sum(
                each for name, each in best.items() if name != unit.id and state.units[name].brigade == unit.brigade
            )
            last = 1 if action.verb == "rally" else 1 - values.chances([unit])[0]
            found[action] = max(min(gain, TRIFLE), gain * gain / (gain + last * others))
    return found


greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
