"""The cards of the deck (rule 5.1)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.sides import SIDES, Side
from game.tabletop.pieces import CommanderId

COMMAND_CARDS = 4
"""How many each side has, until its morale is low."""
CardCount = Annotated[int, range(COMMAND_CARDS + 1)]


class Card(NamedTuple):
    """A leader's card, a side's command card, or the end-of-turn card."""

    kind: Literal["leader", "command", "end_of_turn"]
    leader: CommanderId = ""
    side: Side | None = None
    """Whose it is, if it is a command card."""

    def malformation(self) -> str:
        """What is wrong with the card as a save gives it, or an empty text."""
        if (self.kind == "leader") != bool(self.leader) or (self.kind == "command") != bool(self.side):
            return 'Only a leader\'s card has a "leader", only a command card has a "side", and each must. Correct it.'
        return ""


END_OF_TURN = Card("end_of_turn")
COMMAND_CARD = {side: Card("command", side=side) for side in SIDES}


def leader_card(leader: str) -> Card:
    """The card of the leader with that id."""
    return Card("leader", leader)


@dataclass(frozen=True, kw_only=True)
class Deck:
    """The cards that are left to draw. They are in no order: each draw is a roll."""

    leaders: tuple[CommanderId, ...] = ()
    command_cards: Mapping[Side, CardCount]
    end_of_turn: bool = False

    def cards(self) -> list[Card]:
        """Every card, in the order of the faces of the die that draws one."""
        cards = [leader_card(leader) for leader in self.leaders]
        for side in SIDES:
            cards += [COMMAND_CARD[side]] * self.command_cards[side]
        if self.end_of_turn:
            cards.append(END_OF_TURN)
        return cards

    def without(self, card: Card) -> "Deck":
        """The deck with one such card taken out, if it has any."""
        command_cards = dict(self.command_cards)
        if card.side and command_cards[card.side]:
            command_cards[card.side] -= 1
        return Deck(
            leaders=tuple([leader for leader in self.leaders if leader != card.leader]),
            command_cards=command_cards,
            end_of_turn=self.end_of_turn and card != END_OF_TURN,
        )
