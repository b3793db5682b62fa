"""The five orders that a brigade can be under, and what each may have for its object (rule 7.1)."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from game.core.grid import OFF, Place
from game.core.stored import OneOf
from game.rulesets.brigade_orders.units import BRIGADIER
from game.tabletop.pieces import Commander, CommanderId

ASSAULT, ENGAGE, SUPPORT, MOVE, HOLD = ORDER_KINDS = "assault", "engage", "support", "move", "hold"
REAR, LEFT, RIGHT = SUPPORT_SIDES = "rear", "left", "right"
OrderKind = Annotated[str, OneOf(ORDER_KINDS, "order")]
SupportSide = Annotated[str, OneOf(SUPPORT_SIDES, "side")]

RULES = {ASSAULT: "7.2", ENGAGE: "7.3", SUPPORT: "7.4", MOVE: "7.5", HOLD: "7.6"}
MAY_NAME_A_SQUARE = (ASSAULT, MOVE, HOLD)
MAY_NAME_AN_ENEMY = (ASSAULT, ENGAGE)
MAY_NAME_A_FRIEND = (SUPPORT, MOVE)


class StandingOrder(NamedTuple):
    """What a brigade is to do until it is told otherwise. Its object is a square, or else a brigadier's brigade."""

    kind: OrderKind
    square: Place = OFF
    brigadier: CommanderId = ""
    side: SupportSide = REAR
    """For a support, the side of that brigade to keep to."""

    def suits(self, receiver: Commander, commanders: Mapping[str, Commander]) -> bool:
        """Whether its object is one that this kind of order may have, when it is given to that brigadier."""
        if self.square != OFF:
            return self.kind in MAY_NAME_A_SQUARE
        named = commanders.get(self.brigadier)
        if named is None or named.kind != BRIGADIER or named.id == receiver.id:
            return False
        return self.kind in (MAY_NAME_A_FRIEND if named.side == receiver.side else MAY_NAME_AN_ENEMY)

    def malformation(self) -> str:
        """What is wrong with an order that has been read from a save, or an empty text."""
        if self.square != OFF and self.brigadier:
            return 'An order has one object. Remove either "square" or "brigadier".'
        return ""
