"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.actions import END, Action
from game.core.grid import FACINGS, Facing, Square
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import melee, morale, movement, orders, shooting
from game.rulesets.brigade_orders.country import WORKS
from game.rulesets.brigade_orders.movement import Charge, Leg, Manoeuvres
from game.rulesets.brigade_orders.state import RADIUS, Battlefield
from game.rulesets.brigade_orders.steps import MACHINE, command
from game.rulesets.brigade_orders.tactics import generalship, harm
from game.rulesets.brigade_orders.tactics.staff import Staff
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, HOLDING, STIRRED, Unit
from game.tabletop.brigades import under
from game.tabletop.field import Commander
from game.tabletop.handfuls import at_least
from game.tabletop.outlook import Doctrine
from game.tabletop.staff import NEVER, TRIFLE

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


def merits(doctrine: Doctrine, field: Battlefield, actions: Sequence[Action]) -> list[float]:
    staff = Staff(field, MACHINE.decision(field).decider(field), doctrine)
    if weigh := {"command": _orders, "object": _objects, "move": _moves, "bonus": _moves}.get(field.step):
        found = dict(weigh(staff, actions))
        return [0 if action == END else found.get(action, NEVER) for action in actions]
    return [0 if action == END else JUDGES[action.verb](staff, action) for action in actions]


def _orders(staff: Staff, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    field = staff.field
    for name in dict.fromkeys(action.piece for action in actions if action.piece in field.orders):
        brigadier = field.commanders[name]
        if found := generalship.wanted(staff, brigadier):
            chance = orders.chance_of_changing(field, orders.issuers(field, brigadier)[0], brigadier)
            yield Action("order", name, found[0].kind), found[1] * (0.2 + chance / 4)


def _objects(staff: Staff, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    """The one that was meant; or failing that, the nearest."""
    field, officer = staff.field, staff.field.commanders[staff.field.task.piece]
    found = generalship.wanted(staff, officer) if officer.kind == BRIGADIER else None
    for action in (action for action in actions if action.verb in ("at", "on")):
        order = command.order_meant(field, action)
        square = field.units[action.target].square if order.brigadier else order.square
        meant = found is not None and order[:3] == found[0][:3]
        yield action, (0.2 if meant else NEVER / 2) - field.tape.ranges[officer.square][square] / 1000


def _charge(staff: Staff, action: Action) -> float:
    field = staff.field
    unit, target = field.units[action.piece], field.units[action.target]
    charge, leave = Manoeuvres(field, unit.side).charge(unit, target), orders.leave_to_charge(field, unit, target)
    assert isinstance(charge, Charge) and isinstance(leave, orders.Leave)
    country, cover = field.country, field.country.cover(target.square, charge.end)
    edge = bool(field.attached(unit)) - bool(field.attached(target)) - 2 * (cover == WORKS) + field.engaged(target)
    edge += country.uphill(charge.end, target.square) - country.uphill(target.square, charge.end)
    flank = field.arc_of(target, unit) != "front"
    ours, theirs = harm.onset(harm.plain(unit), harm.plain(target), flank, bool(cover), edge)
    nerve, home = morale.chance_of_passing(field, unit), movement.chance_of(charge.leg.dice, charge.leg.need)
    if not staff.doctrine.foresight:
        return nerve * home * staff.assault(unit, target, ours, theirs) - (1 - nerve) * staff.tiring(unit) - TRIFLE
    wasted = staff.post(unit, unit.square, unit.facing).fire + staff.tiring(unit)
    gain = home * staff.assault(unit, target, ours, theirs) - (1 - home) * wasted
    winded = staff.tiring(unit) * _wear(field, unit, charge.leg, 0)
    return at_least(leave.needed) * (nerve * (gain - winded) - (1 - nerve) * (wasted + staff.tiring(unit))) - TRIFLE


def _fire(staff: Staff, action: Action) -> float:
    """At a charger; or else only what it adds to the shot that ending the step would give."""
    field, unit = staff.field, staff.field.units[action.piece]
    shot = shooting.aim(field, unit, field.units[action.target or field.task.target])
    usual = shooting.usual_shot(field, unit) if action.target else None
    return staff.harm(shot) - staff.harm(usual) - TRIFLE if usual else 2 * staff.harm(shot)


def _hold(staff: Staff, action: Action) -> float:
    unit = staff.field.units[action.piece]
    usual = shooting.usual_shot(staff.field, unit)
    return staff.rest(unit) - (staff.doctrine.fire * staff.harm(usual) if usual else 0) - TRIFLE


def _follow(staff: Staff, action: Action) -> float:
    unit, loser = staff.field.units[action.piece], staff.field.units[staff.field.task.target]
    ours, theirs = (sum(each.amount for each in melee.quality(*pair, True)) for pair in ((unit, loser), (loser, unit)))
    return 0.1 * (ours - theirs) + 0.05


def _wear(field: Battlefield, unit: Unit, leg: Leg, asked: int) -> float:
    """About the DPs that its dice would cost."""
    worst = movement.disrupting(field, unit, [square for square, _ in leg.path])
    return sum((worst if die == 6 else (0, 0, 1, 3)[worst]) / 6 for die in leg.dice[: leg.count(asked)])


def _stay(staff: Staff, unit: Unit) -> float:
    resting = max(0, staff.rest(unit) - staff.post(unit, unit.square, unit.facing).fire)
    return staff.staying[unit.id] + resting + staff.doctrine.inertia


def _going(staff: Staff, unit: Unit, square: Square, facing: Facing, leg: Leg, asked: int = 0) -> float:
    """What that move would gain, with what it would come to if the dice fell short."""
    after = unit._replace(spent=unit.spent + leg.aside + leg.count(asked)).marked(STIRRED)
    after = after.marked(HOLDING) if shooting.unable(after) else after
    chance, value = leg.chance(asked), staff.value(after, square, staff.friends, facing)
    if chance < 1:
        short = leg.path[-2][0] if len(leg.path) > 1 and leg.path[-2][0] not in staff.field.at else unit.square
        value = chance * value + (1 - chance) * staff.value(after, short, staff.friends, facing)
    return value - _stay(staff, unit) - 0.6 * staff.tiring(unit) * _wear(staff.field, unit, leg, asked)


def _face(staff: Staff, action: Action) -> float:
    field, unit, facing = staff.field, staff.field.units[action.piece], FACINGS.index(action.target)
    leg = Manoeuvres(field, unit.side).legs(unit)[field.task.square][facing]
    return _going(staff, unit, field.task.square, facing, leg, field.task.number)


JUDGES: dict[str, Callable[[Staff, Action], float]] = {
    "charge": _charge,
    "fire": _fire,
    "hold": _hold,
    "follow": _follow,
    "face": _face,
    "dice": lambda staff, action: NEVER,
    "evade": lambda staff, action: 2,
    "countercharge": lambda staff, action: (
        morale.chance_of_passing(staff.field, staff.field.units[action.piece]) / 2 - 0.3
    ),
}


def _moves(staff: Staff, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    field, goals = staff.field, dict[str, dict[Square, Action]]()
    open_to = Manoeuvres(field, staff.side)
    for action in actions:
        if action.verb == "move":
            goals.setdefault(action.piece, {})[field.grid.named[action.target]] = action
        elif action.verb == "turn":
            unit = field.units[action.piece]
            legs = (each for each in open_to.legs(unit)[unit.square].items() if each[0] != unit.facing)
            yield action, max(_going(staff, unit, unit.square, *each) for each in legs)
        elif action.verb == "form":
            unit = field.units[action.piece]
            changed = unit._replace(formation=action.target).marked(STIRRED)
            yield action, staff.value(changed, unit.square, staff.friends, unit.facing) - _stay(staff, unit) - TRIFLE
    for name, moves in goals.items():
        if general := field.commanders.get(name):
            stay = _post(staff, general, general.square)
            yield from ((moves[each], _post(staff, general, each) - stay - 0.004) for each in moves if each in field.at)
        else:
            yield from _marches(staff, field.units[name], open_to.legs(field.units[name], field.step == "bonus"), moves)


def _marches(
    staff: Staff, unit: Unit, legs: dict[Square, dict[Facing, Leg]], moves: dict[Square, Action]
) -> Iterator[tuple[Action, float]]:
    posts, about, here, rough = (
        staff.posts[unit.id],
        staff.outlook.about,
        staff.post(unit, unit.square, unit.facing).value,
        [],
    )
    for square in moves:
        for facing in legs[square].keys() & {about[square][1], unit.facing} or legs[square]:
            leg = legs[square][facing]
            rough.append(((posts[square, facing].value - here) * leg.chance() - leg.need / 1000, square, facing))
    short = [each for each in rough if len(legs[each[1]][each[2]].path) == 1]
    best: dict[Action, float] = {}
    for _, square, facing in {*sorted(rough)[-SHORTLIST:], *sorted(short)[-2:]}:
        gain = _going(staff, unit, square, facing, legs[square][facing])
        best[moves[square]] = max(best.get(moves[square], NEVER), gain)
    return iter(best.items())


def _post(staff: Staff, general: Commander, square: Square) -> float:
    """With the unit that most needs steadying, and near the rest. It is small, so that he rides last."""
    field, unit = staff.field, staff.field.at.get(square)
    own = under(field, general) if general.kind == BRIGADIER else field.standing(general.side)
    reach = sum(field.tape.ranges[square][each.square] <= RADIUS for each in own) / max(1, len(own))
    if unit is None or any(each is not general and each.square == square for each in field.commanders.values()):
        return 0.03 * reach
    near = bool(field.tape.within[square, 16] & field.held[ENEMY[staff.side]])
    need = unit.dps * (1 + unit.grade.raw / 2) + 2 * field.engaged(unit) + 2 * unit.fleeing + near
    return 0.03 * reach * (1 if general.kind == CHIEF else 2) + 0.01 + 0.008 * need * staff.doctrine.foresight


greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
