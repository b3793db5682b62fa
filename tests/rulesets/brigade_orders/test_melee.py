"""The sheet's melee step, with its push-backs and follow-ups, and the table and modifiers that go with it."""

import pytest

from game.tabletop.state import Brigade
from tests.rulesets.brigade_orders.pictures import (
    ATTACKER_FIRST,
    PUSHED,
    ROUTED,
    all_rolled,
    by,
    charge,
    fought,
    labelled,
    locked,
    modifiers,
    nerve,
    next_turn,
    rolled,
    wear,
    where,
)
from tests.tabletop.pictures import facing, may, play

EVEN = ". . F> f<"


@pytest.mark.parametrize(
    ("margin", "square", "state", "hits"),
    [
        (1, "E1", "steady", 1),
        (3, "E1", "steady", 1),
        (4, "D1", "retreating", 2),
        (6, "D1", "retreating", 2),
        (7, "D1", "routing", 3),
        (10, "D1", "routing", 3),
    ],
)
def test_the_melee_table(margin, square, state, hits):
    battle = fought(locked(EVEN), by(margin))
    assert (where(battle, "fD1"), nerve(battle, "fD1"), wear(battle, "fD1")) == (square, state, (hits, 0))
    assert wear(battle, "FC1") == (1, 0) and not battle.state.fights


def test_the_charger_can_lose_as_well():
    battle = fought(locked(EVEN), by(-PUSHED))
    assert (where(battle, "FC1"), facing(battle, "FC1"), battle.to_act) == ("B1", "east", "defender")


def test_a_level_melee_is_fought_again_and_nobody_is_then_charging():
    battle = fought(charge("F> f^:elite:gen", turns=2), by(-2) + ATTACKER_FIRST)
    assert (wear(battle, "FA1"), wear(battle, "fB1"), battle.turn) == ((0, 0), (0, 0), 2)
    fought(battle)
    assert [labelled(roll) for roll in all_rolled(battle, "clash")] == [{"Charging": 1}, {}]


@pytest.mark.parametrize(
    ("picture", "ours", "theirs"),
    [
        ("F> f<", {}, {}),
        ("F>:elite f<:levy", {"Grade: elite": 2}, {"Grade: levy": -2}),
        ("F>:line:x f<:militia:xxx", {"Grade: line": 1, "Disruption": -1}, {"Grade: militia": -1, "Disruption": -3}),
        ("F>:gen:poor f<", {"General": 1}, {}),
        ("^F> f<", {"Uphill": 1}, {}),
        ("^F> ^f<", {}, {}),
        ("F> _f<", {}, {"Behind works": 2}),
        ("_F> %f<", {}, {}),
        ("F>:of24 f<:of12", {"Two to one": 2}, {}),
        ("F>:of23 f<:of12", {}, {}),
        ("C> f<:of12", {"Cavalry against foot": 2}, {}),
        ("C> %f<:of12", {}, {}),
        ("C> ~f<:of12", {}, {}),
        ("C> c<", {}, {}),
        ("F>:nobayonets f<", {"No bayonets": -2}, {}),
        ("K>:of6 g<", {"Skirmishers": -3}, {"Guns": -3}),
        ("F> f^", {}, {"Flanked": -4}),
        ("F> f>", {}, {"Flanked": -4}),
    ],
)
def test_each_side_rolls_two_dice_with_the_modifiers_of_melee(picture, ours, theirs):
    battle = fought(locked(picture))
    assert (modifiers(battle, "clash"), modifiers(battle, "answer")) == (ours, theirs)
    assert len(rolled(battle, "clash").dice) == len(rolled(battle, "answer").dice) == 2


TWO_ON_ONE = (". . Fv:militia\n. F>:line f<", "FB2 fC2", "FC1 fC2")


def test_every_unit_in_a_melee_rolls_with_its_own_modifiers():
    battle = fought(locked(*TWO_ON_ONE), "11 11 11")
    assert [(roll.piece, labelled(roll)) for roll in all_rolled(battle, "clash") + all_rolled(battle, "answer")] == [
        ("FB2", {"Grade: line": 1, "Two to one": 2}),
        ("FC1", {"Grade: militia": -1, "Two to one": 2}),
        ("fC2", {"Flanked": -4}),
    ]


def test_each_unit_is_compared_with_its_own_opponents_so_one_may_lose_while_its_friend_wins():
    """The line score 9, the militia 3, and the enemy 8."""
    battle = fought(locked(*TWO_ON_ONE), "33 11 66")
    assert [wear(battle, name)[0] for name in ("FB2", "FC1", "fC2")] == [1, 2, 1]
    assert (nerve(battle, "FC1"), where(battle, "fC2")) == ("retreating", "D2")


def test_a_unit_that_loses_to_two_suffers_only_the_worse_defeat():
    """The line score 9, the militia 10, and the enemy 7."""
    battle = fought(locked(*TWO_ON_ONE), "33 45 56")
    assert (where(battle, "fC2"), wear(battle, "fC2")) == ("C3", (1, 0))


def test_a_general_helps_only_his_own_unit_and_a_flank_tells_only_on_the_unit_that_is_taken_there():
    battle = fought(locked(". Fv:gen\nF> f<\nf^", "FB1 fB2", "FA2 fB2", "fA3 FA2"), "33 33 33 33")
    assert {roll.piece: labelled(roll) for roll in all_rolled(battle, "clash") + all_rolled(battle, "answer")} == {
        "FB1": {"General": 1},
        "FA2": {"Flanked": -4},
        "fB2": {"Flanked": -4},
        "fA3": {},
    }


def test_a_push_back_and_a_follow_up_happen_at_once():
    battle = play(fought(locked(EVEN), by(PUSHED)), "follow FC1")
    assert (where(battle, "FC1"), where(battle, "fD1"), battle.state.fights) == ("D1", "E1", (("FC1", "fD1"),))
    assert len(all_rolled(battle, "clash")) == 1


def test_the_winner_need_not_follow_up():
    battle = next_turn(fought(locked(EVEN), by(PUSHED)))
    assert (where(battle, "FC1"), battle.state.fights) == ("C1", ())


@pytest.mark.parametrize(
    ("picture", "square", "dps"),
    [
        ("F> f< %", "C1", 1),
        ("F> f< . @\n. . . @", "C1", 1),
        ("F> f< f\n. . %", "C2", 1),
        ("F> f< @\n. . f", "B1", 2),
    ],
)
def test_a_push_back_is_one_square_whatever_the_ground_or_else_costs_a_hit(picture, square, dps):
    battle = fought(locked(picture), by(PUSHED))
    assert (where(battle, "fB1"), wear(battle, "fB1")) == (square, (dps, 0))


def test_only_a_unit_at_the_very_edge_is_pushed_off_the_board():
    assert where(fought(locked(". . . . . F> f<"), by(PUSHED)), "fG1") == "H1"
    assert where(fought(locked(". . . . . . F> f<"), by(PUSHED)), "fH1") == "gone"


def test_guns_and_broken_brigades_do_not_follow_up():
    guns = fought(locked(". G>:elite:gen g<"), by(PUSHED - 3))
    broken = locked(EVEN)
    broken.state.broken = frozenset({Brigade("attacker", 1)})
    assert (where(guns, "gC1"), where(fought(broken, by(PUSHED)), "fD1")) == ("D1", "E1")
    assert not may(guns, "follow") and not may(broken, "follow")


def test_hits_in_melee_kill_at_3_dps_but_the_winners_dp_does_not():
    battle = fought(locked(". F>:xxx f<:xxx"), by(ROUTED))
    assert (wear(battle, "FB1"), wear(battle, "fC1")) == ((3, 0), (3, 3))
