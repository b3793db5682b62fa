"""Leaders at risk (rule 7)."""

from collections.abc import Iterable
from itertools import product

from game.core.events import Episode, Event, Moved, Rolled
from game.core.grid import Square, squares_in
from game.rulesets.battleboard.fire import VOLLEY
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.shots import DIE
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

RISK_DICE = (DIE, DIE)
KILLED_ON = 11
LEADER_FALLS = sum(sum(dice) >= KILLED_ON for dice in product(range(1, DIE + 1), repeat=2)) / DIE**2
"""The chance that a leader who has a refuge is killed all the same."""


def refuges(board: Board, leader: Piece) -> tuple[Square, ...]:
    """The squares of the friendly fighting units that a leader touches."""
    return squares_in(board.terrain_map.touching[leader.square] & board.fighting[leader.side])


def chance_of_falling(board: Board, leader: Piece) -> float:
    """The chance that a leader is killed if he is put at risk where he stands."""
    return LEADER_FALLS if refuges(board, leader) else 1.0


def _episode(board: Board) -> Episode | None:
    """The volley, if it was the phase's losses that put leaders at risk; or None, if they were overrun."""
    return None if board.steps[0] in ("move", "react") else VOLLEY


def put_at_risk(board: Board, leaders: Iterable[Piece], events: list[Event]) -> None:
    """Kill those of the leaders who have no refuge, and interrupt the step to roll for the others."""
    for leader in leaders:
        if refuges(board, leader):
            board.at_risk += (leader.id,)
        else:
            board.remove(leader, "killed", events, _episode(board))
    if board.at_risk:
        board.interrupt("risk")


def roll_for(board: Board, leader: Piece, dice: tuple[int, ...], events: list[Event]) -> None:
    """Kill a leader who is at risk, or put him to flight, as the dice say."""
    escapes = sum(dice) < KILLED_ON
    events.append(
        Rolled(
            kind="risk",
            side=leader.side,
            dice=dice,
            needed=KILLED_ON - 1,
            success=escapes,
            piece=leader.id,
            squares=(GRID.names[leader.square],),
            episode=_episode(board),
        )
    )
    if escapes:
        board.fleeing += (leader.id,)
    else:
        board.remove(leader, "killed", events, _episode(board))


def flee(board: Board, leader: Piece, refuge: Square, events: list[Event]) -> None:
    """Move a fleeing leader to one of his refuges."""
    board.put(leader.at(refuge))
    board.fleeing = tuple(other for other in board.fleeing if other != leader.id)
    events.append(Moved("flee", leader.id, (GRID.names[leader.square], GRID.names[refuge]), _episode(board)))
