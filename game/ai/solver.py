"""The exact odds of a drill, by trying every action of both sides and every roll. Only for small positions."""

from collections.abc import Iterable

from game.ai.rolls import results
from game.core.actions import Action
from game.core.dice import Roll
from game.core.events import Began, Event
from game.core.machine import Question, State
from game.core.practice import Drill
from game.core.sides import ATTACKER
from game.rulesets import RULESETS


def phases_begun(events: Iterable[Event]) -> int:
    return sum(isinstance(event, Began) and event.how == "phase" for event in events)


class Solver:
    """Odds are those of the attacker's meeting the goal, with the best play on both sides.

    `begun` is how many phases have begun by the state in question.
    """

    def __init__(self, drill: Drill) -> None:
        self.drill, self.ruleset = drill, RULESETS[drill.scenario.ruleset]
        self.known: dict[tuple[int, str], float] = {}

    def odds(self, state: State, begun: int) -> float:
        """The state is used up."""
        wanted = None
        while state.outcome is None and begun <= self.drill.goal.phases:
            step, events = self.ruleset.machine.steps[state.step], list[Event]()
            if wanted := step.wanted(state):
                break
            step.finish(state, events)
            begun += phases_begun(events)
        if wanted is None:
            return float(self.drill.goal.met(self.ruleset.codec.pieces(state), state.outcome))
        if isinstance(wanted, Roll):
            return sum(
                result.chance * self.odds(result.state, begun) for result in results(self.ruleset, state, wanted)
            )
        key = begun, repr(self.ruleset.codec.write(state))
        if key not in self.known:
            self.known[key] = self.best(state, wanted, begun)[1]
        return self.known[key]

    def after(self, state: State, action: Action, begun: int) -> float:
        state, events = state.copy(), list[Event]()
        self.ruleset.machine.apply(state, action, events)
        return self.odds(state, begun + phases_begun(events))

    def best(self, state: State, question: Question, begun: int) -> tuple[Action, float]:
        """Of equals, the last listed: so a side ends a step in which nothing helps."""
        sign = 1 if question.side == ATTACKER else -1
        best = None
        for action in reversed(question.actions):
            odds = self.after(state, action, begun)
            if best is None or sign * (odds - best[1]) > 1e-9:
                best = action, odds
            if odds == (sign > 0):
                break
        assert best
        return best

    def earned(self, plan: Iterable[Action]) -> float:
        """The odds that the attacker's actions earn from the start, if the defender answers them as well as it can."""
        machine, events = self.ruleset.machine, list[Event]()
        state = self.ruleset.begin(self.drill.scenario, events)
        for action in plan:
            while isinstance(wanted := machine.settle(state, events), Question) and wanted.side != ATTACKER:
                machine.apply(state, self.best(state, wanted, phases_begun(events))[0], events)
            if not isinstance(wanted, Question) or action not in wanted.actions:
                raise ValueError(f'"{action}" cannot be played at that point of {self.drill.name}')
            machine.apply(state, action, events)
        return self.odds(state, phases_begun(events))
