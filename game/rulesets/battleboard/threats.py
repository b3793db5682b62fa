"""What could strike a square in the enemy's next phase, and how hard."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import Square, contains, only, squares_in
from game.core.sides import ENEMY, Side
from game.rulesets.battleboard import fire, movement, volley
from game.rulesets.battleboard.pieces import KINDS, Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.shots import backing_of, shot_from
from game.rulesets.battleboard.state import Board


class Blow(NamedTuple):
    """An attack that a unit, as it stands now, could come to make."""

    unit: Piece
    post: Square
    """The square that it would attack from."""
    to_hit: int


def posts(board: Board, unit: Piece) -> tuple[Square, ...]:
    """The squares from which a unit could attack in its side's next phase. Horse that have yet to react move twice."""
    if unit.kind.heavy_guns or pinned(board, unit):
        return (unit.square,)
    ends = movement.destinations(board, unit)
    may_react = unit.side != board.phasing and board.step in ("move", "react") and unit.id not in board.moved
    if unit.kind.arm == "horse" and may_react:
        for square in squares_in(ends & ~movement.halts(board, unit)):
            ends |= movement.destinations(board, unit.at(square))
    return squares_in(ends | only(unit.square))


def _possible_blows(board: Board, target: Piece) -> Iterator[Blow]:
    """Every enemy unit's attack on a target, from every square that it could make one from."""
    terrain_map = board.terrain_map
    for unit in board.units_in(board.fighting[ENEMY[target.side]]):
        with_guns = backing_of(board.stacks[unit.square])
        without_guns = with_guns._replace(light_guns=False)
        guns_keep_up = only(unit.square) | terrain_map.touching[unit.square]
        for post in posts(board, unit):
            if contains(fire.reach(terrain_map, unit.kind, post), target.square):
                backing = with_guns if contains(guns_keep_up, post) else without_guns
                yield Blow(unit, post, shot_from(board, unit.kind, post, backing, target.kind, target.square).to_hit)


def blows(board: Board, target: Piece) -> list[Blow]:
    """The attacks that the enemy could bring on a unit together, each from a square of its own, the hardest first."""
    possible = list(_possible_blows(board, target))
    choices = Counter(blow.unit.id for blow in possible)
    chosen: list[Blow] = []
    for blow in sorted(possible, key=lambda blow: (-blow.to_hit, choices[blow.unit.id])):
        if blow.to_hit and all(blow.unit is not other.unit and blow.post != other.post for other in chosen):
            chosen.append(blow)
    return chosen


def danger(board: Board, target: Piece) -> float:
    """The chance that a unit is destroyed, if all who could attack it in their next phase did.

    It is an estimate: it leaves out leaders who could join the attackers, and guns that could support or hinder them.
    """
    return volley.any_hit(blow.to_hit for blow in blows(board, target))


def danger_in(board: Board, side: Side, square: Square, mover: Piece | None = None) -> float:
    """The `danger` to a side's unit in a square: to the one that is there, or else to the mover, or else to foot."""
    for piece in board.stacks[square]:
        if piece.kind.fights:
            return danger(board, piece) if piece.side == side else 0.0
    guest = mover.at(square) if mover else Piece(id="", side=side, kind=KINDS["foot"], square=square)
    if not board.terrain_map.terrain[square].admits(guest.kind):
        return 0.0
    trial = board.copy()
    trial.put(guest)
    return danger(trial, guest)
