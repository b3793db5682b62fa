"""How ties between ways and squares are settled (rules 1.4 and 2.5)."""

import pytest

from game.core.grid import FACINGS, square_set
from game.tabletop.falling_back import fall_back
from game.tabletop.headings import Headings, Turning
from game.tabletop.paths import Reach
from game.tabletop.ways import Going, Ways
from tests.tabletop.pictures import ground

GOING = Going(rates={"open": 1, "rough": 2}, tolls={})
NINE_FILES = """
    . . . . . . . . .
    . . . . . . . . .
    . @ . . @ . . @ .
    . . . . . . . . ."""


def ways_over(picture):
    return Ways(ground(picture), GOING, scale=2)


def names(ways, squares):
    return " ".join(ways.grid.names[square] for square in squares)


@pytest.mark.parametrize(
    ("start", "facing", "way"),
    [
        ("B4", "north", "C3 B2"),
        ("H4", "north", "G3 H2"),
        ("B2", "south", "C3 B4"),
        ("E4", "north", "D3 E2"),
        ("E2", "south", "F3 E4"),
    ],
)
def test_a_unit_goes_round_on_the_side_of_the_middle_of_the_board_and_on_the_middle_file_to_its_left(
    start, facing, way
):
    ways = ways_over(NINE_FILES)
    start, facing, end = ways.grid.named[start], FACINGS.index(facing), ways.grid.named[way.split()[-1]]
    freely = Reach(ways, start, 6, barred=0, halts=0).path(end)
    wheeling = Headings(ways, start, facing, 6, barred=0, halts=0, turning=Turning()).routes_to(end)[facing]
    retreat = fall_back(ways, start, facing, 2, barred=0, friends=0).path
    assert names(ways, [square for square, _ in freely]) == way
    assert names(ways, wheeling.squares) == way
    assert names(ways, [square for square, _ in retreat]) == way.split()[0]


@pytest.mark.parametrize(
    ("picture", "friends", "end"),
    [(". @ .", "", "C1"), (". @ ~", "", "A1"), (". @ .", "C1", "A1"), ("~ @ .", "C1", "A1")],
)
def test_a_sidestep_is_for_choice_clear_of_friends_and_then_over_the_easier_ground(picture, friends, end):
    ways = ways_over(picture)
    held = square_set(ways.grid.named[name] for name in friends.split())
    retreat = fall_back(ways, ways.grid.named["B2"], FACINGS.index("north"), 3, barred=0, friends=held)
    assert names(ways, [square for square, _ in retreat.path]) == end
