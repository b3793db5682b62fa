"""Harm, flight and dispersal, as they befall a unit on the board (rules 4.2, 12.1 and 13.1)."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.grid import Square
from game.rulesets.brigade_orders import morale
from game.rulesets.brigade_orders.facts import Killed
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import Harm
from game.rulesets.brigade_orders.units import FAILED, FLED, PANIC, RETREATING, ROUTING, VICTORIOUS, Unit
from game.tabletop.brigades import warn_of_breaking
from game.tabletop.facts import Losses
from game.tabletop.sight import Sight

PANIC_RADIUS = 12
"""Within how many inches a unit is shaken by the sight of a friend that routs or disperses."""


def hurt(state: Battlefield, unit: Unit, harm: Harm, events: list[Event]) -> None:
    """Give a unit the DPs and the dead that some harm comes to. If too few figures are left, it disperses."""
    if not any(harm):
        return
    after = unit.after(harm)
    if after.dps > unit.dps:
        state.change(after, Losses(after.dps - unit.dps), events)
    if after.figures < unit.figures:
        state.change(after, Killed(unit.figures - after.figures), events)
    if after.disperses:
        disperse(state, after, events)


def disperse(state: Battlefield, unit: Unit, events: list[Event]) -> None:
    """Take a unit off the board, to the alarm of the friends that see it go."""
    spread_panic(state, unit)
    lose(state, unit, "dispersed", events)


def lose(state: Battlefield, unit: Unit, fate: str, events: list[Event]) -> None:
    """Take a unit off the board, which may bring its brigade near to breaking."""
    state.remove(unit, fate, events)
    if not unit.fleeing:
        warn_of_breaking(state, unit, partial(morale.margin, state), events)


def put_to_flight(state: Battlefield, unit: Unit, flight: str, events: list[Event]) -> None:
    """Mark a unit as RETREATING or ROUTING. It is out of any melee at once, and runs in the next turn."""
    state.disengage(unit)
    if flight in unit.marks or ROUTING in unit.marks:
        return
    state.change(unit.unmarked(RETREATING, FAILED, FLED, VICTORIOUS).marked(flight), flight, events)
    if not unit.fleeing:
        warn_of_breaking(state, unit, partial(morale.margin, state), events)
    if flight == ROUTING:
        spread_panic(state, unit)


def spread_panic(state: Battlefield, unit: Unit, way: Sequence[Square] = ()) -> None:
    """Give a cause for a morale test to each friend nearby that can see this unit, where it is or on its `way`.

    Other units do not hide it.
    """
    for square in (unit.square, *way):
        for friend in state.units_in(state.tape.within[square, PANIC_RADIUS] & state.held[unit.side]):
            if friend.id != unit.id and state.terrain_map.sight(friend.square, square, troops=0) != Sight.BLOCKED:
                state.put(friend.marked(PANIC))
