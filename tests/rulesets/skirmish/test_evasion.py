"""Evading a charge, and being caught (rule 10.5)."""

import pytest

from game import Battle
from game.core.actions import Action
from tests.rulesets.skirmish.pictures import active, charge, midfield, order, shape, thrown, where
from tests.tabletop.pictures import may, play, rolled, unit

WIDE = " ." * 10


def across(line, west, east):
    return {line: " ".join(f"{west}{row}-{east}{row}" for row in range(1, 9))}


def chances(battle, name):
    preview = battle.ruleset.display.preview(battle.state, Action("evade", name))
    return {prospect.key: prospect.chance for prospect in preview.prospects}


@pytest.mark.parametrize("troops", ["l<", "k<", "i<", "g<", "g<:limbered"])
def test_all_skirmish_troops_and_guns_may_evade_two_dice(troops):
    battle = play(charge(f"R> . {troops}{WIDE}", "21"), f"evade {troops[0]}C1", dice="45")
    assert (where(battle, "RA1", f"{troops[0]}C1"), thrown(battle, "blows")) == ("B1 F1", [])


@pytest.mark.parametrize("troops", "rtdv")
def test_nobody_else_may(troops):
    assert thrown(charge(midfield(f"R> {troops}<")), "blows")


def test_they_evade_away_from_the_head_of_a_column_whichever_group_was_activated():
    battle = order(active(".\nR:open k<\nR:open", "RA3"), "charge", "kB2")
    assert where(play(battle, "evade kB2", dice="33"), "kB2") == "D2"


def test_horse_that_roll_eighteen_inches_ride_down_a_gun_that_rolls_two():
    battle = play(charge(f"H> . . . g<:heavy{WIDE}", "66", pace="canter"), "evade gE1", dice="11")
    assert rolled(battle, "blows").squares == ("E1", "F1")
    assert thrown(battle, "blows")[:2] == [9 + 6, 6]


@pytest.mark.parametrize(("evading", "caught"), [("11", True), ("33", True), ("34", True), ("44", False)])
def test_the_chargers_use_their_whole_roll_and_catch_those_who_do_not_get_clear(evading, caught):
    """Of their 9", 3" bring them to B1. The other 6" are two squares more, and 8" take an evader three."""
    battle = play(charge(f"R> . k<{WIDE}", "45"), "evade kC1", dice=evading)
    assert bool(thrown(battle, "blows")) == caught
    assert caught or where(battle, "RA1", "kC1") == "D1 F1"


def test_the_chance_of_being_caught_is_shown():
    """As above, the group is caught on 7" or less."""
    assert chances(charge(f"R> . k<{WIDE}", "45"), "kC1") == {"caught": pytest.approx(21 / 36)}


def test_so_is_that_of_running_off_the_board():
    """From G1 there is one square behind it, and 5" take it farther."""
    assert chances(charge(". . . . R> . k<", "21"), "kG1")["leaves"] == pytest.approx(30 / 36)


@pytest.mark.parametrize(("following", "caught"), [("23", True), ("22", False)])
def test_chargers_who_began_beside_their_enemy_roll_to_follow(following, caught):
    battle = play(charge(f"R> k<{WIDE}"), "evade kB1", dice=f"33 {following}")
    assert (thrown(battle, "follow_up"), bool(thrown(battle, "blows"))) == ([2], caught)


def test_a_step_aside_does_not_shake_them_off():
    battle = play(charge(f"H> . g< #{WIDE}", "66", pace="canter"), "evade gC1", dice="11")
    assert rolled(battle, "blows").squares == ("C2", "D2")


def test_a_formation_follows_as_one():
    battle = play(charge(f"R>:line . k<{WIDE}\nR>:line", "33"), "evade kC1", dice="66")
    assert (where(battle, "RA1", "RA2"), shape(battle, "RA1")) == ("C1 C2", "line RA1 RA2")


def test_they_stop_short_of_troops_behind_whom_the_evaders_have_gone():
    battle = play(charge(f"R> . k< . r<{WIDE}", "66"), "evade kC1", dice="45")
    assert (where(battle, "RA1", "kC1"), thrown(battle, "blows")) == ("C1 F1", [])


def test_nobody_follows_while_another_enemy_stands_and_fights():
    battle = play(charge(f"R>:line . k<{WIDE}\nR>:line . r<", "66"), "evade kC1", dice="11")
    assert (rolled(battle, "blows").squares, where(battle, "kC1")) == (("B2", "C2"), "D1")


def test_a_group_that_is_caught_does_not_evade_again_but_its_neighbour_may():
    battle = play(charge(f"R>:line . k<{WIDE}\nR>:line . . k<", "66"), "evade kC1", dice="11")
    assert (may(battle, "evade kC1"), may(battle, "evade kD2")) == (False, True)


@pytest.mark.parametrize(
    ("ground", "lines", "square"),
    [(".", {}, "F1"), (",", {}, "E1"), (".", across("fence", "C", "D"), "E1"), (".", across("stream", "C", "D"), "D1")],
)
def test_going_and_obstacles_slow_an_evader_as_they_do_a_move(ground, lines, square):
    battle = play(charge(f"R> . k<{f' {ground}' * 6}", "21", **lines), "evade kC1", dice="36")
    assert where(battle, "kC1") == square


def test_bad_ground_brings_the_horse_that_follow_down_to_a_walk():
    battle = play(charge(f"H> . ~g<{WIDE}", "66", pace="canter"), "evade gC1", dice="11")
    assert (thrown(battle, "blows")[0], unit(battle, "HA1").gait) == (6 + 6, "walk")


def test_a_save_keeps_what_is_left_of_the_roll(tmp_path):
    charge(f"R> . k<{WIDE}", "45").save(tmp_path / "charged.yaml")
    assert chances(Battle.load(tmp_path / "charged.yaml"), "kC1") == {"caught": pytest.approx(21 / 36)}
