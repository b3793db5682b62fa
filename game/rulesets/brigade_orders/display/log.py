"""Events in words."""

from game.core.events import Kind, Rolled
from game.core.words import counted, spoken
from game.rulesets.brigade_orders import facts, wording
from game.rulesets.brigade_orders.display.position_view import PLACES
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import FIRE
from game.rulesets.brigade_orders.units import LIMBERED, RETREATING, ROUTING, UNLIMBERED
from game.tabletop.chronicle import UNKNOWN_ROLL, Account, Chronicle, Telling
from game.tabletop.facts import Formed, Losses

PACES: dict[facts.Purpose, Telling] = {
    "march": Telling("rolled to move", 'needed {}"', brief=True),
    "dash": Telling("rolled to charge", 'needed {}" in all', brief=True),
    "flee": Telling("ran", "a full move", place=PLACES["compulsory"], brief=True),
    "retire": Telling("retired", "four dice", place=PLACES["compulsory"], brief=True),
    "evade": Telling("evaded", "a full move", brief=True),
    "pursue": Telling("pursued", 'needed {}"', place=PLACES["compulsory"]),
}
TESTS: dict[facts.Cause, Telling] = {
    "charge": Telling("tested to charge"),
    "countercharge": Telling("tested to countercharge"),
    "losses": Telling("tested for heavy losses", place=PLACES["tests"]),
    "mauled": Telling("tested for losses in disorder", place=PLACES["tests"]),
    "raked": Telling("tested for fire in the rear", place=PLACES["tests"]),
    "panic": Telling("tested, seeing friends run", place=PLACES["tests"]),
}
CHANGES = {RETREATING: " began to retreat", ROUTING: " routed", "rallied": " rallied", "brigade": "'s brigade broke"}
FORMINGS = {LIMBERED: " limbered up", UNLIMBERED: " unlimbered"}
MOVES = {
    "short": "charged only as far as",
    "flee": "fled to",
    "retire": "retired to",
    "evade": "fell back to",
    "pushed": "gave ground to",
    "press": "followed up to",
    "pursue": "galloped to",
    "bonus": "pressed on to",
}
FATES = {"dispersed": "dispersed", "fled": "left the field"}


def _account(state: Battlefield, event: Rolled) -> Account:
    """What a roll was for, what it needed, and what came of it."""
    match event.kind:
        case facts.OrderRoll(his_own=his_own, new_order=new_order):
            return Telling("thought again" if his_own else "sent a new order").account(event, new_order or "no change")
        case facts.Pace(purpose=purpose, inches=inches):
            return PACES[purpose].account(event, f'{inches}"')
        case "sabres":
            return Telling("caught", "so many figures").account(event, f"{sum(event.dice)} cut down")
        case "leave":
            return Telling("awaited the word").account(event, "it will go" if event.success else "no charge")
        case facts.Volley() as volley:
            return Telling("fired on").account(event, _volley_in_words(volley))
        case "skirmish":
            return Telling("fired on", "hit on {}+", scores="hit").account(event)
        case facts.Clash(score=score):
            return Telling("fought", "the higher wins", place=PLACES["melees"]).account(event, f"scores {score}")
        case facts.Answer(result=result, margin=margin):
            words = f"{result} by {margin}" if margin else result
            return Telling("rolled in answer", "had to beat {}").account(event, words)
        case facts.MoraleTest(cause=cause, result=row):
            return TESTS[cause].account(event, row)
        case facts.RallyTest(result=ending):
            return Telling("tried to rally", place=PLACES["tests"]).account(event, spoken(ending))
    return UNKNOWN_ROLL.account(event)


def _volley_in_words(volley: facts.Volley) -> str:
    """The name of a volley's row in the fire table. A save may be from before that table changed."""
    for row in FIRE.values():
        if row.hits == volley.hits and row.kills == volley.kills:
            return row.name
    return counted(volley.hits, "hit")


def _change(kind: Kind) -> str:
    """What follows a piece's name when it changes, or an empty text if that goes untold."""
    match kind:
        case Losses(count=count):
            return f" took {counted(count, 'DP')}"
        case facts.Rested(count=count):
            return f" shed {counted(count, 'DP')}"
        case facts.Killed(count=count):
            return f" lost {counted(count, 'figure')}"
        case Formed(formation=formation):
            return FORMINGS.get(formation, f" formed {formation}")
        case facts.NewOrder(order=order):
            return f"'s brigade is now to {order}"
        case str():
            return CHANGES.get(kind, "")
    return ""


CHRONICLE = Chronicle[Battlefield](
    account=_account,
    change=_change,
    modifiers=wording.MODIFIERS,
    moves=MOVES,
    fates=FATES,
    blows=(RETREATING, ROUTING, "brigade"),
)
