"""A tabletop position as numbers, from which the chance of winning is judged (see ai/evaluation.py)."""

from collections.abc import Sequence
from math import log
from typing import Any

from game.core.ruleset import Reading
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.tabletop import objectives
from game.tabletop.field import Field
from game.tabletop.staff import UNIT

STRENGTHS = 3
STAKES = 3.0
"""What taking all that an army can bear to lose adds to the log-odds of beating it."""


def reading(field: Field[Any], ours: Sequence[float], theirs: Sequence[float], to_move: bool) -> Reading:
    """Each army's numbers, the attacker's first. The first three are strengths, above 0, of which only ratios count."""
    ahead = {ATTACKER: 1, DEFENDER: -1, None: 0}[objectives.winner_at_nightfall(field)]
    ratios = [log(one / other) for one, other in zip(ours[:STRENGTHS], theirs[:STRENGTHS], strict=True)]
    dusk, phasing = 0.75 ** (field.turns - field.turn), 1 if field.phasing == ATTACKER else -1
    rest = [*ours[STRENGTHS:], *theirs[STRENGTHS:], ahead, ahead * dusk, dusk, phasing, phasing * to_move]
    return Reading("battle", ATTACKER, [*ratios, *rest])


def stakes(field: Field[Any], bearable: float) -> float:
    """What a point of merit adds to the log-odds of winning, if an army can bear to lose that share of its units."""
    return STAKES / (UNIT * len(field.units) / len(SIDES) * bearable)
