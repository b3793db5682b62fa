"""The exact odds of a phase's fire, from the moment that targets are named until the last die is rolled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from game.core.grid import square_set
from game.core.sides import Side
from game.core.view import Toll
from game.rulesets.battleboard import fire, leaders, victory
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board

NAMING_STEPS = ("allocate", "hinder")
ROLLING_STEPS = ("attack_dice", "return", "return_dice", "losses")
LEADER_FALLS = sum(one + other >= leaders.KILLED_ON for one, other in product(range(1, 7), repeat=2)) / 36
"""The chance that a leader who has a refuge is killed all the same."""


def likeliest_answer(board: Board, unit: Piece) -> Piece | None:
    """Whom a unit that is under attack would fire back at: where it can expect to do most harm."""

    def harm(enemy: Piece) -> float:
        return fire.to_hit(board, unit, enemy) * (2 * enemy.cost + enemy.kind.cv)

    return max(fire.return_targets(board, unit), key=harm, default=None)


def _shots_to_come(board: Board) -> Iterator[tuple[Piece, Piece]]:
    pieces = board.pieces
    if board.step in (*NAMING_STEPS, "attack_dice"):
        for name in board.unrolled if board.step == "attack_dice" else board.attacks:
            yield pieces[name], pieces[board.attacks[name]]
    if board.step == "return_dice":
        yield from ((pieces[name], pieces[board.returns[name]]) for name in board.unrolled)
    elif board.step != "losses":
        for unit in fire.fired_at(board):
            enemy = pieces[board.returns[unit.id]] if unit.id in board.returns else likeliest_answer(board, unit)
            if enemy:
                yield unit, enemy


def dangers(board: Board) -> dict[str, float]:
    """For each unit under fire, its chance of being destroyed. No unit's fate depends on another's.

    Guns that have yet to hinder are left out, and return fire that is not yet named goes to its likeliest target.
    """
    survival = dict.fromkeys(sorted(board.hit), 0.0)
    for unit, target in _shots_to_come(board):
        survival[target.id] = survival.get(target.id, 1.0) * (1 - fire.to_hit(board, unit, target) / fire.DIE)
    return {name: 1 - chance for name, chance in survival.items() if chance < 1}


def with_casualty(lists: Mapping[frozenset[str], float], name: str, danger: float) -> dict[frozenset[str], float]:
    """Given the sets of units that could be destroyed, with their chances, the same with one more unit in danger."""
    spared = {fallen: share * (1 - danger) for fallen, share in lists.items() if danger < 1}
    return spared | {fallen | {name}: share * danger for fallen, share in lists.items()}


def toll(board: Board, side: Side) -> Toll:
    """Leaders who would be put at risk are counted in the points."""
    danger = {name: chance for name, chance in dangers(board).items() if board.pieces[name].side == side}
    limit, lost = victory.breaking_point(board, side), victory.points_lost(board, side)
    lists = {frozenset[str](): 1.0}
    for name, chance in danger.items():
        lists = with_casualty(lists, name, chance)
    points = breaks = 0.0
    for fallen, share in lists.items():
        wiped_out = len(fallen) == board.fighting[side].bit_count()
        for loss, chance in _losses(board, side, [board.pieces[name] for name in fallen]).items():
            points += share * chance * loss
            if wiped_out or (limit is not None and lost + loss >= limit):
                breaks += share * chance
    return Toll(sum(danger.values()), points, breaks)


def _losses(board: Board, side: Side, fallen: list[Piece]) -> dict[int, float]:
    """The points that a side would lose with these units, each figure with its chance."""
    survivors = board.fighting[side] & ~square_set(unit.square for unit in fallen)
    losses = {sum(unit.worth for unit in fallen): 1.0}
    for leader in (piece for unit in fallen for piece in board.stacks[unit.square] if piece.lv):
        falls = LEADER_FALLS if board.terrain_map.touching[leader.square] & survivors else 1.0
        before, losses = losses, defaultdict(float)
        for loss, chance in before.items():
            losses[loss] += chance * (1 - falls)
            losses[loss + leader.worth] += chance * falls
    return losses


def any_hit(numbers: list[int]) -> float:
    """The chance that at least one of some attacks hits, given their numbers to hit."""
    return 1 - prod(1 - number / fire.DIE for number in numbers)
