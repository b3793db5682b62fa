"""What each action gains. The captain and the marshal weigh the same things, by different doctrines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.actions import END, Action
from game.core.grid import FACINGS, Facing, Square
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot import melee, morale, movement, odds, shooting
from game.rulesets.pike_and_shot.movement import Charge, Manoeuvres
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps import MACHINE, charging, moving
from game.rulesets.pike_and_shot.tactics import harm
from game.rulesets.pike_and_shot.tactics.staff import Staff
from game.rulesets.pike_and_shot.units import FIRED, FOOT, HORSE, LATELY, LIMBERED, UNLOADED, WHOLE, Unit
from game.tabletop import battle_line
from game.tabletop.field import Commander
from game.tabletop.outlook import Doctrine
from game.tabletop.staff import NEVER, TRIFLE

GREEDY = Doctrine(front=0.08, line=0.02, company=0.03, inertia=0.02)
FARSIGHTED = Doctrine(
    fire=0.87,
    line=0.03,
    company=0.04,
    caution=0.6,
    wariness=0.36,
    ambition=0.48,
    boldness=0.92,
    massing=0.05,
    haste=0.6,
    front=0.06,
    odds=0.04,
    inertia=0.02,
    foresight=True,
)
SHORTLIST = 3
"""How many of a unit's destinations are looked at closely."""


def merits(doctrine: Doctrine, field: Battlefield, actions: Sequence[Action]) -> list[float]:
    staff = Staff(field, MACHINE.decision(field).decider(field), doctrine)
    if field.step in ("move", "assault"):
        found = dict(_moves(staff, actions))
        return [0 if action == END else found.get(action, NEVER) for action in actions]
    return [0 if action == END else JUDGES.get(action.verb, _needless)(staff, action) for action in actions]


def _needless(staff: Staff, action: Action) -> float:
    return -1


def _spring(staff: Staff, action: Action) -> float:
    """Once there are foot near enough to use the breach."""
    field, near = staff.field, staff.field.tape.within[staff.field.markers[action.piece].square, 12]
    ready = any(unit.arm == FOOT for unit in field.units_in(near & staff.friends))
    return 1 if ready or field.turn > field.turns / 4 else -0.3


def _charge(staff: Staff, action: Action) -> float:
    field = staff.field
    unit, target = field.units[action.piece], field.units[action.target]
    charge = Manoeuvres(field, unit.side).charge(unit, target)
    assert isinstance(charge, Charge)
    vantage = field.country.uphill(charge.end, target.square) - bool(
        melee.vantage(field.country, target.square, charge.end, True)
    )
    busy = field.engaged(target) or any(foe == target.id for _, foe in field.declared)
    flank = field.arc_of(target, unit) != "front"
    ours, theirs = harm.onset(harm.plain(unit), harm.plain(target), flank, vantage, busy and flank)
    if melee.daunts(target, unit) and not flank and target.bases > target.last_base + 1:
        return -1 - ours
    storming = field.gap(charge.end, target.square) and battle_line.pressing(field, staff.side)
    sequel = _sequel(staff, unit, target, charge) if staff.doctrine.foresight else 0
    return staff.assault(unit, target, ours, theirs) + sequel + storming * (0.5 + 3 * field.turn / field.turns)


def _sequel(staff: Staff, unit: Unit, target: Unit, charge: Charge) -> float:
    """A melee lasts for turns. Others may fall on the flanks of those who are locked in it, and neither can shoot."""
    field, charger = staff.field, unit.at(charge.end, charge.facing)

    def threat(locked: Unit) -> float:
        free = (each for each in field.standing(ENEMY[locked.side]) if each.id not in (unit.id, target.id))
        flankers = (each for each in free if not field.engaged(each) and field.arc_of(locked, each) != "front")
        able = (
            each for each in flankers if staff.outlook.charging(each, each.square, each.facing, locked, locked.square)
        )
        costs = (harm.onset(harm.plain(each), harm.plain(locked), True, 0, True) for each in able)
        return staff.worth(locked) * max((max(0, theirs - ours) for ours, theirs in costs), default=0)

    loaded = harm.plain(target.unmarked(UNLOADED))
    silenced = (
        staff.worth(unit) * staff.outlook.volley(loaded, target.square, harm.plain(unit), unit.square)
        if staff.outlook.range(loaded)
        else 0
    )
    forgone = staff.post(unit.unmarked(UNLOADED), unit.square, unit.facing).fire
    return 0.3 * threat(target) - 0.5 * threat(charger) + 0.5 * silenced - 1.5 * forgone


def _evade(staff: Staff, action: Action) -> float:
    field = staff.field
    unit, charger = field.units[action.piece], field.units[field.task.target]
    if unit.deployed_guns or charging.flight(field, unit, charger)[1] is None:
        return 0.2 if field.general_of(unit) else -0.2
    theirs, ours = harm.rounds(harm.plain(charger), harm.plain(unit), 0, 0, False, (0, 0))
    return ours * staff.worth(unit) - theirs * staff.worth(charger)


def _halt(staff: Staff, action: Action) -> float:
    return -1 if charging.quarry(staff.field, staff.field.task) else 0.1


def _fire(staff: Staff, action: Action) -> float:
    """Only what it adds to the shot that ending the step would give."""
    unit = staff.field.units[action.piece]
    usual = odds.usual_target(staff.field, unit) or action.target
    return staff.harm(unit, action.target) - staff.harm(unit, usual) - TRIFLE


def _batter(staff: Staff, action: Action) -> float:
    """The same length again and again, and one that is near his foot, while there is no way in."""
    field, behind = staff.field, staff.field.grid.named[action.target]
    if not (battle_line.pressing(field, staff.side) and staff.walled_out):
        return -0.2
    edge = shooting.walls(field, field.units[action.piece])[behind]
    foot = (field.tape.ranges[behind][unit.square] for unit in field.standing(staff.side) if unit.arm == FOOT)
    return 2 + field.battered.get(edge, 0) - min(foot, default=0) / 60


def _poised(unit: Unit) -> Unit:
    """Loaded if it will be able to shoot in this turn, having moved as it has."""
    able = not (FIRED in unit.marks or shooting.hampered(unit))
    if able and (UNLOADED not in unit.marks or shooting.reloads(unit, LATELY in unit.marks)):
        return unit.unmarked(UNLOADED) if UNLOADED in unit.marks else unit
    return unit.marked(UNLOADED) if unit.weapon else unit


def _standing(staff: Staff, unit: Unit, square: Square, facing: Facing) -> float:
    """After that move, or none."""
    moved = (square, facing) != (unit.square, unit.facing) and staff.field.steps[0] == "move"
    after = _poised(moving.after_moving(staff.field, unit, square, facing) if moved and unit.weapon else unit)
    back = Manoeuvres(staff.field, unit.side).shuffle(unit.at(square, facing)) if square != unit.square else None
    return staff.value(after, square if back is None else back, staff.friends, facing)


def _face(staff: Staff, action: Action) -> float:
    unit = staff.field.units[action.piece]
    stay = _standing(staff, unit, unit.square, unit.facing)
    return _standing(staff, unit, staff.field.task.square, FACINGS.index(action.target)) - stay


JUDGES: dict[str, Callable[[Staff, Action], float]] = {
    "spring": _spring,
    "petard": lambda staff, action: 1,
    "charge": _charge,
    "cancel": lambda staff, action: NEVER,
    "evade": _evade,
    "halt": _halt,
    "fire": _fire,
    "batter": _batter,
    "face": _face,
}


def _moves(staff: Staff, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    field, goals = staff.field, dict[str, dict[Square, Action]]()
    for action in actions:
        if action.verb == "move":
            goals.setdefault(action.piece, {})[field.grid.named[action.target]] = action
        elif action != END:
            yield action, _deed(staff, field.units[action.piece], action.verb)
    for name, moves in goals.items():
        if general := field.commanders.get(name):
            stay = _post(staff, general, general.square)
            yield from ((moves[each], _post(staff, general, each) - stay - 0.005) for each in moves if each in field.at)
        else:
            yield from _marches(staff, field.units[name], moves)


def _marches(staff: Staff, unit: Unit, moves: dict[Square, Action]) -> Iterator[tuple[Action, float]]:
    routes = Manoeuvres(staff.field, unit.side).routes(unit, WHOLE if staff.field.step == "assault" else None)
    posts, about, rough = staff.posts[unit.id], staff.outlook.about, []
    for square in moves:
        ways = routes[square]
        for facing in ways.keys() & {about[square][1], *[unit.facing] * (not unit.kind.nimble)} or ways:
            rough.append((posts[square, facing].value - ways[facing].need / 1000, square, facing))
    short = [each for each in rough if routes[each[1]][each[2]].need <= movement.rate(unit) / 2] if unit.loads else []
    stay, best = _standing(staff, unit, unit.square, unit.facing) + staff.doctrine.inertia, dict[Action, float]()
    for _, square, facing in {*sorted(rough)[-SHORTLIST:], *sorted(short)[-2:]}:
        best[moves[square]] = max(best.get(moves[square], NEVER), _standing(staff, unit, square, facing) - stay)
    return iter(best.items())


def _post(staff: Staff, general: Commander, square: Square) -> float:
    """With a sound unit that is in the thick of it. A poor general does best out of the way."""
    field, unit = staff.field, staff.field.at.get(square)
    if unit is None or any(each is not general and each.square == square for each in field.commanders.values()):
        return 0
    near = bool(field.tape.within[square, 20] & field.held[ENEMY[staff.side]])
    need = (field.engaged(unit) + near / 2) * (-1 if general.rating == morale.POOR else 1)
    risk = (unit.bases <= unit.last_base + 1) * (near + staff.doctrine.foresight)
    return 0.03 + 0.06 * (need * (unit.formed or -1) - risk) + unit.bases / 500


def _deed(staff: Staff, unit: Unit, verb: str) -> float:
    field = staff.field
    if verb == "withdraw":
        ours, theirs = harm.rounds(harm.plain(unit), harm.plain(melee.struck_by(field, unit)), 0, 0, False, (0, 0))
        return ours - 1.3 * theirs if field.arc_of(melee.struck_by(field, unit), unit) == "front" else -1
    if verb == "fire":  # and then it can get away
        return 0.5 if field.tape.within[unit.square, 8] & field.held[ENEMY[staff.side]] else -0.1
    if verb in ("fix", "unfix"):
        enemies = field.units_in(field.tape.within[unit.square, 16] & field.held[ENEMY[staff.side]])
        threat = not unit.pikes and any(enemy.arm == HORSE and enemy.formed for enemy in enemies)
        return 0.3 if threat == (verb == "fix") else -0.3
    stay = _standing(staff, unit, unit.square, unit.facing) + staff.doctrine.inertia
    if verb == "turn":
        ways = Manoeuvres(field, unit.side).facings(unit, unit.square)
        return max(_standing(staff, unit, unit.square, way) for way in ways) - stay
    changed = unit.marked(LIMBERED) if verb == "limber" else unit.unmarked(LIMBERED)
    return staff.value(_poised(changed), unit.square, staff.friends, unit.facing) - stay


greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
