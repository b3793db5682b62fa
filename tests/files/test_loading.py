"""Saves that are old, cut off, edited or from the future."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import game
from game import Battle
from game.core.view import unstyled
from game.files.file_kinds import is_save
from game.files.scenarios import load_scenario
from tests.files.samples import FROZEN, SCENARIO, edited, play_on, prove, put, refusal, retell, whole

TEXT = FROZEN.read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    return lambda content: Battle.load(put(tmp_path / "save.yaml", content))


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(FROZEN)
    assert battle.scenario.title == "Le gué d'Épinay: 1562"
    assert (battle.turn, battle.step, battle.to_act) == (3, "allocate", "defender")
    assert battle.players == {"attacker": "human", "defender": "captain"}
    assert (battle.generator.seed, battle.generator.rolled) == (151, 11)
    assert battle.pieces[1] == ("A2", "attacker", "light_horse", "12", "Condé")
    assert [piece.id for piece in battle.pieces if not piece.square] == ["A3", "A7", "D3", "D5", "D7"]
    assert (battle.state.attacks, battle.state.supports) == ({"D2": "A8"}, {"D1": "D2"})
    assert len(battle.records) == 48
    battle.undo()
    assert "support D1 D2" in map(str, battle.legal_actions())


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(FROZEN))]
    assert log[0] == "Deployment · Huguenots"
    assert {"A4 Foot build a bridge from 42 to 32", "D4 Guise flees to 14", "D5 Light guns are captured"} <= set(log)
    prove(Battle.load(FROZEN), tmp_path)


def test_it_still_opens_and_replays_whole_when_units_values_have_changed(tmp_path):
    """In a copy of the game, horse are too slow for the moves in this history, and foot too weak for its shots."""
    shutil.copytree(Path(game.__file__).parent, tmp_path / "game")
    table = tmp_path / "game" / "rulesets" / "battleboard" / "units.yaml"
    units = yaml.safe_load(table.read_text(encoding="utf-8"))
    for kind in ("gendarme", "light_horse", "leader", "foot"):
        units["kinds"][kind] |= {"move": 1, "cv": 1, "cost": 5}
    table.write_text(yaml.safe_dump(units))
    script = """
from pathlib import Path
from tests.files.samples import *
battle = Battle.load(FROZEN)
assert battle.state.pieces["A1"].kind.move == 1
print(ascii(whole(battle)[3]), len(retell(battle)))
prove(battle, Path())
"""
    settings = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    told = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=settings, text=True)
    battle = Battle.load(FROZEN)
    assert told.strip() == f"{whole(battle)[3]!a} {len(retell(battle))}"


def test_a_save_cut_at_any_lines_end_is_noticed(load):
    lines = TEXT.splitlines(keepends=True)
    for kept in range(len(lines)):
        assert "cut short" in refusal(load, "".join(lines[:kept])), kept


def test_a_save_cut_at_any_byte_is_known_for_a_save_and_refused(load, tmp_path):
    data = TEXT.encode().rstrip()
    for size in [*range(1, 330), *range(330, len(data), 41), *range(len(data) - 30, len(data))]:
        assert "cut short" in refusal(load, data[:size]), size
        assert is_save(tmp_path / "save.yaml"), size


def test_a_save_whose_end_a_power_cut_left_as_zeros_is_refused(load, tmp_path):
    assert "damaged" in refusal(load, TEXT.encode()[:4096].ljust(len(TEXT), b"\0"))
    assert is_save(tmp_path / "save.yaml")


@pytest.mark.parametrize("text", [edited(TEXT, "format: 1", "format: 7"), "format: '7'  # new\n}{ nothing we know"])
def test_a_newer_format_is_refused_naming_both_versions(load, text):
    assert "in format 7, and this version of the game reads up to format 2" in refusal(load, text)


def test_a_save_and_a_scenario_are_not_taken_for_each_other(load):
    assert "a scenario, not a saved battle" in refusal(load, SCENARIO)
    assert "a saved battle, not a scenario" in refusal(load_scenario, FROZEN)


@pytest.mark.parametrize(
    "content",
    [TEXT.replace("\n", "\r\n").encode("utf-16"), TEXT.encode("utf-8-sig"), yaml.safe_dump(yaml.safe_load(TEXT))],
    ids=["UTF-16 and CRLF", "byte-order mark", "through a script"],
)
def test_a_save_that_another_program_wrote_again_is_the_same(load, content):
    assert whole(load(content)) == whole(Battle.load(FROZEN))


def test_a_possible_edit_is_played_from_and_kept(load, tmp_path):
    battle = load(edited(TEXT, "    A4: 51", "    A4: 62"))
    assert battle.pieces[3].square == "62"
    prove(battle, tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("  A4: 51\n", "  A4: 43\n", "only one fighting unit"),
        ("  A9: 66\n", "  A9: 11\n", "only one side's pieces"),
        ("  A1: 43\n", "  A1: 55\n", "Horse may not enter a village"),
        ("  A4: 51\n", "  A4: 61\n", "Nobody may enter a forest"),
        ("  A4: 51\n", "  A4: 71\n", '"71" is not on the board'),
        ("  A4: 51\n", "  A4: waiting\n", "the battle has begun"),
        ("    A4: 51\n", "", "A4 is missing"),
        ("  A4: 51\n", "  A4: 51\n    Z9: 52\n", 'no such piece as "Z9"'),
        ("  A8: 45\n", "  A8: 65\n", "D2 cannot be firing at A8"),
        ("  A8: 45\n", "  A8: destroyed\n", "A8 is not on the board"),
        ("  turn: 3\n", "  turn: 9\n", "from 1 to 8"),
        ("  steps: [allocate]\n", "  steps: [lunch]\n", "cannot be waiting at"),
        ("  steps: [allocate]\n", "  steps: [move]\n", 'Nothing can be under "attacks"'),
        ("  steps: [allocate]\n", "  steps: [deploy]\n", "still deploying"),
        ("  steps: [allocate]\n", "  steps: [over]\n", "has an outcome exactly when"),
        ("  attacks: [[D2, A8]]\n", "  attacks: [[D2, D1]]\n", "not opposed"),
        ("  supports: [[D1, D2]]\n", "  supports: [[D6, D2]]\n", "pairs heavy guns"),
        ("  turned_light_horse: [A2, A7]\n", "  turned_light_horse: [A1]\n", "A1 is no leader"),
        ("  spent: [A4, A5]\n", "  spent: [A4, A5, A1]\n", "A1 has no pontoniers"),
        ("  bridges_built: [32-42]\n", "  bridges_built: [51-52]\n", "crosses nothing"),
        ("  bridges_built: [32-42]\n", "  bridges_built: [32-42, 31-41]\n", "More bridges"),
        ("  earthworks_dug: [54]\n", "  earthworks_dug: [23]\n", "not open ground"),
        ("  earthworks_dug: [54]\n", "  earthworks_dug: [54, 56]\n", "More earthworks"),
        ("rolled: 11", "rolled: -1", "whole number from 0"),
        ("defender: captain", "defender: captian", 'Did you mean "captain"'),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(load, old, new, reason):
    assert reason in refusal(load, edited(TEXT, old, new))


def test_an_army_with_no_fighting_unit_is_refused(load, tmp_path):
    Battle.start(put(tmp_path / "bridge.yaml", SCENARIO)).save(tmp_path / "fresh.yaml")
    text = (tmp_path / "fresh.yaml").read_text(encoding="utf-8")
    wagons = edited(text, "kind: heavy_guns", "kind: wagon", "D2, kind: foot", "D2, kind: wagon")
    assert "The defender has no fighting unit" in refusal(load, wagons)


def test_undo_does_not_go_back_into_a_past_that_was_edited_to_be_impossible(load):
    battle = load(edited(TEXT, "changes: {attacks: [[D2, A8]]}}", "changes: {attacks: [[D2, A8]], pieces: {A4: 43}}}"))
    with pytest.raises(game.IllegalAction):
        battle.undo()
    assert play_on(battle, 1000).outcome


@pytest.mark.parametrize("seed", [0, -5, 10**200])
def test_any_seed_is_kept(tmp_path, seed):
    Battle.start("dreux", seed=seed).save(tmp_path / "save.yaml")
    assert Battle.load(tmp_path / "save.yaml").generator.seed == seed
