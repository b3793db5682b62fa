"""Rule 11, row by row."""

from tests.rulesets.asking import offered, squares
from tests.rulesets.battleboard.pictures import below, fight, reach, shots, skip_to, start, to_hit


def test_11_led_gendarmes_attack_a_village():
    assert shots(fight("GL +f . . . .", "fire G11 f12")) == [("G11", "f12", 4), ("f12", "G11", 2)]


def test_11_foot_attack_a_hill_across_a_stream():
    assert to_hit("F11", "f12", "F  ^f . . . .", stream="11-12") is None
    assert to_hit("F11", "f12", "FS ^f . . . .", stream="11-12") == 1


def test_11_heavy_guns_on_a_hill():
    picture = """
        . .  . . . .
        . ^C . . . .
        . .  . . . .
        . .  . . . .
        . .  . f f .
        . ^f f . . ."""
    assert offered(skip_to(start(picture), "allocate"), "fire") == {"fire C22 f62", "fire C22 f54"}
    assert to_hit("C22", "f62", picture) == 2


def test_11_heavy_guns_attack_earthworks():
    assert to_hit("C12", "f11", "=f C =r . . .") == 1
    assert to_hit("C12", "r13", "=f C =r . . .") == 2


def test_11_gendarmes_on_open_ground():
    picture = """
        . . . . . f
        . . . . . .
        . . . . . .
        . . . . . .
        . . G . . .
        . . . . . ."""
    assert reach("G53", picture) == squares("33 51 55  42 43 44 52 54 62 63 64")


def test_11_enemy_foot_stop_gendarmes_but_not_light_horse():
    picture = """
        . . . . . .
        . . . . . .
        . f . . . .
        . . . . . .
        . . ? . . .
        . . . . . ."""
    assert reach("G53", picture.replace("?", "G")) & {"43", "33"} == {"43"}
    assert reach("H53", picture.replace("?", "H")) & {"43", "33"} == {"43", "33"}


def test_11_a_bridge_joins_only_its_own_two_squares():
    picture = """
        . . . . . .
        . . . . . .
        . f f f . .
        . F F . . ."""
    battle = start(picture, river=below(3), bridges="33-43")
    assert offered(battle, "move F42")
    assert offered(skip_to(battle, "allocate"), "fire") == {"fire F43 f33"}
