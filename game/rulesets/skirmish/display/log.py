"""Events in words."""

from typing import NamedTuple

from game.core.events import Event, Kind, Rolled, kind_name
from game.core.log import Line
from game.core.view import Span, Text
from game.core.words import counted, listed, spoken
from game.rulesets.skirmish import facts
from game.rulesets.skirmish.deck import COMMAND_CARD, END_OF_TURN, leader_card
from game.rulesets.skirmish.display.position_view import card_chip
from game.rulesets.skirmish.morale import SETBACKS, STARTING
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import BROKEN
from game.rulesets.skirmish.wording import MODIFIERS
from game.tabletop.chronicle import UNKNOWN_ROLL, Account, Chronicle, Telling, army, named
from game.tabletop.facts import Formed


class PassOrFail(NamedTuple):
    """The words for a kind of roll that is either passed or failed."""

    telling: Telling
    passed: str
    failed: str


TESTS = {
    "obey": PassOrFail(Telling("heard the order to cease fire", brief=True), "obeyed", "kept firing"),
    "risk": PassOrFail(Telling("stood among the fallen", "safe on {} or more"), "unhurt", "hit"),
    "recover": PassOrFail(Telling("lay senseless"), "came round", "still out"),
    "replace": PassOrFail(Telling("looked for a new leader"), "found one", "none"),
}
MUSTER = Telling("rolled for force morale", listed(map(str, sorted(set(STARTING))), "or"))
EVASION = Telling("evaded", "two dice", brief=True)
FOLLOW_UP = Telling("followed up", "the dice of its move", brief=True)
FLIGHT = Telling("ran", "two dice and its withdrawal", brief=True)
VOLLEY = Telling("fired on", "hit on {}+", scores="hit")
EFFECT = Telling("rolled for effect", "shock on {}+", scores="effect")
BLOWS = Telling("struck at", "kill on {}+", scores="kill")
WOUND = Telling("was hit", "1 kills, 2 or 3 stuns")

CHANGES = {
    "loaded": " loaded",
    "half_loaded": " began to load",
    "presented": " presented",
    "limber": " limbered up",
    "unlimber": " unlimbered",
    "turned": " turned",
    "wheeling": " began to wheel",
    "wheeled": " wheeled",
    "detach": " left the formation",
    BROKEN: " broke",
}
PURCHASES = {
    "activate": "an activation",
    "bonus": "a bonus activation",
    "ambush": "an ambuscade",
    "urge": "an initiative",
    "spur": "a die",
    "shooting": "a die",
}
MOVES = {
    "ride": "went to",
    "shift": "took post in",
    "arrive": "came on in",
    "succeed": "took command in",
    "withdraw": "withdrew to",
    "retire": "drew off to",
    "thrown": "reeled back to",
    "evade": "fell back to",
    "flee": "fled to",
}
FATES = {
    "wiped": "fell to the last man",
    "fled": "fled the field",
    "killed": "was killed",
    "carried": "was carried off",
    "merged": "joined another group",
    "taken": "was taken",
}


def _account(state: Battlefield, event: Rolled) -> Account:
    """The log's words for any roll but the draw of a card: what it was for, what it needed, and what came of it."""
    match event.kind:
        case facts.Muster(morale=morale):
            return MUSTER.account(event, str(morale))
        case facts.March(inches=inches, discard=discard):
            wanted = f"needed {{}} without the {discard}" if discard else "needed {}"
            return Telling("rolled to move", wanted, brief=True).account(event, f'good for {inches}"')
        case facts.Evasion(inches=inches):
            return EVASION.account(event, f'{inches}"')
        case facts.FollowUp(inches=inches):
            return FOLLOW_UP.account(event, f'{inches}"')
        case facts.Flight(inches=inches):
            return FLIGHT.account(event, f'{inches}"')
        case "volley":
            return VOLLEY.account(event)
        case facts.Effect(kills=kills, shock=shock):
            return EFFECT.account(event, f"{counted(kills, 'kill')}, {shock} shock")
        case facts.Blows(kills=kills, shock=shock):
            return BLOWS.account(event, f"{counted(kills, 'kill')}, {shock} shock")
        case facts.Wound(result=wound):
            return WOUND.account(event, spoken(wound))
        case facts.Setback(cause=cause, lost=lost, left=left):
            result = f"morale falls to {left}" if lost else "no effect"
            return Account(f"· {SETBACKS[cause].label.lower()}", "force morale", result)
    test = TESTS.get(kind_name(event.kind))
    if test is None:
        return UNKNOWN_ROLL.account(event)
    return test.telling.account(event, test.passed if event.success else test.failed)


def _change(kind: Kind) -> str:
    """The words that follow a piece's name for a kind of change, as in " took 2 shock"; or an empty text."""
    match kind:
        case facts.Killed(men=men):
            return f" lost {men} {'man' if men == 1 else 'men'}"
        case facts.Shocked(shock=shock):
            return f" took {shock} shock"
        case facts.Rallied(shock=shock):
            return f" shed {shock} shock"
        case facts.Demoted(status=status):
            return f" fell to status {status}"
        case facts.Played(cards=cards, use=use):
            return f": {counted(cards, 'card')} for {PURCHASES.get(use, spoken(use))}"
        case Formed(formation=shape):
            return f" formed {spoken(shape)}"
    return CHANGES.get(kind_name(kind), "")


def _drawn(state: Battlefield, event: Rolled, draw: facts.Draw) -> Line:
    """The line of the log for a card that has been drawn, which shows the card itself."""
    text: Text
    if event.piece in state.commanders:
        card = leader_card(event.piece)
        text = (*named(state, event.piece), Span("'s card"))
    elif draw.card == "command":
        card = COMMAND_CARD[event.side]
        text = (Span("A command card for "), *army(state, event.side))
    else:
        card = END_OF_TURN
        text = (Span("The chapter ends: all reload" if draw.card == "end_of_chapter" else "The end-of-turn card"),)
    return Line("roll", text, side=event.side, dice=event.dice, card=card_chip(state, card), brief=True, place=0)


class SkirmishChronicle(Chronicle[Battlefield]):
    """A log that shows a draw as its card."""

    def narrate(self, state: Battlefield, event: Event) -> Line | None:
        if isinstance(event, Rolled) and isinstance(event.kind, facts.Draw):
            return _drawn(state, event, event.kind)
        return super().narrate(state, event)


CHRONICLE = SkirmishChronicle(
    account=_account,
    change=_change,
    modifiers=MODIFIERS,
    moves=MOVES,
    fates=FATES,
    blows=(BROKEN, facts.Demoted.tag, facts.Killed.tag),
)
