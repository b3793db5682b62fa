"""What the ground does, copied from the rules into arrays that the features can look things up in."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.core.caching import owned_cache
from game.core.grid import STRAIGHT, Square, contains, only, square_set
from game.rulesets.battleboard import fire
from game.rulesets.battleboard.marshal.elementwise import Numbers, misses
from game.rulesets.battleboard.pieces import KINDS, Kind
from game.rulesets.battleboard.shots import dug_in
from game.rulesets.battleboard.terrain import GRID, TERRAINS, TerrainMap, unbridged

# A gait is a way of getting over the ground. TOUCH is no piece's: it leads from a square to all that it touches.
HORSE, LIGHT_HORSE, FOOT, GUNS, LEADER, WAGON, TOUCH = range(7)
GAIT_KINDS = tuple(KINDS[name] for name in ("gendarme", "light_horse", "foot", "heavy_guns", "leader", "wagon"))
"""A kind of piece that has each gait."""

SHIFTS = (1, GRID.columns - 1, GRID.columns, GRID.columns + 1)
"""What a step east, south-west, south and south-east adds to a square. The opposite steps take as much away."""
FARTHEST = 12
"""Marches are counted up to this many steps."""


class Land(NamedTuple):
    """Tables of one ground. They are indexed by square unless they say otherwise."""

    steps: Numbers
    """By gait, shift, and 0 to add it or 1 to take it away: the squares from which that step can be made."""
    paces: Numbers
    """As `steps`, for those steps of which a piece can make two in one move."""
    touching: Numbers
    clear: Numbers
    """The squares that it touches with no line between."""
    gun_reach: Numbers
    terrain: Numbers
    cover: Numbers
    """What a unit there takes off an attack by horse or foot."""
    gun_cover: Numbers
    """What it takes off an attack by heavy guns, leaving earthworks aside."""
    hills: Numbers
    """This and the rest of the sets are single numbers."""
    earthworks: Numbers
    sheltered: Numbers
    banks: Numbers
    """The squares from which pontoniers could build."""
    fortified: Numbers
    citadels: Numbers
    marches: Numbers
    """By gait, square and number of steps: all that a piece could reach in no more than so many."""


def gait_of(kind: Kind) -> int:
    """The way in which a kind of piece gets over the ground."""
    if kind.light:
        return LIGHT_HORSE
    return next(gait for gait, typical in enumerate(GAIT_KINDS) if typical.arm == kind.arm)


def spread(squares: Numbers, steps: Numbers, gait: Numbers | int) -> Numbers:
    """The squares one step away from any of these, given the table of `steps` or of `paces`."""
    reached = squares * 0
    for way, shift in enumerate(SHIFTS):
        reached = reached | (squares & steps[gait, way, 0]) << shift | (squares & steps[gait, way, 1]) >> shift
    return reached


def one_move(land: Land, gait: Numbers, starts: Numbers, stops: Numbers) -> Numbers:
    """Where one move leads from any of the starts, for a piece that cannot go on from the stops."""
    half_way = spread(starts, land.paces, gait) & ~stops
    return spread(starts, land.steps, gait) | spread(half_way, land.paces, gait)


def steps_to(land: Land, gait: Numbers | int, square: Numbers, goals: Numbers) -> Numbers:
    """How many steps a piece needs to reach the nearest goal, or FARTHEST if it needs more or has no way."""
    return misses(land.marches[gait, square], goals)


@owned_cache(1)
def land_of(terrain_map: TerrainMap) -> Land:
    """The tables for a terrain map. They are worked out once, and kept on it."""
    ground = terrain_map.ground
    terrains = terrain_map.terrain
    guns = GAIT_KINDS[GUNS]
    steps = _step_table(terrain_map, _may_step)
    clear = [square_set(other for other, line in lines.items() if not line) for lines in terrain_map.crossed]
    return Land(
        steps=steps,
        paces=_step_table(terrain_map, _may_pace),
        touching=np.array(terrain_map.touching),
        clear=np.array(clear),
        gun_reach=np.array([fire.reach(terrain_map, guns, square) for square in GRID.squares]),
        terrain=np.array([list(TERRAINS).index(terrain.name) for terrain in terrains]),
        cover=np.array([-terrain.cover for terrain in terrains]),
        gun_cover=np.array([0 if terrain.raised else -terrain.cover for terrain in terrains]),
        hills=np.array(terrain_map.hills),
        earthworks=np.array(square_set(square for square in GRID.squares if dug_in(guns, terrains[square]))),
        sheltered=np.array(square_set(square for square in GRID.squares if terrains[square].cover)),
        banks=np.array(square_set(square for edge in ground.edges if unbridged(ground, *edge) for square in edge)),
        fortified=np.array(terrain_map.fortified),
        citadels=np.array(terrain_map.citadels),
        marches=_marches(steps),
    )


def _may_step(terrain_map: TerrainMap, gait: int, start: Square, end: Square) -> bool:
    """Whether a gait leads from a square to an adjacent one."""
    if gait == TOUCH:
        return contains(terrain_map.touching[start], end)
    kind = GAIT_KINDS[gait]
    return kind.allowance > 0 and not terrain_map.why_cannot_step(kind, start, end)


def _may_pace(terrain_map: TerrainMap, gait: int, start: Square, end: Square) -> bool:
    """Whether a piece with that gait could make such a step, and another like it, in one move."""
    if gait == TOUCH or GAIT_KINDS[gait].allowance < 2 * STRAIGHT or GRID.distance(start, end) != STRAIGHT:
        return False
    return _may_step(terrain_map, gait, start, end) and not terrain_map.why_whole_move(start, end)


def _step_table(terrain_map: TerrainMap, allowed: Callable[[TerrainMap, int, Square, Square], bool]) -> Numbers:
    """A table such as `Land.steps`, of the steps that are allowed to each gait from one square to another."""
    table = np.zeros((TOUCH + 1, len(SHIFTS), 2), np.int64)
    for start in GRID.squares:
        for end in GRID.neighbours[start]:
            way = SHIFTS.index(abs(end - start))
            sign = 0 if end > start else 1
            for gait in range(TOUCH + 1):
                if allowed(terrain_map, gait, start, end):
                    table[gait, way, sign] |= only(start)
    return table


def _marches(steps: Numbers) -> Numbers:
    """The table `Land.marches`, given `Land.steps`."""
    marches = np.zeros((WAGON + 1, len(GRID.squares), FARTHEST), np.int64)
    marches[:, :, 0] = 1 << np.array(GRID.squares)
    gaits = np.arange(WAGON + 1)[:, None]
    for taken in range(1, FARTHEST):
        marches[:, :, taken] = marches[:, :, taken - 1] | spread(marches[:, :, taken - 1], steps, gaits)
    return marches
