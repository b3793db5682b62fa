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


def offer(state: Battlefield, action: Action) -> Offer:
    verb, name, target, _ = action
    if action == END:
        return Offer(action, "", None, ENDINGS.get(state.step) or ("Charge" if state.declared else "No charges"))
    match verb:
        case "move" if name in state.units and state.step == "move":
            unit, square = state.units[name], state.grid.named[target]
            half = moving.after_moving(state, unit, square, _easiest(state, unit, square)).spent <= HALF
            return Offer(action, name, square, f"To {target}", "go" if half else "far", "½" * half)
        case "move":
            return Offer(action, name, state.grid.named[target], f"To {target}")
        case "face":
            return showing.facing_offer(state, action)
        case "charge":
            return showing.attack_offer(state, action, "Charge", "charge")
        case "fire":
            harm = 1 - odds.of_volley(state, state.units[name], target)[0]
            return showing.attack_offer(state, action, "Fire at", percent(harm))
        case "batter":
            square = state.grid.named[target]
            manned = square in state.at and state.at[square].id in shooting.targets(state, state.units[name])
            return Offer(action, name, square, f"Batter {target}", "attack", "wall", variant=AT_THE_WALL * manned)
    return Offer(action, name, None, BUTTONS[verb])


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    if state.step == "shoot":
        return showing.attempt(state, piece, square, "fire", "batter")
    return showing.attempt(state, piece, square, "fire" if state.step == "move" else "charge")


def caution(state: Battlefield) -> str:
    for unit in state.standing(state.phasing) if state.step == "shoot" else ():
        if not (shooting.bar_to_shooting(state, unit) or odds.usual_target(state, unit)) and shooting.walls(
            state, unit
        ):
            return f"{unit.name or unit.id} could batter the wall, and will not unless you say where."
    return ""


def _easiest(state: Battlefield, unit: Unit, square: Square) -> Facing:
    routes = Manoeuvres(state, unit.side).routes(unit, WHOLE if state.turn_step == "assault" else None)[square]
    return min(routes, key=lambda way: (routes[way].need, way != unit.facing))


def preview(state: Battlefield, action: Action) -> Preview:
    verb, name, target, _ = action
    if general := state.commanders.get(name):
        path = Manoeuvres(state, general.side).ride(general).path(state.grid.named[target])
        return Preview(showing.trail(general.square, (square for square, _ in path)))
    if name not in state.units:
        return Preview()
    unit = state.units[name]
    match verb:
        case "move":
            return _move(state, unit, square := state.grid.named[target], _easiest(state, unit, square))
        case "face":
            return _move(state, unit, state.task.square, FACINGS.index(target))
        case "fire":
            return Preview(odds=_volley(state, unit, target))
        case "batter":
            return Preview(odds=_battering(state, unit, state.grid.named[target]))
        case "charge":
            return _charge(state, unit, state.units[target])
        case "evade" if not unit.deployed_guns:
            path = charging.flight(state, unit, state.units[state.task.target])[1] or []
            return Preview(showing.trail(unit.square, (square for square, _ in path)))
        case "halt":
            return Preview(showing.trail(unit.square, (each for each, _ in charging.course(state, state.task, 0.5))))
        case "withdraw" if isinstance(squares := moving.withdrawal(state, unit), list):
            return Preview(showing.trail(unit.square, squares))
    return Preview()


def _move(state: Battlefield, unit: Unit, square: Square, facing: Facing) -> Preview:
    open_to, free = Manoeuvres(state, unit.side), state.turn_step == "assault"
    squares = () if square == unit.square else open_to.routes(unit, WHOLE if free else None)[square][facing].squares
    facts = [] if free else list(_after(moving.after_moving(state, unit, square, facing)))
    if squares and (back := open_to.shuffle(unit.at(square, facing))) is not None:
        facts.append(("Then", f"It touches the enemy, and shuffles back to {state.grid.names[back]}"))
    ghost = counter(state, unit.at(square, facing))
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


def _volley(state: Battlefield, unit: Unit, name: str) -> Odds:
    (shot, *gun), casualties = shooting.volley(state, unit, name), odds.of_volley(state, unit, name)
    target, enemy = state.piece(name), ENEMY[unit.side]
    save = shooting.save(odds.armour(state, name), shot.weapon, shot.cover)
    also: list[tuple[str, float, Side]] = []
    if halving := shooting.halving(shot):
        also.append((f"Halved by {halving}", 1, enemy))
    elif shooting.through_smoke(state, unit.square, target.square) and not unit.kind.skirmishes:
        also.append(("Halved by smoke", 1 - at_least(shooting.SMOKE_CLEARS), enemy))
    also.append((f"It saves on {save}+" if save <= DIE else "It has no save", at_least(save), enemy))
    also.append(("Any casualty" if name in state.units else "Kills him", 1 - casualties[0], unit.side))
    if name in state.units:
        also.append(("Takes a base", odds.of_a_base(casualties, target), unit.side))
    distance = state.tape.ranges[unit.square][target.square]
    title = f"{showing.dice(shooting.dice(shot))}{' and its gun' * bool(gun)} at {distance:g}"
    parties = showing.parties(state, unit.id, name)
    return showing.handful(title, parties, shooting.modifiers(shot), shooting.to_hit(shot), also)


def _battering(state: Battlefield, guns: Unit, behind: Square) -> Odds:
    shot, edge = shooting.at_the_wall(state, guns, behind), shooting.walls(state, guns)[behind]
    left, needed = WALL_HITS - state.battered.get(edge, 0), shooting.to_hit(shot)
    hits = spread(shooting.dice(shot), at_least(needed))
    breach, clear = sum(hits[left:]), at_least(shooting.SMOKE_CLEARS)
    if shooting.through_smoke(state, guns.square, behind):
        breach = clear * breach + (1 - clear) * sum(hits[2 * left - 1 :])
    parties = (*named(state, guns.id), Span(" at the wall", "quiet"))
    also = [(f"A breach, at {left} more", breach, guns.side)]
    return showing.handful(showing.dice(shooting.dice(shot)), parties, shooting.modifiers(shot), needed, also)


def _charge(state: Battlefield, unit: Unit, target: Unit) -> Preview:
    charge, trial, enemy = Manoeuvres(state, unit.side).charge(unit, target), state.copy(), target.side
    assert isinstance(charge, Charge)
    charger = trial.put(unit.at(charge.end, charge.facing))
    trial.fights = (*trial.fights, (unit.id, target.id))
    also: list[tuple[str, float, Side]] = []
    if charging.smoke_matters(state, unit, charge):
        also.append(("Smoke stops it short", 1 - at_least(shooting.SMOKE_CLEARS), enemy))
    if unit.has(FEROCIOUS) and BLOODED not in unit.marks:
        also.append(
            (
                "Ferocity takes a base",
                1 - morale.chance_of_passing(target, morale.generalship(state, target)),
                unit.side,
            )
        )
    if melee.daunts(target, unit):
        also.append(
            ("Its points take a base", 1 - morale.chance_of_passing(unit, morale.generalship(state, unit)), enemy)
        )
    ours, theirs = odds.of_blows(trial, charger, target), odds.of_blows(trial, target, charger)
    also.append(("A round takes a base", odds.of_a_base(ours, target), unit.side))
    if melee.struck_by(trial, target) is charger:
        also.append((f"Its {showing.dice(len(theirs) - 1)} take a base", odds.of_a_base(theirs, unit), enemy))
    met = ["It may evade"] * charging.may_evade(state, target) + ["Defensive fire"] * charging.defends(
        state, target, unit
    )
    facts = [("Met by", "; or ".join(met).capitalize() or "No fire"), ("Move", f"{movement.rate(unit)}")]
    facts += [("Going in", "It fires")] * charging.fires_going_in(state, unit, charge.end, target)
    title = f"Charge its {state.arc_of(target, unit)}: {showing.dice(len(ours) - 1)}"
    parties, items = showing.parties(state, unit.id, target.id), melee.dice(trial, charger, target)
    return Preview(
        showing.trail(unit.square, charge.route.squares),
        tuple(facts),
        showing.handful(title, parties, items, melee.TO_HIT, also),
        (counter(trial, charger),),
    )
