"""The marshal's answers to what the computer players, the hints and the review ask of him, in every kind of step."""

from collections.abc import Sequence
from random import Random

from game.core.actions import END
from game.core.planning import Effort, Orders, Past, Plan, Reason
from game.rulesets.battleboard.marshal import reasons as reasoning
from game.rulesets.battleboard.marshal.deploying import Deployment
from game.rulesets.battleboard.marshal.futures import deployed
from game.rulesets.battleboard.marshal.judging import chance_for, expect, merit_for
from game.rulesets.battleboard.marshal.playing_on import PLANNED_STEPS, after, choices, follow, play_to_the_dice
from game.rulesets.battleboard.marshal.search import Search
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.merits import merits


def chances(boards: Sequence[Board]) -> list[float]:
    """The attacker's chance of winning on each of some boards of one battle."""
    if not boards:
        return []
    return [value.chance for value in expect(boards, boards[0], over_the_dice=True)]


def plans(board: Board, effort: Effort, random: Random, past: Past) -> list[Plan]:
    """Ways through the rest of the step for the side to act, the best first."""
    if board.step in PLANNED_STEPS:
        return Search(board, past).plans(effort, random)
    orders = Deployment(board, effort, random).best() if board.step == "deploy" else _one_by_one(board)
    return weigh(board, [orders])


def weigh(board: Board, given: Sequence[Orders]) -> list[Plan]:
    """What each of some plans is worth to the side to act. An order that is illegal in its turn is left out."""
    if board.step in PLANNED_STEPS:
        return Search(board).weigh(given)
    side = MACHINE.decision(board).decider(board)
    followed = [follow(board, orders) for orders in given]
    values = expect([each.board for each in followed], board, over_the_dice=True)
    return [
        Plan(each.orders, chance_for(side, value), merit_for(side, value))
        for each, value in zip(followed, values, strict=True)
    ]


def reasons(board: Board, better: Orders, other: Orders) -> list[Reason]:
    """Why one plan is better than another for the side to act, the weightiest reason first."""
    side = MACHINE.decision(board).decider(board)
    return reasoning.compare(board, side, _course(board, better), _course(board, other))


def _course(start: Board, orders: Orders) -> reasoning.Course:
    """A plan with the board that it leaves, and the board at the dice that would follow."""
    sequel = follow(start, orders).board
    if start.step == "deploy":
        sequel = deployed(sequel)
    at_the_dice = sequel
    if start.step in PLANNED_STEPS:
        ended = after(sequel, END) if sequel.step == start.step else sequel
        (at_the_dice,) = play_to_the_dice([ended], start)
    if start.step == sequel.step == "react":  # or horse that stayed put would seem still to have their reaction to come
        sequel.go_to("allocate")
    return reasoning.Course(orders, sequel, at_the_dice)


def _one_by_one(start: Board) -> Orders:
    """Return fire and flight are chosen by the value of what follows; pursuit by the points that it should bring."""
    side = MACHINE.decision(start).decider(start)
    board = start
    orders: Orders = ()
    while left := choices(start, board):
        actions = [action for action in left if action.piece == left[0].piece]
        trials = [follow(board, [action]).board for action in actions]
        if start.step == "pursue":
            worths = merits(board, actions)
        else:
            worths = [merit_for(side, value) for value in expect(trials, start, over_the_dice=True)]
        best = worths.index(max(worths))
        board = trials[best]
        orders = (*orders, actions[best])
    return orders
