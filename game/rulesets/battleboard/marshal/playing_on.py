"""Playing boards on quickly, each side taking whichever single order looks best."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.actions import END, Action
from game.core.planning import Orders
from game.rulesets.battleboard.marshal.futures import see_leaders_off
from game.rulesets.battleboard.marshal.incentives import ORDER_COST
from game.rulesets.battleboard.marshal.judging import expect, merit_for
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE

PLANNED_STEPS = ("move", "react", "allocate", "hinder")
"""The steps whose orders are planned together, since no dice fall between them."""
SECOND_LOOKS = 10

Gains = dict[Action, float]
"""How each order compared with the best, when it was last tried in this step."""


class Followed(NamedTuple):
    """Some orders, and the board that they lead to."""

    orders: Orders
    board: Board


def choices(start: Board, board: Board) -> list[Action]:
    """What the side that was to act at the `start` may still do in that step, on a later board."""
    step = MACHINE.decision(start)
    if board.steps != start.steps or step.decider(board) != step.decider(start):
        return []
    return step.actions(board)


def follow(start: Board, orders: Iterable[Action]) -> Followed:
    """Those of the orders that are legal when their turn comes, and where they lead. The step is not ended."""
    board = start.copy()
    taken = []
    for action in orders:
        if action in choices(start, board):
            MACHINE.apply(board, action, [])
            taken.append(action)
            if start.step in PLANNED_STEPS:
                see_leaders_off(board)
    return Followed(tuple(taken), board)


def after(board: Board, action: Action) -> Board:
    """The board after one legal order. After `end`, it has gone on to the next decision or roll."""
    sequel = board.copy()
    MACHINE.apply(sequel, action, [])
    if action == END:
        MACHINE.settle(sequel, [])
    else:
        see_leaders_off(sequel)
    return sequel


def worth_trying(actions: Sequence[Action], gains: Gains) -> list[Action]:
    """The orders that have not been tried, and a few of those that last looked best."""
    tried = sorted((action for action in actions if action in gains), key=lambda action: -gains[action])
    return [action for action in actions if action not in gains] + tried[:SECOND_LOOKS]


def is_in_phase(board: Board, now: Board) -> bool:
    """Whether a board waits for an order in the same phase as another."""
    return board.step in PLANNED_STEPS and (board.turn, board.phasing) == (now.turn, now.phasing)


def play_to_the_dice(boards: Sequence[Board], now: Board) -> list[Board]:
    """Each board at the dice of the phase that `now` is in, or just after that phase if it has none.

    They go on together, an order at a time, because the network judges many positions faster than a few.
    """
    boards = list(boards)
    gains: list[Gains] = [{} for _ in boards]
    while waiting := [place for place, board in enumerate(boards) if is_in_phase(board, now)]:
        trials = {place: _trials(boards[place], gains[place]) for place in waiting}
        values = iter(expect([board for each in trials.values() for board in each.values()], now, over_the_dice=False))
        for place in waiting:
            side = MACHINE.decision(boards[place]).decider(boards[place])
            merits = {action: merit_for(side, next(values)) - ORDER_COST for action in trials[place]}
            merits[END] += ORDER_COST
            best = max(merits, key=merits.__getitem__)
            boards[place] = trials[place][best]
            if best == END:
                gains[place] = {}
            else:
                gains[place] |= {action: merit - merits[best] for action, merit in merits.items()}
    return boards


def play_through_a_phase(boards: Sequence[Board]) -> list[Board]:
    """Boards at the start of one phase, each played to its dice. Any whose battle is decided stays as it is."""
    waiting = next((board for board in boards if board.step in PLANNED_STEPS), None)
    return play_to_the_dice(boards, waiting) if waiting else list(boards)


def _trials(board: Board, gains: Gains) -> dict[Action, Board]:
    """The board after `end`, and after each order that is worth trying."""
    actions = worth_trying(MACHINE.decision(board).actions(board), gains)
    return {action: after(board, action) for action in (END, *actions)}
