"""What is written twice or kept up to date for speed must agree with the plain statement of it."""

import pytest

from game import Battle
from game.core.orders import OrderStep
from tests.contract import brawl
from tests.test_contract import EVERYTHING

LIKINGS = {"leave": 0.3, "bridge": 5, "dig": 5, "fire": 5}
DERIVED = ("ground", "pieces", "stacks", "held", "fighting", "light_horse", "survivors", "losses")


@pytest.mark.parametrize("seed", range(6))
def test_the_quick_list_of_moves_is_what_the_orders_give_one_by_one(seed):
    def check(battle, action, random):
        step = battle.ruleset.machine.decision(battle.state)
        assert step.actions(battle.state) == OrderStep.actions(step, battle.state)

    brawl(Battle.start(EVERYTHING if seed else "dreux", seed=seed), seed, LIKINGS, check)


@pytest.mark.parametrize("seed", range(3))
def test_a_boards_indexes_are_what_they_would_be_if_worked_out_afresh(seed):
    def check(battle, action, random):
        afresh = battle.state.copy()
        afresh.restore()
        for name in DERIVED:
            assert getattr(afresh, name) == getattr(battle.state, name), name

    brawl(Battle.start(EVERYTHING, seed=seed), seed, LIKINGS, check)
