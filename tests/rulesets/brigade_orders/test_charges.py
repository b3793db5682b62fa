"""The sheet's charge step: the test, the dice one by one, and the defender's reaction."""

import pytest

from tests.rulesets.asking import offered
from tests.rulesets.brigade_orders.pictures import (
    ASSAULT,
    HALT,
    PASS,
    RETREAT,
    ROUT,
    all_rolled,
    at,
    charge,
    charges,
    fought,
    modifiers,
    move,
    nerve,
    next_turn,
    orders_given,
    rolled,
    row,
    shootable,
    skip_to,
    start,
    two,
    wear,
    where,
)
from tests.tabletop.pictures import facing, may, play


def reactions(battle):
    return {words.split()[0] for words in offered(battle)} - {"end"} if battle.step == "react" else set()


@pytest.mark.parametrize(("die", "dps", "may_charge"), [("3", 2, True), ("2", 3, False)])
def test_a_unit_that_began_the_turn_on_3_dps_cannot_charge(die, dps, may_charge):
    battle = orders_given(next_turn(move(start("C>:xx . . . c", turns=2), "CA1", "B1", dice=die)))
    assert (wear(battle, "CA1"), may(battle, "charge CA1")) == ((dps, 0), may_charge)


def test_one_that_reaches_3_dps_in_the_charge_goes_on():
    battle = charge("C>:xx . . f^", PASS + "25")
    assert battle.state.fights and wear(battle, "CA1") == (3, 0)


def test_guns_do_not_charge_and_nobody_charges_what_cannot_be_seen_or_entered():
    assert not any(map(charges, ("G> k", "G>:limbered k", "C> % . f", "C> . #f", row("F>", 5, "f<"))))
    assert charges("F> . #f") and charges(row("F>", 4, "f<"))


@pytest.mark.parametrize(
    ("score", "state", "dps"), [(HALT, "steady", 1), (RETREAT, "retreating", 0), (ROUT, "routing", 0)]
)
def test_every_charger_must_pass_a_morale_test_to_go_in(score, state, dps):
    battle = charge("F>:levy f^", two(score + 2))
    assert (nerve(battle, "FA1"), wear(battle, "FA1"), battle.state.fights) == (state, (dps, 0), ())
    assert not rolled(battle, "dash") and not may(skip_to(battle, "move"), "move FA1")


def test_dice_are_rolled_one_at_a_time_until_the_charger_arrives():
    battle = charge(row("C>", 4, "f<"), PASS + "334")
    assert [roll.dice for roll in all_rolled(battle, "dash")] == [(3,), (3,), (4,)] and where(battle, "CA1") == "D1"


@pytest.mark.parametrize("troops", ["F>", "K>"])
def test_a_charge_that_falls_short_ends_the_units_turn(troops):
    name, dice = f"{troops[0]}A1", "33" + "1" * (troops == "K>")
    battle = charge(row(troops, 4, "k^"), PASS + dice)
    assert (where(battle, name), battle.state.fights) == ("C1", ())
    assert not shootable(battle, name)


@pytest.mark.parametrize(
    ("picture", "dice", "reacts"),
    [
        ("F> f<", "2", False),
        ("F> . f<", "2", False),
        ("C> . f<", "5", False),
        ("F> . . f<", "52", True),
    ],
)
def test_the_defender_cannot_react_if_the_charger_arrives_on_its_first_die(picture, dice, reacts):
    battle = charge(picture, PASS + dice)
    assert (bool(reactions(battle)), bool(battle.state.fights)) == (reacts, not reacts)


def test_a_charger_that_used_its_first_die_to_turn_has_not_arrived_on_it():
    assert reactions(charge("F^ f<", PASS + "5"))


@pytest.mark.parametrize(
    ("enemy", "choices"),
    [
        ("f<", "fire countercharge"),
        ("f<:column", "countercharge"),
        ("f<:xxx", "fire"),
        ("c<", "countercharge"),
        ("g<", "fire"),
        ("k<", "fire evade"),
        ("k>", "evade"),
        ("f^", ""),
        ("c>", ""),
    ],
)
def test_a_defender_may_fire_countercharge_or_evade(enemy, choices):
    assert reactions(charge(f"F> . . {enemy}", PASS + "33")) == set(choices.split())


def test_a_defender_that_is_already_fighting_cannot_react():
    battle = play(at("charge", ". . Fv\nF^ . f<", red=ASSAULT), "charge FC1 fC2", dice=PASS + "6")
    play(battle, "charge FA2 fC2", dice=PASS + "6")
    assert len(battle.state.fights) == 2 and not reactions(battle)


def test_fire_at_a_charger_is_at_short_range_and_is_the_turns_fire():
    battle = play(charge("F^ . f<"), "fire fC1", dice="33")
    assert modifiers(battle, "volley") == {"Short range": 1} and wear(battle, "FA1") == (1, 0)
    assert battle.state.fights and "fired" in battle.state.units["fC1"].marks


def test_a_charger_has_no_cover_from_the_fence_that_it_is_storming():
    battle = play(charge("F^ . f<", fence="B1-C1"), "fire fC1")
    assert modifiers(battle, "volley") == {"Short range": 1}


@pytest.mark.parametrize(("dice", "bonus"), [(PASS, {"Charging": 1}), (two(HALT), {"Disruption": -1})])
def test_a_countercharge_takes_a_test_and_then_counts_as_charging(dice, bonus):
    battle = fought(play(charge("F^ . f<"), "countercharge fC1", dice=dice))
    assert modifiers(battle, "answer") == bonus


def test_skirmishers_evade_a_full_move():
    battle = play(charge("F^ . k<"), "evade kC1", dice="334")
    assert (where(battle, "kC1"), facing(battle, "kC1"), battle.state.fights) == ("F1", "west", ())


def test_a_charger_whose_target_has_evaded_is_no_longer_charging():
    battle = play(charge("F^ . k<\n. f^", blue="assault Red1"), "evade kC1", dice="334")
    play(skip_to(battle, "charge", "defender"), "charge fB2 FA1", dice=PASS + "6")
    assert modifiers(fought(battle), "answer") == {"Flanked": -4}


@pytest.mark.parametrize(
    ("picture", "name", "square"),
    [(".\n. . . fv\n.\n. . C^", "CC4", "D3"), (". . . .\n. C> . fv", "CB2", "C2"), (". . C>\n. . . fv", "CC1", "D1")],
)
def test_a_charge_ends_at_the_front_flank_or_rear_from_which_it_began(picture, name, square):
    assert where(charge(picture), name) == square


def test_the_first_side_finishes_its_charges_and_those_it_has_engaged_cannot_charge():
    battle = charge("F> f^\n.\n. . f<\nK>", blue="assault Red1")
    assert (battle.step, battle.to_act) == ("charge", "defender")
    assert may(battle, "charge fC3") and not may(battle, "charge fB1")
