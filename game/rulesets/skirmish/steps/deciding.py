"""What this ruleset's decisions share."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal
from game.core.events import Changed, Event
from game.core.sides import Side
from game.core.words import counted
from game.rulesets.skirmish.state import Battlefield
from game.tabletop import decisions


class Deciding(decisions.Choosing[Battlefield]):
    notation_rule = "14"

    def decider(self, state: Battlefield) -> Side:
        return state.task.side if state.agenda else state.phasing

    def allowed(self, state: Battlefield, actions: Iterable[Action]) -> list[Action]:
        return [action for action in actions if not self.bar(state, action)]


class Answering(decisions.Answering[Battlefield]):
    notation_rule = "14"


def too_dear(state: Battlefield, side: Side, price: int, rule: str) -> Refusal | None:
    if state.hands[side] < price:
        return Refusal(f"That takes {counted(price, 'command card')}, and you hold {state.hands[side]}", rule)
    return None


def spend(state: Battlefield, piece: str, price: int, use: str, events: list[Event]) -> None:
    player = state.piece(piece)
    state.pay(player.side, price)
    place = state.points(player.side)[0] if piece in state.waiting else player
    events.append(Changed(f"played {price} {use}", piece, state.square_names(place)))
