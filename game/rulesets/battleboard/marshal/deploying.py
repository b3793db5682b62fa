"""The search for a deployment. It starts from a captain's, and shifts pieces about while that helps."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import mean

from game.core.actions import Action
from game.core.grid import Square, contains, squares_in
from game.core.planning import Effort, Orders
from game.core.sides import ENEMY, Side
from game.rulesets.battleboard import deployment
from game.rulesets.battleboard.marshal.futures import deployed
from game.rulesets.battleboard.marshal.judging import glance, merit_for
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

Placing = Mapping[str, Square]
"""Where each of a side's waiting pieces goes."""

CHANGES = 36
"""How many changes to a placing are tried at a time."""
ANSWERS = 2
"""How many of the enemy's answers are found and prepared for, by the side that deploys first."""


class Deployment:
    """One search for the deployment of the side that is to act."""

    def __init__(self, start: Board, effort: Effort, random: Random) -> None:
        self.start = start
        self.opening = deployed(start)
        self.random = random
        self.rounds = 3 + 2 * effort.revisions + effort.finalists

    def best(self) -> Orders:
        """The orders for the best deployment found. A side that deploys first prepares for the enemy's answers."""
        side = self.start.phasing
        enemy = ENEMY[side]
        ours = self._captains_placing(side)
        answers = [self._captains_placing(enemy)]
        if deployment.waiting(self.start, enemy):
            for _ in range(ANSWERS):
                ours = self._improved(side, ours, against=answers, rounds=self.rounds // 3)
                answer = self._improved(enemy, answers[-1], against=[ours], rounds=self.rounds // 3)
                answers = [*answers, answer][-ANSWERS:]
        ours = self._improved(side, ours, against=answers, rounds=self.rounds // len(answers))
        units_first = sorted(ours, key=lambda name: not self.start.pieces[name].kind.fights)
        return tuple(Action("deploy", name, GRID.names[ours[name]]) for name in units_first)

    def _captains_placing(self, side: Side) -> Placing:
        """Where a captain would put each of a side's waiting pieces."""
        return {piece.id: self.opening.pieces[piece.id].square for piece in deployment.waiting(self.start, side)}

    def _improved(self, side: Side, placing: Placing, *, against: Sequence[Placing], rounds: int) -> Placing:
        """A side's placing after so many rounds, each of which keeps the change that does best against the enemy's."""
        for _ in range(rounds):
            changes = [change for change in self._changes(side, placing) if self._fits(change)]
            self.random.shuffle(changes)
            trials = [placing, *({**placing, **change} for change in changes[:CHANGES])]
            openings = [_placed(self.opening, {**enemy, **placing}) for enemy in against]
            values = glance([_placed(opening, trial) for trial in trials for opening in openings])
            merits = [
                mean(merit_for(side, value) for value in values[start : start + len(against)])
                for start in range(0, len(values), len(against))
            ]
            placing = trials[merits.index(max(merits))]
        return placing

    def _changes(self, side: Side, placing: Placing) -> Iterator[Placing]:
        """Each way to swap all that is placed in two squares, or to send an attachment to another unit."""
        zone = squares_in(deployment.zone(self.start, side))
        for one, other in combinations(zone, 2):
            swap = {one: other, other: one}
            change = {name: swap[square] for name, square in placing.items() if square in swap}
            if change:
                yield change
        hosts = {square for name, square in placing.items() if self.start.pieces[name].kind.fights}
        hosts |= {piece.square for piece in self.start.standing(side) if piece.square in zone}
        attachments = [name for name in placing if not self.start.pieces[name].kind.fights]
        for name in attachments:
            for square in sorted(hosts - {placing[name]}):
                yield {name: square}

    def _fits(self, change: Placing) -> bool:
        """Whether every piece that a change shifts may stand where it is sent."""
        pieces = self.start.pieces
        return all(contains(deployment.room(self.start, pieces[name]), square) for name, square in change.items())


def _placed(board: Board, placing: Placing) -> Board:
    """A copy of the board with those pieces in those squares."""
    placed = board.copy()
    for name, square in placing.items():
        if placed.pieces[name].square != square:
            placed.put(placed.pieces[name].at(square))
    return placed
