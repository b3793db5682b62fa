"""The sheet's play sequence and its generals, and how units and armies end."""

import pytest

from tests.rulesets.asking import refusal, result
from tests.rulesets.pike_and_shot.pictures import (
    all_rolled,
    charge,
    handful,
    move,
    next_turn,
    reach,
    rolled,
    row,
    skip_to,
    start,
    strength,
    volley,
    where,
)
from tests.tabletop.pictures import may, play, unit

BUSY = """
    C> . m<
    .
    .  . . . .  m< . M<
    C> . s<
    M> . . . m<
    .
    c> . S< . M> . m<
    X> . . x<"""


@pytest.mark.parametrize(
    ("dice", "winner", "loser"),
    [("21", "attacker", "defender"), ("12", "defender", "attacker"), ("33 66 45", "defender", "attacker")],
)
def test_mines_come_first_and_then_the_winner_of_the_initiative_leads_in_each_step(dice, winner, loser):
    battle, steps = start(BUSY, opening="5", wall="A8-B8 C8-D8"), []
    assert (battle.step, battle.to_act) == ("sap", "attacker")
    assert (play(battle, "end").step, battle.to_act) == ("sap", "defender")
    play(battle, "end", dice=dice)
    while battle.to_act:
        steps.append((battle.step, battle.to_act))
        for words in ("charge CA1 mC1", "charge cA7 SC7"):
            play(battle, *[words] * may(battle, words))
        play(battle, "end")
    both = [(step, side) for step in ("charge", "move", "shoot") for side in (winner, loser)]
    assert steps == [*both, ("melee", winner)]


def test_the_players_take_turns_to_choose_a_melee_and_each_is_fought_once():
    battle = play(start("S> s<\nS> s<\nS> s<"), "charge SA1 sB1", "charge SA2 sB2", "charge SA3 sB3", "end")
    assert play(battle, "fight SA3").to_act == "defender"
    assert "no melee left" in refusal(battle, "fight sB3")
    play(battle, "fight sB2")
    assert [roll.piece for roll in all_rolled(battle, "strike")] == ["SA3", "sB3", "sB2", "SA2", "SA1", "sB1"]


def test_a_general_moves_24():
    assert {square for square in reach(row("N", 9, "w") + "\nW", "NA1") if square[1] == "1"} == {
        f"{column}1" for column in "BCDEFG"
    }


@pytest.mark.parametrize("general", ["gen", "goodgen", "poorgen"])
def test_any_general_adds_one_die_in_melee(general):
    assert handful(next_turn(charge(f"S>:{general} s<")), "strike", "SA1") == (5, 4)


def test_a_general_attaches_and_detaches_only_in_the_movement_step():
    battle = start("N S> . s<", turns=2)
    assert battle.step == "charge" and not may(battle, "move NA1")
    next_turn(move(battle, "NA1", "B1"))
    assert where(move(battle, "SB1", facing="south"), "NA1") == "B1"
    assert battle.state.commanders["NA1"].attached_to == "SB1"
    assert not move(battle, "NA1", "A3").state.commanders["NA1"].attached_to


def test_a_general_who_goes_with_his_unit_has_had_his_move():
    battle = move(start(row("C>:gen", 12, "w") + "\nW"), "CA1", "F1")
    assert where(battle, "Red") == "F1"
    assert "has had his move" in refusal(battle, "move Red L1")


def test_a_base_is_removed_for_every_4_casualties():
    assert strength(volley("M> . s", "6661"), "sC1") == (4, 3)
    assert strength(volley("M> . s:xx", "6661 111 6"), "sC1") == (3, 1)


def test_a_mixed_unit_loses_pike_and_shot_together():
    shot = [handful(volley(f"B>:{bases} . s"), "volley")[0] for bases in (6, 5, 4, 3, 2)]
    assert shot == [4, 3, 3, 2, 1]


def test_a_unit_is_eliminated_at_one_base_unless_it_has_last_man_standing():
    assert strength(volley("M> . s:2", "6666"), "sC1") == "gone"
    assert strength(volley("M> . s:2:last_man_standing", "6666 1111 6"), "sC1") == (1, 0)
    assert strength(volley("M> . s:1:last_man_standing", "6666"), "sC1") == "gone"


def test_guns_last_until_their_one_base_is_gone():
    assert strength(volley("M> . a", "6661"), "aC1") == (1, 3)
    assert strength(volley("M> . a", "6666"), "aC1") == "gone"


def test_a_general_dies_with_his_unit():
    assert where(volley("M> . s:2:gen", "6666"), "Blue") == "gone"


def test_at_half_its_units_lost_each_of_the_rest_tests_once():
    battle = next_turn(skip_to(start("M> . s:2 . s s\nM> . s:2", turns=2), "shoot"), "6666 1111 6666 1111 4 3")
    assert [roll.piece for roll in all_rolled(battle, "test_army")] == ["sE1", "sF1"]
    assert (unit(battle, "sE1").bases, unit(battle, "sF1").bases) == (4, 3)
    assert len(all_rolled(next_turn(battle), "test_army")) == 2


def test_there_is_no_army_test_before_half_are_lost():
    assert not rolled(volley("M> . s:2 s s", "6666"), "test_army")


@pytest.mark.parametrize(("others", "reason"), [("s", "broken"), ("s s", "nightfall")])
def test_an_army_is_beaten_at_a_quarter_of_its_units(others, reason):
    battle = next_turn(start(f"M> . s:2 {others}\nM> . s:2\nM> . s:2"), "6666 1111" * 3)
    assert result(battle) == ("attacker", reason)
