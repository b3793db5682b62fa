"""What pieces and shots are worth, in army points."""

from functools import lru_cache

from game.core.grid import Square
from game.rulesets.battleboard import shots
from game.rulesets.battleboard.pieces import Kind, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import TerrainMap

LEADER_LOST_WITH_UNIT = 0.25


def bonus(companions: list[Piece] | tuple[Piece, ...]) -> int:
    """What these attachments add to a unit's number to hit."""
    value = guns = 0
    for piece in companions:
        value, guns = max(value, piece.lv), guns or piece.kind.light_guns
    return value + guns


def worth(board: Board, unit: Piece) -> float:
    """Its cost, tempered by how well it fights, and a share of any leader who would fall with it."""
    led = sum(piece.cost for piece in board.stacks[unit.square] if piece.lv)
    return 0.7 * unit.cost + 0.3 * unit.kind.cv + LEADER_LOST_WITH_UNIT * led


@lru_cache(maxsize=1 << 15)
def cover(terrain_map: TerrainMap, kind: Kind, square: Square, target: Kind, target_square: Square) -> int:
    return sum(
        item.amount
        for item in shots.cover(
            kind, target, terrain_map.terrain[target_square], terrain_map.crossed[square].get(target_square)
        )
    )


def chance(number: int) -> float:
    return 0.0 if number <= 0 else 1.0 if number >= shots.DIE else number / shots.DIE
