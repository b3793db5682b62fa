"""Sight and cover, between every pair of squares of rolled boards (rules 1.3 and 1.4)."""

from importlib import import_module
from itertools import combinations
from random import Random

import pytest

from game.core.grid import Grid, square_set
from game.core.ground import Ground
from game.rulesets import RULESETS
from game.tabletop.sight import Sight
from tests.tabletop.images import Image
from tests.tabletop.random_play import CROWDS, LENGTH

GRID = Grid(9, 8, lettered=True)


def rolled_ground(ruleset, random):
    schema = RULESETS[ruleset].schema
    squares = {square: random.choice(schema.terrains[1:]) for square in random.sample(GRID.squares, 20)}
    lines = {edge: random.choice(schema.lines) for edge in random.sample(GRID.edges, 40)}
    return Ground(GRID, squares, lines, bridges=frozenset(list(lines)[:4]))


def terrain_map(ruleset, ground):
    return import_module(f"game.rulesets.{ruleset.replace('-', '_')}.terrain").terrain_map_of(ground)


@pytest.mark.parametrize("seed", range(LENGTH))
@pytest.mark.parametrize("ruleset", CROWDS)
def test_sight_is_the_same_both_ways_and_like_cover_the_same_on_a_turned_or_mirrored_board(ruleset, seed):
    """Every other image of a board is made of quarter turns and a mirror."""
    random = Random(f"{ruleset} {seed}")
    ground = rolled_ground(ruleset, random)
    held = random.sample(GRID.squares, 5)
    real, troops = terrain_map(ruleset, ground), square_set(held)
    sights = {pair: real.sight(*pair, troops) for pair in combinations(GRID.squares, 2)}
    assert set(sights.values()) == set(Sight)
    for (one, other), sight in sights.items():
        assert real.sight(other, one, troops) == sight, (GRID.names[one], GRID.names[other])

    for image in (Image(GRID, quarters=1), Image(GRID, mirrored=True)):
        imaged, at = terrain_map(ruleset, image.ground(ground)), image.squares
        imaged_troops = square_set(at[square] for square in held)
        for (one, other), sight in sights.items():
            names = GRID.names[one], GRID.names[other]
            assert imaged.sight(at[one], at[other], imaged_troops) == sight, names
            assert imaged.cover(at[one], at[other]) == real.cover(one, other), names
