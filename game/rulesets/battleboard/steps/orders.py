"""What every decision shares: an action must be well formed and name a piece of the side to act (rule 10)."""

from abc import abstractmethod
from typing import ClassVar

from game.core.actions import END, Action, Refusal
from game.core.events import Began, Event
from game.core.machine import Decision
from game.core.sides import Side
from game.core.words import listed, quoted
from game.rulesets.battleboard.pieces import OFF, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

FORMS = {
    "deploy": "deploy PIECE SQUARE",
    "move": "move PIECE SQUARE [alone]",
    "leave": "leave PIECE",
    "light-horse": "light-horse PIECE",
    "bridge": "bridge PIECE SQUARE",
    "dig": "dig PIECE",
    "fire": "fire PIECE TARGET",
    "support": "support PIECE TARGET",
    "hinder": "hinder PIECE TARGET",
    "flee": "flee PIECE SQUARE",
}


class Orders(Decision[Board]):
    verbs: ClassVar[tuple[str, ...]]
    """The usual one first."""

    def refusal(self, state: Board, action: Action) -> Refusal:
        if action == END:
            return Refusal(f"This step cannot be ended early. {self.prompt(state)[0].rstrip('.')}", "4")
        if action.verb not in self.verbs:
            verbs = listed([*self.verbs, *["end"] * self.optional], "or")
            return Refusal(f"{quoted(str(action))} is not an order for the {state.step} step, which takes {verbs}", "4")
        form = FORMS[action.verb]
        manners = ("", "alone") if "alone" in form else ("",)
        if not action.piece or bool(action.target) != (form.count(" ") > 1) or action.manner not in manners:
            return Refusal(f'Write it as "{form}"', "10")
        for name in (action.piece, action.target) if "TARGET" in form else (action.piece,):
            if name not in state.pieces:
                return Refusal(f"There is no piece called {quoted(name)}", "10")
            if state.pieces[name].fate or (state.pieces[name].square == OFF and action.verb != "deploy"):
                return Refusal(f"{name} is not on the board", "10")
        if "SQUARE" in form and action.target not in GRID.named:
            return Refusal(f"There is no square {quoted(action.target)}: they run from 11 to 66", "1")
        piece = state.pieces[action.piece]
        if piece.side != self.decider(state):
            return Refusal(f"{piece.id} is not yours: the {self.decider(state)} is to act", "4")
        return self.bar(state, piece, action) or Refusal("The rules do not allow that now", "4")

    @abstractmethod
    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal | None:
        """Which rule forbids a well-formed action of the player's own piece."""


def begin_phase(board: Board, side: Side, events: list[Event]) -> None:
    board.forget_phase()
    board.phasing = side
    board.go_to("move")
    events.append(Began("phase", side, board.turn))
