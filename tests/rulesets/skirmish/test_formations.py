"""Formations, their changes, and the table of columns (rule 7)."""

import pytest

from tests.rulesets.asking import flaws
from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    charge,
    fire,
    handful,
    harm,
    inches,
    midfield,
    move,
    needed,
    order,
    refused,
    scenario,
    shape,
    start,
    thrown,
    where,
)
from tests.tabletop.pictures import facing, may, play, unit

LINE = f".\n.\n.\n. . R:line R:line:s4 R:line{FAR}"
SQUARE = "r^:square r>:square", "r<:square rv:square"


def column(sort, groups=3):
    """With its head in D1."""
    return f". . . R:{sort}\n" * groups + FAR


@pytest.mark.parametrize(
    "picture",
    [
        "R:line\nR:line",
        "R:open R:open",
        "R:attack R:attack",
        "R:square",
        "R:line R>:line",
        "R:square R:square",
        "R>:square R<:square",
        "R:attack R:attack\nR:attack",
    ],
)
def test_a_scenario_must_stand_a_formation_in_its_shape(picture):
    assert "is not in any" in flaws(scenario(picture + FAR))[0]


def test_a_formation_fires_as_one():
    assert thrown(fire("R>:line . r<\nR>:line\nR>:line"), "volley") == [24]


def test_a_column_follows_its_leading_group():
    battle = move(active(f". . .\nR:open\nR:open\nR:open{FAR}"), "C1", "66")
    assert (where(battle, "RA2", "RA3", "RA4"), shape(battle, "RA2")) == ("C1 B2 A2", "open_column RA2 RA3 RA4")


def test_an_open_column_turns_into_line_for_one_action_and_back_but_a_closed_one_cannot():
    battle = order(active(column("open")), "turn", "east")
    assert (shape(battle, "RD1"), facing(battle, "RD3"), battle.state.acting.actions) == ("line RD1 RD2 RD3", "east", 1)
    assert shape(order(battle, "turn", "south"), "RD1") == "open_column RD3 RD2 RD1"
    assert "straight open column" in refused(active(column("closed")), "turn RD1 east")


@pytest.mark.parametrize("sort", ["open", "closed"])
@pytest.mark.parametrize(("side", "squares"), [("left", "D1 C1 B1"), ("right", "D1 E1 F1")])
def test_the_second_and_third_groups_of_a_column_form_line_on_the_first_without_dice(sort, side, squares):
    battle = order(active(column(sort)), "form", f"line {side}")
    assert (where(battle, "RD1", "RD2", "RD3"), inches(battle), battle.state.acting.actions) == (squares, [], 1)
    assert shape(battle, "RD1").startswith("line")


@pytest.mark.parametrize(("dice", "square", "groups"), [("66", "G1", 4), ("33", "E3", 3)])
def test_any_further_group_must_roll_for_its_place(dice, square, groups):
    battle = order(active(column("closed", 4)), "form", "line right", dice)
    assert (where(battle, "RD4"), len(battle.state.body(unit(battle, "RD1")))) == (square, groups)


STREAM = " ".join(f"D{row}-E{row}" for row in range(1, 9))


@pytest.mark.parametrize(
    ("ground", "lines", "gone"),
    [("~", {}, 7 - 2), ("@", {}, 7 - 2), (".", {"fence": STREAM}, 5), (".", {"stream": STREAM}, 2)],
)
def test_a_group_must_roll_to_form_up_over_bad_going_or_an_obstacle(ground, lines, gone):
    battle = order(active(f". . . R:open {ground}\n. . . R:open{FAR}", **lines), "form", "line right", "25")
    assert (inches(battle), battle.state.activation) == ([gone], None)
    assert where(battle, "RD2") == ("D2" if gone == 2 else "E1")


def test_it_takes_two_actions_to_form_up_or_to_wheel_over_an_obstacle():
    battle = order(active(f". . . R:open\n. . . R:open{FAR}", stream=STREAM), "form", "closed_column")
    assert "takes two actions" in refused(battle, "form RD1 line right") and may(battle, "form RD1 line left")
    battle = order(active(f".\n. . . R:line R:line . . . r{FAR}", stream=STREAM), "present")
    assert "takes two actions" in refused(battle, "wheel RD2 left")


@pytest.mark.parametrize(("line", "gone"), [("fence", 5), ("stream", 2)])
def test_a_wheel_over_an_obstacle_loses_a_die(line, gone):
    battle = order(active(f".\n. . . R:line R:line{FAR}", **{line: STREAM}), "wheel", "left", "25")
    assert (inches(battle), battle.state.activation) == ([gone], None)


def test_an_attack_column_is_formed_by_ordinary_movement_and_of_four_groups():
    battle = order(active("R:line " * 4 + FAR), "form", "attack_column right", "66 66")
    assert (thrown(battle, "march"), shape(battle, "RA1")) == ([2, 2], "attack_column RA1 RB1 RC1 RD1")
    assert "four groups" in refused(active(LINE), "form RC4 attack_column right")


def test_a_square_is_two_groups_or_more_facing_outward_and_does_not_move():
    battle = order(active(f"R:line R:line{FAR}"), "form", "square right")
    assert (where(battle, "RA1", "RB1"), facing(battle, "RA1"), facing(battle, "RB1")) == ("A1 A2", "north", "south")
    assert "does not move" in refused(battle, "move RA1 B1")


def test_a_wheel_is_ordinary_movement_by_the_outer_group_and_builds_up():
    """The far end of three groups goes two diagonals, which is 9"."""
    battle = order(active(LINE), "wheel", "left", "4")
    assert (where(battle, "RE4"), battle.state.acting.actions) == ("E4", 1)
    assert where(order(order(active(LINE), "wheel", "left", "4"), "wheel", "left", "4"), "RE4") == "E4"
    order(battle, "wheel", "left", "5")
    assert (where(battle, "RC4", "RD4", "RE4"), facing(battle, "RE4")) == ("C4 C3 C2", "west")
    assert shape(battle, "RC4") == "line RC4 RD4 RE4"


def test_a_wheel_that_puts_a_wall_between_its_groups_parts_them():
    battle = order(active(f".\nR:line R:line{FAR}", wall="A1-A2"), "wheel", "left", "6")
    assert (where(battle, "RB2"), shape(battle, "RA2")) == ("A1", "alone")


def test_horse_wheel_at_a_walk():
    battle = order(active(f".\nD:line:canter D:line:canter{FAR}"), "wheel", "left", "6")
    assert [unit(battle, name).gait for name in ("DA2", "DB2")] == ["walk", "walk"]


def test_a_group_that_goes_alone_leaves_the_rest_to_be_activated():
    battle = play(order(active(LINE), "detach"), "end")
    assert (shape(battle, "RD4"), may(battle, "activate Red RD4")) == ("line RD4 RE4", True)


@pytest.mark.parametrize("sort", ["open", "closed"])
def test_only_the_front_group_of_a_narrow_column_fires_and_uncontrolled(sort):
    battle = active(f"R>:{sort} R>:{sort} . r<\n. . . r<")
    assert not may(battle, "present")
    assert thrown(order(battle, "fire", "rD1"), "volley") == [8]


def test_a_presented_group_loses_its_aim_by_joining_a_column():
    battle = play(start("R> R>:presented:s2 . r<"), "join Red RA1 RB1", "activate Red RB1")
    assert needed(order(battle, "fire", "rD1")) == 4


def test_the_front_groups_of_an_attack_column_fire_and_may_be_controlled():
    battle = order(order(active("R>:attack R>:attack . r<\nR>:attack R>:attack"), "present"), "fire", "rD1")
    assert (thrown(battle, "volley"), needed(battle)) == ([16], 3)


def test_each_side_of_a_square_fires_straight_ahead_and_uncontrolled():
    battle = active("r . R<:square R>:square . r\n. . . . r")
    assert not may(battle, "present") and not may(battle, "fire RC1 rE2")
    assert thrown(order(battle, "fire", "rA1"), "volley") == [8, 8]


@pytest.mark.parametrize(
    ("picture", "number"),
    [
        ("R> . r<:line\n. . r<:line", 4),
        ("R> . r<:open r<:open", 4),
        ("R> . r<:closed r<:closed", 3),
        ("R> . r<:attack r<:attack\n. . r<:attack r<:attack", 3),
        ("R> . r<:square r>:square", 3),
    ],
)
def test_closed_columns_attack_columns_and_squares_are_easy_to_hit_and_all_groups_share_the_hits(picture, number):
    battle = fire(picture, "66666666 66663333")
    groups = [each.id for each in battle.state.army("defender")]
    assert needed(battle) == number
    assert [harm(battle, name) for name in groups] == [(4 // len(groups), 4 // len(groups))] * len(groups)


@pytest.mark.parametrize(
    ("rows", "dice", "shared"),
    [
        (["R> r<:open r<:open r<:open"], 6 + 3, [2, 2, 0]),
        (["R> r<:closed r<:closed r<:closed"], 6 + 3, [2, 2, 0]),
        (["R> r<:attack r<:attack", ". r<:attack r<:attack"], 6 + 3, [1, 1, 1, 1]),
        ([f"R> {SQUARE[0]}", f". {SQUARE[1]}"], 6 + 9, [1, 1, 1, 1]),
        ([". r<:line", "R> r<:line", ". r<:line", ". r<:line"], 6 + 6, [1, 1, 1, 1]),
    ],
)
def test_who_supports_a_fight_and_who_shares_its_losses(rows, dice, shared):
    target = "rI2" if "line" in rows[0] else "rI1"
    battle = charge(midfield(*rows), handful(6, "6666") + handful(dice, "5555"), target)
    assert thrown(battle, "blows")[:2] == [6, dice]
    assert [harm(battle, each.id) for each in battle.state.army("defender")] == [(each, each) for each in shared]


@pytest.mark.parametrize(
    ("rows", "dice"),
    [(["R>:closed R>:closed R>:closed r<"], [6 + 3, 6]), ([". R>:attack R>:attack r<"] * 2, [12 + 6, 12])],
)
def test_a_column_charges_with_its_front_and_one_group_behind_each(rows, dice):
    assert thrown(charge(midfield(*rows)), "blows")[:2] == dice
