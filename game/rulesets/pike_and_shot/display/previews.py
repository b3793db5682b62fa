"""Each legal action as something to point at, and what it would do."""

from collections.abc import Iterator

from game.core.actions import END, Action
from game.core.grid import FACINGS, Facing, Square
from game.core.sides import ENEMY, Side
from game.core.view import Odds, Offer, Preview, Span
from game.core.words import percent
from game.rulesets.pike_and_shot import melee, morale, movement, odds, shooting
from game.rulesets.pike_and_shot.display.overview import counter
from game.rulesets.pike_and_shot.movement import Charge, Manoeuvres
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
from game.rulesets.pike_and_shot.steps import charging, moving
from game.rulesets.pike_and_shot.units import BLOODED, FEROCIOUS, HALF, LATELY, UNLOADED, WHOLE, Unit
from game.tabletop import showing
from game.tabletop.chronicle import named
from game.tabletop.handfuls import DIE, at_least, spread

ENDINGS = {"sap": "Not now", "assault": "End the assault", "move": "End movement", "shoot": "All fire"}
ENDINGS |= {"melee": "All fight", "evade": "Stand", "chase": "Go on"}
BUTTONS = {"turn": "Turn", "cancel": "Cancel charge", "hold": "Hold fire", "halt": "Halt", "evade": "Evade"}
BUTTONS |= {"limber": "Limber up", "unlimber": "Unlimber", "fix": "Fix bayonets", "unfix": "Unfix bayonets"}
BUTTONS |= {"withdraw": "Withdraw", "spring": "Spring the mine", "petard": "Set the petard", "fight": "Fight next"}
AT_THE_WALL = "At the wall"


def offer(field: Battlefield, action: Action) -> Offer:
    verb, name, target, _ = action
    if action == END:
        return Offer(action, "", None, ENDINGS.get(field.step) or ("Charge" if field.declared else "No charges"))
    match verb:
        case "move" if name in field.units and field.step == "move":
            unit, square = field.units[name], field.grid.named[target]
            half = moving.after_moving(field, unit, square, _easiest(field, unit, square)).spent <= HALF
            return Offer(action, name, square, f"To {target}", "go" if half else "far", "½" * half)
        case "move":
            return Offer(action, name, field.grid.named[target], f"To {target}")
        case "face":
            return showing.facing_offer(field, action)
        case "charge":
            return showing.attack_offer(field, action, "Charge", "charge")
        case "fire":
            harm = 1 - odds.of_volley(field, field.units[name], target)[0]
            return showing.attack_offer(field, action, "Fire at", percent(harm))
        case "batter":
            square = field.grid.named[target]
            manned = square in field.at and field.at[square].id in shooting.targets(field, field.units[name])
            return Offer(action, name, square, f"Batter {target}", "attack", "wall", variant=AT_THE_WALL * manned)
    return Offer(action, name, None, BUTTONS[verb])


def attempt(field: Battlefield, piece: str, square: Square) -> Action:
    if field.step == "shoot":
        return showing.attempt(field, piece, square, "fire", "batter")
    return showing.attempt(field, piece, square, "fire" if field.step == "move" else "charge")


def caution(field: Battlefield) -> str:
    for unit in field.standing(field.phasing) if field.step == "shoot" else ():
        if not (shooting.bar_to_shooting(field, unit) or odds.usual_target(field, unit)) and shooting.walls(
            field, unit
        ):
            return f"{unit.name or unit.id} could batter the wall, and will not unless you say where."
    return ""


def _easiest(field: Battlefield, unit: Unit, square: Square) -> Facing:
    routes = Manoeuvres(field, unit.side).routes(unit, WHOLE if field.steps[0] == "assault" else None)[square]
    return min(routes, key=lambda way: (routes[way].need, way != unit.facing))


def preview(field: Battlefield, action: Action) -> Preview:
    verb, name, target, _ = action
    if general := field.commanders.get(name):
        path = Manoeuvres(field, general.side).ride(general).path(field.grid.named[target])
        return Preview(showing.trail(general.square, (square for square, _ in path)))
    if name not in field.units:
        return Preview()
    unit = field.units[name]
    match verb:
        case "move":
            return _move(field, unit, square := field.grid.named[target], _easiest(field, unit, square))
        case "face":
            return _move(field, unit, field.task.square, FACINGS.index(target))
        case "fire":
            return Preview(odds=_volley(field, unit, target))
        case "batter":
            return Preview(odds=_battering(field, unit, field.grid.named[target]))
        case "charge":
            return _charge(field, unit, field.units[target])
        case "evade" if not unit.deployed_guns:
            path = charging.flight(field, unit, field.units[field.task.target])[1] or []
            return Preview(showing.trail(unit.square, (square for square, _ in path)))
        case "halt":
            return Preview(showing.trail(unit.square, (each for each, _ in charging.course(field, field.task, 0.5))))
        case "withdraw" if isinstance(squares := moving.withdrawal(field, unit), list):
            return Preview(showing.trail(unit.square, squares))
    return Preview()


def _move(field: Battlefield, unit: Unit, square: Square, facing: Facing) -> Preview:
    open_to, free = Manoeuvres(field, unit.side), field.steps[0] == "assault"
    squares = () if square == unit.square else open_to.routes(unit, WHOLE if free else None)[square][facing].squares
    facts = [] if free else list(_after(moving.after_moving(field, unit, square, facing)))
    if squares and (back := open_to.shuffle(unit.at(square, facing))) is not None:
        facts.append(("Then", f"It touches the enemy, and shuffles back to {field.grid.names[back]}"))
    ghost = counter(field, unit.at(square, facing))
    return Preview(showing.trail(unit.square, squares), tuple(facts), ghosts=(ghost,))


def _after(unit: Unit) -> Iterator[tuple[str, str]]:
    yield "Takes", ("None", "Half", "All")[unit.spent] + " of its move"
    if bar := shooting.unable(unit) or shooting.hampered(unit):
        yield from [("Fire", bar.reason)] * bool(unit.weapon)
    elif UNLOADED not in unit.marks:
        yield "Fire", "It may still shoot"
    else:
        yield (
            "Fire",
            "It reloads, and may shoot" if shooting.reloads(unit, LATELY in unit.marks) else "It stays unloaded",
        )


def _volley(field: Battlefield, unit: Unit, name: str) -> Odds:
    (shot, *gun), casualties = shooting.volley(field, unit, name), odds.of_volley(field, unit, name)
    target, enemy = field.piece(name), ENEMY[unit.side]
    save = shooting.save(odds.armour(field, name), shot.weapon, shot.cover)
    also: list[tuple[str, float, Side]] = []
    if halving := shooting.halving(shot):
        also.append((f"Halved by {halving}", 1, enemy))
    elif shooting.through_smoke(field, unit.square, target.square) and not unit.kind.skirmishes:
        also.append(("Halved by smoke", 1 - at_least(shooting.SMOKE_CLEARS), enemy))
    also.append((f"It saves on {save}+" if save <= DIE else "It has no save", at_least(save), enemy))
    also.append(("Any casualty" if name in field.units else "Kills him", 1 - casualties[0], unit.side))
    if name in field.units:
        also.append(("Takes a base", odds.of_a_base(casualties, target), unit.side))
    distance = field.tape.ranges[unit.square][target.square]
    title = f"{showing.dice(shooting.dice(shot))}{' and its gun' * bool(gun)} at {distance:g}"
    parties = showing.parties(field, unit.id, name)
    return showing.handful(title, parties, shooting.modifiers(shot), shooting.to_hit(shot), also)


def _battering(field: Battlefield, guns: Unit, behind: Square) -> Odds:
    shot, edge = shooting.at_the_wall(field, guns, behind), shooting.walls(field, guns)[behind]
    left, needed = WALL_HITS - field.battered.get(edge, 0), shooting.to_hit(shot)
    hits = spread(shooting.dice(shot), at_least(needed))
    breach, clear = sum(hits[left:]), at_least(shooting.SMOKE_CLEARS)
    if shooting.through_smoke(field, guns.square, behind):
        breach = clear * breach + (1 - clear) * sum(hits[2 * left - 1 :])
    parties = (*named(field, guns.id), Span(" at the wall", "quiet"))
    also = [(f"A breach, at {left} more", breach, guns.side)]
    return showing.handful(showing.dice(shooting.dice(shot)), parties, shooting.modifiers(shot), needed, also)


def _charge(field: Battlefield, unit: Unit, target: Unit) -> Preview:
    charge, trial, enemy = Manoeuvres(field, unit.side).charge(unit, target), field.copy(), target.side
    assert isinstance(charge, Charge)
    charger = trial.put(unit.at(charge.end, charge.facing))
    trial.fights = (*trial.fights, (unit.id, target.id))
    also: list[tuple[str, float, Side]] = []
    if charging.smoke_matters(field, unit, charge):
        also.append(("Smoke stops it short", 1 - at_least(shooting.SMOKE_CLEARS), enemy))
    if unit.has(FEROCIOUS) and BLOODED not in unit.marks:
        also.append(
            (
                "Ferocity takes a base",
                1 - morale.chance_of_passing(target, morale.generalship(field, target)),
                unit.side,
            )
        )
    if melee.daunts(target, unit):
        also.append(
            ("Its points take a base", 1 - morale.chance_of_passing(unit, morale.generalship(field, unit)), enemy)
        )
    ours, theirs = odds.of_blows(trial, charger, target), odds.of_blows(trial, target, charger)
    also.append(("A round takes a base", odds.of_a_base(ours, target), unit.side))
    if melee.struck_by(trial, target) is charger:
        also.append((f"Its {showing.dice(len(theirs) - 1)} take a base", odds.of_a_base(theirs, unit), enemy))
    met = ["It may evade"] * charging.may_evade(field, target) + ["Defensive fire"] * charging.defends(
        field, target, unit
    )
    facts = [("Met by", "; or ".join(met).capitalize() or "No fire"), ("Move", f"{movement.rate(unit)}")]
    facts += [("Going in", "It fires")] * charging.fires_going_in(field, unit, charge.end, target)
    title = f"Charge its {field.arc_of(target, unit)}: {showing.dice(len(ours) - 1)}"
    parties, items = showing.parties(field, unit.id, target.id), melee.dice(trial, charger, target)
    return Preview(
        showing.trail(unit.square, charge.route.squares),
        tuple(facts),
        showing.handful(title, parties, items, melee.TO_HIT, also),
        (counter(trial, charger),),
    )
