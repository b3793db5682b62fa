"""A tabletop position as numbers, from which the chance of winning is judged (see ai/winning_chances.py)."""

from collections.abc import Sequence
from math import log
from typing import Any

from game.core.ruleset import Reading
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.tabletop import objectives
from game.tabletop.state import TabletopState
from game.tabletop.tactics.order_values import UNIT

STRENGTHS = 3
STAKES = 3.0
"""What taking all that an army can bear to lose adds to the log-odds of beating it."""


def army_features(state: TabletopState[Any], ours: Sequence[float], theirs: Sequence[float], to_move: bool) -> Reading:
    """Each army's numbers, the attacker's first. The first three are strengths, above 0, of which only ratios count."""
    ahead = {ATTACKER: 1, DEFENDER: -1, None: 0}[objectives.winner_at_nightfall(state)]
    ratios = [log(one / other) for one, other in zip(ours[:STRENGTHS], theirs[:STRENGTHS], strict=True)]
    dusk, phasing = 0.75 ** (state.turns - state.turn), 1 if state.phasing == ATTACKER else -1
    rest = [*ours[STRENGTHS:], *theirs[STRENGTHS:], ahead, ahead * dusk, dusk, phasing, phasing * to_move]
    return Reading("battle", ATTACKER, [*ratios, *rest])


def stakes_for(state: TabletopState[Any], bearable: float) -> float:
    """What a point of merit adds to the log-odds of winning, if an army can bear to lose that share of its units."""
    return STAKES / (UNIT * len(state.units) / len(SIDES) * bearable)
