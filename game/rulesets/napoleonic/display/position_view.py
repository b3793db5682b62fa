"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.actions import Action
from game.core.grid import Square, SquareSet, squares_in
from game.core.roster import ArmyRoster
from game.core.sides import Side
from game.core.view import Arrow, Threat, View
from game.core.words import percent
from game.rulesets.napoleonic import morale, movement, odds, shooting
from game.rulesets.napoleonic.display.counters import counter, token
from game.rulesets.napoleonic.display.log import HAND_TO_HAND, SHOOTING
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SCALE
from game.rulesets.napoleonic.units import FIRED, Unit
from game.tabletop import offers, rosters, views

TRACK = ("Initiative", "Orders", "Commanders", "Shooting", "Hand-to-hand")
PLACES = {"orders": 1, "commanders": 2, "shoot": SHOOTING, "volleys": SHOOTING, "combats": HAND_TO_HAND}
"""Where each step of the turn is on the track, if not at its start."""


def view(state: Battlefield) -> View:
    """All that is shown of a position while nothing is selected."""
    units = [counter(state, unit) for unit in state.units.values() if views.is_shown(state, unit)]
    commanders = [token(state, commander) for commander in state.commanders.values()]
    shown = views.view(
        state,
        track=TRACK,
        place=PLACES.get(state.turn_step, 0),
        counters=units + commanders,
        arrows=_arrows(state),
        tally=lambda side: views.brigade_tally(state, side, partial(counter, state)),
        roster=partial(_roster, state),
        beating="A brigade breaks when half its units are shaken or gone, and an army when half its brigades have.",
        beaten="Half the brigades of {} were broken.",
    )
    return replace(shown, counted_in="brigade")


def _roster(state: Battlefield, side: Side) -> ArmyRoster:
    """A side's brigades, and how near each is to breaking."""
    margin = partial(morale.margin, state)
    return rosters.by_brigades(state, side, partial(counter, state), wavers=lambda unit: unit.shaken, margin=margin)


def _arrows(state: Battlefield) -> Iterator[Arrow]:
    """The shots that ending the shooting step would give, each with its chance of causing a casualty."""
    if state.step != "shoot":
        return
    for shot in shooting.all_usual_shots(state, state.phasing):
        yield Arrow(shot.unit.square, shot.target.square, "attack", percent(odds.of_any_casualty(shot)))


def charge_reach(state: Battlefield, unit: Unit, open_to: Manoeuvres | None = None) -> SquareSet:
    """The squares that a unit could charge into with one move. Its side's manoeuvres may be given, to save work."""
    squares = 0
    if not movement.why_cannot_charge(state, unit):
        for square in squares_in((open_to or Manoeuvres(state, unit.side)).within(unit, moves=1)):
            squares |= state.tape.within[square, SCALE]
    return squares


def _within_striking(state: Battlefield, open_to: Manoeuvres, unit: Unit) -> SquareSet:
    """The squares that a unit could shoot into if it had not fired, or could charge into with one move."""
    return shooting.in_sight(state, unit.unmarked(*FIRED)) | charge_reach(state, unit, open_to)


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """The squares that a side's units could shoot into as they stand, or charge with one move."""
    open_to = Manoeuvres(state, side)
    free = [unit for unit in state.standing(side) if not state.engaged(unit)]
    return views.threats(_within_striking(state, open_to, unit) for unit in free)


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    """What a player means by sending a piece to a square, legal or not."""
    attack = "fire" if state.step == "shoot" else "charge"
    go = "shelter" if state.step == "respond" else "move"
    return offers.attempt(state, piece, square, attack, go)
