"""Who has the better of the day."""

from collections.abc import Sequence
from fractions import Fraction

from game.core.grid import Square
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Outcome, Side
from game.tabletop.state import T, TabletopState


def holder(state: TabletopState[T], objective: Square) -> Side:
    return ATTACKER if objective in state.taken else DEFENDER


def share_lost(state: TabletopState[T], side: Side) -> Fraction:
    return Fraction(sum(map(state.gone, state.army(side))), len(state.army(side)) or 1)


def lighter_losses(state: TabletopState[T]) -> Side | None:
    attacker, defender = share_lost(state, ATTACKER), share_lost(state, DEFENDER)
    return None if attacker == defender else ATTACKER if attacker < defender else DEFENDER


def winner_at_nightfall(state: TabletopState[T]) -> Side | None:
    lead = 2 * len(state.taken) - len(state.ground.objectives)
    return ATTACKER if lead > 0 else DEFENDER if lead < 0 else lighter_losses(state)


def outcome(state: TabletopState[T], beaten: Sequence[Side], last: bool) -> Outcome | None:
    """At a turn's end, which may be the `last`. If both armies are beaten at once, the lighter losses win."""
    if beaten:
        return Outcome(ENEMY[beaten[0]] if len(beaten) == 1 else lighter_losses(state), "broken")
    return Outcome(winner_at_nightfall(state), "nightfall") if last else None
