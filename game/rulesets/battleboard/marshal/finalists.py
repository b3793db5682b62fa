"""A closer look at the few best plans for a step, by playing on from where each of them ends."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.planning import Plan
from game.core.sides import Side
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal.judging import chance_for, expect, merit_for
from game.rulesets.battleboard.marshal.playing_on import PLANNED_STEPS, play_through_a_phase, play_to_the_dice
from game.rulesets.battleboard.marshal.sight import Value, settled
from game.rulesets.battleboard.state import Board

FORESIGHT = 0.6
"""How far a finalist's playing out to the dice is believed, against the first judgement of it."""
REPLY = 0.5
"""And how far its playing on through the next phase is believed, against both of those."""


class Finalist(NamedTuple):
    """A finished plan for a step, with the board from which it can be played on and judged again."""

    plan: Plan
    cost: float
    """What has been taken off its merit for its orders themselves."""
    board: Board
    """As far as it has been played."""

    @property
    def is_quiet(self) -> bool:
        """Whether its phase has gone by with no dice."""
        return self.board.step in PLANNED_STEPS


class Finals:
    """Judges the finalists for one side's step, which begins at `start`."""

    def __init__(self, start: Board, side: Side, impatience: float) -> None:
        """`impatience` is counted against a plan that brings no dice."""
        self.start = start
        self.side = side
        self.impatience = impatience

    def judge(self, finalists: Sequence[Finalist], replies: int) -> list[Plan]:
        """The plans with truer values, from playing each out to the dice.

        If there are any `replies`, so many of the plans that bring no dice are played on through the enemy's phase.
        The others that bring none are then left out, since their values could not be compared.
        """
        boards = play_to_the_dice([finalist.board for finalist in finalists], self.start)
        played = self._revalued(finalists, boards, FORESIGHT)
        if not replies:
            return [finalist.plan for finalist in played]
        quiet = sorted((each for each in played if each.is_quiet), key=lambda each: -each.plan.merit)
        return [*(each.plan for each in played if not each.is_quiet), *self._answered(quiet[:replies])]

    def _answered(self, quiet: Sequence[Finalist]) -> list[Plan]:
        """Plans that bring no dice, valued again after the enemy's phase.

        Dice average the network's errors away. With none, a plan's value rests on one position, which the search may
        have picked for the very reason that it is misjudged.
        """
        boards = play_through_a_phase([finalist.board for finalist in quiet])
        plans = [finalist.plan for finalist in self._revalued(quiet, boards, REPLY)]
        return [plan._replace(merit=plan.merit - self.impatience) for plan in plans]

    def _revalued(self, finalists: Sequence[Finalist], sequels: Sequence[Board], belief: float) -> list[Finalist]:
        """Each finalist at its sequel, with its value moved towards that of the sequel by the share `belief`."""
        values = expect(sequels, self.start, over_the_dice=True)
        return [
            self._moved(finalist, value, 1 if _ends_the_battle(sequel) else belief)._replace(board=sequel)
            for finalist, sequel, value in zip(finalists, sequels, values, strict=True)
        ]

    def _moved(self, finalist: Finalist, value: Value, share: float) -> Finalist:
        """A finalist with its chance and its merit moved that share of the way towards those of another value."""
        orders, chance, merit = finalist.plan
        chance += share * (chance_for(self.side, value) - chance)
        merit += share * (merit_for(self.side, value) - finalist.cost - merit)
        return finalist._replace(plan=Plan(orders, chance, merit))


def _ends_the_battle(board: Board) -> bool:
    """Whether a board is decided, or waits for the last dice before nightfall. Its value is then exact."""
    return settled(board) is not None or (board.step not in PLANNED_STEPS and not victory.phases_left(board))
