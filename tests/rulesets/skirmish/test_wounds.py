"""Leaders who are hit, and their replacement (rule 12)."""

import pytest

from tests.rulesets.skirmish.pictures import (
    FAR,
    charge,
    deck,
    draw,
    fire,
    handful,
    midfield,
    order,
    setbacks,
    start,
    thrown,
    where,
)
from tests.tabletop.pictures import play


def hit(face, target="r<:s2"):
    """Blue is hit among two dead, and his wound is rolled with that face."""
    return fire(f"R> . {target}", handful(8, "44") + f"66 1 {face}", turns=9)


def status(battle):
    return battle.state.commanders["Blue"].rating


@pytest.mark.parametrize(("troops", "dice", "safe"), [("R", 8, 3), ("G", 10, 3), ("L", 6, 4), ("K", 6, 4), ("I", 6, 4)])
def test_he_is_hit_on_less_than_the_dead_or_by_skirmish_troops_on_as_many(troops, dice, safe):
    for face in (safe - 1, safe):
        battle = fire(f"{troops}> . r<:s2", handful(dice, "666") + f"666 {face}")
        assert bool(thrown(battle, "wound")) == (face < safe)


@pytest.mark.parametrize(("face", "wounds"), [(2, [1]), (3, [])])
def test_and_in_fisticuffs_on_as_many(face, wounds):
    assert thrown(charge(midfield("R> r<:s2"), handful(6, "55") + handful(8) + str(face)), "wound") == wounds


def test_only_the_dead_of_his_own_group_count():
    battle = fire("R> . r<:line\n. . r<:line:s2", handful(8, "444") + "666")
    assert (thrown(battle, "effect"), thrown(battle, "wound")) == ([3], [])


def test_on_a_one_he_is_dead_and_his_card_is_gone():
    battle = hit(1)
    assert (where(battle, "Blue"), setbacks(battle)) == ("gone", ["killed_2"])
    assert "Blue" not in (*deck(battle), *deck(draw(battle, "end Red")))


@pytest.mark.parametrize("face", [2, 3])
@pytest.mark.parametrize(("recovery", "side"), [("4", "attacker"), ("5", "defender"), ("6", "defender")])
def test_on_a_two_or_three_he_is_knocked_out_until_he_rolls_a_five_or_six_on_his_card(face, recovery, side):
    battle = hit(face)
    assert (battle.state.knocked_out, status(battle), setbacks(battle)) == ({"Blue"}, 2, ["wounded_2"])
    assert draw(battle, "Blue", recovery).to_act == side


@pytest.mark.parametrize(("recovery", "out"), [("4", {"Blue"}), ("5", set())])
def test_or_at_the_end_of_a_chapter(recovery, out):
    assert draw(hit(2), "end end Red", recovery).state.knocked_out == out


def test_a_leader_who_is_knocked_out_adds_nothing_in_fisticuffs():
    assert thrown(order(hit(2, "r<:s2 . ."), "charge", "rC1", "6", pace="1"), "blows")[:2] == [6, 6]


@pytest.mark.parametrize("face", [4, 5, 6])
def test_on_four_or_more_he_loses_a_level_of_status_and_at_none_he_is_out_of_the_battle(face):
    battle = hit(face)
    assert (status(battle), setbacks(battle), draw(battle, "Blue").state.leading.initiatives) == (1, ["wounded_2"], 1)
    assert where(hit(face, "r<:s1"), "Blue") == "gone"


@pytest.mark.parametrize(("kinds", "number"), [("egn", 4), ("rltckhdasj", 5), ("miw", 6)])
def test_at_a_chapters_end_a_group_rolls_to_replace_its_dead_leader_with_one_of_status_one(kinds, number):
    for kind in kinds:
        battle = draw(hit(1, f"{kind}<:s3"), "end end Red", str(number - 1))
        assert where(battle, "Blue") == "gone", kind
        draw(battle, "end end Blue", str(number))
        assert (where(battle, "Blue"), status(battle), battle.to_act) == ("C1", 1, "defender"), kind


def test_a_group_that_takes_in_a_dead_leaders_men_rolls_for_them():
    battle = start(f"R:line:4 R:line:4 O:s4 O:s1{FAR}")
    battle.state.fall(battle.state.commanders["Red2"], "killed", [])
    battle.state.fallen_with = {"Red2": "RB1"}
    assert where(draw(play(battle, "combine Red RA1 RB1"), "end end Red", "6"), "Red2") == "A1"
