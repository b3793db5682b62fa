"""The search for a deployment. It starts from a captain's, and shifts pieces about while that helps."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import mean

from game.core.actions import Action
from game.core.grid import Square, squares_in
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
"""How many are tried at a time."""


class Deployment:
    def __init__(self, start: Board, effort: Effort, random: Random) -> None:
        self.start, self.opening, self.random = start, deployed(start), random
        self.rounds = 3 + 2 * effort.revisions + effort.finalists

    def best(self) -> Orders:
        """A side that deploys first prepares for the answers that the enemy could give."""
        side, enemy = self.start.phasing, ENEMY[self.start.phasing]
        ours, answers = self._as_it_stands(side), [self._as_it_stands(enemy)]
        if answers[0]:
            for _ in range(2):
                ours = self._improve(side, ours, answers[-2:], self.rounds // 3)
                answers.append(self._improve(enemy, answers[-1], [ours], self.rounds // 3))
        ours = self._improve(side, ours, answers[-2:], self.rounds // len(answers[-2:]))
        names = sorted(ours, key=lambda name: not self.start.pieces[name].kind.fights)
        return tuple(Action("deploy", name, GRID.names[ours[name]]) for name in names)

    def _as_it_stands(self, side: Side) -> Placing:
        return {piece.id: self.opening.pieces[piece.id].square for piece in deployment.waiting(self.start, side)}

    def _improve(self, side: Side, placing: Placing, against: Sequence[Placing], rounds: int) -> Placing:
        for _ in range(rounds):
            changes = [change for change in self._changes(side, placing) if self._fits(change)]
            self.random.shuffle(changes)
            trials = [placing, *({**placing, **change} for change in changes[:CHANGES])]
            openings = [self._placed(self.opening, {**enemy, **placing}) for enemy in against]
            values = glance([self._placed(opening, trial) for trial in trials for opening in openings])
            merits = [
                mean(merit_for(side, value) for value in values[start : start + len(against)])
                for start in range(0, len(values), len(against))
            ]
            placing = trials[merits.index(max(merits))]
        return placing

    def _changes(self, side: Side, placing: Placing) -> Iterator[Placing]:
        """Swap all that waits in two squares, or send an attachment to another unit."""
        zone = squares_in(deployment.zone(self.start, side))
        for one in zone:
            for other in zone[zone.index(one) + 1 :]:
                swap = {one: other, other: one}
                if change := {name: swap[square] for name, square in placing.items() if square in swap}:
                    yield change
        units = {square for name, square in placing.items() if self.start.pieces[name].kind.fights}
        units |= {unit.square for unit in self.start.standing(side) if unit.square in zone}
        for name in (name for name in placing if not self.start.pieces[name].kind.fights):
            yield from ({name: square} for square in sorted(units - {placing[name]}))

    def _fits(self, change: Placing) -> bool:
        pieces = self.start.pieces
        return all(square in squares_in(deployment.room(self.start, pieces[name])) for name, square in change.items())

    @staticmethod
    def _placed(board: Board, placing: Placing) -> Board:
        placed = board.copy()
        for name, square in placing.items():
            if placed.pieces[name].square != square:
                placed.put(placed.pieces[name].at(square))
        return placed
