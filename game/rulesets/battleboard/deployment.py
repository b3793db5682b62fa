"""Who deploys first, and where (rules 9.5 and 9.6)."""

from collections.abc import Sequence

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, squares_in
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID


def scouting(board: Board, side: Side) -> int:
    return sum(2 if piece.kind.light else 1 for piece in board.army(side) if piece.kind.arm == "horse")


def first_to_deploy(board: Board) -> Side:
    return ATTACKER if board.storm or scouting(board, ATTACKER) < scouting(board, DEFENDER) else DEFENDER


def zone(board: Board, side: Side) -> SquareSet:
    depth = 3 if board.options.dispensation else 2
    northern_rows = (1 << depth * GRID.columns) - 1
    return northern_rows if side == DEFENDER else northern_rows << (GRID.rows - depth) * GRID.columns


def waiting(board: Board, side: Side) -> list[Piece]:
    return [piece for piece in board.army(side) if piece.waiting]


def room(board: Board, piece: Piece) -> SquareSet:
    """The squares of its zone where ground and stacking would let a piece stand."""
    taken = board.held[ENEMY[piece.side]] | (board.fighting[piece.side] if piece.kind.fights else 0)
    return zone(board, piece.side) & board.terrain_map.room_for(piece.kind) & ~taken


def places(board: Board, side: Side) -> dict[str, list[Square]]:
    """Where each waiting piece may go. The whole army must deploy, so none may take the last place of another."""
    pieces = waiting(board, side)
    rooms = {piece.id: room(board, piece) for piece in pieces}
    units = [piece.id for piece in pieces if piece.kind.fights]
    if all(rooms[unit].bit_count() >= len(units) for unit in units):
        return {name: list(squares_in(squares)) for name, squares in rooms.items()}
    found = {}
    for piece in pieces:
        others = [rooms[unit] for unit in units if unit != piece.id] if piece.kind.fights else []
        found[piece.id] = [
            square for square in squares_in(rooms[piece.id]) if all_fit([other & ~(1 << square) for other in others])
        ]
    return found


def can_deploy(board: Board, side: Side) -> bool:
    pieces = waiting(board, side)
    return all(room(board, piece) for piece in pieces) and all_fit(
        [room(board, piece) for piece in pieces if piece.kind.fights]
    )


def all_fit(rooms: Sequence[SquareSet]) -> bool:
    """Whether each unit can have a square of its own from its room: a bipartite matching, by augmenting paths."""
    if all(squares.bit_count() >= len(rooms) for squares in rooms):
        return True
    holders: dict[Square, int] = {}

    def seat(unit: int, tried: set[Square]) -> bool:
        for square in sorted(squares_in(rooms[unit]), key=holders.__contains__):
            if square not in tried:
                tried.add(square)
                if square not in holders or seat(holders[square], tried):
                    holders[square] = unit
                    return True
        return False

    return all(seat(unit, set()) for unit in range(len(rooms)))


def bar_to_deploying(board: Board, piece: Piece, square: Square) -> Refusal:
    """Why a square is not among the places of a waiting piece."""
    if not zone(board, piece.side) >> square & 1:
        where = "on its own side of the blue line" if board.options.dispensation else "in its own two back rows"
        return Refusal(f"An army deploys {where}", "9.5")
    if bar := board.terrain_map.terrain[square].bar(piece.kind):
        return bar
    if board.held[ENEMY[piece.side]] >> square & 1:
        return Refusal("A square holds only one side's pieces", "2")
    if not room(board, piece) >> square & 1:
        return Refusal("A square holds only one fighting unit", "2")
    return Refusal("That would leave another unit with nowhere to deploy", "9.5")
