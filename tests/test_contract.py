import os
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.trials import rolled
from game import Battle
from game.files.catalogue import shipped
from game.rulesets import RULESETS
from tests.contract import fight
from tests.rulesets.battleboard.pictures import below, scenario

EVERYTHING = scenario(
    """
    !w +  f  %  ^c e
    .  dl =p s  .  h
    .  @  +  .  rl .
    ^C BS .  L  %  .
    .  GL .  D  W  H
    .  .  .  +  .  .""",
    waiting="R P L2 S g l3 b",
    river=below(3),
    stream="43-44 53-54 63-64",
    sunken_road="14-15 24-25",
    wall="11-21 12-22",
    bridges="35-45 11-21",
    dispensation=True,
)


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_scenario_keeps_the_contract(name, tmp_path):
    fight(Battle.start(name, seed=1), name, tmp_path, thoroughness=0.06)


@pytest.mark.parametrize("seed", range(6))
def test_a_battle_with_everything_in_it_keeps_the_contract(seed, tmp_path):
    fight(Battle.start(EVERYTHING, seed=seed), seed, tmp_path, thoroughness=0.04)


@pytest.mark.parametrize("seed, ruleset", list(enumerate(RULESETS)))
def test_a_rolled_battle_keeps_the_contract_through_its_deployment_and_first_turn(seed, ruleset, tmp_path):
    name, smallest = next(iter(RULESETS[ruleset].umpire.surveyor.sizes.items()))
    _, scenario = rolled(ruleset, seed, name, points=smallest.points // 2)
    battle = Battle.start(replace(scenario, options={**scenario.options, "turns": 1}), seed)
    assert battle.step == "deploy"
    fight(battle, seed, tmp_path, thoroughness=0.01)


def test_the_same_seed_gives_the_same_battle_in_another_process(tmp_path):
    script = """
import sys
from game import Battle, computer
battle = Battle.start("jarnac", seed=11)
players = {"attacker": computer("captain", seed=1), "defender": computer("random", seed=2)}
while battle.to_act:
    battle.play(players[battle.to_act].choose(battle))
battle.save(sys.argv[1])
"""
    for hash_seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-c", script, tmp_path / hash_seed], check=True, env=environment)
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()
