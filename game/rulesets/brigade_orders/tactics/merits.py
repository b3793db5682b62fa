"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.actions import END, Action
from game.core.grid import FACINGS, Facing, Square
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import melee, morale, movement, orders, shooting
from game.rulesets.brigade_orders.movement import Charge, Leg, Manoeuvres
from game.rulesets.brigade_orders.state import RADIUS, Battlefield
from game.rulesets.brigade_orders.steps import MACHINE, command
from game.rulesets.brigade_orders.tactics import generalship, harm
from game.rulesets.brigade_orders.tactics.order_values import OrderValues
from game.rulesets.brigade_orders.terrain import WORKS
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, HOLDING, STIRRED, Unit
from game.tabletop.brigades import under
from game.tabletop.handfuls import at_least
from game.tabletop.pieces import Commander
from game.tabletop.tactics.order_values import NEVER, TRIFLE
from game.tabletop.tactics.square_values import Doctrine

GREEDY = Doctrine(front=0.1, line=0.03, company=0.04, rallying=0, inertia=0.02)
FARSIGHTED = Doctrine(
    fire=1.2,
    line=0.05,
    company=0.05,
    caution=0.35,
    wariness=0.5,
    ambition=0.3,
    massing=0.25,
    front=0.1,
    odds=0.05,
    focus=0.8,
    inertia=0.02,
    foresight=True,
)
SHORTLIST = 3
"""How many of a unit's destinations are looked at closely."""


def merits(doctrine: Doctrine, state: Battlefield, actions: Sequence[Action]) -> list[float]:
    values = OrderValues(state, MACHINE.decision(state).decider(state), doctrine)
    if weigh := {"command": _orders, "object": _objects, "move": _moves, "bonus": _moves}.get(state.step):
        found = dict(weigh(values, actions))
        return [0 if action == END else found.get(action, NEVER) for action in actions]
    return [0 if action == END else JUDGES[action.verb](values, action) for action in actions]


def _orders(values: OrderValues, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    state = values.state
    for name in dict.fromkeys(action.piece for action in actions if action.piece in state.orders):
        brigadier = state.commanders[name]
        if found := generalship.wanted(values, brigadier):
            chance = orders.chance_of_changing(state, orders.issuers(state, brigadier)[0], brigadier)
            yield Action("order", name, found[0].kind), found[1] * (0.2 + chance / 4)


def _objects(values: OrderValues, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    """The one that was meant; or failing that, the nearest."""
    state, officer = values.state, values.state.commanders[values.state.task.piece]
    found = generalship.wanted(values, officer) if officer.kind == BRIGADIER else None
    for action in (action for action in actions if action.verb in ("at", "on")):
        order = command.order_meant(state, action)
        square = state.units[action.target].square if order.brigadier else order.square
        meant = found is not None and order[:3] == found[0][:3]
        yield action, (0.2 if meant else NEVER / 2) - state.tape.ranges[officer.square][square] / 1000


def _charge(values: OrderValues, action: Action) -> float:
    state = values.state
    unit, target = state.units[action.piece], state.units[action.target]
    charge, leave = Manoeuvres(state, unit.side).charge(unit, target), orders.leave_to_charge(state, unit, target)
    assert isinstance(charge, Charge) and isinstance(leave, orders.Leave)
    terrain_map, cover = state.terrain_map, state.terrain_map.cover(target.square, charge.end)
    edge = bool(state.attached(unit)) - bool(state.attached(target)) - 2 * (cover == WORKS) + state.engaged(target)
    edge += terrain_map.uphill(charge.end, target.square) - terrain_map.uphill(target.square, charge.end)
    flank = state.arc_of(target, unit) != "front"
    ours, theirs = harm.onset(harm.essentials(unit), harm.essentials(target), flank, bool(cover), edge)
    nerve, home = morale.chance_of_passing(state, unit), movement.chance_of(charge.leg.dice, charge.leg.need)
    if not values.doctrine.foresight:
        return nerve * home * values.assault(unit, target, ours, theirs) - (1 - nerve) * values.tiring(unit) - TRIFLE
    wasted = values.post(unit, unit.square, unit.facing).fire + values.tiring(unit)
    gain = home * values.assault(unit, target, ours, theirs) - (1 - home) * wasted
    winded = values.tiring(unit) * _wear(state, unit, charge.leg, 0)
    return at_least(leave.needed) * (nerve * (gain - winded) - (1 - nerve) * (wasted + values.tiring(unit))) - TRIFLE


def _fire(values: OrderValues, action: Action) -> float:
    """At a charger; or else only what it adds to the shot that ending the step would give."""
    state, unit = values.state, values.state.units[action.piece]
    shot = shooting.aim(state, unit, state.units[action.target or state.task.target])
    usual = shooting.usual_shot(state, unit) if action.target else None
    return values.harm(shot) - values.harm(usual) - TRIFLE if usual else 2 * values.harm(shot)


def _hold(values: OrderValues, action: Action) -> float:
    unit = values.state.units[action.piece]
    usual = shooting.usual_shot(values.state, unit)
    return values.rest(unit) - (values.doctrine.fire * values.harm(usual) if usual else 0) - TRIFLE


def _follow(values: OrderValues, action: Action) -> float:
    unit, loser = values.state.units[action.piece], values.state.units[values.state.task.target]
    ours, theirs = (sum(each.amount for each in melee.quality(*pair, True)) for pair in ((unit, loser), (loser, unit)))
    return 0.1 * (ours - theirs) + 0.05


def _wear(state: Battlefield, unit: Unit, leg: Leg, asked: int) -> float:
    """About the DPs that its dice would cost."""
    worst = movement.disrupting(state, unit, [square for square, _ in leg.path])
    return sum((worst if die == 6 else (0, 0, 1, 3)[worst]) / 6 for die in leg.dice[: leg.count(asked)])


def _stay(values: OrderValues, unit: Unit) -> float:
    resting = max(0, values.rest(unit) - values.post(unit, unit.square, unit.facing).fire)
    return values.staying[unit.id] + resting + values.doctrine.inertia


def _going(values: OrderValues, unit: Unit, square: Square, facing: Facing, leg: Leg, asked: int = 0) -> float:
    """What that move would gain, with what it would come to if the dice fell short."""
    after = unit._replace(spent=unit.spent + leg.aside + leg.count(asked)).marked(STIRRED)
    after = after.marked(HOLDING) if shooting.unable(after) else after
    chance, value = leg.chance(asked), values.value(after, square, values.friends, facing)
    if chance < 1:
        short = leg.path[-2][0] if len(leg.path) > 1 and leg.path[-2][0] not in values.state.at else unit.square
        value = chance * value + (1 - chance) * values.value(after, short, values.friends, facing)
    return value - _stay(values, unit) - 0.6 * values.tiring(unit) * _wear(values.state, unit, leg, asked)


def _face(values: OrderValues, action: Action) -> float:
    state, unit, facing = values.state, values.state.units[action.piece], FACINGS.index(action.target)
    leg = Manoeuvres(state, unit.side).legs(unit)[state.task.square][facing]
    return _going(values, unit, state.task.square, facing, leg, state.task.number)


JUDGES: dict[str, Callable[[OrderValues, Action], float]] = {
    "charge": _charge,
    "fire": _fire,
    "hold": _hold,
    "follow": _follow,
    "face": _face,
    "dice": lambda values, action: NEVER,
    "evade": lambda values, action: 2,
    "countercharge": lambda values, action: (
        morale.chance_of_passing(values.state, values.state.units[action.piece]) / 2 - 0.3
    ),
}


def _moves(values: OrderValues, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    state, goals = values.state, dict[str, dict[Square, Action]]()
    open_to = Manoeuvres(state, values.side)
    for action in actions:
        if action.verb == "move":
            goals.setdefault(action.piece, {})[state.grid.named[action.target]] = action
        elif action.verb == "turn":
            unit = state.units[action.piece]
            legs = (each for each in open_to.legs(unit)[unit.square].items() if each[0] != unit.facing)
            yield action, max(_going(values, unit, unit.square, *each) for each in legs)
        elif action.verb == "form":
            unit = state.units[action.piece]
            changed = unit._replace(formation=action.target).marked(STIRRED)
            yield action, values.value(changed, unit.square, values.friends, unit.facing) - _stay(values, unit) - TRIFLE
    for name, moves in goals.items():
        if general := state.commanders.get(name):
            stay = _post(values, general, general.square)
            yield from (
                (moves[each], _post(values, general, each) - stay - 0.004) for each in moves if each in state.at
            )
        else:
            yield from _marches(
                values, state.units[name], open_to.legs(state.units[name], state.step == "bonus"), moves
            )


def _marches(
    values: OrderValues, unit: Unit, legs: dict[Square, dict[Facing, Leg]], moves: dict[Square, Action]
) -> Iterator[tuple[Action, float]]:
    posts, about, here, rough = (
        values.posts[unit.id],
        values.square_values.about,
        values.post(unit, unit.square, unit.facing).value,
        [],
    )
    for square in moves:
        for facing in legs[square].keys() & {about[square][1], unit.facing} or legs[square]:
            leg = legs[square][facing]
            rough.append(((posts[square, facing].value - here) * leg.chance() - leg.need / 1000, square, facing))
    short = [each for each in rough if len(legs[each[1]][each[2]].path) == 1]
    best: dict[Action, float] = {}
    for _, square, facing in {*sorted(rough)[-SHORTLIST:], *sorted(short)[-2:]}:
        gain = _going(values, unit, square, facing, legs[square][facing])
        best[moves[square]] = max(best.get(moves[square], NEVER), gain)
    return iter(best.items())


def _post(values: OrderValues, general: Commander, square: Square) -> float:
    """With the unit that most needs steadying, and near the rest. It is small, so that he rides last."""
    state, unit = values.state, values.state.at.get(square)
    own = under(state, general) if general.kind == BRIGADIER else state.standing(general.side)
    reach = sum(state.tape.ranges[square][each.square] <= RADIUS for each in own) / max(1, len(own))
    if unit is None or any(each is not general and each.square == square for each in state.commanders.values()):
        return 0.03 * reach
    near = bool(state.tape.within[square, 16] & state.held[ENEMY[values.side]])
    need = unit.dps * (1 + unit.grade.raw / 2) + 2 * state.engaged(unit) + 2 * unit.fleeing + near
    return 0.03 * reach * (1 if general.kind == CHIEF else 2) + 0.01 + 0.008 * need * values.doctrine.foresight


greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
