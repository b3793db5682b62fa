"""The sheet's command step: who changes whose order, and on what roll."""

import pytest

from tests.rulesets.asking import destinations, offered
from tests.rulesets.brigade_orders.pictures import (
    FAR,
    at,
    move,
    next_turn,
    reach,
    refused,
    rolled,
    row,
    skip_to,
    standing_order,
    start,
    two,
    where,
)
from tests.tabletop.pictures import may, play

AS_BEFORE = "Engage Brigadier Absent's brigade"
ARMY = f"N D:d1 B:d1 B:b2:d1 B:b3\n. . F F:b2 F:b3{FAR}"


def send(battle, officer, dice, by=""):
    """An order to hold A5."""
    play(battle, f"order {officer} hold")
    if may(battle, f"by {officer} {by}") and by:
        play(battle, f"by {officer} {by}")
    return play(battle, f"at {officer} A5", dice=dice)


def holding(battle):
    return {name for name in ("Red1", "Red2", "Red3") if standing_order(battle, name) == "Hold A5"}


@pytest.mark.parametrize(
    ("chief", "squares", "brigadier", "needed"),
    [
        ("N", 1, "B", 7),
        ("N:excellent", 1, "B", 6),
        ("N:poor", 1, "B", 8),
        ("N", 1, "B:excellent", 6),
        ("N:poor", 1, "B:poor", 9),
        ("N", 2, "B", 7),
        ("N", 3, "B", 8),
        ("N", 5, "B", 8),
        ("N", 6, "B", 9),
    ],
)
def test_a_general_needs_7_with_both_qualities_and_less_1_for_each_full_12_inches(chief, squares, brigadier, needed):
    picture = f"{row(chief, squares, brigadier)}\nF{FAR}"
    battles = [send(start(picture), "Red1", two(total), by="NA1") for total in (needed - 1, needed)]
    assert [standing_order(battle, "Red1") for battle in battles] == [AS_BEFORE, "Hold A5"]


@pytest.mark.parametrize(("quality", "needed"), [("excellent", 8), ("average", 9), ("poor", 10)])
def test_a_brigadier_changes_his_own_order_on_9(quality, needed):
    battles = [send(start(f"F:{quality}{FAR}"), "Red1", two(total)) for total in (needed - 1, needed)]
    assert [standing_order(battle, "Red1") for battle in battles] == [AS_BEFORE, "Hold A5"]


def test_the_commander_in_chief_changes_the_orders_of_a_whole_division():
    assert holding(send(start(ARMY), "DB1", "66")) == {"Red1", "Red2"}


def test_a_divisional_general_orders_only_his_own_brigades():
    assert holding(send(start(ARMY), "Red2", "66", by="DB1")) == {"Red2"}
    assert not may(play(start(ARMY), "order Red3 hold"), "by Red3 DB1")


def test_the_commander_in_chief_comes_before_divisional_generals_and_brigadiers():
    for officer, sender in (("Red1", "DB1"), ("Red3", "Red3")):
        battle = send(start(ARMY), officer, "11", by=sender)
        assert "Nobody is left" in refused(battle, "order DB1 hold")
        assert not may(play(battle, "order Red2 hold"), "by Red2 NA1")


def test_each_general_has_one_try_in_a_turn():
    battle = send(send(start(ARMY, turns=2), "Red3", "66", by="NA1"), "Red1", "66", by="DB1")
    assert {words.split()[1] for words in offered(battle, "order")} == {"Red2"}
    assert rolled(send(battle, "Red2", "11"), "resolve").piece == "Red2"
    skip_to(battle, "move", "defender")
    assert may(next_turn(battle), "order DB1")


def test_when_the_commander_in_chief_fails_a_brigade_has_one_more_try():
    battle = send(start(ARMY), "Red1", "11", by="NA1")
    assert not may(send(battle, "Red1", "11", by="DB1"), "order Red1")


@pytest.mark.parametrize(
    ("kind", "squares", "brigades"),
    [
        ("assault", True, {"fD1"}),
        ("engage", False, {"fD1"}),
        ("support", False, {"FB1"}),
        ("move", True, {"FB1"}),
        ("hold", True, set()),
    ],
)
def test_the_objects_of_the_five_orders(kind, squares, brigades):
    battle = play(start("F F:b2 . f"), f"order Red1 {kind}")
    assert (may(battle, "at Red1 C5"), destinations(battle, "Red1", "on")) == (squares, brigades)


@pytest.mark.parametrize("side", ["left", "right", "rear"])
def test_a_support_is_from_the_left_the_right_or_the_rear(side):
    battle = play(start("F F:b2 . f"), "order Red1 support", *[f"from Red1 {side}"] * (side != "rear"))
    assert (
        standing_order(play(battle, "on Red1 FB1", dice="66"), "Red1")
        == f"Support Brigadier Red2's brigade, from the {side}"
    )


def test_a_new_order_is_in_force_at_once():
    battle = play(start("F> . f<", red="engage Blue1"), "order Red1 assault", "on Red1 fC1", dice="66")
    assert may(skip_to(battle, "charge"), "charge FA1 fC1")


def test_a_general_rides_16_inches_once_in_a_turn():
    assert {square for square in reach(f"B\nF{FAR}", "Red1") if square[1] == "1"} == {"B1", "C1", "D1", "E1"}
    assert "has had his move" in refused(play(at("move", f"B\nF{FAR}"), "move Red1 B1"), "move Red1 C1")


def test_a_general_is_attached_where_he_ends_the_step_and_goes_along():
    battle = next_turn(play(at("move", f"F> . B{FAR}", turns=2), "move Red1 A1"))
    assert where(move(battle, "FA1", "B1", dice="4"), "Red1") == "B1"
