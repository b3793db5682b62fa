"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.actions import END, Action, Refusal
from game.core.grid import Square
from game.core.sides import ENEMY
from game.core.tables import Lazy
from game.rulesets.skirmish import cards, fisticuffs, formations, leaders
from game.rulesets.skirmish.state import AMBUSH, BONUS, Battlefield, Command
from game.rulesets.skirmish.steps import MACHINE, moving, playing
from game.rulesets.skirmish.tactics import activations, harm
from game.rulesets.skirmish.tactics.activations import card_price
from game.rulesets.skirmish.tactics.plans import Plans
from game.rulesets.skirmish.tactics.staff import Staff
from game.rulesets.skirmish.units import ARRIVED, LINE, QUICK_FIRE, Group
from game.tabletop import battle_line
from game.tabletop.field import OFF, Commander
from game.tabletop.handfuls import two_dice_at_least
from game.tabletop.outlook import Doctrine
from game.tabletop.staff import NEVER, TRIFLE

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


def merits(doctrine: Doctrine, field: Battlefield, actions: Sequence[Action]) -> list[float]:
    found = dict(JUDGES[field.step](Staff(field, MACHINE.decision(field).decider(field), doctrine), actions))
    return [0 if action == END else found.get(action, NEVER) for action in actions]


def _promises(staff: Staff, leader: str = "") -> Callable[[Group], float]:
    """The groups of a formation share one."""
    field = staff.field
    known: Lazy[str, float] = Lazy(lambda name: activations.promise(staff, field.units[name], leader))
    return lambda unit: known[formations.front(field, unit)[0].id] - TRIFLE * (unit != formations.front(field, unit)[0])


def _rally(staff: Staff, unit: Group) -> float:
    eased = harm.health(unit._replace(shock=unit.shock - 1)) - harm.health(unit)
    return staff.doctrine.rallying * staff.worth(unit) * max(eased, 0.04) * (1 + unit.shock / unit.men / 2)


def _orders(staff: Staff, leader: Commander, promise: Callable[[Group], float]) -> list[float]:
    """The worth of each thing that he could spend an initiative on, the best first."""
    field, near = staff.field, staff.field.standing(leader.side)
    near = [
        each
        for each in near
        if not leaders.bar_to_commanding(field, leader, each) and not leaders.bar_to_activating(field, each)
    ]
    bodies = {field.formation(each).members: promise(formations.front(field, each)[0]) for each in near}
    rallies = [
        _rally(staff, each) for each in leaders.his_own(field, leader) if not each.broken for _ in range(each.shock)
    ]
    return sorted([*bodies.values(), *rallies], reverse=True)


def _lead(staff: Staff, actions: Sequence[Action]) -> Weighed:
    field, left = staff.field, staff.field.leading.initiatives
    leader = field.commanders[field.leading.leader]
    if arrivals := [action for action in actions if action.verb == "deploy"]:
        yield from _deployments(staff, leader, arrivals)
        if _in_the_open(staff, leader):
            return
    promise = _promises(staff, leader.id)
    worths = {action: promise(field.units[action.target]) for action in actions if action.verb == "activate"}
    busy = len({field.formation(field.units[each.target]).members for each, merit in worths.items() if merit > 0.25})
    first = max(worths.values(), default=0) * (staff.doctrine.foresight and left > busy)
    yield from worths.items()
    for action in actions:
        verb, _, target, other = action
        if verb == "rally":
            yield action, _rally(staff, field.units[target]) + first
        elif verb == "combine":
            yield action, 0.2 + first
        elif verb == "join":
            yield action, _joining(staff, field.units[other], field.units[target], first)
        elif verb == "urge" and not left:
            yield action, max(_orders(staff, leader, promise), default=0) - card_price(staff, 1)
        elif verb == "move" and (host := field.at.get(field.grid.named[target])):
            chance = two_dice_at_least(round(leaders.walk(field, leader).needs[host.square]))
            yield (
                action,
                (0.3 + 0.7 * chance) * (_post(staff, leader, host) - _post(staff, leader, field.at.get(leader.square)))
                - 0.1,
            )
    yield from _rejoining(staff, leader, actions)


def _joining(staff: Staff, host: Group, unit: Group, first: float) -> float:
    field, joined = staff.field, leaders.joining(staff.field, host, unit)
    assert not isinstance(joined, Refusal)
    formation, (_, square, facing) = joined
    change = staff.value(unit, square, staff.friends, facing) - staff.staying[unit.id]
    if not leaders.within_an_inch(field, host, unit):
        return change + 0.1
    gain = change + (0.25 if formation.shape == LINE else 0.1 * (not staff.post(host, host.square).fire))
    return gain + first * (gain > 0.1)


def _post(staff: Staff, leader: Commander, host: Group | None) -> float:
    """With the groups that most need him."""
    if host is None or host.broken:
        return -0.6
    groups = staff.field.body(host)
    rivals = [each for each in staff.field.leaders_with(groups) if each.id != leader.id]
    fighting = bool(staff.post(host, host.square).fire)
    return sum(0.1 + 0.04 * each.shock + 0.05 * fighting for each in groups) * (0.3 if rivals else 1) + 0.2 * bool(
        host.weapon or host.formed
    )


def _rejoining(staff: Staff, leader: Commander, actions: Sequence[Action]) -> Weighed:
    """One who is alone, or with men who are running, makes for the nearest who stand."""
    field, host = staff.field, staff.field.at.get(leader.square)
    hosts = [each.square for each in field.standing(leader.side) if not each.broken]
    moves = [action for action in actions if action.verb == "move"]
    if (host is None or host.broken) and hosts and moves:
        action = min(
            moves, key=lambda each: min(field.tape.ranges[field.grid.named[each.target]][square] for square in hosts)
        )
        yield from [(action, 0.1)] * (field.grid.named[action.target] not in field.at)


def _in_the_open(staff: Staff, leader: Commander) -> bool:
    """Whether it is time to bring his groups on. A side that need not attack lies in wait for a while."""
    field = staff.field
    lurking = not battle_line.pressing(field, staff.side) and not (field.command and field.command.how == AMBUSH)
    tactical = cards.ambuscade(field, leader) < cards.AN_AMBUSCADE
    return (
        not lurking
        or not tactical
        or _gap(staff) <= SPRUNG / 2
        or (_gap(staff) <= SPRUNG and not field.held[staff.side])
    )


def _gap(staff: Staff) -> float:
    ranges, enemies = staff.field.tape.ranges, staff.field.standing(ENEMY[staff.side])
    return min(
        (ranges[point.square][each.square] for point in staff.field.points(staff.side) for each in enemies), default=99
    )


def _deployments(staff: Staff, leader: Commander, actions: Sequence[Action]) -> Weighed:
    """One piece at a time, near its leader, and in line with those that have just come on."""
    field, name = staff.field, actions[0].piece
    arrived = sum(1 << each.square for each in field.standing(staff.side) if ARRIVED in each.marks)

    def worth(square: Square) -> float:
        if (unit := field.units.get(name)) is None:
            return _post(staff, leader, field.at.get(square))
        facing = leaders.nearest_point(field, unit, square).facing
        beside = bool(battle_line.shoulders(field.grid, square, facing) & arrived) * bool(unit.kind.shapes)
        led = leader.square == OFF or field.tape.ranges[leader.square][square] <= leaders.command_range(leader)
        return staff.value(unit.at(square, facing), square, staff.friends, facing) + 0.3 * beside + 0.3 * led

    values = {action: worth(field.grid.named[action.target]) for action in actions if action.piece == name}
    best = max(values.values())
    return ((action, value - best + 3) for action, value in values.items() if _in_the_open(staff, leader))


def _cards(staff: Staff, actions: Sequence[Action]) -> Weighed:
    field, step, promise = staff.field, MACHINE.decision(staff.field), _promises(staff)
    assert isinstance(step, playing.Cards)
    for action in (action for action in actions if action.piece):
        price = 0 if field.step == "leftovers" else card_price(staff, step.price(field, action))
        if action.verb == AMBUSH:
            yield action, (2 if _gap(staff) <= SPRUNG else NEVER) - price
        elif leader := field.commanders.get(action.piece):
            yield action, _leading(staff, leader, action.verb == BONUS) - price
        elif action.verb == QUICK_FIRE:
            unit = field.units[action.piece]
            yield action, sum(staff.post(each, each.square, each.facing).fire for each in field.body(unit)) - price
        else:
            yield action, promise(field.units[action.piece]) * _haste(staff) - price


def _haste(staff: Staff) -> float:
    """What part of an activation is gained by having it now, when it might have come anyway."""
    return 1 if staff.field.step == "leftovers" else 0.55 if staff.doctrine.foresight else 0.7


def _leading(staff: Staff, leader: Commander, bonus: bool) -> float:
    trial = staff.field.copy()
    trial.command = Command(leader.id, leader.rating, BONUS * bonus)
    ahead = Staff(trial, staff.side, staff.doctrine)
    return sum(_orders(ahead, leader, _promises(ahead, leader.id))[: leader.rating]) * (1 if bonus else _haste(staff))


def _paces(staff: Staff, actions: Sequence[Action]) -> Weighed:
    field, plans = staff.field, Plans(staff, staff.field)
    for action in actions:
        pace = moving.paces(field)[action.target]
        yield (
            action,
            plans.charged(field.task, pace)
            if field.task.target
            else plans.paced(plans.moves.destinations[field.task.square], pace),
        )


def _evasion(staff: Staff, actions: Sequence[Action]) -> Weighed:
    unit, charger = (staff.field.units[name] for name in staff.field.task[1:3])
    theirs, ours = harm.onset(harm.plain(charger), harm.plain(unit), False)
    yield actions[0], staff.worth(unit) * (ours - theirs) + 0.2


def _spurs(staff: Staff, actions: Sequence[Action]) -> Weighed:
    field, sides = staff.field, (staff.side, ENEMY[staff.side])
    ours, theirs = (fisticuffs.count(field, side) for side in sides)
    own, foes = (fisticuffs.sharing(field, side) for side in sides)
    less, more = (harm.mauling(foes, theirs, dice) - harm.mauling(own, dice, theirs) for dice in (ours, ours + 1))
    yield actions[0], staff.worth(foes[0]) * (more - less) - card_price(staff, 1)


JUDGES: dict[str, Callable[[Staff, Sequence[Action]], Weighed]] = {
    "play": _cards,
    "interrupt": _cards,
    "leftovers": _cards,
    "lead": _lead,
    "act": lambda staff, actions: iter(activations.merits(staff, staff.field, actions).items()),
    "pace": _paces,
    "evade": _evasion,
    "spur": _spurs,
    "withdraw": lambda staff, actions: ((action, -abs(int(action.target) - 2) / 10) for action in actions),
}
greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
