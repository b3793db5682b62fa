"""What could strike a square in the enemy's next phase, and how hard."""

from dataclasses import replace
from typing import NamedTuple

from game.core.grid import Square, square_set, squares_in
from game.core.sides import ENEMY, Side
from game.rulesets.battleboard import fire, movement, volley
from game.rulesets.battleboard.pieces import KINDS, NO_TRAIT, OFF, Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.state import Board


class Blow(NamedTuple):
    """An attack that a unit, as it stands now, could come to make."""

    unit: Piece
    post: Square
    number: int


def posts(board: Board, unit: Piece) -> list[Square]:
    """The squares from which a unit could attack in its side's next phase. Horse that have yet to react move twice."""
    if unit.kind.heavy_guns or pinned(board, unit):
        return [unit.square]
    ends = movement.destinations(board, unit)
    may_react = unit.side != board.phasing and board.step in ("move", "react") and unit.id not in board.moved
    if unit.kind.arm == "horse" and may_react:
        for square in squares_in(ends & ~movement.halts(board, unit)):
            ends |= movement.destinations(board, unit.at(square))
    return list(squares_in(ends | square_set([unit.square])))


def blows(board: Board, target: Piece) -> list[Blow]:
    """The attacks that the enemy could bring on a unit together, each from a square of its own, the hardest first."""
    terrain_map, possible = board.terrain_map, []
    for unit in board.units_in(board.fighting[ENEMY[target.side]]):
        company = board.stacks[unit.square]
        strength = unit.kind.cv + max(piece.lv for piece in company) - board.options.strictly_under
        has_guns = any(piece.kind.light_guns for piece in company)
        for post in posts(board, unit):
            if target.square in squares_in(fire.reach(terrain_map, unit.kind, post)):
                guns_come = post in (unit.square, *squares_in(terrain_map.touching[unit.square]))
                guns_help = has_guns and guns_come and not fire.dug_in(terrain_map, target.kind, target.square)
                cover = sum(
                    item.amount for item in fire.cover(terrain_map, unit.kind, post, target.kind, target.square)
                )
                possible.append(Blow(unit, post, min(fire.DIE, strength + guns_help + cover)))
    choices = {blow.unit.id: sum(other.unit is blow.unit for other in possible) for blow in possible}
    chosen: list[Blow] = []
    for blow in sorted(possible, key=lambda blow: (-blow.number, choices[blow.unit.id])):
        if blow.number > 0 and all(blow.unit is not other.unit and blow.post != other.post for other in chosen):
            chosen.append(blow)
    return chosen


def danger(board: Board, target: Piece) -> float:
    """The chance that a unit is destroyed, if all who could attack it in their next phase did."""
    return volley.any_hit([blow.number for blow in blows(board, target)])


def danger_in(board: Board, side: Side, square: Square, mover: Piece | None = None) -> float:
    """The danger to a side's unit in a square: to the one that is there, or else to the mover, or else to foot."""
    for piece in board.stacks[square]:
        if piece.kind.fights:
            return danger(board, piece) if piece.side == side else 0.0
    stranger = Piece("", side, KINDS["foot"], OFF, "", 0, 0, NO_TRAIT)
    guest = replace(mover or stranger, square=square)
    if not board.terrain_map.terrain[square].admits(guest.kind):
        return 0.0
    trial = board.copy()
    trial.put(guest)
    return danger(trial, guest)
