"""The merits of a group's actions, with the cards and the changes that open the way to better ones."""

from collections.abc import Sequence

from game.core.actions import END, Action
from game.rulesets.skirmish import cards
from game.rulesets.skirmish.state import WILD, Battlefield
from game.rulesets.skirmish.steps import MACHINE, acting
from game.rulesets.skirmish.tactics.order_values import OrderValues
from game.rulesets.skirmish.tactics.plans import Plans
from game.rulesets.skirmish.units import (
    CRASHING_VOLLEY,
    DRILL,
    PAS_DE_CHARGE,
    QUICK_FIRE,
    THIN_RED_LINE,
    Group,
)
from game.tabletop.tactics.order_values import NEVER, TRIFLE

ACT = acting.Act()
STUCK = 0.12
"""For each group. A formation that can gain no more than this looks for another shape to move in."""


def card_price(values: OrderValues, count: int) -> float:
    """A marshal is the slower to spend, since a card that is kept can buy a whole activation when the turn ends."""
    return count * (0.42 if values.doctrine.foresight else 0.22)


def _plain_merits(plans: Plans, actions: Sequence[Action]) -> dict[Action, float]:
    found = {
        action: plans.merit(action)
        for action in actions
        if action.verb not in ("move", "card", "direct", "detach", "end")
    }
    if actions and actions[-1].verb == "move":
        names = plans.state.grid.names
        found |= {Action("move", plans.unit.id, names[square]): merit for square, merit in plans.marches()}
    return found


def _after(values: OrderValues, state: Battlefield, action: Action) -> Plans | None:
    """If it rolls no dice."""
    trial = state.copy()
    ACT.apply(trial, action, [])
    while trial.step == "aftermath":
        MACHINE.steps[trial.step].finish(trial, [])
    return Plans(values, trial, hasty=True) if trial.step == "act" else None


def _best(plans: Plans) -> float:
    return max([0, *_plain_merits(plans, ACT.actions(plans.state)).values()])


def merits(
    values: OrderValues, state: Battlefield, actions: Sequence[Action], hasty: bool = False
) -> dict[Action, float]:
    plans, actions = Plans(values, state, hasty), [action for action in actions if action != END]
    found = _plain_merits(plans, actions)
    choice = max(found, key=found.__getitem__, default=END)
    best = max(0, found.get(choice, 0))
    stuck = best < STUCK * len(plans.groups) and not plans.volley and values.square_values.urgency > STUCK / 2
    for action in actions:
        if action.verb in ("card", "direct"):
            gain = _card(values, plans, action, choice, best)
            found[action] = best + gain if gain > 0 else NEVER
        elif stuck and _reshapes(plans, action) and (after := _after(values, state, action)):
            change = -0.2 if action.verb == "detach" else after.now - plans.now
            found[action] = max(found.get(action, NEVER), change + 1.5 * _best(after) - TRIFLE)
    return found


def _reshapes(plans: Plans, action: Action) -> bool:
    if not plans.moves.shape:
        return action.verb == "turn" and not plans.unit.afoot
    splitting = (
        action.verb == "detach" and not plans.values.doctrine.foresight
    )  # it costs an initiative every turn after
    return splitting or action.verb == "turn" or action.target == "open_column"


def _card(values: OrderValues, plans: Plans, action: Action, choice: Action, best: float) -> float:
    """What it adds to the best that can be done without it."""
    use, state = action.target, plans.state
    price = 0.15 if action.verb == "direct" else card_price(values, cards.price(plans.groups, use))
    firing = action.verb == "direct" or use in (cards.SHOOTING, CRASHING_VOLLEY)
    if use == DRILL:
        return 0.3 * best * (choice.verb == "form") - price
    wanted = (
        choice.verb == "fire"
        if firing
        else use in (QUICK_FIRE, THIN_RED_LINE, PAS_DE_CHARGE) or choice.verb in ("move", "charge")
    )
    if not wanted or (after := _after(values, state, action)) is None:
        return NEVER
    if firing:
        return after.best_fire - best - price
    if use == THIN_RED_LINE:
        trial = after.state.copy()
        trial.activation = trial.acting._replace(strides=acting.RUSH)
        rush = Plans(values, trial)
        charges = [rush.merit(each) for each in ACT.actions(trial) if each.verb == "charge"]
        return after.best_fire + max(charges, default=NEVER) - best - price
    eased = after.now - plans.now + plans.loading * (plans.unloaded - after.unloaded)
    eased += 0.15 * sum(each.shock for each in plans.groups) - 0.15 * sum(each.shock for each in after.groups)
    return _best(after) + eased - best - price


def promise(values: OrderValues, unit: Group, leader: str = "") -> float:
    """Of activating it, without cards."""
    state = values.state.copy()
    acting.activate(state, unit, leader)
    state.hands = dict.fromkeys(state.hands, 0)
    for each in state.body(unit):  # as the staff knows them, so that it need not look at them afresh
        state.put(values.state.units[each.id])
    if state.step == "obey":
        state.pop()
        state.activation = state.acting.given(WILD) if Plans(values, state).volley else state.acting
    return max([0, *merits(values, state, ACT.actions(state), hasty=True).values()])
