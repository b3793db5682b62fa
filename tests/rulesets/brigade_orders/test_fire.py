"""The sheet's firing step, and the table and modifiers that go with it."""

import pytest

from tests.rulesets.brigade_orders.pictures import (
    PASS,
    all_rolled,
    at,
    locked,
    modifiers,
    move,
    next_turn,
    rolled,
    row,
    shootable,
    skip_to,
    start,
    targets,
    two,
    volley,
    wear,
    where,
)
from tests.tabletop.pictures import play


@pytest.mark.parametrize(
    ("score", "dps", "dead"), [(6, 0, 0), (7, 1, 0), (9, 1, 0), (10, 2, 0), (11, 2, 0), (12, 2, 1), (13, 2, 1)]
)
@pytest.mark.parametrize("firer", ["F>:line . .", "G> . ."])
def test_the_fire_table_for_order_foot_and_guns_on_two_dice(firer, score, dps, dead):
    """The foot add 1 for their grade, and the guns 1 for canister."""
    battle = volley(firer[:-1] + "f<:of24", two(score - 1))
    assert wear(battle, "fC1") == (dps, dead)


@pytest.mark.parametrize(("dps", "worn"), [("x", (3, 0)), ("xx", (3, 1)), ("xxx", (3, 2))])
def test_a_hit_adds_a_dp_or_at_3_kills_a_figure(dps, worn):
    assert wear(volley(f"K> . f<:{dps}", "661"), "fC1") == worn


@pytest.mark.parametrize(("firer", "squares"), [("F>", 2), ("F>:rifle", 3), ("K>", 2), ("K>:rifle", 3), ("G>", 9)])
def test_muskets_reach_8_inches_rifles_12_and_guns_36(firer, squares):
    assert targets(row(firer, squares, "c")) and not targets(row(firer, squares + 1, "c"))


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("F> . c<", {}),
        ("F>:elite . c<", {"Grade: elite": 2}),
        ("F>:line . c<", {"Grade: line": 1}),
        ("F>:militia . c<", {"Grade: militia": -1}),
        ("F>:levy . c<", {"Grade: levy": -2}),
        ("F>:xx . c<", {"Disruption": -2}),
        ("F> c<", {"Short range": 1}),
        ("F>:rifle c<", {"Short range": 1}),
        ("F>:rifle . c<", {}),
        ("G> . . c<", {"Canister": 1}),
        ("G> . . . c<", {}),
        ("F> . f<:column", {"At a column": 1}),
        ("F> . c^", {"At a flank or rear": 1}),
        ("F> . c>", {"At a flank or rear": 1}),
        ("F> . f^:column", {"At a column": 1}),
        ("F> . %f<", {"Light cover": -1}),
        ("F> . ~f<", {}),
        ("F> . _f<", {"Target behind works": -2}),
        ("F> . #f<", {"Target behind works": -2}),
        ("F> . k<", {"At skirmishers": -2}),
        ("F> . _k<", {"Target behind works": -2, "At skirmishers": -2}),
        ("F>:9 . c<", {}),
        ("F>:8 . c<", {"At half strength": -1}),
    ],
)
def test_the_modifiers_of_fire(picture, expected):
    assert modifiers(volley(picture, "11"), "volley") == expected


@pytest.mark.parametrize(
    ("line", "adds"), [("fence", -1), ("hedge", -1), ("sunken_road", -1), ("wall", -2), ("stream", 0)]
)
def test_the_cover_of_lines(line, adds):
    assert sum(modifiers(volley("F> . c<", "11", **{line: "B1-C1"}), "volley").values()) == adds


def test_fire_after_moving_is_at_minus_1():
    battle = skip_to(move(start("F> . . c<"), "FA1", "B1", dice="4"), "fire")
    assert modifiers(play(battle, "fire FA1 cD1"), "volley") == {"It has moved": -1}


@pytest.mark.parametrize(("troops", "dice"), [("of6", 2), ("of9", 3), ("of12", 4), ("7", 3), ("6", 2)])
def test_skirmishers_roll_a_die_for_each_group_of_three(troops, dice):
    assert len(rolled(volley(f"K>:{troops} . c"), "skirmish").dice) == dice


@pytest.mark.parametrize(("troops", "hits"), [("K>", 1), ("K>:rifle", 2), ("K>:levy", 1), ("K>:elite", 1)])
def test_skirmishers_hit_on_6_or_with_rifles_5_whatever_their_grade_or_the_cover(troops, hits):
    assert wear(volley(f"{troops} . _f<", "456"), "fC1") == (hits, 0)


def test_each_dp_takes_1_off_every_die_of_skirmishers():
    battle = volley("K>:rifle:x . f<", "556")
    assert (modifiers(battle, "skirmish"), wear(battle, "fC1")) == ({"Disruption": -1}, (1, 0))


@pytest.mark.parametrize("troops", ["K>:x", "K>:rifle:xx"])
def test_skirmishers_who_could_not_hit_do_not_fire_and_so_can_rest(troops):
    battle = start(f"{troops} . c")
    dps, _ = wear(battle, "KA1")
    assert not shootable(battle, "KA1") and wear(battle, "KA1") == (dps - 1, 0)


def test_men_killed_by_the_side_with_the_initiative_do_not_shoot_back():
    battle = next_turn(volley("K> . f<:xxx:9", "611"))
    assert modifiers(battle, "volley")["At half strength"] == -1
    battle = volley("K> . f<:xxx:4", "611")
    assert where(battle, "fC1") == "gone" and not rolled(battle, "volley")


def test_dps_from_the_first_sides_fire_spoil_the_reply():
    assert modifiers(next_turn(volley("K> . f<", "661")), "volley") == {"Disruption": -2, "At skirmishers": -2}


@pytest.mark.parametrize(
    "picture", ["C> . f", "F>:column . f", "G>:limbered . f", "F^ . f", "G> % f", "G> C f", "G> ^ f"]
)
def test_who_cannot_fire_and_what_cannot_be_fired_at(picture):
    assert not targets(picture)


def test_the_arc_of_fire_is_the_front_quarter():
    assert targets("G> . .\n. . .\n. . c\n. . c") == {"cC3"}


def test_nobody_fires_into_or_out_of_a_melee():
    for name in ("FA1", "FA2"):
        assert not shootable(locked("F> f<\nF>"), name)


def test_ending_the_step_fires_each_unit_that_has_not_fired_once():
    battle = play(at("fire", "F> . c\nF> . c"), "fire FA2 cC2", "end", dice="11 11")
    assert [roll.piece for roll in all_rolled(battle, "volley")] == ["FA2", "FA1"]


@pytest.mark.parametrize(("left", "square"), [(5, "C1"), (4, "gone")])
def test_a_unit_below_a_quarter_of_its_strength_disperses(left, square):
    assert where(volley(f"K> . f^:xxx:{left}", "611" + PASS * (square != "gone")), "fC1") == square
