"""Aims and arrivals under these rules, and the computer's play for them and against them."""

import pytest

from game import Battle, computer
from game.core.aims import Bring, Hold
from game.core.grid import FACINGS
from tests.rulesets.asking import result
from tests.rulesets.pike_and_shot.pictures import ATTACKER_FIRST, CALM, arriving, next_turn, scenario, where
from tests.tabletop.pictures import begin

EAST = FACINGS.index("east")
LEVELS = pytest.mark.parametrize("level", ["captain", "marshal"])


def square(picture, name):
    return scenario(picture).ground.grid.named[name]


def fought(picture, aim, attacker, defender="hold", turns=10, seed=1):
    """A whole battle in which the attacker has that aim."""
    battle = Battle.start(scenario(picture, turns=turns).with_aims("attacker", [aim]), seed=seed)
    players = {"attacker": computer(attacker, seed), "defender": computer(defender, seed)}
    while battle.to_act:
        battle.play(players[battle.to_act].choose(battle))
    return battle


def status(battle, name):
    return battle.ruleset.display.details(battle.state, name).status


def test_pieces_that_are_to_come_or_have_left_safely_are_not_lost():
    picture = ". . . . . . W> .\nS:gen\nS\nS\n.\n.\n.\np"
    drawn = arriving(scenario(picture, turns=4), SA2=3, Red=3, SA3=3)
    battle = begin(drawn.with_aims("attacker", [Bring(("WG1", "SA4"), edge=EAST)]), dice=CALM + ATTACKER_FIRST)
    assert [status(battle, name) for name in ("SA2", "Red")] == ["Arrives in turn 3"] * 2
    battle.play("move WG1 H1")
    battle.play("face WG1 east")
    next_turn(battle)
    assert (status(battle, "WG1"), battle.outcome, battle.state.armies_tested) == ("Safe", None, set())
    next_turn(battle)
    assert (where(battle, "SA2"), status(battle, "Red")) == ("A2", "With 1st Swordsmen")


@LEVELS
@pytest.mark.parametrize("troops", ["Q<", "W^", "Bv"])
def test_the_computer_brings_its_troops_off_and_does_not_stay_to_fight(level, troops):
    """Unlimbered gallopers would need six turns, and have a target where they stand."""
    picture = f".\n.\nw . {troops} . . . . . . . . . . .\n.\n.\n.\n.\np"
    turns = 4 if troops[0] == "Q" else 7
    battle = fought(picture, Bring((f"{troops[0]}C3",), edge=EAST), level, turns=turns)
    assert result(battle) == ("attacker", "aim_met")


@LEVELS
def test_a_column_on_its_way_off_does_not_block_its_own_head(level):
    """Each has five turns of marching, and none to spare."""
    picture = ". . B> . . . . . . . . . .\n. . . P>\n. . B>\n.\n.\n.\n.\np"
    battle = fought(picture, Bring(("BC1", "PD2", "BC3"), edge=EAST), level, turns=5)
    assert result(battle) == ("attacker", "aim_met")


@LEVELS
def test_the_computer_runs_down_what_is_to_be_brought_off(level):
    picture = "W> . . . . . . . . . . . . .\n.\n.\n.\n.\n.\n. . . . c^\n. . . . . . . . H"
    battle = fought(picture, Bring(("WA1",), edge=EAST), "captain", level)
    assert result(battle) == ("defender", "aim_missed")


@LEVELS
def test_the_computer_takes_a_square_and_is_not_tempted_out_of_it(level):
    picture = ".\n.\n. . . . . w^\n.\n.\n. . . S\n.\n. . . . . . . . . . . p"
    battle = fought(picture, Hold((square(picture, "D3"),), turns=3), level, turns=5)
    assert result(battle) == ("attacker", "aim_met")


@LEVELS
def test_the_computer_attacks_a_square_that_the_enemy_is_holding(level):
    picture = "S . . . . . . s\n. . . . . . . s\n.\n.\n.\n. . . W\n.\nH"
    aim = Hold((square(picture, "D6"),), turns=8)
    assert result(fought(picture, aim, "hold", level, turns=8))[0] == "defender"
