"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import OFF, squares_in
from game.core.sides import Side
from game.core.view import Arrow, Counter, Threat, View
from game.core.words import percent
from game.rulesets.napoleonic import movement, odds, shooting
from game.rulesets.napoleonic.display.log import SHAPES
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SCALE
from game.rulesets.napoleonic.units import COMMANDER, FIRED, ORDERED, Unit
from game.tabletop import showing
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.pieces import Commander

TRACK = ("Initiative", "Orders", "Commanders", "Shooting", "Hand-to-hand")
WINNING = (
    "Break half the enemy's brigades, each by shaking or destroying half its units.",
    "Half the {}'s brigades were broken.",
)
PLACES = {"orders": 1, "commanders": 2, "shoot": 3, "volleys": 3, "combats": 4}


def view(state: Battlefield) -> View:
    counters = (
        *(counter(state, unit) for unit in state.units.values() if unit.square != OFF),
        *(token(state, each) for each in state.commanders.values()),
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
    return replace(shown, counted_in="brigade")


def counter(state: Battlefield, unit: Unit) -> Counter:
    states = {
        "shaken": unit.shaken,
        "disordered": unit.disordered,
        "engaged": state.engaged(unit),
        "broken": in_broken_brigade(state, unit),
    }
    return Counter(
        unit.id,
        unit.side,
        art=unit.kind.name,
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.brigade),
        done=ORDERED in unit.marks and state.turn_step in ("initiative", "orders"),
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        wear=(unit.casualties, unit.stamina),
        marks=showing.states(states),
        chosen=unit.id in state.group,
    )


def token(state: Battlefield, commander: Commander) -> Counter:
    done = {"orders": commander.done, "commanders": commander.moved}.get(state.turn_step, False)
    return showing.token(commander, COMMANDER, str(commander.brigade), done)


def chance_of_harm(state: Battlefield, shot: Shot) -> float:
    return 1 - odds.of_volley(shot, state.terrain_map.cover(shot.target.square, shot.unit.square))[0]


def arrows(state: Battlefield) -> Iterator[Arrow]:
    """The shots that ending the step would give, each with its chance of causing a casualty."""
    for unit in state.standing(state.phasing) if state.step == "shoot" else ():
        if shot := shooting.usual_shot(state, unit):
            yield Arrow(unit.square, shot.target.square, "attack", percent(chance_of_harm(state, shot)))


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its units could shoot into as they stand, or charge with one move."""
    reaches, open_to = [], movement.Manoeuvres(state, side)
    for unit in (unit for unit in state.standing(side) if not state.engaged(unit)):
        squares = shooting.in_sight(state, unit.unmarked(*FIRED))
        if not movement.bar_to_charging(state, unit):
            for square in squares_in(open_to.reach(unit).within(movement.pace(unit))):
                squares |= state.tape.within[square, SCALE]
        reaches.append(squares)
    return showing.threats(reaches)
