"""Shuffling the deck, and what command cards can buy (rule 5)."""

from collections.abc import Sequence

from game.core.actions import Refusal
from game.core.events import Changed, Event
from game.core.sides import SIDES, Side
from game.core.words import counted
from game.rulesets.skirmish import facts, leaders
from game.rulesets.skirmish.deck import COMMAND_CARD, COMMAND_CARDS, Card, Deck, leader_card
from game.rulesets.skirmish.mustering import LEADERS_FIRST
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import CHARACTERISTICS, LINE_TROOPS, SHOOTING, TACTICAL, Group
from game.tabletop.pieces import Commander

# Prices, in command cards.
A_DIE = 1
AN_INITIATIVE = 1
A_LEFTOVER_GROUP = 1
AN_ABILITY = 2
A_GROUP = 2
A_LEADER = 3
AN_AMBUSCADE = 3
A_BONUS = 4


def command_cards(morale: int) -> int:
    """How many command cards a side has at that force morale (rule 13.1)."""
    return max(0, min(COMMAND_CARDS, morale - 1))


def full_deck(state: Battlefield) -> Deck:
    """The deck that a turn begins with."""
    return Deck(
        leaders=tuple(leader.id for leader in state.commanders.values() if leaders.in_play(state, leader)),
        command_cards={side: command_cards(state.forces[side].morale) for side in SIDES},
        end_of_turn=True,
    )


def next_cards(state: Battlefield) -> list[Card]:
    """The cards that could be drawn next: any in the deck, unless the scenario has laid one on top (rule 5.1)."""
    if state.turn == 1 and LEADERS_FIRST.of(state.scenario.options):
        for side in SIDES:
            first = next((leader.id for leader in state.commanders.values() if leader.side == side), "")
            if first in state.deck.leaders:
                return [leader_card(first)]
    return state.deck.cards()


def owner(state: Battlefield, card: Card) -> Side | None:
    """The side whose card it is, or None for the end-of-turn card."""
    return state.commanders[card.leader].side if card.leader else card.side


def lose_cards(state: Battlefield, side: Side, count: int) -> None:
    """Take so many of a side's command cards from the deck if they are there, and otherwise from its hand."""
    for _ in range(count):
        if state.deck.command_cards[side]:
            state.deck = state.deck.without(COMMAND_CARD[side])
        elif state.hand(side):
            state.set_hand(side, state.hand(side) - 1)


def price(groups: Sequence[Group], use: str) -> int:
    """The cards that it takes to buy an ability for groups that act as one, or 0 if they have no such ability."""
    if use == SHOOTING:
        return A_DIE
    if use not in CHARACTERISTICS:
        return AN_ABILITY if all(use in unit.traits for unit in groups) else 0
    if groups[0].arm != LINE_TROOPS:
        return 0
    return max(unit.prices[CHARACTERISTICS.index(use)] for unit in groups)


def ambuscade_price(state: Battlefield, leader: Commander) -> int:
    """The cards that an ambuscade by a leader takes. It is cheaper if all his groups to come are tactical."""
    return price(leaders.to_come(state, leader), TACTICAL) or AN_AMBUSCADE


def why_too_dear(state: Battlefield, side: Side, cards: int, rule: str) -> Refusal | None:
    """The refusal for a side that holds fewer than so many cards, or None if it has enough."""
    if state.hand(side) < cards:
        return Refusal(f"That takes {counted(cards, 'command card')}, and you hold {state.hand(side)}", rule)
    return None


def spend(state: Battlefield, name: str, cards: int, use: str, events: list[Event]) -> None:
    """Play so many cards from a side's hand, for some use by its piece with that id."""
    piece = state.piece(name)
    state.set_hand(piece.side, state.hand(piece.side) - cards)
    place = state.points(piece.side)[0] if name in state.waiting else piece
    events.append(Changed(facts.Played(cards, use), name, state.square_names(place)))
