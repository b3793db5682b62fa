"""Who is pinned, where, and by whom (rule 5.1)."""

from game.core.grid import Square, SquareSet
from game.core.sides import ENEMY
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board


def pinning_enemies(board: Board, piece: Piece) -> SquareSet:
    """Where the enemies stand who can pin this piece."""
    if piece.kind.arm == "leader":
        return 0
    return (board.light_horse if piece.kind.light else board.fighting)[ENEMY[piece.side]]


def pinners(board: Board, piece: Piece, square: Square) -> list[Piece]:
    """Who would pin the piece if it stood in that square."""
    return board.units_in(board.terrain_map.touching[square] & pinning_enemies(board, piece))


def pinned(board: Board, piece: Piece) -> bool:
    return bool(board.terrain_map.touching[piece.square] & pinning_enemies(board, piece))
