"""What initiatives buy, and how groups come on (rule 6)."""

import pytest

from tests.rulesets.asking import destinations, offered
from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    draw,
    hand,
    handful,
    harm,
    holding,
    inches,
    move,
    order,
    refused,
    row,
    setbacks,
    shape,
    start,
    thrown,
    where,
)
from tests.tabletop.pictures import facing, may, play, unit


def initiatives(battle):
    return battle.state.leading.initiatives


@pytest.mark.parametrize("status", [1, 2, 3, 4])
def test_a_leader_has_an_initiative_and_three_inches_of_range_for_each_level_of_status(status):
    battle = start(f"O:s{status} R R R R R{FAR}")
    assert (initiatives(battle), len(offered(battle, "activate"))) == (status, status)


def test_an_initiative_activates_a_group_or_formation_once_in_a_turn_for_two_actions():
    battle = active(f"R:line:s3 R:line{FAR}")
    assert (initiatives(battle), battle.state.acting.actions) == (2, 2)
    assert "had its activation" in refused(play(battle, "end"), "activate Red RB1")


@pytest.mark.parametrize(("other", "allowed"), [("s1", True), ("s2", True), ("s3", False)])
def test_he_must_be_the_most_senior_leader_with_it(other, allowed):
    assert may(start(f"R:line:s2 R:line:{other}{FAR}"), "activate Red RA1") == allowed


def test_an_initiative_directs_the_fire():
    battle = active("R>:s2 . r<\n.\n. . . . r<")
    assert "nearest enemy" in refused(battle, "fire RA1 rE3")
    order(order(battle, "direct"), "fire", "rE3", handful(10, "6") + "3")
    assert (initiatives(battle), harm(battle, "rE3")) == (0, (0, 1))
    assert "takes an initiative" in refused(active("R>:s1 . r<\n.\n. . . . r<"), "direct RA1")


def test_an_initiative_rallies_one_shock_in_his_own_formation_and_is_no_activation():
    battle = play(start(f"R:line:s3 R:line:x3 R:x1{FAR}"), "rally Red RB1")
    assert (initiatives(battle), harm(battle, "RB1"), may(battle, "activate Red RB1")) == (2, (0, 2), True)
    assert "only the group that he is with" in refused(battle, "rally Red RC1")


def test_he_may_rally_though_his_senior_is_there():
    assert harm(play(start(f"R:line:s1:x2 R:line:s3{FAR}"), "rally Red RA1"), "RA1") == (0, 1)


@pytest.mark.parametrize(
    ("picture", "joiner", "formed", "activation"),
    [
        ("R:s3 R", "RB1", "line RA1 RB1", False),
        ("R:s3\nR", "RA2", "open_column RA1 RA2", False),
        ("R:s3\n. R", "RB2", "line RA1 RB2", True),
    ],
)
def test_an_initiative_makes_a_formation_which_is_an_activation_unless_they_touch(picture, joiner, formed, activation):
    battle = play(start(picture + FAR), f"join Red {joiner} RA1")
    assert (initiatives(battle), shape(battle, "RA1")) == (2, formed)
    assert may(battle, "activate Red RA1") != activation


@pytest.mark.parametrize(("rest", "joiner", "activation"), [(" R", "RC1", False), ("\n. . R", "RC2", True)])
def test_or_adds_a_group_to_one(rest, joiner, activation):
    battle = play(start(f"R:line:s3 R:line{rest}{FAR}"), f"join Red {joiner} RB1")
    assert (shape(battle, "RA1"), where(battle, joiner)) == (f"line RA1 RB1 {joiner}", "C1")
    assert may(battle, "activate Red RA1") != activation


@pytest.mark.parametrize(
    ("picture", "words", "reason"),
    [
        ("R:s3 . R", "RC1 RA1", "neighbouring squares"),
        ("K:s3 K", "KB1 KA1", "its own arm"),
        ("R:s3 D", "DB1 RA1", "its own arm"),
        ("R:s3\n. R:activated", "RB2 RA1", "had its activation"),
        ("R:activated\nR:s3", "RA1 RA2", "had its activation"),
        ("R:s3\n. R:uncontrolled", "RB2 RA1", "stop firing"),
        ("R:s3 @\n@ R", "RB2 RA1", "heavy going"),
    ],
)
def test_who_cannot_join(picture, words, reason):
    assert reason in refused(start(picture + FAR), f"join Red {words}")


def test_nobody_steps_over_an_obstacle_to_join():
    assert "cross an obstacle" in refused(start(f"R:s3\n. R{FAR}", stream="B1-B2 A2-B2"), "join Red RB2 RA1")


def test_a_group_may_join_any_side_of_a_square():
    battle = start(f".\nR R:square:s3 R>:square\n. R<:square Rv:square{FAR}")
    play(battle, "join Red RA2 RB2")
    assert (len(battle.state.body(unit(battle, "RA2"))), facing(battle, "RA2")) == (5, "west")


@pytest.mark.parametrize(
    ("kept", "other", "left"), [("RA1", "RB1", "alone"), ("RB1", "RA1", "line RB1 RC1")], ids=["outer", "inner"]
)
def test_an_initiative_combines_two_weakened_groups_with_all_their_shock_and_is_no_activation(kept, other, left):
    battle = play(start(f"R:line:s3:4:x1 R:line:3:x2 R:line{FAR}"), f"combine Red {kept} {other}")
    assert (unit(battle, kept).men, unit(battle, kept).shock, where(battle, other)) == (7, 3, "gone")
    assert (initiatives(battle), may(battle, f"activate Red {kept}"), setbacks(battle)) == (2, True, [])
    assert (shape(battle, kept), where(battle, "Red")) == (left, kept[1:])


@pytest.mark.parametrize(
    ("picture", "reason"), [("R:line:4 R:line:5", "half strength"), ("R:4:s1 R:4", "one formation")]
)
def test_who_cannot_be_combined(picture, reason):
    assert reason in refused(start(picture + FAR), "combine Red RA1 RB1")


def test_an_initiative_moves_him_two_dice_by_himself():
    battle = play(start(f"R:s3{FAR}"), "move Red E1", dice="33")
    assert (initiatives(battle), where(battle, "Red", "RA1"), may(battle, "activate Red RA1")) == (2, "C1 A1", True)
    assert "has had his move" in refused(battle, "move Red D1")


@pytest.mark.parametrize(
    ("ground", "line", "gone"), [("~", "", 9), (",", "", 7), (".", "fence", 6), (".", "stream", 3)]
)
def test_going_and_obstacles_count_for_him_as_for_a_lone_group(ground, line, gone):
    lines = {line: " ".join(f"A{row}-B{row}" for row in range(1, 9))} if line else {}
    battle = start("\n".join([f"R:s3 {ground} {ground}", *[f". {ground} {ground}"] * 4]) + FAR, **lines)
    assert inches(play(battle, "move Red C1", dice="36")) == [gone]


def test_he_moves_with_his_group_for_nothing():
    battle = move(active(f"R>:s3{FAR}"), "C1", "33")
    assert (initiatives(battle), where(battle, "Red")) == (2, "C1")


def along_the_top(battle, name):
    return "".join(sorted(square[0] for square in destinations(battle, name, "deploy") if square[1:] == "1"))


@pytest.mark.parametrize(
    ("troops", "screen", "columns"), [("R", ".", "ABC"), ("K", ".", "ABCD"), ("R", "%", "ABCDE"), ("K", "%", "ABCDEF")]
)
def test_groups_come_on_within_six_inches_skirmishers_nine_and_six_more_unseen(troops, screen, columns):
    assert along_the_top(start(f"P> {troops}:late:s1 . . . . {screen} . r<"), f"{troops}B1") == columns


def test_they_come_on_with_their_leader_in_formation_and_may_fire_but_not_move():
    battle = play(start("P> R:late:line:s2 R:late:line . . r<"), "deploy RB1 B1", "deploy RC1 B2")
    assert (where(battle, "Red"), shape(battle, "RB1"), initiatives(battle)) == ("B1", "line RB1 RC1", 2)
    play(battle, "activate Red RB1")
    assert may(battle, "fire") and "in which it comes on" in refused(battle, "move RB1 C1")


def test_a_leader_brings_on_only_his_own_command():
    assert "only his own groups" in refused(start(f"P R:late:s1 R:late:c2:s1{FAR}"), "deploy RC1 A2")


@pytest.mark.parametrize(("troops", "price"), [("R:late:s1", 3), ("R:late:s1:tactical", 2)])
def test_an_ambuscade_takes_three_cards_or_two_for_tactical_troops(troops, price):
    assert hand(play(holding(f"P {troops}{FAR}", 4), "ambush Red")) == 4 - price


def test_an_ambuscade_must_bring_a_group_on_and_acts_with_no_other():
    battle = play(holding(f"R:s3:x1 P R:late R:late{FAR}", 3), "ambush Red")
    assert {words.split()[0] for words in offered(battle)} == {"deploy"}
    assert "must bring a group on" in refused(battle, "end")
    play(battle, "deploy RC1 B2")
    assert (offered(battle, "activate"), may(battle, "end")) == ({"activate Red RC1"}, True)
    for words in ("activate Red RA1", "rally Red RA1", "move Red A2", "join Red RC1 RA1"):
        assert "only with the groups that it brings on" in refused(battle, words)


def test_a_group_that_came_on_earlier_in_the_turn_has_no_part_in_it():
    battle = play(start(f"P R:late:s3 R:late{FAR}", red=2), "deploy RB1 B1")
    play(draw(battle, "red"), "ambush Red", "deploy RC1 A2")
    assert offered(battle, "activate") == {"activate Red RC1"}


def test_he_springs_it_however_far_off_he_is():
    battle = play(holding(f"P R:late . . . . R:s1{FAR}", 3), "ambush Red", "deploy RB1 A1", "activate Red RB1")
    assert battle.state.acting.actions == 3


def ambuscade(enemy):
    battle = holding(row("P>", 6, f"{enemy} R:late:s1 . ."), 3)
    return play(battle, "ambush Red", "deploy RH1 B1", "activate Red RH1")


def test_in_an_ambuscade_a_group_comes_on_and_moves_three_dice():
    assert inches(move(ambuscade("v"), "F1", "444", pace="3")) == [12]


def test_or_has_three_actions_and_its_shock_is_doubled():
    battle = order(order(order(ambuscade("r<"), "fire", "rG1", handful(9, "6") + "3"), "load"), "fire", "rG1")
    assert (harm(battle, "rG1"), thrown(battle, "volley"), battle.state.activation) == ((0, 2), [9, 9], None)


def test_it_is_doubled_in_fisticuffs_too():
    battle = order(ambuscade("r<"), "charge", "rG1", "444" + handful(7, "6") + handful(6, "6"), pace="3")
    assert (harm(battle, "rG1"), harm(battle, "RH1")) == ((1, 2), (1, 1))


def test_an_enemy_that_ends_its_move_on_a_deployment_point_takes_it_and_nobody_else_comes_on():
    battle = move(active(f"R> p r:late:s1{FAR}"), "B1", "33 1")
    assert (where(battle, "pB1"), setbacks(battle)) == ("gone", ["point"])
    assert draw(battle, "Blue").to_act == "attacker"


def test_only_the_primary_point_costs_morale():
    battle = move(active(f"R> . . p\n. p{FAR}"), "B2", "33")
    assert (where(battle, "pB2"), setbacks(battle)) == ("gone", [])


def test_a_point_is_not_taken_in_passing_nor_by_a_broken_group():
    assert where(move(active(f"R> p{FAR}"), "C1", "33"), "pB1") == "B1"
    battle = active(f"R>\nR:broken p{FAR}")
    battle.state.put(unit(battle, "RA2").at(battle.state.markers["pB2"].square, 0))
    assert where(move(battle, "B1", "33"), "pB2") == "B2"
