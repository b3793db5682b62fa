"""The contract that every ruleset keeps, on small boards so crowded that everything meets everything."""

import os
from dataclasses import replace
from random import Random

import pytest

from game import Battle
from game.core.actions import Refusal
from game.core.aims import Bring
from game.rulesets.napoleonic import command
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from tests.contract import brawl, fight
from tests.rulesets.asking import flaws
from tests.rulesets.napoleonic.pictures import scenario

TROOPS = "I:col I:col L:bande M:march N:sq G:large R:bande I:bande S S H D:march C:small A B:limb T F:limb L"
SEEDS = int(os.environ.get("CROWDS", "2"))
"""For a long run: CROWDS=200 pytest tests/rulesets/napoleonic/test_contract.py"""


def crowd(seed, turns=2):
    """Every kind in every formation, dealt between the sides and scattered over every sort of ground."""
    random, cells = Random(seed), []
    for number, troops in enumerate(random.sample(TROOPS.split(), k=len(TROOPS.split()))):
        skirmishing = troops == "S" or "bande" in troops
        ground = random.choice("%%#.." if skirmishing else "#,..." if troops[0] in "ILG" else "^=~_...")
        letter = troops[0].lower() if number % 2 else troops[0]
        cells.append(f"{ground}{letter}{random.choice('^>v<')}{troops[1:]}{random.choice(['', '', ':2', ':3'])}")
    cells += "%%%##@^^~,_==="
    cells += "." * (64 - len(cells))
    random.shuffle(cells)
    drawn = scenario(
        "\n".join(" ".join(cells[row : row + 8]) for row in range(0, 64, 8)),
        hedge="B2-B3 C2-C3",
        fence="F2-G2",
        stream="A6-B6",
        wall="F6-F7 G6-G7",
        river="C4-C5 D4-D5 E4-E5",
        bridges="D4-D5",
        objectives="D4 E5",
        turns=turns,
    )
    return with_comings_and_goings(drawn, random)


def with_comings_and_goings(drawn, random):
    """In each army a unit and a commander arrive in turn 2, and units leave if they end a turn on a road."""
    roads = tuple(square for square in drawn.ground.grid.squares if drawn.ground.terrain(square) == "road")
    for side, army in drawn.armies.items():
        units = [unit for unit in army.units if unit.kind != "commander"]
        late = {random.choice(units).id, army.units[-1].id}
        pieces = [replace(u, settings={**u.settings, "arrives": 2}) if u.id in late else u for u in army.units]
        leaving = tuple(unit.id for unit in units if unit.square not in roads)
        drawn = drawn.with_units(side, pieces).with_aims(side, [Bring(leaving, roads)])
    return drawn


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_crowded_battle_keeps_the_contract(seed, tmp_path):
    assert not flaws(crowd(seed))
    fight(Battle.start(crowd(seed), seed=seed), seed, tmp_path, thoroughness=0.02)


@pytest.mark.parametrize("seed", range(4 * SEEDS))
def test_a_battle_of_charges_never_rests_at_an_impossible_position(seed):
    likings = {"move": 0.05, "charge": 20}
    brawl(Battle.start(crowd(seed, turns=4), seed=seed), seed, likings)


def check_the_quick_lists(battle, action, random):
    """They must be what asking of each unit gives, in a state that has worked nothing out beforehand."""
    state = battle.state
    fresh = state.copy()
    fresh.restore()
    own = state.standing(state.phasing)
    assert command.awaiting_orders(state) == [unit for unit in own if not command.why_cannot_be_ordered(state, unit)]
    for unit in random.sample(list(state.at.values()), k=2):
        moves = random.choice([1, 3])
        kept, anew = Manoeuvres(state, unit.side), Manoeuvres(fresh, unit.side)
        enemies = fresh.units_in(anew.enemies)
        chargeable = [enemy for enemy in enemies if not isinstance(anew.charge(unit, enemy, moves), Refusal)]
        assert kept.targets(unit, moves) == chargeable
        assert kept.destinations(unit, moves) == anew.destinations(unit, moves)


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_the_quick_lists_of_moves_and_charges_agree_with_the_rules(seed):
    brawl(Battle.start(crowd(seed, turns=3), seed=seed), seed, {"move": 0.2, "charge": 5}, check_the_quick_lists)
