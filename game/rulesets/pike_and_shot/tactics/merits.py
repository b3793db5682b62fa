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
from game.rulesets.pike_and_shot.tactics.order_values import OrderValues
from game.rulesets.pike_and_shot.units import FIRED, FOOT, HORSE, LATELY, LIMBERED, UNLOADED, WHOLE, Unit
from game.tabletop.pieces import Commander
from game.tabletop.tactics import battle_line
from game.tabletop.tactics.order_values import NEVER, TRIFLE
from game.tabletop.tactics.square_values import Doctrine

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


def merits(doctrine: Doctrine, state: Battlefield, actions: Sequence[Action]) -> list[float]:
    values = OrderValues(state, MACHINE.decision(state).decider(state), doctrine)
    if state.step in ("move", "assault"):
        found = dict(_moves(values, actions))
        return [0 if action == END else found.get(action, NEVER) for action in actions]
    return [0 if action == END else JUDGES.get(action.verb, _needless)(values, action) for action in actions]


def _needless(values: OrderValues, action: Action) -> float:
    return -1


def _spring(values: OrderValues, action: Action) -> float:
    """Once there are foot near enough to use the breach."""
    state, near = values.state, values.state.tape.within[values.state.markers[action.piece].square, 12]
    ready = any(unit.arm == FOOT for unit in state.units_in(near & values.friends))
    return 1 if ready or state.turn > state.turns / 4 else -0.3


def _charge(values: OrderValues, action: Action) -> float:
    state = values.state
    unit, target = state.units[action.piece], state.units[action.target]
    charge = Manoeuvres(state, unit.side).charge(unit, target)
    assert isinstance(charge, Charge)
    vantage = state.terrain_map.uphill(charge.end, target.square) - bool(
        melee.vantage(state.terrain_map, target.square, charge.end, True)
    )
    busy = state.engaged(target) or any(foe == target.id for _, foe in state.declared)
    flank = state.arc_of(target, unit) != "front"
    ours, theirs = harm.onset(harm.essentials(unit), harm.essentials(target), flank, vantage, busy and flank)
    if melee.daunts(target, unit) and not flank and target.bases > target.last_base + 1:
        return -1 - ours
    storming = state.gap(charge.end, target.square) and battle_line.pressing(state, values.side)
    sequel = _sequel(values, unit, target, charge) if values.doctrine.foresight else 0
    return values.assault(unit, target, ours, theirs) + sequel + storming * (0.5 + 3 * state.turn / state.turns)


def _sequel(values: OrderValues, unit: Unit, target: Unit, charge: Charge) -> float:
    """A melee lasts for turns. Others may fall on the flanks of those who are locked in it, and neither can shoot."""
    state, charger = values.state, unit.at(charge.end, charge.facing)

    def threat(locked: Unit) -> float:
        free = (each for each in state.standing(ENEMY[locked.side]) if each.id not in (unit.id, target.id))
        flankers = (each for each in free if not state.engaged(each) and state.arc_of(locked, each) != "front")
        able = (
            each
            for each in flankers
            if values.square_values.charging(each, each.square, each.facing, locked, locked.square)
        )
        costs = (harm.onset(harm.essentials(each), harm.essentials(locked), True, 0, True) for each in able)
        return values.worth(locked) * max((max(0, theirs - ours) for ours, theirs in costs), default=0)

    loaded = harm.essentials(target.unmarked(UNLOADED))
    silenced = (
        values.worth(unit) * values.square_values.volley(loaded, target.square, harm.essentials(unit), unit.square)
        if values.square_values.range(loaded)
        else 0
    )
    forgone = values.post(unit.unmarked(UNLOADED), unit.square, unit.facing).fire
    return 0.3 * threat(target) - 0.5 * threat(charger) + 0.5 * silenced - 1.5 * forgone


def _evade(values: OrderValues, action: Action) -> float:
    state = values.state
    unit, charger = state.units[action.piece], state.units[state.task.target]
    if unit.deployed_guns or charging.flight(state, unit, charger)[1] is None:
        return 0.2 if state.general_of(unit) else -0.2
    theirs, ours = harm.rounds(harm.essentials(charger), harm.essentials(unit), 0, 0, False, (0, 0))
    return ours * values.worth(unit) - theirs * values.worth(charger)


def _halt(values: OrderValues, action: Action) -> float:
    return -1 if charging.quarry(values.state, values.state.task) else 0.1


def _fire(values: OrderValues, action: Action) -> float:
    """Only what it adds to the shot that ending the step would give."""
    unit = values.state.units[action.piece]
    usual = odds.usual_target(values.state, unit) or action.target
    return values.harm(unit, action.target) - values.harm(unit, usual) - TRIFLE


def _batter(values: OrderValues, action: Action) -> float:
    """The same length again and again, and one that is near his foot, while there is no way in."""
    state, behind = values.state, values.state.grid.named[action.target]
    if not (battle_line.pressing(state, values.side) and values.walled_out):
        return -0.2
    edge = shooting.walls(state, state.units[action.piece])[behind]
    foot = (state.tape.ranges[behind][unit.square] for unit in state.standing(values.side) if unit.arm == FOOT)
    return 2 + state.battered.get(edge, 0) - min(foot, default=0) / 60


def _poised(unit: Unit) -> Unit:
    """Loaded if it will be able to shoot in this turn, having moved as it has."""
    able = not (FIRED in unit.marks or shooting.hampered(unit))
    if able and (UNLOADED not in unit.marks or shooting.reloads(unit, LATELY in unit.marks)):
        return unit.unmarked(UNLOADED) if UNLOADED in unit.marks else unit
    return unit.marked(UNLOADED) if unit.weapon else unit


def _standing(values: OrderValues, unit: Unit, square: Square, facing: Facing) -> float:
    """After that move, or none."""
    moved = (square, facing) != (unit.square, unit.facing) and values.state.turn_step == "move"
    after = _poised(moving.after_moving(values.state, unit, square, facing) if moved and unit.weapon else unit)
    back = Manoeuvres(values.state, unit.side).shuffle(unit.at(square, facing)) if square != unit.square else None
    return values.value(after, square if back is None else back, values.friends, facing)


def _face(values: OrderValues, action: Action) -> float:
    unit = values.state.units[action.piece]
    stay = _standing(values, unit, unit.square, unit.facing)
    return _standing(values, unit, values.state.task.square, FACINGS.index(action.target)) - stay


JUDGES: dict[str, Callable[[OrderValues, Action], float]] = {
    "spring": _spring,
    "petard": lambda values, action: 1,
    "charge": _charge,
    "cancel": lambda values, action: NEVER,
    "evade": _evade,
    "halt": _halt,
    "fire": _fire,
    "batter": _batter,
    "face": _face,
}


def _moves(values: OrderValues, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
    state, goals = values.state, dict[str, dict[Square, Action]]()
    for action in actions:
        if action.verb == "move":
            goals.setdefault(action.piece, {})[state.grid.named[action.target]] = action
        elif action != END:
            yield action, _deed(values, state.units[action.piece], action.verb)
    for name, moves in goals.items():
        if general := state.commanders.get(name):
            stay = _post(values, general, general.square)
            yield from (
                (moves[each], _post(values, general, each) - stay - 0.005) for each in moves if each in state.at
            )
        else:
            yield from _marches(values, state.units[name], moves)


def _marches(values: OrderValues, unit: Unit, moves: dict[Square, Action]) -> Iterator[tuple[Action, float]]:
    routes = Manoeuvres(values.state, unit.side).routes(unit, WHOLE if values.state.step == "assault" else None)
    posts, about, rough = values.posts[unit.id], values.square_values.about, []
    for square in moves:
        ways = routes[square]
        for facing in ways.keys() & {about[square][1], *[unit.facing] * (not unit.kind.nimble)} or ways:
            rough.append((posts[square, facing].value - ways[facing].need / 1000, square, facing))
    short = [each for each in rough if routes[each[1]][each[2]].need <= movement.rate(unit) / 2] if unit.loads else []
    stay, best = _standing(values, unit, unit.square, unit.facing) + values.doctrine.inertia, dict[Action, float]()
    for _, square, facing in {*sorted(rough)[-SHORTLIST:], *sorted(short)[-2:]}:
        best[moves[square]] = max(best.get(moves[square], NEVER), _standing(values, unit, square, facing) - stay)
    return iter(best.items())


def _post(values: OrderValues, general: Commander, square: Square) -> float:
    """With a sound unit that is in the thick of it. A poor general does best out of the way."""
    state, unit = values.state, values.state.at.get(square)
    if unit is None or any(each is not general and each.square == square for each in state.commanders.values()):
        return 0
    near = bool(state.tape.within[square, 20] & state.held[ENEMY[values.side]])
    need = (state.engaged(unit) + near / 2) * (-1 if general.rating == morale.POOR else 1)
    risk = (unit.bases <= unit.last_base + 1) * (near + values.doctrine.foresight)
    return 0.03 + 0.06 * (need * (unit.formed or -1) - risk) + unit.bases / 500


def _deed(values: OrderValues, unit: Unit, verb: str) -> float:
    state = values.state
    if verb == "withdraw":
        ours, theirs = harm.rounds(
            harm.essentials(unit), harm.essentials(melee.struck_by(state, unit)), 0, 0, False, (0, 0)
        )
        return ours - 1.3 * theirs if state.arc_of(melee.struck_by(state, unit), unit) == "front" else -1
    if verb == "fire":  # and then it can get away
        return 0.5 if state.tape.within[unit.square, 8] & state.held[ENEMY[values.side]] else -0.1
    if verb in ("fix", "unfix"):
        enemies = state.units_in(state.tape.within[unit.square, 16] & state.held[ENEMY[values.side]])
        threat = not unit.pikes and any(enemy.arm == HORSE and enemy.formed for enemy in enemies)
        return 0.3 if threat == (verb == "fix") else -0.3
    stay = _standing(values, unit, unit.square, unit.facing) + values.doctrine.inertia
    if verb == "turn":
        ways = Manoeuvres(state, unit.side).facings(unit, unit.square)
        return max(_standing(values, unit, unit.square, way) for way in ways) - stay
    changed = unit.marked(LIMBERED) if verb == "limber" else unit.unmarked(LIMBERED)
    return values.value(_poised(changed), unit.square, values.friends, unit.facing) - stay


greedy, farsighted = partial(merits, GREEDY), partial(merits, FARSIGHTED)
