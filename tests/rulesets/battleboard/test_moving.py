"""Rules 5.1 to 5.4: pinning, passing, attachments and leaving."""

import pytest

from tests.rulesets.asking import destinations, offered, squares, where
from tests.rulesets.battleboard.pictures import play, reach, skip_to, start


@pytest.mark.parametrize(("sign", "pinned"), [*((sign, True) for sign in "GERPFCS"), ("H", False), ("L", False)])
def test_5_1_who_is_pinned_by_enemy_foot(sign, pinned):
    picture = f"""
        f .      . . . F
        . {sign} . . . ."""
    assert (not reach(f"{sign}22", picture)) == pinned


@pytest.mark.parametrize(("sign", "pinned"), {"G": True, "H": True, "L": False}.items())
def test_5_1_who_is_pinned_by_enemy_light_horse(sign, pinned):
    assert (not reach(f"{sign}12", f"h {sign} . . . F")) == pinned


def test_5_1_attachments_pin_nobody():
    assert reach("F12", "lsw F . . . f") == squares("11 13 21 22 23")


def test_5_1_pinned_horse_cannot_react():
    battle = skip_to(start("r F . . . r"), "react")
    assert {action.piece for action in battle.legal_actions()} == {"r16", ""}


def test_5_1_horse_stop_where_they_are_pinned():
    picture = """
        . . . . . .
        . . . . . .
        . f . . . .
        . . . . . .
        . . G . . .
        . . . . . ."""
    assert reach("G53", picture) == squares("42 43 44 51 52 54 55 62 63 64")


def test_5_2_a_unit_passes_through_a_friend_but_cannot_stop_on_it():
    assert reach("G11", "G F . . . f") == squares("13 21 22 31")


def test_5_2_a_unit_cannot_pass_through_a_friend_where_it_would_be_pinned():
    picture = """
        G F . . . .
        . . f . . ."""
    assert reach("G11", picture) == squares("21 22 31")


def test_5_2_attachments_may_join_any_friend():
    assert {"12", "13"} <= reach("L11", "L F LSW . . f")


@pytest.mark.parametrize("sign", "HL")
def test_5_2_nobody_enters_or_passes_an_enemy_unit(sign):
    assert reach(f"{sign}11", f"{sign} f . . . F") == squares("21 22 31")


def test_5_2_a_fighting_unit_stops_on_enemy_attachments_and_captures_them():
    battle = start("G sw . . . f")
    assert destinations(battle, "G11") == squares("12 21 22 31")
    assert where(play(battle, "move G11 12"), "G11", "s12", "w12") == ["12", None, None]


@pytest.mark.parametrize("sign", "LS")
def test_5_2_attachments_by_themselves_enter_no_enemy_square(sign):
    assert not {"12", "13"} & reach(f"{sign}11", f"{sign} w . F . f")


def test_5_2_one_move_for_each_destination_and_none_to_the_start():
    listed = [str(action) for action in start("G . . . . f").legal_actions() if action.verb == "move"]
    assert sorted(listed) == ["move G11 12", "move G11 13", "move G11 21", "move G11 22", "move G11 31"]


def test_5_3_leaders_and_light_guns_follow_and_count_as_moved():
    battle = play(start("FLLSW . . R . f"), "move F11 22")
    assert where(battle, "F11", "L11", "L11b", "S11", "W11") == ["22", "22", "22", "22", "11"]
    assert {action.piece for action in battle.legal_actions()} == {"R14", ""}


def test_5_3_alone_leaves_them_all_behind_and_free_to_move():
    battle = play(start("FLS . . . . f"), "move F11 22 alone")
    assert where(battle, "F11", "L11", "S11") == ["22", "11", "11"]
    assert {"move L11 13", "move S11 12"} <= offered(battle)


def test_5_3_light_guns_follow_only_where_they_could_go_themselves():
    """Not into the wood, over the stream, or two squares; and `alone` is offered only where they would follow."""
    picture = """
        . % . . . f
        . HS . . . ."""
    battle = start(picture, stream="22-32")
    alone = {action.target for action in battle.legal_actions() if action.manner == "alone"}
    assert alone == squares("11 13 21 23 31 33")
    assert where(play(battle, "move H22 24"), "H22", "S22") == ["24", "22"]


def test_5_3_pinned_light_guns_do_not_follow_light_horse():
    assert where(play(start("f HS . . . ."), "move H12 13"), "H12", "S12") == ["13", "12"]


def test_5_3_light_guns_follow_onto_captured_attachments():
    assert where(play(start("FS w . . . f"), "move F11 12"), "F11", "S11", "w12") == ["12", "12", None]


def test_5_3_an_attachment_that_has_moved_is_not_taken_further():
    battle = play(start("L F S . . f"), "move L11 12", "move S13 12")
    assert "move F12 22 alone" not in offered(battle)
    assert where(play(battle, "move F12 22"), "L11", "S13") == ["12", "12"]


def test_5_3_reacting_horse_take_leaders_but_not_light_guns():
    battle = play(skip_to(start("rls . . . . F"), "react"), "move r11 12")
    assert where(battle, "r11", "l11", "s11") == ["12", "12", "11"]


def test_5_3_a_leader_takes_nobody_along():
    assert where(play(start("FLLS . . . . f"), "move L11 12"), "F11", "L11b", "S11") == ["11", "11", "11"]


def test_5_4_leaving_needs_an_edge_square_and_1_of_the_move():
    """Horse and leaders have a straight step to spare; foot and guns have none, and wagons never move."""
    battle = start("""
        . . . . . f
        . . . . . .
        . R G . . .
        . F . . . .
        . L S . . .
        P C S W . .""")
    assert offered(battle, "leave") == {"leave R32", "leave L52", "leave P61", "leave C62", "leave S63"}


@pytest.mark.parametrize(
    ("edge_square", "beyond", "may_leave"),
    [(".", ".", True), ("F", ".", True), ("^", ".", False), ("+", ".", False), ("w", ".", False), (".", "f", False)],
)
def test_5_4_the_way_out_may_hold_a_friend_but_must_not_stop_the_unit(edge_square, beyond, may_leave):
    picture = f"""
        . . {edge_square} {beyond} . f
        . . R             .        . ."""
    assert ("leave R23" in offered(start(picture, river="23-24 14-24"))) == may_leave


def test_5_4_a_friend_on_the_way_out_still_holds_its_square():
    picture = """
        . P F G . .
        . ^ R ^ . .
        . . . . . f"""
    battle = play(start(picture, river="22-23 23-24 12-22 14-24"), "leave R23")
    assert not {"move P12 13", "move G14 13"} & offered(battle)


def test_5_4_a_pinned_unit_cannot_leave():
    assert offered(start("f FL . . . ."), "leave") == {"leave L12"}


def test_5_4_leaving_takes_nobody_along():
    assert where(play(start("RLS . . F . f"), "leave R11"), "R11", "L11", "S11") == [None, "11", "11"]


def test_5_4_reacting_horse_may_leave():
    battle = skip_to(start("rl f . . . F"), "react")
    assert offered(battle, "leave") == {"leave r11"}
