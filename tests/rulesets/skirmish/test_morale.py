"""Force morale, and its table of setbacks (rule 13)."""

import pytest

from game.core.sides import Outcome
from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    deck,
    draw,
    fire,
    hand,
    handful,
    morales,
    move,
    scenario,
    setbacks,
)
from tests.tabletop.pictures import begin

KILL, SHOCK, TWO_KILLS = handful(8, "4") + "6", handful(8, "4") + "5", handful(8, "44") + "66"


def shot(target, dice, **setting):
    """The target's group is one square from the board's edge if it is drawn in G1."""
    return fire(f". . . . R> . {target}{FAR}", dice, **setting)


def morale(battle):
    return morales(battle)["defender"]


@pytest.mark.parametrize(("face", "points"), list(enumerate([9, 9, 10, 10, 11, 11], 1)))
def test_a_force_starts_with_9_10_or_11(face, points):
    assert morales(begin(scenario("R . r", morale=0), dice=f"1{face}")) == {"attacker": 9, "defender": points}


@pytest.mark.parametrize(
    ("target", "dice", "losses"),
    [
        pytest.param("r<:x8", SHOCK, "000111", id="group withdraws"),
        pytest.param("r<:1:x1", SHOCK, "111122", id="group breaks"),
        pytest.param("r<:1", KILL, "111222", id="group wiped out"),
        pytest.param("r<:line:x8\n. . . . . . r<:line", SHOCK + "1", "011122", id="formation broken"),
        pytest.param("r<:1:x1:support", SHOCK, "111222", id="support group breaks"),
        pytest.param("r<:1:support", KILL, "111222", id="support group wiped out"),
        pytest.param("r<:s1", TWO_KILLS + "12", "001111", id="status 1 wounded"),
        pytest.param("r<:s1", TWO_KILLS + "11", "011112", id="status 1 killed"),
        pytest.param("r<:s2", TWO_KILLS + "14", "011112", id="status 2 wounded"),
        pytest.param("r<:s2", TWO_KILLS + "11", "111122", id="status 2 killed"),
        pytest.param("r<:s3", TWO_KILLS + "14", "111122", id="status 3 wounded"),
        pytest.param("r<:s3", TWO_KILLS + "11", "222233", id="status 3 killed"),
        pytest.param("r<:s4", TWO_KILLS + "14", "111122", id="status 4 wounded"),
        pytest.param("r<:s4", TWO_KILLS + "11", "222233", id="status 4 killed"),
        pytest.param("r<:s1:broken:x16", SHOCK, "111122", id="status 1 routs"),
        pytest.param("r<:s2:broken:x16", SHOCK, "111222", id="status 2 routs"),
        pytest.param("r<:s3:broken:x16", SHOCK, "222333", id="status 3 routs"),
        pytest.param("r<:s4:broken:x16", SHOCK, "222333", id="status 4 routs"),
    ],
)
def test_the_points_that_a_setback_costs_on_each_face(target, dice, losses):
    assert "".join(str(10 - morale(shot(target, dice + face))) for face in "123456") == losses


def test_the_points_that_the_primary_deployment_point_costs():
    assert [10 - morale(move(active(f"R> p{FAR}"), "B1", f"33{face}")) for face in range(1, 7)] == [1, 1, 1, 2, 2, 2]


def test_a_group_is_lost_only_once():
    assert setbacks(shot("r<:1:x2:broken", KILL)) == []


def test_one_that_withdraws_off_the_board_counts_as_wiped_out():
    assert setbacks(shot("m<:x11", SHOCK)) == ["withdrawal", "wipe_out"]


@pytest.mark.parametrize(("left", "cards"), [(5, 4), (4, 3), (3, 2), (2, 1), (1, 0)])
def test_from_four_down_each_point_costs_a_command_card(left, cards):
    battle = shot("r<:1", KILL + "1", morale=left + 1)
    assert (morale(battle), deck(battle).count("blue")) == (left, cards)
    assert deck(draw(battle, "end Red")).count("blue") == cards


def test_it_is_taken_from_the_hand_if_none_is_in_the_deck():
    assert hand(shot("r<:1", KILL + "1", morale=5, blue=4), "defender") == 3


def test_at_nothing_a_force_is_beaten():
    assert shot("r<:1", KILL + "6", morale=2).outcome == Outcome("attacker", "broken")


def test_so_is_one_with_no_unbroken_group():
    assert fire("R> . r<:1:x1", SHOCK).outcome == Outcome("attacker", "broken")
