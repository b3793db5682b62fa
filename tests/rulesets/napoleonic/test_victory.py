"""Broken brigades and beaten armies (rule 12)."""

import pytest

from tests.rulesets.asking import refusal, result, where
from tests.rulesets.napoleonic.pictures import end_turn, fight, may, order, skip_to, start

OTHERS = "\n." * 6 + "\nH:2 H:3 . . . . h:2 h:3"
"""With three brigades, an army outlasts the loss of one."""


@pytest.mark.parametrize(
    ("brigade", "broken"),
    [("i:shaken i", True), ("i:shaken i i", False), ("i:shaken i:shaken i", True), ("i:xx i:dis", False)],
)
def test_a_brigade_is_broken_when_half_its_units_are_shaken(brigade, broken):
    battle = start(f"H . . . {brigade}" + OTHERS)
    assert not battle.state.broken
    assert end_turn(battle).state.broken == ({("defender", 1)} if broken else set())


def test_units_that_are_gone_count_too():
    assert fight("I> . i< . . . i" + OTHERS, dice="411111 111111 1 11").state.broken == {("defender", 1)}


def test_it_stays_broken_when_its_units_are_rallied():
    battle = order(end_turn(start("H . . . i:shaken i" + OTHERS)), "rally iE1")
    assert end_turn(battle).state.broken == {("defender", 1)}


def test_a_broken_brigade_may_not_advance():
    battle = skip_to(end_turn(start("H . . i< . i:shaken" + OTHERS)), "orders")
    assert "may not advance" in refusal(battle, "move iD1 C1")
    assert "may not advance" in refusal(battle, "charge iD1 HA1")
    assert may(battle, "move iD1 E1")


@pytest.mark.parametrize("facing", "<v>")
def test_its_units_within_12_inches_retire_from_the_enemy_whichever_way_they_face(facing):
    battle = end_turn(start(f". . H . i{facing}\n. . . . . . . i:shaken" + OTHERS))
    assert where(battle, "iE1", "iH2") == ["G1", "H2"]
    assert not may(skip_to(battle, "orders"), "turn iE1")


@pytest.mark.parametrize(
    ("army", "beaten"),
    [("i:shaken i:2", True), ("i:shaken i:2 i:3", False), ("i:shaken i:2:shaken i:3", True), ("i i:2", False)],
)
def test_an_army_is_beaten_when_half_its_brigades_are_broken(army, beaten):
    assert result(end_turn(start(f"H . . . {army}"))) == (("attacker", "broken") if beaten else None)


def test_if_both_armies_are_beaten_at_once_the_lighter_losses_win():
    assert result(end_turn(start("H:shaken . . . h:shaken"))) == (None, "broken")
    assert result(fight("I> . i<\n.\nH:shaken", dice="411111 111111 1 11")) == ("attacker", "broken")
