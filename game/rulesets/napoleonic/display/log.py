"""Events in words, and what they do to the look of a counter."""

from game.core.events import Rolled
from game.core.modifiers import total
from game.core.view import Formation
from game.core.words import counted, spoken
from game.rulesets.napoleonic import command, morale
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.charging import STEADY_SQUARE
from game.rulesets.napoleonic.units import DISORDERED, LIMBERED, UNLIMBERED
from game.tabletop.chronicle import Account, Chronicle, casualties
from game.tabletop.handfuls import DIE

SHAPES: dict[str, Formation] = {
    "line": "line",
    "attack_column": "column",
    "march_column": "file",
    "square": "square",
    "grande_bande": "open",
    "skirmish": "open",
    UNLIMBERED: "battery",
    LIMBERED: "file",
}
GOINGS = {
    "retire": "retired to",
    "blunder": "blundered to",
    "short": "charged only as far as",
    "shelter": "ran for shelter in",
    "sweep": "swept on to",
}
HANDFULS = {"volley": "fired on", "closing": "gave closing fire at", "normal": "fired on", "strike": "struck at"}
CAUSES = {
    morale.CLOSING_FIRE: "closing fire",
    morale.EXCESS: "excess casualties",
    morale.LOST: "a lost combat",
    morale.DRAWN: "shaken in a draw",
    morale.SUPPORTING: "a friend broke",
}
BLUNDERS = ("rapid retreat", "retreat", "move to the left", "move to the right", "move forward", "charge")
SHOOTING, HAND_TO_HAND = 3, 4
"""Places on the step track."""


def _changed(what: str = "", *details: str) -> str:
    match what, details:
        case "form", (formation,):
            return {LIMBERED: " limbered up", UNLIMBERED: " unlimbered"}.get(formation, f" formed {spoken(formation)}")
        case "casualties", (count,):
            return casualties(count)
        case "score", (ours, theirs):
            return f" {'drew' if ours == theirs else 'won'} the combat, {ours} to {theirs}"
    return {
        DISORDERED: " fell into disorder",
        "shaken": " became shaken",
        "rally": " rallied",
        "brigade": "'s brigade broke",
    }.get(what, "")


def _told(state: Battlefield, event: Rolled) -> Account:
    place = {"volley": SHOOTING, "strike": HAND_TO_HAND}.get(event.kind)
    return Account(*_account(state, event), event.kind in (*HANDFULS, "save"), place)


def _account(state: Battlefield, event: Rolled) -> tuple[str, str, str]:
    """What a roll was for, what it needed, and what came of it."""
    rolled, needed, (how, _, cause) = sum(event.dice), event.needed, event.kind.partition(" ")
    scored, score = sum(die >= needed for die in event.dice), rolled + total(event.modifiers)
    if how in HANDFULS:
        return HANDFULS[how], f"hit on {needed}+", counted(scored, "hit")
    if how == "save":
        return "rolled to save", f"save on {needed}+", f"{scored} of {len(event.dice)} saved"
    if how == "command":
        moves = command.moves_granted(needed, rolled)
        return (
            "had an order",
            f"needed {needed} or less",
            "blunder" if rolled == command.BLUNDER else counted(moves, "move") if moves else "failed",
        )
    if how == "test" and event.piece in state.units:
        result = morale.result(state.units[event.piece].arm, score, cause in morale.HAND_TO_HAND)
        return f"tested: {CAUSES.get(cause, cause)}", f"breaks under {needed}" if needed else "cannot stand", result
    if how == "square":
        result = (
            "square, and fire"
            if score == DIE
            else "square"
            if score >= STEADY_SQUARE
            else "ragged square"
            if event.success
            else "caught"
        )
        return "tried to form square", f"needed {needed} or more", result
    if how == "evade":
        return "met the charge", "fires on 3 or more", "fires" if event.success else "gives way"
    if how == "dash":
        return "rushed at the enemy", "one to three moves", counted(rolled, "move")
    return "blundered", "on the blunder table", BLUNDERS[min(rolled, DIE) - 1]


CHRONICLE = Chronicle(
    _told,
    _changed,
    GOINGS,
    fates={"broken": "broke"},
    blows=("shaken", "brigade"),
    marks=(DISORDERED, "shaken"),
    wearing="casualties",
    shapes=SHAPES,
    places={"score": HAND_TO_HAND},
)
