"""The shooting modifiers and the save modifiers, and who shoots at whom (rule 9)."""

import pytest

from tests.rulesets.asking import refusal, rolls
from tests.rulesets.napoleonic.pictures import (
    all_rolled,
    charge,
    end_turn,
    fight,
    rolled,
    skip_to,
    start,
    state,
    targets,
    volley,
)


def to_hit(picture, **setting):
    return rolled(volley(picture, **setting), "volley").needed


def to_save(picture, **setting):
    """None if there is no save."""
    save = rolled(volley(picture, dice="6", **setting), "save")
    return save and save.needed


def test_a_plain_shot_hits_on_4_and_a_plain_save_is_4():
    assert (to_hit("I> . i"), to_hit("A> . i"), to_save("I> . i")) == (4, 4, 4)


@pytest.mark.parametrize("target", ["i:col", "i:march", "h:march", "i:sq"])
def test_plus_1_to_hit_for_artillery_at_a_column_or_square(target):
    assert (to_hit(f"A> . {target}"), to_hit(f"I> . {target}")) == (3, 4)


@pytest.mark.parametrize("picture", ["I> i", "I>\n. i", "A> i", "S> . i", "L>:bande . . i", "S> i"])
def test_plus_1_to_hit_at_6_inches_or_for_skirmishers_but_not_for_both(picture):
    assert to_hit(picture) == 3


def test_plus_1_to_hit_in_closing_fire():
    assert rolled(charge("I> . . . i<"), "closing").needed == 3


@pytest.mark.parametrize("shooter", ["I>:shaken", "I>:dis", "I>:shaken:dis"])
def test_minus_1_to_hit_if_shaken_or_disordered(shooter):
    assert to_hit(f"{shooter} . i") == 5


@pytest.mark.parametrize(
    ("picture", "number"),
    [("A> . . . i", 4), ("A> . . . . i", 5), ("B> . . i", 4), ("B> . . . i", 5), ("T> . . . . . . . i", 4)],
)
def test_minus_1_to_hit_for_artillery_at_long_range_except_12_pounders(picture, number):
    assert to_hit(picture) == number


@pytest.mark.parametrize(("picture", "number"), [("^A> H . i", 5), ("A> H . ^i", 5), ("^A> . . i", 4)])
def test_minus_1_to_hit_for_artillery_firing_overhead(picture, number):
    assert to_hit(picture) == number


@pytest.mark.parametrize(
    ("picture", "number"),
    [
        ("I> . s", 5),
        ("I> . l:bande", 5),
        ("I> . a", 5),
        ("I> . a:limb", 4),
        ("I> . #i", 5),
        ("I> . %s", 5),
        ("I> %\n. .\n. . i", 5),
    ],
)
def test_minus_1_to_hit_at_skirmishers_deployed_artillery_or_a_target_that_is_not_clear(picture, number):
    assert to_hit(picture) == number


def test_a_charger_who_ends_in_a_building_is_no_clear_target_for_closing_fire():
    assert rolled(charge(". #I> i<"), "closing").needed == 4


def test_a_1_always_misses_and_a_6_always_hits():
    assert not rolled(volley("A> i:sq", dice="111"), "volley").success
    assert rolled(volley("A>:shaken . . . . s", dice="6"), "volley").success


def test_a_6_disorders_even_if_it_is_saved():
    assert state(volley("I> . i", dice="611 4"), "iC1") == "C1 line disordered"
    assert state(volley("I> . i", dice="543 34"), "iC1") == "C1 line 1"


def test_plus_1_to_save_in_attack_column_unless_hit_by_artillery():
    assert (to_save("I> . i:col"), to_save("A> . . . . i:col")) == (3, 5)
    assert rolled(fight("I> . i<:col", dice="4"), "save").needed == 3


def test_plus_1_to_save_in_a_wood_or_other_light_cover():
    assert (to_save("I> . %l:bande"), to_save("I> . _i")) == (3, 3)
    assert [to_save("I> . i", **{line: "B1-C1"}) for line in ("hedge", "wall", "sunken_road", "fence")] == [3, 3, 3, 4]
    assert to_save("I> . i", hedge="C1-D1") == 4


def test_plus_2_to_save_in_a_building():
    assert to_save("I> . #m") == 3


@pytest.mark.parametrize(("picture", "number"), [("H> . m:sq", 3), ("H> . m:sq:dis", 5), ("I> . m:sq", 5)])
def test_plus_2_to_save_in_a_square_against_cavalry_unless_disordered(picture, number):
    assert rolled(fight(picture, dice="4"), "save").needed == number


def test_minus_2_to_save_in_march_column():
    assert to_save("I> . i:march") == 6


@pytest.mark.parametrize("picture", ["A> . . . . i", "B> . . . i", "T> . . . . i"])
def test_minus_1_to_save_against_artillery_at_long_range(picture):
    assert to_save(picture) == 5


@pytest.mark.parametrize(
    ("picture", "number"), [("A> i", 6), ("A> . . . i", 6), ("T> . i", 6), ("F> . i", 6), ("B> i", 5), ("B> . . i", 5)]
)
def test_minus_2_to_save_against_artillery_at_close_or_medium_range_but_minus_1_for_3_or_4_pounders(picture, number):
    assert to_save(picture) == number


def test_a_save_is_never_better_than_2_and_may_be_out_of_reach():
    assert (to_save("I> . #g"), to_save("A> . m")) == (2, None)
    assert state(volley("A> . m", dice="45"), "mC1") == "C1 line 2"


@pytest.mark.parametrize(("picture", "dice"), [("A> i", 3), ("A> . i", 2), ("A> . . . i", 2), ("A> . . . . i", 1)])
def test_a_battery_rolls_3_dice_within_6_inches_2_to_half_range_and_1_beyond(picture, dice):
    assert len(rolled(volley(picture), "volley").dice) == dice


def test_an_attack_column_shoots_one_die_and_a_square_one_a_face():
    assert len(rolled(volley("I>:col . i"), "volley").dice) == 1
    battle = end_turn(start(". . i\n.\ni . I:sq . i\n.\n. . i"))
    assert sorted((roll.target, len(roll.dice)) for roll in rolls(battle)) == [
        (target, 1) for target in ("iA3", "iC1", "iC5", "iE3")
    ]


@pytest.mark.parametrize("way", "^>v<")
def test_only_one_face_of_a_square_shoots_at_a_target_on_the_diagonal(way):
    assert len(rolls(end_turn(start(f". . i\n.\nI{way}:sq")), "volley")) == 1


def test_the_other_face_is_free_for_a_target_of_its_own():
    assert [roll.target for roll in rolls(end_turn(start(". i\nI:sq . . i")), "volley")] == ["iB1", "iD2"]


def test_a_hedge_shelters_the_unit_that_lines_it_and_never_its_charger():
    battle = charge("I> . i<", dice="311 4", hedge="B1-C1")
    end_turn(battle, "411111 411111 6 6")
    end_turn(battle, "411111 411111 6 6")
    assert [save.needed for save in all_rolled(battle, "save", "IA1")] == [4, 4, 4]
    assert [save.needed for save in all_rolled(battle, "save", "iC1")] == [3, 3]


def test_cavalry_that_countercharge_keep_their_hedge():
    assert rolled(fight("H> . h<", dice="4", hedge="B1-C1"), "save", "hC1").needed == 3


@pytest.mark.parametrize("shooter", ["I>:march", "A>:limb", "H>"])
def test_march_columns_limbered_guns_and_cavalry_do_not_shoot(shooter):
    assert "not shoot" in refusal(skip_to(start(f"{shooter} . i\nI>"), "shoot"), f"fire {shooter[0]}A1 iC1")


def test_a_unit_shoots_at_the_nearest_clear_target_in_its_front_quarter():
    picture = """
        . . . i . . .
        . . {} . . . .
        . . . . . . .
        . . . I i . ."""
    assert targets(picture.format("i"), "ID4") == {"iC2"}
    assert targets(picture.format("#i"), "ID4") == {"iD1"}
    assert targets(picture.format("#i").replace("i", ".", 1), "ID4") == {"iC2"}


def test_the_player_chooses_among_targets_that_are_equally_near():
    assert targets("i . i\n. . .\n. I .", "IB3") == {"iA1", "iC1"}


@pytest.mark.parametrize("picture", ["A> H . i", "^I> H . i", "^A> % . i"])
def test_only_guns_shoot_overhead_and_only_from_or_at_a_hill_and_over_troops(picture):
    assert not targets(picture, picture.lstrip("^")[0] + "A1")


def test_a_unit_shoots_once_a_turn_and_not_into_a_combat():
    assert len(rolls(end_turn(volley("I> . i\nI>")), "volley")) == 2
    assert not rolls(fight(". I> . i<\n.\n. . . I"), "volley")
