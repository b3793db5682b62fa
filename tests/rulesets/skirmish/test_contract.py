"""The contract that every ruleset keeps, on small boards so crowded that everything meets everything."""

import os
from dataclasses import replace
from random import Random

import pytest

from game import Battle
from game.core.actions import Action
from game.core.aims import Bring, Hold
from tests.contract import brawl, fight
from tests.rulesets.asking import flaws
from tests.rulesets.skirmish.pictures import scenario

BODIES = (
    ["R:line:thin_red_line:crack R:line:thin_red_line:crack C:line:thin_red_line:crack M:line:thin_red_line:crack"],
    ["E:attack:pas_de_charge:crack E:attack:pas_de_charge:crack"] * 2,
    ["C:open:quick_fire R:closed:tally_ho"] * 2,
    ["R<:square R:square:stubborn M>:square"],
    ["D:line:quick_fire S:line:quick_fire H:tally_ho"],
    ["N:line:aggressive T:line W:weedy"],
)
LOOSE = "L:rifle:quick_fire K:support I G:quick_fire G:limbered:heavy V A E:s1 O:s2 P R:late:c2:s2:line R:late:c2:line"
SEEDS = int(os.environ.get("CROWDS", "1"))
"""For a long run: CROWDS=200 pytest tests/rulesets/skirmish/test_contract.py"""


def _force(random):
    """Four rows of ten, the foremost first."""
    rows = [["."] * 10 for _ in range(4)]
    for left, body in zip((0, 5), random.sample(BODIES, 2), strict=True):
        for y, rank in enumerate(body):
            rows[y][left : left + len(rank.split())] = rank.split()
        rows[0][left] += f":s{random.randint(2, 4)}"
    free = [(x, y) for y in range(4) for x in range(10) if rows[y][x] == "."]
    pieces = [*LOOSE.split(), *"%%#@^~,_==="]
    for (x, y), piece in zip(random.sample(free, len(pieces)), pieces, strict=True):
        rows[y][x] = piece
    return rows


def _with_aims(army, grid):
    """Its lancers, a leader and one of its late groups arrive in turn 2. Four groups leave once they move."""
    by_kind = {unit.kind: unit for unit in army.units if unit.square is not None}
    late = [by_kind["leader"], by_kind["lancers"], next(unit for unit in army.units if unit.square is None)]
    units = [replace(unit, settings={**unit.settings, "arrives": 2}) if unit in late else unit for unit in army.units]
    bearers = [unit for unit in army.units if unit.kind in ("skirmishers", "light_infantry", "wagon", "lancers")]
    goal = tuple(square for square in grid.squares if square not in {unit.square for unit in bearers})
    aims = Bring(tuple(unit.id for unit in bearers), squares=goal), Hold((grid.named["D5"], grid.named["G6"]), turns=2)
    return replace(army, units=tuple(units), aims=aims)


def crowd(seed, turns=2):
    """On each side two formations, every other sort of piece, and every sort of ground."""
    random = Random(seed)
    rows = [[cell.lower() for cell in rank] for rank in reversed(_force(random))] + [["."] * 10] * 2 + _force(random)
    drawn = scenario(
        "\n".join(" ".join(rank) for rank in rows),
        wall="E5-F5 E6-F6 A1-A2 J9-J10",
        hedge="B5-B6 C5-C6",
        fence="G6-G7 H6-H7",
        stream="A5-A6",
        river="I5-I6 J5-J6 B5-C5",
        bridges="J5-J6",
        objectives="D5 E6",
        turns=turns,
        morale=random.choice([0, 15, 15]),
    )
    return replace(drawn, armies={side: _with_aims(army, drawn.ground.grid) for side, army in drawn.armies.items()})


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_crowded_battle_keeps_the_contract(seed, tmp_path):
    assert not flaws(crowd(seed))
    fight(Battle.start(crowd(seed), seed=seed), seed, tmp_path, thoroughness=0.02)


def _neighbours(battle, action, random):
    """Orders that are well formed, but may not be allowed."""
    ids = [piece.id for piece in battle.pieces]
    yield from (action._replace(verb=verb) for verb in battle.ruleset.machine.decision(battle.state).by_verb)
    yield from (action._replace(**{part: random.choice(ids)}) for part in ("piece", "target", "manner"))


def _refusals_have_reasons(battle, action, random):
    for other in _neighbours(battle, action, random):
        assert "do not allow that" not in str(battle.refusal(Action.parse(str(other)))), other


@pytest.mark.parametrize("seed", range(3 * SEEDS))
def test_a_hard_fought_battle_never_rests_at_an_impossible_position_nor_refuses_without_a_reason(seed):
    likings = {"move": 0.02, "deploy": 0.1, "end": 0.2, "never": 0.02, "turn": 0.3, "charge": 4, "wheel": 3, "card": 3}
    brawl(Battle.start(crowd(seed, turns=8), seed=seed), seed, likings, _refusals_have_reasons)
