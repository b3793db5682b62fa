"""The ladder of computer players. Each is handed a state, never the battle's dice."""

from abc import ABC, abstractmethod
from random import Random

from game.ai.planning import best_by_merit, plan
from game.battle import Battle
from game.core.actions import END, Action, IllegalAction
from game.core.machine import Question, State
from game.core.ruleset import AnyRuleset
from game.core.words import suggestion


class Computer(ABC):
    summary: str

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, battle: Battle) -> Action:
        """A legal action for the side to act. The battle is left alone."""
        if battle.question is None:
            raise IllegalAction("The battle is over")
        return self.answer(battle.ruleset, battle.state, battle.question)

    @abstractmethod
    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action: ...


class Haphazard(Computer):
    summary = "Does anything that is legal."

    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action:
        return question.actions[int(self.random.random() * len(question.actions))]


class Captain(Computer):
    summary = "Takes the best single action."

    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action:
        return best_by_merit(ruleset, state, question.actions, self.random, doubt=0.03)


class Hold(Captain):
    summary = "Stands and fires."

    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action:
        if ruleset.machine.decision(state).manoeuvre:
            return END
        return super().answer(ruleset, state, question)


class Recruit(Computer):
    summary = "Means well, and makes mistakes."

    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action:
        return best_by_merit(ruleset, state, question.actions, self.random, doubt=1.0)


class Marshal(Computer):
    summary = "Plans the whole phase."

    def answer(self, ruleset: AnyRuleset, state: State, question: Question) -> Action:
        return plan(ruleset, state, question, self.random)


LADDER: dict[str, type[Computer]] = {
    "random": Haphazard,
    "hold": Hold,
    "recruit": Recruit,
    "captain": Captain,
    "marshal": Marshal,
}


def computer(level: str, seed: int | None = None) -> Computer:
    """A player of that level. The same seed makes the same choices."""
    if level not in LADDER:
        raise ValueError(f"There is no computer level {level!r}. {suggestion(level, LADDER)}")
    return LADDER[level](seed)
