"""From the engine's boards to the features of many positions at once."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.modifiers import total
from game.core.sides import ATTACKER, DEFENDER, ENEMY
from game.rulesets.battleboard import fire, victory
from game.rulesets.battleboard.marshal import features
from game.rulesets.battleboard.marshal.elementwise import Numbers, flag, where
from game.rulesets.battleboard.marshal.features import NO_TARGET, NO_UNIT, NO_WORK, Mobility, Scene, Stack, Zones
from game.rulesets.battleboard.marshal.incentives import final_margin
from game.rulesets.battleboard.marshal.land import GUNS, LEADER, TOUCH, WAGON, Land, gait_of, land_of, spread
from game.rulesets.battleboard.marshal.network import Sights
from game.rulesets.battleboard.pieces import KINDS, PIONEERS, PONTONIERS, Piece
from game.rulesets.battleboard.shots import PURSUIT_STEPS, Backing, aids, backing_of, bare_number
from game.rulesets.battleboard.state import Board

STEPS = {
    "move": features.MOVE,
    "react": features.REACT,
    "allocate": features.ALLOCATE,
    "hinder": features.HINDER,
    "attack_dice": features.DICE,
    "storm": features.DICE,
}
"""The steps at which the network can judge a position, provided that none of the phase's dice has been rolled."""

WORKS = {PONTONIERS: features.MAY_BRIDGE, PIONEERS: features.MAY_DIG}
KIND_NUMBERS = {name: number for number, name in enumerate(KINDS)}
GAITS = {name: gait_of(kind) for name, kind in KINDS.items()}

Row = tuple[int, ...]
"""The fields of one `Stack` or `Scene`, in order, as plain numbers. A named tuple would be slow to build."""
PADDING: Row = tuple(
    {"kind": NO_UNIT, "gait": WAGON, "work": NO_WORK, "target": NO_TARGET}.get(field, 0) for field in Stack._fields
)


class Value(NamedTuple):
    """How the attacker stands: his chance of winning, with a draw as half, and the margin that he can expect."""

    chance: float
    margin: float


class Pairs(NamedTuple):
    """Some pairs of stacks, as a column for each field of the one and of the other."""

    one: Stack
    one_able: Mobility
    other: Stack
    other_able: Mobility


class Stacks(NamedTuple):
    """The stacks of several boards, padded to one length."""

    stack: Stack
    present: Numbers
    """1 for each stack that is not padding."""


def settled(board: Board) -> Value | None:
    """The value of a battle whose winner is known, or None if it is still open."""
    if board.outcome:
        winner = board.outcome.winner
    elif board.step in PURSUIT_STEPS:
        winner = board.phasing
    else:
        return None
    lead = {ATTACKER: 1, DEFENDER: -1, None: 0}[winner]
    at_nightfall = board.outcome is not None and board.outcome.reason == "nightfall"
    margin = final_margin(
        board.losses[ATTACKER] / board.costs[ATTACKER],
        board.losses[DEFENDER] / board.costs[DEFENDER],
        0 if at_nightfall else lead,
    )
    return Value(chance=(1 + lead) / 2, margin=margin)


def work_left(board: Board, unit: Piece) -> int:
    """What a unit may still build: MAY_BRIDGE, MAY_DIG or NO_WORK."""
    return NO_WORK if unit.id in board.spent else WORKS.get(unit.trait, NO_WORK)


def sights(boards: Sequence[Board]) -> Sights:
    """The features of positions of one battle, all on the same ground."""
    land = land_of(boards[0].terrain_map)
    stack, present = _stacks(boards)
    scene = Scene(*np.array([_scene(board) for board in boards]).T[:, :, None])
    able = features.mobility(land, scene, stack)
    our_night = features.night_is_ours(land, scene)
    zones = Zones(ever=_of_enemies(stack, able.reach), in_this_phase=_of_enemies(stack, able.reach * able.ready))
    return Sights(
        sides=np.stack([present * stack.ours, present * (1 - stack.ours)], axis=1).astype(np.float32),
        stacks=np.array(features.stack_features(land, scene, stack, able, zones, our_night)),
        relations=_relations(land, stack, able, present),
        scene=np.array(features.scene_features(land, scene, our_night))[:, :, 0],
    )


def _of_enemies(stack: Stack, squares: Numbers) -> Numbers:
    """Given a set of squares for each stack, gives each the union of the sets of its enemy's units."""
    of_units = where(stack.kind != NO_UNIT, squares, 0)
    ours = np.bitwise_or.reduce(of_units * stack.ours, axis=1, keepdims=True)
    theirs = np.bitwise_or.reduce(of_units * (1 - stack.ours), axis=1, keepdims=True)
    return where(stack.ours, theirs, ours)


def _relations(land: Land, stack: Stack, able: Mobility, present: Numbers) -> Numbers:
    """The code of the relation of each stack to each other. Only the pairs that could be related are worked out."""
    squares = (present << stack.square)[:, None, :]
    noticed = able.arc | able.reach | spread(able.reach | able.further | 1 << stack.square, land.steps, TOUCH)
    near = ((noticed * present)[:, :, None] & squares) != 0
    friendly = stack.ours[:, :, None] == stack.ours[:, None, :]
    unguarded = (stack.kind == NO_UNIT)[:, None, :]
    table = np.array([*stack, *able]).reshape(len(stack) + len(able), -1)

    def pairs(chosen: NDArray[np.bool_]) -> Pairs:
        """The pairs of stacks that a mask picks out, by position, stack and other stack."""
        position, *places = np.nonzero(chosen)
        one, other = (table.take(position * present.shape[1] + place, axis=1) for place in places)
        cut = len(stack)
        return Pairs(Stack(*one[:cut]), Mobility(*one[cut:]), Stack(*other[:cut]), Mobility(*other[cut:]))

    relations = np.zeros(near.shape, np.int64)
    chosen = near & friendly
    friends = pairs(chosen)
    relations[chosen] = features.friendship(land, friends.one, friends.one_able, friends.other)
    chosen = near & ~friendly & unguarded
    prizes = pairs(chosen)
    relations[chosen] = features.overrun(prizes.one, prizes.one_able, prizes.other)
    chosen = near & ~friendly & ~unguarded
    enemies = pairs(chosen)
    relations[chosen] = features.threat(land, enemies.one, enemies.one_able, enemies.other, enemies.other_able)
    return relations


def _scene(board: Board) -> Row:
    """The fields of a board's `Scene`."""
    us = board.phasing
    them = ENEMY[us]
    return (
        STEPS[board.step],
        us == ATTACKER,
        victory.phases_left(board),
        board.fighting[us],
        board.fighting[them],
        board.light_horse[us],
        board.light_horse[them],
        board.held[us],
        board.held[them],
        board.losses[us],
        board.losses[them],
        board.costs[us],
        board.costs[them],
        victory.breaking_point(board, us) or features.UNBREAKABLE,
        victory.breaking_point(board, them) or features.UNBREAKABLE,
    )


def _stacks(boards: Sequence[Board]) -> Stacks:
    """Describe every stack of every board.

    The boards of a search share most of their stacks, as the very same tuples, so each is described only once.
    """
    rows = [PADDING]
    known: dict[Hashable, dict[int, int]] = {}
    rows_of_boards = []
    for board in boards:
        row_of = known.setdefault(_circumstances(board), {})
        occupied = [pieces for pieces in board.stacks if pieces]
        for pieces in occupied:
            if id(pieces) not in row_of:
                row_of[id(pieces)] = len(rows)
                rows.append(_describe(board, pieces))
        rows_of_boards.append([row_of[id(pieces)] for pieces in occupied])
    only_padding = [(0,) * len(boards)]
    places = np.array(list(zip_longest(*rows_of_boards, fillvalue=0)) or only_padding).T
    return Stacks(stack=Stack(*np.array(rows).T.take(places, axis=1)), present=flag(places))


def _circumstances(board: Board) -> Hashable:
    """All else that a stack's description depends on. A piece that moves makes a new stack, so that is left out."""
    orders = (*board.attacks.items(), *board.supports.items(), *board.hinders.items())
    return board.turn, board.phasing, board.working, orders, len(board.attacks)


def _describe(board: Board, pieces: tuple[Piece, ...]) -> Row:
    """The fields of the `Stack` for the pieces in one square."""
    unit = None
    attached_worth = 0
    leader_may_move = False
    guns_may_move = False
    for piece in pieces:
        if piece.kind.fights:
            unit = piece
            continue
        attached_worth += piece.worth
        if piece.id not in board.moved:
            leader_may_move = leader_may_move or piece.lv > 0
            guns_may_move = guns_may_move or piece.kind.light_guns
    backing = backing_of(pieces)
    place = (pieces[0].square, pieces[0].side == board.phasing)
    attached = (backing.leader_value, leader_may_move, backing.light_guns, attached_worth)

    if unit is None:
        may_move = leader_may_move if backing.leader_value else guns_may_move
        troops = (NO_UNIT, _gait_of_attachments(backing), 0, 0)
        doings = (NO_WORK, not may_move, False, NO_TARGET)
    else:
        power = bare_number(board, unit.kind, backing) + total(aids(board, unit))
        target = board.pieces[board.attacks[unit.id]].square if unit.id in board.attacks else NO_TARGET
        armed = target == NO_TARGET and unit.id not in board.hinders and not fire.why_cannot_attack(board, unit)
        troops = (KIND_NUMBERS[unit.kind.name], GAITS[unit.kind.name], unit.cost, power)
        doings = (work_left(board, unit), unit.id in board.moved, armed, target)
    return *place, *troops, *attached, *doings


def _gait_of_attachments(backing: Backing) -> int:
    """The gait of the quickest of the attachments that give this backing."""
    if backing.leader_value:
        return LEADER
    return GUNS if backing.light_guns else WAGON
