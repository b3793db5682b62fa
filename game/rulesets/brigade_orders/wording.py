"""A player's words for modifiers and for standing orders."""

from game.core.grid import OFF
from game.rulesets.brigade_orders.standing_orders import ASSAULT, ENGAGE, HOLD, MOVE, SUPPORT, StandingOrder
from game.rulesets.brigade_orders.state import Battlefield

MODIFIERS = {
    "grade": "Grade: {name}",
    "chief": "Commander's quality",
    "quality": "{id}'s quality",
    "distance": 'Distance of {id}"',
    "at_works": "Target behind works",
    "at_column": "At a column",
    "at_flank": "At a flank or rear",
    "moved": "It has moved",
    "half_strength": "At half strength",
}
"""The label of each modifier whose key is not its label already."""

OBJECTS = {
    ASSAULT: "a square or an enemy brigade",
    ENGAGE: "an enemy brigade",
    SUPPORT: "another friendly brigade",
    MOVE: "a square or another friendly brigade",
    HOLD: "a square",
}
"""What each kind of order must have for its object."""

MEANINGS = {
    ASSAULT: "The brigade must advance on its object, and charge it or whatever bars the way.",
    ENGAGE: "The brigade must come into range, and stay there. Its foot may not charge formed foot.",
    SUPPORT: "The brigade must keep on its friend's flank or rear. Its foot may not charge formed foot.",
    MOVE: "The brigade must march to its object, and may charge only in a few cases.",
    HOLD: "The brigade must keep near its post, and may charge only in a few cases.",
}
"""What each kind of order means for a brigade."""


def order_in_words(state: Battlefield, order: StandingOrder) -> str:
    """An order with its object, as in "Move to C4" and "Support Howard's brigade, from the left"."""
    deed = "Move to" if order.kind == MOVE else order.kind.capitalize()
    if not order.brigadier and order.square == OFF:
        return f"{deed} where the brigadier is deployed"
    if not order.brigadier:
        return f"{deed} {state.grid.names[order.square]}"
    words = f"{deed} {state.called(order.brigadier)}'s brigade"
    return f"{words}, from the {order.side}" if order.kind == SUPPORT else words
