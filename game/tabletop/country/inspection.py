"""Whether a rolled ground is fit to fight on. One that is not is thrown out, and another is rolled."""

from collections.abc import Collection, Mapping

from game.core.grid import Square, square_set
from game.core.ground import OPEN, ROAD, Ground
from game.core.sides import Side
from game.tabletop.country.draft import BUILDING, HILL, VILLAGE
from game.tabletop.country.palette import Palette
from game.tabletop.ways import Ways, marches

LEVEL_GOING = (OPEN, ROAD, HILL)
"""The terrains that troops of every arm can stand in, under every ruleset."""
LEEWAY = 0.012
"""By what share of the board's squares the halves of a fair ground may differ, in hills or in hindrances."""
HOUSES_LEEWAY = 1.5
HEAD_START = 0.5
"""How many squares nearer to the average objective one edge of a fair ground may be."""


def is_fightable(
    ground: Ground, palette: Palette, zones: Mapping[Side, Collection[Square]], room: Mapping[Side, int]
) -> bool:
    """Whether each zone has so many squares of level going, and every arm can go between those and the objectives."""
    stands = set(ground.objectives)
    for side, zone in zones.items():
        level = [square for square in zone if ground.terrain(square) in LEVEL_GOING]
        if len(level) < room[side]:
            return False
        stands.update(level)
    return all(stands <= _reached(_ways(ground, palette, mover), min(stands)) for mover in palette.movers)


def _ways(ground: Ground, palette: Palette, mover: object) -> Ways:
    return Ways(ground, palette.rules.going(mover), palette.rules.scale)


def _reached(ways: Ways, start: Square) -> set[Square]:
    """Every square that a mover could get to from one, on an empty board."""
    reached = {start}
    frontier = [start]
    while frontier:
        here = frontier.pop()
        onward = [there for there in ways.steps[here] if there not in reached and ways.cost(here, there, 0) is not None]
        reached.update(onward)
        frontier += onward
    return reached


def has_like_halves(ground: Ground) -> bool:
    """Whether the north and south halves have about as much each of hills, houses, other terrain and lines."""
    grid = ground.grid

    def are_shared(squares: Collection[Square], leeway: float) -> bool:
        # A square that touches the middle line is almost as much one army's as the other's, so it counts for half.
        southings = (grid.row(square) - (grid.rows - 1) / 2 for square in squares)
        return abs(sum(min(max(southing, -1), 1) for southing in southings)) <= leeway

    hills = [square for square, terrain in ground.squares.items() if terrain == HILL]
    houses = [square for square, terrain in ground.squares.items() if terrain in (VILLAGE, BUILDING)]
    hindrances = [square for square, terrain in ground.squares.items() if terrain not in LEVEL_GOING]
    lined = [square for edge in ground.edges for square in edge]
    leeway = 1 + LEEWAY * len(grid.squares)
    return (
        are_shared(hills, leeway)
        and are_shared(houses, HOUSES_LEEWAY)
        and are_shared(hindrances, leeway)
        and are_shared(lined, 6 * leeway)
    )


def has_like_marches(ground: Ground, palette: Palette) -> bool:
    """Whether formed foot have about as far to go to the objectives from the north edge as from the south."""
    grid = ground.grid
    ways = _ways(ground, palette, palette.movers[0])
    north, south = (
        marches(ways, square_set(square for square in grid.squares if grid.row(square) == row))
        for row in (0, grid.rows - 1)
    )
    lead = sum(north[square] - south[square] for square in ground.objectives)
    return abs(lead) <= HEAD_START * ways.scale * len(ground.objectives)
