"""What a square is worth to a unit: the attack it could make, the attacks it would face, and the way to the enemy."""

from typing import NamedTuple

from game.core.grid import Square, SquareSet, square_set, squares_in
from game.core.sides import ATTACKER, ENEMY, Side
from game.rulesets.battleboard import fire, movement, victory
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.tactics.marches import NO_WAY, moves_to
from game.rulesets.battleboard.tactics.values import bonus, chance, cover, worth
from game.rulesets.battleboard.terrain import GRID

VICTORY = 100.0
LODGEMENT = 2.5
"""For each unit inside the walls, which is a sixth of a storm."""
STAND_OFF = 0.45
"""How much next phase's fire counts beside this one's."""
APPROACH = 0.5
"""How likely an enemy that could come up to a square is to do so."""


class Foe(NamedTuple):
    unit: Piece
    strength: int
    worth: float
    reach: SquareSet
    menace: SquareSet
    """What it could reach after moving."""
    beset_by: tuple[tuple[str, float], ...]
    """Our units that could attack it as they stand, with their chances."""


class Posts:
    """One side's appreciation of a position."""

    def __init__(self, board: Board, side: Side) -> None:
        self.board, self.side, self.terrain_map = board, side, board.terrain_map
        self.firing_next = board.step == "move"
        self.handicap = int(board.options.strictly_under)
        self.urgency = urgency(board, side)
        self.enemies = board.fighting[ENEMY[side]]
        self.friends = [(unit, self.strength(unit)) for unit in board.units_in(board.fighting[side])]
        self.foes = [self._foe(unit) for unit in board.units_in(self.enemies)]
        self.menaced = 0
        for foe in self.foes:
            self.menaced |= foe.menace
        self.goals = self._goals()

    def strength(self, unit: Piece) -> int:
        return unit.kind.cv + bonus(self.board.stacks[unit.square]) - self.handicap

    def _foe(self, enemy: Piece) -> Foe:
        board, terrain_map = self.board, self.terrain_map
        reach = menace = fire.reach(terrain_map, enemy.kind, enemy.square)
        if not (enemy.kind.heavy_guns or pinned(board, enemy)):
            menace |= terrain_map.touched_by(movement.destinations(board, enemy))
        beset_by = tuple(
            (unit.id, chance(strength + cover(terrain_map, unit.kind, unit.square, enemy.kind, enemy.square)))
            for unit, strength in self.friends
            if fire.reach(terrain_map, unit.kind, unit.square) >> enemy.square & 1
        )
        return Foe(enemy, self.strength(enemy), worth(board, enemy), reach, menace, beset_by)

    def _goals(self) -> SquareSet:
        """Where this side's units should be making for."""
        if self.board.storm and self.side == ATTACKER:
            return self.terrain_map.citadels or self.terrain_map.fortified
        contact = self.terrain_map.touched_by(self.enemies) & ~self.enemies
        if self.board.storm:
            return contact & self.terrain_map.fortified or self.gates() or self.terrain_map.fortified
        return contact | (self.terrain_map.citadels if self.side == ATTACKER else 0)

    def gates(self) -> SquareSet:
        """The fortified squares that can be entered from outside."""
        inside = self.terrain_map.fortified
        return square_set(square for square in squares_in(inside) if self.terrain_map.touching[square] & ~inside)

    def value(self, unit: Piece, square: Square, strength: int) -> float:
        """What it is worth to have this fighting unit in that square, with that number before ground."""
        bit = 1 << square
        terrain = self.terrain_map.terrain[square]
        value = self._exchange(unit, square, strength) + self._position(unit, square)
        value += (
            0.04
            * (self.terrain_map.touching[square] & self.board.fighting[self.side] & ~(1 << unit.square)).bit_count()
        )
        if terrain.cover:
            value += 0.15 if self.menaced & bit else 0.05
        if unit.kind.heavy_guns and self.terrain_map.hills & bit:
            value += 1.2
        if self.board.held[ENEMY[self.side]] & bit:
            value += sum(piece.worth * (0.4 if piece.lv else 1) for piece in self.board.stacks[square])
        return value

    def _position(self, unit: Piece, square: Square) -> float:
        terrain_map, bit = self.terrain_map, 1 << square
        distance = moves_to(terrain_map, unit.kind, self.goals)[square]
        if unit.kind.heavy_guns and terrain_map.hills and not (self.board.storm and self.side != ATTACKER):
            to_hill = moves_to(terrain_map, unit.kind, terrain_map.hills & ~self.enemies)[square]
            in_range = terrain_map.hills & bit and fire.reach(terrain_map, unit.kind, square) & self.enemies
            distance = 0 if in_range else min(distance, to_hill + 0.5)
        value = -self.urgency * min(distance, NO_WAY)
        if self.side == ATTACKER:
            value += (VICTORY if terrain_map.citadels & bit else 0) + (LODGEMENT if terrain_map.fortified & bit else 0)
        elif terrain_map.citadels & bit:
            near = min((GRID.distance(square, foe.unit.square) for foe in self.foes), default=99)
            value += 6.0 if near <= 6 else 0.6
        elif self.board.storm:
            value += 0.0 if terrain_map.fortified & bit else -1.5
            value += 0.8 if terrain_map.fortified & bit and terrain_map.touching[square] & ~terrain_map.fortified else 0
        return value

    def _exchange(self, unit: Piece, square: Square, strength: int) -> float:
        """The best attack from the square, less its return fire, less what the enemy gains by attacking it next."""
        bit, terrain_map, kind = 1 << square, self.terrain_map, unit.kind
        reach = fire.reach(terrain_map, kind, square)
        if not (self.menaced & bit or reach & self.enemies):
            return 0.0
        own = worth(self.board, unit)
        attack, spared, answer = 0.0, 1.0, 0.0
        for foe in self.foes:
            enemy, reached = foe.unit, reach >> foe.unit.square & 1
            if not (reached or foe.menace & bit):
                continue
            mine = chance(strength + cover(terrain_map, kind, square, enemy.kind, enemy.square))
            theirs = chance(foe.strength + cover(terrain_map, enemy.kind, enemy.square, kind, square))
            standing, sharing = 1.0, 1
            for friend, hits in foe.beset_by:
                if friend != unit.id:
                    standing, sharing = standing * (1 - hits), sharing + 1
            if reached and mine:
                risk = theirs * own / sharing if foe.reach & bit else 0.0
                attack = max(
                    attack, mine * foe.worth * (0.25 + 0.75 * standing) - risk * (1.0 if sharing == 1 else 0.6)
                )
            if foe.menace & bit:
                likely = standing / sharing * (1 if foe.reach & bit else APPROACH)
                spared *= 1 - theirs * likely
                if reached or not foe.reach & bit:
                    answer = max(answer, mine * foe.worth * likely)
        moved_guns = kind.heavy_guns and square != unit.square
        now = 1.0 if self.firing_next and not moved_guns else STAND_OFF
        danger = max(0.0, (1 - spared) * own - answer)
        return now * attack - (STAND_OFF if self.firing_next else 1.0) * danger


def urgency(board: Board, side: Side) -> float:
    """What a move towards the enemy is worth: most to the side that would lose at nightfall, as night draws on."""
    lateness = board.turn / board.options.turns
    if victory.winner_at_nightfall(board) != side:
        return 0.4 + 1.2 * lateness
    return 0.3 if board.storm else 0.12
