"""The contract that every ruleset keeps, on small boards so crowded that everything meets everything."""

import os
from collections import Counter
from random import Random

import pytest

from game import Battle
from game.core.aims import Bring, Hold
from tests.contract import brawl, fight
from tests.rulesets.asking import flaws
from tests.rulesets.pike_and_shot.pictures import arriving, scenario

TROOPS = (
    "G:ferocious C:pistols R:caracole T:bow D:flintlock L:javelin O P:woodsman B:half:battalion_gun:last_man_standing "
    "M:plug_bayonets:disciplined M:bow:good S:fanatic:ferocious H:elite F:crossbow:levy K:jezzail K:bow W Q:limbered "
    "U A:poor Y Z"
)
SEEDS = int(os.environ.get("CROWDS", "1"))
"""For a long run: CROWDS=200 pytest tests/rulesets/pike_and_shot/test_contract.py"""


def crowd(seed, turns=2):
    """Every kind and trait, dealt between the sides and scattered over every sort of ground, around a walled corner."""
    random, cells = Random(seed), []
    generals = [f":{random.choice(['gen', 'goodgen', 'poorgen'])}" for _ in range(2)]
    for number, troops in enumerate(random.sample(TROOPS.split(), k=len(TROOPS.split()))):
        ground = random.choice("%@,#." if troops[0] == "K" else "%#~.." if troops[0] in "MSHFP" else "^=_...")
        letter = troops[0].lower() if number % 2 else troops[0]
        cells.append(f"{ground}{letter}{random.choice('^>v<')}{troops[1:]}{generals.pop() if generals else ''}")
    cells += [*"%%##@^^~,_=", "N", "n"]
    cells += "." * (61 - len(cells))
    random.shuffle(cells)
    for square, cell in ((21, "X^"), (22, "M^:petard"), (61, "x>")):
        cells.insert(square, cell)
    drawn = scenario(
        "\n".join(" ".join(cells[row : row + 8]) for row in range(0, 64, 8)),
        wall="F2-F3 H2-H3 E1-F1 F8-G8",
        gate="G2-G3",
        breach="E2-F2",
        hedge="B2-B3 C2-C3",
        fence="F6-G6",
        stream="A6-B6",
        sunken_road="C7-C8",
        river="C4-C5 D4-D5 E4-E5",
        bridges="D4-D5",
        objectives="D4 E5",
        turns=turns,
    )
    return with_comings_and_goings(drawn) if seed % 2 else drawn


def with_comings_and_goings(drawn):
    """Two units of each side and a general come late. Any attackers who end a turn in row 2 or 6 leave the board."""
    grid = drawn.ground.grid
    attackers, defenders = (
        [each for each in army.units if each.kind not in ("general", "mine")] for army in drawn.armies.values()
    )
    general = next(each for _, each in drawn.units() if each.kind == "general")
    goal = tuple(square for square in grid.squares if grid.row(square) in (1, 5))
    bring = Bring(tuple(each.id for each in attackers if each.square not in goal), goal, count=5)
    drawn = drawn.with_aims("attacker", [bring]).with_aims("defender", [Hold((grid.named["D4"],), turns=2)])
    return arriving(drawn, **{each.id: 2 for each in (*attackers[:2], *defenders[:2], general)})


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_a_crowded_battle_keeps_the_contract(seed, tmp_path):
    assert not flaws(crowd(seed))
    fight(Battle.start(crowd(seed), seed=seed), seed, tmp_path, thoroughness=0.02)


def test_the_previews_of_a_crowded_battle_are_true_to_the_dice():
    likings = {"move": 0.02, "charge": 20, "cancel": 0.1, "fire": 3}
    verified = Counter()
    for seed in range(2 * SEEDS):
        verified += brawl(Battle.start(crowd(seed), seed=seed), seed, likings, keenness=1)
    assert {"roll", "arrow", "saves", "any_casualty", "takes_a_base", "round_takes_a_base"} <= set(verified)


@pytest.mark.parametrize("seed", range(6 * SEEDS))
def test_a_battle_of_charges_never_rests_at_an_impossible_position(seed):
    likings = {"move": 0.05, "charge": 20, "cancel": 0.1}
    brawl(Battle.start(crowd(seed, turns=5), seed=seed), seed, likings)
