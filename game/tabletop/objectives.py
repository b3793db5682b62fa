"""Who has the better of the day."""

from collections.abc import Sequence
from fractions import Fraction

from game.core.grid import Square
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Outcome, Side
from game.tabletop.state import AnyTabletop


def holder(state: AnyTabletop, objective: Square) -> Side:
    """The side that holds an objective. Each is the defender's until the attacker takes it."""
    return ATTACKER if objective in state.taken else DEFENDER


def share_lost(state: AnyTabletop, side: Side) -> Fraction:
    """The share of a side's units that is gone."""
    army = state.army(side)
    return Fraction(sum(map(state.gone, army)), max(1, len(army)))


def lighter_losses(state: AnyTabletop) -> Side | None:
    """The side that has lost the smaller share of its units, or None if the shares are equal."""
    attackers, defenders = share_lost(state, ATTACKER), share_lost(state, DEFENDER)
    if attackers == defenders:
        return None
    return ATTACKER if attackers < defenders else DEFENDER


def winner_at_nightfall(state: AnyTabletop) -> Side | None:
    """The side that would win if night fell now, by objectives and then by losses; or None for a draw."""
    attackers = len(state.taken)
    defenders = len(state.ground.objectives) - attackers
    if attackers == defenders:
        return lighter_losses(state)
    return ATTACKER if attackers > defenders else DEFENDER


def outcome(state: AnyTabletop, beaten: Sequence[Side], last: bool) -> Outcome | None:
    """How the battle ends at the end of a turn, which may be the `last`; or None if it goes on.

    If both armies are `beaten` at once, the lighter losses win.
    """
    if len(beaten) == 1:
        return Outcome(ENEMY[beaten[0]], "broken")
    if beaten:
        return Outcome(lighter_losses(state), "broken")
    return Outcome(winner_at_nightfall(state), "nightfall") if last else None
