"""Hand to hand, and the sheet's morale tests."""

import pytest

from tests.rulesets.asking import refusal
from tests.rulesets.pike_and_shot.pictures import (
    all_rolled,
    charge,
    handful,
    next_turn,
    sequence,
    skip_to,
    start,
    strength,
    volley,
    where,
)
from tests.tabletop.pictures import may, play

ENEMIES = "GCRLPSMK"
TABLE = {
    "G": "2 2 2 3 1 2 3 3",
    "C": "1 1 2 2 1 2 2 3",
    "R": "1 1 1 2 1 1 2 2",
    "L": "1 1 1 1 1 1 1 2",
    "P": "2 2 2 2 1 1 2 2",
    "S": "1 1 1 1 2 1 2 3",
    "M": "1 1 1 1 1 1 1 1",
    "K": "1 1 1 1 1 1 1 1",
}


def dice_a_base(fighter, enemy):
    """Front to front. Whichever may charge does, and the dice let it pass any test."""
    attacks = fighter in "GCRLTD" or (fighter not in "KAW" and enemy not in "GCRLTD")
    one, other = (fighter, enemy) if attacks else (enemy, fighter)
    battle = charge(f"{one}> {other.lower()}<", "6" * (one in "GCRLTD" and other in "PB"))
    name = f"{one}A1" if attacks else f"{other.lower()}B1"
    return handful(next_turn(battle), "strike", name)[0] / {"K": 3, "A": 1, "W": 2}.get(fighter, 4)


@pytest.mark.parametrize("fighter", TABLE)
def test_the_table_of_dice(fighter):
    """Skirmishers cannot charge each other."""
    enemies = ENEMIES[: -1 if fighter == "K" else None]
    assert [dice_a_base(fighter, enemy) for enemy in enemies] == [*map(int, TABLE[fighter].split())][: len(enemies)]


@pytest.mark.parametrize(
    ("fighter", "enemy", "dice"),
    [
        *[("H", "P", 2), ("F", "P", 2), ("T", "R", 2), ("D", "R", 2), ("A", "S", 1), ("W", "S", 1)],
        *[("P", "H", 1), ("P", "F", 1), ("R", "T", 1), ("R", "D", 1), ("C", "A", 3), ("C", "W", 2)],
    ],
)
def test_the_troops_that_share_a_row_or_a_column(fighter, enemy, dice):
    assert dice_a_base(fighter, enemy) == dice


def test_a_mixed_unit_fights_base_by_base_and_is_fought_as_pike():
    battle = charge("G> . b<", "6")
    assert (handful(battle, "strike", "GA1"), handful(battle, "strike", "bC1")) == ((4, 4), (2 * 2 + 4, 4))
    assert handful(charge("G> . b<:half", "6"), "strike", "bC1") == (3 * 2 + 3, 4)


def test_both_strike_together_and_then_save_and_test():
    battle = charge("S> . s<", "4444 1111 4443 155 6")
    assert sequence(battle) == ["strike", "save", "strike", "save", "test_losses"]
    assert (strength(battle, "SA1"), strength(battle, "sC1")) == ((4, 1), (3, 0))


@pytest.mark.parametrize(
    ("picture", "lines", "dice"),
    [
        ("S> . ^s<", {}, [4, 8]),
        ("^S> ^ s<", {}, [8, 4]),
        ("S> ^ ^s<", {}, [4, 4]),
        ("S> . _s<", {}, [4, 8]),
        ("S> . s<", {"breach": "B1-C1"}, [4, 8]),
        ("S> . #s<", {"breach": "B1-C1"}, [4, 8]),
        ("S> . #s<", {}, [4, 4]),
    ],
)
def test_a_hill_or_defences_add_a_die_a_base_in_the_first_round_only(picture, lines, dice):
    battle = charge(picture, "1" * sum(dice) + "21", turns=2, **lines)
    assert [len(roll.dice) for roll in all_rolled(next_turn(battle), "strike")] == [*dice, 4, 4]


def second_round(picture, dice):
    """The wagons give each side something to decide."""
    return next_turn(charge(f"{picture}\n.\nW . w", turns=2), "1" * dice)


def test_units_stay_locked():
    assert "locked in melee" in refusal(skip_to(second_round("S> . s<", 8), "move"), "move SA1 A1")


def test_after_the_first_round_horse_may_withdraw_half_a_move_from_foot():
    assert not may(charge(". . . C> s<\nW"), "withdraw")
    battle = play(skip_to(second_round(". . . C> s<", 12), "move"), "withdraw CD1")
    assert (where(battle, "CD1"), battle.state.fights) == ("A1", ())
    assert "only from foot" in refusal(skip_to(second_round(". . . C> c<", 8), "move"), "withdraw CD1")


def test_horse_do_not_withdraw_before_a_fresh_charge_has_struck():
    battle = next_turn(charge(". . . C> s<\n.\nW . . p^", turns=2), "1" * 12)
    play(skip_to(battle, "charge", "defender"), "charge pD3 CD1", "end")
    assert "each of their enemies" in refusal(skip_to(battle, "move"), "withdraw CD1")


def bases_after(notes, dice):
    """One base of four is shot away, and these dice are its morale's."""
    return strength(volley(f"M> . s:{notes}", "6666 1111" + dice), "sC1")[0]


@pytest.mark.parametrize(("morale", "needed"), [("fanatic", 3), ("elite", 4), ("average", 4), ("levy", 6)])
def test_morale_by_class_and_a_failure_loses_one_more_base(morale, needed):
    assert (bases_after(morale, str(needed)), bases_after(morale, str(needed - 1))) == (3, 2)


def test_one_die_is_rolled_for_each_base_lost():
    battle = volley("M> . b:xxx", "6666 1111 6")
    assert handful(battle, "test_losses") == (1, 4)
    battle = charge("G> . m<:unloaded", "6666 6666 1111 1111 1111 1111 63")
    assert (handful(battle, "test_losses"), strength(battle, "mC1")) == ((2, 4), "gone")


def test_elite_troops_have_two_attempts():
    assert [bases_after("elite", dice) for dice in ("34", "33")] == [3, 2]


def test_fanatics_have_two_attempts_one_time():
    battle = skip_to(start("M> . b:fanatic\nM>"), "shoot")
    play(battle, "fire MA1 bC1", dice="6666 1111 2 3")
    assert strength(battle, "bC1") == (5, 0)
    assert strength(play(battle, "fire MA2 bC1", dice="6666 1111 2"), "bC1") == (3, 0)
    assert len(all_rolled(battle, "again_fanatic")) == 1


def test_a_normal_general_adds_1_but_1_and_2_always_fail():
    assert [bases_after(*each) for each in (("gen", "3"), ("gen", "2"), ("levy:gen", "5"))] == [3, 2, 3]
    assert bases_after("fanatic:gen", "22") == 2


def test_a_good_general_has_a_failure_taken_again():
    assert [bases_after("goodgen", dice) for dice in ("4", "34", "33")] == [3, 3, 2]


def test_a_poor_general_has_a_pass_taken_again():
    assert [bases_after("poorgen", dice) for dice in ("44", "43", "3")] == [3, 2, 2]
