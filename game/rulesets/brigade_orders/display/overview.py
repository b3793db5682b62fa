"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import OFF
from game.core.sides import Side
from game.core.view import Arrow, Counter, Plan, Threat, View
from game.core.words import percent
from game.rulesets.brigade_orders import movement, shooting
from game.rulesets.brigade_orders.display.log import SHAPES
from game.rulesets.brigade_orders.setup import RANK_ART
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import SCALE
from game.rulesets.brigade_orders.units import FOOT, GUNS, MOST_DPS, MOVED, RETREATING, ROUTING, SUPPORT, Unit
from game.tabletop import showing
from game.tabletop.brigades import brigades, in_broken_brigade, under
from game.tabletop.pieces import Commander

TRACK = ("Orders", "Flight", "Charge", "Move", "Fire", "Melee", "Morale")
PLACES = {"compulsory": 1, "bonus": 1, "charge": 2, "move": 3, "fire": 4, "volleys": 4, "melees": 5, "tests": 6}
WINNING = (
    "Break half the enemy's brigades, each by putting half its units to flight.",
    "Half the {}'s brigades were broken.",
)


def view(state: Battlefield) -> View:
    counters = (
        *(counter(state, unit) for unit in state.units.values() if unit.square != OFF),
        *(token(state, each) for each in state.commanders.values() if each.square != OFF),
    )
    place = PLACES.get(state.turn_step, 0)
    shown = showing.view(
        state,
        TRACK,
        place,
        counters,
        arrows(state),
        partial(showing.brigade_tally, state, counter=partial(counter, state)),
        WINNING,
    )
    return replace(shown, counted_in="brigade", plans=tuple(plans(state)), notices=(showing.initiative(state),))


def art(unit: Unit) -> str:
    if unit.weapon and unit.weapon.name == "rifle":
        return "frontiersman"
    if unit.arm == FOOT and (unit.grade.raw or unit.grade.name == "elite"):
        return "minuteman" if unit.grade.raw else "grenadiers"
    return unit.kind.art


def counter(state: Battlefield, unit: Unit) -> Counter:
    """Its pips are its DPs."""
    states = {
        RETREATING: RETREATING in unit.marks,
        ROUTING: ROUTING in unit.marks,
        "engaged": state.engaged(unit),
        "broken": in_broken_brigade(state, unit),
    }
    return Counter(
        unit.id,
        unit.side,
        art=art(unit),
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.brigade),
        done=state.turn_step == "move" and MOVED in unit.marks,
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        wear=(unit.dps, MOST_DPS),
        marks=showing.states(states),
        chosen=unit.id in state.group,
    )


def token(state: Battlefield, commander: Commander) -> Counter:
    done = {"command": commander.done, "move": commander.moved}.get(state.turn_step, False)
    return showing.token(commander, RANK_ART[commander.kind], str(commander.brigade or ""), done)


def plans(state: Battlefield) -> Iterator[Plan]:
    """An order that names a brigade points to the nearest of its units."""
    for name, order in state.orders.items():
        brigadier = state.commanders[name]
        if brigadier.square == OFF or (brigadier.side, brigadier.brigade) in state.broken or state.outcome:
            continue
        other = state.commanders.get(order.brigadier)
        ends = [unit.square for unit in under(state, other)] if other else [order.square]
        lapsed = other and all(map(state.gone, brigades(state, other.side).get(other.brigade, ())))
        end = min(ends, key=state.tape.ranges[brigadier.square].__getitem__, default=brigadier.square)
        label = order.kind.capitalize() + f" {order.side}" * (order.kind == SUPPORT)
        yield Plan(brigadier.side, brigadier.square, end, f"{label}: lapsed" if lapsed else label)


def arrows(state: Battlefield) -> Iterator[Arrow]:
    """The shots that ending the step would give, each with its chance of a hit."""
    for unit in state.standing(state.phasing) if state.step == "fire" else ():
        if shot := shooting.usual_shot(state, unit):
            yield Arrow(unit.square, shot.target.square, "attack", percent(shooting.chance_of_a_hit(shot)))
    if state.step == "react":
        yield Arrow(state.units[state.task.target].square, state.units[state.task.piece].square, "attack", "")


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its units could fire into as they stand, or charge straight ahead on fair dice."""
    reaches = []
    for unit in (unit for unit in state.standing(side) if not (state.engaged(unit) or unit.fleeing)):
        squares = shooting.in_sight(state, unit)
        if unit.arm != GUNS:
            reach = state.tape.within[unit.square, 3.5 * len(movement.dice(unit)) + 1.5 * SCALE]
            squares |= state.tape.fronts[unit.square, unit.facing] & reach
        reaches.append(squares)
    return showing.threats(reaches)
