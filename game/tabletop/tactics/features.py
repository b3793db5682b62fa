"""A tabletop position as numbers, from which the chance of winning is judged (see ai/winning_chances.py)."""

from collections.abc import Callable, Sequence
from math import log
from typing import Any, NamedTuple

from game.core.ruleset import Reading
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.tabletop.brigades import brigades, half
from game.tabletop.pieces import T
from game.tabletop.state import TabletopState
from game.tabletop.tactics import errands
from game.tabletop.tactics.order_values import UNIT

STRENGTHS = 3
STAKES = 3.0
"""What taking all that an army can bear to lose adds to the log-odds of beating it."""


class Margins(NamedTuple):
    """How much harm an army can still bear."""

    to_defeat: float
    """What must be taken from the weaker half of its brigades to beat it."""
    in_all: float
    """What would break all of its brigades."""


def brigade_margins(state: TabletopState[T], side: Side, spare: Callable[[T], float]) -> Margins:
    """The margins of an army that breaks by brigades, given the harm that each unit has to `spare`."""
    margins = []
    for number, units in brigades(state, side).items():
        weaker_half = sorted(map(spare, units))[: half(len(units))]
        margins.append(0 if (side, number) in state.broken else 0.1 + sum(weaker_half))
    margins.sort()
    return Margins(to_defeat=sum(margins[: half(len(margins))]), in_all=sum(margins))


def army_features(
    state: TabletopState[Any], attackers: Sequence[float], defenders: Sequence[float], to_move: bool
) -> Reading:
    """A position as numbers, from each army's own. The first three are strengths, above 0, whose ratios count.

    `to_move` is whether the phasing side has yet to move.
    """
    favoured, turns_left = errands.clock(state)
    ahead = {ATTACKER: 1, DEFENDER: -1, None: 0}[favoured]
    ratios = [log(one / other) for one, other in zip(attackers[:STRENGTHS], defenders[:STRENGTHS], strict=True)]
    dusk = 0.75**turns_left
    phasing = 1 if state.phasing == ATTACKER else -1
    clock = [ahead, ahead * dusk, dusk, phasing, phasing if to_move else 0]
    return Reading("battle", ATTACKER, [*ratios, *attackers[STRENGTHS:], *defenders[STRENGTHS:], *clock])


def stakes_for(state: TabletopState[Any], bearable: float) -> float:
    """What a point of merit adds to the log-odds of winning, if an army can bear to lose that share of its units."""
    return STAKES / (UNIT * len(state.units) / len(SIDES) * bearable)
