"""The combat modifiers, the combat result modifiers and the sweeping advance (rule 10)."""

import pytest

from tests.rulesets.asking import offered, refusal, rolls
from tests.rulesets.napoleonic.pictures import (
    break_tests,
    charge,
    end_turn,
    fight,
    may,
    order,
    play,
    rolled,
    score,
    start,
    state,
)

RESERVES = "\n." * 5 + "\nH H H . . h h h"
"""Far from the fight, and enough to keep both brigades whole."""


def to_hit(battle, piece):
    return [roll.needed for roll in rolls(battle, "strike") if roll.piece == piece]


def test_plus_1_to_hit_for_charging_in_the_first_round_only():
    battle = end_turn(fight("I> . i<"))
    assert (to_hit(battle, "IA1"), to_hit(battle, "iC1")) == ([3, 4], [4, 4])


def test_plus_1_to_hit_for_winning_the_last_round():
    battle = end_turn(end_turn(fight("I> . i<", dice="411111 111111 1 66")))
    assert (to_hit(battle, "IA1"), to_hit(battle, "iC1")) == ([3, 3, 4], [4, 4, 4])


@pytest.mark.parametrize("target", ["i<:shaken", "i<:dis", "i<:shaken:dis"])
def test_minus_1_to_hit_if_shaken_or_disordered(target):
    assert to_hit(fight(f"I> . {target}"), "iC1") == [5]


def test_minus_1_to_hit_for_skirmishers():
    assert to_hit(fight("L>:bande . i<"), "LA1") == [4]
    assert to_hit(fight("I> . #s"), "sC1") == [5]


@pytest.mark.parametrize(("target", "number"), [("iv", 5), ("i>", 5), ("i>:sq", 4), ("#i>", 4)])
def test_minus_1_to_hit_if_engaged_in_flank_or_rear_which_a_square_or_a_garrison_never_is(target, number):
    assert to_hit(fight(f"I> . {target}"), "iC1") == [number]


@pytest.mark.parametrize(("target", "dice"), [("i<", 6), ("i<:col", 6), ("i<:sq", 2), ("i<:march", 1)])
def test_a_square_fights_with_2_dice_and_a_march_column_with_1(target, dice):
    assert len(rolled(fight(f"I> . {target}"), "strike", "iC1").dice) == dice


def test_each_side_scores_the_casualties_that_it_causes_and_the_blows_fall_together():
    battle = fight("I> . i<", dice="333311 441111 1114 14 66")
    assert score(battle) == (3, 1)
    assert (state(battle, "IA1"), state(battle, "iC1")) == ("B1 line 1 fighting", "C1 line 3 fighting")


@pytest.mark.parametrize(
    ("picture", "points"),
    [
        ("I> . i< i<", 1),
        ("I> . i< . i<", 0),
        ("I> . i< i< i<", 1),
        ("I> . i<:col i<:col", 1),
        ("I> . i<:col i<:col i<:col", 2),
        ("I> . i<:col i<:col i<:col i<:col", 3),
        ("I> . i<:col i<:col i:col", 1),
    ],
)
def test_plus_1_for_rear_support_and_for_each_extra_unit_in_a_massed_column(picture, points):
    assert score(fight(picture)) == (0, points)


@pytest.mark.parametrize(("row", "points"), [("h i .", 1), ("h i h", 2), ("h i h h", 2), (". i . h", 0), ("a i h", 1)])
def test_plus_1_for_each_flank_support(row, points):
    assert score(fight(f"{row}\n.\n. I", target="iB1")) == (0, points)


def test_a_friend_who_is_fighting_is_no_support():
    assert score(end_turn(order(start("i i\n.\nI I"), "muster IA3", "charge IA3 iA1"))) == (0, 0)


@pytest.mark.parametrize(("picture", "points"), [("H> . i:sq", 3), ("H> . i:sq:dis", 3), ("I> . i:sq", 0)])
def test_plus_3_for_a_square_against_cavalry(picture, points):
    assert score(fight(picture)) == (0, points)


@pytest.mark.parametrize(("garrison", "points"), [("s", 1), ("i:small", 2), ("r", 2), ("i", 3), ("i:large", 3)])
def test_plus_1_2_3_or_3_for_occupying_a_building_by_the_units_size(garrison, points):
    assert score(fight(f"I> . #{garrison}")) == (0, points)


@pytest.mark.parametrize(
    ("picture", "number"),
    [("H> . h<", 3), ("I> . h<", 3), ("H> . h<:dis", 5), ("H> . h<:shaken", 5), ("H> . h", 5)],
)
def test_steady_cavalry_charged_in_front_countercharge_and_count_as_charging(picture, number):
    assert to_hit(fight(picture), "hC1") == [number]


@pytest.mark.parametrize(
    ("picture", "dice"),
    [("I> . i<", 3), ("I> . a<", 3), ("I> . i:sq", 1), ("I> . i", 0), ("I> . i>", 0), ("I> . #i>", 3)],
)
def test_a_unit_charged_in_front_gives_closing_fire(picture, dice):
    assert sum(len(roll.dice) for roll in rolls(charge(picture), "closing")) == dice


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("I>:shaken . i", "shaken"),
        ("A> . i", "Guns"),
        ("I>:sq . i", "square"),
        ("I>:march . i", "march column"),
        ("H> . #i", "building"),
    ],
)
def test_who_cannot_charge(picture, reason):
    assert reason in refusal(start(picture), f"charge {picture[0]}A1 iC1")


@pytest.mark.parametrize("test", ["11", "44"], ids=["breaks", "retires"])
def test_cavalry_whose_enemy_breaks_or_retires_may_sweep_on_one_move(test):
    battle = fight("H> . h<" + RESERVES, dice=f"411111 111111 1 {test}")
    assert (battle.step, battle.to_act) == ("sweep", "attacker")
    assert may(battle, "move HA1 B4") and not may(battle, "move HA1 B5")


def test_infantry_do_not_sweep_nor_do_cavalry_whose_enemy_holds():
    assert fight("I> . i<" + RESERVES, dice="411111 111111 1 11").state.phasing == "defender"
    assert fight("H> . i<" + RESERVES, dice="411111 111111 1 66").state.phasing == "defender"


def test_a_sweeping_advance_may_be_a_charge_which_is_fought_at_once_but_there_is_no_second():
    battle = fight("H> . a . a" + RESERVES, dice="411111 1 1 66")
    assert offered(battle, "charge") == {"charge HA1 aE1"}
    play(battle, "charge HA1 aE1", dice="411111 1 1 66")
    assert break_tests(battle) == [("aC1", "lost"), ("aE1", "lost")]
    assert battle.state.phasing == "defender"


def test_the_cavalry_that_was_charged_may_sweep_too():
    assert fight("H> . h<" + RESERVES, dice="111111 411111 1 11").to_act == "defender"


def test_a_unit_whose_own_charge_found_nobody_is_not_charging_when_it_is_swept_into():
    picture = """
        . . .  . .  . . .
        . . .  h .  . . .
        . . .  . .  s . .
        . . .  H .  . . .
        . . .  . .  I . ."""
    battle = order(charge(picture, "IF5", "sF3", dice="2"), "charge HD4 hD2")
    play(end_turn(battle, "111 111111 411111 1 11"), "charge hD2 IF5", dice="6")
    assert to_hit(battle, "IF5") == [4]
