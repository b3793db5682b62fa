"""The exact odds of a phase's fire, from the moment that targets are named until the last die is rolled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import prod
from typing import NamedTuple

from game.core.grid import square_set
from game.core.sides import Side
from game.core.view import Toll
from game.rulesets.battleboard import fire, victory
from game.rulesets.battleboard.leaders import LEADER_FALLS
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.shots import DIE, shot
from game.rulesets.battleboard.state import Board

NAMING_STEPS = ("allocate", "hinder")
ROLLING_STEPS = ("attack_dice", "return", "return_dice", "losses")

Casualties = dict[frozenset[str], float]
"""Each set of units that could be destroyed together, by their ids, with its chance."""


class Aim(NamedTuple):
    """A shot that is still to be rolled: who fires, and at whom."""

    unit: Piece
    target: Piece


def any_hit(numbers: Iterable[int]) -> float:
    """The chance that at least one of some attacks hits, given their numbers to hit."""
    return 1 - prod(1 - number / DIE for number in numbers)


def survival(board: Board, target: Piece, leaving_out: Piece | None = None) -> float:
    """The chance that a unit comes through all the attacks named against it so far, or all but one unit's."""
    chance = 1.0
    for attacker in fire.attackers_of(board, target):
        if attacker is not leaving_out:
            chance *= 1 - shot(board, attacker, target).chance
    return chance


def likeliest_answer(board: Board, unit: Piece) -> Piece | None:
    """The enemy that a unit under attack would fire back at, if any: the one to which it can expect to do most harm."""

    def harm(enemy: Piece) -> float:
        """The number to hit an enemy, weighted by that enemy's cost and its combat value."""
        return fire.to_hit(board, unit, enemy) * (2 * enemy.cost + enemy.kind.cv)

    return max(fire.return_targets(board, unit), key=harm, default=None)


def _shots_to_come(board: Board) -> Iterator[Aim]:
    """The attacks and the return fire that have yet to be rolled in this phase."""
    pieces = board.pieces
    if board.step == "losses":
        return
    if board.step == "return_dice":
        for name in board.unrolled:
            yield Aim(pieces[name], pieces[board.returns[name]])
        return
    if board.step in (*NAMING_STEPS, "attack_dice"):
        attackers = board.unrolled if board.step == "attack_dice" else board.attacks
        for name in attackers:
            yield Aim(pieces[name], pieces[board.attacks[name]])
    for unit in fire.fired_at(board):
        enemy = pieces[board.returns[unit.id]] if unit.id in board.returns else likeliest_answer(board, unit)
        if enemy:
            yield Aim(unit, enemy)


def dangers(board: Board) -> dict[str, float]:
    """For each unit under fire, its chance of being destroyed. No unit's fate depends on another's.

    Guns that have yet to hinder are left out, and return fire that is not yet named goes to its likeliest target.
    """
    spared = dict.fromkeys(sorted(board.hit), 0.0)
    for unit, target in _shots_to_come(board):
        spared[target.id] = spared.get(target.id, 1.0) * (1 - shot(board, unit, target).chance)
    return {name: 1 - chance for name, chance in spared.items() if chance < 1}


def with_casualty(casualties: Mapping[frozenset[str], float], name: str, danger: float) -> Casualties:
    """Given the sets of units that could be destroyed, with their chances, the same with one more unit in danger."""
    destroyed = {fallen | {name}: share * danger for fallen, share in casualties.items()}
    if danger >= 1:
        return destroyed
    spared = {fallen: share * (1 - danger) for fallen, share in casualties.items()}
    return spared | destroyed


def toll(board: Board, side: Side) -> Toll:
    """What a side can expect to lose to the fire named so far. The points include leaders who would be put at risk."""
    in_danger = {name: chance for name, chance in dangers(board).items() if board.pieces[name].side == side}
    casualties: Casualties = {frozenset(): 1.0}
    for name, danger in in_danger.items():
        casualties = with_casualty(casualties, name, danger)
    points = 0.0
    breaks = 0.0
    for fallen, share in casualties.items():
        units_left = board.fighting[side].bit_count() - len(fallen)
        for loss, chance in _losses(board, side, [board.pieces[name] for name in fallen]).items():
            points += share * chance * loss
            if not units_left or victory.is_past_bearing(board, side, board.losses[side] + loss):
                breaks += share * chance
    return Toll(units=sum(in_danger.values()), points=points, breaks=breaks)


def _losses(board: Board, side: Side, fallen: list[Piece]) -> dict[int, float]:
    """The points that a side would lose with these units, each figure with its chance."""
    survivors = board.fighting[side] & ~square_set(unit.square for unit in fallen)
    leaders = [piece for unit in fallen for piece in board.stacks[unit.square] if piece.lv]
    losses = {sum(unit.worth for unit in fallen): 1.0}
    for leader in leaders:
        has_refuge = board.terrain_map.touching[leader.square] & survivors
        falls = LEADER_FALLS if has_refuge else 1.0
        with_leader: dict[int, float] = defaultdict(float)
        for loss, chance in losses.items():
            with_leader[loss] += chance * (1 - falls)
            with_leader[loss + leader.worth] += chance * falls
        losses = with_leader
    return losses
