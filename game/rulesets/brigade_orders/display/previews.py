"""What a new order, a move, a shot or a charge would do. The orders in `steps` call on these."""

from collections.abc import Iterator
from math import prod

from game.core.actions import Action
from game.core.modifiers import itemised
from game.core.view import Item, Odds, Offer, Preview, Prospect
from game.core.words import percent, signed
from game.rulesets.brigade_orders import charges, command, melee, morale, movement_dice, shooting, wording
from game.rulesets.brigade_orders.charges import Charge
from game.rulesets.brigade_orders.display.counters import counter
from game.rulesets.brigade_orders.legs import Leg
from game.rulesets.brigade_orders.shooting import Shot
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import Unit
from game.tabletop import groups, offers
from game.tabletop.pieces import Commander

Facts = tuple[tuple[str, str], ...]
"""The lines of a preview, each a label and a text."""


def order_roll(state: Battlefield, issuer: Commander, receiver: Commander) -> Facts:
    """What one general must roll to get an order through to another, and then each modifier of that roll."""
    needed = command.needed(state, issuer, receiver)
    chance = percent(command.chance_of_changing(state, issuer, receiver))
    items = itemised(command.modifiers(state, issuer, receiver), wording.MODIFIERS)
    roll = ("Roll", f"{needed} or more, by {wording.called(issuer)}: {chance}")
    return (roll, *((item.amount, item.label) for item in items))


def _could_still_fire(unit: Unit, leg: Leg, asked: int | None = None) -> bool:
    """Whether a unit could fire in this turn after a leg, for which its player may have `asked` for so many dice."""
    return not shooting.why_unready(unit.using_dice(leg.dice_used(asked)))


def move_offer(action: Action, unit: Unit, leg: Leg) -> Offer:
    """The offer of a unit's move by a leg, tagged with its chance. It is lit the most if the unit could then fire."""
    return offers.uncertain_move(action, leg.end, leg.chance(), easy=_could_still_fire(unit, leg))


def march(state: Battlefield, unit: Unit, leg: Leg, *, asked: int | None = None, bonus: bool = False) -> Preview:
    """The preview of a unit's move by a leg, with its group. `asked` is the number of dice that its player named."""
    stations = groups.stations(state, unit, leg.end, groups.grouped(state) or [unit])
    ghosts = [counter(state, each.at(square, leg.facing))._replace(chosen=False) for each, square in stations]
    facts = list(_dice_facts(state, unit, leg, asked))
    if unit.weapon and not bonus:
        facts.append(("Fire", "It may still fire" if _could_still_fire(unit, leg, asked) else "Not in this turn"))
    return Preview(path=offers.trail(unit.square, leg.squares), facts=tuple(facts), ghosts=tuple(ghosts))


def _dice_facts(state: Battlefield, unit: Unit, leg: Leg, asked: int | None) -> Iterator[tuple[str, str]]:
    """Labels and texts for the dice that a leg sets aside, those that it rolls, and the chance of a DP from them."""
    if leg.set_aside:
        yield "Uses", f"{offers.counted_dice(leg.set_aside)} to turn or cross"
    if leg.path:
        dice = leg.dice_to_roll(asked)
        yield "Rolls", f'{offers.counted_dice(len(dice))} for {leg.need:g}": {percent(leg.chance(asked))}'
        risks = movement_dice.chances_of_disruption(state, unit, leg.squares, dice)
        yield "A DP", percent(1 - prod(1 - risk for risk in risks))


def fire(state: Battlefield, shot: Shot) -> Preview:
    """The preview of a shot: what it needs, and its chances of hitting and of killing."""
    side = shot.unit.side
    chances = shooting.chances(shot)
    any_hit = shooting.chance_of_a_hit(shot)
    two_hits = sum(chance for harm, chance in chances.items() if harm.all_hits > 1)
    a_kill = sum(chance for harm, chance in chances.items() if shot.target.after(harm).figures < shot.target.figures)
    also = (Prospect("two_hits", "Two hits or more", two_hits, side), Prospect("kills", "Kills a figure", a_kill, side))
    parties = offers.parties(state, shot.unit.id, shot.target.id)
    if shot.skirmishing:
        title = f'{offers.counted_dice(shot.dice)} at {shot.distance:g}"'
        hits = Prospect("any_hit", "Any hit", any_hit, side)
        return Preview(odds=offers.handful(title, parties, (), shot.dice, shot.needed, (hits, *also)))
    odds = Odds(
        title=f'Two dice at {shot.distance:g}"',
        parties=parties,
        items=itemised(shooting.modifiers(shot), wording.MODIFIERS),
        dice=shot.dice,
        needed=f"Hits on {shot.needed}+",
        faces=(),
        chance=any_hit,
        also=also,
    )
    return Preview(odds=odds)


def charge(state: Battlefield, planned: Charge) -> Preview:
    """The preview of a charge: its way, its chances of getting home, and the melee as the units now are."""
    unit = planned.unit
    target = planned.target
    trial = charges.gone_home(state, planned)
    charger = trial.units[unit.id]
    combat = trial.combat(charger)
    ours = melee.champion(trial, combat, unit.side)
    theirs = melee.champion(trial, combat, target.side)
    lead = ours.adds - theirs.adds
    also = [
        Prospect("passes_test", "Passes its test", morale.chance_of_passing(state, unit), unit.side),
        Prospect("gets_there", "Gets there", planned.chance_of_arriving, unit.side),
        Prospect("loses", "Loses, as they are", melee.chance_of_losing(lead), target.side),
    ]
    if planned.permission.needed:
        also.insert(0, Prospect("has_the_word", "Has the word", planned.chance_of_the_word, unit.side))
    odds = Odds(
        title=f"Charge its {state.arc_of(target, unit)}",
        parties=offers.parties(state, unit.id, target.id),
        items=(*itemised(ours.modifiers, wording.MODIFIERS), Item("The enemy has", signed(theirs.adds), "11.1")),
        dice=2,
        needed="Wins, as they are",
        faces=(),
        chance=melee.chance_of_winning(lead),
        also=tuple(also),
    )
    return Preview(path=offers.trail(unit.square, planned.leg.squares), odds=odds, ghosts=(counter(trial, charger),))
