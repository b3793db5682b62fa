"""Playing a board on through its dice, to the positions that the network can judge."""

from collections.abc import Iterator

from game.core.actions import Action
from game.core.dice import Roll
from game.core.sides import ATTACKER, SIDES
from game.rulesets.battleboard import deployment, leaders, shots, volley
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.merits import merits
from game.rulesets.battleboard.terrain import GRID

RESTFUL_STEPS = ("move", "react", "allocate", "hinder", "over", *shots.PURSUIT_STEPS)
SAFE, FATAL = (1, 1), (6, 6)
"""Dice for a leader at risk."""
UNLIKELY = 0.004
"""A leader's death by the dice is left out of a future that it would leave less likely than this."""


def futures(board: Board, most: int, chance: float = 1.0) -> Iterator[tuple[Board, float]]:
    """The boards that this one could come to by the next decision that matters, with their chances.

    A volley with more than `most` results is stood in for by so many, spread evenly from the worst to the best.
    """
    if board.step in RESTFUL_STEPS:
        yield board, chance
        return
    for sequel, share in _sequels(board, most, chance):
        yield from futures(sequel, most, chance * share)


def _sequels(board: Board, most: int, chance: float) -> Iterator[tuple[Board, float]]:
    if board.step in volley.ROLLING_STEPS:
        for fallen, share in _casualties(board, most).items():
            after = board.copy()
            after.hit = fallen
            MACHINE.steps["losses"].finish(after, [])
            yield after, share
    elif board.step == "deploy":
        yield deployed(board), 1.0
    elif board.step == "risk" and board.at_risk and chance * leaders.LEADER_FALLS > UNLIKELY:
        yield _rolled(board, SAFE), 1 - leaders.LEADER_FALLS
        yield _rolled(board, FATAL), leaders.LEADER_FALLS
    elif board.step == "storm" and isinstance(MACHINE.steps["storm"].wanted(board), Roll):
        results = [_rolled(board, (face,)) for face in range(1, shots.DIE + 1)]
        carried = sum(result.outcome is not None for result in results) / shots.DIE
        yield results[-1], carried
        if carried < 1:
            yield results[0], 1 - carried
    else:
        after = board.copy()
        _go_on(after)
        yield after, 1.0


def _casualties(board: Board, most: int) -> dict[frozenset[str], float]:
    def attackers_gain(fallen: frozenset[str]) -> int:
        lost = [board.pieces[name] for name in fallen]
        return sum(-unit.worth if unit.side == ATTACKER else unit.worth for unit in lost)

    def thinned(lists: dict[frozenset[str], float], kept: int) -> dict[frozenset[str], float]:
        if len(lists) <= kept:
            return lists
        picked, passed, marks = {}, 0.0, 0
        for fallen in sorted(lists, key=attackers_gain):
            passed += lists[fallen]
            if (reached := round(passed * kept)) > marks:
                picked[fallen], marks = (reached - marks) / kept, reached
        return picked

    lists = {frozenset[str](): 1.0}
    for name, danger in volley.dangers(board).items():
        lists = thinned(volley.with_casualty(lists, name, danger), 8 * most)
    return thinned(lists, most)


def _rolled(board: Board, dice: tuple[int, ...]) -> Board:
    after = board.copy()
    MACHINE.resolve(after, dice, [])
    return after


def _go_on(board: Board) -> None:
    """Take the likeliest course: a leader at risk gets away, and joins the strongest unit that has no leader."""

    def welcome(flight: Action) -> int:
        stack = board.stacks[GRID.named[flight.target]]
        return sum(-4 if piece.lv else piece.kind.cv for piece in stack)

    if board.step == "risk" and board.at_risk:
        MACHINE.resolve(board, SAFE, [])
    elif board.step == "flee" and board.fleeing:
        MACHINE.apply(board, max(MACHINE.decision(board).actions(board), key=welcome), [])
    else:
        MACHINE.steps[board.step].finish(board, [])


def see_leaders_off(board: Board) -> None:
    """Play out the flight of any leader who has just been overrun, so that a plan can go on."""
    while len(board.steps) > 1:
        _go_on(board)


def deployed(board: Board) -> Board:
    """The opening position, with every piece that is still waiting set down as a captain would."""
    after = board.copy()
    for side in SIDES:
        after.phasing = side
        for piece in sorted(deployment.waiting(after, side), key=lambda piece: not piece.kind.fights):
            squares = deployment.places(after, side)[piece.id]
            choices = merits(after, [Action("deploy", piece.id, GRID.names[square]) for square in squares])
            after.put(piece.at(squares[choices.index(max(choices))]))
    after.phasing = ATTACKER
    after.go_to("move")
    return after
