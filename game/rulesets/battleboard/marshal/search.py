"""The search for the best way through one step, on the real rules.

A beam of plans grows one order at a time. The best finished plans are revised piece by piece. Then a few finalists
are played out against the enemy's best answer, and averaged over the exact odds of the fire that follows.
If there is no fire, they are played on through the enemy's own phase.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.core.actions import END, Action
from game.core.planning import Effort, Orders, Past, Plan
from game.core.sides import ENEMY
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal.aims import (
    LEAVING_COST,
    ORDER_COST,
    RETRACING_COST,
    SAFE,
    impatience,
    straggling,
)
from game.rulesets.battleboard.marshal.features import MAY_BRIDGE
from game.rulesets.battleboard.marshal.judging import chance_for, expect, glance, merit_for
from game.rulesets.battleboard.marshal.land import land_of
from game.rulesets.battleboard.marshal.playing_on import PLANNED_STEPS, Gains, after, play_to_the_dice, worth_trying
from game.rulesets.battleboard.marshal.sight import Value, settled, work_left
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.marches import LONGEST_WALK, steps_to

NO_PAST = Past()
USUAL_CHOICE, USUAL_PIECES = 130, 30
"""With more legal orders or more pieces than this, the search is narrowed in proportion, so that it takes no longer."""
FORESIGHT = 0.6
"""How far a finalist's playing out is believed, against the first judgement of it."""
REPLY = 0.5
"""And how far its playing on through the next phase is believed, against both of those."""
ALIKE = 2
"""How many finalists may bring the same units into the same fights."""


class Draft(NamedTuple):
    """A plan that is not finished."""

    board: Board
    orders: Orders
    gains: Gains


def _cost_of_march(board: Board, unit: Piece) -> float:
    """For a unit as it stood when the step began. Pontoniers who have no way to the enemy make for a bank."""
    now = board.pieces[unit.id]
    square = unit.square if now.fate else now.square  # leaving the field is no way out of the march
    steps = steps_to(board.terrain_map, unit.kind, board.terrain_map.touched_by(board.fighting[ENEMY[unit.side]]))[
        square
    ]
    if steps == LONGEST_WALK and work_left(board, unit) == MAY_BRIDGE:
        steps += 2 * steps_to(board.terrain_map, unit.kind, int(land_of(board.terrain_map).banks))[square]
    return straggling(steps)


class Search:
    def __init__(self, start: Board, past: Past = NO_PAST) -> None:
        self.retracing = {(action.piece, action.target) for action in past.retracing}
        self.start, self.step = start, MACHINE.decision(start)
        self.side = self.step.decider(start)
        self.finished: dict[frozenset[Action], tuple[Plan, Board]] = {}
        """Each plan that has been judged at first sight, and the board that ending the step would leave."""
        is_behind = victory.winner_at_nightfall(start) != self.side
        self.seeks_battle = is_behind or (self.step.manoeuvre and chance_for(self.side, glance([start])[0]) > SAFE)
        self.impatience = impatience(past.idle_turns) if is_behind and self.side == start.phasing else 0

    def plans(self, effort: Effort, random: Random) -> list[Plan]:
        """The best first."""
        pieces = sum(map(len, self.start.stacks))
        crowding = max(1, len(self.step.actions(self.start)) / USUAL_CHOICE, pieces / USUAL_PIECES) ** 2
        beam, revisions, finalists, replies = (round(count / crowding) for count in effort[:4])
        self._grow(max(1, beam))
        self._revise(revisions)
        plans = [plan for plan, _ in self._ranked()]
        if finalists:
            plans = self._play_out(self._finalists(finalists), replies if self.side == self.start.phasing else 0)
        return sorted(plans, key=lambda plan: random.uniform(-effort.doubt, effort.doubt) - plan.merit)

    def weigh(self, plans: Sequence[Orders]) -> list[Plan]:
        followed = [self.follow(orders) for orders in plans]
        self._finish(followed)
        judged = self._play_out([self.finished[frozenset(draft.orders)] for draft in followed], len(followed))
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
        cost = sum(map(self._cost_of_order, orders))
        if self.seeks_battle and not board.outcome:
            units = self.start.units_in(self.start.fighting[self.side])
            cost += sum(_cost_of_march(board, unit) for unit in units if not unit.kind.heavy_guns)
        return cost

    def _cost_of_order(self, action: Action) -> float:
        if action.verb == "leave":
            return LEAVING_COST
        return RETRACING_COST if (action.piece, action.target) in self.retracing else ORDER_COST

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
                for action in worth_trying(self._choices(draft.board), draft.gains):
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
        contact = self.start.terrain_map.touched_by(self.start.fighting[ENEMY[self.side]])
        finalists, seen = [], Counter[object]()
        for plan, board in self._ranked():
            fights = (board.fighting[self.side] & contact) if self.step.manoeuvre else plan.orders
            seen[fights] += 1
            if seen[fights] <= ALIKE:
                finalists.append((plan, board))
        return finalists[:most]

    def _play_out(self, finalists: Sequence[tuple[Plan, Board]], replies: int) -> list[Plan]:
        """A finalist that brings no dice is also played through the next phase, and only so many of those are kept.

        Dice average the network's errors away. With none, a plan's value rests on one position, which the search may
        have picked for the very reason that it is misjudged.
        """
        boards = play_to_the_dice([board for _, board in finalists], self.start)
        plans = self._revalued([plan for plan, _ in finalists], finalists, boards, FORESIGHT)
        quiet = [place for place, board in enumerate(boards) if board.step in PLANNED_STEPS]
        if not (replies and quiet):
            return plans
        replied = sorted(quiet, key=lambda place: -plans[place].merit)[:replies]
        sequels = [boards[place] for place in replied]
        for now in {(board.turn, board.phasing): board for board in sequels}.values():
            sequels = play_to_the_dice(sequels, now)
        deeper = self._revalued(
            [plans[each] for each in replied], [finalists[each] for each in replied], sequels, REPLY
        )
        revised = {
            place: plan._replace(merit=plan.merit - self.impatience)
            for place, plan in zip(replied, deeper, strict=True)
        }
        return [revised.get(place, plan) for place, plan in enumerate(plans) if place in revised or place not in quiet]

    def _revalued(
        self, plans: Sequence[Plan], finalists: Sequence[tuple[Plan, Board]], sequels: Sequence[Board], belief: float
    ) -> list[Plan]:
        """Each plan, moved towards the value of its sequel; and all the way, if the battle ends with that phase."""
        revalued = []
        values = expect(sequels, self.start, over_the_dice=True)
        for plan, (_, board), sequel, value in zip(plans, finalists, sequels, values, strict=True):
            is_last = settled(sequel) is not None or (
                sequel.step not in PLANNED_STEPS and not victory.phases_left(sequel)
            )
            share, foreseen = 1.0 if is_last else belief, self._plan(plan.orders, board, value)
            chance = plan.chance + share * (foreseen.chance - plan.chance)
            revalued.append(Plan(plan.orders, chance, plan.merit + share * (foreseen.merit - plan.merit)))
        return revalued
