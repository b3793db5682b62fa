"""What the decisions did in a battle.

A step's cost is the chance after the best plan that a search can find, less the chance after what was played.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from game.ai.efforts import BRISK
from game.ai.judging import Judge
from game.ai.review.findings import MOST_REASONS, WORTH_TELLING, Choice, Review
from game.battle import Battle
from game.core.actions import CONCEDE, END, Action
from game.core.battle_plans import ActionScorer
from game.core.history import Record
from game.core.machine import DEPLOYMENT, Question, State
from game.core.planning import Orders, Past, StepPlanner
from game.core.sides import ATTACKER, Side


class _Play(NamedTuple):
    """Actions of one side that are judged together, and the index of the record that they started from."""

    record: int
    actions: list[Action]


class _Moment(NamedTuple):
    """Which step of which phase of which turn a state is in, whatever may have interrupted that step."""

    turn: int
    phasing: Side
    step: str

    @classmethod
    def of(cls, state: State) -> "_Moment":
        return cls(state.turn, state.phasing, state.steps[0])


def add_decisions(battle: Battle, found: Review, progress: Callable[[float], object]) -> Review:
    """Complete a review that has only its dice, and return it. `progress` is told what part is done, and may raise."""
    if isinstance(battle.ruleset.tactics.marshal, ActionScorer):
        plays = _single_actions(battle.records)
    else:
        plays = _whole_steps(battle.records)
    for done, play in enumerate(plays):
        progress(done / len(plays))
        choice = _judge(battle, play)
        if choice is None:
            found.passed_over += len(play.actions)
            continue
        found.choices.append(choice)
        found.accounts[choice.side].decisions -= choice.cost
        # Half way through a plan a position by itself would mislead, so the cost is spread over the plan's actions.
        for place in range(len(play.actions)):
            chance = choice.best - choice.cost * place / len(play.actions)
            found.chances[play.record + place] = chance if choice.side == ATTACKER else 1 - chance
    return found


def _whole_steps(records: Sequence[Record]) -> list[_Play]:
    """A battle's actions, gathered by the step and the side that took them. Interruptions are left out."""
    plays: list[_Play] = []
    last_occasion = None
    for index, (before, record) in enumerate(pairwise(records)):
        is_interruption = len(before.state.steps) > 1
        if record.action is None or record.action == CONCEDE or is_interruption:
            continue
        occasion = (_Moment.of(before.state), record.side)
        if occasion != last_occasion:
            plays.append(_Play(record=index, actions=[]))
            last_occasion = occasion
        plays[-1].actions.append(record.action)
    return plays


def _single_actions(records: Sequence[Record]) -> list[_Play]:
    """A battle's actions, each to be judged by itself. There are many good ways to deploy, so that is left out."""
    return [
        _Play(record=index, actions=[record.action])
        for index, record in enumerate(records[1:])
        if record.action is not None and record.action != CONCEDE and records[index].state.step != DEPLOYMENT
    ]


def _judge(battle: Battle, play: _Play) -> Choice | None:
    """What was played, set against the best that the marshal finds. None if today's rules would not allow it."""
    question = battle.ruleset.question_at(battle.records[play.record].state)
    if question is None or play.actions[0] not in question.actions:
        return None
    marshal = battle.ruleset.tactics.marshal
    if isinstance(marshal, ActionScorer):
        return _judge_order(battle, play, question)
    return _judge_plan(battle, marshal, play, question)


def _judge_order(battle: Battle, play: _Play, question: Question) -> Choice:
    """One order, set against the best that its piece could have had, with the chance of winning that it cost."""
    state = battle.records[play.record].state
    judge = Judge(battle.scenario, battle.records[: play.record + 1], question)
    played = _as_completed(battle, play.record)
    error = judge.error_in(played)
    return Choice(
        record=play.record,
        turn=state.turn,
        step=state.step,
        side=question.side,
        played=played,
        better=error.better,
        cost=judge.best_chance - judge.chance(error),
        best=judge.best_chance,
        reasons=tuple(error.reasons[:MOST_REASONS]),
    )


def _as_completed(battle: Battle, index: int) -> Orders:
    """The action that followed the record at an index, with any facing or pace that completed it before any dice."""
    order = []
    for record in battle.records[index + 1 :]:
        if record.action is None or record.action == CONCEDE:
            break
        order.append(record.action)
        question = None if record.rolled else battle.ruleset.question_at(record.state)
        if question is None or not battle.ruleset.machine.completion(record.state):
            break
    return tuple(order)


def _judge_plan(battle: Battle, planner: StepPlanner[Any], play: _Play, question: Question) -> Choice | None:
    """A step's orders, set against the best plan of a brisk search. None if today's rules forbid any of them."""
    state = battle.records[play.record].state
    orders = tuple(action for action in play.actions if action != END)
    # A step that is still being played is not blamed for what it has yet to do.
    is_unfinished = _Moment.of(state) == _Moment.of(battle.state)
    rival_orders = orders if is_unfinished else planner.plans(state, BRISK, Random(play.record), Past())[0].orders
    played, rival = planner.weigh(state, [orders, rival_orders])
    if played.orders != orders:
        return None
    best = max(played, rival, key=lambda plan: plan.chance)
    cost = best.chance - played.chance
    reasons = planner.reasons(state, best.orders, orders) if cost >= WORTH_TELLING else []
    return Choice(
        record=play.record,
        turn=state.turn,
        step=state.step,
        side=question.side,
        played=orders,
        better=best.orders,
        cost=cost,
        best=best.chance,
        reasons=tuple(reasons[:MOST_REASONS]),
    )
