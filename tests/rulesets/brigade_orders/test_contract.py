"""The contract that every ruleset keeps, on small boards so crowded that everything meets everything."""

import os
from dataclasses import replace
from random import Random

import pytest

from game import Battle
from game.core.aims import Bring, Hold
from tests.contract import brawl, fight
from tests.rulesets.asking import flaws
from tests.rulesets.brigade_orders.pictures import scenario

TROOPS = "F:elite F:column F:militia:nobayonets F:levy:of12 K:rifle C C:line:of6 G G:limbered"
SEEDS = int(os.environ.get("CROWDS", "1"))
"""For a long run: CROWDS=200 pytest tests/rulesets/brigade_orders/test_contract.py"""


def crowd(seed, turns=2):
    """On each side every kind of unit and general, in three brigades, scattered over every sort of ground."""
    random, cells = Random(seed), []
    for case in (str.upper, str.lower):
        for number, troops in enumerate(random.sample(TROOPS.split(), k=len(TROOPS.split()))):
            ground = random.choice("%#,~.." if troops[0] in "FK" else "^=_%...")
            general = f":gen:{random.choice(['excellent', 'average', 'poor'])}{':d1' * (number < 2)}" * (number < 3)
            notes = f"{troops[1:]}:b{number % 3 + 1}{general}{':late' * (number == 8)}"
            cells.append(f"{ground}{case(troops[0])}{random.choice('^>v<')}{notes}")
        cells += [case("N"), f"{case('D')}:d1"]
    cells += "%%#@^^~,_=="
    cells += "." * (64 - len(cells))
    random.shuffle(cells)
    drawn = scenario(
        "\n".join(" ".join(cells[row : row + 8]) for row in range(0, 64, 8)),
        wall="F2-F3 H2-H3",
        hedge="B2-B3 C2-C3",
        fence="F6-G6",
        stream="A6-B6",
        sunken_road="C7-C8",
        river="C4-C5 D4-D5 E4-E5",
        bridges="D4-D5",
        objectives="D4 E5",
        red=random.choice(["assault Blue2", "engage Blue1", "move Red2"]),
        blue=random.choice(["hold", "move D4", "engage Red3"]),
        red2="assault Blue1",
        blue2="support Blue1 left",
        turns=turns,
        reserves=False,
    )
    return _with_aims(drawn) if seed % 2 else drawn


def _with_aims(drawn):
    """The attacker is to bring his units to the squares around them, so that some soon leave safely."""
    attacker, defender, grid = drawn.armies["attacker"], drawn.armies["defender"], drawn.ground.grid
    foot = [piece for piece in attacker.units if piece.kind in ("foot", "skirmishers")]
    goal = {square for piece in foot[:2] for square in grid.neighbours[piece.square]} - {each.square for each in foot}
    bring = Bring(tuple(piece.id for piece in foot), squares=tuple(sorted(goal)))
    hold = Hold((grid.named["E5"],), turns=2)
    armies = {"attacker": replace(attacker, aims=(bring, hold)), "defender": replace(defender, aims=(hold,))}
    return replace(drawn, armies=armies)


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_a_crowded_battle_keeps_the_contract(seed, tmp_path):
    assert not flaws(crowd(seed))
    fight(Battle.start(crowd(seed), seed=seed), seed, tmp_path, thoroughness=0.02)


@pytest.mark.parametrize("seed", range(6 * SEEDS))
def test_a_battle_of_charges_never_rests_at_an_impossible_position(seed):
    likings = {"move": 0.02, "charge": 20, "order": 0.05, "join": 0.1}
    brawl(Battle.start(crowd(seed, turns=6), seed=seed), seed, likings)


def test_every_figure_in_a_preview_is_that_of_the_dice():
    verified = set()
    for seed in range(2 * SEEDS):
        likings = {"move": 0.02, "charge": 20, "order": 0.1, "join": 0.1, "at": 0.05}
        verified.update(brawl(Battle.start(crowd(seed, turns=3), seed=seed), seed, likings, keenness=0.7))
    assert verified == {
        *("gets_through", "gets_there", "takes_a_dp", "tag", "roll", "odds", "any_hit", "two_hits", "kills", "arrow"),
        *("has_the_word", "passes_test", "first_die", "loses", "The enemy adds"),
    }
