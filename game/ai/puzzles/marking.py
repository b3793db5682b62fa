"""Marking an attempt at a puzzle."""

from typing import Any, NamedTuple

from game.ai.review import MOST_REASONS
from game.core.planning import Orders, Plan, Reason, StepPlanner
from game.core.practice import SOLVED, Puzzle
from game.core.ruleset import AnyRuleset
from game.rulesets import RULESETS

GAP = 0.08
"""A puzzle's solution has at least so much more chance of winning than the obvious plan."""
NEAR_ENOUGH = 0.02
"""An attempt whose chance is within this of the best always solves the puzzle."""


class Marking(NamedTuple):
    """How an attempt at a puzzle compares with the best plan known."""

    score: int
    chance: float
    """The chance of winning with the attempt."""
    best: float
    """The chance with the best plan known."""
    obvious: float
    """The chance with the obvious plan."""
    reasons: tuple[Reason, ...]
    """Why the solution beats the attempt; or, if it is solved, why the attempt beats the obvious plan."""


def planner(ruleset: AnyRuleset) -> StepPlanner[Any] | None:
    """A ruleset's marshal if he plans whole steps, and otherwise None. Only such a ruleset can have puzzles."""
    marshal = ruleset.tactics.marshal
    return marshal if isinstance(marshal, StepPlanner) else None


def mark(puzzle: Puzzle, attempt: Orders) -> Marking:
    """Score an attempt by how far it gets from the puzzle's obvious plan towards its solution.

    All three plans are judged afresh, so a puzzle stays fair when the marshal's weights change.
    """
    marshal = planner(RULESETS[puzzle.scenario.ruleset])
    assert marshal
    tried, solution, obvious = marshal.weigh(puzzle.state, [attempt, puzzle.solution, puzzle.obvious])
    best = max(tried, solution, obvious, key=lambda plan: plan.chance)
    if solves(tried, best, obvious):
        score = SOLVED
        reasons = marshal.reasons(puzzle.state, attempt, obvious.orders)
    else:
        score = max(0, round(SOLVED * (tried.chance - obvious.chance) / max(GAP, best.chance - obvious.chance)))
        reasons = marshal.reasons(puzzle.state, best.orders, attempt)
    return Marking(
        score=score,
        chance=tried.chance,
        best=best.chance,
        obvious=obvious.chance,
        reasons=tuple(reasons[:MOST_REASONS]),
    )


def solves(tried: Plan, best: Plan, obvious: Plan) -> bool:
    """Whether a plan is all but as good as the best, or gets five sixths of the way to it from the obvious one."""
    return best.chance - tried.chance <= max(NEAR_ENOUGH, (best.chance - obvious.chance) / 6)
