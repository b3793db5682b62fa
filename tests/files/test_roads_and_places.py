"""Roads that cross terrain, and the names of places, in scenarios, saves and Tiled maps."""

from dataclasses import replace

import pytest

from game import Battle
from game.files.errors import FileError
from game.files.tiled import load_map
from game.files.tiled.writing import write_map
from game.rulesets import RULESETS

RULES = RULESETS["napoleonic"]
SCENARIO = """
ruleset: napoleonic
title: Over the hill
map: {size: [8, 8], squares: {C2: hill}, roads: [C2, C3], places: {C2: NAME}}
attacker: {units: [{kind: line_infantry, at: A8}, {kind: commander, at: A8}]}
defender: {units: [{kind: line_infantry, at: A1}, {kind: commander, at: A1}]}
"""


@pytest.fixture
def ground(tmp_path):
    (tmp_path / "hill.yaml").write_text(SCENARIO.replace("NAME", "Côte & <Fils>"), encoding="utf-8")
    return Battle.start(tmp_path / "hill.yaml").scenario.ground


def test_a_scenario_and_its_save_keep_them(ground, tmp_path):
    at = ground.grid.named
    assert (ground.squares, ground.roads) == ({at["C2"]: "hill", at["C3"]: "road"}, {at["C2"]})
    assert ground.places == {at["C2"]: "Côte & <Fils>"}
    Battle.start(tmp_path / "hill.yaml").save(tmp_path / "save.yaml")
    assert Battle.load(tmp_path / "save.yaml").state.ground == ground


def test_a_long_name_is_refused(tmp_path):
    (tmp_path / "long.yaml").write_text(SCENARIO.replace("NAME", "a" * 41))
    with pytest.raises(FileError, match="40 letters at most"):
        Battle.start(tmp_path / "long.yaml")


def test_a_map_is_revised_through_every_change_of_road_and_name(ground, tmp_path):
    path, hill = tmp_path / "map.tmx", ground.grid.named["C2"]
    write_map(path, ground, RULES)
    bare, road = ground.with_terrain(hill, "hill"), ground.with_terrain(hill, "road")
    wood = ground.with_terrain(hill, "wood").with_roads([hill]).with_place(hill, "Bridge")
    for wanted in (ground, bare, ground, road, wood, ground.with_terrain(hill, "open"), replace(ground, places={})):
        write_map(path, wanted, RULES, original=path)
        assert load_map(path, RULES.schema) == wanted


def test_a_road_on_any_other_layer_replaces_the_terrain_under_it(ground, tmp_path):
    path = tmp_path / "map.tmx"
    write_map(path, ground, RULES)
    path.write_text(path.read_text(encoding="utf-8").replace("crossing_roads", "roads"), encoding="utf-8")
    assert load_map(path, RULES.schema) == ground.with_terrain(ground.grid.named["C2"], "road")


@pytest.mark.parametrize(("layer", "names"), [("Places", {"B1": "Old Mill", "A3": "Ford"}), ("notes", {})])
def test_texts_and_named_points_are_places_only_on_their_layer(ground, tmp_path, layer, names):
    path = tmp_path / "map.tmx"
    write_map(path, replace(ground, places={}), RULES)
    objects = f"""<objectgroup name="{layer}">
        <object x="100" y="20" width="200" height="40"><text>Old\nMill</text></object>
        <object name="Ford" x="10" y="300"><point/></object>
        <object name="Off the board" x="-10" y="300"><point/></object>
        <object x="500" y="500"><point/></object></objectgroup></map>"""
    path.write_text(path.read_text().replace("</map>", objects))
    assert load_map(path, RULES.schema).places == {ground.grid.named[at]: name for at, name in names.items()}
