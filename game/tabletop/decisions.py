"""Steps in which a player acts: an action must be well formed, and name a piece of the side to act."""

from collections.abc import Iterable
from typing import Generic

from game.core.actions import END, Action, Refusal
from game.core.events import Event
from game.core.grid import FACINGS, OFF
from game.core.orders import Actor, OrderStep
from game.core.sides import Side
from game.core.words import listed, quoted, spoken
from game.tabletop.state import F
from game.tabletop.task_steps import TaskStep
from game.tabletop.tasks import K

PIECE_WORDS = ("UNIT", "COMMANDER", "PIECE", "ENEMY", "TARGET")


class Deciding(OrderStep[F, Actor]):
    """A decision that checks an action against its order's `form`.

    A form's words are UNIT, COMMANDER, PIECE (either), ENEMY (a unit), TARGET (any enemy piece), SQUARE and FACING; or
    a ruleset's own, which the order must check. One in brackets may be left out.
    """

    def refusal(self, state: F, action: Action) -> Refusal:
        """Why an action is not allowed: the step cannot be ended, the action is malformed, or a rule forbids it."""
        if action == END:
            return Refusal(f"This cannot be passed over. {self.prompt(state).wanted.rstrip('.')}", state.notation_rule)
        if reason := self._why_malformed(state, action):
            return Refusal(reason, state.notation_rule, of_notation=True)
        return self.why_illegal(state, action) or Refusal("The rules do not allow that now", state.notation_rule)

    def why_illegal(self, state: F, action: Action) -> Refusal | None:
        """The rule that forbids a well-formed action. A step overrides this to add what holds for all its orders."""
        return self.by_verb[action.verb].why_illegal(state, action)

    def _why_malformed(self, state: F, action: Action) -> str:
        """Why an action has no verb of this step, or does not fit its order's form; or else an empty text."""
        if action.verb not in self.by_verb:
            verbs = [*self.by_verb, END.verb] if self.optional else list(self.by_verb)
            return f"{quoted(str(action))} is not an order for the {state.step} step, which takes {listed(verbs, 'or')}"
        parts = self.by_verb[action.verb].form.split()
        required = [part for part in parts if not part.startswith("[")]
        words = [word for word in (action.piece, action.target, action.manner) if word]
        if not len(required) <= len(words) <= len(parts):
            return f'Write it as "{" ".join([action.verb, *parts])}"'
        for part, word in zip(parts, words, strict=False):
            if reason := self._why_unfit(state, part, word):
                return reason
        return ""

    def _why_unfit(self, state: F, part: str, word: str) -> str:
        """Why a word cannot stand for that part of a form, or an empty text if it can."""
        if part == "SQUARE" and word not in state.grid.named:
            return f"There is no square {quoted(word)}: they run from {state.grid.names[0]} to {state.grid.names[-1]}"
        if part == "FACING" and word not in FACINGS:
            return f"A unit faces {listed(FACINGS, 'or')}"
        return self._why_wrong_piece(state, part, word) if part in PIECE_WORDS else ""

    def is_at_hand(self, state: F, name: str) -> bool:
        """Whether an action may name the piece with that id, as far as its whereabouts go."""
        return state.piece(name).square != OFF

    def _why_wrong_piece(self, state: F, part: str, name: str) -> str:
        """Why an id cannot stand for that part of a form, such as UNIT, or an empty text if it can.

        It must name a piece of the right sort and side that is on the board, and is not a marker.
        """
        if name in state.markers:
            return f"{name} is a {spoken(state.markers[name].kind)}, not a unit"
        if name not in state.units and name not in state.commanders:
            return f"There is no piece called {quoted(name)}"
        piece = state.piece(name)
        decider = self.decider(state)
        must_be_hostile = part in ("ENEMY", "TARGET")
        if not self.is_at_hand(state, name):
            return f"{name} is not on the board"
        if must_be_hostile and piece.side == decider:
            return f"{name} is not an enemy"
        if not must_be_hostile and piece.side != decider:
            return f"{name} is not yours: the {decider} is to act"
        if part == "COMMANDER" and name in state.units:
            return f"That is for a commander, and {name} is a unit"
        if part in ("UNIT", "ENEMY") and name in state.commanders:
            return f"{name} is a commander, not a unit"
        return ""


class Answering(Deciding[F, K], TaskStep[F, K], Generic[F, K]):
    """A decision about the first task on the agenda. That task is what its orders are asked about."""

    def decider(self, state: F) -> Side:
        return state.side_of(state.current(self.task_type))

    def actors(self, state: F) -> Iterable[K]:
        return [state.current(self.task_type)]

    def why_illegal(self, state: F, action: Action) -> Refusal | None:
        """Refuses an action for any piece but the one that the task is waiting for, and then asks the order."""
        pieces = state.current(self.task_type).pieces
        if pieces and action.piece != pieces[0]:
            return Refusal(f"It is {state.called(pieces[0])} that is waiting for your word", state.notation_rule)
        return super().why_illegal(state, action)

    def finish(self, state: F, events: list[Event]) -> None:
        """Drop the task from the agenda with nothing done."""
        state.take(self.task_type)
