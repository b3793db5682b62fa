import gc
import pickle
import weakref
from random import Random

import pytest

from game import Battle, computer
from game.core.caching import owned_cache
from game.core.grid import Grid
from game.core.ground import Ground


def test_each_owner_keeps_its_own_latest_results():
    asked = []

    @owned_cache(2)
    def terrain(ground, square):
        asked.append(square)
        return ground.terrain(square)

    bare, wooded = Ground(Grid(6, 6)), Ground(Grid(6, 6), {1: "wood"})
    assert [terrain(bare, 1), terrain(wooded, 1), terrain(bare, 1)] == ["open", "wood", "open"]
    assert asked == [1, 1]
    for square in (2, 3, 1):
        terrain(bare, square)
    assert asked == [1, 1, 2, 3, 1]
    assert pickle.loads(pickle.dumps(wooded)) == wooded


@pytest.mark.parametrize("name", ["dreux", "the-mill-road", "turnhout", "hubbardton", "barba-del-puerco"])
def test_a_ground_dies_with_its_battle(name):
    battle, random = Battle.start(name, seed=1), Random(1)
    for level in ["captain"] * 40 + ["colonel"] * 4:
        if battle.to_act:
            battle.ruleset.display.preview(battle.state, random.choice(battle.legal_actions()))
            battle.play(computer(level, seed=1).choose(battle))
    battle.ruleset.display.view(battle.state)
    ground = weakref.ref(battle.scenario.ground)
    del battle
    gc.collect()
    assert ground() is None
