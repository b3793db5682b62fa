"""Leaders at risk (rule 7)."""

from game.core.events import Event, Moved, Rolled
from game.core.grid import Square, squares_in
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

KILLED_ON = 11


def refuges(board: Board, leader: Piece) -> list[Square]:
    """The squares of the friendly fighting units that he touches."""
    return list(squares_in(board.terrain_map.touching[leader.square] & board.fighting[leader.side]))


def put_at_risk(board: Board, leaders: list[Piece], events: list[Event]) -> None:
    """Those with no refuge are killed. The others interrupt the step to roll."""
    for leader in leaders:
        if refuges(board, leader):
            board.at_risk += (leader.id,)
        else:
            board.remove(leader, "killed", events)
    if board.at_risk:
        board.interrupt("risk")


def roll_for(board: Board, leader: Piece, dice: tuple[int, ...], events: list[Event]) -> None:
    escapes = sum(dice) < KILLED_ON
    events.append(
        Rolled("risk", leader.side, dice, KILLED_ON - 1, escapes, leader.id, "", (GRID.names[leader.square],))
    )
    if escapes:
        board.fleeing += (leader.id,)
    else:
        board.remove(leader, "killed", events)


def flee(board: Board, leader: Piece, refuge: Square, events: list[Event]) -> None:
    board.put(leader.at(refuge))
    board.fleeing = tuple(other for other in board.fleeing if other != leader.id)
    events.append(Moved("flee", leader.id, (GRID.names[leader.square], GRID.names[refuge])))
