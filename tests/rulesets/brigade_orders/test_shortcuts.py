"""What is worked out in a quick way, or kept from one action to the next, agrees with the slow and simple way."""

from random import Random

import pytest

from game import Battle
from game.core.grid import contains, square_set
from game.core.sides import SIDES
from game.rulesets.brigade_orders.contours import Contours
from game.rulesets.brigade_orders.movement import Manoeuvres
from game.rulesets.brigade_orders.terrain import Mover, terrain_map_of
from game.tabletop import charges
from game.tabletop.geometry import COMPASS
from game.tabletop.ways import marches
from tests.contract import brawl
from tests.rulesets.brigade_orders.test_contract import crowd


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("arm", ["foot", "skirmishers", "cavalry"])
def test_contours_give_the_distances_of_a_search_square_by_square(seed, arm):
    ways = terrain_map_of(crowd(seed).ground).ways[Mover(arm)]
    squares = ways.grid.squares
    for goals in (0, ways.closed, *(square_set(Random(seed).sample(squares, count)) for count in (1, 3))):
        contours, expected = Contours(ways, goals), marches(ways, goals)
        assert [contours.distance(square) for square in squares] == [
            distance if distance < ways.farthest else None for distance in expected
        ]
        assert contours.within(12) == square_set(square for square in squares if expected[square] <= 12)
        assert contours.nearer_than(12) == square_set(square for square in squares if expected[square] < 12)


@pytest.mark.parametrize("seed", range(4))
def test_a_unit_can_end_just_where_it_has_a_leg(seed):
    state = Battle.start(crowd(seed), seed=seed).state
    for unit in state.at.values():
        manoeuvres = Manoeuvres(state, unit.side)
        legs = manoeuvres.legs(unit)
        for square in state.grid.squares:
            assert contains(legs.ends, square) == bool(legs.to(square))
            for facing in COMPASS:
                assert manoeuvres.leg_to(unit, square, facing) == legs.to(square).get(facing)


def test_the_frontage_that_a_state_keeps_follows_its_units():
    def check(battle, action, random):
        afresh = battle.state.copy()
        afresh.restore()
        for side in SIDES:
            assert charges.frontage(battle.state, side) == charges.frontage(afresh, side)

    brawl(Battle.start(crowd(1), seed=1), 1, {"move": 0.05, "charge": 20, "order": 0.05}, before_each=check)
