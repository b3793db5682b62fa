"""The contract that every ruleset keeps, on small boards so crowded that everything meets everything."""

import os
from random import Random

import pytest

from game import Battle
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
    return scenario(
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
        blue2="support Blue1 left",
        turns=turns,
        reserves=False,
    )


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_a_crowded_battle_keeps_the_contract(seed, tmp_path):
    assert not flaws(crowd(seed))
    fight(Battle.start(crowd(seed), seed=seed), seed, tmp_path, thoroughness=0.02)


@pytest.mark.parametrize("seed", range(6 * SEEDS))
def test_a_battle_of_charges_never_rests_at_an_impossible_position(seed):
    likings = {"move": 0.02, "charge": 20, "order": 0.05, "join": 0.1}
    brawl(Battle.start(crowd(seed, turns=6), seed=seed), seed, likings)
