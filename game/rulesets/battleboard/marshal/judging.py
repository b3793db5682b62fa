"""The value of any board: from the network, from the rules if the battle is won, and over the dice if they are due."""

from collections import defaultdict
from collections.abc import Sequence

from game.core.sides import ATTACKER, Side
from game.rulesets.battleboard import victory
from game.rulesets.battleboard.marshal import network
from game.rulesets.battleboard.marshal.futures import futures
from game.rulesets.battleboard.marshal.incentives import MARGIN_WEIGHT, PATIENCE
from game.rulesets.battleboard.marshal.sight import Value, settled, sights
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import TerrainMap

BATCH = 160
"""More positions at once would no longer fit the processor's cache."""
FUTURES = 32
"""The most results of one volley that are judged."""


def glance(boards: Sequence[Board]) -> list[Value]:
    """The values of boards of one battle that rest at a decision of a phase, at its first die, or at the end."""
    values = [settled(board) for board in boards]
    by_ground: dict[TerrainMap, list[int]] = defaultdict(list)
    for place, value in enumerate(values):
        if value is None:
            by_ground[boards[place].terrain_map].append(place)
    for places in by_ground.values():
        for start in range(0, len(places), BATCH):
            batch = places[start : start + BATCH]
            verdicts = network.judge(network.trained(), sights([boards[place] for place in batch]))
            for place, (chance, margin) in zip(batch, verdicts.tolist(), strict=True):
                attacker_is_phasing = boards[place].phasing == ATTACKER
                values[place] = Value(chance, margin) if attacker_is_phasing else Value(1 - chance, -margin)
    return [value for value in values if value]


def expect(boards: Sequence[Board], now: Board, *, over_the_dice: bool) -> list[Value]:
    """The values of any boards, with their margins as they seem from `now`.

    A volley that is about to be rolled is judged at a glance, unless it is to be averaged `over_the_dice`.
    """
    leaves: list[tuple[int, Board, float]] = []
    for place, board in enumerate(boards):
        if _at_first_die(board) and not over_the_dice:
            leaves.append((place, board, 1.0))
        else:
            leaves += [(place, leaf, share) for leaf, share in futures(board, FUTURES)]
    chances = [0.0] * len(boards)
    margins = [0.0] * len(boards)
    for (place, leaf, share), value in zip(leaves, glance([leaf for _, leaf, _ in leaves]), strict=True):
        wait = 0 if settled(leaf) else victory.phases_left(now) - victory.phases_left(leaf)
        chances[place] += share * value.chance
        margins[place] += share * value.margin * PATIENCE ** max(0, wait)
    return list(map(Value, chances, margins))


def _at_first_die(board: Board) -> bool:
    """Whether a board waits for its attacks to be rolled, and none of them has been yet."""
    return board.step == "attack_dice" and len(board.unrolled) == len(board.attacks)


def chance_for(side: Side, value: Value) -> float:
    """A side's chance of winning, with a draw as half."""
    return value.chance if side == ATTACKER else 1 - value.chance


def merit_for(side: Side, value: Value) -> float:
    """What a side plays for: its chance of winning, and a little for its margin."""
    return chance_for(side, value) + MARGIN_WEIGHT * (value.margin if side == ATTACKER else -value.margin)
