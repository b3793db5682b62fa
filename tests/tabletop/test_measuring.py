"""Distance, arcs and sight on the squares of a tabletop (rule 1)."""

from itertools import product

import pytest

from game.core.grid import FACINGS, Grid, square_set
from game.tabletop.geometry import Tape, arc
from game.tabletop.sight import Sight, Skyline, sight_line

GRID = Grid(8, 8, lettered=True)


def cells(picture):
    rows = (line.split() for line in picture.strip().splitlines())
    return {GRID.at(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}


def test_a_square_is_named_by_its_columns_letter_and_its_rows_number():
    assert GRID.names[GRID.at(2, 6)] == "C7"


def test_a_diagonal_is_a_square_and_a_half_but_every_neighbour_is_one_square_away():
    inches = cells("""
         0  6 12 18
         6  6 15 21
        12 15 18 24
        18 21 24 27""")
    assert {square: f"{Tape(GRID, 6).ranges[0][square]:g}" for square in inches} == inches


@pytest.mark.parametrize(
    ("facing", "picture"),
    [
        (
            "north",
            """
            F F F F F
            - F F F -
            - - * - -
            - R R R -
            R R R R R""",
        ),
        (
            "east",
            """
            R - - - F
            R R - F F
            R R * F F
            R R - F F
            R - - - F""",
        ),
    ],
)
def test_the_front_and_the_rear_have_the_diagonals_and_the_rest_is_flank(facing, picture):
    arcs = {"F": "front", "R": "rear", "-": "flank"}
    drawn = {square: arcs[cell] for square, cell in cells(picture).items() if cell in arcs}
    assert {square: arc(GRID, GRID.named["C3"], FACINGS.index(facing), square) for square in drawn} == drawn


def sight(picture):
    """Between the two stars, past woods (%) and hills (^)."""
    drawn = cells(picture)
    one, other = (square for square, cell in drawn.items() if "*" in cell)
    skyline = Skyline(*(square_set(square for square, cell in drawn.items() if sign in cell) for sign in "%^"))
    return sight_line(GRID, one, other).past(skyline.between(one, other))


@pytest.mark.parametrize(
    ("picture", "seen"),
    [
        ("* . *", Sight.CLEAR),
        ("* % *", Sight.BLOCKED),
        ("%* . %*", Sight.CLEAR),
        ("* ^ *", Sight.BLOCKED),
        ("^* ^ *", Sight.CLEAR),
        ("* ^ ^*", Sight.CLEAR),
        ("^* % ^*", Sight.BLOCKED),
        ("* %\n. *", Sight.PAST_A_CORNER),
        ("* %\n% *", Sight.BLOCKED),
        ("* % .\n. . *", Sight.BLOCKED),
        ("* . .\n. % *", Sight.BLOCKED),
        ("* . %\n% . *", Sight.CLEAR),
        ("* . % .\n. . . *", Sight.PAST_A_CORNER),
    ],
)
def test_sight_runs_from_centre_to_centre(picture, seen):
    assert sight(picture) == seen


def test_a_line_of_sight_is_the_same_both_ways():
    for one, other in product(GRID.squares, repeat=2):
        there, back = sight_line(GRID, one, other), sight_line(GRID, other, one)
        assert (there.through, set(there.corners)) == (back.through, set(back.corners))
