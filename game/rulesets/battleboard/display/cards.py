"""One piece's card."""

from collections.abc import Iterator

from game.core.grid import Square, in_squares
from game.core.view import Counter, PieceDetails
from game.core.words import listed, signed
from game.rulesets.battleboard import movement
from game.rulesets.battleboard.display.overview import counter
from game.rulesets.battleboard.pieces import NO_TRAIT, OFF, PONTONIERS, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID, TERRAINS

NOTES = {
    "heavy_guns": "Move or fire, not both. Reach 4 from a hill. May support or hinder an attack beside them.",
    "light_guns": "Add 1 to the unit in their square. Captured if the enemy finds them alone.",
    "leader": "Adds his value to the unit in his square. Never pinned; at risk if that unit falls.",
    "wagon": "Cannot move. Counts as 2 points lost if the enemy captures it.",
}


def card(board: Board, name: str) -> PieceDetails:
    piece = board.pieces[name]
    kind = piece.kind
    strength = counter(board, piece).badge if kind.fights else signed(piece.lv or int(kind.light_guns))
    bonus = 0 if kind.arm == "leader" and piece.lv < 3 else kind.move_bonus
    stats = (("Combat", strength), ("Move", in_squares(kind.allowance)), ("Cost", str(piece.cost)))
    return PieceDetails(
        counter=counter(board, piece),
        name=piece.name,
        status=status(board, piece),
        stats=(*stats, ("Move bonus", signed(bonus))),
        company=tuple(company(board, piece)),
        facts=tuple(facts(board, piece)),
        notes=notes(piece),
        prompt=prompt(board, piece),
    )


def status(board: Board, piece: Piece) -> str:
    shown = counter(board, piece)
    if piece.square == OFF:
        return "Left the field" if piece.fate == "left" else piece.fate.capitalize() or "Waiting to deploy"
    if shown.hit:
        return "Hit: falls after return fire"
    if piece.id in board.fleeing:
        return "In flight"
    if shown.pinned:
        return f"Pinned by {movement.pinned_by(board, piece, piece.square)}"
    return "Has moved" if shown.done else "Not pinned" if piece.kind.allowance else "Does not move"


def ground_at(board: Board, square: Square) -> str:
    terrain = board.terrain_map.terrain[square]
    cover = f"{signed(terrain.cover)} to attack it" if terrain.cover else "no cover"
    return f"{terrain.name.capitalize()}: {cover}"


def company(board: Board, piece: Piece) -> Iterator[tuple[Counter, str, str]]:
    for other in board.stacks[piece.square] if piece.square != OFF else ():
        if other is not piece:
            adds = other.lv or int(other.kind.light_guns)
            role = f"{other.kind.label}: {signed(adds)} to hit" if adds else other.kind.label
            yield counter(board, other), other.name or f"{other.id} {other.kind.label}", role


def facts(board: Board, piece: Piece) -> Iterator[tuple[str, str]]:
    if piece.trait != NO_TRAIT:
        work = "one bridge to build" if piece.trait == PONTONIERS else "may dig in once"
        yield "Trait", f"{piece.trait.capitalize()}: {'work done' if piece.id in board.spent else work}"
    if piece.square == OFF:
        return
    yield "Ground", ground_at(board, piece.square)
    for label, pairs in (
        ("Target", {**board.attacks, **board.returns}),
        ("Supports", board.supports),
        ("Hinders", board.hinders),
    ):
        if piece.id in pairs:
            other = board.pieces[pairs[piece.id]]
            yield label, f"{other.id} {other.kind.label} in {GRID.names[other.square]}"


def notes(piece: Piece) -> str:
    if piece.kind.name in NOTES:
        return NOTES[piece.kind.name]
    closed = [each.label for each in TERRAINS.values() if not each.admits(piece.kind) and each.name != "forest"]
    pins = "Pinned only by enemy light horse." if piece.kind.light else "Pinned by any enemy they touch."
    return f"{pins}\nMay not enter {listed(closed, 'or')}." if closed else f"{pins}\nMay enter villages and woods."


def prompt(board: Board, piece: Piece) -> tuple[str, str] | None:
    who = f"the {piece.kind.label}"
    match board.step:
        case "deploy":
            return f"Choose a square for {who}.", "Leaders and light guns may share one with a unit."
        case "move" | "react":
            return f"Choose a square for {who}.", "A hatched square means pinned."
        case "allocate" if piece.kind.heavy_guns:
            return f"Name a target for {who},", "or a friend beside them to support."
        case "allocate" | "pursue":
            return f"Name a target for {who}.", "No die is rolled until all are named."
    return None
