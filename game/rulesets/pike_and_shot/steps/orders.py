"""What the orders of several steps have in common."""

from typing import NamedTuple

from game.core.actions import Action, Refusal
from game.core.orders import Actor, Order
from game.core.view import Offer
from game.rulesets.pike_and_shot.movement import Manoeuvres, may_move
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import Unit
from game.tabletop import offers


class Candidate(NamedTuple):
    """A unit that might be told to move or charge, with the manoeuvres of its side, which all candidates share."""

    unit: Unit
    open_to: Manoeuvres
    may_move: bool
    """Whether it is free to move, turn or charge."""


def candidates(open_to: Manoeuvres) -> list[Candidate]:
    """Each unit on the board of the side that has these manoeuvres."""
    state = open_to.state
    return [Candidate(unit, open_to, may_move(state, unit)) for unit in state.standing(open_to.side)]


class ButtonOrder(Order[Battlefield, Actor]):
    """An order that names one piece and nothing else, and so is offered as a button."""

    form = "UNIT"
    label: str

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return None

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return offers.button(action, self.label)
