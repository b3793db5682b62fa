"""Events in words."""

from game.core.events import Changed, Event, Rolled
from game.core.view import Chip, Counter, Formation, Line, Span
from game.core.words import counted, spoken
from game.rulesets.skirmish import cards
from game.rulesets.skirmish.morale import SETBACKS
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import ATTACK_COLUMN, BROKEN, CLOSED_COLUMN, LINE, OPEN_COLUMN, SQUARE
from game.tabletop.chronicle import Account, Chronicle, Telling, army, named, told

SHAPES: dict[str, Formation] = {
    LINE: "line",
    OPEN_COLUMN: "file",
    CLOSED_COLUMN: "column",
    ATTACK_COLUMN: "column",
    SQUARE: "square",
}
TELLINGS = {
    "muster": Telling("rolled for force morale", "9, 10 or 11"),
    "march": Telling("rolled to move", "needed {}", brief=True),
    "march_lowest": Telling("rolled to move", "needed {} without the lowest", brief=True),
    "march_highest": Telling("rolled to move", "needed {} without the highest", brief=True),
    "obey": Telling("heard the order to cease fire", brief=True),
    "volley": Telling("fired on", "hit on {}+", "hit"),
    "kills": Telling("rolled for effect", "shock on {}+", "effect"),
    "blows": Telling("struck at", "kill on {}+", "kill"),
    "evade": Telling("evaded", "two dice", brief=True),
    "flee": Telling("ran", "two dice and its withdrawal", brief=True),
    "risk": Telling("stood among the fallen", "safe on {} or more"),
    "wound": Telling("was hit", "1 kills, 2 or 3 stuns"),
    "recover": Telling("lay senseless"),
    "replace": Telling("looked for a new leader"),
}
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
PLAYS = {
    "activate": "an activation",
    "bonus": "a bonus activation",
    "ambush": "an ambuscade",
    "urge": "an initiative",
    "spur": "a die",
    "shooting": "a die",
}


def _account(state: Battlefield, event: Rolled) -> Account:
    match event.kind.split():
        case ["setback", name, lost, left] if name in SETBACKS:
            result = "no effect" if lost == "0" else f"morale falls to {left}"
            return Account(f"· {SETBACKS[name].label.lower()}", "force morale", result)
    account = told(TELLINGS, state, event)
    return account._replace(result=f"good for {account.result}") if event.kind.startswith("march") else account


def _changed(what: str, detail: str = "", use: str = "", *_: str) -> str:
    count = int(detail[:9]) if detail.isdecimal() else 0
    return {
        **CHANGES,
        "killed": f" lost {count} {'man' if count == 1 else 'men'}",
        "shock": f" took {count} shock",
        "rallied": f" shed {count} shock",
        "status": f" fell to status {count}",
        "form": f" formed {spoken(detail)}",
        "played": f": {counted(count, 'card')} for {PLAYS.get(use, spoken(use))}",
    }.get(what, "")


CHRONICLE = Chronicle[Battlefield](
    _account,
    _changed,
    goings={
        "ride": "went to",
        "shift": "took post in",
        "arrive": "came on in",
        "succeed": "took command in",
        "withdraw": "withdrew to",
        "retire": "drew off to",
        "thrown": "reeled back to",
        "evade": "fell back to",
        "flee": "fled to",
    },
    fates={
        "wiped": "fell to the last man",
        "fled": "fled the field",
        "killed": "was killed",
        "carried": "was carried off",
        "merged": "joined another group",
        "taken": "was taken",
    },
    blows=(BROKEN, "status", "killed"),
    marks=(BROKEN,),
    wearing="",
)


def narrate(state: Battlefield, event: Event) -> Line | None:
    if not isinstance(event, Rolled) or not event.kind.startswith("draw "):
        return CHRONICLE.narrate(state, event)
    if event.piece in state.commanders:
        leader = state.commanders[event.piece]
        text, chip = (*named(state, leader.id), Span("'s card")), Chip(leader.name or leader.id, leader.side)
    elif event.kind == f"draw {cards.COMMAND}":
        text, chip = (Span("A command card for "), *army(state, event.side)), Chip("Command card", event.side)
    else:
        chapter = event.kind == "draw chapter"
        text, chip = (Span("The chapter ends: all reload" if chapter else "The end-of-turn card"),), Chip("End of turn")
    return Line("roll", text, side=event.side, dice=event.dice, card=chip, brief=True, place=0)


def retouch(counter: Counter, event: Event) -> Counter:
    if isinstance(event, Changed) and event.piece == counter.id and counter.badge.isdecimal():
        what, _, count = event.kind.partition(" ")
        if what == "killed" and count in map(str, range(99)):
            return counter._replace(badge=str(int(counter.badge) - int(count)))
        if what in ("shock", "rallied") and count in map(str, range(99)):
            return counter._replace(strain=counter.strain + int(count) * (1 if what == "shock" else -1))
    return CHRONICLE.retouch(counter, event)
