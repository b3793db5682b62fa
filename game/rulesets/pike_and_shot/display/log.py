"""Events in words."""

from game.core.events import Kind, Rolled, kind_name
from game.core.grid import FACINGS
from game.core.words import counted
from game.rulesets.pike_and_shot import facts, wording
from game.rulesets.pike_and_shot.display.position_view import CHARGES, MELEE, SHOOTING
from game.rulesets.pike_and_shot.state import Battlefield
from game.tabletop.chronicle import UNKNOWN_ROLL, Account, Chronicle, Telling, took_casualties
from game.tabletop.facts import Losses
from game.tabletop.handfuls import scoring

HIT = "hit on {}+"
WIND = Telling("rolled for the wind", "5 or 6 is calm")
BREEZE = Telling("rolled for its strength", "strong on {} or more")
MINE = Telling("was sprung")
PETARD = Telling("set the petard")
BLAST = Telling("felt the blast", "so many hits")
SMOKE = Telling("tested the smoke", brief=True)
PANIC = Telling("waited to fire", place=CHARGES)
STRIKE = Telling("struck at", HIT, scores="hit", place=MELEE)
SAVE = Telling("rolled to save", "save on {}+", scores="save", brief=True)
FIRES: dict[facts.Fire, Telling] = {
    "volley": Telling("fired on", HIT, scores="hit"),
    "long": Telling("fired too soon at", HIT, scores="hit", place=CHARGES),
    "short": Telling("fired at the charging", HIT, scores="hit", place=CHARGES),
    "offensive": Telling("fired going in at", HIT, scores="hit", place=CHARGES),
    "gun": Telling("fired the gun at", HIT, scores="hit"),
    "batter": Telling("battered the wall", HIT, scores="hit", place=SHOOTING),
}
TESTS: dict[facts.MoraleCause, str] = {
    "losses": "tested for losses",
    "ferocious": "tested against ferocity",
    "pikes": "tested against the points",
    "army": "tested: half the army is lost",
}
RETESTS: dict[facts.Retest, str] = {
    "elite": "tried again, as elite",
    "fanatic": "tried again, as fanatics",
    "general": "tried again, for the general",
    "poor": "had to pass again: a poor general",
}
MINE_RESULTS: dict[facts.MineResult, str] = {
    "blown": "it goes up",
    "not_ready": "not yet",
    "failed": "it has failed for good",
}
PETARD_RESULTS: dict[facts.PetardResult, str] = {
    "blown": "the gate is blown in",
    "failed": "it fails",
    "burst": "it bursts among them",
}
CHANGES = {
    "cancelled": " gave up the charge",
    "breach": " made a breach",
    "limber": " limbered up",
    "unlimber": " unlimbered",
    "fix": " fixed bayonets",
    "unfix": " unfixed bayonets",
}


def _account(state: Battlefield, event: Rolled) -> Account:
    """What a roll was for, what it needed, and what came of it."""
    scored = scoring(event.dice, event.needed)
    match event.kind:
        case "calm":
            return WIND.account(event, "calm")
        case facts.WindBlew(towards=towards):
            return WIND.account(event, f"to the {FACINGS[towards]}")
        case facts.Breeze(strength=strength):
            return BREEZE.account(event, strength)
        case facts.MineTried() as mine:
            return MINE.account(event, MINE_RESULTS[mine.result])
        case facts.PetardTried() as petard:
            return PETARD.account(event, PETARD_RESULTS[petard.result])
        case "blast":
            return BLAST.account(event, counted(sum(event.dice), "hit"))
        case "smoke":
            return SMOKE.account(event, "no effect" if event.success else "it tells")
        case "panic":
            return PANIC.account(event, "at short range" if event.success else "at long range")
        case facts.Fired(fire=fire, halved_by=None):
            return FIRES[fire].account(event)
        case facts.Fired(fire=fire, halved_by=halved_by, halved_to=halved_to):
            return FIRES[fire].account(event, f"{scored} hits, halved by {halved_by} to {halved_to}")
        case "strike":
            return STRIKE.account(event)
        case "save":
            return SAVE.account(event, f"{scored} of {len(event.dice)} saved")
        case facts.MoraleTested(cause=cause):
            return _morale_account(event, TESTS[cause])
        case facts.MoraleRetested(reason=reason):
            return _morale_account(event, RETESTS[reason])
    return UNKNOWN_ROLL.account(event)


def _morale_account(event: Rolled, deed: str) -> Account:
    """A roll of morale dice in words: that deed, what each die needed, and how many failed."""
    failed = len(event.dice) - scoring(event.dice, event.needed)
    return Telling(deed, "pass on {}+", scores="pass").account(event, f"{failed} failed" if failed else "passed")


def _change(kind: Kind) -> str:
    """What follows a piece's name when it changes, or an empty text if that goes untold."""
    match kind:
        case Losses(count=count):
            return f" lost {counted(count, 'base')}"
        case facts.Casualties(count=count):
            return took_casualties(count)
    return CHANGES.get(kind_name(kind), "")


CHRONICLE = Chronicle[Battlefield](
    account=_account,
    change=_change,
    modifiers=wording.MODIFIERS,
    moves={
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
    blows=(Losses.tag, "breach"),
)
