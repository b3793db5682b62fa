"""Setting up battles that nobody has written."""

import pytest

from game import Battle, computer
from game.core.ground import Ground
from game.core.sides import SIDES
from game.custom import CustomBattle
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import DEFAULT, RULESETS
from tests.contract import fight

UNIT_OPTIONS = {unit_option.label: unit_option for unit_option in DEFAULT.schema.unit_options}


@pytest.mark.parametrize("recipe", ["random", "storm"])
def test_every_generated_battle_can_be_deployed_and_fought(recipe):
    for seed in range(40):
        custom = CustomBattle(DEFAULT, seed, recipe)
        custom.points = (6, 24, 24, 60)[seed % 4]
        custom.refresh()
        assert not custom.faults
        assert all(custom.left(side) <= 1 for side in SIDES) or custom.points != 24
        battle, player = Battle.start(custom.finished(), seed), computer("random", seed)
        while battle.step == "deploy":
            battle.play(player.choose(battle))
        assert all(piece.square for piece in battle.pieces)
        while battle.to_act:
            battle.play(player.choose(battle))
        assert battle.outcome.reason != "conceded"


@pytest.mark.parametrize("recipe", ["random", "storm"])
def test_a_generated_battle_keeps_the_contract(recipe, tmp_path):
    fight(Battle.start(CustomBattle(DEFAULT, 5, recipe).finished(), seed=5), 5, tmp_path, thoroughness=0.04)


def test_a_seed_repeats_a_set_up():
    assert (
        CustomBattle(DEFAULT, 3).finished()
        == CustomBattle(DEFAULT, 3).finished()
        != CustomBattle(DEFAULT, 4).finished()
    )


@pytest.mark.parametrize("recipe", ["random", "Storm"])
def test_a_scenario_file_may_have_its_ground_rolled(recipe, tmp_path):
    path = tmp_path / "rolled.yaml"
    armies = "attacker: {units: [{kind: gendarme, at: 53}]}\ndefender: {units: [{kind: foot}]}"
    path.write_text(f"ruleset: battleboard\nmap: {recipe}\n{armies}")
    grounds = [Battle.start(path, seed=seed).state.ground for seed in (1, 1, *range(2, 12))]
    assert grounds[0] == grounds[1] and len(set(grounds)) > 5
    assert all(bool(ground.fortified) == (recipe == "Storm") for ground in grounds)
    assert not any(ground.terrain(26) in ("wood", "village", "forest") for ground in grounds)
    Battle.start(path, seed=1).save(tmp_path / "save.yaml")
    assert Battle.load(tmp_path / "save.yaml").state.ground == grounds[0]


def test_9_4_an_army_is_held_to_its_points_and_to_its_room():
    custom = CustomBattle(DEFAULT, 1)
    custom.source = Ground(DEFAULT.schema.grid)
    custom.lay_ground()
    custom.disband("attacker")
    assert "no fighting unit" in custom.faults[0]
    for label, bought in (("Gendarmes", 7), ("Pontoniers", 1)):
        custom.buy("attacker", UNIT_OPTIONS[label], bought)
    assert custom.left("attacker") == 0 and not custom.can_buy("attacker", UNIT_OPTIONS["Light guns"])
    custom.points = 60
    custom.buy("attacker", UNIT_OPTIONS["Foot"], 4)
    assert not custom.can_buy("attacker", UNIT_OPTIONS["Foot"]) and custom.can_buy("attacker", UNIT_OPTIONS["Leader"])


@pytest.mark.parametrize("name", [name for name, path in shipped().items() if path.parent.name == "battleboard"])
def test_every_shipped_battle_can_be_deployed_freely(name):
    scenario = load_scenario(shipped()[name])
    assert all(unit.square is not None and unit.name for _, unit in scenario.units())
    assert scenario.briefing and "sketch" not in scenario.briefing
    for free in (*map(scenario.undeployed, SIDES), scenario.undeployed("attacker").undeployed("defender")):
        assert not list(RULESETS[scenario.ruleset].schema.flaws(free))
