"""The sheet's movement block: rates, turning, interpenetration, difficult ground, and moving and shooting."""

import pytest

from tests.rulesets.asking import destinations, offered, refusal
from tests.rulesets.pike_and_shot.pictures import (
    all_rolled,
    loaded,
    move,
    next_turn,
    reach,
    rolled,
    row,
    shootable,
    skip_to,
    start,
    where,
)
from tests.tabletop.pictures import facing, may, play

FAR = "\n." * 6 + "\n. . . . . . . . . . . w"
LANE = "\n" + ", " * 12 + FAR[2:]
"""Marsh along the second row keeps all but skirmishers to the first."""


def ahead(picture, **setting):
    """How many squares the unit in A1 can go along the first row."""
    name = picture.lstrip("^~%#")[0] + "A1"
    return max((ord(square[0]) - ord("A") for square in reach(picture, name, **setting) if square[1] == "1"), default=0)


@pytest.mark.parametrize(
    ("troops", "rate"),
    [
        *[(troops, 24) for troops in ("L>", "O>")],
        *[(troops, 20) for troops in ("C>", "D>", "Q>:limbered")],
        *[(troops, 16) for troops in ("R>", "T>")],
        *[(troops, 12) for troops in ("G>", "K>", "F>")],
        *[(troops, 8) for troops in ("S>", "M>", "U>:limbered", "P>", "Q>", "M>:battalion_gun")],
        *[(troops, 6) for troops in ("B>", "H>", "W>")],
        *[(troops, 4) for troops in ("U>", "A>")],
        *[(troops, 0) for troops in ("Y>", "Z>")],
    ],
)
def test_movement_rates(troops, rate):
    """A last step needs only half its length, so 6 goes as far as 8 in a straight line."""
    battle = start(troops + FAR)
    assert dict(battle.ruleset.display.details(battle.state, f"{troops[0]}A1").stats)["Move"] == str(rate or "–")
    assert ahead(troops + FAR) == (rate + 2) // 4


def test_a_unit_has_one_move():
    assert "had its move" in refusal(move(start("C> . . . W" + FAR), "CA1", "B1"), "move CA1 C1")


def test_a_turn_or_a_deviation_of_over_30_degrees_takes_half_the_move():
    """Cavalry have 20. Two diagonals need 9 and the slant 10. After a turn, 10 is three squares."""
    squares = reach("C>" + FAR, "CA1")
    assert {"F1", "F2", "E3", "C3", "A4"} <= squares
    assert not {"G1", "D4", "A5"} & squares


def test_an_about_face_takes_half_the_move_and_is_made_once():
    assert {square for square in reach(". . . . C>" + FAR, "CE1") if square[1] == "1" and square < "E"} == {
        "B1",
        "C1",
        "D1",
    }
    battle = play(skip_to(start(". . . . C>" + FAR), "move"), "move CE1 D1")
    assert facing(battle, "CE1") == "west" and not may(battle, "face")


@pytest.mark.parametrize(("troops", "square"), [("L", "A7"), ("O", "A7"), ("K", "A4"), ("F", "A4")])
def test_skirmishers_light_horse_and_light_foot_turn_for_nothing(troops, square):
    battle = play(skip_to(start(troops + FAR), "move"), f"move {troops}A1 {square}")
    assert len(offered(battle, "face")) == 4


@pytest.mark.parametrize(
    ("mover", "friend", "passes"),
    [
        *[("C", friend, False) for friend in ("M", "C", "P", "W", "U:limbered")],
        *[("C", friend, True) for friend in ("K", "O", "U", "Y")],
        *[("O", friend, True) for friend in ("M", "C", "S", "U:limbered")],
        *[("O", friend, False) for friend in ("P", "B")],
    ],
)
def test_interpenetration(mover, friend, passes):
    squares = reach(f"{mover}> {friend}{LANE}", f"{mover}A1")
    assert ("C1" in squares, "B1" in squares) == (passes, False)


@pytest.mark.parametrize(("troops", "end"), [("C", "B1"), ("K", "B1"), ("O", "B1"), ("S", "C1")])
def test_skirmishers_and_horse_shuffle_away_from_the_enemy(troops, end):
    assert where(move(start(f"{troops}> . . s"), f"{troops}A1", "C1"), f"{troops}A1") == end


def test_a_shuffle_goes_back_the_way_that_it_came_and_adds_nothing_to_a_move():
    assert where(move(start("C>\n. . . . . p>"), "CA1", "F1"), "CA1") == "E1"
    assert where(move(start(".\nC>\n. . . . . p>"), "CA2", "F2"), "CA2") == "E2"


def test_an_objective_is_not_taken_by_a_unit_that_shuffles_out_of_it():
    assert not move(start("C> . . s", objectives="C1"), "CA1", "C1").state.taken


def test_hills_slow_nobody():
    assert ahead("C> ^ ^ ^ ^ ^ ^" + FAR) == 5


@pytest.mark.parametrize("troops", ["L>", "C>", "K>", "B>", "U>"])
def test_a_river_takes_a_move_to_cross(troops):
    banks = " ".join(f"A{number}-B{number}" for number in range(1, 9))
    assert ahead(troops + FAR, river=banks) == 1


@pytest.mark.parametrize("troops", ["L>", "T>", "M>", "H>"])
def test_a_river_is_crossed_into_half_speed_ground_in_that_same_move(troops):
    banks = " ".join(f"A{number}-B{number}" for number in range(1, 9))
    assert ahead(f"{troops} % % %{FAR}", river=banks) == 1


@pytest.mark.parametrize("troops", ["C", "B", "U"])
def test_a_river_leaves_nothing_for_a_turn(troops):
    banks = " ".join(f"A{number}-B{number}" for number in range(1, 9))
    assert not {square for square in reach(troops + FAR, f"{troops}A1", river=banks) if square[0] != "A"}


def test_a_river_is_crossed_only_from_its_bank_or_by_a_bridge():
    assert ahead("C>" + LANE, river="B1-C1") == 1
    assert ahead("C>" + LANE, river="B1-C1", bridges="B1-C1") == 5


@pytest.mark.parametrize("ground", "%~")
@pytest.mark.parametrize(
    ("troops", "squares"),
    [
        *[(troops, 0) for troops in ("G>", "C>", "R>", "P>", "B>", "U>", "Q>:limbered", "A>", "M>:battalion_gun")],
        *[("K>", 3), ("F>", 3), ("S>:woodsman", 2), ("P>:woodsman", 2)],
        *[("S>", 1), ("M>", 1), ("O>", 3), ("L>", 3), ("T>", 2)],
    ],
)
def test_woods_and_difficult_going(ground, troops, squares):
    assert ahead(f"{troops} {f'{ground} ' * 10}{LANE}") == squares


@pytest.mark.parametrize(("troops", "enters"), [("K", True), ("F", False), ("O", False), ("S", False)])
def test_only_skirmishers_on_foot_enter_impassable_ground(troops, enters):
    assert ("B1" in reach(f"{troops}> ,{FAR}", f"{troops}A1")) == enters
    assert ("B1" in reach(f"{troops}> @{FAR}", f"{troops}A1")) == enters


@pytest.mark.parametrize("weapon", ["bow", "javelin"])
def test_bows_and_javelins_move_and_shoot_in_either_order(weapon):
    assert shootable(move(start(f"F>:{weapon} . . . . w"), "FA1", "D1"), "FA1") == {"wF1"}
    battle = play(skip_to(start(f"F>:{weapon} . w"), "move"), "fire FA1 wC1")
    assert rolled(battle, "volley") and not shootable(move(battle, "FA1", "A2"), "FA1")


@pytest.mark.parametrize("weapon", ["musket", "crossbow"])
def test_others_do_not_shoot_before_they_move(weapon):
    assert "Only bows and javelins" in refusal(skip_to(start(f"M>:{weapon} . w"), "move"), "fire MA1 wC1")


@pytest.mark.parametrize(
    ("troops", "square", "fires"),
    [
        *[("M>:unloaded", "B1", True), ("M>:unloaded", "C1", False), ("M>", "C1", True)],
        *[("B>:unloaded", "B1", True), ("B>:unloaded", "C1", False)],
        *[("M>:battalion_gun:unloaded", "B1", True), ("M>:battalion_gun", "C1", True)],
        *[("M>:jezzail:unloaded", "B1", False), ("M>:jezzail:unloaded", "", True)],
        *[("D>:unloaded", "B1", False), ("D>:unloaded", "", True), ("D>", "C1", True)],
        *[("U>", "B1", True), ("Q>", "B1", True), ("Q>", "C1", False), ("A>", "B1", False), ("A>", "", True)],
    ],
)
def test_moving_loading_and_shooting(troops, square, fires):
    battle, name = start(row(troops, 4, "w")), f"{troops[0]}A1"
    assert bool(shootable(move(battle, name, square) if square else battle, name)) == fires


@pytest.mark.parametrize("picture", ["U>:unloaded . . w", "M>:unloaded % . w"])
def test_one_step_that_costs_a_whole_move_leaves_no_time_to_load(picture):
    name = f"{picture[0]}A1"
    assert not shootable(move(start(picture), name, "B1"), name)


def test_one_step_that_costs_a_whole_move_cannot_follow_a_drill():
    assert not destinations(play(start("U>:limbered" + FAR), "unlimber UA1"), "UA1")
    battle = play(start("M>:plug_bayonets %" + FAR), "fix MA1")
    assert "half that is left" in refusal(battle, "move MA1 B1")


def test_a_caracole_moves_2_and_fires():
    assert shootable(move(start("R>:caracole:unloaded . . w"), "RA1", "B1"), "RA1") == {"wD1"}
    assert not shootable(move(start("R>:caracole . . . w"), "RA1", "C1"), "RA1")
    assert not shootable(start("R> . w"), "RA1")


@pytest.mark.parametrize("guns", "QU")
def test_light_and_galloper_guns_unlimber_in_half_a_move_and_fire(guns):
    name = f"{guns}A1"
    assert not shootable(start(f"{guns}>:limbered . . w"), name)
    assert shootable(play(start(f"{guns}>:limbered . . w"), f"unlimber {name}"), name) == {"wD1"}


def test_guns_that_limber_have_half_their_limbered_move():
    assert max(destinations(play(start("Q>" + LANE), "limber QA1"), "QA1")) == "D1"


@pytest.mark.parametrize("guns", "QUAY")
def test_a_swivel_does_not_count_as_moving(guns):
    name = f"{guns}A1"
    assert shootable(move(start(f"{guns}:unloaded . . w"), name, facing="east"), name) == {"wD1"}


@pytest.mark.parametrize("guns", ["_A", "_Y", "A<", "Y<"])
def test_medium_and_heavy_guns_that_pivot_may_load_and_fire(guns):
    name = f"{guns.strip('_<')}A1"
    assert shootable(move(start(f"{guns} . . w"), name, facing="east"), name) == {"wD1"}
    assert shootable(move(start(f"{guns}:unloaded . . w"), name, facing="east"), name) == {"wD1"}


def test_siege_guns_cannot_turn_and_shoot():
    assert not shootable(move(start("Z . . w"), "ZA1", facing="east"), "ZA1")


@pytest.mark.parametrize(
    ("guns", "dice"),
    [("Y", ["111", "", "111"]), ("Z", ["111", "", "111"]), ("A", ["11"] * 3), ("U", ["1"] * 3), ("Q", ["1"] * 3)],
)
def test_heavy_guns_fire_in_alternate_moves_and_others_in_each(guns, dice):
    """The wind takes the smoke off the board."""
    battle = start(f"{guns}> . . w", turns=3, opening="11 21")
    for each in dice:
        before = len(all_rolled(battle, "volley"))
        assert len(all_rolled(next_turn(battle, each), "volley")) - before == bool(each)


def test_a_unit_that_holds_its_fire_stays_loaded():
    assert loaded(play(skip_to(start("M> . w"), "shoot"), "hold MA1"), "MA1")
    assert not loaded(next_turn(start("M> . w")), "MA1")


def test_plug_bayonets_stop_a_unit_from_shooting():
    assert not shootable(play(start("M>:plug_bayonets . . . w"), "fix MA1"), "MA1")
    assert shootable(play(start("M>:fixed . . . w"), "unfix MA1"), "MA1") == {"wE1"}
