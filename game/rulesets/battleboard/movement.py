"""Where a piece may go, who goes with it, and what happens when it gets there (rules 5.1 to 5.4)."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.actions import Refusal
from game.core.events import Event, Moved
from game.core.grid import Square, SquareSet, in_squares, squares_in
from game.core.sides import ATTACKER, ENEMY, Outcome
from game.core.words import listed
from game.rulesets.battleboard import leaders
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned, pinners, pinning_enemies
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID, Route


def halts(board: Board, piece: Piece) -> SquareSet:
    """The squares that a piece cannot go on from: where it would be pinned, and where the enemy is."""
    return board.terrain_map.touched_by(pinning_enemies(board, piece)) | board.held[ENEMY[piece.side]]


def destinations(board: Board, piece: Piece, *, following: bool = False) -> SquareSet:
    """Where a piece that is free to move may end (rules 5.1 and 5.2).

    An attachment that is `following` a fighting unit finds the enemy's attachments already cleared from its way.
    """
    ends, _ = board.terrain_map.moves[piece.kind][piece.square].past(halts(board, piece))
    enemy = ENEMY[piece.side]
    if piece.kind.fights:
        return ends & ~(board.fighting[enemy] | board.fighting[piece.side])
    return ends & ~(board.fighting if following else board.held)[enemy]


def route_to(board: Board, piece: Piece, square: Square) -> Route:
    """The cheapest way to one of its destinations."""
    routes = board.terrain_map.moves[piece.kind][piece.square].to[square]
    if not routes[0].through:
        return routes[0]
    stops = halts(board, piece)
    return next(route for route in routes if not route.through & stops)


def followers(board: Board, unit: Piece) -> Iterator[tuple[Piece, SquareSet]]:
    """The attachments that would go along with a fighting unit, and to which squares (rule 5.3)."""
    for piece in board.stacks[unit.square] if unit.kind.fights else ():
        if piece.lv and piece.id not in board.moved:
            yield piece, ~0
        elif (
            piece.kind.light_guns and piece.id not in board.moved and board.step == "move" and not pinned(board, piece)
        ):
            yield piece, destinations(board, piece, following=True)


def escort(board: Board, unit: Piece, square: Square) -> list[Piece]:
    """Those who would follow it to one square."""
    return [piece for piece, squares in followers(board, unit) if squares >> square & 1]


def escorted(board: Board, unit: Piece) -> SquareSet:
    """The squares to which anyone would follow it."""
    anywhere = 0
    for _, squares in followers(board, unit):
        anywhere |= squares
    return anywhere


def way_out(board: Board, piece: Piece) -> Route | None:
    """The shortest route by which a piece that is free to move may leave the board (rule 5.4)."""
    return board.terrain_map.moves[piece.kind][piece.square].past(halts(board, piece))[1]


def march(board: Board, party: list[Piece], route: Route, events: list[Event]) -> None:
    """Move a piece, and any after it that follow. A fighting unit overruns the enemy attachments where it stops."""
    piece, path = party[0], route.path
    citadel = citadel_on(board, piece, route) if board.terrain_map.citadels else None
    if citadel is not None:
        path = path[: path.index(citadel) + 1]
    end = path[-1]
    overrun = board.stacks[end] if board.held[ENEMY[piece.side]] >> end & 1 else ()
    names = tuple(map(GRID.names.__getitem__, path))
    for member in party:
        board.put(member.at(end))
        board.moved |= {member.id}
        events.append(Moved("move" if member is piece else "follow", member.id, names))
    for other in overrun:
        if other.kind.arm != "leader" or citadel is not None:
            board.remove(other, "captured", events)
    if citadel is not None:
        board.end(Outcome(ATTACKER, "citadel"), events)
    elif overrun:
        leaders.put_at_risk(board, [other for other in overrun if other.kind.arm == "leader"], events)


def leave(board: Board, piece: Piece, route: Route, events: list[Event]) -> None:
    if route.spent:
        march(board, [piece], route, events)
    if board.outcome is None:
        board.remove(board.pieces[piece.id], "left", events)


def citadel_on(board: Board, piece: Piece, route: Route) -> Square | None:
    """The citadel that a piece would take by going this way. It wins at once, and so goes no further (rule 8)."""
    if piece.side != ATTACKER or not piece.kind.fights:
        return None
    untaken = board.terrain_map.citadels & ~board.fighting[ATTACKER]
    return next(iter(squares_in((route.through | 1 << route.end) & untaken)), None)


def bar_to_stirring(board: Board, piece: Piece) -> Refusal | None:
    """What keeps a piece of the side to act from moving at all in this step."""
    if board.step == "react" and piece.kind.arm != "horse":
        return Refusal("Only horse move in the enemy's phase", "4")
    if not piece.kind.allowance:
        return Refusal(f"{piece.kind.label} cannot move", "2")
    if piece.id in board.working:
        return Refusal(f"{piece.id} has spent this phase at work", "5.6")
    if piece.id in board.moved:
        return Refusal(f"{piece.id} has already moved in this step", "4")
    if pinned(board, piece):
        return Refusal(f"{piece.id} is pinned by {pinned_by(board, piece, piece.square)}, and cannot move", "5.1")
    return None


def pinned_by(board: Board, piece: Piece, square: Square) -> str:
    return listed(enemy.id for enemy in pinners(board, piece, square))


def bar_to_reaching(board: Board, piece: Piece, square: Square) -> Refusal:
    """Why a square is not among the destinations of a piece that is free to move."""
    kind, stack, distance = piece.kind, board.stacks[square], GRID.distance(piece.square, square)
    if square == piece.square:
        return Refusal(f"{piece.id} is already there", "5.2")
    if any(other.side != piece.side and other.kind.fights for other in stack):
        return Refusal("No unit may enter an enemy unit's square: attack it from beside it", "5.2")
    if bar := board.terrain_map.terrain[square].bar(kind):
        return bar
    if distance > kind.allowance:
        return Refusal(
            f"Too far: that is {in_squares(distance)}, and {piece.id} moves {in_squares(kind.allowance)}", "2"
        )
    if not kind.fights and any(other.side != piece.side for other in stack):
        return Refusal("Only a fighting unit may enter an enemy's square", "5.2")
    if kind.fights and any(other.kind.fights for other in stack):
        return Refusal("A square holds only one fighting unit", "2")
    return _bar_on_the_way(board, piece, square)


def _bar_on_the_way(board: Board, piece: Piece, square: Square) -> Refusal:
    path = [piece.square]
    while path[-1] != square:
        path.append(min(GRID.neighbours[path[-1]], key=lambda step: GRID.distance(step, square)))
    for start, end in pairwise(path):
        if bar := board.terrain_map.bar(piece.kind, start, end):
            in_the_way = end != square and board.terrain_map.terrain[end].bar(piece.kind)
            return bar._replace(reason=f"{bar.reason}, and {GRID.names[end]} is in the way") if in_the_way else bar
        if len(path) > 2 and (bar := board.terrain_map.whole_move(start, end)):
            return bar
        if end != square and any(other.side != piece.side for other in board.stacks[end]):
            return Refusal(f"The enemy in {GRID.names[end]} bars the way", "5.2")
        if end != square and pinners(board, piece, end):
            where = GRID.names[end]
            return Refusal(f"{piece.id} would stop in {where}, pinned by {pinned_by(board, piece, end)}", "5.1")
    return Refusal(f"{piece.id} has no way there", "5.2")
