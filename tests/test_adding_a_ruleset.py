"""The guide's example is a whole ruleset, to the engine, the files and the client as they stand."""

import re

import pytest

from game import Battle, computer
from game.ai.review import review
from game.files.folders import DATA, Folders
from game.rulesets import RULESETS
from tests.client.player import Player
from tests.contract import fight

SCENARIO = """
title: Outposts
ruleset: pickets
attacker: {units: [{id: Red, kind: picket, at: C7}, {kind: picket, at: F8}]}
defender: {units: [{id: Blue, kind: picket, at: C3}]}
"""


@pytest.fixture
def outposts(monkeypatch):
    names = {"__name__": __name__}
    exec(
        "".join(re.findall(r"```python\n(.*?)```", (DATA / "docs/adding-a-ruleset.md").read_text("utf-8"), re.S)), names
    )
    monkeypatch.setitem(RULESETS, "pickets", names["PICKETS"])
    Folders.find().scenarios.mkdir(parents=True)
    (Folders.find().scenarios / "outposts.yaml").write_text(SCENARIO)
    return "outposts"


def test_it_keeps_the_contract(outposts, tmp_path):
    for seed in range(5):
        fight(Battle.start(outposts, seed=seed), seed, tmp_path, thoroughness=0.5)


def test_it_is_played_in_the_window_and_reviewed(outposts):
    player = Player(Battle.start(outposts, dice=lambda sides: 4))
    try:
        battle = player.battle
        player.press("space")
        player.click("C7", "C6")
        player.order(computer("marshal").choose(battle))
        assert [piece.id for piece in battle.pieces if piece.square is None] == ["Red"]
        assert review(battle).accounts["defender"].hits == 1
    finally:
        player.app.close()
