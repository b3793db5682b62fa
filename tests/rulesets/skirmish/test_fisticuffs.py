"""The dice of fisticuffs, and who has won (rule 10)."""

import pytest

from tests.rulesets.skirmish.pictures import (
    active,
    charge,
    handful,
    harm,
    midfield,
    refused,
    setbacks,
    shape,
    thrown,
    where,
)
from tests.tabletop.pictures import facing, play, rolled, unit


def fought(*rows, dice="", **setting):
    """Nobody evades."""
    battle = charge(midfield(*rows), dice, **setting)
    return play(battle, "end") if battle.step == "evade" else battle


def dice(*rows, **setting):
    """Of each side, in the first round."""
    return thrown(fought(*rows, **setting), "blows")[:2]


@pytest.mark.parametrize(
    ("troops", "men", "over_half", "half"),
    [
        *((troops, 8, 6, 3) for troops in "ERCHDASJ"),
        *((troops, 6, 6, 3) for troops in "LKI"),
        *(("M", 10, 6, 3), ("W", 10, 6, 3), ("T", 12, 8, 4), ("N", 12, 10, 5)),
    ],
)
def test_the_dice_of_each_type_over_half_strength_and_at_half(troops, men, over_half, half):
    battle = fought(f"{troops}>:{men // 2 + 1} {troops.lower()}<:{men // 2}")
    assert (unit(battle, f"{troops}H1").kind.men, thrown(battle, "blows")[:2]) == (men, [over_half, half])


@pytest.mark.parametrize(("troops", "numbers"), [("H", [9, 12, 4, 6]), *((troops, [7, 8, 3, 4]) for troops in "DASJ")])
def test_the_dice_of_horse_at_the_canter_and_the_gallop(troops, numbers):
    found = [dice(f"{troops}>:canter:{men} . . e<", pace=pace)[0] for men in (5, 4) for pace in ("canter", "gallop")]
    assert found == numbers


@pytest.mark.parametrize(("levels", "kinds"), [(3, "ehn"), (2, "rltda"), (1, "cks"), (0, "migwj")])
def test_each_level_of_quality_above_the_enemy_is_two_dice(levels, kinds):
    for kind in kinds:
        own = {"n": 10, "t": 8}.get(kind, 6)
        assert dice(f"M> {kind}<") == [6, own + 2 * levels], kind


@pytest.mark.parametrize(
    ("charger", "enemy", "numbers"),
    [
        ("R>:s3", "r<:s1", [9, 7]),
        ("R>:s2:s1", "r<", [9, 6]),
        ("R>:aggressive", "r<:aggressive", [8, 8]),
        ("E>:aggressive", "r<", [10, 6]),
        ("R>:weedy", "r<:weedy", [5, 5]),
        ("R>:unloaded", "r<:unloaded", [6, 4]),
        ("R>:no_bayonets", "r<:no_bayonets", [6, 4]),
        ("R>", "r<:unloaded:no_bayonets", [6, 2]),
        ("R>:presented", "r<:presented", [6, 8]),
        ("R>:x1", "r<:x2", [6, 5]),
        ("R>:x5", "r<:x6", [4, 3]),
        ("R>", "r^", [6, 3]),
        ("R>", "r>:s1", [6, 3]),
        ("R>:s1", "_r<", [3, 6]),
        ("R>", "#r<:s1", [3, 10]),
    ],
)
def test_the_adjustments(charger, enemy, numbers):
    assert dice(f"{charger} {enemy}") == numbers


def test_they_count_for_each_group():
    assert dice(*["E>:line:aggressive:x3 r<:line:weedy:unloaded"] * 2) == [2 * (6 + 2 + 2 - 1), 2 * (6 - 1 - 2)]


@pytest.mark.parametrize(("men", "number"), [(5, 9), (4, 6)])
def test_a_supporting_group_gives_three_dice_if_it_is_over_half_strength(men, number):
    assert dice("R>:line r<", f"R>:line:{men}") == [number, 6]


@pytest.mark.parametrize(
    ("line", "status", "left"), [("fence", 2, 6), ("fence", 3, 6), ("fence", 4, 7), ("stream", 2, 4), ("hedge", 3, 4)]
)
def test_a_minor_obstacle_takes_one_die_in_four_and_a_major_one_half_rounded_up(line, status, left):
    assert dice(f"R>:s{status} r<", **{line: "H1-I1"}) == [left, 6]


def test_horse_against_a_square_lose_half_and_the_square_gains_half():
    assert dice("D>:s1 r<:square r>:square") == [7 - 4, 9 + 4]
    assert dice("R>:s1 r<:square r>:square") == [7, 9]


def test_a_five_kills_and_a_six_kills_and_shocks_and_both_sides_strike_at_once():
    battle = fought("R> r<", dice="123456 111166")
    assert (harm(battle, "RH1"), harm(battle, "rI1")) == ((2, 2), (2, 1))
    assert rolled(battle, "blows", "rI1").dice == (1, 1, 1, 1, 6, 6)


def test_a_draw_is_fought_again_up_to_three_rounds_and_then_both_retire_four_inches():
    battle = fought("R> r<")
    assert (len(thrown(battle, "blows")), where(battle, "RH1", "rI1")) == (6, "G1 J1")
    assert (facing(battle, "RH1"), facing(battle, "rI1")) == ("east", "west")


def test_a_later_round_may_decide_it():
    battle = fought("R> r<", dice="111111 111111 111111 511111")
    assert (len(thrown(battle, "blows")), where(battle, "RH1", "rI1")) == (4, "F1 I1")


def test_a_draw_is_not_fought_again_if_one_side_has_broken():
    battle = fought("R> r<:3:x3:s4", ". . . . . . . v", dice="611111 511111 6")
    assert (len(thrown(battle, "blows")), unit(battle, "rI1").broken, where(battle, "RH1")) == (2, True, "H1")


@pytest.mark.parametrize(
    ("margin", "column", "way", "shock"),
    [(1, "K", "west", 0), (2, "L", "west", 2), (3, "M", "east", 3), (4, "O", "east", 4), (5, "O", "east", 4)],
)
def test_the_losers_and_their_supports_are_thrown_back(margin, column, way, shock):
    battle = fought("R> m<:line", ". m<:line", dice=handful(10, "5" * margin))
    assert where(battle, "RH1", "mI1", "mI2") == f"H1 {column}1 {column}2"
    assert [(facing(battle, name), harm(battle, name)[1]) for name in ("mI1", "mI2")] == [(way, shock)] * 2
    assert (shape(battle, "mI1"), setbacks(battle)) == ("alone", ["formation"])


@pytest.mark.parametrize(("shock", "square"), [(7, "L1"), (10, "M1")])
def test_a_loser_with_too_much_shock_goes_back_once_by_the_longer_distance(shock, square):
    """The defeat is 9" and two more shock. Eight militia withdraw 3" for each point above eight."""
    battle = fought(f"R> m<:x{shock}", dice=handful(10, "55"))
    assert (where(battle, "mI1"), setbacks(battle)) == (square, ["withdrawal"])


@pytest.mark.parametrize(("kills", "rounds", "square"), [("5", 3, "J1"), ("55", 1, "L1")])
def test_stubborn_troops_ignore_a_defeat_by_one(kills, rounds, square):
    battle = fought("R> r<:stubborn", dice=kills)
    assert (len(thrown(battle, "blows")), where(battle, "rI1")) == (2 * rounds, square)


def test_a_charge_that_falls_short_is_no_fight():
    battle = charge("R> . . . r<", "33")
    assert (where(battle, "RA1"), thrown(battle, "blows")) == ("C1", [])


def test_guns_do_not_charge():
    assert "do not charge" in refused(active("G> r<"), "charge GA1 rB1")


@pytest.mark.parametrize("ground", "#@,")
def test_horse_cannot_charge_where_they_cannot_enter_but_foot_can(ground):
    assert "Only men on foot" in refused(active(f"D> . {ground}r<"), "charge DA1 rC1")
    assert thrown(charge(f"R> {ground}r<"), "blows")


def test_nor_does_a_line_of_horse_fight_those_whom_it_faces_in_a_house():
    battle = charge(midfield("D>:line r<", "D>:line #r<"), handful(6 + 3, "55"))
    assert (thrown(battle, "blows"), harm(battle, "rI2"), where(battle, "rI2")) == ([6 + 3, 6], (0, 0), "I2")


def test_a_line_that_comes_apart_in_charging_through_friends_still_fights_with_the_group_that_strikes():
    battle = charge("R>:line K\nR>:line K . r<\n. K", "66")
    assert (rolled(battle, "blows").piece, thrown(battle, "blows")[:2]) == ("RA2", [6, 6])
