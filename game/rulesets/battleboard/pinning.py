"""Who is pinned, where, and by whom (rule 5.1)."""

from game.core.grid import Square, SquareSet
from game.core.sides import ENEMY
from game.core.words import listed
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board


def pinning_enemies(board: Board, piece: Piece) -> SquareSet:
    """Where the enemies stand who can pin this piece."""
    if piece.kind.arm == "leader":
        return 0
    if piece.kind.light:
        return board.light_horse[ENEMY[piece.side]]
    return board.fighting[ENEMY[piece.side]]


def pinners(board: Board, piece: Piece, square: Square) -> list[Piece]:
    """The enemies who would pin a piece if it stood in that square."""
    return board.units_in(board.terrain_map.touching[square] & pinning_enemies(board, piece))


def pinners_listed(board: Board, piece: Piece, square: Square) -> str:
    """The ids of the enemies who would pin a piece in that square, as in "D1 and D2"."""
    return listed(enemy.id for enemy in pinners(board, piece, square))


def pinned(board: Board, piece: Piece) -> bool:
    """Whether a piece is pinned where it stands."""
    return bool(board.terrain_map.touching[piece.square] & pinning_enemies(board, piece))
