"""The sheet's compulsory moves: retreats and routs, bonus moves and pursuits, and broken brigades."""

import pytest

from tests.rulesets.asking import destinations, squares
from tests.rulesets.brigade_orders.pictures import (
    ATTACKER_FIRST,
    BEATEN,
    PASS,
    ROUTED,
    by,
    fought,
    locked,
    nerve,
    next_turn,
    orders_given,
    refused,
    rolled,
    shootable,
    skip_to,
    start,
    wear,
    where,
)
from tests.tabletop.pictures import facing, may, play


@pytest.mark.parametrize("flight", ["retreating", "routing"])
@pytest.mark.parametrize(("letter", "dice", "square"), [("F", "44", "E1"), ("K", "444", "F1"), ("C", "4444", "G1")])
def test_a_unit_that_retreats_or_routs_makes_a_full_move_back(flight, letter, dice, square):
    battle = orders_given(start(f"f> . {letter}<:{flight}"), dice)
    assert (where(battle, f"{letter}C1"), facing(battle, f"{letter}C1")) == (square, "east")


def test_it_does_nothing_else():
    battle = orders_given(start("f> . K<:retreating . . . . . . . f"), "444")
    assert "is running" in refused(skip_to(battle, "move"), "move KC1 E1") and not shootable(battle, "KC1")


def test_each_square_that_it_cannot_give_up_is_a_hit_and_the_edge_is_its_end():
    assert wear(orders_given(start("f> . F:routing @\n. . . @"), "44"), "FC1") == (2, 0)
    assert where(orders_given(start(". . . . f> . F:routing"), "44"), "FG1") == "gone"


def test_the_ground_tells_on_a_unit_that_runs():
    """Two 4s take it 8": a fence takes 5" of that. A 3 in a wood is a DP, and so is a column's 2 off its road."""
    assert where(orders_given(start("f> . F:retreating", fence="C1-D1"), "44"), "FC1") == "D1"
    assert wear(orders_given(start("f> . F:retreating %"), "34"), "FC1") == (1, 0)
    assert wear(orders_given(start("f> . =F:column:retreating"), "244"), "FC1") == (1, 0)


def test_a_running_unit_that_was_caught_and_held_its_own_runs_again():
    battle = orders_given(locked("F> f>:retreating"), "44")
    assert (where(battle, "fB1"), battle.state.fights) == ("D1", ())


def won(picture, margin):
    """At the second turn's command step, after a melee in the first."""
    return fought(locked(picture, turns=2), by(margin) + ATTACKER_FIRST)


@pytest.mark.parametrize("margin", [BEATEN, ROUTED])
def test_a_retreat_or_rout_from_melee_waits_for_the_next_turn(margin):
    battle = won("F> f<", margin)
    assert (battle.turn, where(battle, "fB1")) == (2, "B1")
    assert where(orders_given(battle, "44"), "fB1") == "D1"


def test_the_winner_then_has_a_bonus_move_of_one_die_and_its_own_move_too():
    battle = orders_given(won("F> f<", BEATEN), "55")
    assert (battle.step, destinations(battle, "FA1")) == ("bonus", squares("B1 B2"))
    play(battle, "move FA1 B1", dice="4")
    assert where(battle, "FA1") == "B1" and may(skip_to(battle, "move"), "move FA1 D1")


def test_a_bonus_move_is_not_bound_by_the_order_and_may_be_declined():
    battle = fought(locked(". . . F> f<", turns=2, red="hold A1"), by(BEATEN) + ATTACKER_FIRST)
    assert may(orders_given(battle, "44"), "move FD1 E1")
    assert where(play(battle, "end"), "FD1") == "D1" and battle.step != "bonus"


@pytest.mark.parametrize(("dice", "square", "dead"), [("3344 5", "D1", 5), ("3344 1", "D1", 1), ("3311", "C1", 0)])
def test_cavalry_must_pursue_and_kill_a_die_of_figures_if_they_catch_up(dice, square, dead):
    battle = orders_given(won("C> f<:of12", BEATEN - 2), "55" + dice)
    assert (where(battle, "fB1"), where(battle, "CA1"), wear(battle, "fB1")[1]) == ("E1", square, dead)
    assert not may(skip_to(battle, "move"), "move CA1")


def test_cavalry_cut_down_nobody_in_a_building():
    battle = orders_given(won("C> f<:of12 #\n@ @ @", BEATEN - 2), "33" + "4444")
    assert (where(battle, "fB1"), where(battle, "CA1")) == ("C1", "B1") and not rolled(battle, "sabres")


def test_cavalry_whose_enemy_has_left_the_field_have_the_bonus_move():
    battle = orders_given(won(". . . . . C> c<", BEATEN), "4444")
    assert where(battle, "cG1") == "gone" and battle.step == "bonus"


def test_cavalry_do_not_cut_down_a_unit_that_has_rallied():
    """It runs, is caught and beaten again, and rallies in the same turn."""
    battle = orders_given(start("C> f>:of12:retreating", turns=2), "33")
    play(battle, "charge CA1 fB1", dice=PASS + "33")
    fought(battle, by(BEATEN - 7) + PASS + ATTACKER_FIRST)
    assert nerve(battle, "fB1") == "steady"
    assert not rolled(orders_given(battle), "pursue")


def broken(troops):
    """At the second turn's command step. Of three brigades the first is broken, for one of its two units has fled."""
    picture = f". c> . {troops} . . . . . . . .\n.\n.\n.\n.\n.\n.\n. . . . F:b2 F:b3 . . . . . F:routing"
    return next_turn(
        start(picture, turns=2, reserves=False), "44" + "11" * (troops[0] in "FG") + "111" * (troops[0] == "K")
    )


@pytest.mark.parametrize(
    ("troops", "faces", "square"),
    [("F<", (4,) * 4, "H1"), ("C<:elite", (4,) * 4, "H1"), ("F<:militia", (6,) * 4, "J1"), ("F<:levy", (6,) * 4, "J1")],
)
def test_a_broken_brigade_retires_four_average_dice_or_if_raw_four_ordinary_ones(troops, faces, square):
    battle, name = broken(troops), f"{troops[0]}D1"
    assert not may(battle, "order Red1")
    play(battle, "end", "end", dice="6666")
    assert (rolled(battle, "retire").dice, where(battle, name), facing(battle, name)) == (faces, square, "west")
    assert "only retire" in refused(skip_to(battle, "move"), f"move {name} G1")


def test_guns_that_have_retired_have_made_more_than_a_half_move():
    battle = orders_given(broken("G<"), "4444")
    assert where(battle, "GD1") == "H1" and not shootable(battle, "GD1")
