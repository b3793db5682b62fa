"""A player's own armies."""

from dataclasses import replace

import pytest

from game import Battle
from game.core.scenario import Army, Unit
from game.files.army_files import NameTaken, army_path, load_army, save_army, saved_armies
from game.files.catalogue import catalogue
from game.files.folders import Folders
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS
from tests.files.samples import SCENARIO, edited, put, refusal

BATTLEBOARD = RULESETS["battleboard"]
GUARDS = """\
ruleset: battleboard
name: My guards
colour: green
units:
  - {kind: gendarme, name: The household}
  - {kind: foot, trait: pioneers}
  - {kind: leader}
"""
UNITS = (
    Unit("", "gendarme", name="The household"),
    Unit("", "foot", settings={"trait": "pioneers"}),
    Unit("", "leader"),
)
ARMY = Army("My guards", UNITS, colour="green")


def test_an_army_is_saved_without_its_ids_and_squares():
    path = army_path(Folders.find(), ARMY.name)
    save_army(path, BATTLEBOARD, replace(ARMY, units=(replace(UNITS[0], id="A1", square=3), *UNITS[1:])))
    assert path.read_text().partition("\n")[2] == GUARDS
    assert load_army(path).army == ARMY


@pytest.mark.parametrize("name", ["no", "1812", "null", "../../x", "Ney: #1 [old]", "Семёновцы", "???"])
def test_any_name_is_kept_as_text_and_stays_in_the_folder(name, home):
    path = army_path(Folders.find(), name)
    save_army(path, BATTLEBOARD, replace(ARMY, name=name))
    assert path.parent == home / "armies"
    assert load_army(path).army.name == name


def test_nothing_is_overwritten_unasked_and_only_an_army_ever_is(tmp_path):
    path, scenario = put(tmp_path / "guards.yaml", GUARDS), put(tmp_path / "bridge.yaml", SCENARIO)
    with pytest.raises(NameTaken):
        save_army(path, BATTLEBOARD, replace(ARMY, name="Others"))
    assert "This is an army" in refusal(Battle.start("dreux").save, path)
    assert "not an army" in refusal(lambda: save_army(scenario, BATTLEBOARD, ARMY, overwrite=True))
    assert (load_army(path).army, scenario.read_text(encoding="utf-8")) == (ARMY, SCENARIO)
    save_army(path, BATTLEBOARD, replace(ARMY, name="Others"), overwrite=True)
    assert load_army(path).army.name == "Others"


def test_armies_are_listed_by_ruleset_and_a_bad_one_hides_no_other():
    folders = Folders.find()
    folders.armies.mkdir(parents=True)
    put(folders.armies / "guards.yaml", GUARDS)
    put(folders.armies / "leaderless.yml", "ruleset: pike-and-shot\nunits: [{kind: pike_and_shot}]")
    bad = put(folders.armies / "bad.yaml", edited(GUARDS, "gendarme", "gendarm", "leader", "leader, at: 53"))
    assert [each.army.name for each in saved_armies(folders).armies] == ["leaderless", "My guards"]
    armies, unreadable = saved_armies(folders, "battleboard")
    assert [each.army for each in armies] == [ARMY]
    kind, square = unreadable[bad].lines
    assert kind.endswith('bad.yaml:5: Unknown kind "gendarm". Did you mean "gendarme"?')
    assert "bad.yaml:7: An army file gives no squares" in square


def test_an_army_is_no_battle_and_a_battle_is_no_army(tmp_path):
    folders = Folders.find()
    folders.scenarios.mkdir(parents=True)
    path = put(folders.scenarios / "guards.yaml", GUARDS)
    assert "guards" not in catalogue(folders)
    for opening in (Battle.start, Battle.load):
        assert "This is an army, not a battle" in refusal(opening, path)
    assert "This is a scenario, not an army" in refusal(load_army, put(tmp_path / "bridge.yaml", SCENARIO))


def test_a_scenario_takes_an_army_from_beside_it_or_from_the_players_own(tmp_path):
    save_army(army_path(Folders.find(), "mine"), BATTLEBOARD, ARMY)
    put(tmp_path / "theirs.yaml", GUARDS)
    text = "ruleset: battleboard\nattacker: {army: mine}\ndefender: {army: theirs.yaml, name: Rebels}"

    def read(content):
        return load_scenario(put(tmp_path / "battle.yaml", content))

    attacker, defender = read(text).armies.values()
    assert (attacker.name, attacker.colour, defender.name) == ("My guards", "green", "Rebels")
    assert [unit.id for unit in (*attacker.units, *defender.units)] == ["A1", "A2", "A3", "D1", "D2", "D3"]
    assert 'battle.yaml:2: The army "yours" is missing' in refusal(read, edited(text, "mine", "yours"))
    assert "is for battleboard, not skirmish" in refusal(read, edited(text, "battleboard", "skirmish"))
    put(tmp_path / "theirs.yaml", edited(GUARDS, "green", "grean"))
    assert 'theirs.yaml:3: Unknown colour "grean"' in refusal(read, text)
