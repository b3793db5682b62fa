"""Step 4: the units that came under fire answer it (rule 6.5)."""

from collections.abc import Mapping

from game.core.actions import Action, Refusal, interned
from game.core.events import Event
from game.core.machine import Prompt
from game.core.sides import ENEMY, Side
from game.core.view import Preview
from game.rulesets.battleboard import fire
from game.rulesets.battleboard.display import previews
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.decisions import BoardDecision
from game.rulesets.battleboard.steps.firing import Firing, ShotDice, aimed


class ReturnFire(Firing):
    """Names which of the enemies that fired at a unit it fires back at."""

    deed = "fire back at"

    def legal(self, state: Board, actor: Piece) -> list[Action]:
        return [interned(self.verb, actor.id, enemy.id) for enemy in fire.return_targets(state, actor)]

    def why_illegal(self, state: Board, action: Action) -> Refusal | None:
        unit = state.pieces[action.piece]
        if unit.id in state.hinders:
            return Refusal("Guns that hinder do not return fire", "6.2")
        if unit.id in state.returns:
            return Refusal(f"{unit.id} is already firing back at {state.returns[unit.id]}", "6.5")
        if state.attacks.get(action.target) != unit.id:
            return Refusal("A unit returns fire only at one that fired at it", "6.5")
        return fire.why_cannot_target(state, unit, state.pieces[action.target])

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.returns = {**state.returns, action.piece: action.target}
        events.append(aimed(state, "return", action))

    def preview(self, state: Board, action: Action) -> Preview:
        return Preview(
            odds=previews.odds(state, state.pieces[action.piece], state.pieces[action.target], "Return fire")
        )


class ReturnStep(BoardDecision[Piece]):
    """Only units with a choice of target are asked."""

    rule = "6.5"
    orders = (ReturnFire(),)
    optional = False

    def decider(self, state: Board) -> Side:
        return ENEMY[state.phasing]

    def prompt(self, state: Board) -> Prompt:
        return Prompt("Choose whom to fire back at.", "Even a unit that was hit returns fire.")

    def actors(self, state: Board) -> list[Piece]:
        """The units that were fired at, and have no target named for their return fire."""
        return [unit for unit in fire.fired_at(state) if unit.id not in state.returns]

    def finish(self, state: Board, events: list[Event]) -> None:
        """Go on to roll the return fire, in the order in which its units were first attacked."""
        state.unrolled = tuple([name for name in dict.fromkeys(state.attacks.values()) if name in state.returns])
        state.go_to("return_dice")


class ReturnDice(ShotDice):
    """The return fire is rolled, even that of units that have been hit. Then come the losses."""

    kind = "return"

    def targets(self, board: Board) -> Mapping[str, str]:
        return board.returns

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("losses")
