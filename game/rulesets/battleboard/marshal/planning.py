"""The marshal's answers to what the computer players, the hints and the review ask of him, in every kind of step."""

from collections.abc import Sequence
from random import Random

from game.core.actions import END, Action
from game.core.planning import Effort, Orders, Past, Plan, Reason
from game.rulesets.battleboard.marshal import reasons as reasoning
from game.rulesets.battleboard.marshal.deploying import Deployment
from game.rulesets.battleboard.marshal.futures import deployed, see_leaders_off
from game.rulesets.battleboard.marshal.judging import chance_for, expect, merit_for
from game.rulesets.battleboard.marshal.playing_on import PLANNED_STEPS, after, play_to_the_dice
from game.rulesets.battleboard.marshal.search import Search
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.merits import merits


def chances(boards: Sequence[Board]) -> list[float]:
    return [value.chance for value in expect(boards, boards[0], over_the_dice=True)] if boards else []


def plans(board: Board, effort: Effort, random: Random, past: Past) -> list[Plan]:
    if board.step in PLANNED_STEPS:
        return Search(board, past).plans(effort, random)
    orders = Deployment(board, effort, random).best() if board.step == "deploy" else _one_by_one(board)
    return weigh(board, [orders])


def weigh(board: Board, given: Sequence[Orders]) -> list[Plan]:
    if board.step in PLANNED_STEPS:
        return Search(board).weigh(given)
    side, followed = MACHINE.decision(board).decider(board), [_follow(board, orders) for orders in given]
    values = expect([sequel for sequel, _ in followed], board, over_the_dice=True)
    return [
        Plan(orders, chance_for(side, value), merit_for(side, value))
        for (_, orders), value in zip(followed, values, strict=True)
    ]


def reasons(board: Board, better: Orders, other: Orders) -> list[Reason]:
    side, sequels = MACHINE.decision(board).decider(board), [_follow(board, each)[0] for each in (better, other)]
    if board.step == "deploy":
        sequels = [deployed(sequel) for sequel in sequels]
    volleys = sequels
    if board.step in PLANNED_STEPS:
        volleys = play_to_the_dice([after(each, END) if each.step == board.step else each for each in sequels], board)
    if board.step == "react":  # or horse that stayed put would seem still to have their reaction to come
        sequels = [sequel.copy() for sequel in sequels]
        for sequel in (each for each in sequels if each.step == "react"):
            sequel.go_to("allocate")
    return reasoning.compare(board, side, *map(reasoning.Course, (better, other), sequels, volleys))


def _choices(start: Board, board: Board) -> list[Action]:
    """What the side that was to act at the start may still do in that step."""
    step = MACHINE.decision(start)
    return step.actions(board) if board.steps == start.steps and step.decider(board) == step.decider(start) else []


def _follow(start: Board, orders: Orders) -> tuple[Board, Orders]:
    """The board after those of the orders that are legal in their turn, and which they were."""
    board, taken = start.copy(), []
    for action in orders:
        if action in _choices(start, board):
            MACHINE.apply(board, action, [])
            taken.append(action)
            if start.step in PLANNED_STEPS:
                see_leaders_off(board)
    return board, tuple(taken)


def _one_by_one(start: Board) -> Orders:
    """Return fire and flight are chosen by the value of what follows; pursuit by the points that it should bring."""
    board, side = start, MACHINE.decision(start).decider(start)
    orders: Orders = ()
    while choices := _choices(start, board):
        choices = [action for action in choices if action.piece == choices[0].piece]
        trials = [_follow(board, (action,))[0] for action in choices]
        if start.step == "pursue":
            worth = merits(board, choices)
        else:
            worth = [merit_for(side, value) for value in expect(trials, start, over_the_dice=True)]
        best = worth.index(max(worth))
        board, orders = trials[best], (*orders, choices[best])
    return orders
