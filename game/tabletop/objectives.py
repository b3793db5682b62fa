"""Who has the better of the day."""

from collections.abc import Sequence
from fractions import Fraction

from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Outcome, Side
from game.tabletop import aims
from game.tabletop.state import AnyTabletop


def held_by(state: AnyTabletop, side: Side) -> int:
    """How many objectives a side holds."""
    return sum(state.holder(objective) == side for objective in state.ground.objectives)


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
    """The side that would win if night fell now, or None for a draw.

    A side that alone has aims loses, for it has not met them. Otherwise objectives decide, and then losses.
    """
    if aimer := aims.sole_aimer(state):
        return ENEMY[aimer]
    attackers, defenders = held_by(state, ATTACKER), held_by(state, DEFENDER)
    if attackers == defenders:
        return lighter_losses(state)
    return ATTACKER if attackers > defenders else DEFENDER


def outcome_by_breaking(state: AnyTabletop, beaten: Sequence[Side]) -> Outcome | None:
    """How the battle ends if any army is `beaten`, or else None. If both are at once, the lighter losses win."""
    if not beaten:
        return None
    return Outcome(ENEMY[beaten[0]] if len(beaten) == 1 else lighter_losses(state), "broken")


def close_the_turn(state: AnyTabletop, beaten: Sequence[Side], events: list[Event]) -> Outcome | None:
    """Reckon the aims at the end of a whole turn, and say how the battle ends; or None if it goes on (rule 3.4)."""
    aims.reckon(state, events)
    if succeeded := aims.succeeded(state):
        return Outcome(succeeded[0] if len(succeeded) == 1 else lighter_losses(state), "aim_met")
    if beaten:
        return outcome_by_breaking(state, beaten)
    if state.turn == state.turns:
        return Outcome(winner_at_nightfall(state), "nightfall")
    aimer = aims.sole_aimer(state)
    if aimer and aims.is_thwarted(state, aimer):
        return Outcome(ENEMY[aimer], "aim_missed")
    return None
