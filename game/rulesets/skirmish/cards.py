"""The deck, and what command cards can buy (rule 5)."""

from game.core.sides import SIDES, Side
from game.rulesets.skirmish import leaders
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import (
    CHARACTERISTICS,
    LINE_TROOPS,
    PAS_DE_CHARGE,
    QUICK_FIRE,
    TACTICAL,
    TALLY_HO,
    THIN_RED_LINE,
    Group,
)
from game.tabletop.pieces import Commander

END_OF_TURN, COMMAND, LEADER = "end", "command", "leader"
"""A card is one of these words, and then the side or the leader whose it is."""
COMMAND_CARDS = 4
SHOOTING = "shooting"
ABILITIES = (QUICK_FIRE, TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE)
USES = (SHOOTING, *ABILITIES, *CHARACTERISTICS)
"""Those that are played on an activation."""
A_GROUP, A_LEADER, A_BONUS, AN_AMBUSCADE, AN_ABILITY = 2, 3, 4, 3, 2
ASK, LATER, NEVER = HUSHES = "ask", "later", "never"


def command_cards(morale: int) -> int:
    """That a side has, at that force morale."""
    return max(0, min(COMMAND_CARDS, morale - 1))


def shuffled(state: Battlefield) -> tuple[str, ...]:
    return (
        *(f"{LEADER} {each.id}" for each in state.commanders.values() if leaders.in_play(state, each)),
        *(f"{COMMAND} {side}" for side in SIDES for _ in range(command_cards(state.morale[side]))),
        END_OF_TURN,
    )


def without(deck: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = deck.index(card) if card in deck else len(deck)
    return deck[:place] + deck[place + 1 :]


def owner(state: Battlefield, card: str) -> Side | None:
    sort, _, whose = card.partition(" ")
    return state.commanders[whose].side if sort == LEADER else next((side for side in SIDES if side == whose), None)


def label(state: Battlefield, card: str) -> str:
    sort, _, whose = card.partition(" ")
    if sort == LEADER:
        return state.commanders[whose].name or whose
    return "Command card" if sort == COMMAND else "End of turn"


def lose_cards(state: Battlefield, side: Side, count: int) -> None:
    """From the deck if they are there, and otherwise from the hand."""
    for _ in range(count):
        if (card := f"{COMMAND} {side}") in state.deck:
            state.deck = without(state.deck, card)
        else:
            state.pay(side, min(1, state.hands[side]))


def price(groups: list[Group], use: str) -> int:
    """0 if they have no such ability."""
    if use in CHARACTERISTICS:
        return max(each.prices[CHARACTERISTICS.index(use)] for each in groups) * (groups[0].arm == LINE_TROOPS)
    return 1 if use == SHOOTING else AN_ABILITY * all(use in each.traits for each in groups)


def ambuscade(state: Battlefield, leader: Commander) -> int:
    return AN_ABILITY if price(leaders.to_come(state, leader), TACTICAL) else AN_AMBUSCADE
