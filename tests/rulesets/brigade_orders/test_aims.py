"""The computer gives the brigade orders that an aim calls for, and plays for it and against it."""

import pytest

from game import Battle, computer
from tests.ai.test_periods import battle as armies
from tests.rulesets.asking import result
from tests.rulesets.brigade_orders.pictures import standing_order

LEVELS = pytest.mark.parametrize("level", ["captain", "marshal"])
CHIEF = "commander_in_chief {} quality: excellent"
RED = [f"Gen {CHIEF.format('C11')}", "Red brigadier C11 quality: excellent", "R1 foot C11", "R2 foot D11"]
BLUE = [f"Col {CHIEF.format('K2')}", "Blue brigadier K2 quality: excellent", "B1 foot K2", "B2 foot L2"]


def fought(tmp_path, attacker, defender, aim, red=RED, blue=BLUE, turns=14, seed=2):
    """A battle in which only the attacker has an aim, and each order that either brigade had in it."""
    armies(tmp_path, "brigade-orders", red, blue, turns=turns)
    path = tmp_path / "battle.yaml"
    path.write_text(path.read_text().replace("attacker: {", f"attacker: {{aims: [{aim}], "))
    battle, orders = Battle.start(path, seed=seed), set()
    players = {"attacker": computer(attacker, 1), "defender": computer(defender, 1)}
    while battle.to_act:
        battle.play(players[battle.to_act].choose(battle))
        orders |= {(name, standing_order(battle, name)) for name in ("Red", "Blue")}
    return battle, orders


@LEVELS
def test_a_brigade_is_sent_to_the_ground_that_it_is_to_hold_and_holds_it(tmp_path, level):
    battle, orders = fought(tmp_path, level, "hold", "{hold: [C4, D4], turns: 3}")
    assert result(battle) == ("attacker", "aim_met")
    # A Move keeps troops as near to its square as a Hold does, so the marshal spares the second order.
    wanted = "Hold" if level == "captain" else "Move to"
    assert orders & {("Red", f"{wanted} C4"), ("Red", f"{wanted} D4")}


@LEVELS
@pytest.mark.parametrize(("goal", "order"), [("B3", "Move to B3"), ("north", "Move to C1")])
def test_a_brigade_is_moved_to_where_its_units_are_to_be_brought(tmp_path, level, goal, order):
    battle, orders = fought(tmp_path, level, "hold", f"{{bring: [R1, R2], to: {goal}}}")
    assert result(battle) == ("attacker", "aim_met") and ("Red", order) in orders


@LEVELS
def test_an_enemy_on_the_ground_is_driven_off(tmp_path, level):
    blue = ["Blue brigadier D5", "B1 foot D5 grade: militia", "B2 foot L1", "B3 foot K1"]
    red = [*RED[:2], "R1 foot C11 grade: elite", "R2 foot D11 grade: elite", "R3 foot E11"]
    battle, orders = fought(tmp_path, level, "hold", "{hold: [D5], turns: 2}", red, blue)
    assert result(battle) == ("attacker", "aim_met")
    assert level == "marshal" or ("Red", "Assault Brigadier Blue's brigade") in orders


@LEVELS
@pytest.mark.parametrize("aim", ["{hold: [H5], turns: 4}", "{bring: [R1], to: F1}"])
def test_a_stronger_enemy_leaves_his_post_to_thwart_an_aim(tmp_path, level, aim):
    red = [*RED[:2], "R1 foot C11 grade: militia, bayonets: no"]
    blue = [*BLUE[:2], "B1 foot K2 grade: elite", "B2 cavalry L2 grade: elite"]
    assert result(fought(tmp_path, "captain", "hold", aim, red, blue)[0]) == ("attacker", "aim_met")
    winners = [fought(tmp_path, "captain", level, aim, red, blue, seed=seed)[0].outcome.winner for seed in range(3)]
    assert winners.count("defender") >= 2  # even militia win a melee now and then


def test_a_marshal_does_not_dawdle_with_a_unit_that_is_to_be_brought_somewhere(tmp_path):
    """Two average dice take it a square and a half a turn, so ten squares need seven turns, if it stops for nothing."""
    red = ["Red brigadier C11 quality: excellent, order: move, object: C1", "R1 foot C11 grade: elite"]
    backs_turned = [f"B{row} foot E{row} grade: levy, facing: east" for row in (5, 7)]
    blue = ["Blue brigadier E7 quality: poor", *backs_turned, "B1 foot L1", "B2 foot K1", "B3 foot J1"]
    battle, _ = fought(tmp_path, "marshal", "hold", "{bring: [R1], to: C1}", red, blue, turns=10)
    assert result(battle) == ("attacker", "aim_met") and battle.turn <= 7
    assert "charge" not in [record.action.verb for record in battle.records[1:]]


@LEVELS
def test_a_holder_is_not_lured_out_by_an_easy_charge(tmp_path, level):
    red = ["Red brigadier C8 quality: excellent", "R1 cavalry C8 grade: elite"]
    blue = ["Blue brigadier L1 quality: poor", "B1 foot C5 grade: levy, facing: north", "B2 foot L1", "B3 foot K1"]
    battle, _ = fought(tmp_path, level, "hold", "{hold: [C8], turns: 3}", red, blue, turns=3)
    assert result(battle) == ("attacker", "aim_met")
    assert "charge" not in [record.action.verb for record in battle.records[1:]]
