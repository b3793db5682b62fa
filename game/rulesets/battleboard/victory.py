"""When a battle ends, and who has won (rule 8)."""

from fractions import Fraction

from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Outcome, Side
from game.rulesets.battleboard.state import Board

STORM_CARRIED_ON = 6


def points_lost(board: Board, side: Side) -> int:
    return sum([piece.worth for piece in board.pieces.values() if piece.fate and piece.side == side])


def share_lost(board: Board, side: Side) -> Fraction:
    return Fraction(points_lost(board, side), board.costs[side])


def is_garrison(board: Board, side: Side) -> bool:
    return side == DEFENDER and board.storm


def breaking_point(board: Board, side: Side) -> int | None:
    """The fewest points lost that break an army. A garrison fights to its last unit."""
    return None if is_garrison(board, side) else -(-board.costs[side] * board.options.break_at // 100)


def broken(board: Board, side: Side) -> bool:
    limit = breaking_point(board, side)
    return not board.fighting[side] or (limit is not None and points_lost(board, side) >= limit)


def lodged(board: Board) -> int:
    """How many attacking fighting units are inside the fortifications."""
    return (board.fighting[ATTACKER] & board.terrain_map.fortified).bit_count()


def ahead(board: Board) -> Side | None:
    """The side that has lost the smaller share."""
    attacker, defender = (points_lost(board, side) * board.costs[ENEMY[side]] for side in SIDES)
    return None if attacker == defender else ATTACKER if attacker < defender else DEFENDER


def phases_left(board: Board) -> int:
    """How many phases come after this one before night falls."""
    return 2 * (board.options.turns - board.turn) + int(board.phasing == ATTACKER)


def winner_at_nightfall(board: Board) -> Side:
    return ATTACKER if ahead(board) == ATTACKER and not board.storm else DEFENDER


def rout(board: Board, winner: Side | None) -> Outcome:
    """The outcome when an army has broken, graded by the casualties. Pieces that left the board are saved (8.1)."""
    if winner is None:
        return Outcome(None, "broken")
    won, lost = (
        sum(piece.worth for piece in board.army(side) if piece.fate not in ("", "left"))
        for side in (winner, ENEMY[winner])
    )
    return Outcome(winner, "broken", "decisive" if lost >= 2 * won else "narrow")
