"""The sheet's morale step: each cause of a test, the table and modifiers that go with it, and rallying."""

import pytest

from tests.rulesets.brigade_orders.pictures import (
    BEATEN,
    HALT,
    PASS,
    ROUT,
    ROUTED,
    by,
    charge,
    fought,
    locked,
    modifiers,
    nerve,
    next_turn,
    rolled,
    sequence,
    start,
    two,
    volley,
    wear,
)
from tests.tabletop.pictures import facing


def causes(battle):
    return [sort.removeprefix("test_") for sort in sequence(battle) if sort.startswith("test_")]


@pytest.mark.parametrize(
    ("score", "state", "dps", "goes"),
    [
        (5, "steady", 0, True),
        (4, "steady", 1, False),
        (3, "steady", 1, False),
        (2, "retreating", 0, False),
        (1, "retreating", 0, False),
        (0, "routing", 0, False),
    ],
)
def test_the_morale_table_on_two_dice(score, state, dps, goes):
    battle = charge("F>:levy f^", two(score + 2) + "6" * goes)
    assert (nerve(battle, "FA1"), wear(battle, "FA1")[0], bool(battle.state.fights)) == (state, dps, goes)


@pytest.mark.parametrize(
    ("troops", "expected"),
    [
        ("F>", {}),
        ("F>:elite:xx", {"Grade: elite": 2, "Disruption": -2}),
        ("F>:13", {}),
        ("F>:12", {"Losses": -1}),
        ("F>:8", {"Losses": -2}),
        ("F>:4", {"Losses": -3}),
        ("F>:gen", {"General": 1}),
        ("%F>", {"In cover": 1}),
        ("_F>", {"In cover": 1}),
    ],
)
def test_the_modifiers_of_morale(troops, expected):
    assert modifiers(charge(f"{troops} f^"), "test_charge") == expected


@pytest.mark.parametrize(("figures", "tests"), [(10, ["losses"]), (11, [])])
def test_losing_a_tenth_in_one_turn_is_a_cause(figures, tests):
    """The best volley kills one figure, and leaves the target on 2 DPs."""
    assert causes(volley(f"F>:elite c<:of{figures}", "66")) == tests


def test_the_losses_of_an_earlier_turn_are_not():
    assert not causes(next_turn(start("F . . . c:5")))


def test_any_figure_lost_at_3_dps_is_a_cause():
    assert causes(volley("K> . f^:of24:xxx", "611")) == ["mauled"]
    assert not causes(volley("K> . f^:of24:xx", "611"))


@pytest.mark.parametrize(
    ("picture", "dice", "tests"),
    [
        ("F> . f>", "33", ["raked"]),
        ("G> . f>", "33", ["raked"]),
        ("K> . f>", "611", []),
        ("F> . f^", "33", []),
        ("F> . f>", "11", ["raked"]),
    ],
)
def test_being_shot_at_in_the_rear_by_guns_or_order_foot_is_a_cause_hit_or_miss(picture, dice, tests):
    assert causes(volley(picture, dice)) == tests


@pytest.mark.parametrize(
    ("friend", "margin", "tests"),
    [(". . c", ROUTED, ["panic"]), (". . . c", ROUTED, []), (". % c", ROUTED, []), (". . c", BEATEN, [])],
)
def test_seeing_friends_rout_within_12_inches_is_a_cause(friend, margin, tests):
    assert causes(fought(locked(f"F> f< {friend}"), by(margin))) == tests


@pytest.mark.parametrize(
    ("flight", "friend", "tests"), [("routing", ". c", True), ("routing", ". . c", False), ("retreating", "c", False)]
)
def test_so_is_seeing_a_rout_go_by(flight, friend, tests):
    """It runs from C1 to E1."""
    battle = next_turn(start(f"F> . f:{flight} . . . {friend} . . ."), "44" + PASS)
    assert ("panic" in causes(battle)) == tests


def test_a_rout_is_seen_even_as_it_leaves_the_board():
    assert causes(next_turn(start(". . . . F> . f:routing\n.\n. . . . . . . c"), "44" + PASS)) == ["panic"]


def test_so_is_seeing_them_disperse_and_enemies_do_not_care():
    battle = volley("K> . c:xxx:2 . . c", "611")
    assert causes(battle) == ["panic"] and rolled(battle, "test_panic").piece == "cF1"


def test_a_rout_spreads_within_the_step():
    battle = fought(locked("F> f< . . c:levy . . c"), by(ROUTED) + two(ROUT + 2) + PASS)
    assert causes(battle) == ["panic"] * 2 and [nerve(battle, name) for name in ("cE1", "cH1")] == ["routing", "steady"]


def test_one_test_answers_for_every_cause():
    assert len(causes(volley("F>:elite c>:xxx", "66" + PASS))) == 1


def running(flight, **setting):
    return start(f"f> . F:levy:{flight} . . . . . . . . . .", **setting)


@pytest.mark.parametrize("flight", ["retreating", "routing"])
def test_a_unit_that_has_run_tests_to_rally_and_then_faces_the_enemy(flight):
    battle = next_turn(running(flight), "44" + PASS)
    assert (causes(battle), nerve(battle, "FC1"), facing(battle, "FC1")) == (["rally"], "steady", "west")


@pytest.mark.parametrize(("score", "state"), [(HALT, "retreating"), (ROUT, "routing")])
def test_a_retreat_that_does_not_rally_goes_on_or_becomes_a_rout(score, state):
    assert nerve(next_turn(running("retreating"), "44" + two(score + 2)), "FC1") == state


@pytest.mark.parametrize(("flight", "state"), [("routing", "gone"), ("retreating", "retreating")])
def test_a_routing_unit_that_fails_twice_disperses(flight, state):
    battle = next_turn(running(flight, turns=2), "44" + two(HALT + 2))
    assert nerve(battle, "FC1") == flight
    assert nerve(next_turn(battle, "44" + two(HALT + 2)), "FC1") == state


def test_a_unit_that_has_only_begun_to_run_takes_no_test():
    battle = fought(locked("F> f<:xxx"), by(ROUTED - 3))
    assert nerve(battle, "fB1") == "routing" and not causes(battle)
