"""A closer look at the few best plans for a step, by playing on from where each of them ends."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.planning import Plan
from game.core.sides import Side
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal.futures import futures
from game.rulesets.battleboard.marshal.judging import FUTURES, chance_for, expect, glance, merit_for
from game.rulesets.battleboard.marshal.playing_on import PLANNED_STEPS, play_through_a_phase, play_to_the_dice
from game.rulesets.battleboard.marshal.sight import Value, settled
from game.rulesets.battleboard.state import Board

FORESIGHT = 0.6
"""How far a finalist's playing out to the dice is believed, against the first judgement of it."""
REPLY = 0.5
"""And how far its playing on through the next phase is believed, against both of those."""
OUT_OF_THE_RUNNING = 0.07
"""A plan that brings dice, and is so far behind the best, is not worth playing on."""


class Finalist(NamedTuple):
    plan: Plan
    cost: float
    """What has been taken off its merit for its orders themselves."""
    board: Board
    """As far as it has been played."""

    @property
    def is_quiet(self) -> bool:
        """Whether its phase has gone by with no dice."""
        return self.board.step in PLANNED_STEPS


class Sample(NamedTuple):
    """One result of a volley, which stands for a share of them all."""

    board: Board
    share: float


class Finals:
    """Judges the finalists for one side's step, which begins at `start`."""

    def __init__(self, start: Board, side: Side, impatience: float) -> None:
        """`impatience` is counted against a plan that brings no dice."""
        self.start = start
        self.side = side
        self.impatience = impatience

    def judge(self, finalists: Sequence[Finalist], replies: int, results: int) -> list[Plan]:
        """The plans with truer values. `replies` and `results` are as in `Effort`.

        If some are played on through the enemy's phase, the others of their sort are left out, since their values
        could not be compared.
        """
        boards = play_to_the_dice([finalist.board for finalist in finalists], self.start)
        played = self._revalued(finalists, boards, FORESIGHT)
        if not replies:
            return [finalist.plan for finalist in played]
        played.sort(key=lambda finalist: -finalist.plan.merit)
        quiet = self._answered([finalist for finalist in played if finalist.is_quiet][:replies])
        fighting = [finalist for finalist in played if not finalist.is_quiet]
        if not (results and fighting):
            return [*quiet, *(finalist.plan for finalist in fighting)]
        best = max(plan.merit for plan in (*quiet, fighting[0].plan))
        contenders = [finalist for finalist in fighting[:replies] if finalist.plan.merit > best - OUT_OF_THE_RUNNING]
        if len(quiet) + len(contenders) == 1:
            return [*quiet, *(finalist.plan for finalist in contenders)]
        return [*quiet, *self._answered_after_the_dice(contenders, results)]

    def _answered(self, quiet: Sequence[Finalist]) -> list[Plan]:
        """Plans that bring no dice, valued again after the enemy's phase.

        Dice average the network's errors away. With none, a plan's value rests on one position, which the search may
        have picked for the very reason that it is misjudged.
        """
        boards = play_through_a_phase([finalist.board for finalist in quiet])
        plans = [finalist.plan for finalist in self._revalued(quiet, boards, REPLY)]
        return [plan._replace(merit=plan.merit - self.impatience) for plan in plans]

    def _answered_after_the_dice(self, fighting: Sequence[Finalist], results: int) -> list[Plan]:
        """Plans that bring dice, corrected by how far the enemy's phase changes the value of a few of their results.

        Only the change is taken from those few, so the exact odds of the volley still count.
        """
        samples = [_spread_of_results(finalist.board, results) for finalist in fighting]
        boards = [sample.board for each in samples for sample in each]
        before = expect(boards, self.start, over_the_dice=False)
        after = expect(play_through_a_phase(boards), self.start, over_the_dice=False)
        changes = iter(zip(before, after, strict=True))
        plans = []
        for finalist, its_samples in zip(fighting, samples, strict=True):
            orders, chance, merit = finalist.plan
            for sample in its_samples:
                old, new = next(changes)
                chance += REPLY * sample.share * (chance_for(self.side, new) - chance_for(self.side, old))
                merit += REPLY * sample.share * (merit_for(self.side, new) - merit_for(self.side, old))
            plans.append(Plan(orders, min(1, max(0, chance)), merit))
        return plans

    def _revalued(self, finalists: Sequence[Finalist], sequels: Sequence[Board], belief: float) -> list[Finalist]:
        """Each finalist at its sequel, with its value moved towards that of the sequel by the share `belief`."""
        values = expect(sequels, self.start, over_the_dice=True)
        return [
            self._moved(finalist, value, 1 if _ends_the_battle(sequel) else belief)._replace(board=sequel)
            for finalist, sequel, value in zip(finalists, sequels, values, strict=True)
        ]

    def _moved(self, finalist: Finalist, value: Value, share: float) -> Finalist:
        orders, chance, merit = finalist.plan
        chance += share * (chance_for(self.side, value) - chance)
        merit += share * (merit_for(self.side, value) - finalist.cost - merit)
        return finalist._replace(plan=Plan(orders, chance, merit))


def _ends_the_battle(board: Board) -> bool:
    """Whether a board is decided, or waits for the last dice before nightfall. Its value is then exact."""
    return settled(board) is not None or (board.step not in PLANNED_STEPS and not victory.phases_left(board))


def _spread_of_results(board: Board, count: int) -> list[Sample]:
    """At most so many results of the dice that a board is waiting for, spread evenly from the worst to the best."""
    results = [Sample(*future) for future in futures(board, FUTURES)]
    values = glance([result.board for result in results])
    samples = []
    passed = 0.0
    taken = 0
    for _, result in sorted(zip(values, results, strict=True), key=lambda each: each[0].chance):
        passed += result.share
        due = round(passed * count)
        if due > taken:
            samples.append(Sample(result.board, (due - taken) / count))
            taken = due
    return samples
