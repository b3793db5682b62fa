"""A line that moves together (rule 7.8)."""

from tests.rulesets.asking import refusal
from tests.rulesets.pike_and_shot.pictures import skip_to, start, where
from tests.tabletop.pictures import facing, may, play


def field(rows):
    """Those rows from the fifth down, with an enemy far to the north-east."""
    return skip_to(start(". . . . . . . . . . . p\n.\n.\n.\n" + rows), "move")


def moved_as_a_line(battle, name, square, way="north"):
    play(battle, f"muster {name}", f"move {name} {square}")
    return play(battle, f"face {name} {way}") if battle.step == "face" else battle


def test_a_line_is_those_abreast_that_face_one_way_with_gaps_of_a_square_at_most():
    battle = play(field("P P . P P> P . . P\nP"), "muster PA5")
    assert set(battle.state.group) == {"PA5", "PB5", "PD5"}
    assert "not in the group" in refusal(battle, "move PA6 A7")
    assert not may(play(battle, "dismiss PA5"), "muster PF5")


def test_a_line_keeps_station_and_each_unit_has_had_its_move():
    battle = moved_as_a_line(field("P P P . . P"), "PB5", "B3")
    assert [where(battle, name) for name in ("PA5", "PB5", "PC5", "PF5")] == ["A3", "B3", "C3", "F5"]
    assert not may(battle, "turn PA5") and may(battle, "turn PF5")


def test_slower_units_go_as_far_as_their_own_rate():
    battle = moved_as_a_line(field("P C"), "CB5", "B1")
    assert (where(battle, "PA5"), where(battle, "CB5")) == ("A3", "B1"), "pike move 8, which is two squares"


def test_a_unit_that_can_get_no_nearer_stays_and_keeps_its_move():
    battle = moved_as_a_line(field(", , .\n. P P"), "PC6", "C5")
    assert (where(battle, "PB6"), where(battle, "PC6")) == ("B6", "C5") and may(battle, "turn PB6")


def test_a_line_turns_together():
    battle = play(field("P P . . P"), "muster PA5", "turn PA5", "face PA5 east")
    assert [facing(battle, name) for name in ("PA5", "PB5", "PE5")] == ["east", "east", "north"]
