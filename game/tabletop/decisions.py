"""What every decision shares: an action must be well formed, and name a piece of the side to act."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from game.core.actions import END, Action, Refusal
from game.core.events import Event
from game.core.grid import FACINGS
from game.core.machine import Decision
from game.core.sides import Side
from game.core.words import listed, quoted, spoken
from game.tabletop.state import OFF
from game.tabletop.tasks import F


class Choosing(Decision[F]):
    forms: ClassVar[Mapping[str, str]]
    """What follows each verb that the step takes: UNIT, COMMANDER, PIECE (either), ENEMY, TARGET (any enemy),
    SQUARE or FACING; or a ruleset's own word, which `bar` must check. One in brackets may be left out."""
    notation_rule: ClassVar[str]

    def refusal(self, state: F, action: Action) -> Refusal:
        if action == END:
            return Refusal(f"This cannot be passed over. {self.prompt(state)[0].rstrip('.')}", self.notation_rule)
        reason = self._misspelt(state, action)
        if reason:
            return Refusal(reason, self.notation_rule)
        return self.bar(state, action) or Refusal("The rules do not allow that now", self.notation_rule)

    def _misspelt(self, state: F, action: Action) -> str:
        if action.verb not in self.forms:
            verbs = listed([*self.forms, *["end"] * self.optional], "or")
            return f"{quoted(str(action))} is not an order for the {state.step} step, which takes {verbs}"
        parts, words = self.forms[action.verb].split(), [word for word in action[1:] if word]
        if not sum(not part.startswith("[") for part in parts) <= len(words) <= len(parts):
            return f'Write it as "{" ".join([action.verb, *parts])}"'
        return next(
            filter(None, (self._unfit(state, part, word) for part, word in zip(parts, words, strict=False))), ""
        )

    def _unfit(self, state: F, part: str, word: str) -> str:
        if part == "SQUARE" and word not in state.grid.named:
            return f"There is no square {quoted(word)}: they run from {state.grid.names[0]} to {state.grid.names[-1]}"
        if part == "FACING" and word not in FACINGS:
            return f"A unit faces {listed(FACINGS, 'or')}"
        if part not in ("UNIT", "COMMANDER", "PIECE", "ENEMY", "TARGET"):
            return ""
        piece = state.units.get(word) or state.commanders.get(word)
        if word in state.markers:
            return f"{word} is a {spoken(state.markers[word].kind)}, not a unit"
        if piece is None:
            return f"There is no piece called {quoted(word)}"
        if piece.square == OFF:
            return f"{word} is not on the board"
        hostile = part in ("ENEMY", "TARGET")
        if (piece.side == self.decider(state)) == hostile:
            return f"{word} is not an enemy" if hostile else f"{word} is not yours: the {self.decider(state)} is to act"
        if part not in ("PIECE", "TARGET") and (word in state.commanders) != (part == "COMMANDER"):
            return (
                f"That is for a commander, and {word} is a unit"
                if part == "COMMANDER"
                else f"{word} is a commander, not a unit"
            )
        return ""

    @abstractmethod
    def bar(self, state: F, action: Action) -> Refusal | None:
        """Which rule forbids a well-formed action."""


class Answering(Choosing[F]):
    """A decision about the piece at the head of the agenda."""

    def decider(self, state: F) -> Side:
        side: Side = state.piece(state.task.piece).side
        return side

    def bar(self, state: F, action: Action) -> Refusal | None:
        if action.piece != state.task.piece:
            return Refusal(f"It is {state.task.piece} that is waiting for your word", self.notation_rule)
        return self.own_bar(state, action)

    def own_bar(self, state: F, action: Action) -> Refusal | None:
        return None

    def finish(self, state: F, events: list[Event]) -> None:
        state.pop()
