"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.sides import Side
from game.core.view import Arrow, Counter, Plan, Threat, View
from game.core.words import percent
from game.rulesets.brigade_orders import movement, shooting
from game.rulesets.brigade_orders.country import SCALE
from game.rulesets.brigade_orders.display.log import SHAPES
from game.rulesets.brigade_orders.setup import RANK_ART
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import FOOT, GUNS, MOST_DPS, MOVED, RETREATING, ROUTING, SUPPORT, Unit
from game.tabletop import showing
from game.tabletop.brigades import brigades, in_broken_brigade, under
from game.tabletop.field import OFF, Commander

TRACK = ("Orders", "Flight", "Charge", "Move", "Fire", "Melee", "Morale")
PLACES = {"compulsory": 1, "bonus": 1, "charge": 2, "move": 3, "fire": 4, "volleys": 4, "melees": 5, "tests": 6}
WINNING = (
    "Break half the enemy's brigades, each by putting half its units to flight.",
    "Half the {}'s brigades were broken.",
)


def view(field: Battlefield) -> View:
    counters = (
        *(counter(field, unit) for unit in field.units.values() if unit.square != OFF),
        *(token(field, each) for each in field.commanders.values() if each.square != OFF),
    )
    place = PLACES.get(field.steps[0], 0)
    shown = showing.view(
        field,
        TRACK,
        place,
        counters,
        arrows(field),
        partial(showing.brigade_tally, field, counter=partial(counter, field)),
        WINNING,
    )
    return replace(shown, counted_in="brigade", plans=tuple(plans(field)), notices=(showing.initiative(field),))


def art(unit: Unit) -> str:
    if unit.weapon and unit.weapon.name == "rifle":
        return "frontiersman"
    if unit.arm == FOOT and (unit.grade.raw or unit.grade.name == "elite"):
        return "minuteman" if unit.grade.raw else "grenadiers"
    return unit.kind.art


def counter(field: Battlefield, unit: Unit) -> Counter:
    """Its pips are its DPs."""
    states = {
        RETREATING: RETREATING in unit.marks,
        ROUTING: ROUTING in unit.marks,
        "engaged": field.engaged(unit),
        "broken": in_broken_brigade(field, unit),
    }
    return Counter(
        unit.id,
        unit.side,
        art=art(unit),
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.brigade),
        done=field.steps[0] == "move" and MOVED in unit.marks,
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        wear=(unit.dps, MOST_DPS),
        marks=showing.states(states),
        chosen=unit.id in field.group,
    )


def token(field: Battlefield, commander: Commander) -> Counter:
    done = {"command": commander.done, "move": commander.moved}.get(field.steps[0], False)
    return showing.token(commander, RANK_ART[commander.kind], str(commander.brigade or ""), done)


def plans(field: Battlefield) -> Iterator[Plan]:
    """An order that names a brigade points to the nearest of its units."""
    for name, order in field.orders.items():
        brigadier = field.commanders[name]
        if brigadier.square == OFF or (brigadier.side, brigadier.brigade) in field.broken or field.outcome:
            continue
        other = field.commanders.get(order.brigadier)
        ends = [unit.square for unit in under(field, other)] if other else [order.square]
        lapsed = other and all(map(field.gone, brigades(field, other.side).get(other.brigade, ())))
        end = min(ends, key=field.tape.ranges[brigadier.square].__getitem__, default=brigadier.square)
        label = order.kind.capitalize() + f" {order.side}" * (order.kind == SUPPORT)
        yield Plan(brigadier.side, brigadier.square, end, f"{label}: lapsed" if lapsed else label)


def arrows(field: Battlefield) -> Iterator[Arrow]:
    """The shots that ending the step would give, each with its chance of a hit."""
    for unit in field.standing(field.phasing) if field.step == "fire" else ():
        if shot := shooting.usual_shot(field, unit):
            yield Arrow(unit.square, shot.target.square, "attack", percent(shooting.chance_of_a_hit(shot)))
    if field.step == "react":
        yield Arrow(field.units[field.task.target].square, field.units[field.task.piece].square, "attack", "")


def threatened(field: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its units could fire into as they stand, or charge straight ahead on fair dice."""
    reaches = []
    for unit in (unit for unit in field.standing(side) if not (field.engaged(unit) or unit.fleeing)):
        squares = shooting.in_sight(field, unit)
        if unit.arm != GUNS:
            reach = field.tape.within[unit.square, 3.5 * len(movement.dice(unit)) + 1.5 * SCALE]
            squares |= field.tape.fronts[unit.square, unit.facing] & reach
        reaches.append(squares)
    return showing.threats(reaches)
