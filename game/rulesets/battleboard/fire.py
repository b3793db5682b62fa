"""Who may shoot at whom, and what they need (rules 6 and 8.1).

The preview, the log and the roll all read `modifiers`, so they cannot disagree.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, in_squares
from game.core.modifiers import Modifier
from game.core.sides import ENEMY
from game.core.words import spoken
from game.rulesets.battleboard.pieces import Kind, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID, GUN_RANGE, IN_GUN_RANGE, TerrainMap

DIE = 6
PURSUIT_STEPS = ("pursue", "pursuit_dice")

modifier = lru_cache(maxsize=1024)(Modifier)
"""The same few come up all the time."""


def reach(terrain_map: TerrainMap, kind: Kind, square: Square) -> SquareSet:
    """The squares that a fighting unit can attack from this one (rule 6.1)."""
    return IN_GUN_RANGE[square] if kind.heavy_guns and terrain_map.hills >> square & 1 else terrain_map.touching[square]


def in_reach(board: Board, unit: Piece) -> SquareSet:
    """Where the enemy fighting units stand that it can reach."""
    return reach(board.terrain_map, unit.kind, unit.square) & board.fighting[ENEMY[unit.side]]


def targets(board: Board, unit: Piece) -> list[Piece]:
    """Those that it can both reach and hit."""
    return [enemy for enemy in board.units_in(in_reach(board, unit)) if to_hit(board, unit, enemy)]


def modifiers(board: Board, unit: Piece, target: Piece) -> list[Modifier]:
    """What makes up the number to hit (rules 6.3, 6.4 and 8.1)."""
    pursuing = board.steps[-1] in PURSUIT_STEPS
    items = [modifier(unit.kind.label, (pursuing and unit.kind.pursuit_cv) or unit.kind.cv)]
    value, guns = 0, False
    for piece in board.stacks[unit.square]:
        value, guns = max(value, piece.lv), guns or piece.kind.light_guns
    if value:
        items.append(modifier("Leader", value))
    if not pursuing:
        if guns:
            entrenched = dug_in(board.terrain_map, target.kind, target.square)
            items.append(modifier("Light guns, at earthworks", 0) if entrenched else modifier("Light guns", 1))
        if board.supports:
            items += [
                modifier(f"Support from {name}", 1) for name, friend in board.supports.items() if friend == unit.id
            ]
        if board.hinders:
            items += [modifier(f"Hindered by {name}", -1) for name, enemy in board.hinders.items() if enemy == unit.id]
        items += cover(board.terrain_map, unit.kind, unit.square, target.kind, target.square)
    if board.options.strictly_under:
        items.append(modifier("Must roll under", -1))
    return items


def cover(terrain_map: TerrainMap, kind: Kind, square: Square, target: Kind, target_square: Square) -> list[Modifier]:
    """What the target's ground and the edge crossed take off an attack (rule 3)."""
    terrain, items = terrain_map.terrain[target_square], []
    if kind.heavy_guns and dug_in(terrain_map, target, target_square):
        items.append(modifier("Guns at earthworks", -1))
    elif terrain.cover and not (kind.heavy_guns and terrain.raised):
        items.append(modifier(terrain.name.capitalize(), terrain.cover))
    if not kind.heavy_guns and (line := terrain_map.crossed[square].get(target_square)):
        items.append(modifier(f"Across a {spoken(line.name)}", line.cover))
    return items


def dug_in(terrain_map: TerrainMap, kind: Kind, square: Square) -> bool:
    """Whether all guns are at -1 against such a unit in this square (rule 6.3)."""
    return kind.arm != "horse" and terrain_map.terrain[square].name == "earthworks"


def total(items: Iterable[Modifier]) -> int:
    number = 0
    for _, amount in items:
        number += amount
    return 0 if number < 0 else DIE if number > DIE else number


def to_hit(board: Board, unit: Piece, target: Piece) -> int:
    """The highest roll that hits."""
    return total(modifiers(board, unit, target))


def survival(board: Board, target: Piece) -> float:
    """The chance that a unit comes through all the attacks named against it so far."""
    chance = 1.0
    for attacker, aimed_at in board.attacks.items():
        if aimed_at == target.id:
            chance *= 1 - to_hit(board, board.pieces[attacker], target) / DIE
    return chance


def bar_to_attacking(board: Board, unit: Piece) -> Refusal | None:
    """What keeps a piece of the phasing side from attacking in this phase, whatever its target."""
    if not unit.kind.fights:
        return Refusal("Only horse, foot and heavy guns attack", "6.1")
    if unit.kind.heavy_guns and unit.id in board.moved:
        return Refusal("Heavy guns that have moved neither fire nor support", "6.1")
    if unit.id in board.working:
        return Refusal(f"{unit.id} has spent this phase at work", "5.6")
    if unit.id in board.supports:
        return Refusal(f"{unit.id} is supporting {board.supports[unit.id]} instead of firing", "6.2")
    return None


def bar_to_target(board: Board, unit: Piece, target: Piece) -> Refusal | None:
    if target.side == unit.side or not target.kind.fights:
        return Refusal("Only an enemy fighting unit can be attacked", "6.1")
    if not in_reach(board, unit) >> target.square & 1:
        if unit.kind.heavy_guns and board.terrain_map.hills >> unit.square & 1:
            distance = in_squares(GRID.distance(unit.square, target.square))
            return Refusal(f"Out of range: that is {distance}, and guns on a hill reach {in_squares(GUN_RANGE)}", "6.1")
        if line := board.terrain_map.crossed[unit.square].get(target.square):
            return Refusal(f"No attack crosses a {line.name}, except {line.crossings}", "3")
        return Refusal(f"{unit.id} can attack only an enemy that it touches", "6.1")
    if not to_hit(board, unit, target):
        first, *rest = modifiers(board, unit, target)
        items = "".join(f", {item.reason.lower()} {item.amount:+}" for item in rest)
        return Refusal(f"That attack cannot hit: {first.reason.lower()} {first.amount}{items}", "6.1")
    return None


def bar_to_supporting(board: Board, guns: Piece, friend: Piece) -> Refusal | None:
    """For heavy guns that are free to fire (rule 6.2)."""
    if friend.side != guns.side or not board.terrain_map.touching[guns.square] >> friend.square & 1:
        return Refusal("Guns support only a friend that they touch", "6.2")
    if bar_to_attacking(board, friend):
        return Refusal(f"{friend.id} may not attack in this phase, so cannot be supported", "6.2")
    if not in_reach(board, friend):
        return Refusal(f"{friend.id} has no enemy in reach, so cannot be supported", "6.2")
    return None


def bar_to_hindering(board: Board, guns: Piece, enemy: Piece) -> Refusal | None:
    if not guns.kind.heavy_guns:
        return Refusal("Only heavy guns hinder an attack", "6.2")
    if guns.id in board.hinders:
        return Refusal(f"{guns.id} is already hindering {board.hinders[guns.id]}", "6.2")
    if enemy.id not in board.attacks or not board.terrain_map.touching[guns.square] >> enemy.square & 1:
        return Refusal("Guns hinder only an attacking enemy that they touch", "6.2")
    return None


def return_targets(board: Board, unit: Piece) -> list[Piece]:
    """Those that fired at a unit, and that it may fire back at (rule 6.5)."""
    if unit.id in board.hinders:
        return []
    reached = board.units_in(in_reach(board, unit))
    return [enemy for enemy in reached if board.attacks.get(enemy.id) == unit.id and to_hit(board, unit, enemy)]


def fired_at(board: Board) -> list[Piece]:
    """The units attacked in this phase, in the order in which they were first named."""
    return [board.pieces[target] for target in dict.fromkeys(board.attacks.values())]
