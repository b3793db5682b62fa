"""Involuntary withdrawal, and breaking (rule 11)."""

import pytest

from tests.rulesets.asking import offered
from tests.rulesets.skirmish.pictures import draw, fire, handful, harm, refused, setbacks, shape, start, where
from tests.tabletop.pictures import facing, play, unit

ONE_SHOCK = handful(8, "4") + "5"
ROOM = " ." * 16 + "\n.\n.\n.\n.\n.\n.\nv"


def test_a_group_stands_with_as_much_shock_as_men():
    battle = fire(f"R> . r<:x7{ROOM}", ONE_SHOCK)
    assert (where(battle, "rC1"), setbacks(battle)) == ("C1", [])


def test_with_more_it_withdraws_at_least_a_square_and_splits_from_its_formation():
    battle = fire(f"R> . r<:line:x8\n. . r<:line{ROOM}", ONE_SHOCK)
    assert (where(battle, "rC1", "rC2"), facing(battle, "rC1"), shape(battle, "rC2")) == ("D1 C2", "west", "alone")
    assert setbacks(battle) == ["withdrawal", "formation"]


@pytest.mark.parametrize(("kinds", "square"), [("rlthdasj", "D1"), ("ck", "E1"), ("miw", "F1")])
def test_it_goes_one_two_or_three_inches_for_each_point_too_many(kinds, square):
    for kind in kinds:
        assert where(fire(f"R> . {kind}<:6:x8{ROOM}", ONE_SHOCK), f"{kind}C1") == square, kind


@pytest.mark.parametrize("kind", "en")
@pytest.mark.parametrize(("rate", "square"), [(1, "D1"), (2, "E1"), (3, "F1"), (4, "G1")])
def test_the_owner_of_elite_troops_or_a_clan_chooses_from_one_inch_to_four(kind, rate, square):
    battle = fire(f"R> . {kind}<:6:x8{ROOM}", ONE_SHOCK)
    assert (battle.to_act, len(offered(battle))) == ("defender", 4)
    assert where(play(battle, f"withdraw {kind}C1 {rate}"), f"{kind}C1") == square


def test_withdrawal_is_tested_only_when_a_group_takes_shock():
    assert where(fire(f"R> . r<:x8{ROOM}", handful(8, "4") + "6"), "rC1") == "C1"


def test_each_square_that_it_cannot_give_up_is_a_shock():
    battle = fire(f"R> . c<:x10{ROOM}", ONE_SHOCK, river="C1-D1 C2-D2")
    assert (where(battle, "cC1"), harm(battle, "cC1")) == ("C1", (0, 13))


@pytest.mark.parametrize(("shock", "broken"), [(6, False), (7, True)])
def test_at_twice_its_men_it_is_broken(shock, broken):
    battle = fire(f"R> . r<:4:x{shock}{ROOM}", ONE_SHOCK)
    assert (unit(battle, "rC1").broken, setbacks(battle)) == (broken, ["break" if broken else "withdrawal"])


def test_a_broken_group_runs_two_dice_and_its_withdrawal_at_each_turns_end():
    battle = draw(start(f"R> . c<:3:x6:broken{ROOM}"), "end Red", "45")
    assert (where(battle, "cC1"), facing(battle, "cC1")) == ("H1", "east")
    assert where(draw(battle, "end Red", "12"), "cC1") == "K1"


def test_a_broken_group_that_is_cornered_gathers_no_more_shock():
    battle = draw(start(f"R> . m<:3:x6:broken{ROOM}", river="C1-D1 C2-D2"), "end Red end Red")
    assert (where(battle, "mC1"), unit(battle, "mC1").shock) == ("C1", 6)


def test_it_cannot_be_rallied_or_activated():
    battle = start("R:s2:3:x6:broken R . . r")
    assert "cannot be rallied" in refused(battle, "rally Red RA1")
    assert "only run" in refused(battle, "activate Red RA1")
