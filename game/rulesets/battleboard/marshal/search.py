"""The search for the best way through one step, on the real rules.

A beam of plans grows one order at a time. The best finished plans are revised piece by piece. Then a few finalists
are played on from, in `finalists.py`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.core.actions import END, Action
from game.core.planning import Effort, Orders, Past, Plan
from game.core.sides import ENEMY
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal import incentives
from game.rulesets.battleboard.marshal.features import MAY_BRIDGE
from game.rulesets.battleboard.marshal.finalists import Finalist, Finals
from game.rulesets.battleboard.marshal.judging import chance_for, expect, glance, merit_for
from game.rulesets.battleboard.marshal.land import land_of
from game.rulesets.battleboard.marshal.playing_on import Gains, after, choices, follow, worth_trying
from game.rulesets.battleboard.marshal.sight import work_left
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.marches import LONGEST_WALK, steps_to

NO_PAST = Past()
USUAL_CHOICE, USUAL_PIECES = 130, 30
"""With more legal orders or more pieces than this, the search is narrowed in proportion, so that it takes no longer."""
ALIKE = 2
"""How many finalists may bring the same units into the same fights."""
HOPE = 0.002
"""For each place in the beam after the first: how far behind the best finished plan an unfinished one is kept."""


class Draft(NamedTuple):
    """A plan that is not finished."""

    board: Board
    orders: Orders
    gains: Gains


def _cost_of_march(board: Board, unit: Piece) -> float:
    """What is counted against a unit, given as it stood when the step began, for how far it now is from the enemy.

    Pontoniers who have no way to him make for a bank.
    """
    terrain_map = board.terrain_map
    now = board.pieces[unit.id]
    square = unit.square if now.fate else now.square  # leaving the field is no way out of the march
    steps = steps_to(terrain_map, unit.kind, terrain_map.touched_by(board.fighting[ENEMY[unit.side]]))[square]
    if steps == LONGEST_WALK and work_left(board, unit) == MAY_BRIDGE:
        steps += 2 * steps_to(terrain_map, unit.kind, int(land_of(terrain_map).banks))[square]
    return incentives.straggling(steps)


class Search:
    """The search from one board, for the side that is to act there."""

    def __init__(self, start: Board, past: Past = NO_PAST) -> None:
        self.start = start
        self.step = MACHINE.decision(start)
        self.side = self.step.decider(start)
        self.retracing = {(action.piece, action.target) for action in past.retracing}
        self.finished: dict[frozenset[Action], Finalist] = {}
        """Each plan that has been judged at first sight, with the board that ending the step would leave."""
        is_behind = victory.winner_at_nightfall(start) != self.side
        is_safe = self.step.manoeuvre and chance_for(self.side, glance([start])[0]) > incentives.SAFE
        self.seeks_battle = is_behind or is_safe
        impatience = incentives.impatience(past.idle_turns) if is_behind and self.side == start.phasing else 0
        self.finals = Finals(start, self.side, impatience)

    def plans(self, effort: Effort, random: Random) -> list[Plan]:
        """Ways through the rest of the step, the best first."""
        pieces = sum(map(len, self.start.stacks))
        crowding = max(1, len(self.step.actions(self.start)) / USUAL_CHOICE, pieces / USUAL_PIECES) ** 2
        self._grow(max(1, round(effort.beam / crowding)))
        self._revise(round(effort.revisions / crowding))
        if finalists := self._finalists(round(effort.finalists / crowding)):
            replies = round(effort.replies / crowding) if self.side == self.start.phasing else 0
            plans = self.finals.judge(finalists, replies)
        else:
            plans = [finalist.plan for finalist in self._ranked()]
        return sorted(plans, key=lambda plan: random.uniform(-effort.doubt, effort.doubt) - plan.merit)

    def weigh(self, plans: Sequence[Orders]) -> list[Plan]:
        """Given plans, in the same order, judged as finalists are. Orders that would be illegal are left out."""
        drafts = [self._draft(orders) for orders in plans]
        self._finish(drafts)
        finalists = {frozenset(draft.orders): self.finished[frozenset(draft.orders)] for draft in drafts}
        judged = self.finals.judge(list(finalists.values()), replies=len(finalists))
        by_orders = {frozenset(plan.orders): plan for plan in judged}
        return [by_orders[frozenset(draft.orders)]._replace(orders=draft.orders) for draft in drafts]

    def _draft(self, orders: Iterable[Action]) -> Draft:
        """The draft that comes of giving those orders from the start, without any that are illegal in their turn."""
        followed = follow(self.start, orders)
        return Draft(followed.board, followed.orders, {})

    def _ranked(self) -> list[Finalist]:
        """All the finished plans so far, the one with the highest merit first."""
        return sorted(self.finished.values(), key=lambda finalist: -finalist.plan.merit)

    def _judge(self, drafts: Sequence[Draft]) -> list[Finalist]:
        """Each draft as the network judges it at first sight."""
        values = expect([draft.board for draft in drafts], self.start, over_the_dice=False)
        judged = []
        for draft, value in zip(drafts, values, strict=True):
            cost = self._cost(draft)
            plan = Plan(draft.orders, chance_for(self.side, value), merit_for(self.side, value) - cost)
            judged.append(Finalist(plan, cost, draft.board))
        return judged

    def _cost(self, draft: Draft) -> float:
        """What is taken off the merit of a plan, for its orders and for the units that it leaves far off."""
        if not self.step.manoeuvre:
            return 0
        cost = sum(map(self._cost_of_order, draft.orders))
        if self.seeks_battle and not draft.board.outcome:
            units = self.start.units_in(self.start.fighting[self.side])
            cost += sum(_cost_of_march(draft.board, unit) for unit in units if not unit.kind.heavy_guns)
        return cost

    def _cost_of_order(self, action: Action) -> float:
        """What one order takes off a plan's merit: most for leaving the field, then for retracing a move."""
        if action.verb == "leave":
            return incentives.LEAVING_COST
        return incentives.RETRACING_COST if (action.piece, action.target) in self.retracing else incentives.ORDER_COST

    def _finish(self, drafts: Iterable[Draft], unfinished: Sequence[Draft] = ()) -> list[float]:
        """End the step after each draft, and keep the result. Returns the merits of the `unfinished` drafts.

        Both are judged in one batch, which is quicker.
        """
        new = {frozenset(draft.orders): draft for draft in drafts if frozenset(draft.orders) not in self.finished}
        ended = [each if each.board.outcome else each._replace(board=after(each.board, END)) for each in new.values()]
        judged = self._judge([*ended, *unfinished])
        self.finished.update(zip(new, judged[: len(ended)], strict=True))
        return [finalist.plan.merit for finalist in judged[len(ended) :]]

    def _grow(self, width: int) -> None:
        """Add one order at a time to the best `width` drafts, for as long as that looks better than ending the step."""
        beam = [Draft(self.start, (), {})]
        while beam:
            drafts = self._children(beam)
            merits = self._finish(beam, drafts)
            ranked = sorted(zip(merits, drafts, strict=True), key=lambda each: -each[0])
            best_of_family: dict[int, float] = {}
            for merit, draft in ranked:
                draft.gains[draft.orders[-1]] = merit - best_of_family.setdefault(id(draft.gains), merit)
            to_beat = max(finalist.plan.merit for finalist in self.finished.values()) - HOPE * (width - 1)
            beam = [draft for merit, draft in ranked[:width] if merit > to_beat]

    def _children(self, beam: Sequence[Draft]) -> list[Draft]:
        """The drafts that have one more order. Those with one parent share their `gains`."""
        children: dict[frozenset[Action], Draft] = {}
        for draft in beam:
            gains = dict(draft.gains)
            for action in worth_trying(choices(self.start, draft.board), draft.gains):
                orders = (*draft.orders, action)
                if frozenset(orders) not in children:
                    children[frozenset(orders)] = Draft(after(draft.board, action), orders, gains)
        return list(children.values())

    def _revise(self, revisions: int) -> None:
        """Try so many of the best plans again, with each piece in turn doing something else, or nothing."""
        revised: set[Orders] = set()
        for _ in range(revisions):
            orders = next((each.plan.orders for each in self._ranked() if each.plan.orders not in revised), None)
            if orders is None:
                return
            revised.add(orders)
            drafts = []
            for piece in dict.fromkeys(action.piece for action in (*orders, *self.step.actions(self.start))):
                rest = self._draft(action for action in orders if action.piece != piece)
                drafts.append(rest)
                for action in choices(self.start, rest.board):
                    if action.piece == piece and frozenset((*rest.orders, action)) not in self.finished:
                        drafts.append(Draft(after(rest.board, action), (*rest.orders, action), {}))
            self._finish(drafts)

    def _finalists(self, most: int) -> list[Finalist]:
        """The best plans, passing over those that differ from better ones only away from the fighting."""
        contact = self.start.terrain_map.touched_by(self.start.fighting[ENEMY[self.side]])
        finalists = []
        seen = Counter[object]()
        for finalist in self._ranked():
            fights = finalist.board.fighting[self.side] & contact if self.step.manoeuvre else finalist.plan.orders
            seen[fights] += 1
            if seen[fights] <= ALIKE:
                finalists.append(finalist)
        return finalists[:most]
