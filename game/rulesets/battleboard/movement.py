"""Where a piece may go, who goes with it, and what happens when it gets there (rules 5.1 to 5.4)."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.actions import Refusal
from game.core.events import Event, Moved
from game.core.grid import Square, SquareSet, contains, in_squares, only, squares_in
from game.core.sides import ATTACKER, ENEMY, Outcome
from game.rulesets.battleboard import leaders
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned, pinners, pinners_listed, pinning_enemies
from game.rulesets.battleboard.routes import Range, Route
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import EVERYWHERE, GRID


def halts(board: Board, piece: Piece) -> SquareSet:
    """The squares that a piece cannot go on from: where it would be pinned, and where the enemy is."""
    return board.terrain_map.touched_by(pinning_enemies(board, piece)) | board.held[ENEMY[piece.side]]


def _range(board: Board, piece: Piece) -> Range:
    """Where the ground, pins and enemies let a piece get to in one move, before stacking is considered."""
    return board.terrain_map.routes[piece.kind][piece.square].range_given(halts(board, piece))


def destinations(board: Board, piece: Piece) -> SquareSet:
    """Where a piece that is free to move may end (rules 5.1 and 5.2)."""
    enemy = ENEMY[piece.side]
    closed = board.fighting[enemy] | board.fighting[piece.side] if piece.kind.fights else board.held[enemy]
    return _range(board, piece).ends & ~closed


def way_out(board: Board, piece: Piece) -> Route | None:
    """The shortest route by which a piece that is free to move may leave the board, if there is one (rule 5.4)."""
    return _range(board, piece).way_out


def route_to(board: Board, piece: Piece, square: Square) -> Route:
    """The cheapest way for a piece to reach one of its destinations."""
    routes = board.terrain_map.routes[piece.kind][piece.square].to[square]
    if not routes[0].through:
        return routes[0]
    stops = halts(board, piece)
    return next(route for route in routes if not route.through & stops)


def follows_to(board: Board, piece: Piece) -> SquareSet:
    """The squares to which a piece would follow the fighting unit in its square (rule 5.3)."""
    if piece.id in board.moved:
        return 0
    if piece.lv:
        return EVERYWHERE
    if piece.kind.light_guns and board.step == "move" and not pinned(board, piece):
        return _range(board, piece).ends
    return 0


def escort(board: Board, unit: Piece, square: Square) -> list[Piece]:
    """The attachments that would follow a piece to one of its destinations. Only a fighting unit is followed."""
    stack = board.stacks[unit.square]
    if len(stack) == 1 or not unit.kind.fights:
        return []
    return [piece for piece in stack if piece is not unit and contains(follows_to(board, piece), square)]


def escorted(board: Board, unit: Piece) -> SquareSet:
    """The squares to which any attachment would follow a fighting unit."""
    squares = 0
    for piece in board.stacks[unit.square]:
        if piece is not unit:
            squares |= follows_to(board, piece)
    return squares


def citadel_on(board: Board, piece: Piece, route: Route) -> Square | None:
    """The citadel that a piece would take by going this way, if any. It wins there, and goes no further (rule 8)."""
    if piece.side != ATTACKER or not piece.kind.fights:
        return None
    untaken = board.terrain_map.citadels & ~board.fighting[ATTACKER]
    return min(squares_in((route.through | only(route.end)) & untaken), default=None)


def march(board: Board, piece: Piece, followers: Sequence[Piece], route: Route, events: list[Event]) -> None:
    """Move a piece and its followers along a route. A fighting unit overruns the enemy attachments where it stops."""
    citadel = citadel_on(board, piece, route) if board.terrain_map.citadels else None
    end = route.end
    names = route.names
    if citadel is not None:
        end = citadel
        names = names[: route.path.index(citadel) + 1]
    found = board.stacks[end]

    board.put(piece.at(end))
    board.moved |= {piece.id}
    events.append(Moved("move", piece.id, names))
    for follower in followers:
        board.put(follower.at(end))
        board.moved |= {follower.id}
        events.append(Moved("follow", follower.id, names))

    if citadel is not None:
        _take_citadel(board, found, events)
    elif found and found[0].side != piece.side:
        _overrun(board, found, events)


def _take_citadel(board: Board, inside: Sequence[Piece], events: list[Event]) -> None:
    """Capture the defender's pieces among those `inside` the citadel, and end the battle as the attacker's win."""
    for piece in inside:
        if piece.side != ATTACKER:
            board.remove(piece, "captured", events)
    board.end(Outcome(ATTACKER, "citadel"), events)


def _overrun(board: Board, attachments: Sequence[Piece], events: list[Event]) -> None:
    """Capture the light guns and wagons among some attachments, and put the leaders among them at risk."""
    for piece in attachments:
        if piece.kind.arm != "leader":
            board.remove(piece, "captured", events)
    leaders.put_at_risk(board, [piece for piece in attachments if piece.kind.arm == "leader"], events)


def leave(board: Board, piece: Piece, route: Route, events: list[Event]) -> None:
    """Take a piece along its way out, and off the board, unless it wins the battle on the way."""
    if route.spent:
        march(board, piece, (), route, events)
    if board.outcome is None:
        board.remove(board.pieces[piece.id], "left", events)


def why_cannot_move(board: Board, piece: Piece) -> Refusal | None:
    """Why a piece of the side to act may not move at all in this step, or None if it is free to."""
    if board.step == "react" and piece.kind.arm != "horse":
        return Refusal("Only horse move in the enemy's phase", "4")
    if not piece.kind.allowance:
        return Refusal(f"{piece.kind.label} cannot move", "2")
    if piece.id in board.working:
        return Refusal(f"{piece.id} has spent this phase at work", "5.6")
    if piece.id in board.moved:
        return Refusal(f"{piece.id} has already moved in this step", "4")
    if pinned(board, piece):
        return Refusal(f"{piece.id} is pinned by {pinners_listed(board, piece, piece.square)}, and cannot move", "5.1")
    return None


def why_cannot_reach(board: Board, piece: Piece, square: Square) -> Refusal:
    """Why a square is not among the destinations of a piece that is free to move."""
    kind = piece.kind
    enemy = ENEMY[piece.side]
    distance = GRID.distance(piece.square, square)
    if square == piece.square:
        return Refusal(f"{piece.id} is already there", "5.2")
    if contains(board.fighting[enemy], square):
        return Refusal("No unit may enter an enemy unit's square: attack it from beside it", "5.2")
    if refusal := board.terrain_map.terrain[square].why_closed_to(kind):
        return refusal
    if distance > kind.allowance:
        allowance = in_squares(kind.allowance)
        return Refusal(f"Too far: that is {in_squares(distance)}, and {piece.id} moves {allowance}", "2")
    if not kind.fights and contains(board.held[enemy], square):
        return Refusal("Only a fighting unit may enter an enemy's square", "5.2")
    if kind.fights and contains(board.fighting[piece.side], square):
        return Refusal("A square holds only one fighting unit", "2")
    return _why_way_is_blocked(board, piece, square)


def _why_way_is_blocked(board: Board, piece: Piece, square: Square) -> Refusal:
    """The first thing that would stop a piece on the straightest way to a square."""
    terrain_map = board.terrain_map
    path = [piece.square]
    while path[-1] != square:
        path.append(min(GRID.neighbours[path[-1]], key=lambda step: GRID.distance(step, square)))
    for start, end in pairwise(path):
        where = GRID.names[end]
        on_the_way = end != square
        if refusal := terrain_map.why_cannot_step(piece.kind, start, end):
            if on_the_way and not terrain_map.terrain[end].admits(piece.kind):
                return Refusal(f"{refusal.reason}, and {where} is in the way", refusal.rule)
            return refusal
        climb_or_ford = terrain_map.why_whole_move(start, end)
        if climb_or_ford and len(path) > 2:
            return climb_or_ford
        if on_the_way and contains(board.held[ENEMY[piece.side]], end):
            return Refusal(f"The enemy in {where} bars the way", "5.2")
        if on_the_way and pinners(board, piece, end):
            return Refusal(f"{piece.id} would stop in {where}, pinned by {pinners_listed(board, piece, end)}", "5.1")
    return Refusal(f"{piece.id} has no way there", "5.2")
