"""Who has the better of the day."""

from collections.abc import Sequence
from fractions import Fraction

from game.core.grid import Square
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Outcome, Side
from game.tabletop.field import Field, T


def holder(field: Field[T], objective: Square) -> Side:
    return ATTACKER if objective in field.taken else DEFENDER


def share_lost(field: Field[T], side: Side) -> Fraction:
    return Fraction(sum(map(field.gone, field.army(side))), len(field.army(side)) or 1)


def lighter_losses(field: Field[T]) -> Side | None:
    attacker, defender = share_lost(field, ATTACKER), share_lost(field, DEFENDER)
    return None if attacker == defender else ATTACKER if attacker < defender else DEFENDER


def winner_at_nightfall(field: Field[T]) -> Side | None:
    lead = 2 * len(field.taken) - len(field.ground.objectives)
    return ATTACKER if lead > 0 else DEFENDER if lead < 0 else lighter_losses(field)


def outcome(field: Field[T], beaten: Sequence[Side], last: bool) -> Outcome | None:
    """At a turn's end, which may be the `last`. If both armies are beaten at once, the lighter losses win."""
    if beaten:
        return Outcome(ENEMY[beaten[0]] if len(beaten) == 1 else lighter_losses(field), "broken")
    return Outcome(winner_at_nightfall(field), "nightfall") if last else None
