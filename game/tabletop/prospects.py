"""A tabletop position as numbers, from which the chance of winning is judged (see ai/evaluation.py)."""

from collections.abc import Sequence
from math import log
from typing import Any

from game.core.ruleset import Reading
from game.core.sides import ATTACKER, DEFENDER
from game.tabletop import objectives
from game.tabletop.field import Field

STRENGTHS = 3


def reading(field: Field[Any], ours: Sequence[float], theirs: Sequence[float], to_move: bool) -> Reading:
    """Each army's numbers, the attacker's first. The first three are strengths, above 0, of which only ratios count."""
    ahead = {ATTACKER: 1, DEFENDER: -1, None: 0}[objectives.winner_at_nightfall(field)]
    ratios = [log(one / other) for one, other in zip(ours[:STRENGTHS], theirs[:STRENGTHS], strict=True)]
    dusk, phasing = 0.75 ** (field.turns - field.turn), 1 if field.phasing == ATTACKER else -1
    rest = [*ours[STRENGTHS:], *theirs[STRENGTHS:], ahead, ahead * dusk, dusk, phasing, phasing * to_move]
    return Reading("battle", ATTACKER, [*ratios, *rest])
