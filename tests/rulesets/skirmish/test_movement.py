"""The table of movement (rule 8)."""

import pytest

from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    draw,
    harm,
    inches,
    may_go,
    move,
    order,
    paces,
    refused,
    shape,
    thrown,
    where,
)
from tests.tabletop.pictures import facing, may, play, unit


def lane(troops, ground=".", files=1):
    """Eleven squares of one sort of ground, and no easier way round."""
    rows = [f"{ground}{troops}{f' {ground}' * 11}"] * files + [f"{ground} " * 12] * 3
    return "\n".join(rows) + FAR


@pytest.mark.parametrize("troops", ["R>", "M>", "I>", "T>", "D>", "G>:limbered", "V>"])
def test_each_action_is_one_die_of_inches(troops):
    battle = move(active(lane(troops)), "C1", "6", pace="1")
    assert (where(battle, f"{troops[0]}A1"), battle.state.acting.actions) == ("C1", 1)
    assert inches(move(active(lane(troops)), "D1", "45")) == [9]


@pytest.mark.parametrize(("dice", "square"), [("11", "B1"), ("22", "B1"), ("23", "C1"), ("44", "D1"), ("56", "E1")])
def test_a_group_goes_as_far_as_its_dice_take_it(dice, square):
    assert where(move(active(lane("R>")), "E1", dice), "RA1") == square


@pytest.mark.parametrize(("troops", "offered"), [("L>", {"1", "2", "3"}), ("K>", {"1", "2", "3"}), ("I>", {"1", "2"})])
def test_light_infantry_and_skirmishers_have_a_free_action_for_moving_and_irregulars_none(troops, offered):
    assert paces(active(lane(troops)), "C1") == offered


def test_the_free_action_is_only_for_moving():
    battle = order(order(active("L> . . . r<"), "fire", "rE1"), "load")
    assert may(battle, "move") and not may(battle, "fire")


def test_line_troops_may_run_one_more_die_for_a_shock_on_each_group():
    battle = move(active(lane("R>:line", files=2)), "F1", "555", pace="run")
    assert (where(battle, "RA1"), harm(battle, "RA1"), harm(battle, "RA2")) == ("F1", (0, 1), (0, 1))


@pytest.mark.parametrize(("troops", "ground"), [("R>", "~"), ("R>", ","), ("T>", "."), ("K>", ".")])
def test_nobody_else_runs_and_nobody_in_bad_going(troops, ground):
    assert paces(active(lane(troops, ground)), "B1") - {"3"} == {"1", "2"}


def test_each_shock_takes_an_inch_off_the_whole_move():
    assert inches(move(active(lane("R>:x3")), "C1", "45")) == [6]
    assert inches(move(move(active(lane("R>:x3")), "B1", "6", pace="1"), "C1", "6")) == [3, 6]
    assert inches(move(move(active(lane("R>:x3")), "B1", "1", pace="1"), "B1", "6")) == [0, 4]


def test_infantry_face_any_way_for_nothing_as_they_set_off_but_horse_do_not():
    battle = move(active(lane("R<")), "E1", "66")
    assert (where(battle, "RA1"), facing(battle, "RA1")) == ("E1", "east")
    assert "B1" not in may_go(order(active(lane("D^")), "turn", "west"))


def test_a_turn_on_the_spot_or_after_a_move_takes_an_action():
    assert order(active(lane("R>")), "turn", "south").state.acting.actions == 1
    battle = order(move(active(lane("R>")), "B1", "3", pace="1"), "turn", "south")
    assert (facing(battle, "RA1"), battle.state.activation) == ("south", None)


def test_a_line_may_incline_up_to_45_degrees_and_no_more():
    battle = active(f".\n.\n.\nR>:line\nR>:line{FAR}")
    assert {square for square in may_go(battle) if square[0] in "AB"} == {"B3", "B4", "B5"}
    assert (where(move(battle, "C2", "66"), "RA4", "RA5"), facing(battle, "RA4")) == ("C2 C3", "east")


@pytest.mark.parametrize(
    ("troops", "files", "ground", "gone"),
    [("R>", 1, "~", 9), ("R>:line", 2, "~", 7), ("R>:line", 2, "%", 7), ("R>", 1, ",", 7), ("I>", 1, "@", 7)],
)
def test_formations_lose_an_inch_a_die_in_broken_ground_and_everyone_in_heavy_going(troops, files, ground, gone):
    assert inches(move(active(lane(troops, ground, files)), "C1", "45")) == [gone]


def test_in_heavy_going_a_formation_may_stand_but_its_groups_move_one_by_one():
    battle = active(lane("R>:line", ",", files=2))
    assert "must go alone" in refused(battle, "move RA1 B1")
    assert may(order(battle, "detach"), "move RA1 B1")
    assert "into heavy going" in refused(active(f"R>:line ,\nR>:line ,{FAR}"), "move RA1 B1")


@pytest.mark.parametrize(("line", "gone"), [("fence", 5), ("sunken_road", 5), ("stream", 2), ("hedge", 2)])
def test_an_obstacle_takes_both_actions_and_the_lower_die_if_minor_or_the_higher_if_major(line, gone):
    across = {line: " ".join(f"A{number}-B{number}" for number in range(1, 9))}
    battle = order(active(f"R>{FAR}", **across), "move", "B1", "25")
    assert (inches(battle), battle.state.activation) == ([gone], None)
    assert "B1" not in may_go(order(active(f"R>{FAR}", **across), "turn", "south"))


def test_a_group_passes_through_a_formation_which_becomes_separate_groups():
    battle = move(active(f"R> R>:line\n. R>:line{FAR}", wall="A1-A2 B2-C2"), "C1", "33")
    assert (where(battle, "RA1"), shape(battle, "RB1")) == ("C1", "alone")


def test_so_does_a_formation_that_passes_through_a_group():
    battle = move(active(f"R>:line K\nR>:line K\n. K{FAR}"), "C1", "33")
    assert (where(battle, "RA1", "RA2"), shape(battle, "RA1")) == ("C1 C2", "alone")


@pytest.mark.parametrize(
    ("picture", "dice"),
    [
        ("=R>:open =R>:open = =", 3),
        ("=R>:closed =R>:closed = =", 3),
        ("R>:open =R>:open = =", 2),
        ("=R>:open =R>:open = .", 2),
        (". =R> = =", 2),
        ("=R>:attack =R>:attack = =\n=R>:attack =R>:attack = =", 2),
    ],
)
def test_an_open_or_closed_column_has_one_more_die_if_it_is_all_on_a_road(picture, dice):
    assert thrown(move(active(picture + FAR, "RB1"), "D1"), "march") == [dice]


def test_the_road_gives_its_die_once_in_an_activation():
    battle = move(active(f"=R>:open =R>:open = = = ={FAR}", "RB1"), "C1", "11", pace="1")
    assert thrown(move(battle, "D1"), "march") == [2, 1]


def test_an_unlimbered_gun_takes_both_actions_and_the_higher_of_two_dice():
    battle = order(active(lane("G>")), "move", "C1", "25")
    assert (inches(battle), battle.state.activation) == ([5], None)


def test_limbering_takes_an_action_and_a_limbered_gun_does_not_fire():
    battle = order(active("G> . . . r<"), "limber")
    assert (battle.state.acting.actions, may(battle, "fire"), may(battle, "unlimber")) == (1, False, True)


def test_a_canter_is_both_actions_each_a_die_and_three_inches():
    battle = move(active(lane("D>")), "E1", "24", pace="canter")
    assert (inches(battle), battle.state.activation) == ([2 + 3 + 4 + 3], None)
    assert "E1" not in may_go(order(active(lane("D^")), "turn", "east"))


def test_a_gallop_is_both_actions_and_three_such_dice():
    battle = move(active(lane("D>:canter")), "F1", "124", pace="gallop")
    assert (inches(battle), battle.state.activation) == ([1 + 2 + 4 + 9], None)


@pytest.mark.parametrize(
    ("troops", "offered"),
    [("D>", {"1", "2", "canter"}), ("D>:canter", {"1", "2", "canter", "gallop"}), ("D>:gallop", {"canter", "gallop"})],
)
def test_horse_change_gait_by_one_step_an_activation(troops, offered):
    assert paces(active(lane(troops)), "C1") == offered


def test_horse_keep_their_gait_from_turn_to_turn_and_lose_a_step_if_they_stand():
    battle = draw(move(active(lane("D>:s1")), "C1", "11", pace="canter"), "end Red")
    assert "gallop" in paces(play(battle, "activate Red DA1"), "E1")
    assert unit(play(active(lane("D>:gallop")), "end"), "DA1").gait == "canter"


@pytest.mark.parametrize("gait", ["canter", "gallop"])
def test_a_turn_without_a_move_is_a_halt(gait):
    battle = draw(move(active(lane("D>:canter:s1"), turns=9), "C1", pace=gait), "end Red")
    assert unit(battle, "DA1").gait == gait
    assert unit(draw(battle, "end Red"), "DA1").gait == "walk"


def test_only_a_charge_enters_the_square_before_a_formed_enemy():
    assert "Only a charge" in refused(active("R> . r<"), "move RA1 B1")


@pytest.mark.parametrize(("picture", "pace"), [("R> . r", "2"), ("R> . . . . r", "run")])
def test_a_charge_runs_unbidden_only_if_a_walk_might_well_fall_short(picture, pace):
    """Two dice make the 3" of one square 35 times in 36, and the 9" of three only 10 times."""
    battle = active(picture + FAR)
    battle.play(next(action for action in battle.legal_actions() if action.verb == "charge"))
    assert battle.ruleset.machine.completion(battle.state).target == pace
