"""Events in words."""

from functools import partial

from game.core.view import Formation
from game.core.words import counted
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import COLUMN, LIMBERED, LINE, OPEN_ORDER, RETREATING, ROUTING, UNLIMBERED
from game.tabletop import initiative
from game.tabletop.chronicle import Chronicle, Telling, told

COMPULSORY, MELEE, MORALE = 1, 5, 6
"""Places on the step track."""
SHAPES: dict[str, Formation] = {
    LINE: "line",
    COLUMN: "file",
    OPEN_ORDER: "open",
    UNLIMBERED: "battery",
    LIMBERED: "file",
}
INCHES = 'needed {}"'
TELLINGS = {
    **initiative.TELLINGS,
    "dispatch": Telling("sent a new order"),
    "resolve": Telling("thought again"),
    "march": Telling("rolled to move", INCHES, brief=True),
    "dash": Telling("rolled to charge", INCHES + " in all", brief=True),
    "flee": Telling("ran", "a full move", place=COMPULSORY, brief=True),
    "retire": Telling("retired", "four dice", place=COMPULSORY, brief=True),
    "evade": Telling("evaded", "a full move", brief=True),
    "pursue": Telling("pursued", INCHES, place=COMPULSORY),
    "sabres": Telling("caught", "so many figures"),
    "leave": Telling("awaited the word"),
    "volley": Telling("fired on"),
    "skirmish": Telling("fired on", "hit on {}+", "hit"),
    "clash": Telling("fought", "the higher wins", place=MELEE),
    "answer": Telling("rolled in answer", "had to beat {}"),
    "test_charge": Telling("tested to charge"),
    "test_countercharge": Telling("tested to countercharge"),
    "test_rally": Telling("tried to rally", place=MORALE),
    "test_losses": Telling("tested for heavy losses", place=MORALE),
    "test_mauled": Telling("tested for losses in disorder", place=MORALE),
    "test_raked": Telling("tested for fire in the rear", place=MORALE),
    "test_panic": Telling("tested, seeing friends run", place=MORALE),
}
CHANGES = {RETREATING: " began to retreat", ROUTING: " routed", "rallied": " rallied", "brigade": "'s brigade broke"}
FORMS = {LIMBERED: " limbered up", UNLIMBERED: " unlimbered"}


def _changed(what: str, detail: str = "", *_: str) -> str:
    count = int(detail[:9]) if detail.isdecimal() else 0
    return {
        **CHANGES,
        "disrupted": f" took {counted(count, 'DP')}",
        "rested": f" shed {counted(count, 'DP')}",
        "killed": f" lost {counted(count, 'figure')}",
        "form": FORMS.get(detail, f" formed {detail}"),
        "order": f"'s brigade is now to {detail}",
    }.get(what, "")


CHRONICLE = Chronicle[Battlefield](
    partial(told, TELLINGS),
    _changed,
    goings={
        "short": "charged only as far as",
        "flee": "fled to",
        "retire": "retired to",
        "evade": "fell back to",
        "pushed": "gave ground to",
        "press": "followed up to",
        "pursue": "galloped to",
        "bonus": "pressed on to",
        "arrive": "arrived at",
    },
    fates={"dispersed": "dispersed", "fled": "left the field"},
    blows=(RETREATING, ROUTING, "brigade"),
    marks=(RETREATING, ROUTING),
    wearing="disrupted",
    shapes=SHAPES,
)
