"""The tables of weapons, firing dice, adjustments, kills and uncontrolled fire (rule 9)."""

import pytest

from tests.rulesets.asking import offered
from tests.rulesets.skirmish.pictures import (
    active,
    draw,
    fire,
    handful,
    harm,
    may_go,
    move,
    needed,
    order,
    refused,
    row,
    thrown,
)
from tests.tabletop.pictures import all_rolled, may, play, unit


def again(battle, name, dice=""):
    """Its activation in the next turn."""
    return play(draw(battle, "end Red"), f"activate Red {name}", dice=dice)


@pytest.mark.parametrize(
    ("weapon", "numbers"),
    [
        ("carbine", (5, 6, 6, None, None, None)),
        ("musket", (4, 6, 6, None, None, None)),
        ("rifle", (4, 5, 5, 6, 6, None)),
    ],
)
def test_small_arms_at_12_15_24_27_36_and_39_inches(weapon, numbers):
    for squares, number in zip((4, 5, 8, 9, 12, 13), numbers, strict=True):
        battle = active(row(f"R>:{weapon}", squares, "r<"))
        assert next((needed(order(battle, "fire", target)) for target in may_go(battle, "fire")), None) == number


@pytest.mark.parametrize(
    ("troops", "actions"), [("D>", 1), ("R>", 1), ("K>:rifle", 2), ("G>", 2), ("G>:medium", 2), ("G>:heavy", 2)]
)
def test_the_actions_that_it_takes_to_reload(troops, actions):
    battle, name = fire(f"{troops} . r<"), f"{troops[0]}A1"
    assert not may(battle, "fire")
    assert unit(order(battle, "load"), name).loaded == (actions == 1)
    assert actions == 1 or may(order(again(battle, name), "load"), "fire")


@pytest.mark.parametrize(("calibre", "dice", "canister"), [("light", 10, 18), ("medium", 12, 24), ("heavy", 16, 30)])
def test_a_guns_dice_and_its_canister_which_is_one_easier_than_five(calibre, dice, canister):
    distances = (canister, canister + 3, 60, 63)
    shots = [fire(row(f"G>:{calibre}", distance // 3, "r<")) for distance in distances]
    assert [(thrown(shot, "volley"), needed(shot)) for shot in shots] == [([dice], each) for each in (4, 5, 5, 6)]


def test_a_gun_has_three_rounds_of_canister_and_may_keep_them():
    battle = order(active("G> . r<", turns=9), "fire", "rC1 ball")
    for _ in range(4):
        order(play(draw(battle, "end end Red"), "activate Red GA1"), "fire", "rC1")
    volleys = (event for record in battle.records for event in record.events if event.kind == "volley")
    assert [volley.needed for volley in volleys] == [5, 4, 4, 4, 5]


@pytest.mark.parametrize(
    ("troops", "dice"),
    [
        *(("E>", 8), ("R>", 8), ("C>", 8), ("M>", 10), ("L>", 6), ("K>", 6), ("I>", 6), ("D>", 8), ("R>:5", 5)),
        *(("N>:musket", 12), ("T>:musket", 12), ("G>:4", 8), ("G>:1", 2)),
        *(("R>:good_shots", 9), ("R>:poor_shots", 7), ("R>:x1", 8), ("R>:x2", 7), ("R>:x5", 6)),
        *((f"R>:s{status}", 8 + status) for status in range(1, 5)),
    ],
)
def test_the_firing_dice(troops, dice):
    assert thrown(fire(f"{troops} . r<"), "volley") == [dice]


@pytest.mark.parametrize(("notes", "dice"), [("good_shots", 18), ("poor_shots", 14), ("s2", 18), ("x1", 15)])
def test_the_firing_dice_of_a_formation(notes, dice):
    assert thrown(fire(f"R>:line:{notes} . r<\nR>:line:{notes}"), "volley") == [dice]


@pytest.mark.parametrize(
    ("troops", "near", "far"),
    [
        ("R>", 4, 6),
        ("R>:first_fire", 3, 5),
        ("R>:presented", 3, 5),
        ("R>:first_fire:presented", 2, 4),
        ("L>", 3, 5),
        ("K>", 4, 5),
        ("I>", 4, 6),
        ("~I>", 4, 5),
    ],
)
def test_the_adjustments_at_12_and_15_inches(troops, near, far):
    assert [needed(fire(row(troops, squares, "r<"))) for squares in (4, 5)] == [near, far]


def test_first_fire_counts_once():
    battle = order(again(order(fire("R>:first_fire . r<"), "load"), "RA1", "6"), "fire", "rC1")
    assert [event.needed for event in battle.records[-1].events if event.kind == "volley"] == [4]


def test_a_one_always_misses():
    battle = fire("R>:first_fire:presented . r<:closed r<:closed", handful(8, "2") + "1")
    assert (needed(battle), thrown(battle, "effect")) == (2, [1])


@pytest.mark.parametrize(
    ("target", "shocks"),
    [
        *(("r<", "345"), ("~r<", "45"), ("%r<", "45"), ("#r<", "5"), ("_r<", "5")),
        *(("l<", "45"), ("k<", "45"), ("i<", "45"), ("~k<", "5"), ("#k<", "5")),
    ],
)
def test_the_kill_table_on_which_skirmish_troops_count_one_level_of_cover_more(target, shocks):
    for face in "123456":
        battle = fire(f"R> . {target}", handful(8, "4") + face)
        assert harm(battle, f"{target[-2]}C1") == (face == "6", face in shocks)


@pytest.mark.parametrize(
    ("target", "lines", "number"),
    [
        ("~r<", {"wall": "B3-C3"}, 5),
        ("#r<", {"fence": "B3-C3"}, 5),
        ("r<", {"fence": "C2-C3", "wall": "B3-C3"}, 5),
        ("r<", {"wall": "C2-C3", "fence": "B3-C3"}, 5),
        ("~r<", {"wall": "C3-D3"}, 4),
    ],
)
def test_the_best_cover_counts_of_the_square_and_the_sides_that_face_the_fire(target, lines, number):
    assert needed(fire(f"R>\n.\n. . {target}", "4", **lines), "effect") == number


def test_a_fence_gives_cover_to_those_behind_it():
    assert needed(fire("R> . r<", "4", fence="B1-C1"), "effect") == 4


@pytest.mark.parametrize(("target", "number"), [("r<", 3), ("~r<", 3), ("#r<", 4)])
def test_ball_makes_cover_one_level_less(target, number):
    assert needed(fire(row("G>", 7, target), "5"), "effect") == number


def test_canister_doubles_shock_and_leaves_cover_alone():
    assert harm(fire("G> . ~r<", handful(10, "444") + "346"), "rC1") == (1, 2)


@pytest.mark.parametrize(("target", "shock"), [("r<", 2), ("r^", 4), ("rv", 4), ("r>", 4)])
def test_fire_from_a_flank_or_the_rear_doubles_shock(target, shock):
    assert harm(fire(f"R> . {target}", handful(8, "444") + "336"), "rC1") == (1, shock)


def test_a_group_fires_at_the_nearest_enemy_in_its_front_quarter():
    battle = active("R> . . . . r\nr\n. . r")
    assert may_go(battle, "fire") == {"rC3"}
    assert "outside its arc" in refused(battle, "fire RA1 rA2")


@pytest.mark.parametrize(("screen", "screens"), [("l<", True), ("k<", True), ("i<", False)])
def test_light_infantry_and_skirmishers_screen_those_behind_them_and_irregulars_do_not(screen, screens):
    battle = order(active(f"R> . {screen} r<\n.\n. . . . r<"), "direct")
    assert ("rD1" not in may_go(battle, "fire")) == screens


def test_directed_fire_names_a_target_for_each_group():
    battle = active("R>:line:s2 . . . . r<\nR>:line . . r<\nR>:line . . . . r<")
    assert "first direct" in refused(battle, "aim RA1 RA1 rF1")
    order(order(order(battle, "direct"), "aim", "RA1 rF1"), "aim", "RA3 rF3")
    assert "no choice of target left" in refused(battle, "aim RA1 RA3 rD2")
    fired = [(roll.piece, roll.target) for roll in all_rolled(order(battle, "fire", "rD2"), "volley")]
    assert fired == [("RA2", "rD2"), ("RA1", "rF1"), ("RA3", "rF3")]
    assert (battle.state.leading.initiatives, battle.state.acting.aims) == (0, ())


def test_friends_do_not_fire_through_a_screen():
    assert "cannot see" in refused(active("R> K> . r<"), "fire RA1 rD1")


@pytest.mark.parametrize(("troops", "number"), [("E", 2), ("R", 3), ("C", 4), ("M", 5)])
def test_after_uncontrolled_fire_a_group_must_roll_to_do_anything_but_load_and_fire(troops, number):
    name = f"{troops}A1"
    assert may(again(fire(f"{troops}> . . r<"), name, str(number)), "move")
    battle = again(fire(f"{troops}> . . r<"), name, str(number - 1))
    assert offered(battle) == {f"load {name}"}
    assert offered(order(battle, "load")) == {f"fire {name} rD1"}


def test_men_who_will_not_stop_must_fire_and_load_again_while_they_have_a_target():
    battle = active("M>:uncontrolled . . r<", dice="1")
    assert "firing at will" in refused(battle, "end")
    assert offered(order(battle, "fire", "rD1")) == {"load MA1"}


def test_with_nothing_to_fire_at_they_may_stand_idle():
    assert offered(active("M>:uncontrolled:unloaded\nr", dice="1")) == {"load MA1", "end"}


def test_it_rolls_until_it_obeys_and_then_no_more():
    battle = order(order(again(fire("R> . . r<", turns=9), "RA1", "1"), "load"), "fire", "rD1")
    battle = again(again(battle, "RA1", "6"), "RA1")
    assert (thrown(battle, "obey"), may(battle, "move")) == ([1, 1], True)


def test_controlled_fire_takes_an_action_to_present_and_stops_when_it_is_told():
    battle = order(order(active("R> . . r<"), "present"), "fire", "rD1")
    assert (needed(battle), battle.state.activation) == (3, None)
    assert may(again(battle, "RA1"), "move") and not thrown(battle, "obey")


@pytest.mark.parametrize("troops", ["R>:unloaded", "R>:undrilled", "K>"])
def test_only_loaded_troops_that_are_drilled_in_volleys_present(troops):
    assert not may(active(f"{troops} . r<"), "present")


def test_a_group_that_moves_is_no_longer_presented():
    assert needed(order(move(active("R>:presented . . r<"), "B1", "3", pace="1"), "fire", "rD1")) == 4
