"""What a move, a charge or a volley would do, for a player who is pointing at it."""

from collections.abc import Iterator

from game.core.actions import Action
from game.core.grid import OFF, Facing, Place, Square, contains
from game.core.modifiers import itemised, total
from game.core.view import Counter, Offer, Preview, Prospect
from game.core.words import counted, percent
from game.rulesets.napoleonic import command, melee, movement, odds, reactions, saving_throws, shooting, wording
from game.rulesets.napoleonic.display.log import SHAPES
from game.rulesets.napoleonic.display.position_view import counter
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.morale import BREAKS, RETIRES
from game.rulesets.napoleonic.movement import Occasion, squares_of
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import Unit
from game.tabletop import offers
from game.tabletop.groups import stations
from game.tabletop.handfuls import DIE

Facts = tuple[tuple[str, str], ...]

FACES = range(1, DIE + 1)
PROVISOS: dict[reactions.Reaction | None, str] = {
    "square": " as it is",
    "evade": " as it is",
    "closing_fire": " if not hit",
}
"""What the odds of a combat take for granted, by the reaction that comes before it."""


def _order_chance(state: Battlefield, unit: Unit, goal: Place, moves: int, rally: bool = False) -> float:
    """The chance that an order to a unit and its group gives the unit at least so many moves."""
    rating = total(command.modifiers(state, command.with_its_group(state, unit.id), goal))
    return command.chance_of(rating, moves, command.moves_regardless(unit, rally))


def _order_facts(state: Battlefield, unit: Unit, goal: Place, moves: int, rally: bool = False) -> Facts:
    """The chance that an order which takes so many moves is carried out, and the roll that it needs."""
    chances = f"{counted(max(1, moves), 'move')}: {percent(_order_chance(state, unit, goal, moves, rally))}"
    if moves > 1:
        chances += f"; some of it {percent(_order_chance(state, unit, goal, 1))}"
    modifiers = command.modifiers(state, command.with_its_group(state, unit.id), goal)
    staff, *changes = modifiers
    reasons = [f"{item.label.lower()} {item.amount}" for item in itemised(changes, wording.MODIFIERS)]
    roll = ", ".join([f"{total(modifiers)} or less: staff {staff.amount}", *reasons])
    return ("Order", chances), ("Roll", roll)


def of_order_in_place(state: Battlefield, unit: Unit, rally: bool = False) -> Preview:
    """The preview of an order that takes a unit nowhere: to turn, to change formation, or to rally."""
    return Preview(facts=_order_facts(state, unit, OFF, 1, rally))


def _ghosts(state: Battlefield, lead: Unit, goal: Square, facing: Facing, formation: str) -> Iterator[Counter]:
    """A counter for each unit of the lead's group at its station by the goal, in that formation if it has it."""
    for unit, station in stations(state, lead, goal, command.with_its_group(state, lead.id)):
        shape = SHAPES[formation if formation in unit.kind.formations else unit.formation]
        yield counter(state, unit)._replace(square=station, facing=facing, formation=shape, chosen=False)


def of_march(
    state: Battlefield, unit: Unit, goal: Square, facing: Facing, then_form: str = "", *, by_order: bool
) -> Preview:
    """The preview of a unit's going to a square with its group, to end with that facing and perhaps a new formation."""
    open_to = Manoeuvres(state, unit.side)
    path = open_to.path(unit, goal) if contains(open_to.reach(unit).squares, goal) else []
    moves = movement.moves_for(unit, path)
    if then_form:
        moves += 1
    return Preview(
        path=offers.trail(unit.square, squares_of(path)),
        facts=_order_facts(state, unit, goal if path else OFF, moves) if by_order else (),
        ghosts=tuple(_ghosts(state, unit, goal, facing, then_form)),
    )


def of_volley(state: Battlefield, shot: Shot) -> Preview:
    """The preview of a shot: its dice, and the chances of what it may do."""
    unit = shot.unit
    target = shot.target
    attack = shooting.attack(shot)
    save = saving_throws.against_shot(shot)
    also = [
        Prospect(
            "saves", f"It saves on {save.needed}+" if save.possible else "It has no save", save.chance, target.side
        ),
        Prospect("any_casualty", "Any casualty", odds.of_any_casualty(shot), unit.side),
        Prospect("disorders", "Disorders it", odds.of_disorder(shot), unit.side),
    ]
    if not target.shaken:
        enough = target.stamina - target.casualties
        also.append(Prospect("shakes", "Shakes it", sum(odds.of_volley(shot)[enough:]), unit.side))
    title = f'{offers.counted_dice(attack.dice)} at {shot.distance:g}"'
    items = itemised(attack.modifiers, wording.MODIFIERS)
    parties = offers.parties(state, unit.id, target.id)
    return Preview(odds=offers.handful(title, parties, items, attack.dice, attack.needed, also))


def charge_offer(state: Battlefield, action: Action, occasion: Occasion) -> Offer:
    """The offer of a charge. One that is ordered is tagged with its chance of getting there."""
    if occasion != "order":
        return offers.attack_offer(state, action, "Charge", tag="charge")
    unit = state.units[action.piece]
    open_to = Manoeuvres(state, unit.side)
    end = open_to.footing(unit, state.units[action.target]).square
    chance = _order_chance(state, unit, end, movement.moves_for(unit, open_to.path(unit, end)))
    return offers.attack_offer(state, action, "Charge", tag=percent(chance))


def _reaction_chances(
    state: Battlefield, unit: Unit, target: Unit, end: Square, occasion: Occasion
) -> Iterator[Prospect]:
    """The chance that the target's reaction comes off, if it rolls for one, against a charge that ends there."""
    match reactions.reaction_in(state, target, unit):
        case "closing_fire":
            shot = shooting.at_charger(state, target, unit.at(end, unit.facing))
            yield Prospect("closing_fire_hurts", "Closing fire hurts", odds.of_any_casualty(shot), target.side)
        case "square":
            caught_out = reactions.catches_out(state, target, reactions.is_sudden_in(state, unit, target, occasion))
            forming = [die for die in FACES if reactions.square_result(target, die, caught_out).formed]
            yield Prospect("forms_square", "It forms square", len(forming) / DIE, target.side)
        case "evade":
            yielding = [die for die in FACES if reactions.response(target, unit, die).then in (RETIRES, BREAKS)]
            yield Prospect("does_not_stand", "It does not stand", len(yielding) / DIE, target.side)


def of_charge(state: Battlefield, unit: Unit, target: Unit, occasion: Occasion) -> Preview:
    """The preview of a legal charge: its way, how it will be met, and the odds of the combat."""
    open_to = Manoeuvres(state, unit.side)
    footing = open_to.footing(unit, target)
    path = open_to.path(unit, footing.square)
    moves = movement.moves_for(unit, path)
    reaction = reactions.reaction_in(state, target, unit)

    arrived = state.copy()
    reactions.engage(arrived, unit.at(footing.square, footing.facing), target, reaction)
    charger = arrived.units[unit.id]
    attack = melee.attack(charger, arrived.flanked(charger))
    combat = odds.of_combat(arrived, charger)

    also: list[Prospect] = []
    if occasion == "order":
        also.append(Prospect("gets_there", "Gets there", _order_chance(state, unit, footing.square, moves), unit.side))
    also += _reaction_chances(state, unit, target, footing.square, occasion)
    proviso = PROVISOS.get(reaction, "")
    also += [
        Prospect("wins", f"Beats it{proviso}", combat.wins, unit.side),
        Prospect("loses", f"Loses to it{proviso}", combat.loses, target.side),
    ]
    title = f"Charge its {state.arc_of(target, unit)}: {attack.dice} dice"
    items = itemised(attack.modifiers, wording.MODIFIERS)
    return Preview(
        path=offers.trail(unit.square, squares_of(path)),
        facts=_order_facts(state, unit, footing.square, moves) if occasion == "order" else (),
        odds=offers.handful(title, offers.parties(state, unit.id, target.id), items, attack.dice, attack.needed, also),
        ghosts=(counter(arrived, charger)._replace(chosen=False),),
    )
