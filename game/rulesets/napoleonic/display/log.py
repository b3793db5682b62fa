"""Events in words, and what they do to the look of a counter."""

from game.core.events import Aimed, Began, Changed, Ended, Event, Moved, Removed, Rolled
from game.core.grid import FACINGS
from game.core.view import Counter, Formation, Line, Span, Text, heading, victory
from game.core.words import counted, spoken
from game.rulesets.napoleonic import command, morale
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.charging import STEADY_SQUARE
from game.rulesets.napoleonic.units import DISORDERED, LIMBERED, UNLIMBERED
from game.tabletop.handfuls import DIE, total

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
    "retire": "retires to",
    "blunder": "blunders to",
    "short": "charges only as far as",
    "shelter": "runs for shelter in",
    "sweep": "sweeps on to",
    "ride": "rides to",
    "escape": "escapes to",
}
HANDFULS = {"volley": "fires on", "closing": "gives closing fire at", "normal": "fires on", "strike": "strikes at"}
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


def named(field: Battlefield, name: str) -> Text:
    """An id that the name repeats is not said twice."""
    if commander := field.commanders.get(name):
        return (Span(commander.name or f"Commander {name}", side=commander.side),)
    unit = field.units[name]
    return (
        (Span(unit.name, side=unit.side),)
        if unit.name
        else (Span(name, "id", unit.side), Span(f" {unit.kind.label}", side=unit.side))
    )


def narrate(field: Battlefield, event: Event) -> Line | None:
    if isinstance(event, Began):
        return heading(f"Turn {event.turn}", field.scenario.armies[event.side].name, event.side)
    if isinstance(event, Ended):
        return victory(event.winner and field.scenario.armies[event.winner].name, event.winner)
    if isinstance(event, Rolled):
        return _rolled(field, event) if event.piece in field.units and event.dice else None
    who, side = named(field, event.piece), (field.units.get(event.piece) or field.commanders[event.piece]).side
    match event:
        case Moved(how, _, squares) if how != "charge":
            return Line("move", (*who, Span(f" {GOINGS.get(how, 'moves to')} {squares[-1]}")), squares, side)
        case Aimed(how, _, target, squares):
            return Line("aim", (*who, Span(f" {how}s "), *named(field, target)), squares, side)
        case Removed(_, _, squares):
            return Line("loss", (*who, Span(" breaks")), squares, side)
        case Changed(how, _, squares) if deed := _changed(*how.split()):
            place = HAND_TO_HAND if how.startswith("score") else None
            return Line(
                "loss" if how in ("shaken", "brigade") else "state", (*who, Span(deed)), squares, side, place=place
            )
    return None


def _changed(what: str = "", *details: str) -> str:
    match what, details:
        case "form", (formation,):
            return {LIMBERED: " limbers up", UNLIMBERED: " unlimbers"}.get(formation, f" forms {spoken(formation)}")
        case "casualties", (count,):
            return f" takes {count} {'casualty' if count == '1' else 'casualties'}"
        case "score", (ours, theirs):
            return f" {'draws' if ours == theirs else 'wins'} the combat, {ours} to {theirs}"
    return {
        DISORDERED: " is disordered",
        "shaken": " is shaken",
        "rally": " is rallied",
        "brigade": "'s brigade is broken",
    }.get(what, "")


def _rolled(field: Battlefield, event: Rolled) -> Line:
    deed, wanted, result = _account(field, event)
    handful = event.how in (*HANDFULS, "save")
    text = (
        *named(field, event.piece),
        Span(f" {deed}{' ' * bool(event.target)}"),
        *(named(field, event.target) if event.target else ()),
    )
    lead = f"{wanted}: " if handful else f"{wanted}, rolled {sum(event.dice)}: "
    return Line(
        "roll",
        text,
        event.squares,
        event.side,
        (Span(lead, "quiet"), Span(result, "strong" if event.success else "quiet")),
        event.dice,
        event.success,
        wanted,
        {"volley": SHOOTING, "strike": HAND_TO_HAND}.get(event.how),
        tuple(die >= event.needed for die in event.dice) if handful else (),
    )


def _account(field: Battlefield, event: Rolled) -> tuple[str, str, str]:
    """What a roll was for, what it needed, and what came of it."""
    rolled, needed, (how, _, cause) = sum(event.dice), event.needed, event.how.partition(" ")
    scored, score = sum(die >= needed for die in event.dice), rolled + total(event.modifiers)
    if how in HANDFULS:
        return HANDFULS[how], f"hit on {needed}+", counted(scored, "hit")
    if how == "save":
        return "rolls to save", f"save on {needed}+", f"{scored} of {len(event.dice)} saved"
    if how == "command":
        moves = command.moves_granted(needed, rolled)
        return (
            "is given an order",
            f"needed {needed} or less",
            "blunder" if rolled == command.BLUNDER else counted(moves, "move") if moves else "failed",
        )
    if how == "test":
        result = morale.result(field.units[event.piece].arm, score, cause in morale.HAND_TO_HAND)
        return f"tests: {CAUSES.get(cause, cause)}", f"breaks under {needed}" if needed else "cannot stand", result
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
        return "tries to form square", f"needed {needed} or more", result
    if how == "evade":
        return "meets the charge", "fires on 3 or more", "fires" if event.success else "gives way"
    if how == "dash":
        return "rushes at the enemy", "one to three moves", counted(rolled, "move")
    return "blunders", "on the blunder table", BLUNDERS[min(rolled, DIE) - 1]


def retouch(counter: Counter, event: Event) -> Counter:
    if not isinstance(event, Changed) or event.piece != counter.id or counter.token:
        return counter
    (what, _, detail), (casualties, stamina) = event.how.partition(" "), counter.wear
    if what == "face" and detail in FACINGS:
        return counter._replace(facing=FACINGS.index(detail))
    if what == "form" and detail in SHAPES:
        return counter._replace(formation=SHAPES[detail])
    if what == "casualties" and detail in map(str, range(99)):
        return counter._replace(wear=(casualties + int(detail), stamina))
    return counter._replace(marks=(*counter.marks, what)) if what in (DISORDERED, "shaken") else counter
