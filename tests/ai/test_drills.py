"""Every drill is checked by a search of every action of both sides, and every roll."""

import pytest

from game.ai.solver import Solver
from game.files.practice import DIFFICULTIES, drills

DRILLS = drills()


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.name)
def test_the_solution_is_the_best_plan_and_the_obvious_one_is_not(drill):
    solver = Solver(drill)
    best = solver.earned([])
    assert best == pytest.approx(drill.odds, abs=1e-4)
    assert solver.earned(drill.solution) == pytest.approx(best)
    assert solver.earned(drill.obvious) < best - 0.05


def test_the_solver_agrees_with_a_sum_done_by_hand():
    """Foot and reiters each hit on 1 or 2."""
    solver = Solver(DRILLS[0])
    assert solver.earned(DRILLS[0].obvious) == pytest.approx(2 / 6)
    assert solver.earned([]) == pytest.approx(1 - (4 / 6) ** 2)


def test_there_are_twelve_or_more_from_easy_to_hard():
    grades = [DIFFICULTIES.index(drill.difficulty) for drill in DRILLS]
    assert len(DRILLS) >= 12 and grades == sorted(grades) and set(grades) == {0, 1, 2}
