"""What each single action gains, in army points."""

from collections.abc import Callable, Sequence

from game.core.actions import END, Action
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics import shooting
from game.rulesets.battleboard.tactics.marching import Marching

MARCHING_STEPS = ("deploy", "move", "react", "flee")


def merits(board: Board, actions: Sequence[Action]) -> list[float]:
    """What each of some legal actions gains for the side to act. Ending the step gains 0."""
    merit = _judge(board)
    return [0.0 if action == END else merit(action) for action in actions]


def _judge(board: Board) -> Callable[[Action], float]:
    """The function that gives the merit of an order in the present step."""
    if board.step in MARCHING_STEPS:
        return Marching(board, MACHINE.decision(board).decider(board)).merit
    return lambda action: shooting.merit(board, action)
