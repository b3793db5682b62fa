"""Each legal action as something to point at, and what it would do."""

from collections.abc import Iterator

from game.core.actions import END, Action
from game.core.dice import AVERAGE
from game.core.grid import FACINGS, Facing, Square
from game.core.modifiers import total
from game.core.sides import Side
from game.core.view import Odds, Offer, Preview
from game.core.words import percent, signed
from game.rulesets.brigade_orders import melee, morale, movement, orders, shooting
from game.rulesets.brigade_orders.display.cards import MEANINGS
from game.rulesets.brigade_orders.display.overview import counter
from game.rulesets.brigade_orders.movement import Charge, Leg, Manoeuvres
from game.rulesets.brigade_orders.shooting import FIRE, Shot
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps import command
from game.rulesets.brigade_orders.terrain import A_DIE
from game.rulesets.brigade_orders.units import CHARGING, LIMBERED, MOST_DPS, SKIRMISHERS, UNLIMBERED, Unit
from game.tabletop import brigades, showing
from game.tabletop.handfuls import DIE, at_least

ENDINGS = {"command": "End orders", "bonus": "No bonus moves", "charge": "End charges", "move": "End movement"}
ENDINGS |= {"fire": "All fire", "react": "Stand", "follow_up": "Stay here"}
BUTTONS = {"turn": "Turn", "muster": "Whole brigade", "dismiss": "Dismiss group", "hold": "Hold fire"}
BUTTONS |= {"fire": "Fire", "countercharge": "Countercharge", "evade": "Evade", "follow": "Follow up"}
CHANGES = {LIMBERED: "Limber up", UNLIMBERED: "Unlimber"}


def offer(state: Battlefield, action: Action) -> Offer:
    verb, name, target, _ = action
    if action == END:
        return Offer(action, "", None, ENDINGS[state.step])
    match verb:
        case "move" if name in state.units:
            unit, square = state.units[name], state.grid.named[target]
            leg = _easiest(state, unit, square)[0]
            return showing.uncertain_move(action, square, leg.chance(), easy=_may_fire(unit, leg, 0))
        case "move" | "at":
            return Offer(action, name, state.grid.named[target], f"To {target}", "go" if verb == "move" else "farthest")
        case "on":
            other = state.units[target]
            label = orders.in_words(state, command.order_meant(state, action))
            return Offer(action, name, other.square, label, "aid" if other.side == state.phasing else "attack")
        case "face":
            return showing.facing_offer(state, action)
        case "charge":
            return showing.attack_offer(state, action, "Charge", percent(_getting_home(state, action)))
        case "fire" if target:
            shot = shooting.aim(state, state.units[name], state.units[target])
            return showing.attack_offer(state, action, "Fire at", percent(shooting.chance_of_a_hit(shot)))
        case "join":
            return showing.joining(state, action)
    return Offer(action, name, None, _label(state, action))


def _label(state: Battlefield, action: Action) -> str:
    match action:
        case Action("order", _, kind):
            return kind.capitalize()
        case Action("form", _, formation):
            return CHANGES.get(formation, f"Form {formation}")
        case Action("dice", _, count):
            return f"Roll {showing.dice(int(count))}"
        case Action("by", _, issuer):
            return f"By {orders.called(state.commanders[issuer])}"
        case Action("from", _, side):
            return f"From the {side}"
    return BUTTONS[action.verb]


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    if state.step == "object":
        there = state.at.get(square)
        return Action("on", piece, there.id) if there else Action("at", piece, state.grid.names[square])
    return showing.attempt(state, piece, square, "charge" if state.step in ("charge", "move") else "fire")


def caution(state: Battlefield) -> str:
    return "The group has not been moved." if state.group else ""


def _easiest(state: Battlefield, unit: Unit, square: Square) -> tuple[Leg, Facing]:
    legs = Manoeuvres(state, unit.side).legs(unit, state.step == "bonus")[square]
    facing = min(legs, key=lambda way: (legs[way].aside, legs[way].need))
    return legs[facing], facing


def _may_fire(unit: Unit, leg: Leg, asked: int) -> bool:
    return not shooting.unable(unit._replace(spent=unit.spent + leg.aside + leg.count(asked)))


def _charge(state: Battlefield, action: Action) -> tuple[Unit, Unit, Charge, float]:
    """With the chance that its order lets it go."""
    unit, target = state.units[action.piece], state.units[action.target]
    charge, leave = Manoeuvres(state, unit.side).charge(unit, target), orders.leave_to_charge(state, unit, target)
    assert isinstance(charge, Charge) and isinstance(leave, orders.Leave)
    return unit, target, charge, at_least(leave.needed)


def _getting_home(state: Battlefield, action: Action) -> float:
    unit, _, charge, leave = _charge(state, action)
    return leave * morale.chance_of_passing(state, unit) * movement.chance_of(charge.leg.dice, charge.leg.need)


def preview(state: Battlefield, action: Action) -> Preview:
    verb, name, target, _ = action
    if verb in ("order", "at", "on", "by"):
        return _order(state, action)
    if verb == "move" and (general := state.commanders.get(name)):
        path = Manoeuvres(state, general.side).ride(general).path(state.grid.named[target])
        return Preview(showing.trail(general.square, (square for square, _ in path)))
    if name not in state.units:
        return Preview()
    unit = state.units[name]
    match verb:
        case "move":
            square = state.grid.named[target]
            return _march(state, unit, square, *_easiest(state, unit, square), 0)
        case "face":
            leg = Manoeuvres(state, unit.side).legs(unit)[state.task.square][facing := FACINGS.index(target)]
            return _march(state, unit, state.task.square, leg, facing, state.task.number)
        case "dice":
            return _march(state, unit, state.task.square, *_easiest(state, unit, state.task.square), int(target))
        case "fire":
            return Preview(odds=_volley(state, shooting.aim(state, unit, state.units[target or state.task.target])))
        case "charge":
            return _charge_preview(state, action)
    return Preview()


def _order(state: Battlefield, action: Action) -> Preview:
    officer = state.commanders[action.piece]
    if action.verb == "order":
        issuer, facts = orders.issuers(state, officer)[0], [("It means", MEANINGS[action.target])]
    else:
        issuer = state.commanders[action.target if action.verb == "by" else state.task.cause]
        facts = (
            [] if action.verb == "by" else [("New order", orders.in_words(state, command.order_meant(state, action)))]
        )
    needed, chance = (
        orders.to_change(state, issuer, officer),
        percent(orders.chance_of_changing(state, issuer, officer)),
    )
    facts.append(("Roll", f"{needed} or more, by {orders.called(issuer)}: {chance}"))
    return Preview(
        facts=(
            *facts,
            *((amount, reason) for reason, amount in showing.itemised(orders.modifiers(state, issuer, officer))),
        )
    )


def _march(state: Battlefield, unit: Unit, goal: Square, leg: Leg, facing: Facing, asked: int) -> Preview:
    stations = brigades.stations(state, unit, goal, brigades.grouped(state) or [unit])
    ghosts = tuple(counter(state, each.at(station, facing))._replace(chosen=False) for each, station in stations)
    squares = [square for square, _ in leg.path]
    return Preview(showing.trail(unit.square, squares), tuple(_march_facts(state, unit, leg, asked)), ghosts=ghosts)


def _march_facts(state: Battlefield, unit: Unit, leg: Leg, asked: int) -> Iterator[tuple[str, str]]:
    dice, worst = leg.dice[: leg.count(asked)], movement.disrupting(state, unit, [square for square, _ in leg.path])
    if leg.aside:
        yield "Uses", f"{showing.dice(leg.aside)} to turn or cross"
    if leg.path:
        yield "Rolls", f'{showing.dice(len(dice))} for {leg.need:g}": {percent(leg.chance(asked))}'
        calm = 1.0
        for faces in (AVERAGE if die == A_DIE else range(1, DIE + 1) for die in dice):
            calm *= sum(face > worst for face in faces) / DIE
        yield "A DP", percent(1 - calm)
    if unit.weapon and state.step != "bonus":
        yield "Fire", "It may still fire" if _may_fire(unit, leg, asked) else "Not in this turn"


def _volley(state: Battlefield, shot: Shot) -> Odds:
    unit, target, effects = shot.unit, shot.target, shooting.effects(shot)
    killing = sum(chance for each, chance in effects if each.kills or each.hits + target.dps > MOST_DPS)
    also: list[tuple[str, float, Side]] = [
        ("Two hits or more", sum(chance for each, chance in effects if each.hits > 1), unit.side),
        ("Kills a figure", killing, unit.side),
    ]
    parties = showing.parties(state, unit.id, target.id)
    if unit.arm == SKIRMISHERS and unit.weapon:
        also.insert(0, ("Any hit", shooting.chance_of_a_hit(shot), unit.side))
        title = f'{showing.dice(shooting.groups(unit))} at {shot.distance:g}"'
        return showing.handful(title, parties, (), unit.weapon.skirmishing, also)
    items = list(shooting.modifiers(shot))
    needed = min(row.least for row in FIRE.values() if row.hits) - total(items)
    chance = shooting.chance_of_a_hit(shot)
    return Odds(
        f'Two dice at {shot.distance:g}"',
        parties,
        showing.itemised(items),
        f"Hits on {needed}+",
        (),
        chance,
        tuple(also),
    )


def _charge_preview(state: Battlefield, action: Action) -> Preview:
    (unit, target, charge, leave), trial = _charge(state, action), state.copy()
    charger = trial.put(unit.at(charge.end, charge.facing).marked(CHARGING))
    trial.fights = (*trial.fights, (unit.id, target.id))
    combat, (wins, loses) = trial.combat(charger), melee.chances(melee.lead_of(trial, charger))
    ours, theirs = (melee.champion(trial, combat, side)[1] for side in (unit.side, target.side))
    also: list[tuple[str, float, Side]] = [("Has the word", leave, unit.side)] * (leave < 1)
    also += [
        ("Passes its test", morale.chance_of_passing(state, unit), unit.side),
        ("Gets there", movement.chance_of(charge.leg.dice, charge.leg.need), unit.side),
        ("Loses, as they are", loses, target.side),
    ]
    items = (*showing.itemised(ours), ("The enemy has", signed(total(theirs))))
    parties = showing.parties(state, unit.id, target.id)
    odds = Odds(f"Charge its {state.arc_of(target, unit)}", parties, items, "Wins, as they are", (), wins, tuple(also))
    squares = (square for square, _ in charge.leg.path)
    return Preview(showing.trail(unit.square, squares), odds=odds, ghosts=(counter(trial, charger),))
