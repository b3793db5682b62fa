"""Rule 7: leaders at risk."""

import pytest

from tests.rulesets.asking import offered, rolls, where
from tests.rulesets.battleboard.pictures import fight, play, skip_to, start

HIT, MISS = 1, 6


def test_7_a_leader_whose_unit_falls_is_killed_without_a_roll_if_he_touches_no_friendly_unit():
    battle = fight("F fl s f . .", "fire F11 f12", dice=[HIT, MISS])
    assert where(battle, "l12") == [None]
    assert not rolls(battle, "risk")


def test_7_a_friend_across_a_river_is_no_refuge():
    assert where(fight("F fl f . . .", "fire F11 f12", dice=[HIT, MISS, 1, 1], river="12-13"), "l12") == [None]


def test_7_a_friend_that_falls_in_the_same_phase_is_no_refuge():
    battle = fight("F fl f F . f", "fire F11 f12", "fire F14 f13", dice=[HIT, HIT, MISS, MISS, 1, 1])
    assert where(battle, "l12") == [None]


@pytest.mark.parametrize(("dice", "square"), [((1, 1), "13"), ((4, 6), "13"), ((5, 6), None), ((6, 6), None)])
def test_7_he_is_killed_on_11_or_12_and_otherwise_flees(dice, square):
    assert where(fight("F fl f . . .", "fire F11 f12", dice=[HIT, MISS, *dice]), "l12") == [square]


def test_7_a_leader_whose_unit_survives_is_in_no_danger():
    battle = fight("F fl f . . .", "fire F11 f12")
    assert where(battle, "l12") == ["12"]
    assert not rolls(battle, "risk")


def test_7_other_attachments_stay_where_they_are():
    battle = fight("F flsw f . . .", "fire F11 f12", dice=[HIT, MISS, 1, 1])
    assert where(battle, "l12", "s12", "w12") == ["13", "12", "12"]


def test_7_an_overrun_leader_interrupts_the_move_for_his_owner_to_choose():
    picture = """
        G l f . . .
        . . f . . .
        . . . . . .
        F . . . . ."""
    battle = play(start(picture, dice=[3, 3]), "move G11 12")
    assert (battle.step, battle.to_act, offered(battle)) == ("flee", "defender", {"flee l12 13", "flee l12 23"})
    play(battle, "flee l12 23")
    assert (battle.step, battle.to_act, where(battle, "G11", "l12")) == ("move", "attacker", ["12", "23"])


def test_7_reacting_horse_put_a_leader_at_risk():
    battle = play(skip_to(start("r . L F . .", dice=[3, 3]), "react"), "move r11 13")
    assert where(battle, "r11", "L13") == ["13", "14"]


def test_7_fleeing_does_not_count_as_moving():
    battle = play(start("F l h . . .", dice=[3, 3]), "move F11 12", "move h13 15")
    assert where(battle, "l12") == ["15"]


def test_7_all_are_rolled_for_first_and_the_phasing_side_flees_first():
    picture = """
        F FLL fl f . .
        F .   .  f . ."""
    battle = fight(picture, "fire F12 f13", dice=[HIT, HIT, *[3] * 6])
    assert len(rolls(battle, "risk")) == 3
    assert offered(battle) == {"flee L12 11", "flee L12 21", "flee L12b 11", "flee L12b 21"}
    play(battle, "flee L12b 21", "flee L12 11")
    assert offered(battle) == {"flee l13 14", "flee l13 24"}


def test_7_in_the_defenders_phase_the_defender_flees_first():
    picture = """
        F FL fl f . .
        F .  .  f . ."""
    battle = skip_to(start(picture, dice=[HIT, HIT, *[3] * 4]), "allocate", "defender")
    assert offered(play(battle, "fire f13 F12")) == {"flee l13 14", "flee l13 24"}
