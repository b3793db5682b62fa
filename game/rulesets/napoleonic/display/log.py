"""Events in words, and what they do to the look of a counter."""

from game.core.events import Kind, Rolled
from game.core.modifiers import total
from game.core.words import counted
from game.rulesets.napoleonic import command, morale, wording
from game.rulesets.napoleonic.facts import Scored, Tested
from game.rulesets.napoleonic.reactions import SQUARE_FIRES, STEADY_SQUARE
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import DISORDERED
from game.tabletop.chronicle import UNKNOWN_ROLL, Account, Chronicle, Telling, took_casualties
from game.tabletop.facts import Formed, Losses
from game.tabletop.handfuls import scoring

# Places on the step track.
SHOOTING = 3
HAND_TO_HAND = 4

MOVES = {
    "retire": "retired to",
    "blunder": "blundered to",
    "short": "charged only as far as",
    "shelter": "ran for shelter in",
    "sweep": "swept on to",
}
CHANGES: dict[Kind, str] = {
    DISORDERED: " fell into disorder",
    "shaken": " became shaken",
    "rally": " rallied",
    "brigade": "'s brigade broke",
}
ROLLS: dict[Kind, Telling] = {
    "volley": Telling("fired on", "hit on {}+", scores="hit", place=SHOOTING),
    "closing": Telling("gave closing fire at", "hit on {}+", scores="hit"),
    "normal": Telling("fired on", "hit on {}+", scores="hit"),
    "strike": Telling("struck at", "hit on {}+", scores="hit", place=HAND_TO_HAND),
    "save": Telling("rolled to save", "save on {}+", scores="save"),
    "command": Telling("had an order", "needed {} or less"),
    "square": Telling("tried to form square"),
    "evade": Telling("met the charge", "fires on {} or more"),
    "dash": Telling("rushed at the enemy", "one to three moves"),
    "blunder": Telling("blundered", "on the blunder table"),
}
CAUSES: dict[morale.Cause, str] = {
    "closing": "closing fire",
    "excess": "excess casualties",
    "lost": "a lost combat",
    "drawn": "shaken in a draw",
    "supporting": "a friend broke",
    "supporting_under_fire": "a friend broke",
}
BLUNDERS = {1: "rapid retreat", 2: "retreat", 3: "move to the left", 4: "move to the right", 5: "move forward"}


def _change(kind: Kind) -> str:
    """What follows a piece's name when it changes, or an empty text if that goes untold."""
    match kind:
        case Formed(formation=formation):
            return f" {wording.having_formed(formation)}"
        case Losses(count=count):
            return took_casualties(count)
        case Scored(own=own, enemy=enemy):
            return f" {'drew' if own == enemy else 'won'} the combat, {own} to {enemy}"
    return CHANGES.get(kind, "")


def _order_result(event: Rolled) -> str:
    """What came of a command roll, in words: a blunder, a failure, or so many moves."""
    if sum(event.dice) == command.BLUNDER:
        return "blunder"
    moves = command.moves_granted(event.needed, sum(event.dice))
    return counted(moves, "move") if moves else "failed"


def _square_result(event: Rolled) -> str:
    """What came of a roll to form square, in words, from "caught" up to "square, and fire"."""
    score = sum(event.dice) + total(event.modifiers)
    if score >= SQUARE_FIRES:
        return "square, and fire"
    if score >= STEADY_SQUARE:
        return "square"
    return "ragged square" if event.success else "caught"


def _result(event: Rolled) -> str:
    """What came of a roll, or an empty text if that is just its number of hits."""
    match event.kind:
        case "save":
            return f"{scoring(event.dice, event.needed)} of {len(event.dice)} saved"
        case "command":
            return _order_result(event)
        case "square":
            return _square_result(event)
        case "evade":
            return "fires" if event.success else "gives way"
        case "dash":
            return counted(sum(event.dice), "move")
        case "blunder":
            return BLUNDERS.get(sum(event.dice), "charge")
    return ""


def _test_account(event: Rolled, cause: morale.Cause) -> Account:
    """A break test in words: its cause, the roll that it needed, and whether the unit holds, retires or breaks."""
    if event.success:
        result = morale.HOLDS
    elif event.needed and sum(event.dice) >= event.needed:
        result = morale.RETIRES
    else:
        result = morale.BREAKS
    wanted = f"breaks under {event.needed}" if event.needed else "cannot stand"
    return Account(f"tested: {CAUSES[cause]}", wanted, result)


def _account(state: Battlefield, event: Rolled) -> Account:
    """What a roll was for, what it needed, and what came of it."""
    if isinstance(event.kind, Tested):
        return _test_account(event, event.kind.cause)
    return ROLLS.get(event.kind, UNKNOWN_ROLL).account(event, _result(event))


CHRONICLE = Chronicle(
    account=_account,
    change=_change,
    modifiers=wording.MODIFIERS,
    moves=MOVES,
    fates={"broken": "broke"},
    blows=("shaken", "brigade"),
    places={Scored.tag: HAND_TO_HAND},
)
