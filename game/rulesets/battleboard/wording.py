"""The words for modifiers, and for pieces as one player would speak of them to another."""

import re

from game.core.grid import OFF
from game.core.sides import Side
from game.rulesets.battleboard.pieces import KINDS, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

MODIFIERS = {
    **{name: kind.label for name, kind in KINDS.items()},
    "light_guns_at_earthworks": "Light guns, at earthworks",
    "support": "Support from {id}",
    "hindrance": "Hindered by {id}",
    "cover": "{name}",
    "across": "Across a {name}",
}
"""The label of each modifier whose key is not its label. A combat value's key is the kind of unit."""

POSSESSIVE = re.compile(r"['’]s\b|s['’] ")
"""A name such as "Condé's companies" takes no "the"."""


def sentence(text: str) -> str:
    """The text with a capital first letter."""
    return text[:1].upper() + text[1:]


def agreeing(verb: str, piece: Piece) -> str:
    """A regular verb as it goes with a piece: a leader "joins", and any other piece, being many men, "join"."""
    return f"{verb}s" if piece.kind.arm == "leader" else verb


def called(board: Board, name: str, listener: Side, relation: str = "in") -> str:
    """What to call the piece with that id when speaking to one side's player.

    That is its own name; or else "your reiters" or "his reiters", "in" or "from" their square if there are others.
    """
    piece = board.pieces[name]
    if piece.name.startswith("The "):
        return f"the {piece.name.removeprefix('The ')}"
    if piece.name:
        is_someone = piece.kind.arm == "leader" or POSSESSIVE.search(piece.name)
        return piece.name if is_someone else f"the {piece.name}"
    whose = "your" if piece.side == listener else "his"
    words = f"{whose} {piece.kind.label.lower()}"
    alike = [other for other in board.standing(piece.side) if other.kind is piece.kind]
    if len(alike) > 1 and piece.square != OFF:
        return f"{words} {relation} {GRID.names[piece.square]}"
    return words
