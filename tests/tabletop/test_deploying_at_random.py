"""Deployment keeps the contract, tells of every change, shows no notation, and does not depend on the compass."""

import re
from random import Random

import pytest

from game import Battle
from tests import contract
from tests.changes import Changes
from tests.tabletop.deployed import KINDS, SMALL, undeployed
from tests.tabletop.random_play import LENGTH, by_verb, choose
from tests.tabletop.test_symmetry import IMAGES, play_in_step
from tests.texts import texts

BEFORE_THE_BATTLE = ("deploy", "first_orders")


def check_ghosts(battle, action):
    """The pieces in a preview stand just as they do once the action has been taken."""
    display, after = battle.ruleset.display, battle.state.copy()
    battle.ruleset.machine.apply(after, action, [])
    ghosts = display.preview(battle.state, action).ghosts
    assert action.piece in {ghost.id for ghost in ghosts}
    assert set(ghosts) <= set(display.view(after).counters)


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("ruleset", KINDS)
def test_a_deployment_at_random_keeps_the_contract(ruleset, seed, tmp_path):
    battle, random = Battle.start(undeployed(ruleset, seed, SMALL, 8, 8), seed=seed), Random(seed)
    view, shown = battle.ruleset.display.view, set()
    while battle.state.turn_step in BEFORE_THE_BATTLE:
        assert not list(battle.ruleset.codec.impossibilities(battle.state))
        contract.check_decision(battle, random)
        shown.update(text for _, text in texts(battle, random, effort=1))
        if len(battle.records) % 30 == 4:
            contract.check_every_action(battle, random)
            contract.check_saving(battle, tmp_path / "midway.yaml", random)
        if battle.step == "deploy":
            for verb, actions in by_verb(battle.legal_actions()).items():
                if verb != "end":
                    check_ghosts(battle, random.choice(actions))
        before = view(battle.state)
        battle.play(choose(battle.legal_actions(), random))
        if battle.state.turn_step in BEFORE_THE_BATTLE:
            assert not list(Changes(battle, before, view(battle.state)).unexplained()), battle.records[-1].action
    assert not list(battle.ruleset.codec.impossibilities(battle.state))
    assert [text for text in shown if re.search(r"\b\d+[ad]\b|_|[{}]", text)] == []


@pytest.mark.parametrize("ruleset", KINDS)
def test_a_battle_that_is_conceded_during_deployment_can_be_saved_and_shown(ruleset, tmp_path):
    battle = Battle.start(undeployed(ruleset, 0, SMALL, 8, 8), seed=1)
    battle.play("concede")
    battle.save(tmp_path / "conceded.yaml")
    assert "gave up" in battle.ruleset.display.view(Battle.load(tmp_path / "conceded.yaml").state).verdict


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("ruleset", KINDS)
def test_deployment_goes_the_same_way_turned_or_mirrored(ruleset, seed):
    play_in_step(undeployed(ruleset, seed, SMALL, 9, 8), seed, *IMAGES[(seed + 1) % len(IMAGES)], decisions=25)
