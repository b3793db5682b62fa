"""A plan's orders as one player would tell them to another, with no ids and no notation."""

from game.core.planning import Orders
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import decision_at
from game.rulesets.battleboard.terrain import GRID
from game.rulesets.battleboard.wording import called, sentence


def describe(board: Board, orders: Orders) -> list[str]:
    """A sentence for each order of a plan for the present step.

    Pieces are called by where they stand before the first order, since that is what the player has before him.
    """
    step = decision_at(board)
    now = board.copy()
    sentences = []
    for action in orders:
        order = step.order_for(action)
        if order is None:
            continue
        who = called(board, action.piece, step.decider(board))
        sentences.append(sentence(f"{who} {order.describe(board, now, action)}"))
        if order.relocates:
            now.put(now.pieces[action.piece].at(GRID.named[action.target]))
    return sentences
