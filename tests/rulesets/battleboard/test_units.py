"""Rules 1 and 2: the board, and the table of units."""

import pytest

from tests.rulesets.asking import flaws, squares
from tests.rulesets.battleboard.pictures import reach, scenario, start, to_hit

AROUND_44 = squares("33 34 35 43 45 53 54 55")
TWO_STRAIGHT_FROM_44 = squares("24 42 46 64")


def alone_in_44(sign):
    return f"""
        f . . .      . .
        . . . .      . .
        . . . .      . .
        . . . {sign} . .
        . . . .      . .
        F . . .      . ."""


def stats(sign):
    battle = start(alone_in_44(sign))
    return dict(battle.ruleset.display.details(battle.state, f"{sign[0]}44").stats)


def test_1_squares_are_named_row_then_column_from_the_north_west():
    battle = start("""
        f . . . . r
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        F . . . . R""")
    assert [(piece.side, piece.kind, piece.square) for piece in battle.pieces] == [
        ("attacker", "foot", "61"),
        ("attacker", "reiters", "66"),
        ("defender", "foot", "11"),
        ("defender", "reiters", "16"),
    ]


def test_1_the_blue_line_runs_below_row_3():
    battle = start(alone_in_44("G"))
    assert battle.ruleset.display.view(battle.state).centre_line == 3


@pytest.mark.parametrize("sign", "GERHL")
def test_2_horse_and_leaders_move_two_straight_steps_or_one_diagonal(sign):
    assert reach(f"{sign}44", alone_in_44(sign)) == AROUND_44 | TWO_STRAIGHT_FROM_44


@pytest.mark.parametrize("sign", "PFCS")
def test_2_foot_and_guns_move_one_step_of_either_sort(sign):
    assert reach(f"{sign}44", alone_in_44(sign)) == AROUND_44


def test_2_wagons_do_not_move():
    assert reach("W44", alone_in_44("W")) == set()


@pytest.mark.parametrize(("sign", "value"), {"G": 4, "E": 3, "R": 2, "H": 1, "P": 3, "F": 2, "C": 2}.items())
def test_2_combat_values(sign, value):
    assert to_hit(f"{sign}12", "f11", f"f {sign} . . . .") == value


@pytest.mark.parametrize(
    ("sign", "cost", "move_bonus"),
    [
        ("G", "3", "−1"),
        ("E", "3", "−1"),
        ("R", "2", "−1"),
        ("H", "2", "−2"),
        ("P", "3", "0"),
        ("F", "2", "0"),
        ("C", "3", "−1"),
        ("S", "1", "0"),
        ("L", "3", "0"),
        ("L2", "3", "0"),
        ("L3", "3", "−1"),
        ("W", "0", "0"),
    ],
)
def test_2_cost_and_move_bonus_are_on_the_card(sign, cost, move_bonus):
    card = stats(sign)
    assert (card["Cost"], card["Move bonus"]) == (cost, move_bonus)


@pytest.mark.parametrize("sign", "BD")
def test_5_6_pontoniers_and_pioneers_cost_one_more(sign):
    assert stats(sign)["Cost"] == "3"


def test_2_a_leader_is_worth_1_unless_given():
    assert to_hit("F12", "f11", "f FL . . . .") == 2 + 1


def test_2_a_square_holds_one_fighting_unit_and_any_attachments():
    assert not flaws(scenario("f . . GLLSSW . ."))
    assert "one fighting unit" in flaws(scenario("f . . GF . ."))[0]


def test_2_a_square_holds_one_sides_pieces():
    assert "one side's pieces" in flaws(scenario("f . . Gw . ."))[0]
