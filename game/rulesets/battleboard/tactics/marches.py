"""How far it really is: moves to reach a goal over the ground, round rivers and by way of bridges."""

from functools import lru_cache
from heapq import heappop, heappush

from game.core.grid import SquareSet, squares_in
from game.rulesets.battleboard.pieces import Kind
from game.rulesets.battleboard.terrain import GRID, TerrainMap

NO_WAY = 9.0
LONGEST_WALK = 12


@lru_cache(maxsize=256)
def _steps_into(terrain_map: TerrainMap, kind: Kind) -> list[list[tuple[int, float]]]:
    """For each square, where a piece can step into it from, and what part of its move that takes."""
    return [
        [
            (
                start,
                1.0
                if terrain_map.why_whole_move(start, end) or kind.move < 2
                else GRID.distance(start, end) / kind.allowance,
            )
            for start in GRID.neighbours[end]
            if not terrain_map.why_cannot_step(kind, start, end)
        ]
        for end in GRID.squares
    ]


@lru_cache(maxsize=4096)
def moves_to(terrain_map: TerrainMap, kind: Kind, goals: SquareSet) -> list[float]:
    """For each square, the moves that a piece needs to reach the nearest goal, or NO_WAY."""
    moves = [NO_WAY] * len(GRID.squares)
    steps = _steps_into(terrain_map, kind)
    frontier = [(0.0, goal) for goal in squares_in(goals)]
    while frontier:
        so_far, square = heappop(frontier)
        if so_far < moves[square]:
            moves[square] = so_far
            for start, cost in steps[square]:
                if so_far + cost < moves[start]:
                    heappush(frontier, (so_far + cost, start))
    return moves


@lru_cache(maxsize=256)
def steps_to(terrain_map: TerrainMap, kind: Kind, goals: SquareSet) -> list[int]:
    """For each square, the single steps that a piece needs to reach the nearest goal, or LONGEST_WALK."""
    steps, reached = [LONGEST_WALK] * len(GRID.squares), set(squares_in(goals))
    frontier, ways_in = set(reached), _steps_into(terrain_map, kind)
    for taken in range(LONGEST_WALK):
        for square in frontier:
            steps[square] = taken
        frontier = {start for square in frontier for start, _ in ways_in[square]} - reached
        reached |= frontier
    return steps
