"""The exact odds of a drill, by trying every action of both sides and every roll. Only for small positions."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai.rolls import roll_results
from game.core.actions import Action
from game.core.dice import Roll
from game.core.events import Began, Event
from game.core.machine import Question, State
from game.core.practice import Drill
from game.core.sides import ATTACKER
from game.rulesets import RULESETS

ROUNDING = 1e-9
"""Odds that differ by less than this are equal."""


class BestAction(NamedTuple):
    """The best action for the side to act, and the attacker's odds of meeting the goal after it."""

    action: Action
    odds: float


def phases_begun(events: Iterable[Event]) -> int:
    """How many phases began in the course of some events."""
    return sum(isinstance(event, Began) and event.kind == "phase" for event in events)


class Solver:
    """Works out the odds that the attacker meets a drill's goal, with the best play on both sides.

    Wherever a method takes `begun`, that is how many phases have begun by the state that it is given.
    """

    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.ruleset = RULESETS[drill.scenario.ruleset]
        self._known_odds: dict[tuple[int, str], float] = {}

    def odds(self, state: State, begun: int) -> float:
        """The attacker's odds of meeting the goal from a state. The state is played on, so give a copy."""
        while state.outcome is None and begun <= self.drill.goal.phases:
            step = self.ruleset.machine.steps[state.step]
            wanted = step.wanted(state)
            if isinstance(wanted, Roll):
                results = roll_results(self.ruleset, state, wanted)
                return sum(result.chance * self.odds(result.state, begun) for result in results)
            if isinstance(wanted, Question):
                return self._odds_at_decision(state, wanted, begun)
            events: list[Event] = []
            step.finish(state, events)
            begun += phases_begun(events)
        return 1.0 if self.drill.goal.met(self.ruleset.codec.pieces(state), state.outcome) else 0.0

    def _odds_at_decision(self, state: State, question: Question, begun: int) -> float:
        """The attacker's odds after the best answer to a question. Each position is worked out only once."""
        position = (begun, repr(self.ruleset.codec.write(state)))
        if position not in self._known_odds:
            self._known_odds[position] = self.best(state, question, begun).odds
        return self._known_odds[position]

    def odds_after(self, state: State, action: Action, begun: int) -> float:
        """The attacker's odds of meeting the goal once an action is taken. The state is left alone."""
        after = state.copy()
        events: list[Event] = []
        self.ruleset.machine.apply(after, action, events)
        return self.odds(after, begun + phases_begun(events))

    def best(self, state: State, question: Question, begun: int) -> BestAction:
        """The best answer to a question. Of equals it is the last listed, so a step in which nothing helps is ended."""
        is_attacker = question.side == ATTACKER
        direction = 1 if is_attacker else -1
        unbeatable = 1.0 if is_attacker else 0.0
        best = None
        for action in reversed(question.actions):
            odds = self.odds_after(state, action, begun)
            if best is None or direction * (odds - best.odds) > ROUNDING:
                best = BestAction(action, odds)
            if odds == unbeatable:
                break
        assert best
        return best

    def earned(self, plan: Iterable[Action]) -> float:
        """The odds that the attacker's actions earn from the start, if the defender answers them as well as it can."""
        machine = self.ruleset.machine
        events: list[Event] = []
        state = self.ruleset.begin(self.drill.scenario, events)
        for action in plan:
            wanted = machine.settle(state, events)
            while isinstance(wanted, Question) and wanted.side != ATTACKER:
                machine.apply(state, self.best(state, wanted, phases_begun(events)).action, events)
                wanted = machine.settle(state, events)
            if not isinstance(wanted, Question) or action not in wanted.actions:
                raise ValueError(f'"{action}" cannot be played at that point of {self.drill.name}')
            machine.apply(state, action, events)
        return self.odds(state, phases_begun(events))
