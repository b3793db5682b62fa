"""The editor's test of a battle's balance, which is fought in processes of its own."""

from multiprocessing import active_children

import pytest

from game.ai.simulation import wilson_interval
from game.client.screens.editor import balance
from game.client.screens.editor.balance_tab import verdict
from game.client.screens.editor.opening import open_editor
from tests.client.proofreading import Proof
from tests.files.samples import put

OUT_OF_REACH = """
title: One turn
ruleset: battleboard
options: {turns: 1}
map: {size: [6, 6]}
attacker: {units: [{kind: foot, at: 66}]}
defender: {units: [{kind: foot, at: 11}]}
"""


@pytest.fixture
def fighting(sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr(balance, "spare_cores", lambda: 1)
    player = sit_down()
    open_editor(player.app, put(tmp_path / "battle.yaml", OUT_OF_REACH))
    player.app.paint()
    player.click("Tab: Balance", "Fight or stop")
    assert len(active_children()) == 1
    return player


def test_the_result_is_shown_and_is_stale_while_the_battle_differs(fighting):
    fighting.until(lambda: not fighting.screen.details.balance.is_running)
    proof = Proof(fighting.app)
    assert proof.faults == [] and not active_children()
    for words in ("40 battles", "It favours the defender.", "Defender 40", "Night fell 40", "On average 1.0"):
        assert words in proof.words
    fighting.screen.draft.set_title("Only words")
    assert "Out of date" not in Proof(fighting.app).words
    fighting.click("Tool: hill", "33")
    assert "Out of date" in Proof(fighting.app).words
    fighting.click("Undo")
    assert "Out of date" not in Proof(fighting.app).words


def test_stopping_changing_the_battle_and_leaving_each_end_the_work(fighting):
    for clicks in (["Fight or stop"], ["Tool: hill", "33"]):
        fighting.click(*clicks)
        assert not active_children()
        fighting.click("Fight or stop")
        assert active_children()
    fighting.click("Back", "Discard")
    assert not active_children()


def test_a_lost_worker_is_told_of(fighting):
    active_children()[0].kill()
    fighting.until(lambda: not fighting.screen.details.balance.is_running)
    assert "has been killed, or has failed" in Proof(fighting.app).words


@pytest.mark.parametrize(
    ("wins", "words"), [(30, "It favours the attacker."), (24, "No clear favourite."), (10, "It favours the defender.")]
)
def test_a_side_is_favoured_only_if_chance_is_unlikely_to_explain_its_wins(wins, words):
    assert verdict(wilson_interval(wins, 40)) == words
