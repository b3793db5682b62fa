"""The whole position at a glance, and what a click on it means."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.actions import Action
from game.core.grid import OFF, Square, SquareSet
from game.core.roster import ArmyRoster
from game.core.sides import Side
from game.core.view import Arrow, Plan, Threat, View
from game.core.words import percent
from game.rulesets.brigade_orders import charges, compulsion, morale, movement_dice, shooting
from game.rulesets.brigade_orders.display.counters import counter, token
from game.rulesets.brigade_orders.movement import Manoeuvres
from game.rulesets.brigade_orders.standing_orders import SUPPORT, StandingOrder
from game.rulesets.brigade_orders.state import FIRST_ORDERS, Battlefield
from game.rulesets.brigade_orders.tasks import ChooseObject, React
from game.rulesets.brigade_orders.units import GUNS, Unit
from game.tabletop import offers, rosters, views
from game.tabletop.brigades import under
from game.tabletop.geometry import ahead
from game.tabletop.pieces import Commander
from game.tabletop.state import DEPLOY

TRACK = ("Orders", "Flight", "Charge", "Move", "Fire", "Melee", "Morale")
PLACES = {
    "compulsory": 1,
    "bonus": 1,
    "charge": 2,
    "assaults": 2,
    "move": 3,
    "advances": 3,
    "fire": 4,
    "volleys": 4,
    "melees": 5,
    "tests": 6,
}
"""Where on the track each step of the turn is shown. Any other is at its start."""
MEAN_INCHES = 3.5
"""What a movement die of either sort shows, on average."""


def view(state: Battlefield) -> View:
    """All that is drawn of a position, whatever is selected."""
    units = [counter(state, unit) for unit in state.units.values() if views.is_shown(state, unit)]
    generals = [token(state, general) for general in state.commanders.values() if views.is_shown(state, general)]
    shown = views.view(
        state,
        track=("First orders",) if state.turn_step == FIRST_ORDERS else TRACK,
        place=PLACES.get(state.turn_step, 0),
        counters=(*units, *generals),
        arrows=_arrows(state),
        tally=lambda side: views.brigade_tally(state, side, partial(counter, state)),
        roster=partial(_roster, state),
        beating="A brigade breaks when half its units are put to flight, and an army when half its brigades have.",
        beaten="Half the brigades of {} were broken.",
    )
    notices = () if state.turn_step in (DEPLOY, FIRST_ORDERS) else (views.initiative(state),)
    return replace(shown, counted_in="brigade", plans=tuple(_plans(state)), notices=notices)


def _plans(state: Battlefield) -> Iterator[Plan]:
    """The standing order of each brigade that is still obeying one."""
    if state.outcome:
        return
    for name, order in state.orders.items():
        brigadier = state.commanders[name]
        if brigadier.square != OFF and (brigadier.side, brigadier.brigade) not in state.broken:
            yield _plan(state, brigadier, order)


def _plan(state: Battlefield, brigadier: Commander, order: StandingOrder) -> Plan:
    """An order as a line from its brigadier to its square, or to the nearest unit of the brigade that it names."""
    label = order.kind.capitalize()
    if order.kind == SUPPORT:
        label += f" {order.side}"
    end = order.square
    if named := state.commanders.get(order.brigadier):
        ranges = state.tape.ranges[brigadier.square]
        squares = [unit.square for unit in under(state, named)]
        end = min(squares, key=lambda square: ranges[square], default=brigadier.square)
        if state.has_lapsed(order):
            label += ": lapsed"
    return Plan(brigadier.side, start=brigadier.square, end=end, label=label)


def _roster(state: Battlefield, side: Side) -> ArmyRoster:
    """A side's brigades, and how near each is to breaking."""
    margin = partial(morale.margin, state)
    return rosters.by_brigades(state, side, partial(counter, state), wavers=lambda unit: unit.fleeing, margin=margin)


def _arrows(state: Battlefield) -> Iterator[Arrow]:
    """The charges, advances or shots that ending the step would give; or the charge to be met."""
    if state.step == "charge":
        for charge in compulsion.usual_charges(Manoeuvres(state, state.phasing)):
            yield Arrow(charge.unit.square, charge.target.square, "attack", tag="")
    elif state.step == "move":
        for unit, leg in compulsion.usual_advances(Manoeuvres(state, state.phasing)):
            end = leg.end if leg.path else ahead(state.grid, unit.square, leg.facing)
            if end is not None:
                yield Arrow(unit.square, end, "aid", tag="" if leg.path else "turn")
    elif state.step == "fire":
        for unit in state.standing(state.phasing):
            if shot := shooting.usual_shot(state, unit):
                yield Arrow(unit.square, shot.target.square, "attack", tag=percent(shooting.chance_of_a_hit(shot)))
    elif state.step == React.step:
        task = state.current(React)
        yield Arrow(state.units[task.enemy].square, state.units[task.unit].square, "attack", tag="")


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """The squares that a side's units could fire into as they stand, or charge straight ahead on fair dice."""
    free = [unit for unit in state.standing(side) if not state.engaged(unit) and not unit.fleeing]
    return views.threats(shooting.in_sight(state, unit) | charge_reach(state, unit) for unit in free)


def charge_reach(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares in a unit's front quarter that it could charge on average dice, over open ground. Guns have none."""
    if unit.arm == GUNS:
        return 0
    inches = MEAN_INCHES * len(movement_dice.full_move(unit)) + charges.UNPAID
    return state.tape.fronts[unit.square, unit.facing] & state.tape.within[unit.square, inches]


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    """What a player means by sending a piece to a square, legal or not."""
    if state.step == ChooseObject.step:
        there = state.at.get(square)
        return Action("on", piece, there.id) if there else Action("at", piece, state.grid.names[square])
    return offers.attempt(state, piece, square, attack="charge" if state.step in ("charge", "move") else "fire")
