"""From the engine's boards to the features of many positions at once."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.sides import ATTACKER, DEFENDER, ENEMY
from game.rulesets.battleboard import fire, shots, victory
from game.rulesets.battleboard.marshal import features
from game.rulesets.battleboard.marshal.aims import final_margin
from game.rulesets.battleboard.marshal.elementwise import Numbers, flag, where
from game.rulesets.battleboard.marshal.features import NO_TARGET, NO_UNIT, NO_WORK, Mobility, Scene, Stack, Zones
from game.rulesets.battleboard.marshal.land import GUNS, LEADER, TOUCH, WAGON, Land, gait_of, land_of, spread
from game.rulesets.battleboard.marshal.network import Sights
from game.rulesets.battleboard.pieces import KINDS, PIONEERS, PONTONIERS, Piece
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
PADDING = (0, 0, NO_UNIT, WAGON, 0, 0, 0, 0, 0, 0, NO_WORK, 0, 0, NO_TARGET)


class Value(NamedTuple):
    """How the attacker stands: his chance of winning, with a draw as half, and the margin that he can expect."""

    chance: float
    margin: float


def settled(board: Board) -> Value | None:
    """The value of a battle whose winner is known, or None if it is still open."""
    if board.outcome:
        winner, at_nightfall = board.outcome.winner, board.outcome.reason == "nightfall"
    elif board.step in shots.PURSUIT_STEPS:
        winner, at_nightfall = board.phasing, False
    else:
        return None
    lead = {ATTACKER: 1, DEFENDER: -1, None: 0}[winner]
    shares = [victory.points_lost(board, side) / board.costs[side] for side in (ATTACKER, DEFENDER)]
    return Value((1 + lead) / 2, final_margin(shares[0], shares[1], 0 if at_nightfall else lead))


def work_left(board: Board, unit: Piece) -> int:
    return NO_WORK if unit.id in board.spent else WORKS.get(unit.trait, NO_WORK)


def sights(boards: Sequence[Board]) -> Sights:
    """The features of positions of one battle, all on the same ground."""
    land, (stack, present) = land_of(boards[0].terrain_map), _stacks(boards)
    scene = Scene(*np.array([_scene(board) for board in boards]).T[:, :, None])
    able = features.mobility(land, scene, stack)
    our_night = features.night_is_ours(land, scene)

    def enemys(squares: Numbers) -> Numbers:
        of_units = where(stack.kind != NO_UNIT, squares, 0)
        ours = np.bitwise_or.reduce(of_units * stack.ours, axis=1, keepdims=True)
        theirs = np.bitwise_or.reduce(of_units * (1 - stack.ours), axis=1, keepdims=True)
        return where(stack.ours, theirs, ours)

    zones = Zones(enemys(able.reach), enemys(able.reach * able.ready))
    return Sights(
        sides=np.stack([present * stack.ours, present * (1 - stack.ours)], axis=1).astype(np.float32),
        stacks=np.array(features.stack_features(land, scene, stack, able, zones, our_night)),
        relations=_relations(land, stack, able, present),
        scene=np.array(features.scene_features(land, scene, our_night))[:, :, 0],
    )


def _relations(land: Land, stack: Stack, able: Mobility, present: Numbers) -> Numbers:
    """Only the pairs that could be related are worked out, each kind of relation by itself."""
    squares = (present << stack.square)[:, None, :]
    noticed = able.arc | able.reach | spread(able.reach | able.further | 1 << stack.square, land.steps, TOUCH)
    near = ((noticed * present)[:, :, None] & squares) != 0
    friendly = stack.ours[:, :, None] == stack.ours[:, None, :]
    unguarded = (stack.kind == NO_UNIT)[:, None, :]
    table = np.array([*stack, *able]).reshape(len(stack) + len(able), -1)

    def pairs(chosen: NDArray[np.bool_]) -> tuple[Stack, Mobility, Stack, Mobility]:
        position, *places = np.nonzero(chosen)
        one, other = (table.take(position * present.shape[1] + place, axis=1) for place in places)
        cut = len(stack)
        return Stack(*one[:cut]), Mobility(*one[cut:]), Stack(*other[:cut]), Mobility(*other[cut:])

    relations = np.zeros(near.shape, np.int64)
    friends, prizes, targets = near & friendly, near & ~friendly & unguarded, near & ~friendly & ~unguarded
    relations[friends] = features.friendship(land, *pairs(friends)[:3])
    relations[prizes] = features.overrun(*pairs(prizes)[:3])
    relations[targets] = features.threat(land, *pairs(targets))
    return relations


def _scene(board: Board) -> tuple[int, ...]:
    us, them = board.phasing, ENEMY[board.phasing]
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
        victory.points_lost(board, us),
        victory.points_lost(board, them),
        board.costs[us],
        board.costs[them],
        victory.breaking_point(board, us) or features.UNBREAKABLE,
        victory.breaking_point(board, them) or features.UNBREAKABLE,
    )


def _stacks(boards: Sequence[Board]) -> tuple[Stack, Numbers]:
    """Every board's stacks, padded to one length; and 1 for each that is not padding.

    The boards of a search share most of their stacks, as the very same tuples, so each is described only once.
    """
    described: list[tuple[int, ...]] = [PADDING]
    known: dict[object, dict[int, int]] = {}
    chosen = []
    for board in boards:
        rows = known.setdefault(_circumstances(board), {})
        for pieces in filter(None, board.stacks):
            if id(pieces) not in rows:
                rows[id(pieces)] = len(described)
                described.append(_describe(board, pieces))
        chosen.append([rows[id(pieces)] for pieces in board.stacks if pieces])
    places = np.array(list(zip_longest(*chosen, fillvalue=0)) or [(0,) * len(boards)]).T
    return Stack(*np.array(described).T.take(places, axis=1)), flag(places)


def _circumstances(board: Board) -> Hashable:
    """All else that a stack's description depends on. A piece that moves makes a new stack, so that is left out."""
    orders = (*board.attacks.items(), *board.supports.items(), *board.hinders.items())
    return board.turn, board.phasing, board.working, orders, len(board.attacks)


def _describe(board: Board, pieces: tuple[Piece, ...]) -> tuple[int, ...]:
    """The fields of a `Stack`."""
    unit, leader, leader_may_move, light_guns, guns_may_move, attached_worth = None, 0, False, False, False, 0
    for piece in pieces:
        if piece.kind.fights:
            unit = piece
            continue
        attached_worth += piece.worth
        if piece.lv:
            leader, leader_may_move = max(leader, piece.lv), leader_may_move or piece.id not in board.moved
        elif piece.kind.light_guns:
            light_guns, guns_may_move = True, guns_may_move or piece.id not in board.moved
    place = pieces[0].square, pieces[0].side == board.phasing
    attached = leader, leader_may_move, light_guns, attached_worth
    if unit is None and leader:
        return *place, NO_UNIT, LEADER, 0, 0, *attached, NO_WORK, not leader_may_move, False, NO_TARGET
    if unit is None:
        gait = GUNS if light_guns else WAGON
        return *place, NO_UNIT, gait, 0, 0, *attached, NO_WORK, not guns_may_move, False, NO_TARGET

    aid = list(board.supports.values()).count(unit.id) - list(board.hinders.values()).count(unit.id)
    power = unit.kind.cv + leader + light_guns + aid - board.options.strictly_under
    target = board.pieces[board.attacks[unit.id]].square if unit.id in board.attacks else NO_TARGET
    armed = target == NO_TARGET and unit.id not in board.hinders and not fire.why_cannot_attack(board, unit)
    troops = KIND_NUMBERS[unit.kind.name], GAITS[unit.kind.name], unit.cost, power
    return *place, *troops, *attached, work_left(board, unit), unit.id in board.moved, armed, target
