"""What the ground does, copied from the rules into arrays that the features can look things up in."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core.grid import STRAIGHT, square_set
from game.rulesets.battleboard import fire, shots
from game.rulesets.battleboard.marshal.elementwise import Numbers, misses
from game.rulesets.battleboard.pieces import KINDS, Kind
from game.rulesets.battleboard.terrain import GRID, TERRAINS, TerrainMap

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


@lru_cache(maxsize=32)
def land_of(terrain_map: TerrainMap) -> Land:
    steps, paces = _step_tables(terrain_map)
    marches = np.zeros((WAGON + 1, len(GRID.squares), FARTHEST), np.int64)
    marches[:, :, 0] = 1 << np.array(GRID.squares)
    gaits = np.arange(WAGON + 1)[:, None]
    for taken in range(1, FARTHEST):
        marches[:, :, taken] = marches[:, :, taken - 1] | spread(marches[:, :, taken - 1], steps, gaits)
    ground, guns = terrain_map.ground, GAIT_KINDS[GUNS]
    unbridged = [edge for edge, line in ground.edges.items() if line != "wall" and edge not in ground.bridges]
    return Land(
        steps=steps,
        paces=paces,
        touching=np.array(terrain_map.touching),
        clear=np.array(
            [square_set(other for other, line in lines.items() if not line) for lines in terrain_map.crossed]
        ),
        gun_reach=np.array([fire.reach(terrain_map, guns, square) for square in GRID.squares]),
        terrain=np.array([list(TERRAINS).index(terrain.name) for terrain in terrain_map.terrain]),
        cover=np.array([-terrain.cover for terrain in terrain_map.terrain]),
        gun_cover=np.array([0 if terrain.raised else -terrain.cover for terrain in terrain_map.terrain]),
        hills=np.array(terrain_map.hills),
        earthworks=np.array(
            square_set(square for square in GRID.squares if shots.dug_in(guns, terrain_map.terrain[square]))
        ),
        sheltered=np.array(square_set(square for square in GRID.squares if terrain_map.terrain[square].cover)),
        banks=np.array(square_set(square for edge in unbridged for square in edge)),
        fortified=np.array(terrain_map.fortified),
        citadels=np.array(terrain_map.citadels),
        marches=marches,
    )


def _step_tables(terrain_map: TerrainMap) -> Numbers:
    """The tables of steps and of paces, one after the other."""
    tables = np.zeros((2, TOUCH + 1, len(SHIFTS), 2), np.int64)
    steps, paces = tables
    for start in GRID.squares:
        for end in GRID.neighbours[start]:
            way, back = SHIFTS.index(abs(end - start)), int(end < start)
            line = terrain_map.crossed[start][end]
            if not (line and line.barrier):
                steps[TOUCH, way, back] |= 1 << start
            is_pace = GRID.distance(start, end) == STRAIGHT and not terrain_map.why_whole_move(start, end)
            for gait, kind in enumerate(GAIT_KINDS):
                if kind.allowance and not terrain_map.why_cannot_step(kind, start, end):
                    steps[gait, way, back] |= 1 << start
                    if is_pace and kind.allowance >= 2 * STRAIGHT:
                        paces[gait, way, back] |= 1 << start
    return tables
