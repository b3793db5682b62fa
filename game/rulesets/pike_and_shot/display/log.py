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
    "wind": Telling("rolled for the wind", "5 or 6 is calm"),
    "breeze": Telling("rolled for its strength", "strong on {} or more"),
    "mine": Telling("was sprung"),
    "petard": Telling("set the petard"),
    "blast": Telling("felt the blast", "so many hits"),
    "smoke": Telling("tested the smoke", brief=True),
    "panic": Telling("waited to fire", place=CHARGES),
    "volley": Telling("fired on", HIT, "hit"),
    "long": Telling("fired too soon at", HIT, "hit", CHARGES),
    "short": Telling("fired at the charging", HIT, "hit", CHARGES),
    "offensive": Telling("fired going in at", HIT, "hit", CHARGES),
    "gun": Telling("fired the gun at", HIT, "hit"),
    "batter": Telling("battered the wall", HIT, "hit", SHOOTING),
    "strike": Telling("struck at", HIT, "hit", MELEE),
    "save": Telling("rolled to save", "save on {}+", "save", brief=True),
    "test_losses": Telling("tested for losses", PASS, "pass"),
    "test_ferocious": Telling("tested against ferocity", PASS, "pass"),
    "test_pikes": Telling("tested against the points", PASS, "pass"),
    "test_army": Telling("tested: half the army is lost", PASS, "pass"),
    "again_elite": Telling("tried again, as elite", PASS, "pass"),
    "again_fanatic": Telling("tried again, as fanatics", PASS, "pass"),
    "again_general": Telling("tried again, for the general", PASS, "pass"),
    "again_poor": Telling("had to pass again: a poor general", PASS, "pass"),
}
CHANGES = {
    "cancelled": " gave up the charge",
    "breach": " made a breach",
    "limber": " limbered up",
    "unlimber": " unlimbered",
    "fix": " fixed bayonets",
    "unfix": " unfixed bayonets",
}


def _changed(what: str, count: str = "", *_: str) -> str:
    if what == "bases" and count.isdecimal():
        return f" lost {counted(int(count[:9]), 'base')}"
    return casualties(count) if what == "casualties" else CHANGES.get(what, "")


CHRONICLE = Chronicle[Battlefield](
    partial(told, TELLINGS),
    _changed,
    goings={
        "short": "charged only as far as",
        "evade": "evaded to",
        "shuffle": "shuffled back to",
        "withdraw": "withdrew to",
        "assault": "rushed to",
    },
    fates={
        "eliminated": "broke and scattered",
        "killed": "was killed",
        "abandoned": "fell to the enemy",
        "fled": "fled the field",
    },
    blows=("bases", "breach"),
    marks=(),
    wearing="bases",
)
