"""Rule 3: squares, the lines between them, and who touches whom."""

import pytest

from tests.rulesets.asking import squares
from tests.rulesets.battleboard.pictures import below, reach, to_hit

EVERYONE = "GERHPFCSL"


def who_reaches(square, row, **setting):
    """Which kinds of piece, starting in 11, can get to a square of this first row."""
    picture = f"""
        {row}
        . . . . . .
        . . . . . .
        F . . . . f"""
    return "".join(sign for sign in EVERYONE if square in reach(f"{sign}11", picture.replace("?", sign), **setting))


@pytest.mark.parametrize(
    ("ground", "admitted"),
    {"+": "PFCSL", "%": "HPFL", "@": "", "^": EVERYONE, "=": EVERYONE, "!": EVERYONE}.items(),
)
def test_3_who_may_enter_each_kind_of_square(ground, admitted):
    assert who_reaches("12", f"? {ground} . . . .") == admitted


@pytest.mark.parametrize(("ground", "through"), {".": "GERHL", "+": "L", "%": "HL", "@": ""}.items())
def test_3_closed_ground_cannot_be_passed_through(ground, through):
    assert who_reaches("13", f"? {ground} . . . .") == through


@pytest.mark.parametrize("height", "^=")
def test_3_climbing_is_the_only_step_of_a_move(height):
    assert who_reaches("13", f"? {height} . . . .") == ""
    assert who_reaches("13", f"? . {height} . . .") == ""


@pytest.mark.parametrize("height", "^=")
def test_3_staying_on_the_same_height_or_coming_down_is_no_climb(height):
    assert who_reaches("13", f"{height}? {height} {height} . . .") == "GERHL"
    assert who_reaches("13", f"{height}? . . . . .") == "GERHL"


def test_3_hill_to_earthworks_is_a_climb():
    assert who_reaches("13", "^? = . . . .") == ""
    assert who_reaches("13", "=? ^ . . . .") == ""


@pytest.mark.parametrize(
    ("ground", "by_foot", "by_horse", "by_heavy_guns"),
    [(".", 3, 4, 2), ("+", 2, 3, 1), ("%", 2, 3, 1), ("^", 2, 3, 2), ("=", 2, 3, 1), ("!", 2, 3, 1)],
)
def test_3_cover_of_each_kind_of_square(ground, by_foot, by_horse, by_heavy_guns):
    numbers = [to_hit(f"{sign}12", "f11", f"{ground}f {sign} . . . .") for sign in "PGC"]
    assert numbers == [by_foot, by_horse, by_heavy_guns]


@pytest.mark.parametrize(
    ("line", "cross", "go_on"),
    [("sunken_road", "GERHPFL", "GERHL"), ("stream", "GERHPFL", ""), ("river", "", ""), ("wall", "", "")],
)
def test_3_who_may_cross_each_line_and_go_on(line, cross, go_on):
    assert who_reaches("12", "? . . . . .", **{line: "11-12"}) == cross
    assert who_reaches("13", "? . . . . .", **{line: "11-12"}) == go_on


def test_3_a_stream_cannot_be_the_second_step():
    assert who_reaches("13", "? . . . . .", stream="12-13") == ""


@pytest.mark.parametrize(
    ("line", "numbers"),
    {"sunken_road": [2, 3, 2], "stream": [2, 3, 2], "river": [None] * 3, "wall": [None] * 3}.items(),
)
def test_3_foot_horse_and_heavy_guns_attack_across_each_line(line, numbers):
    assert [to_hit(f"{sign}12", "f11", f"f {sign} . . . .", **{line: "11-12"}) for sign in "PGC"] == numbers


@pytest.mark.parametrize("line", ["sunken_road", "stream", "river", "wall"])
def test_3_1_a_bridge_cancels_its_line(line):
    bridged = {line: "11-12", "bridges": "11-12"}
    assert who_reaches("12", "? . . . . .", **bridged) == EVERYONE
    assert who_reaches("13", "? . . . . .", **bridged) == "GERHL"
    assert to_hit("P12", "f11", "f P . . . .", **bridged) == 3


@pytest.mark.parametrize("line", ["sunken_road", "stream", "river"])
def test_3_1_a_village_on_either_side_cancels_a_line(line):
    assert who_reaches("12", "? + . . . .", **{line: "11-12"}) == "PFCSL"
    assert to_hit("P12", "f11", "f +P . . . .", **{line: "11-12"}) == 3
    assert to_hit("P12", "f11", "+f P . . . .", **{line: "11-12"}) == 3 - 1


def test_3_1_a_village_does_not_cancel_a_wall():
    assert who_reaches("12", "? + . . . .", wall="11-12") == ""
    assert to_hit("P12", "f11", "f +P . . . .", wall="11-12") is None


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        ({"river": "11-12"}, 3),
        ({"river": "11-12 12-22"}, 3),
        ({"river": "11-12 21-22"}, None),
        ({"river": "11-12", "wall": "11-21"}, None),
        ({"river": "11-12", "stream": "21-22"}, 2),
        ({"river": "11-12", "sunken_road": "11-21", "stream": "21-22"}, 2),
        ({"river": "11-12 11-21", "sunken_road": "12-22 21-22"}, None),
    ],
)
def test_3_2_a_diagonal_crosses_the_milder_of_its_two_routes(lines, number):
    picture = """
        f . . . . .
        . P . . . ."""
    assert to_hit("P22", "f11", picture, **lines) == number


def test_3_2_bridges_and_villages_do_nothing_for_a_diagonal():
    picture = """
        . . . + . f
        . . F . . ."""
    assert reach("F23", picture, river=below(1), bridges="13-23") == squares("13 22 24 32 33 34")


def test_3_2_horse_reach_a_diagonal_by_the_bridge_in_two_straight_steps():
    picture = """
        . . . . . f
        . . G . . ."""
    assert {"12", "13", "14"} <= reach("G23", picture, river=below(1), bridges="13-23")


@pytest.mark.parametrize(
    ("line", "touch"), {"sunken_road": True, "stream": True, "river": False, "wall": False}.items()
)
def test_3_3_squares_touch_unless_a_river_or_wall_is_between(line, touch):
    pinned = not reach("F12", "f F . . . R", **{line: "11-12"})
    assert pinned == touch
