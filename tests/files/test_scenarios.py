"""Scenarios as people write them, and as they get them wrong."""

import codecs
import unicodedata
from dataclasses import replace

import pytest

from game import Battle
from game.files.catalogue import catalogue
from game.files.folders import Folders
from game.files.scenarios import load_scenario
from tests.files.samples import BRIDGE, HILL, RIVER, SCENARIO, edited, layer, objects, put, refusal, tmx, whole

GROUND = SCENARIO[SCENARIO.index("map:") : SCENARIO.index("attacker:")]


@pytest.fixture
def read(tmp_path):
    return lambda content: load_scenario(put(tmp_path / "bridge.yaml", content))


def test_the_clean_file_says_what_it_says(read):
    battle = Battle.start(read(SCENARIO))
    assert battle.pieces[0] == ("A1", "attacker", "gendarme", "53", "Condé's companies")
    assert [piece.square for piece in battle.pieces] == ["53", "53", "54", None, "23", "24"]
    assert battle.scenario.options == {"turns": 3, "dispensation": False}


WAYS = {
    "byte-order mark": SCENARIO.encode("utf-8-sig"),
    "UTF-16": SCENARIO.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + SCENARIO.encode("utf-16-be"),
    "UTF-16, unmarked": SCENARIO.encode("utf-16-le"),
    "Windows-1252": SCENARIO.encode("cp1252"),
    "CRLF": SCENARIO.replace("\n", "\r\n"),
    "no last newline": SCENARIO.rstrip(),
    "document marks": f"---\n# Ours\n{SCENARIO}...\n",
    "Light Horse": edited(SCENARIO, "light_horse", "Light Horse", "sunken_road", "Sunken road"),
    "light-horse": edited(SCENARIO, "light_horse", "light-horse"),
    "LightHorse": edited(SCENARIO, "light_horse", "LightHorse"),
    "plurals": edited(SCENARIO, "gendarme", "gendarmes", "hill", "hills", "heavy_guns", "heavy gun"),
    "keys in another case": edited(SCENARIO, "title", "Title", "attacker", "ATTACKER", "kind", "Kind", "lv", "LV"),
    "quoted numbers": edited(SCENARIO, "at: 53", 'at: "53"', "23:", "'23':", "turns: 3", 'turns: "3"'),
    "edges the other way round": edited(SCENARIO, "33-43:", "43-33:", "[33-43]", "[43 – 33]"),
    "pasted": edited(SCENARIO, "gendarme", "gendarme\u200b", "light_horse", "light\xa0horse"),
    "no-break spaces": edited(SCENARIO.replace("\n  ", "\n\xa0\xa0"), "briefing: ", "briefing:\xa0"),
    "full-width letters": edited(SCENARIO, "gendarme", "ｇｅｎｄａｒｍｅ", "54", "５４"),
    "no for false": edited(SCENARIO, "false", "No"),
    "ids left out": edited(SCENARIO, "id: A2, ", "", "id: D1, ", ""),
    "anchors": edited(SCENARIO, "at: 53,", "at: &here 53,", "at: 53}", "at: *here}"),
    "merges": edited(SCENARIO, "{id: D1", "&unit {id: D1", "{id: D2", "{<<: *unit, id: D2"),
    "a key for anchors": "x-stock: [&foot {kind: foot}]\n" + SCENARIO.replace("kind: foot", "<<: *foot"),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_is_the_same_battle_however_it_is_written(read, way):
    assert read(WAYS[way]) == read(SCENARIO)


@pytest.mark.parametrize("name", ["no", "1562", "010", "3:1", "1.50", "1562-12-19", "Łódź", "長篠の戦い", "पानीपत 🐘"])
def test_a_name_is_kept_as_written_even_through_a_save(read, tmp_path, name):
    scenario = read(edited(SCENARIO, "The bridge", name, "Huguenots", name, "Condé's companies", name))
    army = scenario.armies["attacker"]
    assert (scenario.title, army.name, army.units[0].name) == (name, name, name)
    battle = Battle.start(scenario)
    battle.save(tmp_path / "Сражения" / "été.yml")
    assert whole(Battle.load(tmp_path / "Сражения" / "été.yml")) == whole(battle)


def test_a_yml_file_of_the_players_is_known_by_name(read):
    put(Folders.find().scenarios / "Gué.yml", SCENARIO)
    assert "Gué" in catalogue(Folders.find())
    assert Battle.start("Gué").scenario == read(SCENARIO)


@pytest.mark.parametrize("written", ["cartes/gué.tmx", "cartes\\gué.tmx", "'.\\cartes\\GUÉ.tmx'"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_map_is_found_from_the_scenarios_folder(read, tmp_path, written, form):
    folder = tmp_path / "Schlachten für 日曜"
    put(folder / "cartes" / unicodedata.normalize(form, "gué.tmx"), tmx(layer({23: HILL}), objects(RIVER, BRIDGE)))
    found = load_scenario(put(folder / "a.yaml", edited(SCENARIO, GROUND, f"map: {written}\n")))
    assert found == read(edited(SCENARIO, ", 55: village", "", "sunken_road", "river"))


def test_with_no_title_it_takes_its_files_name(read):
    assert read(edited(SCENARIO, "The bridge", '""')) == replace(read(SCENARIO), title="bridge")


MISTAKES = """\
title: All wrong
rulset: battleboard
ruleset: battleboard
title: Again
map:
  squares: {55: village, 77: hill}
  bridges: [33-43]
attacker:
  units:
    - {id: A1, kind: gendarm, at: 53}
    - {id: A2, kind: reiters, at: 55}
\t- {id: A3, kind: foot, at: 52}
    - {id: A3, kind: foot, at: 51}
    - {id: A5, kind: foot, at: 52}
defender:
  units:
    - {kind: leader, at: 70}
"""


def test_every_mistake_is_reported_at_once_with_file_line_and_cure(read, tmp_path):
    expected = [
        (2, 'Unknown key "rulset"', 'Did you mean "ruleset"?'),
        (4, '"title" is repeated', "Keep one"),
        (6, '"77" is not on the board', "11 to 66"),
        (7, "33-43 crosses nothing", "or remove it"),
        (10, 'Unknown kind "gendarm"', 'Did you mean "gendarme"?'),
        (11, "Horse may not enter a village", "Move it"),
        (12, "indented with a tab", "Use spaces"),
        (13, "A3 is repeated", "Change one"),
        (14, "only one fighting unit", "Move one"),
        (15, "defender has no fighting unit", "Add horse, foot or heavy guns"),
        (17, '"70" is not on the board', "11 to 66"),
    ]
    for reported, (line, fault, cure) in zip(refusal(read, MISTAKES).splitlines(), expected, strict=True):
        assert reported.startswith(f"{tmp_path / 'bridge.yaml'}:{line}: ")
        assert fault in reported and cure in reported


def test_a_missing_map_is_reported_with_the_other_mistakes(read):
    missing, kind = refusal(read, edited(SCENARIO, GROUND, "map: ford.tmx\n", "gendarme", "knight")).splitlines()
    assert 'bridge.yaml:5: The map "ford.tmx" is missing. Name a Tiled' in missing
    assert 'bridge.yaml:9: Unknown kind "knight"' in kind


def test_a_fault_in_the_map_names_the_map(read, tmp_path):
    put(tmp_path / "ford.tmx", tmx(objects(BRIDGE), tileset=""))
    assert refusal(read, edited(SCENARIO, GROUND, "map: ford.tmx\n")).startswith(f"{tmp_path / 'ford.tmx'}:4: ")


def test_a_unit_of_unknown_kind_is_not_also_blamed_for_an_empty_army(read):
    lone = edited(SCENARIO, "heavy_guns", "cannon", "    - {id: D2, kind: foot, at: 24}\n", "")
    assert len(refusal(read, lone).splitlines()) == 1


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("The bridge", "Dreux: the bridge", ":1: This is not valid YAML"),
        ("title", "history: Long ago.\ntitle", ':1: Unknown key "history"'),
        ("title", "format: 1\ntitle", ':1: Unknown key "format"'),
        ("ruleset", "Title: Twice\nruleset", ':3: "Title" is repeated'),
        ("turns: 3", "turns: 0", ":4: Expected a whole number from 1 to"),
        ("34-44", "43-33", ":7: The edge 33-43 is given twice"),
        ("34-44", "34-45", ":7: 34-45 is not an edge"),
        ("Condé's companies", "Condé, prince", ':12: Unknown key "prince"'),
        ("at: 54}", "at: 54", ":14: This is not valid YAML"),
        ("at: 54", "at: 54, lv: 2", ':14: "lv" is only for leader'),
        ("at: 54", "at: *there", ':14: "*there" names no finished anchor'),
        ("Royal", "Ro\x07yal", ":17: There is a control character"),
    ],
)
def test_a_mistake_is_named_at_its_line(read, old, new, fault):
    assert f"bridge.yaml{fault}" in refusal(read, edited(SCENARIO, old, new))


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (f"```\n{SCENARIO}```\n", 1),
        (f"```yaml\n{SCENARIO}```", 1),
        (f"\n  ```yaml\n{SCENARIO}", 2),
        (f"Here is the battle\n\n```yaml\n{SCENARIO}```\n", 3),
        (f"{SCENARIO}```\n", SCENARIO.count("\n") + 1),
    ],
    ids=["bare", "with a language", "indented", "after a remark", "only the last is left"],
)
def test_a_code_fence_pasted_with_a_scenario_is_named_with_its_cure(read, content, line):
    (reported,) = refusal(read, content).splitlines()
    assert f"bridge.yaml:{line}: This line is a Markdown code fence (```)" in reported
    assert reported.endswith("Delete it, and any other line that starts with ```.")


def test_a_code_fence_within_a_briefing_is_only_text(read):
    text = edited(SCENARIO, "Force the river before nightfall.", "|\n  ```\n  Advance!\n  ```")
    assert read(text).briefing == "```\nAdvance!\n```"
    assert "Close the bracket" in refusal(read, edited(text, "at: 54}", "at: 54"))


def test_a_tag_runs_no_code(read, tmp_path):
    tagged = edited(SCENARIO, "The bridge", f"!!python/object/apply:os.mkdir ['{tmp_path / 'made'}']")
    assert ":1: Expected text" in refusal(read, tagged)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("content", "fault"), [(b"", "is empty"), (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"), (b"- a", "not a scenario")]
)
def test_some_other_file_is_refused(read, content, fault):
    assert fault in refusal(read, content)
