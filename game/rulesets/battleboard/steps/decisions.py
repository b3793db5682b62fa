"""What all orders and decisions share: an action must be well formed, and name a piece of the side to act (rule 10)."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from game.core.actions import END, Action, Refusal
from game.core.events import Began, Event
from game.core.grid import OFF
from game.core.orders import Actor, Order, OrderStep
from game.core.sides import Side
from game.core.view import Offer
from game.core.words import listed, quoted
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID
from game.rulesets.battleboard.wording import called


class BoardOrder(Order[Board, Actor]):
    """An order that is given to one piece."""

    target: ClassVar[Literal["square", "piece"] | None] = None
    """What the word after the piece names, if there is one."""
    manners: ClassVar[tuple[str, ...]] = ()
    """The words that may come last."""
    for_waiting_pieces: ClassVar[bool] = False
    """Whether it may be given to a piece that has yet to be deployed."""
    relocates: ClassVar[bool] = False
    """Whether it puts the piece in the square that it names."""

    @abstractmethod
    def describe(self, start: Board, now: Board, action: Action) -> str:
        """What a plan's action has its piece do, as a player would say it: "ride to 43".

        `start` is the board before the plan, and `now` has the pieces where its earlier actions have put them.
        """

    def why_malformed(self, board: Board, action: Action) -> Refusal | None:
        """Why an action with this verb has the wrong words, or names what is not there; or None if it is sound."""
        has_its_words = bool(action.piece) and bool(action.target) == (self.target is not None)
        if not has_its_words or action.manner not in ("", *self.manners):
            return Refusal(f'Write it as "{self.verb} {self.form}"', "10")
        names = [action.piece, action.target] if self.target == "piece" else [action.piece]
        for name in names:
            if name not in board.pieces:
                return Refusal(f"There is no piece called {quoted(name)}", "10")
            piece = board.pieces[name]
            if piece.square == OFF and not (piece.waiting and self.for_waiting_pieces):
                return Refusal(f"{name} is not on the board", "10")
        if self.target == "square" and action.target not in GRID.named:
            return Refusal(f"There is no square {quoted(action.target)}: they run from 11 to 66", "1")
        return None


class BoardDecision(OrderStep[Board, Actor]):
    """A step in which a player gives orders to his pieces."""

    orders: Sequence[BoardOrder[Actor]]
    """The usual one comes first."""

    def order_for(self, action: Action) -> BoardOrder[Actor] | None:
        """The step's order with an action's verb, if it has one."""
        return next((order for order in self.orders if order.verb == action.verb), None)

    def refusal(self, state: Board, action: Action) -> Refusal:
        """Why an action is not legal: the step has no such order, or it is malformed, the enemy's, or forbidden."""
        if action == END:
            return Refusal(f"This step cannot be ended early. {self.prompt(state).wanted.rstrip('.')}", "4")
        order = self.order_for(action)
        if order is None:
            verbs = [*self.by_verb, END.verb] if self.optional else list(self.by_verb)
            takes = listed(verbs, "or")
            reason = f"{quoted(str(action))} is not an order for the {state.step} step, which takes {takes}"
            return Refusal(reason, "4", of_notation=True)
        if refusal := order.why_malformed(state, action):
            return refusal
        if state.pieces[action.piece].side != self.decider(state):
            return Refusal(f"{action.piece} is not yours: the {self.decider(state)} is to act", "4")
        return order.why_illegal(state, action) or Refusal("The rules do not allow that now", "4")

    def end_offer(self, state: Board) -> Offer:
        return Offer(END, piece="", square=None, label=self.end_label, short_label="End step")


def unit_joined(board: Board, piece: Piece, action: Action) -> str:
    """What its own side calls the unit that an attachment would join in an action's square; or an empty text."""
    if not piece.kind.fights:
        for other in board.stacks[GRID.named[action.target]]:
            if other.kind.fights:
                return called(board, other.id, piece.side)
    return ""


def begin_phase(board: Board, side: Side, events: list[Event]) -> None:
    """Start a side's phase of the present turn, at its first step."""
    board.forget_phase()
    board.phasing = side
    board.go_to("move")
    events.append(Began("phase", side, board.turn))
