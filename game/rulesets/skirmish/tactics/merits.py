"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.actions import END, Action, Refusal
from game.core.caching import Lazy
from game.core.grid import OFF, Square
from game.core.sides import ENEMY
from game.rulesets.skirmish import cards, fisticuffs, formations, leaders
from game.rulesets.skirmish.state import AMBUSH, BONUS, Battlefield, Command
from game.rulesets.skirmish.steps import MACHINE, moving, playing
from game.rulesets.skirmish.tactics import activations, harm
from game.rulesets.skirmish.tactics.activations import card_price
from game.rulesets.skirmish.tactics.order_values import OrderValues
from game.rulesets.skirmish.tactics.plans import Plans
from game.rulesets.skirmish.units import ARRIVED, LINE, QUICK_FIRE, Group
from game.tabletop.handfuls import two_dice_at_least
from game.tabletop.pieces import Commander
from game.tabletop.tactics import battle_line
from game.tabletop.tactics.order_values import NEVER, TRIFLE
from game.tabletop.tactics.square_values import Doctrine

GREEDY = Doctrine(front=0.08, line=0.02, company=0.03, rallying=0.8, inertia=0.03)
FARSIGHTED = Doctrine(
    fire=1.2,
    line=0.03,
    company=0.04,
    caution=0.42,
    wariness=0.35,
    ambition=0.25,
    prudence=1.15,
    massing=0.1,
    haste=0.6,
    front=0.08,
    odds=0.04,
    focus=0.8,
    rallying=1.6,
    inertia=0.03,
    foresight=True,
)
SPRUNG = 24
"""Inches from the deployment point, at which an enemy is worth showing oneself to."""
Weighed = Iterator[tuple[Action, float]]


def merits(doctrine: Doctrine, state: Battlefield, actions: Sequence[Action]) -> list[float]:
    found = dict(JUDGES[state.step](OrderValues(state, MACHINE.decision(state).decider(state), doctrine), actions))
    return [0 if action == END else found.get(action, NEVER) for action in actions]


def _promises(values: OrderValues, leader: str = "") -> Callable[[Group], float]:
    """The groups of a formation share one."""
    state = values.state
    known: Lazy[str, float] = Lazy(lambda name: activations.promise(values, state.units[name], leader))
    return lambda unit: known[formations.front(state, unit)[0].id] - TRIFLE * (unit != formations.front(state, unit)[0])


def _rally(values: OrderValues, unit: Group) -> float:
    eased = harm.health(unit._replace(shock=unit.shock - 1)) - harm.health(unit)
    return values.doctrine.rallying * values.worth(unit) * max(eased, 0.04) * (1 + unit.shock / unit.men / 2)


def _orders(values: OrderValues, leader: Commander, promise: Callable[[Group], float]) -> list[float]:
    """The worth of each thing that he could spend an initiative on, the best first."""
    state, near = values.state, values.state.standing(leader.side)
    near = [
        each
        for each in near
        if not leaders.bar_to_commanding(state, leader, each) and not leaders.bar_to_activating(state, each)
    ]
    bodies = {state.formation(each).members: promise(formations.front(state, each)[0]) for each in near}
    rallies = [
        _rally(values, each) for each in leaders.his_own(state, leader) if not each.broken for _ in range(each.shock)
    ]
    return sorted([*bodies.values(), *rallies], reverse=True)


def _lead(values: OrderValues, actions: Sequence[Action]) -> Weighed:
    state, left = values.state, values.state.leading.initiatives
    leader = state.commanders[state.leading.leader]
    if arrivals := [action for action in actions if action.verb == "deploy"]:
        yield from _deployments(values, leader, arrivals)
        if _in_the_open(values, leader):
            return
    promise = _promises(values, leader.id)
    worths = {action: promise(state.units[action.target]) for action in actions if action.verb == "activate"}
    busy = len({state.formation(state.units[each.target]).members for each, merit in worths.items() if merit > 0.25})
    first = max(worths.values(), default=0) * (values.doctrine.foresight and left > busy)
    yield from worths.items()
    for action in actions:
        verb, _, target, other = action
        if verb == "rally":
            yield action, _rally(values, state.units[target]) + first
        elif verb == "combine":
            yield action, 0.2 + first
        elif verb == "join":
            yield action, _joining(values, state.units[other], state.units[target], first)
        elif verb == "urge" and not left:
            yield action, max(_orders(values, leader, promise), default=0) - card_price(values, 1)
        elif verb == "move" and (host := state.at.get(state.grid.named[target])):
            chance = two_dice_at_least(round(leaders.walk(state, leader).needs[host.square]))
            yield (
                action,
                (0.3 + 0.7 * chance)
                * (_post(values, leader, host) - _post(values, leader, state.at.get(leader.square)))
                - 0.1,
            )
    yield from _rejoining(values, leader, actions)


def _joining(values: OrderValues, host: Group, unit: Group, first: float) -> float:
    state, joined = values.state, leaders.joining(values.state, host, unit)
    assert not isinstance(joined, Refusal)
    formation, (_, square, facing) = joined
    change = values.value(unit, square, values.friends, facing) - values.staying[unit.id]
    if not leaders.within_an_inch(state, host, unit):
        return change + 0.1
    gain = change + (0.25 if formation.shape == LINE else 0.1 * (not values.post(host, host.square).fire))
    return gain + first * (gain > 0.1)


def _post(values: OrderValues, leader: Commander, host: Group | None) -> float:
    """With the groups that most need him."""
    if host is None or host.broken:
        return -0.6
    groups = values.state.body(host)
    rivals = [each for each in values.state.leaders_with(groups) if each.id != leader.id]
    fighting = bool(values.post(host, host.square).fire)
    return sum(0.1 + 0.04 * each.shock + 0.05 * fighting for each in groups) * (0.3 if rivals else 1) + 0.2 * bool(
        host.weapon or host.formed
    )


def _rejoining(values: OrderValues, leader: Commander, actions: Sequence[Action]) -> Weighed:
    """One who is alone, or with men who are running, makes for the nearest who stand."""
    state, host = values.state, values.state.at.get(leader.square)
    hosts = [each.square for each in state.standing(leader.side) if not each.broken]
    moves = [action for action in actions if action.verb == "move"]
    if (host is None or host.broken) and hosts and moves:
        action = min(
            moves, key=lambda each: min(state.tape.ranges[state.grid.named[each.target]][square] for square in hosts)
        )
        yield from [(action, 0.1)] * (state.grid.named[action.target] not in state.at)


def _in_the_open(values: OrderValues, leader: Commander) -> bool:
    """Whether it is time to bring his groups on. A side that need not attack lies in wait for a while."""
    state = values.state
    lurking = not battle_line.pressing(state, values.side) and not (state.command and state.command.how == AMBUSH)
    tactical = cards.ambuscade(state, leader) < cards.AN_AMBUSCADE
    return (
        not lurking
        or not tactical
        or _gap(values) <= SPRUNG / 2
        or (_gap(values) <= SPRUNG and not state.held[values.side])
    )


def _gap(values: OrderValues) -> float:
    ranges, enemies = values.state.tape.ranges, values.state.standing(ENEMY[values.side])
    return min(
        (ranges[point.square][each.square] for point in values.state.points(values.side) for each in enemies),
        default=99,
    )


def _deployments(values: OrderValues, leader: Commander, actions: Sequence[Action]) -> Weighed:
    """One piece at a time, near its leader, and in line with those that have just come on."""
    state, name = values.state, actions[0].piece
    arrived = sum(1 << each.square for each in state.standing(values.side) if ARRIVED in each.marks)

    def worth(square: Square) -> float:
        if (unit := state.units.get(name)) is None:
            return _post(values, leader, state.at.get(square))
        facing = leaders.nearest_point(state, unit, square).facing
        beside = bool(battle_line.shoulders(state.grid, square, facing) & arrived) * bool(unit.kind.shapes)
        led = leader.square == OFF or state.tape.ranges[leader.square][square] <= leaders.command_range(leader)
        return values.value(unit.at(square, facing), square, values.friends, facing) + 0.3 * beside + 0.3 * led

    worths = {action: worth(state.grid.named[action.target]) for action in actions if action.piece == name}
    best = max(worths.values())
    return ((action, value - best + 3) for action, value in worths.items() if _in_the_open(values, leader))


def _cards(values: OrderValues, actions: Sequence[Action]) -> Weighed:
    state, step, promise = values.state, MACHINE.decision(values.state), _promises(values)
    assert isinstance(step, playing.Cards)
    for action in (action for action in actions if action.piece):
        price = 0 if state.step == "leftovers" else card_price(values, step.price(state, action))
        if action.verb == AMBUSH:
            yield action, (2 if _gap(values) <= SPRUNG else NEVER) - price
        elif leader := state.commanders.get(action.piece):
            yield action, _leading(values, leader, action.verb == BONUS) - price
        elif action.verb == QUICK_FIRE:
            unit = state.units[action.piece]
            yield action, sum(values.post(each, each.square, each.facing).fire for each in state.body(unit)) - price
        else:
            yield action, promise(state.units[action.piece]) * _haste(values) - price


def _haste(values: OrderValues) -> float:
    """What part of an activation is gained by having it now, when it might have come anyway."""
    return 1 if values.state.step == "leftovers" else 0.55 if values.doctrine.foresight else 0.7


def _leading(values: OrderValues, leader: Commander, bonus: bool) -> float:
    trial = values.state.copy()
    trial.command = Command(leader.id, leader.rating, BONUS * bonus)
    ahead = OrderValues(trial, values.side, values.doctrine)
    return sum(_orders(ahead, leader, _promises(ahead, leader.id))[: leader.rating]) * (1 if bonus else _haste(values))


def _paces(values: OrderValues, actions: Sequence[Action]) -> Weighed:
    state, plans = values.state, Plans(values, values.state)
    for action in actions:
        pace = moving.paces(state)[action.target]
        yield (
            action,
            plans.charged(state.task, pace)
            if state.task.target
            else plans.paced(plans.moves.destinations[state.task.square], pace),
        )


def _evasion(values: OrderValues, actions: Sequence[Action]) -> Weighed:
    unit, charger = (values.state.units[name] for name in values.state.task[1:3])
    theirs, ours = harm.onset(harm.essentials(charger), harm.essentials(unit), False)
    yield actions[0], values.worth(unit) * (ours - theirs) + 0.2


def _spurs(values: OrderValues, actions: Sequence[Action]) -> Weighed:
    state, sides = values.state, (values.side, ENEMY[values.side])
    ours, theirs = (fisticuffs.count(state, side) for side in sides)
    own, foes = (fisticuffs.sharing(state, side) for side in sides)
    less, more = (harm.mauling(foes, theirs, dice) - harm.mauling(own, dice, theirs) for dice in (ours, ours + 1))
    yield actions[0], values.worth(foes[0]) * (more - less) - card_price(values, 1)


JUDGES: dict[str, Callable[[OrderValues, Sequence[Action]], Weighed]] = {
    "play": _cards,
    "interrupt": _cards,
    "leftovers": _cards,
    "lead": _lead,
    "act": lambda values, actions: iter(activations.merits(values, values.state, actions).items()),
    "pace": _paces,
    "evade": _evasion,
    "spur": _spurs,
    "withdraw": lambda values, actions: ((action, -abs(int(action.target) - 2) / 10) for action in actions),
}
greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
