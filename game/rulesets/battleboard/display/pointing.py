"""What a player means by pointing a piece at a square."""

from game.core.actions import Action
from game.core.grid import Square
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

VERBS_FOR_SQUARES = {"deploy": "deploy", "move": "move", "react": "move", "flee": "flee"}
"""The usual order of each step in which pieces are sent to squares."""


def attempt(board: Board, piece: str, square: Square) -> Action:
    """The action, legal or not, that sends the piece with that id to a square, or aims it at what stands there."""
    if board.step in VERBS_FOR_SQUARES:
        return Action(VERBS_FOR_SQUARES[board.step], piece, GRID.names[square])
    stack = board.stacks[square]
    aiming = board.pieces[piece]
    target = max(stack, key=lambda other: other.kind.fights, default=aiming)
    if board.step == "hinder":
        return Action("hinder", piece, target.id)
    if board.step == "allocate" and stack and target.side == aiming.side:
        return Action("support", piece, target.id)
    return Action("fire", piece, target.id)
