"""The search for the best way through one step, on the real rules.

A beam of plans grows one order at a time. The best finished plans are revised piece by piece. Then a few finalists
are played out against the enemy's best answer, and averaged over the exact odds of the fire that follows.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.core.actions import END, Action
from game.core.planning import Effort, Orders, Plan
from game.core.sides import ENEMY
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal.aims import ORDER_COST, SAFE, straggling
from game.rulesets.battleboard.marshal.futures import see_leaders_off
from game.rulesets.battleboard.marshal.judging import chance_for, expect, glance, merit_for
from game.rulesets.battleboard.marshal.sight import Value
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.marches import steps_to

PLANNED_STEPS = ("move", "react", "allocate", "hinder")
SECOND_LOOKS = 10
"""After its first order, a plan tries only the orders that are new, and so many of those that last looked best."""
USUAL_CHOICE = 130
"""With more legal orders than this, the search is narrowed in proportion, so that it takes no longer."""
FORESIGHT = 0.6
"""How far a finalist's playing out is believed, against the first judgement of it."""
ALIKE = 2
"""How many finalists may bring the same units into the same fights."""


class Draft(NamedTuple):
    """A plan that is not finished."""

    board: Board
    orders: Orders
    gains: dict[Action, float]
    """How each order compared with the best, when it was last tried."""


def after(board: Board, action: Action) -> Board:
    """The board after one legal order. After `end`, it has gone on to the next decision or roll."""
    sequel = board.copy()
    MACHINE.apply(sequel, action, [])
    if action == END:
        MACHINE.settle(sequel, [])
    else:
        see_leaders_off(sequel)
    return sequel


def play_to_the_dice(boards: Sequence[Board], now: Board) -> list[Board]:
    """Each board, once both sides have taken the orders that look best until the dice or the end of this phase."""
    boards = list(boards)
    while waiting := [
        place
        for place, board in enumerate(boards)
        if board.step in PLANNED_STEPS and (board.turn, board.phasing) == (now.turn, now.phasing)
    ]:
        choices = {place: [END, *MACHINE.decision(boards[place]).actions(boards[place])] for place in waiting}
        trials = [(place, action, after(boards[place], action)) for place in waiting for action in choices[place]]
        sides = {place: MACHINE.decision(boards[place]).decider(boards[place]) for place in waiting}
        best = dict.fromkeys(waiting, -9.0)
        values = expect([trial for *_, trial in trials], now, over_the_dice=False)
        for (place, action, trial), value in zip(trials, values, strict=True):
            merit = merit_for(sides[place], value) - (0 if action == END else ORDER_COST)
            if merit > best[place]:
                best[place], boards[place] = merit, trial
    return boards


class Search:
    def __init__(self, start: Board) -> None:
        self.start, self.step = start, MACHINE.decision(start)
        self.side = self.step.decider(start)
        self.finished: dict[frozenset[Action], tuple[Plan, Board]] = {}
        """Each plan that has been judged at first sight, and the board that ending the step would leave."""
        self.seeks_battle = self.step.manoeuvre and (
            victory.winner_at_nightfall(start) != self.side or chance_for(self.side, glance([start])[0]) > SAFE
        )

    def plans(self, effort: Effort, random: Random) -> list[Plan]:
        """The best first."""
        crowding = max(1, len(self.step.actions(self.start)) / USUAL_CHOICE) ** 2
        beam, revisions, finalists = (round(count / crowding) for count in effort[:3])
        self._grow(max(1, beam))
        self._revise(revisions)
        plans = self._play_out(self._finalists(finalists)) if finalists else [plan for plan, _ in self._ranked()]
        return sorted(plans, key=lambda plan: random.uniform(-effort.doubt, effort.doubt) - plan.merit)

    def weigh(self, plans: Sequence[Orders]) -> list[Plan]:
        followed = [self.follow(orders) for orders in plans]
        self._finish(followed)
        judged = self._play_out([self.finished[frozenset(draft.orders)] for draft in followed])
        return [plan._replace(orders=draft.orders) for plan, draft in zip(judged, followed, strict=True)]

    def follow(self, orders: Iterable[Action]) -> Draft:
        """Those of the orders that are legal in their turn, and where they lead."""
        board, taken = self.start, []
        for action in orders:
            if action in self._choices(board):
                board = after(board, action)
                taken.append(action)
        return Draft(board, tuple(taken), {})

    def _choices(self, board: Board) -> list[Action]:
        return [] if board.outcome else self.step.actions(board)

    def _ranked(self) -> list[tuple[Plan, Board]]:
        return sorted(self.finished.values(), key=lambda each: -each[0].merit)

    def _judge(self, drafts: Sequence[Draft]) -> list[Plan]:
        values = expect([draft.board for draft in drafts], self.start, over_the_dice=False)
        return [self._plan(draft.orders, draft.board, value) for draft, value in zip(drafts, values, strict=True)]

    def _plan(self, orders: Orders, board: Board, value: Value) -> Plan:
        return Plan(orders, chance_for(self.side, value), merit_for(self.side, value) - self._cost(orders, board))

    def _cost(self, orders: Orders, board: Board) -> float:
        """What is taken off the merit of a plan that leads to this board."""
        if not self.step.manoeuvre:
            return 0
        cost = ORDER_COST * len(orders)
        if self.seeks_battle and not board.outcome:
            contact = board.field.touched_by(board.fighting[ENEMY[self.side]])
            for unit in self.start.units_in(self.start.fighting[self.side]):
                now = board.pieces[unit.id]
                square = unit.square if now.fate else now.square  # leaving the field is no way out of the march
                cost += 0 if unit.kind.heavy_guns else straggling(steps_to(board.field, unit.kind, contact)[square])
        return cost

    def _finish(self, drafts: Iterable[Draft], unfinished: Sequence[Draft] = ()) -> list[Plan]:
        """End the step after each draft, and keep the result. The `unfinished` are judged too, and returned."""
        new = {frozenset(draft.orders): draft for draft in drafts if frozenset(draft.orders) not in self.finished}
        ended = [each if each.board.outcome else each._replace(board=after(each.board, END)) for each in new.values()]
        plans = self._judge([*ended, *unfinished])
        for key, plan, draft in zip(new, plans, ended, strict=False):
            self.finished[key] = plan, draft.board
        return plans[len(ended) :]

    def _grow(self, width: int) -> None:
        beam = [Draft(self.start, (), {})]
        while beam:
            children: dict[frozenset[Action], Draft] = {}
            for draft in beam:
                gains = dict(draft.gains)
                for action in self._worth_trying(draft):
                    orders = (*draft.orders, action)
                    if frozenset(orders) not in children:
                        children[frozenset(orders)] = Draft(after(draft.board, action), orders, gains)
            drafts = list(children.values())
            merits = [plan.merit for plan in self._finish(beam, drafts)]
            ranked = sorted(zip(merits, drafts, strict=True), key=lambda each: -each[0])
            best_of_family: dict[int, float] = {}
            for merit, draft in ranked:
                draft.gains[draft.orders[-1]] = merit - best_of_family.setdefault(id(draft.gains), merit)
            to_beat = max(plan.merit for plan, _ in self.finished.values()) - 0.002 * (width - 1)
            beam = [draft for merit, draft in ranked[:width] if merit > to_beat]

    def _worth_trying(self, draft: Draft) -> list[Action]:
        choices = self._choices(draft.board)
        tried = sorted((action for action in choices if action in draft.gains), key=lambda each: -draft.gains[each])
        return [action for action in choices if action not in draft.gains] + tried[:SECOND_LOOKS]

    def _revise(self, revisions: int) -> None:
        revised: set[Orders] = set()
        for _ in range(revisions):
            plan = next((plan for plan, _ in self._ranked() if plan.orders not in revised), None)
            if plan is None:
                return
            revised.add(plan.orders)
            drafts = []
            for piece in dict.fromkeys(action.piece for action in (*plan.orders, *self._choices(self.start))):
                rest = self.follow(action for action in plan.orders if action.piece != piece)
                drafts.append(rest)
                for action in self._choices(rest.board):
                    if action.piece == piece and frozenset((*rest.orders, action)) not in self.finished:
                        drafts.append(Draft(after(rest.board, action), (*rest.orders, action), {}))
            self._finish(drafts)

    def _finalists(self, most: int) -> list[tuple[Plan, Board]]:
        """The best plans, passing over those that differ from better ones only away from the fighting."""
        contact = self.start.field.touched_by(self.start.fighting[ENEMY[self.side]])
        finalists, seen = [], Counter[object]()
        for plan, board in self._ranked():
            fights = (board.fighting[self.side] & contact) if self.step.manoeuvre else plan.orders
            seen[fights] += 1
            if seen[fights] <= ALIKE:
                finalists.append((plan, board))
        return finalists[:most]

    def _play_out(self, finalists: Sequence[tuple[Plan, Board]]) -> list[Plan]:
        boards = play_to_the_dice([board for _, board in finalists], self.start)
        plans = []
        for (glanced, board), value in zip(finalists, expect(boards, self.start, over_the_dice=True), strict=True):
            foreseen = self._plan(glanced.orders, board, value)
            chance = glanced.chance + FORESIGHT * (foreseen.chance - glanced.chance)
            plans.append(Plan(glanced.orders, chance, glanced.merit + FORESIGHT * (foreseen.merit - glanced.merit)))
        return plans
