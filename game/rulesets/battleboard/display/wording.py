"""Pieces and orders as one player would speak of them to another, with no ids and no notation."""

import re

from game.core.actions import Action
from game.core.planning import Orders
from game.core.sides import Side
from game.rulesets.battleboard.pieces import OFF, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.terrain import GRID

GOINGS = {"horse": "ride", "foot": "march", "guns": "move", "leader": "rides"}
SOMEONES = re.compile(r"['’]s\b|s['’] ")
"""A name such as "Condé's companies" takes no "the"."""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def called(board: Board, name: str, listener: Side, relation: str = "in") -> str:
    """A piece's own name; or "your reiters" or "his reiters", "in" or "from" their square if there are others."""
    piece = board.pieces[name]
    if piece.name:
        bare = piece.name.removeprefix("The ")
        is_someone = bare == piece.name and (piece.kind.arm == "leader" or SOMEONES.search(bare))
        return bare if is_someone else f"the {bare}"
    whose = "your" if piece.side == listener else "his"
    alike = sum(other.kind is piece.kind for other in board.standing(piece.side))
    where = f" {relation} {GRID.names[piece.square]}" if alike > 1 and piece.square != OFF else ""
    return f"{whose} {piece.kind.label.lower()}{where}"


def describe(board: Board, orders: Orders) -> list[str]:
    """Pieces are called by where they stand before the first order, since that is what the player has before him."""
    side, now, told = MACHINE.decision(board).decider(board), board.copy(), []
    for action in orders:
        told.append(sentence(f"{called(board, action.piece, side)} {_deed(board, now, action, side)}"))
        if action.verb in ("move", "deploy", "flee"):
            now.put(now.pieces[action.piece].at(GRID.named[action.target]))
    return told


def _deed(start: Board, now: Board, action: Action, side: Side) -> str:
    piece = start.pieces[action.piece]
    s = "s" if piece.kind.arm == "leader" else ""
    if action.verb in ("fire", "support", "hinder"):
        firing = {"return": "fire back at", "pursue": "pursue"}.get(start.step, "attack")
        return f"{firing if action.verb == 'fire' else action.verb} {called(start, action.target, side)}"
    if action.verb in ("move", "deploy", "flee"):
        host = _host(now, piece, action)
        if host:
            return f"{'flees to' if action.verb == 'flee' else f'join{s}'} {called(now, host.id, side)}"
        going = f"deploy{s} in" if action.verb == "deploy" else f"{GOINGS[piece.kind.arm]} to"
        return f"{going} {action.target}{' alone' if action.manner else ''}"
    return {
        "leave": f"leave{s} the field",
        "light-horse": "forms his escort into light horse",
        "bridge": f"build a bridge to {action.target}",
        "dig": "dig earthworks",
    }[action.verb]


def _host(board: Board, piece: Piece, action: Action) -> Piece | None:
    """The unit that an attachment would join."""
    there = board.stacks[GRID.named[action.target]]
    return None if piece.kind.fights else next((other for other in there if other.kind.fights), None)
