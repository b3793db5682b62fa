"""The captain's habits, each shown in a position that calls for it."""

import pytest

from game import computer
from game.ai.simulation import Simulation
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from tests.rulesets.asking import rolls, where
from tests.rulesets.battleboard.pictures import below, shots, start


def lead(battle, turns=1, level="captain"):
    """The attacker is the computer's, and the defender does as little as the rules allow."""
    player = computer(level, seed=1)
    while battle.to_act and (battle.turn, battle.state.phasing) <= (turns, "attacker"):
        battle.play(player.choose(battle) if battle.to_act == "attacker" else battle.legal_actions()[-1])
    return battle


def test_he_advances():
    battle = start("""
        . . f . . .
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        . . P . . .""")
    assert where(lead(battle), "P63")[0].startswith("5")


def test_he_concentrates_his_fire_so_as_to_draw_less():
    battle = start("""
        . p . p . .
        . . F . . .
        F . . . . .""")
    lead(battle)
    assert len({target for _, target, _ in shots(battle, "attack")}) == 1
    assert len(shots(battle, "attack")) == 2


def test_he_attacks_from_cover():
    battle = start("""
        . . f . . .
        . . . + . .
        . . F . . .""")
    assert where(lead(battle), "F33") == ["24"]


def test_he_takes_his_guns_up_a_hill_and_fires_from_it():
    battle = start("""
        . . . . . .
        . . f . . .
        . . . . . .
        . . . . . .
        . . . ^ . .
        . . C . . .""")
    assert where(lead(battle, turns=2), "C63") == ["54"]
    assert shots(battle, "attack") == [("C63", "f23", 2)]


def test_he_sends_a_leader_to_the_unit_that_is_about_to_fight():
    battle = start("""
        . . p . . .
        . . F . . .
        . . . . . .
        . . L2 . . F""")
    assert shots(lead(battle), "attack") == [("F23", "p13", 4)]


def test_he_finds_the_bridge():
    picture = """
        f . . . . .
        . . . . . .
        . . . . . .
        G . . . . .
        . . . . . .
        . . . . . ."""
    battle = lead(start(picture, river=below(3), bridges="36-46"), turns=7)
    assert rolls(battle, "attack")


def test_his_pontoniers_build_one_where_there_is_none():
    picture = """
        . . f . . .
        . . . . . .
        . . . . . .
        . . B . . .
        . . G . . ."""
    assert lead(start(picture, river=below(3))).state.ground.bridges


def test_he_rides_into_an_open_citadel():
    assert lead(start("G . ! . . f")).outcome.reason == "citadel"


def test_hold_stands_and_fires():
    battle = lead(start("G f . . . R"), level="hold")
    assert where(battle, "G11", "R16") == ["11", "16"]
    assert shots(battle, "attack") == [("G11", "f12", 4)]


def test_he_deploys_a_whole_army():
    battle = start(". . . . . .", waiting="G F C L S W g f")
    captain = computer("captain", seed=1)
    while battle.step == "deploy":
        battle.play(captain.choose(battle))
    assert where(battle, "L4")[0] in where(battle, "G1", "F2", "C3")


@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_he_beats_random_play_nine_times_in_ten(side):
    levels = {"attacker": "random", "defender": "random", side: "captain"}
    simulations = [
        Simulation(load_scenario(shipped()[name]), levels, seed=1) for name in ("dreux", "jarnac", "brescia")
    ]
    winners = [result.winner for simulation in simulations for result in simulation.results(40, jobs=1)]
    assert winners.count(side) >= 0.9 * len(winners)


def test_he_does_not_count_on_light_guns_against_foot_in_earthworks():
    """Rule 6.3. A hill gives the same cover, but there the guns do add 1."""

    def merit_of_bringing_up_the_guns(enemy):
        battle = start(f"S F {enemy} . . .")
        (order,) = (action for action in battle.legal_actions() if str(action) == "move S11 12")
        return battle.ruleset.tactics.merits(battle.state, [order])[0]

    assert merit_of_bringing_up_the_guns("=f") < merit_of_bringing_up_the_guns("^f")
