"""Why one plan is better than another, in a player's words.

The network gives no reasons. These are found by comparing the two positions that the plans lead to, fact by fact.
Each difference is given a rough weight in army points, only so as to tell the largest first.
"""

from game.core.planning import Reason
from game.core.sides import Side
from game.rulesets.battleboard.marshal import fire_reasons, position_reasons
from game.rulesets.battleboard.marshal.courses import DECISIVE, Comparison, Course
from game.rulesets.battleboard.state import Board

__all__ = ["Course", "compare"]

TAKES_THE_CITADEL = Reason(
    praise="This takes the citadel, and wins at once.",
    blame="The citadel stood open, and was not taken.",
    weight=DECISIVE,
)


def compare(start: Board, side: Side, better: Course, other: Course) -> list[Reason]:
    """Every reason that favours the better of two courses for a side, the weightiest first."""
    if better.board.outcome:
        return [TAKES_THE_CITADEL]
    comparison = Comparison(start, side, better, other)
    if start.step == "react":
        # After a reaction it is the enemy who names the targets, so nothing can be said but what he could do.
        found = list(fire_reasons.under_fire(comparison))
    else:
        found = [*fire_reasons.exchanges(comparison), *fire_reasons.breaking(comparison)]
    if start.step in ("move", "react", "deploy", "flee") and not other.board.outcome:
        for reasons_of_one_kind in position_reasons.ALL_KINDS:
            found += reasons_of_one_kind(comparison)
    return sorted(found, key=lambda reason: -reason.weight)
