"""The sheet's smoke and wind."""

import pytest

from tests.rulesets.pike_and_shot.pictures import charge, clouds, handful, next_turn, rolled, row, start, volley, where

MIDDLE = ".\n.\n.\n. . M> . w"


@pytest.mark.parametrize(
    ("wind", "square"),
    [("11", "D3"), ("24", "E4"), ("31", "D5"), ("41", "C4"), ("15", "D2"), ("36", "D6"), ("5", "D4"), ("6", "D4")],
)
def test_smoke_is_placed_ahead_and_drifts_with_the_wind(wind, square):
    assert clouds(next_turn(start(MIDDLE, opening=wind + "21", turns=2), "1111")) == {square}


def test_smoke_lasts_two_moves():
    battle = next_turn(start("Y> . w", turns=3), "111")
    assert clouds(battle) == {"B1"}
    assert not clouds(next_turn(battle))


@pytest.mark.parametrize(
    ("troops", "smokes"), [("M>", True), ("D>", True), ("U>", True), ("K>", False), ("O>", False), ("M>:bow", False)]
)
def test_firearms_and_guns_make_smoke_but_not_those_of_skirmishers(troops, smokes):
    assert bool(clouds(volley(f"{troops} . w"))) == smokes


@pytest.mark.parametrize("die", "123456")
def test_smoke_halves_hits_unless_its_test_is_4_5_or_6(die):
    assert handful(volley("M> . s", die + "6661", smoke="B1"), "save")[0] == (2 if die <= "3" else 3)


def test_smoke_off_the_line_of_fire_is_not_tested():
    assert not rolled(volley("M> . s", smoke="B2 D1"), "smoke")


@pytest.mark.parametrize(("die", "hits"), [("3", 2), ("4", 4)])
def test_smoke_is_tested_for_fire_in_a_charge_too(die, hits):
    assert handful(charge("S> . m<", f"6 {die} 6666", smoke="C1"), "save")[0] == hits
    assert handful(charge("R> . s<", f"{die} 6666", smoke="B1"), "save")[0] == hits


@pytest.mark.parametrize(("die", "square", "fights"), [("3", "E1", False), ("4", "F1", True)])
def test_a_charge_through_smoke_has_three_quarters_of_its_move(die, square, fights):
    battle = charge(row("C>", 6, "s<"), die, smoke="C1")
    assert (where(battle, "CA1"), bool(battle.state.fights)) == (square, fights)


def test_a_charge_within_three_quarters_needs_no_test():
    battle = charge(row("C>", 5, "s<"), smoke="C1")
    assert battle.state.fights and not rolled(battle, "smoke")
