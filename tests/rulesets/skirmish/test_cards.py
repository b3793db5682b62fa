"""Command cards that are played on an activation, and the abilities that they buy (rule 5.4)."""

import pytest

from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    charge,
    hand,
    handful,
    harm,
    holding,
    inches,
    midfield,
    move,
    order,
    refused,
    start,
    thrown,
    where,
)
from tests.tabletop.pictures import may, play, unit


def card(battle, use):
    return order(battle, "card", use)


def test_one_card_gives_an_initiative_but_no_status():
    battle = play(start("R>:s1 . . r<\n.\nR", red=2), "urge Red", "urge Red")
    assert (hand(battle), battle.state.leading.initiatives) == (0, 3)
    assert 'range of 3"' in refused(battle, "activate Red RA3")
    assert thrown(order(play(battle, "activate Red RA1"), "fire", "rD1"), "volley") == [9]


def test_each_card_adds_a_die_to_the_next_fire():
    battle = order(card(card(active("R> . r<", red=3), "shooting"), "shooting"), "fire", "rC1")
    assert (hand(battle), thrown(battle, "volley")) == (1, [10])


def test_each_card_adds_a_die_in_fisticuffs_for_either_side():
    battle = play(charge(midfield("R>:s1 r<:s1"), red=2, blue=1), "spur Red", "spur Red", "spur Blue")
    assert thrown(battle, "blows")[:2] == [6 + 1 + 2, 6 + 1 + 1]


def test_but_only_if_the_leader_is_in_the_fight():
    battle = charge(midfield("R> r<"), red=1, blue=1)
    assert (hand(battle), thrown(battle, "blows")[:2]) == (1, [6, 6])
    assert "in the fight himself" in refused(charge(midfield("R>:s2 r<", "O:s1"), red=1), "spur Red2")


def test_quick_fire_is_two_cards_for_a_shot_by_a_group_that_has_acted():
    battle = order(play(holding("R>:quick_fire:activated . r<", 2), "quick_fire RA1"), "fire", "rC1")
    assert (hand(battle), thrown(battle, "volley"), battle.to_act) == (0, [8], "defender")


@pytest.mark.parametrize(("leaders", "dice"), [("s3", 8 + 3), ("s1:s3", 8 + 3)])
def test_the_senior_leader_who_is_with_it_adds_his_dice_for_nothing(leaders, dice):
    battle = play(holding(f"R>:quick_fire:{leaders} . r<", 2), "quick_fire RA1")
    assert thrown(order(battle, "fire", "rC1"), "volley") == [dice]


def test_quick_fire_is_no_activation():
    battle = order(play(holding("R>:quick_fire . r<", 4), "quick_fire RA1"), "fire", "rC1")
    assert may(play(battle, "end"), "activate RA1")


def test_quick_fire_loads_even_a_rifle_in_full():
    assert unit(play(holding("K>:quick_fire:rifle:unloaded . r<", 2), "quick_fire KA1"), "KA1").loaded


def test_quick_fire_takes_no_action_from_an_activation():
    battle = order(card(active("R>:quick_fire . r<", red=2), "quick_fire"), "fire", "rC1")
    assert (battle.state.acting.actions, thrown(battle, "volley")) == (2, [8])


@pytest.mark.parametrize("troops", ["G>:limbered:unloaded", "D>:gallop"])
def test_no_quick_fire_is_sold_to_those_who_could_not_use_it(troops):
    assert "neither fire nor load" in refused(holding(f"{troops}:quick_fire . r<", 2), f"quick_fire {troops[0]}A1")


def test_tally_ho_is_two_cards_for_a_die_of_movement_and_two_dice_a_group_in_fisticuffs():
    battle = card(active(midfield(*["R>:line:tally_ho . r<"] * 2), red=2), "tally_ho")
    order(battle, "charge", "rJ1", "11", pace="1")
    assert (hand(battle), thrown(battle, "march"), thrown(battle, "blows")[:2]) == (0, [2], [12 + 4, 12])


def test_tally_ho_is_played_before_moving():
    battle = move(active(f"R>:tally_ho{FAR}", red=2), "B1", "3", pace="1")
    assert "before it moves" in refused(battle, "card RA1 tally_ho")


def test_thin_red_line_is_two_cards_to_fire_and_then_charge_three_dice():
    battle = order(card(active("R>:thin_red_line . . . . r<", red=2), "thin_red_line"), "fire", "rF1")
    order(battle, "charge", "rF1", "444", pace="3")
    assert (hand(battle), thrown(battle, "volley"), inches(battle), thrown(battle, "blows")[0]) == (0, [8], [12], 6)


def test_it_need_not_charge_anyone_but_it_must_be_loaded():
    battle = order(card(active("R>:thin_red_line . . . . . r<", red=2), "thin_red_line"), "fire", "rG1")
    assert where(move(battle, "E1", "444", pace="3"), "RA1") == "E1"
    assert "must be loaded" in refused(active("R>:thin_red_line:unloaded . r<", red=2), "card RA1 thin_red_line")


def test_pas_de_charge_is_two_cards_to_shed_two_shock_a_group_and_move_three_dice():
    battle = card(active(f"R>:line:pas_de_charge:x3\nR>:line:pas_de_charge:x1{FAR}", red=2), "pas_de_charge")
    assert (hand(battle), harm(battle, "RA1"), harm(battle, "RA2")) == (0, (0, 1), (0, 0))
    assert inches(move(battle, "E1", "444", pace="3")) == [12 - 1]


@pytest.mark.parametrize("use", ["tally_ho", "thin_red_line", "pas_de_charge", "shooting"])
def test_these_are_only_for_a_group_that_a_leader_has_activated(use):
    battle = play(holding(f"R>:{use} . r<", 4), "activate RA1")
    assert "a leader has activated" in refused(battle, f"card RA1 {use}")


@pytest.mark.parametrize("use", ["quick_fire", "tally_ho", "thin_red_line", "pas_de_charge"])
def test_every_group_must_have_the_ability(use):
    assert "no such ability" in refused(active(f"R>:line:{use} . r<\nR>:line", red=4), f"card RA1 {use}")


@pytest.mark.parametrize("use", ["crashing_volley", "stepping_out", "drill"])
@pytest.mark.parametrize(("troops", "price"), [("E>", 2), ("R>", 2), ("C>", 3), ("M>", 3), ("M>:crack", 1)])
def test_a_characteristic_takes_from_one_to_three_cards(use, troops, price):
    assert hand(card(active(f". {troops}:line . r<\n" * 4, red=4), use)) == 4 - price


def test_a_crashing_volley_doubles_the_shock():
    battle = order(card(active("R> . r<", red=2), "crashing_volley"), "fire", "rC1", handful(8, "444") + "336")
    assert harm(battle, "rC1") == (1, 4)


def test_stepping_out_adds_a_die_to_one_move():
    battle = move(card(active(f"R>{FAR}", red=2), "stepping_out"), "B1", "11", pace="1")
    assert thrown(move(battle, "C1", "3"), "march") == [2, 1]


def test_drill_adds_a_die_to_a_change_of_formation():
    battle = order(card(active("R:open\n" * 4 + ". . . . . . . v", red=2), "drill"), "form", "line right")
    assert thrown(battle, "march") == [2 + 1]


def test_drill_is_not_sold_where_nobody_would_roll():
    assert "must roll" in refused(active(f"R:line R:line R:line{FAR}", red=2), "card RA1 drill")
