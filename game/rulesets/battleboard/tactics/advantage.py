"""The attacker's chance of winning, judged from the position alone."""

from math import exp

from game.core.sides import ATTACKER, DEFENDER, Side
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.tactics.values import bonus


def advantage(board: Board) -> float:
    if board.outcome:
        return 0.5 if board.outcome.winner is None else float(board.outcome.winner == ATTACKER)
    mine, theirs = power(board, ATTACKER), power(board, DEFENDER)
    shares = float(victory.share_lost(board, DEFENDER) - victory.share_lost(board, ATTACKER))
    lead = 4 * (mine - theirs) / (mine + theirs + 1) + 3 * shares + 0.6 * victory.lodged(board)
    return 1 / (1 + exp(-lead))


def power(board: Board, side: Side) -> int:
    return sum(1 + unit.kind.cv + bonus(board.stacks[unit.square]) for unit in board.units_in(board.fighting[side]))
