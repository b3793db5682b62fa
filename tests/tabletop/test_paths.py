"""The search for where a move can go, against one that tries every way, and listing the moves that it finds."""

from math import inf
from random import Random

import pytest

from game.core.grid import Grid, contains, square_set
from game.core.ground import Ground
from game.tabletop.listing import actions_to
from game.tabletop.paths import Reach, reach
from game.tabletop.ways import Going, Ways

GRID = Grid(9, 8, lettered=True)
GOING = Going(rates={"open": 1, "rough": 2, "building": 1}, tolls={"hedge": 6, "building": 6})


def rolled_ways(random):
    squares = {square: random.choice(["rough", "building", "forest"]) for square in random.sample(GRID.squares, 18)}
    lines = {edge: random.choice(["hedge", "river"]) for edge in random.sample(GRID.edges, 16)}
    return Ways(Ground(GRID, squares, lines, bridges=frozenset(list(lines)[:4])), GOING, scale=6)


def needs_by_every_way(ways, start, allowance, barred, halts):
    needs = {start: 0}
    tried = set()

    def go_on(square, spent):
        if (square, spent) in tried or (square != start and contains(halts, square)):
            return
        tried.add((square, spent))
        for other in GRID.neighbours[square]:
            # A halt may be entered, but like a barred square it cannot be squeezed past.
            cost = ways.cost(square, other, barred | halts & ~square_set([other]))
            if cost and spent + cost / 2 <= allowance:
                needs[other] = min(needs.get(other, inf), spent + cost / 2)
                go_on(other, spent + cost)

    go_on(start, 0)
    return needs


@pytest.mark.parametrize("seed", range(20))
def test_a_reach_is_what_trying_every_way_finds(seed):
    random = Random(seed)
    ways = rolled_ways(random)
    start, *others = random.sample(GRID.squares, 13)
    barred, halts = square_set(others[:7]), square_set([*others[7:], start])
    found = Reach(ways, start, 30, barred, halts)
    needs = needs_by_every_way(ways, start, 30, barred, halts)
    assert found.needs == needs
    assert [found.need(square) for square in GRID.squares] == [needs.get(square, inf) for square in GRID.squares]
    assert found.squares == square_set(needs)
    assert found.within(12) == square_set(square for square in needs if needs[square] <= 12)
    for end in needs.keys() - {start}:
        square, spent = start, 0
        for onward, need in found.path(end):
            cost = ways.cost(square, onward, barred)
            assert need == spent + cost / 2
            square, spent = onward, spent + cost
        assert (square, need) == (end, needs[end])


def test_a_reach_is_used_again_only_if_it_still_holds():
    random = Random(1)
    ways = rolled_ways(random)
    for start in random.sample(GRID.squares, 6):
        assert reach(ways, start, 12, 0, 0) is reach(ways, start, 12, 0, 0)
        for square in GRID.squares:
            for barred, halts in ((0, 0), (square_set([square]), 0), (0, square_set([square]))):
                assert reach(ways, start, 12, barred, halts).needs == Reach(ways, start, 12, barred, halts).needs


@pytest.mark.parametrize("names", [[], ["A1"], ["I1", "A2", "I8"]])
def test_there_is_an_action_for_each_square_of_a_set_in_their_order(names):
    actions = actions_to(GRID, "move", "Gds", square_set(GRID.named[name] for name in names))
    assert [str(action) for action in actions] == [f"move Gds {name}" for name in names]
