"""Who may shoot at whom, and whom heavy guns may support or hinder (rules 6.1, 6.2 and 6.5)."""

from game.core.actions import Refusal
from game.core.events import Episode
from game.core.grid import Square, SquareSet, contains, in_squares
from game.core.modifiers import label
from game.core.sides import ENEMY
from game.rulesets.battleboard.pieces import Kind, Piece
from game.rulesets.battleboard.shots import shot
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID, GUN_RANGE, IN_GUN_RANGE, TerrainMap
from game.rulesets.battleboard.wording import MODIFIERS

VOLLEY = Episode("volley")
"""All the fire of a phase is one volley, from the first target named to the flight of the last leader."""


def reach(terrain_map: TerrainMap, kind: Kind, square: Square) -> SquareSet:
    """The squares that a kind of fighting unit can attack from this one (rule 6.1)."""
    if kind.heavy_guns and contains(terrain_map.hills, square):
        return IN_GUN_RANGE[square]
    return terrain_map.touching[square]


def in_reach(board: Board, unit: Piece) -> SquareSet:
    """The squares of the enemy fighting units that a unit can reach."""
    return reach(board.terrain_map, unit.kind, unit.square) & board.fighting[ENEMY[unit.side]]


def reaches(board: Board, unit: Piece, enemy: Piece) -> bool:
    """Whether an enemy fighting unit is within a unit's reach."""
    return contains(in_reach(board, unit), enemy.square)


def to_hit(board: Board, unit: Piece, target: Piece) -> int:
    """The highest roll with which a unit would hit a target."""
    return shot(board, unit, target).to_hit


def targets(board: Board, unit: Piece) -> list[Piece]:
    """The enemies that a unit can both reach and hit."""
    return [enemy for enemy in board.units_in(in_reach(board, unit)) if shot(board, unit, enemy).to_hit]


def attackers_of(board: Board, target: Piece) -> list[Piece]:
    """The units that have named this one as their target, in the order in which they did so."""
    return [board.pieces[name] for name, aimed_at in board.attacks.items() if aimed_at == target.id]


def fired_at(board: Board) -> list[Piece]:
    """The units attacked in this phase, in the order in which they were first named."""
    return [board.pieces[target] for target in dict.fromkeys(board.attacks.values())]


def return_targets(board: Board, unit: Piece) -> list[Piece]:
    """The enemies that fired at a unit, and that it may fire back at (rule 6.5)."""
    if unit.id in board.hinders:
        return []
    enemies = []
    for enemy in board.units_in(in_reach(board, unit)):
        if board.attacks.get(enemy.id) == unit.id and shot(board, unit, enemy).to_hit:
            enemies.append(enemy)
    return enemies


def hinderers(board: Board, attacker: Piece) -> list[Piece]:
    """The enemy's heavy guns that could still hinder a unit's attack."""
    return [guns for guns in board.guns_standing(ENEMY[attacker.side]) if not why_cannot_hinder(board, guns, attacker)]


def why_cannot_attack(board: Board, unit: Piece) -> Refusal | None:
    """Why a piece of the phasing side may not attack in this phase, whatever its target; or None if it may."""
    if not unit.kind.fights:
        return Refusal("Only horse, foot and heavy guns attack", "6.1")
    if unit.kind.heavy_guns and unit.id in board.moved:
        return Refusal("Heavy guns that have moved neither fire nor support", "6.1")
    if unit.id in board.working:
        return Refusal(f"{unit.id} has spent this phase at work", "5.6")
    if unit.id in board.supports:
        return Refusal(f"{unit.id} is supporting {board.supports[unit.id]} instead of firing", "6.2")
    return None


def why_cannot_name_again(board: Board, unit: Piece) -> Refusal | None:
    """The refusal for a unit that has already named a target, or None if it has not."""
    if unit.id in board.attacks:
        return Refusal(f"{unit.id} has already named {board.attacks[unit.id]} as its target", "6.1")
    return None


def why_cannot_target(board: Board, unit: Piece, target: Piece) -> Refusal | None:
    """Why a unit that is free to fire may not fire at that piece, or None if it may."""
    if target.side == unit.side or not target.kind.fights:
        return Refusal("Only an enemy fighting unit can be attacked", "6.1")
    if not reaches(board, unit, target):
        return _why_out_of_reach(board.terrain_map, unit, target)
    attack = shot(board, unit, target)
    if not attack.to_hit:
        base, *added = attack.modifiers
        items = [f"{label(base, MODIFIERS)} {base.amount}"]
        items += [f"{label(modifier, MODIFIERS)} {modifier.amount:+}" for modifier in added]
        return Refusal(f"That attack cannot hit: {', '.join(items).lower()}", "6.1")
    return None


def _why_out_of_reach(terrain_map: TerrainMap, unit: Piece, target: Piece) -> Refusal:
    """The refusal for a target that a unit cannot reach: it is out of range, behind a barrier, or not touched."""
    if unit.kind.heavy_guns and contains(terrain_map.hills, unit.square):
        distance = in_squares(GRID.distance(unit.square, target.square))
        return Refusal(f"Out of range: that is {distance}, and guns on a hill reach {in_squares(GUN_RANGE)}", "6.1")
    if line := terrain_map.crossed[unit.square].get(target.square):
        return Refusal(f"No attack crosses a {line.name}, except {line.crossings}", "3")
    return Refusal(f"{unit.id} can attack only an enemy that it touches", "6.1")


def why_cannot_support(board: Board, guns: Piece, friend: Piece) -> Refusal | None:
    """Why heavy guns that are free to fire may not support that piece, or None if they may (rule 6.2)."""
    if friend.side != guns.side or not contains(board.terrain_map.touching[guns.square], friend.square):
        return Refusal("Guns support only a friend that they touch", "6.2")
    if why_cannot_attack(board, friend):
        return Refusal(f"{friend.id} may not attack in this phase, so cannot be supported", "6.2")
    if not in_reach(board, friend):
        return Refusal(f"{friend.id} has no enemy in reach, so cannot be supported", "6.2")
    return None


def why_cannot_hinder(board: Board, guns: Piece, enemy: Piece) -> Refusal | None:
    """Why a piece may not hinder that enemy's attack, or None if it may (rule 6.2)."""
    if not guns.kind.heavy_guns:
        return Refusal("Only heavy guns hinder an attack", "6.2")
    if guns.id in board.hinders:
        return Refusal(f"{guns.id} is already hindering {board.hinders[guns.id]}", "6.2")
    if enemy.id not in board.attacks or not contains(board.terrain_map.touching[guns.square], enemy.square):
        return Refusal("Guns hinder only an attacking enemy that they touch", "6.2")
    return None
