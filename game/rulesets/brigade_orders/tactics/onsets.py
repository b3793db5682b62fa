"""How likely a charge of the next turn is to arrive, judged by the straightest way, with no search."""

from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import Facing, Grid, Square, contains
from game.rulesets.brigade_orders.movement_dice import Dice, chance_of_going
from game.rulesets.brigade_orders.terrain import Mover
from game.tabletop.charges import Footing
from game.tabletop.geometry import ahead, arc, bearing, facing_towards, turned
from game.tabletop.terrain import Feature, TerrainMap


class Onset(NamedTuple):
    """The chance that a charger's dice take it home, and that its first die does so, which leaves no time to react."""

    arrives: float
    surprises: float


OUT_OF_REACH = Onset(arrives=0, surprises=0)


def footing_for(grid: Grid, start: Square, target: Square, facing: Facing) -> Footing | None:
    """Where a charge from `start` would end, at a target that faces that way; or None if that is off the board."""
    outwards = facing_towards(grid, target, start, preferred=facing)
    if arc(grid, target, facing, start) == "rear":
        outwards = turned(facing, 2)
    square = ahead(grid, target, outwards)
    return None if square is None else Footing(square, turned(outwards, 2))


def _turns(grid: Grid, start: Square, facing: Facing, end: Footing) -> int:
    """How many dice a unit spends on turning, since it steps only into the three squares ahead of it (rule 8.2)."""
    forward, aside = bearing(grid, start, facing, end.square)
    if facing == end.facing:
        return 0 if forward >= abs(aside) else 2
    if facing == turned(end.facing, 2):
        return 1 if abs(forward) >= abs(aside) else 2
    onward, _ = bearing(grid, start, end.facing, end.square)
    return 1 if forward + onward >= 0 else 2


@owned_cache(1 << 13)
def onset(terrain_map: TerrainMap[Feature], arm: str, dice: Dice, start: Square, facing: Facing, end: Footing) -> Onset:
    """The chances of a charger of that arm, with those dice, that has to get to a footing."""
    grid = terrain_map.grid
    ways, tolled = terrain_map.ways[Mover(arm)], terrain_map.ways[Mover(arm, tolled=True)]
    if contains(ways.closed, end.square):
        return OUT_OF_REACH
    set_aside = _turns(grid, start, facing, end)
    inches = step = 0.0
    square = start
    while square != end.square:
        onward = min(ways.steps[square], key=lambda each: grid.distance(each, end.square), default=square)
        if grid.distance(onward, end.square) >= grid.distance(square, end.square):
            return OUT_OF_REACH
        step, _ = ways.steps[square][onward]
        if tolled.steps[square][onward] != ways.steps[square][onward]:
            set_aside += 1
        inches += step
        square = onward
    if set_aside >= len(dice):
        return OUT_OF_REACH
    need = inches - step / 2
    return Onset(chance_of_going(dice[set_aside:], need), 0 if set_aside else chance_of_going(dice[:1], need))
