"""The marshal's search for the best way through a whole step. It knows no ruleset.

It starts from a few scripted plans, improves each by changing what one piece or one pair of pieces does, and then
looks again at the best few, after the enemy's reaction and reply. Any dice that it needs are imagined.
"""

import time
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game.ai.evaluation import assess, chance_of_winning
from game.ai.judgement import TIE_BREAK, advance, best_by_merit
from game.core.actions import END, Action
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset, Planning

DOUBTS = (TIE_BREAK, 0.4, 0.8)
"""The scripted plans are a captain's, more or less sure of himself; and doing nothing."""
GAIN = 0.0005
"""A change must gain this much, so that pieces do not stir for nothing."""
FORESIGHT = 0.5
"""How far a few trials of the enemy's reply are believed, against the first judgement."""
PARTNERS = 4
PLAYING_ON = 3
"""What a captain's decision costs, counted in positions."""


class Effort(NamedTuple):
    """Counts, so that a seed repeats. The clock is only a cap."""

    positions: int
    finalists: int
    replies: int
    seconds: float = 20


FULL = Effort(positions=1500, finalists=4, replies=6)
BRISK = Effort(positions=700, finalists=1, replies=0)


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    """Without the `end` that closes it."""
    chance: float
    score: float
    """The chance, with the ruleset's keenness added."""


class Search:
    def __init__(self, ruleset: AnyRuleset, state: State, random: Random, effort: Effort) -> None:
        assert isinstance(ruleset.tactics.marshal, Planning)
        self.ruleset, self.machine, self.keenness = ruleset, ruleset.machine, ruleset.tactics.marshal.keenness
        self.start, self.random, self.effort = state, random, effort
        self.step = self.machine.decision(state)
        self.side = self.step.decider(state)
        self.left = effort.positions
        self.deadline = time.monotonic() + effort.seconds
        self._fate = random.random()
        self._judged: dict[frozenset[Action], tuple[float, float]] = {}

    def best(self, *known: Plan) -> Plan:
        """Any `known` plans are started from too."""
        scripts = [plan.actions for plan in known] + [self._scripted(self.start.copy(), (), doubt) for doubt in DOUBTS]
        plans = [self.judge(actions) for actions in dict.fromkeys(scripts + [()] * self.step.optional)]
        plans.sort(key=lambda plan: -plan.score)
        improved = [self._improve(plan, self.left // (len(plans) - place)) for place, plan in enumerate(plans)]
        distinct = {frozenset(plan.actions): plan for plan in sorted(improved, key=lambda plan: -plan.score)}
        finalists = list(distinct.values())[: self.effort.finalists]
        if len(finalists) == 1 or not self.step.manoeuvre:
            return finalists[0]
        return max(finalists, key=self._after_replies)

    # Following a plan.

    def _open(self, state: State) -> bool:
        """Whether the step is still going on."""
        return state.steps == self.start.steps and self.step.decider(state) == self.side

    def _take(self, state: State, action: Action) -> None:
        """Anything that interrupts the step is played out, always with the same imagined dice."""
        self.machine.apply(state, action, [])
        if len(state.steps) > len(self.start.steps):
            random = Random(self._fate)
            while len(state.steps) > len(self.start.steps):
                advance(self.ruleset, state, random)

    def follow(self, actions: Iterable[Action]) -> tuple[State, tuple[Action, ...]]:
        """The state after those of the actions that are legal in their turn, and which they were."""
        state, taken = self.start.copy(), []
        for action in actions:
            if self._open(state) and action in self.step.actions(state):
                self._take(state, action)
                taken.append(action)
        return state, tuple(taken)

    def _scripted(self, state: State, actions: tuple[Action, ...], doubt: float) -> tuple[Action, ...]:
        """A captain finishes the step."""
        while self._open(state) and (question := self.step.wanted(state)):
            if (action := best_by_merit(self.ruleset, state, question.actions, self.random, doubt)) == END:
                break
            self._take(state, action)
            actions += (action,)
        return actions

    def judge(self, actions: Iterable[Action]) -> Plan:
        return self._close(*self.follow(actions))

    def _close(self, state: State, actions: tuple[Action, ...]) -> Plan:
        """End the step after these actions, which have led to this state, and say how it stands."""
        if not self.step.optional:
            actions = self._scripted(state, actions, TIE_BREAK)
        key = frozenset(actions)
        self.left -= 1
        if key not in self._judged:
            keenness = self.keenness(state, self.side) if self.step.manoeuvre else 0
            if self._open(state):
                self.step.finish(state, [])
            chance, played_on = assess(self.ruleset, state, self.side)
            self._judged[key] = chance, chance + (0 if state.outcome else keenness)
            self.left -= PLAYING_ON * played_on
        return Plan(actions, *self._judged[key])

    # Improving it.

    def _improve(self, plan: Plan, budget: int) -> Plan:
        floor = self.left - budget
        pieces = list(dict.fromkeys(action.piece for action in (*self.step.actions(self.start), *plan.actions)))
        groups: list[tuple[str, ...]] = []
        stale = 0
        while self.left > floor and stale < len(pieces) * min(len(pieces), 3) and time.monotonic() < self.deadline:
            if not groups:  # each piece by itself until that gains nothing, and then pairs
                groups = (
                    [(piece,) for piece in pieces]
                    if stale < len(pieces)
                    else [tuple(self.random.sample(pieces, 2)) for _ in pieces]
                )
                self.random.shuffle(groups)
            better = max(self._alternatives(plan, groups.pop()), key=lambda other: other.score, default=plan)
            plan, stale = (better, 0) if better.score > plan.score + GAIN else (plan, stale + 1)
        return plan

    def _alternatives(self, plan: Plan, pieces: tuple[str, ...]) -> Iterator[Plan]:
        """The plan with these one or two pieces doing something else, last."""
        base, kept = self.follow(action for action in plan.actions if action.piece not in pieces)
        if self.step.optional:
            yield self._close(base.copy(), kept)
        if len(pieces) == 1:
            yield from (self._close(*branch) for branch in self._branches(base, kept, pieces[0], None))
            return
        for first in self._branches(base, kept, pieces[0], PARTNERS):
            yield from (self._close(*branch) for branch in self._branches(*first, pieces[1], PARTNERS))

    def _branches(
        self, state: State, actions: tuple[Action, ...], piece: str, most: int | None
    ) -> Iterator[tuple[State, tuple[Action, ...]]]:
        """Each thing that a piece could do next; or only so many of them, favouring those of most merit."""
        options = [action for action in self.step.actions(state) if action.piece == piece] if self._open(state) else []
        if most and len(options) > most:
            merits = dict(zip(options, self.ruleset.tactics.merits(state, options), strict=True))
            options = sorted(options, key=lambda action: self.random.random() - merits[action])[:most]
        for action in options:
            branch = state.copy()
            self._take(branch, action)
            yield branch, (*actions, action)

    # Looking further.

    def _after_replies(self, plan: Plan) -> float:
        """Play on, as two captains would, until the enemy has moved in its own phase.

        Whatever the imagined dice add to the chance is taken off again. That leaves what the decisions did, so a few
        trials are enough.
        """
        state, _ = self.follow(plan.actions)
        if self._open(state):
            self.step.finish(state, [])
        random = Random(self._fate)
        while (
            state.outcome is None
            and isinstance(self.machine.settle(state, []), Question)
            and state.phasing == self.start.phasing
        ):
            advance(self.ruleset, state, random)
        trials = [
            self._reply(state.copy(), Random(self._fate + trial))
            for trial in range(self.effort.replies)
            if time.monotonic() < self.deadline
        ]
        return plan.score + FORESIGHT * (sum(trials) / len(trials) - plan.chance if trials else 0)

    def _reply(self, state: State, random: Random) -> float:
        before = chance_of_winning(self.ruleset, state, self.side)
        while state.outcome is None and state.phasing == self.start.phasing:
            advance(self.ruleset, state, random)
        luck = chance_of_winning(self.ruleset, state, self.side) - before
        replying = state.steps[0], state.phasing
        while state.outcome is None and (state.steps[0], state.phasing) == replying:
            advance(self.ruleset, state, random)
        return chance_of_winning(self.ruleset, state, self.side) - luck
