"""Each legal action as something to point at, and what it would do."""

from collections.abc import Iterator
from math import ceil

from game.core.actions import END, Action
from game.core.grid import FACINGS, OFF, Square
from game.core.modifiers import total
from game.core.sides import ENEMY, Side
from game.core.view import Counter, Odds, Offer, Preview
from game.core.words import counted, percent, signed, spoken
from game.rulesets.napoleonic import command, melee, movement, odds, saving_throws, shooting
from game.rulesets.napoleonic.display.log import SHAPES
from game.rulesets.napoleonic.display.overview import chance_of_harm, counter
from game.rulesets.napoleonic.movement import MOST_MOVES, Charge, Manoeuvres
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps import charging
from game.rulesets.napoleonic.steps.obeying import ordered
from game.rulesets.napoleonic.steps.orders import FOLLOW
from game.rulesets.napoleonic.units import LIMBERED, UNLIMBERED, Unit
from game.tabletop import showing
from game.tabletop.brigades import stations, under
from game.tabletop.handfuls import DIE, at_least
from game.tabletop.paths import Path

ENDINGS = {"shoot": "All fire", "respond": "Fire", "sweep": "Stay here", "stray": "Only move"}
BUTTONS = {"turn": "Turn", "rally": "Rally", "muster": "Whole chain", "dismiss": "Dismiss group"}
CHANGES = {LIMBERED: "Limber up", UNLIMBERED: "Unlimber"}
LEFT_BEHIND = 18


def offer(state: Battlefield, action: Action) -> Offer:
    verb, name, target, _ = action
    if action in (END, FOLLOW):
        return Offer(
            action,
            "",
            None,
            "All follow their brigades" if action == FOLLOW else ENDINGS.get(state.step, f"End {state.step}"),
        )
    if verb == "shelter" and state.grid.named[target] == state.units[name].square:
        return Offer(action, name, None, "Keep to the wood")
    if name in state.commanders or verb == "shelter":
        return Offer(action, name, state.grid.named[target], f"To {target}")
    unit = state.units[name]
    match verb:
        case "move":
            square = state.grid.named[target]
            moves = ceil(Manoeuvres(state, unit.side).reach(unit).needs[square] / movement.pace(unit))
            tag = str(moves) * (state.step == "orders")
            return Offer(
                action, name, square, f"To {target}", "go" if moves == 1 else "far" if moves == 2 else "farthest", tag
            )
        case "face":
            return showing.facing_offer(state, action)
        case "charge":
            charge = _charge(state, action)
            tag = percent(_arriving(state, unit, charge.end, charge.path)) if state.step == "orders" else "charge"
            return showing.attack_offer(state, action, "Charge", tag)
        case "fire":
            tag = percent(chance_of_harm(state, _shot(state, action)))
            return showing.attack_offer(state, action, "Fire at", tag)
        case "join":
            return showing.joining(state, action)
    change = CHANGES.get(target, spoken(target).capitalize())
    return Offer(action, name, None, BUTTONS.get(verb) or (f"Then {change.lower()}" if verb == "then" else change))


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    attack, go = "fire" if state.step == "shoot" else "charge", "shelter" if state.step == "respond" else "move"
    return showing.attempt(state, piece, square, attack, go)


def caution(state: Battlefield) -> str:
    if state.group:
        return "The group has not been given its order."
    for each in state.commanders.values() if state.step == "commanders" else ():
        gap = min((state.tape.ranges[each.square][unit.square] for unit in under(state, each)), default=0)
        if each.side == state.phasing and not each.moved and gap >= LEFT_BEHIND:
            return (
                f'{each.name or each.id} is {gap:g}" from the nearest of his units, which will make his orders harder.'
            )
    return ""


def _charge(state: Battlefield, action: Action) -> Charge:
    unit = state.units[action.piece]
    charge = Manoeuvres(state, unit.side).charge(unit, state.units[action.target], MOST_MOVES)
    assert isinstance(charge, Charge)
    return charge


def _shot(state: Battlefield, action: Action) -> Shot:
    return next(shot for shot in shooting.shots(state, state.units[action.piece]) if shot.target.id == action.target)


def _drawn(start: Square, path: Path) -> tuple[tuple[Square, str], ...]:
    return showing.trail(start, (square for square, _ in path))


def _chance(state: Battlefield, unit: Unit, goal: Square, moves: int, rally: bool = False) -> float:
    if moves <= 1 and unit.on_the_march and not rally:
        return 1 - 1 / DIE**2
    return command.chance_of(total(command.itemised(state, ordered(state, unit.id), goal)), moves)


def _arriving(state: Battlefield, unit: Unit, goal: Square, path: Path) -> float:
    return _chance(state, unit, goal, movement.moves_for(unit, path))


def _order_facts(
    state: Battlefield, unit: Unit, goal: Square, moves: int, rally: bool = False
) -> Iterator[tuple[str, str]]:
    if not (state.step == "orders" or state.group):
        return
    rating, *items = command.itemised(state, ordered(state, unit.id), goal)
    partly = f"; some of it {percent(_chance(state, unit, goal, 1))}" * (moves > 1)
    yield "Order", f"{counted(max(1, moves), 'move')}: {percent(_chance(state, unit, goal, moves, rally))}{partly}"
    yield (
        "Roll",
        f"{total([rating, *items])} or less: staff {rating.amount}"
        + "".join(f", {item.reason.lower()} {signed(item.amount)}" for item in items),
    )


def _ghosts(state: Battlefield, lead: Unit, goal: Square, facing: int, formation: str) -> Iterator[Counter]:
    for unit, station in stations(state, lead, goal, ordered(state, lead.id)):
        shape = SHAPES[formation if formation in unit.kind.formations else unit.formation]
        yield counter(state, unit)._replace(square=station, facing=facing, formation=shape, chosen=False)


def preview(state: Battlefield, action: Action) -> Preview:
    verb, name, target, _ = action
    if commander := state.commanders.get(name):
        return Preview(
            _drawn(commander.square, Manoeuvres(state, commander.side).ride(commander).path(state.grid.named[target]))
        )
    if verb == "fire":
        return Preview(odds=_volley_odds(state, _shot(state, action)))
    if verb == "charge":
        return _charge_preview(state, state.units[name], state.units[target], _charge(state, action))
    if verb in ("form", "rally", "turn") and state.step == "orders":
        return Preview(facts=tuple(_order_facts(state, state.units[name], OFF, 1, rally=verb == "rally")))
    if verb not in ("move", "face", "then"):
        return Preview()
    unit = state.units[name]
    goal = state.grid.named[target] if verb == "move" else state.task.square
    ways = Manoeuvres(state, unit.side).reach(unit)
    path = ways.path(goal) if goal in ways.needs else []
    formation = "" if verb == "move" else target if verb == "then" else state.task.formation
    ghosts = _ghosts(state, unit, goal, FACINGS.index(target) if verb == "face" else unit.facing, formation)
    facts = _order_facts(state, unit, goal if path else OFF, movement.moves_for(unit, path) + bool(formation))
    return Preview(_drawn(unit.square, path), tuple(facts), ghosts=tuple(ghosts))


def _volley_odds(state: Battlefield, shot: Shot) -> Odds:
    unit, target, cover = shot.unit, shot.target, state.terrain_map.cover(shot.target.square, shot.unit.square)
    needed, count = shooting.to_hit(shooting.modifiers(shot)), shooting.dice(unit, shot.distance)
    save, casualties = saving_throws.needed(target, unit, cover, shot.distance), odds.of_volley(shot, cover)
    also: list[tuple[str, float, Side]] = [
        (f"It saves on {save}+" if save <= DIE else "It has no save", at_least(save), target.side),
        ("Any casualty", 1 - casualties[0], unit.side),
        ("Disorders it", 1 - (1 - 1 / DIE) ** count, unit.side),
    ]
    also += [("Shakes it", sum(casualties[target.stamina - target.casualties :]), unit.side)] * (not target.shaken)
    title, parties = f'{showing.dice(count)} at {shot.distance:g}"', showing.parties(state, unit.id, target.id)
    return showing.handful(title, parties, shooting.modifiers(shot), needed, also)


def _charge_preview(state: Battlefield, unit: Unit, target: Unit, charge: Charge) -> Preview:
    met, trial = charging.reaction(state, target, unit), state.copy()
    charging.engage(trial, trial.put(unit.at(charge.end, charge.facing)), target, met)
    charger, enemy = trial.units[unit.id], ENEMY[unit.side]
    items = tuple(melee.modifiers(charger, trial.flanked(charger)))
    needed, (wins, loses) = shooting.to_hit(items), odds.of_combat(trial, charger)
    also = [("Gets there", _arriving(state, unit, charge.end, charge.path), unit.side)] * (state.step == "orders")
    faces = range(1, DIE + 1)
    if met == "shot":
        also.append(("Closing fire hurts", chance_of_harm(trial, shooting.at_charger(trial, target, charger)), enemy))
    elif met == "square":
        surprised = charging.sudden(state, unit, target, state.step)
        also.append(
            ("It forms square", sum(charging.squaring(state, target, surprised, die)[1] for die in faces) / DIE, enemy)
        )
    elif met == "evade":
        also.append(
            (
                "It does not stand",
                sum(charging.response(target, unit, die).then in ("retires", "breaks") for die in faces) / DIE,
                enemy,
            )
        )
    as_it_is = {"square": " as it is", "evade": " as it is", "shot": " if not hit"}.get(met, "")
    also += [(f"Beats it{as_it_is}", wins, unit.side), (f"Loses to it{as_it_is}", loses, enemy)]
    title = f"Charge its {state.arc_of(target, unit)}: {melee.dice(unit)} dice"
    return Preview(
        _drawn(unit.square, charge.path),
        tuple(_order_facts(state, unit, charge.end, movement.moves_for(unit, charge.path))),
        showing.handful(title, showing.parties(state, unit.id, target.id), items, needed, also),
        (counter(trial, charger)._replace(chosen=False),),
    )
