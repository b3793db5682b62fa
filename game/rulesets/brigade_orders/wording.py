"""A player's words for modifiers and for standing orders."""

from game.rulesets.brigade_orders.standing_orders import ASSAULT, ENGAGE, HOLD, MOVE, SUPPORT, StandingOrder
from game.rulesets.brigade_orders.state import Battlefield
from game.tabletop.pieces import Commander

MODIFIERS = {
    "grade": "{name}",
    "chief": "Commander's quality",
    "quality": "{id}'s quality",
    "distance": 'Distance of {id}"',
    "at_column": "At a column",
    "at_flank": "At a flank or rear",
    "moved": "It has moved",
    "half_strength": "At half strength",
}
"""The label of each modifier whose key is not its label already."""

OBJECTS = {
    ASSAULT: "a square or an enemy brigade",
    ENGAGE: "an enemy brigade",
    SUPPORT: "another brigade of its own side",
    MOVE: "a square or another brigade of its own side",
    HOLD: "a square",
}
"""What each kind of order must have for its object."""

MEANINGS = {
    ASSAULT: "It must close, and charge its object or what bars the way.",
    ENGAGE: "It must come into range, and stay. Its foot may not charge foot.",
    SUPPORT: "It must keep to that side. Its foot may not charge foot.",
    MOVE: "It must go there, and seldom charges.",
    HOLD: "It must keep near there, and seldom charges.",
}
"""What each kind of order means for a brigade."""


def called(general: Commander) -> str:
    """A general's name, or his id if he has none."""
    return general.name or general.id


def order_in_words(state: Battlefield, order: StandingOrder) -> str:
    """An order with its object, as in "Move to C4" and "Support Howard's brigade, from the left"."""
    deed = "Move to" if order.kind == MOVE else order.kind.capitalize()
    if not order.brigadier:
        return f"{deed} {state.grid.names[order.square]}"
    words = f"{deed} {called(state.commanders[order.brigadier])}'s brigade"
    return f"{words}, from the {order.side}" if order.kind == SUPPORT else words
