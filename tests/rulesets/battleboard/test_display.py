"""What a player is shown agrees with what the rules then do."""

import pytest

from game.core.actions import Action
from game.core.view import unstyled
from tests.rulesets.asking import rolls, squares
from tests.rulesets.battleboard.pictures import GRID, below, fight, finish_phase, play, skip_to, start


def preview(battle, order):
    return battle.ruleset.display.preview(battle.state, Action.parse(order))


def caution(battle):
    return battle.ruleset.display.caution(battle.state)


def allocating(picture, **setting):
    return skip_to(start(picture, **setting), "allocate")


@pytest.mark.parametrize(
    ("row", "setting", "number"),
    [
        ("G f . . . .", {}, 4),
        ("GL +f . . . .", {}, 4),
        ("GS =f . . . .", {"stream": "11-12"}, 2),
        ("GL3S f . . . .", {}, 6),
        ("G f . . . .", {"to_hit": "under"}, 3),
    ],
)
def test_6_3_the_preview_gives_the_number_that_is_then_rolled_against(row, setting, number):
    battle = allocating(row, **setting)
    odds = preview(battle, "fire G11 f12").odds
    assert (odds.needed, odds.chance) == (f"Hits on 1–{number}", pytest.approx(number / 6))
    assert odds.faces == (True,) * number + (False,) * (6 - number)
    assert rolls(finish_phase(play(battle, "fire G11 f12")))[0].needed == number


def test_11_the_preview_itemises_the_attack_and_the_answer():
    odds = preview(allocating("GL +f . . . ."), "fire G11 f12").odds
    assert odds.items == (("Gendarmes", "4", "6.3"), ("Leader", "+1", "6.3"), ("Village", "−1", "3"))
    assert [(each.chance, each.side) for each in odds.also] == [(pytest.approx(2 / 6), "defender")]


def test_a_second_attack_shows_the_chance_of_both_together():
    battle = play(allocating("P f P . . ."), "fire P11 f12")
    assert preview(battle, "fire P13 f12").odds.also[0].chance == pytest.approx(3 / 4)


def test_6_5_return_fire_that_may_go_to_another_attacker_says_so():
    battle = play(allocating("P f P . . ."), "fire P11 f12")
    answer = preview(battle, "fire P13 f12").odds.also[-1]
    assert (answer.label, answer.chance) == ("If it fires back at P13", pytest.approx(2 / 6))


@pytest.mark.parametrize(("row", "chance"), {"G l . . . f": 1, "G l f . . .": 3 / 36}.items())
def test_7_a_move_that_overruns_a_leader_shows_the_chance_of_killing_him(row, chance):
    (kills,) = preview(start(row), "move G11 12").prospects
    assert kills.chance == pytest.approx(chance)


def test_6_2_support_and_hindering_show_the_attack_as_it_would_stand():
    battle = play(allocating("C F c . . ."), "fire F12 c13")
    assert preview(battle, "support C11 F12").odds.chance == pytest.approx(3 / 6)
    assert preview(play(battle, "end"), "hinder c13 F12").odds.chance == pytest.approx(1 / 6)


def test_8_1_the_preview_of_a_pursuit_ignores_cover():
    battle = fight("F f . H . +f", "fire F11 f12", dice=[1], break_at=50)
    assert preview(battle, "fire H14 f16").odds.chance == pytest.approx(3 / 6)


def test_5_1_a_move_shows_its_path_and_the_pin_at_its_end():
    battle = start("G . . f . .")
    shown = preview(battle, "move G11 13")
    assert [(GRID.names[square], cost) for square, cost in shown.path] == [("11", "0"), ("12", "1"), ("13", "2")]
    assert ("There", "Pinned by f14") in shown.facts
    styles = [battle.ruleset.display.offer(battle.state, Action("move", "G11", to)).style for to in ("12", "13")]
    assert styles == ["go", "halt"]


@pytest.mark.parametrize(
    ("row", "warns"), {"G f": True, "P p": True, "F f": False, "P g": False, "P +f": False}.items()
)
def test_ending_is_cautioned_only_while_a_good_attack_is_unnamed(row, warns):
    assert bool(caution(allocating(f"{row} . . . ."))) == warns


def test_the_caution_names_the_attack_and_goes_once_it_is_named():
    battle = allocating("G f F . . .")
    assert caution(battle) == "G11 Gendarmes could still attack f12, at 67%."
    assert caution(play(battle, "fire G11 f12")) == ""


def test_pointing_at_a_square_means_the_order_that_fits_it():
    battle = allocating("C FL lf . . .")
    attempt = battle.ruleset.display.attempt
    assert str(attempt(battle.state, "C11", GRID.named["12"])) == "support C11 F12"
    assert str(attempt(battle.state, "F12", GRID.named["13"])) == "fire F12 f13"


def threats(picture, selected="", **setting):
    battle = start(picture, **setting)
    found = battle.ruleset.display.threatened(battle.state, "defender", selected)
    return {GRID.names[threat.square]: threat.severity for threat in found}


def test_foot_threaten_whatever_they_could_touch_after_a_step():
    assert threats("f . . . . F") == dict.fromkeys(squares("12 13 21 22 23 31 32 33"), pytest.approx(2 / 6))


def test_a_square_is_as_bad_as_the_attacks_that_could_fall_on_it_together():
    found = threats("""
        p . + . f .
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        F . . . . .""")
    assert found["31"] == pytest.approx(3 / 6)
    assert found["23"] == pytest.approx(1 - 3 / 6 * 4 / 6)
    assert found["13"] == pytest.approx(1 - 4 / 6 * 5 / 6), "the village takes 1 off each"


def test_a_threat_says_that_it_is_an_estimate():
    battle = start("f . . . . F")
    assert {threat.tag for threat in battle.ruleset.display.threatened(battle.state, "defender", "")} == {"about 33%"}


def test_only_one_unit_at_a_time_can_attack_over_a_bridge():
    found = threats("p . p . . .\n. . . . . .\n. . . . . F", river=below(2), bridges="22-32")
    assert found["32"] == pytest.approx(3 / 6) and "31" not in found


def test_horse_that_may_still_react_threaten_two_moves_ahead():
    found = threats("g . . . . .\n" + ". . . . . .\n" * 4 + ". . . . . F")
    assert found["61"] == pytest.approx(4 / 6) and "66" not in found


def volley(picture, *orders, **setting):
    battle = play(skip_to(start(picture, **setting), "allocate"), *orders[:-1])
    return battle.ruleset.display.preview(battle.state, Action.parse(orders[-1])).volley


def test_the_whole_volley_is_given_before_the_dice():
    """Two attacks on the pikes, who fire back at the gendarmes. Either loss would break its army."""
    shown = volley("G p F . . .\n. . . . F f", "fire G11 p12", "fire F13 p12", "end", break_at=40)
    hit = 1 - 2 / 6 * 4 / 6
    assert shown.tolls["defender"] == pytest.approx((hit, 3 * hit, hit))
    assert shown.tolls["attacker"] == pytest.approx((3 / 6, 3 * 3 / 6, 3 / 6))
    assert "return fire" in shown.assuming


def test_a_volley_counts_the_leader_who_may_fall_with_his_unit():
    """With a refuge he dies on 3 throws in 36, and with none he dies outright."""
    alone, sheltered = (volley(row, "fire G11 f12") for row in ("G fl . . . f", "G fl f . . ."))
    assert alone.tolls["defender"] == pytest.approx((4 / 6, 4 / 6 * 5, 4 / 6))
    assert sheltered.tolls["defender"] == pytest.approx((4 / 6, 4 / 6 * (2 + 3 / 12), 4 / 6 / 12))


def test_the_log_gives_the_number_and_the_die():
    battle = fight("G f . . . f", "fire G11 f12", dice=[3, 5])
    lines = [battle.ruleset.display.narrate(battle.state, roll) for roll in rolls(battle)]
    assert [unstyled(line.detail) for line in lines] == [
        "needed 4 or less, rolled 3: hit",
        "needed 2 or less, rolled 5: miss",
    ]
