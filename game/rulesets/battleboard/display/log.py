"""Events in words."""

from game.core.events import Aimed, Began, Changed, Ended, Event, Moved, Removed, Rolled
from game.core.view import Line, Span, Text, heading, victory
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board

GAITS = {"horse": "ride", "foot": "march", "guns": "are hauled", "leader": "rides"}
AIMS = {"fire": "aim at", "support": "support", "hinder": "hinder", "return": "turn on", "pursuit": "go after"}
PLACES = {"attack": 2, "return": 3, "destroyed": 4, "storm": 4}
SHOTS = {"attack": "attack", "return": "answer", "pursuit": "pursue"}


def named(piece: Piece) -> Text:
    label = piece.name if piece.kind.arm == "leader" and piece.name else piece.kind.label
    return Span(piece.id, "id", piece.side), Span(f" {label}", side=piece.side)


def narrate(board: Board, event: Event) -> Line | None:
    """An event as a line of the log. The board is the one that the action left: it only supplies the names."""
    match event:
        case Began(how, side, turn):
            part = f"Turn {turn}" if how == "phase" else how.capitalize()
            return heading(part, board.scenario.armies[side].name, side)
        case Moved(how="follow"):
            return None
        case Moved():
            return _moved(board.pieces[event.piece], event)
        case Aimed(how, piece, target, squares):
            unit = board.pieces[piece]
            text = (*named(unit), Span(f" {AIMS.get(how, how)} "), *named(board.pieces[target]))
            return Line("aim", text, squares, unit.side)
        case Rolled():
            return _rolled(board, event)
        case Removed(how, piece, squares):
            lost = board.pieces[piece]
            one = lost.kind.arm == "leader"
            fate = f"{'leaves' if one else 'leave'} the field" if how == "left" else f"{'is' if one else 'are'} {how}"
            return Line("loss", (*named(lost), Span(f" {fate}")), squares, lost.side, place=PLACES.get(how))
        case Changed(how, piece, squares):
            deeds = {"bridge": f"build a bridge, {'-'.join(squares)}", "dig": f"dig earthworks in {squares[0]}"}
            worker = board.pieces[piece]
            return Line(
                "work", (*named(worker), Span(f" {deeds.get(how, 'form round their leader')}")), squares, worker.side
            )
        case Ended(_, winner):
            return victory(winner and board.scenario.armies[winner].name, winner)


def _moved(piece: Piece, event: Moved) -> Line:
    deeds = {"deploy": "deploys in" if piece.kind.arm == "leader" else "deploy in", "flee": "flees to"}
    deed = deeds.get(event.kind) or f"{GAITS.get(piece.kind.arm, 'go')} to"
    return Line("move", (*named(piece), Span(f" {deed} {event.squares[-1]}")), event.squares, piece.side)


def _rolled(board: Board, event: Rolled) -> Line:
    rolled = sum(event.dice)
    if event.piece and event.target:
        unit = board.pieces[event.piece]
        deed = "fire on" if unit.kind.heavy_guns and event.kind == "attack" else SHOTS.get(event.kind, event.kind)
        text = (*named(unit), Span(f" {deed} "), *named(board.pieces[event.target]))
        wanted, result = f"needed {event.needed}", "hit" if event.success else "miss"
    elif event.piece:
        text = (*named(board.pieces[event.piece]), Span(" is at risk"))
        wanted, result = f"safe on {event.needed} or less", "escapes" if event.success else "killed"
    else:
        text = (Span(board.scenario.armies[event.side].name, side=event.side), Span(" press the storm"))
        wanted, result = f"needed {event.needed} or more", "carried" if event.success else "held"
    detail = (Span(f"{wanted}, rolled {rolled}: ", "quiet"), Span(result, "strong" if event.success else "quiet"))
    return Line(
        "roll",
        text,
        event.squares,
        event.side,
        detail,
        event.dice,
        event.success,
        wanted,
        PLACES.get(event.kind),
        result=result,
    )
