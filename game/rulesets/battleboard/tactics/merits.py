"""What each single action gains, in army points."""

from collections.abc import Sequence

from game.core.actions import END, Action
from game.core.grid import Square, edge_between
from game.core.ground import OPEN
from game.core.sides import ATTACKER, ENEMY
from game.rulesets.battleboard import fire, movement, shots, victory, volley
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.marches import moves_to
from game.rulesets.battleboard.tactics.posts import VICTORY, Posts
from game.rulesets.battleboard.tactics.values import bonus, chance, worth
from game.rulesets.battleboard.terrain import BLUE_LINE, GRID, terrain_map_of

NEVER = -50.0
INERTIA = 0.05
"""A move must gain this much, or units would shuffle for nothing."""


def merits(board: Board, actions: Sequence[Action]) -> list[float]:
    if board.step in ("move", "react", "deploy", "flee"):
        orders = Marching(board)
        judge = {"deploy": orders.deployment, "flee": orders.flight}.get(board.step, orders.move)
        return [0.0 if action == END else judge(board.pieces[action.piece], action) for action in actions]
    shot = {"fire": attack, "support": support, "hinder": hindrance}
    return [
        0.0 if action == END else shot[action.verb](board, board.pieces[action.piece], board.pieces[action.target])
        for action in actions
    ]


class Marching:
    """Judges moves by the worth of the square reached, less that of the square left."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.posts = Posts(board, MACHINE.decision(board).decider(board))
        self._staying: dict[str, float] = {}
        self._followers: dict[str, list[tuple[Piece, int]]] = {}

    def move(self, piece: Piece, action: Action) -> float:
        if action.verb == "move" and not action.manner:
            square = GRID.named[action.target]
            there = self._unit_at(piece, square) if piece.kind.fights else self._attachment_at(piece, square)
            return there - self._where_it_stands(piece) - INERTIA
        if action.verb == "bridge":
            return self._bridging(piece, GRID.named[action.target])
        if action.verb == "dig":
            holding = victory.winner_at_nightfall(self.board) == piece.side
            return 0.6 if holding and self.posts.menaced >> piece.square & 1 else NEVER
        if action.verb == "light-horse":
            unled = [unit for unit, _ in self.posts.friends if not bonus(self.board.stacks[unit.square])]
            return NEVER if unled else 0.5
        return NEVER

    def _where_it_stands(self, piece: Piece) -> float:
        if piece.id not in self._staying:
            self._staying[piece.id] = (
                self.posts.value(piece, piece.square, self.posts.strength(piece))
                if piece.kind.fights
                else self._attachment_at(piece, piece.square)
            )
        return self._staying[piece.id]

    def _unit_at(self, unit: Piece, square: Square) -> float:
        board, strength, abandoned = self.board, unit.kind.cv - self.posts.handicap, 0.0
        company = list(board.stacks[square]) if board.held[unit.side] >> square & 1 else []
        if len(board.stacks[unit.square]) > 1:
            if unit.id not in self._followers:
                self._followers[unit.id] = [
                    (piece, movement.follows_to(board, piece)) for piece in board.stacks[unit.square]
                ]
            company += [piece for piece, squares in self._followers[unit.id] if squares >> square & 1]
            if self.posts.menaced >> unit.square & 1:
                left = (piece for piece in board.stacks[unit.square] if piece is not unit and piece not in company)
                abandoned = 0.3 * sum(piece.worth for piece in left)
        return self.posts.value(unit, square, strength + bonus(company)) - abandoned

    def _attachment_at(self, piece: Piece, square: Square) -> float:
        """A leader or light guns belong with a unit that they strengthen, and best with one that is about to fight."""
        board, posts = self.board, self.posts
        others = [other for other in board.stacks[square] if other.id != piece.id]
        unit = next((other for other in others if other.kind.fights), None)
        if unit is None:
            nearest = min((GRID.distance(square, friend.square) for friend, _ in posts.friends), default=0)
            return -0.1 * nearest - (0.6 * piece.worth if posts.menaced >> square & 1 else 0)
        without = unit.kind.cv + bonus(others) - posts.handicap
        added = min(shots.DIE + 1, without + bonus([*others, piece]) - bonus(others)) - without
        gain = posts.value(unit, square, without + added) - posts.value(unit, square, without)
        keeps_up = unit.kind.allowance <= piece.kind.allowance
        return gain + added * (0.2 + 0.03 * unit.kind.cv) * (1.0 if keeps_up else 0.3)

    def _bridging(self, unit: Piece, bank: Square) -> float:
        """The marching that a bridge would save the whole army."""
        before = self.board.terrain_map
        after = terrain_map_of(self.board.ground.with_bridge(edge_between(unit.square, bank)))
        saved = sum(
            moves_to(before, friend.kind, self.posts.goals)[friend.square]
            - moves_to(after, friend.kind, self.posts.goals)[friend.square]
            for friend, _ in self.posts.friends
        )
        return self.posts.urgency * (saved - 1)

    def flight(self, leader: Piece, action: Action) -> float:
        return self._attachment_at(leader, GRID.named[action.target])

    def deployment(self, piece: Piece, action: Action) -> float:
        """Units first, the choosiest before the rest; then attachments, to join them."""
        board, square = self.board, GRID.named[action.target]
        depth = abs(GRID.row(square) + 0.5 - BLUE_LINE)
        wing = abs(GRID.column(square) + 0.5 - GRID.columns / 2)
        if piece.kind.arm == "wagon":
            return depth + bool(board.stacks[square]) + (3 if board.terrain_map.citadels >> square & 1 else 0) - 10
        if not piece.kind.fights:
            return self._attachment_at(piece, square) - 0.1 * depth
        terrain = board.terrain_map.terrain[square]
        value = 10 + 0.1 * piece.kind.cv - 0.5 * depth + 0.1 * wing * (1 if piece.kind.light else -1)
        value -= 0.1 * moves_to(board.terrain_map, piece.kind, self._far_side(piece))[square]
        value += 0.3 if terrain.name != OPEN and piece.kind.arm != "horse" else 0
        value += 2 if piece.kind.heavy_guns and terrain.name == "hill" else 0
        if victory.is_garrison(board, piece.side):
            value += 2 * (self.posts.gates() >> square & 1) + (terrain.name == "citadel")
        return value

    @staticmethod
    def _far_side(piece: Piece) -> int:
        first_row = (1 << GRID.columns) - 1
        return first_row << GRID.columns * (1 if piece.side == ATTACKER else GRID.rows - 2)


def attack(board: Board, unit: Piece, target: Piece) -> float:
    hits = fire.to_hit(board, unit, target) / shots.DIE
    prize = _prize(board, target)
    if board.step == "return":
        return 0.01 + (0 if target.id in board.hit else hits * prize)
    gain = hits * prize * volley.survival(board, target)
    if board.step == "pursue":
        return gain + 0.01
    engaged = [board.pieces[name] for name, aimed_at in board.attacks.items() if aimed_at == target.id]
    already = max((_return_fire(board, target, other) for other in engaged), default=0.0)
    risk = max(0.0, _return_fire(board, target, unit) - already)
    if not engaged:
        # The first attack draws the return fire for every unit that joins in after it.
        helpers = sum(
            friend.id not in board.attacks and friend is not unit and target in fire.targets(board, friend)
            for friend in board.units_in(board.terrain_map.touching[target.square] & board.fighting[unit.side])
        )
        risk /= 1 + 0.6 * helpers
    # An enemy left alone will attack in its own phase, and the side that is behind must take chances.
    boldness = (
        0.85 if victory.winner_at_nightfall(board) == unit.side else 0.7 - 0.45 * board.turn / board.options.turns
    )
    return gain - boldness * risk


def _prize(board: Board, target: Piece) -> float:
    last = board.fighting[target.side].bit_count() == 1
    guarding = board.terrain_map.fortified >> target.square & 1
    return worth(board, target) + (VICTORY / 20 if last else 0) + (1.0 if guarding else 0)


def _return_fire(board: Board, unit: Piece, attacker: Piece) -> float:
    if not fire.in_reach(board, unit) >> attacker.square & 1:
        return 0.0
    return fire.to_hit(board, unit, attacker) / shots.DIE * worth(board, attacker)


def support(board: Board, guns: Piece, friend: Piece) -> float:
    """One more face of the die. Guns with no shot of their own lose nothing by giving it at once."""
    named = board.attacks.get(friend.id)
    if named is None:
        return NEVER if fire.targets(board, guns) and fire.targets(board, friend) else 0.01
    target = board.pieces[named]
    needed = fire.to_hit(board, friend, target)
    if needed == shots.DIE:
        return NEVER
    return volley.survival(board, target) / (1 - chance(needed)) / shots.DIE * _prize(board, target)


def hindrance(board: Board, guns: Piece, enemy: Piece) -> float:
    """One face off the enemy's die, against the return fire that the guns give up."""
    friend = board.pieces[board.attacks[enemy.id]]
    needed = fire.to_hit(board, enemy, friend)
    others = 1.0
    for name, aimed_at in board.attacks.items():
        if aimed_at == friend.id and name != enemy.id:
            others *= 1 - fire.to_hit(board, board.pieces[name], friend) / shots.DIE
    saved = others / shots.DIE * worth(board, friend) if needed else 0.0
    attackers = board.units_in(board.fighting[ENEMY[guns.side]])
    forgone = (_return_fire(board, guns, other) for other in attackers if board.attacks.get(other.id) == guns.id)
    return saved - max(forgone, default=0.0)
