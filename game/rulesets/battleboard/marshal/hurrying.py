"""Not putting things off.

With many turns in hand, a side that must attack loses nothing by waiting one more, and so has no reason to set out.
While the armies are apart the marshal therefore plans as if night were nearer, by as many turns as the network says
that he can spare. Then every step of the march counts.
"""

from game.core.sides import ENEMY, Side
from game.rulesets.battleboard import threats, victory
from game.rulesets.battleboard.marshal.judging import chance_for, glance
from game.rulesets.battleboard.state import Board

SPARED = 0.88
"""The clock is put on for as long as it leaves him this share of his chance."""
LONGEST_NEEDED = 14
"""No march takes more turns."""


def hurried(board: Board, side: Side) -> Board:
    """The board on which to plan a move: the same one, or a copy at a later turn."""
    if victory.winner_at_nightfall(board) == side or _is_at_grips(board, side):
        return board
    later = []
    for turn in range(max(board.turn, board.options.turns - LONGEST_NEEDED), board.options.turns + 1):
        later.append(board.copy())
        later[-1].turn = turn
    chances = [chance_for(side, value) for value in glance(later)]
    spare = next((place for place, chance in enumerate(chances) if chance < SPARED * chances[0]), len(chances))
    return later[max(0, spare - 1)]


def _is_at_grips(board: Board, side: Side) -> bool:
    """Whether most of a side's units could attack with their next move."""
    enemies, units = board.units_in(board.fighting[ENEMY[side]]), board.units_in(board.fighting[side])
    able = {blow.unit.id for enemy in enemies for blow in threats.blows(board, enemy)}
    return 2 * len(able) > len(units)
