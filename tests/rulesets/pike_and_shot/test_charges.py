"""The sheet's eligible charges, and the eight steps of a charge."""

import pytest

from tests.rulesets.asking import offered, refusal
from tests.rulesets.pike_and_shot.pictures import (
    all_rolled,
    charge,
    charges,
    handful,
    next_turn,
    rolled,
    row,
    sequence,
    shootable,
    start,
    strength,
    where,
)
from tests.tabletop.pictures import facing, may, play, unit


@pytest.mark.parametrize("troops", "KOUYW")
def test_skirmishers_guns_and_wagons_do_not_charge(troops):
    assert "may not charge" in refusal(start(f"{troops}> s\nS> s"), f"charge {troops}A1 sB1")


def test_a_charge_must_reach_its_target_within_the_move():
    assert charges(row("C>", 6, "s<")) and not charges(row("C>", 7, "s<"))


def test_no_charge_into_impassable_or_forbidden_ground():
    assert not charges("F> . ,k") and not charges("C> . %m")
    assert charges("S> . %m")


@pytest.mark.parametrize(("horse", "allowed"), [("c<", False), ("c^", True), ("c>", True), ("o<", False)])
def test_foot_may_not_charge_the_front_of_horse(horse, allowed):
    assert bool(charges(f"P> . {horse}")) == allowed


@pytest.mark.parametrize("target", ["s^", "s>", "sv", "s<"])
def test_a_charge_on_the_diagonal_has_its_whole_move(target):
    """Cavalry have 20: three diagonals and the half of a straight step."""
    assert charges(f"C>\n.\n.\n.\n. . . . {target}") == {"sE5"}
    assert not charges(f"C>\n.\n.\n.\n.\n. . . . . {target}")


def test_a_charge_beyond_the_diagonal_pays_for_a_wheel():
    assert charges("C>\n.\n.\n. s^") == {"sB4"}
    assert not charges("C>\n.\n.\n.\n. . . s^")


def test_a_charge_may_wheel_only_at_its_start_for_half_its_move():
    assert charges(row("C", 4, "s<")) and not charges(row("C", 5, "s<"))
    assert not charges("C< . s<")


def test_a_charge_needs_sight():
    assert not charges("L> % . s<") and not charges("%F> . %s<")


@pytest.mark.parametrize(("target", "dice"), [("s<", 4), ("s^", 8), ("s>", 8)])
def test_the_side_that_is_struck_is_where_the_charge_began_and_nobody_conforms(target, dice):
    battle = charge(f"S> . {target}")
    assert (where(battle, "SA1"), handful(battle, "strike", "SA1")) == ("B1", (dice, 4))
    assert facing(battle, "sC1") == {"<": "west", "^": "north", ">": "east"}[target[1]]


def test_a_second_unit_may_charge_only_a_free_side():
    battle = play(start("C> . . s< . C<\nC>"), "charge CA1 sD1")
    assert "that side already" in refusal(battle, "charge CA2 sD1")
    assert len(play(battle, "charge CF1 sD1", "end").state.fights) == 2


def test_a_declared_charge_may_be_cancelled():
    battle = play(start("C> . s<"), "charge CA1 sC1", "cancel CA1", "end")
    assert where(battle, "CA1") == "A1" and may(battle, "move CA1")


def test_a_unit_that_is_charged_first_makes_no_charge():
    assert where(charge("C> . . c<"), "cD1") == "D1"


def test_the_steps_of_a_charge_come_in_order():
    battle = charge("R>:ferocious . b<:xxx", "6 6 6 6666 1111 6111 1 6 6")
    assert sequence(battle) == [
        *("test_ferocious", "test_pikes", "panic", "short", "save", "offensive", "save"),
        *("test_losses", "test_losses", "strike", "strike"),
    ]
    assert handful(battle, "offensive") == (4, 5), "bases are removed only after both have fired"


def test_skirmishers_may_evade_one_full_move_or_stand():
    assert where(play(charge("S> . k<"), "evade kC1"), "kC1") == "F1"
    assert play(charge("S> . k<"), "end").state.fights == (("SA1", "kC1"),)


def test_evaders_neither_move_nor_shoot_again():
    battle = next_turn(play(charge("S> . k<"), "evade kC1"))
    assert not rolled(battle, "volley")


def test_only_skirmishers_and_deployed_guns_evade():
    steps = [charge(f"C> . {target}").step == "evade" for target in ("k", "o", "a", "u", "u:limbered", "f", "l")]
    assert steps == [True] * 4 + [False] * 3


def test_a_crew_that_evades_abandons_its_guns():
    battle = play(charge("C> . a<:gen . . . . . w"), "evade aC1")
    assert (where(battle, "aC1"), where(battle, "Blue")) == ("gone", "C1")


def test_troops_that_leave_the_table_are_lost_with_their_general():
    battle = play(charge("k>:gen . C<"), "evade kA1")
    assert (where(battle, "kA1"), where(battle, "Blue")) == ("gone", "gone")


@pytest.mark.parametrize(("answer", "square"), [("halt CA1", "D1"), ("end", "F1")])
def test_chargers_may_stop_at_half_a_move(answer, square):
    battle = play(charge("C> . . . k< . . . . ."), "evade kE1", answer)
    assert (where(battle, "CA1"), battle.state.fights) == (square, ())


def test_chargers_that_go_on_catch_evaders_within_their_move():
    battle = play(charge("C> . k<"), "evade kC1", "end")
    assert (where(battle, "CA1"), battle.state.fights) == ("E1", (("CA1", "kC1"),))


def test_a_ferocious_attack_makes_its_target_test():
    assert [strength(charge("S>:ferocious . s<", die), "sC1") for die in "34"] == [(3, 0), (4, 0)]
    assert not rolled(charge("S> . s<"), "test_ferocious")


def test_ferocity_tells_only_in_the_first_melee():
    battle = charge("S>:ferocious . s<:2 s<\n.\n. . . . . s s", "1", turns=2)
    play(next_turn(battle), "charge SA1 sD1", "end")
    assert battle.state.fights and len(all_rolled(battle, "test_ferocious")) == 1


@pytest.mark.parametrize(
    ("picture", "tests"),
    [
        ("C> . p<", True),
        ("C> . b<", True),
        ("C> . m<:fixed", True),
        ("C> . m<:plug_bayonets", False),
        ("S> . p<", False),
    ],
)
def test_horse_test_to_attack_pikes_or_bayonets(picture, tests):
    assert handful(charge(picture), "test_pikes") == ((1, 4) if tests else None)


@pytest.mark.parametrize("die", "123456")
def test_defensive_fire_is_at_long_range_on_1_to_3_and_otherwise_at_short(die):
    effect, needed = ("long", 6) if die <= "3" else ("short", 5)
    assert handful(charge("C> . m<", die), effect) == (4, needed)


@pytest.mark.parametrize(
    ("target", "squares", "fires"),
    [
        *[("m<", 1, True), ("m<:unloaded", 5, False), ("m<:lately", 4, True), ("m<:lately", 3, False)],
        *[("m^", 3, False), ("m<:fixed", 3, False), ("m<:bow", 1, True)],
    ],
)
def test_defensive_fire_needs_a_load_or_a_charge_from_half_a_move_away(target, squares, fires):
    assert bool(rolled(charge(row("C>", squares, target)), "panic")) == fires


def test_half_a_move_away_is_the_distance_that_the_charger_moves():
    assert not rolled(charge("S> m<:lately"), "panic")
    assert rolled(charge("S> . m<:lately"), "panic")


@pytest.mark.parametrize("guns", "yz")
def test_heavy_guns_give_defensive_fire_only_in_alternate_turns(guns):
    def fires_after(turns):
        battle = start(f"C> . . . . {guns}<:lately\n.\nW . . . . . . w", turns=2)
        for _ in range(turns):
            next_turn(battle)
        return bool(rolled(play(battle, f"charge CA1 {guns}F1", "end", "end"), "panic"))

    assert (fires_after(0), fires_after(1)) == (False, True)


def test_a_hedge_does_not_shelter_those_who_charge_it():
    assert handful(charge("S> . m<", "4 6111", hedge="B1-C1"), "save") == (1, 5)


def test_a_charger_that_meets_nobody_does_not_ride_on_across_a_formed_front():
    battle = play(charge("C> . . a< . . . .\n. . s^"), "evade aD1")
    assert where(battle, "CA1") == "B1"


def test_a_battalion_gun_joins_in_defensive_fire():
    assert handful(charge("C> . m<:battalion_gun", "4"), "gun") == (1, 4)


@pytest.mark.parametrize(
    ("charger", "fires"), [("R>", True), ("C>:pistols", True), ("R>:unloaded", False), ("D>", False), ("M>", False)]
)
def test_chargers_shoot_only_with_pistols_at_a_die_a_base(charger, fires):
    assert handful(charge(f"{charger} . s<"), "offensive") == ((4, 5) if fires else None)


def test_a_charger_that_meets_nobody_neither_moves_nor_shoots():
    battle = play(charge("D> . a . . . w"), "evade aC1", "halt DA1")
    assert not offered(battle, "move DA1") and not shootable(battle, "DA1")


def test_a_charger_that_is_shot_to_pieces_fights_no_melee():
    battle = charge("C>:2 . m<", "6 6666")
    assert strength(battle, "CA1") == "gone" and not battle.state.engaged(unit(battle, "mC1"))
