"""Each legal action as something to point at, and what it would do."""

from collections.abc import Iterator
from math import ceil

from game.core.actions import END, Action
from game.core.grid import FACINGS, Square
from game.core.sides import ENEMY, Side
from game.core.view import Counter, Odds, Offer, Preview
from game.core.words import counted, percent, signed, spoken
from game.rulesets.napoleonic import command, melee, movement, odds, saves, shooting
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
from game.tabletop.field import OFF
from game.tabletop.handfuls import DIE, at_least, total
from game.tabletop.paths import Path

ENDINGS = {"shoot": "All fire", "respond": "Fire", "sweep": "Stay here", "stray": "Only move"}
BUTTONS = {"turn": "Turn", "rally": "Rally", "muster": "Whole chain", "dismiss": "Dismiss group"}
CHANGES = {LIMBERED: "Limber up", UNLIMBERED: "Unlimber"}
LEFT_BEHIND = 18


def offer(field: Battlefield, action: Action) -> Offer:
    verb, name, target, _ = action
    if action in (END, FOLLOW):
        return Offer(
            action,
            "",
            None,
            "All follow their brigades" if action == FOLLOW else ENDINGS.get(field.step, f"End {field.step}"),
        )
    if verb == "shelter" and field.grid.named[target] == field.units[name].square:
        return Offer(action, name, None, "Keep to the wood")
    if name in field.commanders or verb == "shelter":
        return Offer(action, name, field.grid.named[target], f"To {target}")
    unit = field.units[name]
    match verb:
        case "move":
            square = field.grid.named[target]
            moves = ceil(Manoeuvres(field, unit.side).reach(unit).needs[square] / movement.pace(unit))
            tag = str(moves) * (field.step == "orders")
            return Offer(
                action, name, square, f"To {target}", "go" if moves == 1 else "far" if moves == 2 else "farthest", tag
            )
        case "face":
            return showing.facing_offer(field, action)
        case "charge":
            charge = _charge(field, action)
            tag = percent(_arriving(field, unit, charge.end, charge.path)) if field.step == "orders" else "charge"
            return showing.attack_offer(field, action, "Charge", tag)
        case "fire":
            tag = percent(chance_of_harm(field, _shot(field, action)))
            return showing.attack_offer(field, action, "Fire at", tag)
        case "join":
            return showing.joining(field, action)
    change = CHANGES.get(target, spoken(target).capitalize())
    return Offer(action, name, None, BUTTONS.get(verb) or (f"Then {change.lower()}" if verb == "then" else change))


def attempt(field: Battlefield, piece: str, square: Square) -> Action:
    attack, go = "fire" if field.step == "shoot" else "charge", "shelter" if field.step == "respond" else "move"
    return showing.attempt(field, piece, square, attack, go)


def caution(field: Battlefield) -> str:
    if field.group:
        return "The group has not been given its order."
    for each in field.commanders.values() if field.step == "commanders" else ():
        gap = min((field.tape.ranges[each.square][unit.square] for unit in under(field, each)), default=0)
        if each.side == field.phasing and not each.moved and gap >= LEFT_BEHIND:
            return (
                f'{each.name or each.id} is {gap:g}" from the nearest of his units, which will make his orders harder.'
            )
    return ""


def _charge(field: Battlefield, action: Action) -> Charge:
    unit = field.units[action.piece]
    charge = Manoeuvres(field, unit.side).charge(unit, field.units[action.target], MOST_MOVES)
    assert isinstance(charge, Charge)
    return charge


def _shot(field: Battlefield, action: Action) -> Shot:
    return next(shot for shot in shooting.shots(field, field.units[action.piece]) if shot.target.id == action.target)


def _drawn(start: Square, path: Path) -> tuple[tuple[Square, str], ...]:
    return showing.trail(start, (square for square, _ in path))


def _chance(field: Battlefield, unit: Unit, goal: Square, moves: int, rally: bool = False) -> float:
    if moves <= 1 and unit.on_the_march and not rally:
        return 1 - 1 / DIE**2
    return command.chance_of(total(command.itemised(field, ordered(field, unit.id), goal)), moves)


def _arriving(field: Battlefield, unit: Unit, goal: Square, path: Path) -> float:
    return _chance(field, unit, goal, movement.moves_for(unit, path))


def _order_facts(
    field: Battlefield, unit: Unit, goal: Square, moves: int, rally: bool = False
) -> Iterator[tuple[str, str]]:
    if not (field.step == "orders" or field.group):
        return
    rating, *items = command.itemised(field, ordered(field, unit.id), goal)
    partly = f"; some of it {percent(_chance(field, unit, goal, 1))}" * (moves > 1)
    yield "Order", f"{counted(max(1, moves), 'move')}: {percent(_chance(field, unit, goal, moves, rally))}{partly}"
    yield (
        "Roll",
        f"{total([rating, *items])} or less: staff {rating.amount}"
        + "".join(f", {item.reason.lower()} {signed(item.amount)}" for item in items),
    )


def _ghosts(field: Battlefield, lead: Unit, goal: Square, facing: int, formation: str) -> Iterator[Counter]:
    for unit, station in stations(field, lead, goal, ordered(field, lead.id)):
        shape = SHAPES[formation if formation in unit.kind.formations else unit.formation]
        yield counter(field, unit)._replace(square=station, facing=facing, formation=shape, chosen=False)


def preview(field: Battlefield, action: Action) -> Preview:
    verb, name, target, _ = action
    if commander := field.commanders.get(name):
        return Preview(
            _drawn(commander.square, Manoeuvres(field, commander.side).ride(commander).path(field.grid.named[target]))
        )
    if verb == "fire":
        return Preview(odds=_volley_odds(field, _shot(field, action)))
    if verb == "charge":
        return _charge_preview(field, field.units[name], field.units[target], _charge(field, action))
    if verb in ("form", "rally", "turn") and field.step == "orders":
        return Preview(facts=tuple(_order_facts(field, field.units[name], OFF, 1, rally=verb == "rally")))
    if verb not in ("move", "face", "then"):
        return Preview()
    unit = field.units[name]
    goal = field.grid.named[target] if verb == "move" else field.task.square
    ways = Manoeuvres(field, unit.side).reach(unit)
    path = ways.path(goal) if goal in ways.needs else []
    formation = "" if verb == "move" else target if verb == "then" else field.task.formation
    ghosts = _ghosts(field, unit, goal, FACINGS.index(target) if verb == "face" else unit.facing, formation)
    facts = _order_facts(field, unit, goal if path else OFF, movement.moves_for(unit, path) + bool(formation))
    return Preview(_drawn(unit.square, path), tuple(facts), ghosts=tuple(ghosts))


def _volley_odds(field: Battlefield, shot: Shot) -> Odds:
    unit, target, cover = shot.unit, shot.target, field.country.cover(shot.target.square, shot.unit.square)
    needed, count = shooting.to_hit(shooting.modifiers(shot)), shooting.dice(unit, shot.distance)
    save, casualties = saves.needed(target, unit, cover, shot.distance), odds.of_volley(shot, cover)
    also: list[tuple[str, float, Side]] = [
        (f"It saves on {save}+" if save <= DIE else "It has no save", at_least(save), target.side),
        ("Any casualty", 1 - casualties[0], unit.side),
        ("Disorders it", 1 - (1 - 1 / DIE) ** count, unit.side),
    ]
    also += [("Shakes it", sum(casualties[target.stamina - target.casualties :]), unit.side)] * (not target.shaken)
    title, parties = f'{showing.dice(count)} at {shot.distance:g}"', showing.parties(field, unit.id, target.id)
    return showing.handful(title, parties, shooting.modifiers(shot), needed, also)


def _charge_preview(field: Battlefield, unit: Unit, target: Unit, charge: Charge) -> Preview:
    met, trial = charging.reaction(field, target, unit), field.copy()
    charging.engage(trial, trial.put(unit.at(charge.end, charge.facing)), target, met)
    charger, enemy = trial.units[unit.id], ENEMY[unit.side]
    items = tuple(melee.modifiers(charger, trial.flanked(charger)))
    needed, (wins, loses) = shooting.to_hit(items), odds.of_combat(trial, charger)
    also = [("Gets there", _arriving(field, unit, charge.end, charge.path), unit.side)] * (field.step == "orders")
    faces = range(1, DIE + 1)
    if met == "shot":
        also.append(("Closing fire hurts", chance_of_harm(trial, shooting.at_charger(trial, target, charger)), enemy))
    elif met == "square":
        surprised = charging.sudden(field, unit, target, field.step)
        also.append(
            ("It forms square", sum(charging.squaring(field, target, surprised, die)[1] for die in faces) / DIE, enemy)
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
    title = f"Charge its {field.arc_of(target, unit)}: {melee.dice(unit)} dice"
    return Preview(
        _drawn(unit.square, charge.path),
        tuple(_order_facts(field, unit, charge.end, movement.moves_for(unit, charge.path))),
        showing.handful(title, showing.parties(field, unit.id, target.id), items, needed, also),
        (counter(trial, charger)._replace(chosen=False),),
    )
