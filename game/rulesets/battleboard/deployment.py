"""Who deploys first, and where (rules 9.5 and 9.6)."""

from collections.abc import Sequence

from game.core.actions import Refusal
from game.core.grid import OFF, Square, SquareSet, contains, square_set, squares_in, without
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import BLUE_LINE, GRID, rows

BACK_ROWS = {DEFENDER: rows(1, 2), ATTACKER: rows(GRID.rows - 1, GRID.rows)}
OWN_HALF = {DEFENDER: rows(1, BLUE_LINE), ATTACKER: rows(BLUE_LINE + 1, GRID.rows)}


def scouting(board: Board, side: Side) -> int:
    """A side's scouting score: 2 for each unit of light horse, and 1 for each other unit of horse."""
    return sum(2 if piece.kind.light else 1 for piece in board.army(side) if piece.kind.arm == "horse")


def first_to_deploy(board: Board) -> Side:
    """The attacker, in a storm or if his scouting score is the lower; and otherwise the defender."""
    if board.storm or scouting(board, ATTACKER) < scouting(board, DEFENDER):
        return ATTACKER
    return DEFENDER


def zone(board: Board, side: Side) -> SquareSet:
    """Where a side deploys: in the zone that its scenario gives it, or else in its own rows."""
    if written := board.scenario.armies[side].zone:
        return square_set(written)
    return OWN_HALF[side] if board.options.dispensation else BACK_ROWS[side]


def waiting(board: Board, side: Side) -> list[Piece]:
    """A side's pieces that have yet to be deployed."""
    return [board.pieces[name] for name in board.survivors[side] if board.pieces[name].square == OFF]


def room(board: Board, piece: Piece) -> SquareSet:
    """The squares of its side's zone where ground and stacking would let a piece stand."""
    taken = board.held[ENEMY[piece.side]]
    if piece.kind.fights:
        taken |= board.fighting[piece.side]
    return zone(board, piece.side) & board.terrain_map.open_to[piece.kind] & ~taken


def places(board: Board, side: Side) -> dict[str, Sequence[Square]]:
    """Where each of a side's waiting pieces may go, by its id.

    The whole army must deploy, so no unit may take the last place of another.
    """
    pieces = waiting(board, side)
    rooms = {piece.id: room(board, piece) for piece in pieces}
    found: dict[str, Sequence[Square]] = {name: squares_in(squares) for name, squares in rooms.items()}
    units = [piece.id for piece in pieces if piece.kind.fights]
    if any(rooms[unit].bit_count() < len(units) for unit in units):
        for unit in units:
            others = [rooms[other] for other in units if other != unit]
            found[unit] = [square for square in found[unit] if all_fit([without(each, square) for each in others])]
    return found


def can_deploy(board: Board, side: Side) -> bool:
    """Whether there is a way to set down all of a side's waiting pieces."""
    pieces = waiting(board, side)
    if not all(room(board, piece) for piece in pieces):
        return False
    return all_fit([room(board, piece) for piece in pieces if piece.kind.fights])


def all_fit(rooms: Sequence[SquareSet]) -> bool:
    """Whether each unit can have a square of its own from its room: a bipartite matching, by augmenting paths."""
    if all(squares.bit_count() >= len(rooms) for squares in rooms):
        return True
    holders: dict[Square, int] = {}

    def seat(unit: int, tried: set[Square]) -> bool:
        """Find a unit a square that is not among those `tried`, reseating its holder if need be. False if none."""
        free_first = sorted(squares_in(rooms[unit]), key=lambda square: square in holders)
        for square in free_first:
            if square not in tried:
                tried.add(square)
                if square not in holders or seat(holders[square], tried):
                    holders[square] = unit
                    return True
        return False

    return all(seat(unit, set()) for unit in range(len(rooms)))


def why_cannot_deploy(board: Board, piece: Piece, square: Square) -> Refusal:
    """Why a square is not among the places of a waiting piece."""
    if not contains(zone(board, piece.side), square):
        if board.scenario.armies[piece.side].zone:
            return Refusal("An army deploys in the zone that the scenario gives it", "9.6")
        where = "on its own side of the blue line" if board.options.dispensation else "in its own two back rows"
        return Refusal(f"An army deploys {where}", "9.5")
    if refusal := board.terrain_map.terrain[square].why_closed_to(piece.kind):
        return refusal
    if contains(board.held[ENEMY[piece.side]], square):
        return Refusal("A square holds only one side's pieces", "2")
    if not contains(room(board, piece), square):
        return Refusal("A square holds only one fighting unit", "2")
    return Refusal("That would leave another unit with nowhere to deploy", "9.5")
