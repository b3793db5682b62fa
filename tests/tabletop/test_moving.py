"""Steps, stacking, contact and falling back (rule 2), played with Napoleonic troops: foot have two squares a move."""

import pytest

from tests.rulesets.asking import destinations, refusal, squares, where
from tests.rulesets.napoleonic.pictures import charge, end_turn, facing, fight, may, order, reach, start, state, targets

FAR = "\n." * 6 + "\n. . . . . . . . . . . i"


def test_the_last_step_may_be_taken_with_half_its_cost_left():
    """After a diagonal, 3" are left: half a straight step, but less than half of another diagonal."""
    assert reach("I" + FAR, "IA1") == squares("B1 C1 A2 B2 C2 A3 B3")


def test_a_unit_passes_through_friends_but_does_not_stop_on_them():
    assert reach("I I .\n@ @ @" + FAR, "IA1") == {"C1"}
    assert where(order(start("I . I . .\n@ @ @ @ @" + FAR), "move IA1 E1", dice="44"), "IA1") == ["B1"]


def test_a_unit_does_not_pass_through_the_enemy():
    assert reach("I a .\n@ @ @", "IA1") == set()


@pytest.mark.parametrize(("picture", "through"), [("I @\n@ .", False), ("I %\na .", False), ("I @\nI .", True)])
def test_no_diagonal_step_between_two_squares_that_the_mover_could_not_enter(picture, through):
    assert ("B2" in reach(picture + FAR, "IA1")) == through


@pytest.mark.parametrize(("picture", "through"), [("I .\n@ .", False), ("I .\na .", False), ("I .\nI .", True)])
def test_nor_between_the_end_of_a_wall_and_such_a_square(picture, through):
    assert ("B2" in reach(picture + FAR, "IA1", wall="A1-B1")) == through


def test_a_river_is_crossed_only_straight_over_a_bridge():
    river = " ".join(f"{column}1-{column}2" for column in "ABCDEFGHIJKL")
    assert reach("I" + FAR, "IA1", river=river) == squares("B1 C1")
    assert reach("I" + FAR, "IA1", river=river, bridges="B1-B2") == squares("B1 C1 B2")


def test_a_lone_commander_blocks_nothing_and_goes_to_the_nearest_friendly_unit():
    battle = end_turn(start("h . . . . . . H\n.\n.\n. . . . H", general="B1"))
    assert where(order(battle, "move hA1 B1"), "hA1", "Red1") == ["B1", "E4"]


def test_units_block_sight():
    assert (targets("I> . i", "IA1"), targets("I> H i", "IA1")) == ({"iC1"}, set())


@pytest.mark.parametrize(
    ("charger", "end", "way"),
    [
        ("ID6", "D4", "north"),
        ("IB5", "D4", "north"),
        ("IA4", "C3", "east"),
        ("IG3", "E3", "west"),
        ("IF1", "D2", "south"),
    ],
)
def test_a_charge_ends_facing_its_target_on_the_side_where_it_began(charger, end, way):
    picture = """
        . . . . . I . .
        . . . . . . . .
        . . . i . . I .
        I . . . . . . .
        . I . . . . . .
        . . . I . . . ."""
    battle = charge(picture, charger)
    assert (state(battle, charger), facing(battle, charger)) == (f"{end} line fighting", way)


def test_there_is_no_charge_if_that_side_is_taken_or_walled_off():
    assert "would have to end on top of" in refusal(start("i .\nH I"), "charge IB2 iA1")
    assert "no ground to stand on" in refusal(start("I> . i<", wall="B1-C1"), "charge IA1 iC1")


def test_standing_beside_an_enemy_is_not_fighting():
    battle = end_turn(order(start("H> . h"), "move HA1 B1"))
    assert state(battle, "HA1") == "B1 line"


@pytest.mark.parametrize(("enemy", "free"), [("i<", False), ("h<", False), ("iv", True), ("s<", True), ("a<", True)])
def test_only_a_charge_enters_the_square_in_front_of_a_formed_enemy(enemy, free):
    assert may(start(f"I> . {enemy}"), "move IA1 B1") == free


@pytest.mark.parametrize(("line", "free"), [("wall", True), ("river", True), ("hedge", False)])
def test_unless_a_wall_or_a_river_lies_between(line, free):
    assert may(start("I> . i<", **{line: "B1-C1"}), "move IA1 B1") == free


def test_nor_does_a_move_pass_through_that_square():
    assert reach("H . .\n@ i^ @", "HA1") == set()


def test_a_unit_that_starts_there_moves_only_to_charge_turn_or_step_directly_away():
    battle = start(". . I> i<")
    assert destinations(battle, "IC1") == {"B1"}
    assert all(may(battle, words) for words in ("charge IC1 iD1", "turn IC1", "form IC1 square"))


def beaten(picture, **setting):
    """The defender loses the combat, and must retire."""
    battle = fight(picture, dice="411111 111111 1 33", **setting)
    return state(battle, battle.state.army("defender")[0].id)


def test_falling_back_goes_straight_and_sidesteps_round_obstacles():
    assert (beaten("I> . i<"), beaten("I> . i< @")) == ("E1 line 1", "E2 line 1")


def test_with_no_way_round_it_stops_short_and_with_no_way_at_all_it_is_lost():
    assert beaten("I> . i< . @\n. . . . @") == "D1 line disordered 1"
    assert beaten("I> . i< @\n. . . @") == "gone"


def test_a_unit_that_falls_back_across_the_boards_edge_is_lost():
    assert (beaten(". . . I> . i< . ."), beaten(". . . . I> . i< .")) == ("H1 line 1", "gone")
