"""Rules 9.5 and 9.6: scouting, deployment and the umpire."""

import pytest

from tests.rulesets.asking import destinations, offered, squares
from tests.rulesets.battleboard.pictures import play, start

EMPTY = ". . . . . ."


def rows(*numbers):
    return {f"{row}{column}" for row in numbers for column in range(1, 7)}


@pytest.mark.parametrize(
    ("waiting", "first"),
    {
        "F f": "defender",
        "G f": "defender",
        "F r": "attacker",
        "G E h": "defender",
        "G h": "attacker",
        "H r r r": "attacker",
        "F L L r": "attacker",
    }.items(),
)
def test_9_5_the_side_with_more_horse_deploys_second_with_light_horse_as_2(waiting, first):
    battle = start(EMPTY, waiting=waiting)
    assert (battle.step, battle.to_act) == ("deploy", first)


def test_9_5_horse_that_the_scenario_places_still_scout():
    assert start("r . . . . .", waiting="F f").to_act == "attacker"


def test_9_5_in_a_storm_the_attacker_deploys_first():
    assert start(EMPTY, waiting="H H f", fortified="11").to_act == "attacker"


def test_9_5_a_side_deploys_everything_then_the_other_then_the_attacker_moves():
    battle = start(EMPTY, waiting="F f l")
    assert "end" not in offered(battle)
    assert play(battle, "deploy f2 11").to_act == "defender"
    assert play(battle, "deploy l3 11").to_act == "attacker"
    play(battle, "deploy F1 66")
    assert (battle.turn, battle.step, battle.to_act) == (1, "move", "attacker")


def test_9_5_each_side_deploys_in_its_two_back_rows():
    battle = start(EMPTY, waiting="F f")
    assert destinations(battle, "f2", "deploy") == rows(1, 2)
    assert destinations(play(battle, "deploy f2 11"), "F1", "deploy") == rows(5, 6)


@pytest.mark.parametrize(
    ("sign", "closed"),
    {
        "r": "11 12 13 15 16",
        "h": "11 13 15 16",
        "f": "13 15 16",
        "c": "12 13 15 16",
        "l": "13 16",
        "w": "12 13 16",
    }.items(),
)
def test_9_5_deployment_respects_ground_and_stacking(sign, closed):
    battle = start("+ % @ ^ f F", waiting=sign)
    assert destinations(battle, f"{sign}1", "deploy") == rows(1, 2) - squares(closed)


def test_9_5_pieces_that_the_scenario_places_are_fixed():
    assert not offered(start("f . . . . F", waiting="f"), "deploy f11")


def test_9_5_no_unit_may_take_the_last_place_of_another():
    picture = """
        . + @ @ @ @
        @ @ @ @ @ @
        F . . . . ."""
    assert offered(start(picture, waiting="f r")) == {"deploy f1 12", "deploy r2 11"}


def test_9_6_a_dispensation_opens_the_row_next_to_the_blue_line():
    battle = start(EMPTY, waiting="F f", dispensation=True)
    assert destinations(battle, "f2", "deploy") == rows(1, 2, 3)
    assert destinations(play(battle, "deploy f2 31"), "F1", "deploy") == rows(4, 5, 6)
