"""A battleboard position in format 2: how it reads, and which edits to it are refused."""

import pickle

import pytest

from game import Battle
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal
from tests.rulesets.asking import destinations, where


@pytest.fixture(scope="module")
def text():
    return save_text(Battle.load(FROZEN).snapshot())


@pytest.fixture
def load(tmp_path, text):
    return lambda *changes: Battle.load(put(tmp_path / "save.yaml", edited(text, *changes)))


@pytest.mark.parametrize(
    "line",
    [
        "    A1: {square: 43}",
        "    A3: {square: none, fate: destroyed}",
        "  turned_light_horse: [A2, A7]",
        "  bridges_built: [32-42]",
        "  earthworks_dug: [54]",
        "  attacks: {D2: A8}",
        "  supports: {D1: D2}",
    ],
)
def test_a_position_names_everything(text, line):
    assert line in text.splitlines()


def test_a_piece_that_an_edit_brings_back_is_no_longer_a_loss(load, tmp_path):
    before = load()
    after = load("    A3: {square: none, fate: destroyed}\n", "    A3: {square: 62}\n")
    assert where(after, "A3") == ["62"]
    assert after.state.losses["attacker"] == before.state.losses["attacker"] - after.state.pieces["A3"].cost
    prove(after, tmp_path)


def test_works_and_a_leaders_change_can_be_edited_away(load):
    battle = load(
        *("  bridges_built: [32-42]\n", "  bridges_built: []\n"),
        *("  earthworks_dug: [54]\n", "  earthworks_dug: []\n"),
        *("  turned_light_horse: [A2, A7]\n", "  turned_light_horse: [A7]\n"),
    )
    assert battle.state.ground == battle.scenario.ground
    assert battle.pieces[1].kind == "leader"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("  A4: {square: 51}\n", "  A4: {square: 43}\n", "only one fighting unit"),
        ("  A9: {square: 66}\n", "  A9: {square: 11}\n", "only one side's pieces"),
        ("  A1: {square: 43}\n", "  A1: {square: 55}\n", "Horse may not enter a village"),
        ("  A4: {square: 51}\n", "  A4: {square: 71}\n", '"71" is not on the board'),
        ("  A4: {square: 51}\n", "  A4: {square: none}\n", "the battle has begun"),
        ("  A4: {square: 51}\n", "  A4: {square: 51, fate: left}\n", "both a square and a fate"),
        ("  A4: {square: 51}\n", "  A4: {square: none, fate: eaten}\n", 'Unknown fate "eaten"'),
        ("    A4: {square: 51}\n", "", "A4 is missing"),
        ("  A8: {square: 45}\n", "  A8: {square: 65}\n", "D2 cannot be firing at A8"),
        ("  A8: {square: 45}\n", "  A8: {square: none, fate: destroyed}\n", "A8 is not on the board"),
        ("  turn: 3\n", "  turn: 9\n", "from 1 to 8"),
        ("  steps: [allocate]\n", "  steps: [lunch]\n", "cannot be waiting at"),
        ("  steps: [allocate]\n", "  steps: [move]\n", 'Nothing can be under "attacks"'),
        ("  steps: [allocate]\n", "  steps: [over]\n", "has an outcome exactly when"),
        ("  attacks: {D2: A8}\n", "  attacks: {D2: D1}\n", "not opposed"),
        ("  attacks: {D2: A8}\n", "  attacks: {Z9: A8}\n", 'no such piece as "Z9"'),
        ("  supports: {D1: D2}\n", "  supports: {D6: D2}\n", "pairs heavy guns"),
        ("  hit: []\n", "  hit: [A1]\n", "nobody fired at it"),
        ("  fleeing: []\n", "  fleeing: [A3]\n", "A3 is not on the board"),
        ("  turned_light_horse: [A2, A7]\n", "  turned_light_horse: [A1]\n", "A1 is no leader"),
        ("  spent: [A4, A5]\n", "  spent: [A4, A5, A1]\n", "A1 has no pontoniers"),
        ("  bridges_built: [32-42]\n", "  bridges_built: [51-52]\n", "crosses nothing"),
        ("  bridges_built: [32-42]\n", "  bridges_built: [32-42, 31-41]\n", "More bridges"),
        ("  earthworks_dug: [54]\n", "  earthworks_dug: [23]\n", "not open ground"),
        ("  earthworks_dug: [54]\n", "  earthworks_dug: [54, 56]\n", "More earthworks"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(load, old, new, reason):
    assert reason in refusal(load, old, new)


def test_a_scenario_that_has_been_played_can_still_be_pickled_and_started_afresh():
    battle = Battle.start("dreux", seed=1)
    opening = battle.legal_actions()
    piece = opening[0].piece
    battle.play(opening[0])
    assert not destinations(battle, piece)
    assert Battle.start(battle.scenario, seed=1).legal_actions() == opening
    assert Battle.start(pickle.loads(pickle.dumps(battle.scenario)), seed=1).legal_actions() == opening
