"""The longer previews: of a move, a charge and a volley."""

from collections.abc import Iterator, Sequence
from math import prod

from game.core.grid import contains
from game.core.modifiers import itemised
from game.core.sides import ENEMY
from game.core.view import Counter, Item, Odds, Preview, Prospect
from game.core.words import counted, percent, signed, spoken
from game.rulesets.skirmish import fisticuffs, formations
from game.rulesets.skirmish.display.counters import counter
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.movement import Approach, Moves
from game.rulesets.skirmish.paces import RUN, RUNNING_SHOCK, Pace
from game.rulesets.skirmish.routes import Route
from game.rulesets.skirmish.shooting import Volley
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.tasks import Goal
from game.rulesets.skirmish.terrain import BROKEN_GROUND, GOINGS
from game.rulesets.skirmish.units import COLUMNS, GAITS
from game.rulesets.skirmish.wording import MODIFIERS
from game.tabletop import offers

QUICK_FIRE_MEANS = "It fires for no action, or if unloaded it loads in full."


def meaning(sentence: str) -> Preview:
    """The preview of an action whose effect is best put in a sentence."""
    return Preview(facts=(("It means", sentence),))


def ghosts(state: Battlefield, formation: Formation, stations: Sequence[Station]) -> tuple[Counter, ...]:
    """The counters of groups as they would stand in those stations, in that formation."""
    trial = state.copy()
    formations.replace(trial, stations[0].group, formation)
    return tuple(counter(trial, station.taken)._replace(chosen=False) for station in stations)


def pace_label(pace: Pace) -> str:
    """A pace in words, such as "2 actions" or "Canter"."""
    return counted(pace.actions, "action") if pace.is_a_walk else pace.name.capitalize()


def march(moves: Moves, goal: Goal, pace: Pace | None = None) -> Preview:
    """The preview of a legal move or charge. A charge's odds are at that pace, or else at the likeliest to arrive."""
    approach = moves.legal_approach(goal)
    route = approach.route
    stations = moves.final_stations(approach)
    guide = stations[0].group if moves.shape in COLUMNS else moves.unit
    preview = Preview(
        path=offers.trail(guide.square, (square for square, _ in route.path)),
        facts=tuple(_march_facts(moves, route)),
        ghosts=ghosts(moves.state, moves.formation, stations),
    )
    if not goal.enemy:
        return preview
    pace = pace or max(moves.paces(route), key=lambda each: (each.chance(route.need), GAITS.index(each.gait)))
    return preview._replace(odds=_charge_odds(moves, approach, goal.enemy, pace))


def _march_facts(moves: Moves, route: Route) -> Iterator[tuple[str, str]]:
    """A heading and a few words for what a route needs, each pace's chance, and any friends that are in the way."""
    needs = [f'{route.need:g}"']
    if route.going >= BROKEN_GROUND:
        needs.append(f"{GOINGS[route.going]} going")
    if route.obstacle:
        needs.append(f"a {route.obstacle} obstacle")
    yield "Needs", ", ".join(needs)
    for pace in moves.paces(route):
        chance = percent(pace.chance(route.need))
        yield pace_label(pace), f"{chance}, for {RUNNING_SHOCK} shock" if pace.name == RUN else chance
    if any(contains(moves.others, square) for each in moves.marches(route) for square in each.squares):
        yield "Friends", "Passing through breaks up formations"


def _charge_odds(moves: Moves, charge: Approach, enemy: str, pace: Pace) -> Odds:
    """The odds of the first round of fisticuffs after a charge at that pace, with the chance of getting there."""
    trial = moves.onset(charge, pace.gait)
    side = moves.unit.side
    ours = fisticuffs.strength(trial, side)
    theirs = fisticuffs.strength(trial, ENEMY[side])
    # A round is shown as won by the side with more kills, even if stubborn losers would count it as a draw.
    margins = fisticuffs.margins(ours._replace(stubborn=False), theirs._replace(stubborn=False))
    losing = sum(chance for margin, chance in margins.items() if margin < 0)
    return Odds(
        title=f"Fisticuffs: {offers.counted_dice(ours.dice)}",
        parties=offers.parties(trial, moves.unit.id, enemy),
        items=(*itemised(fisticuffs.dice(trial, side), MODIFIERS), Item("The enemy's dice", str(theirs.dice), "10.2")),
        dice=ours.dice,
        needed="Wins the round",
        faces=(),
        chance=sum(chance for margin, chance in margins.items() if margin > 0),
        also=(
            Prospect("gets_there", "Gets there", pace.chance(charge.route.need), side),
            Prospect("loses", "Loses the round", losing, ENEMY[side]),
        ),
    )


def volley_odds(state: Battlefield, volleys: Sequence[Volley]) -> Odds:
    """The odds of one order to fire. The first of its volleys is itemised, and the totals are for them all."""
    first, *others = volleys
    expected = [volley.expected_harm() for volley in volleys]
    items = list(itemised((*first.dice, *first.adjustments), MODIFIERS))
    if others:
        items.append(Item("Other groups' dice", signed(sum(volley.dice_count for volley in others)), "9.3"))
    if first.doubled_by:
        items.append(Item(f"Shock: {spoken(first.doubled_by)}", f"×{first.shock_per_hit}", "9.4"))
    items += [
        Item(f"Cover {first.cover.name}: shock on", f"{first.cover.shocks}+", "9.4"),
        Item("Shock to expect", f"{sum(harm.shock for harm in expected):.1f}", "9.4"),
        Item("Dead to expect", f"{sum(harm.kills for harm in expected):.1f}", "9.4"),
    ]
    any_kill = 1 - prod(volley.chance_of_no_kill for volley in volleys)
    return offers.handful(
        title=f'{offers.counted_dice(first.dice_count)} at {first.distance:g}"',
        who=offers.parties(state, first.unit.id, first.target.id),
        items=tuple(items),
        dice=first.dice_count,
        needed=first.needed,
        also=[Prospect("kills", "Kills a man", any_kill, first.unit.side)],
    )
