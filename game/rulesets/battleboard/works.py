"""What a piece may do in place of a move: turn light horse, build a bridge, dig in (rules 5.5 and 5.6)."""

from game.core.actions import Action, Refusal
from game.core.events import Changed, Event
from game.core.grid import Square, edge_between
from game.core.ground import OPEN
from game.rulesets.battleboard.pieces import KINDS, PIONEERS, PONTONIERS, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID


def actions(board: Board, piece: Piece) -> list[Action]:
    """Those open to a piece that is free to move."""
    if piece.kind.arm == "leader":
        escorted = board.fighting[piece.side] >> piece.square & 1
        return [] if escorted or bar_to_light_horse(board, piece) else [Action("light-horse", piece.id)]
    if piece.trait == PONTONIERS:
        banks = (bank for bank in GRID.neighbours[piece.square] if not bar_to_bridging(board, piece, bank))
        return [Action("bridge", piece.id, GRID.names[bank]) for bank in banks]
    if piece.trait == PIONEERS and not bar_to_digging(board, piece):
        return [Action("dig", piece.id)]
    return []


def bar_to_light_horse(board: Board, piece: Piece) -> Refusal | None:
    if piece.kind.arm != "leader":
        return Refusal("Only a leader may become light horse", "5.5")
    if board.fighting[piece.side] >> piece.square & 1:
        return Refusal("A leader who is with a fighting unit cannot become light horse", "5.5")
    if not (terrain := board.terrain_map.terrain[piece.square]).admits(KINDS["light_horse"]):
        return Refusal(f"A leader cannot become light horse in {terrain.label}", "5.5")
    return None


def bar_to_bridging(board: Board, piece: Piece, bank: Square) -> Refusal | None:
    edge = edge_between(piece.square, bank)
    if piece.trait != PONTONIERS:
        return Refusal("Only pontoniers build bridges", "5.6")
    if piece.id in board.spent:
        return Refusal("Pontoniers build only one bridge in a battle", "5.6")
    if board.ground.edges.get(edge, "wall") == "wall":
        return Refusal("Pontoniers bridge a river, stream or sunken road on an edge of their own square", "5.6")
    if edge in board.ground.bridges:
        return Refusal("There is a bridge there already", "5.6")
    return None


def bar_to_digging(board: Board, piece: Piece) -> Refusal | None:
    if piece.trait != PIONEERS:
        return Refusal("Only pioneers dig earthworks", "5.6")
    if piece.id in board.spent:
        return Refusal("Pioneers dig only once in a battle", "5.6")
    if board.ground.terrain(piece.square) != OPEN:
        return Refusal("Earthworks are dug only on open ground", "5.6")
    return None


def apply(board: Board, action: Action, events: list[Event]) -> None:
    piece = board.pieces[action.piece]
    here = GRID.names[piece.square]
    events.append(Changed(action.verb, piece.id, (here, action.target) if action.target else (here,)))
    if action.verb == "light-horse":
        board.put(piece.as_light_horse())
        return
    if action.verb == "bridge":
        board.reshape(board.ground.with_bridge(edge_between(piece.square, GRID.named[action.target])))
    else:
        board.reshape(board.ground.with_terrain(piece.square, "earthworks"))
    board.moved |= {piece.id}
    board.working |= {piece.id}
    board.spent |= {piece.id}
