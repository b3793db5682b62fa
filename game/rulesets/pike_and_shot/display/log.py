"""Events in words."""

from functools import partial

from game.core.words import counted
from game.rulesets.pike_and_shot.state import Battlefield
from game.tabletop import initiative
from game.tabletop.chronicle import Chronicle, Telling, casualties, told

CHARGES, SHOOTING, MELEE = 1, 3, 4
"""Places on the step track."""
HIT, PASS = "hit on {}+", "pass on {}+"
TELLINGS = {
    **initiative.TELLINGS,
    "wind": Telling("rolls for the wind", "5 or 6 is calm"),
    "breeze": Telling("rolls for its strength", "strong on {} or more"),
    "mine": Telling("is sprung"),
    "petard": Telling("sets its petard"),
    "blast": Telling("is caught by the blast", "so many hits"),
    "smoke": Telling("tests the smoke"),
    "panic": Telling("holds its fire", place=CHARGES),
    "volley": Telling("fires on", HIT, "hit"),
    "long": Telling("fires too soon at", HIT, "hit", CHARGES),
    "short": Telling("fires at the charging", HIT, "hit", CHARGES),
    "offensive": Telling("fires going in at", HIT, "hit", CHARGES),
    "gun": Telling("fires its gun at", HIT, "hit"),
    "batter": Telling("batters the wall", HIT, "hit", SHOOTING),
    "strike": Telling("strikes at", HIT, "hit", MELEE),
    "save": Telling("rolls to save", "save on {}+", "save"),
    "test_losses": Telling("tests for its losses", PASS, "pass"),
    "test_ferocious": Telling("tests against ferocity", PASS, "pass"),
    "test_pikes": Telling("tests against the points", PASS, "pass"),
    "test_army": Telling("tests: half the army is lost", PASS, "pass"),
    "again_elite": Telling("tries again, as elite", PASS, "pass"),
    "again_fanatic": Telling("tries again, as fanatics", PASS, "pass"),
    "again_general": Telling("tries again, for its general", PASS, "pass"),
    "again_poor": Telling("must pass again: a poor general", PASS, "pass"),
}
CHANGES = {
    "cancelled": "'s charge is cancelled",
    "breach": " makes a breach",
    "limber": " limbers up",
    "unlimber": " unlimbers",
    "fix": " fixes bayonets",
    "unfix": " unfixes bayonets",
}


def _changed(what: str, count: str = "", *_: str) -> str:
    if what == "bases" and count.isdecimal():
        return f" loses {counted(int(count[:9]), 'base')}"
    return casualties(count) if what == "casualties" else CHANGES.get(what, "")


CHRONICLE = Chronicle[Battlefield](
    partial(told, TELLINGS),
    _changed,
    goings={
        "short": "charges only as far as",
        "evade": "evades to",
        "shuffle": "shuffles back to",
        "withdraw": "withdraws to",
        "assault": "rushes to",
        "ride": "rides to",
        "escape": "escapes to",
    },
    fates={
        "eliminated": "is eliminated",
        "killed": "is killed",
        "abandoned": "is abandoned",
        "fled": "flees the field",
    },
    blows=("bases", "breach"),
    marks=(),
    wearing="bases",
)
