"""Playing a board on through its dice, to the positions that the network can judge."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.actions import Action
from game.core.sides import ATTACKER, SIDES
from game.rulesets.battleboard import deployment, victory, volley
from game.rulesets.battleboard.leaders import LEADER_FALLS
from game.rulesets.battleboard.shots import DIE, PURSUIT_STEPS
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.tactics.merits import merits
from game.rulesets.battleboard.terrain import GRID
from game.rulesets.battleboard.volley import Casualties

RESTFUL_STEPS = ("move", "react", "allocate", "hinder", "over", *PURSUIT_STEPS)
"""The steps at which a board can be judged as it stands."""
LEADER_ESCAPES = (1, 1)
LEADER_DIES = (DIE, DIE)
UNLIKELY = 0.004
"""A leader's death by the dice is left out of a future that it would leave less likely than this."""


class Future(NamedTuple):
    """A board that another could come to, and the chance that it does."""

    board: Board
    chance: float


def futures(board: Board, most: int, chance: float = 1.0) -> Iterator[Future]:
    """The boards that this one could come to by the next decision that matters. `chance` is that of this one.

    A volley with more than `most` results is stood in for by so many, spread evenly from the worst to the best.
    """
    if board.step in RESTFUL_STEPS:
        yield Future(board, chance)
        return
    for sequel in _sequels(board, most, chance):
        yield from futures(sequel.board, most, chance * sequel.chance)


def _sequels(board: Board, most: int, chance: float) -> Iterator[Future]:
    """The boards that the present step could lead to, with chances that add up to 1."""
    if board.step in volley.ROLLING_STEPS:
        for fallen, share in _casualties(board, most).items():
            after = board.copy()
            after.hit = fallen
            MACHINE.steps["losses"].finish(after, [])
            yield Future(after, share)
    elif board.step == "deploy":
        yield Future(deployed(board), 1.0)
    elif board.step == "risk" and board.at_risk and chance * LEADER_FALLS > UNLIKELY:
        yield Future(_rolled(board, LEADER_ESCAPES), 1 - LEADER_FALLS)
        yield Future(_rolled(board, LEADER_DIES), LEADER_FALLS)
    elif board.step == "storm" and MACHINE.steps["storm"].wanted(board):
        carried = victory.chance_to_storm(victory.lodged(board))
        yield Future(_rolled(board, (DIE,)), carried)
        if carried < 1:
            yield Future(_rolled(board, (1,)), 1 - carried)
    else:
        after = board.copy()
        _go_on(after)
        yield Future(after, 1.0)


def _casualties(board: Board, most: int) -> Casualties:
    """No more than `most` of the ways in which the volley could come out."""
    casualties: Casualties = {frozenset(): 1.0}
    for name, danger in volley.dangers(board).items():
        casualties = _thinned(board, volley.with_casualty(casualties, name, danger), 8 * most)
    return _thinned(board, casualties, most)


def _thinned(board: Board, casualties: Casualties, most: int) -> Casualties:
    """No more than `most` of a volley's results, picked at even intervals of chance from the attacker's worst."""

    def attackers_gain(fallen: frozenset[str]) -> int:
        """The worth of the defender's units among the fallen, less that of the attacker's."""
        lost = [board.pieces[name] for name in fallen]
        return sum(-unit.worth if unit.side == ATTACKER else unit.worth for unit in lost)

    if len(casualties) <= most:
        return casualties
    picked = {}
    chance_so_far = 0.0
    shares_given = 0
    for fallen in sorted(casualties, key=attackers_gain):
        chance_so_far += casualties[fallen]
        shares_due = round(chance_so_far * most)
        if shares_due > shares_given:
            picked[fallen] = (shares_due - shares_given) / most
            shares_given = shares_due
    return picked


def _rolled(board: Board, dice: tuple[int, ...]) -> Board:
    """A copy of a board that is waiting for a roll, once it has had these dice."""
    after = board.copy()
    MACHINE.resolve(after, dice, [])
    return after


def _go_on(board: Board) -> None:
    """Take the likeliest course: a leader at risk gets away, and joins the strongest unit that has no leader."""

    def welcome(flight: Action) -> int:
        """How good a refuge a flight leads to: the combat value there, less 4 for each leader already there."""
        stack = board.stacks[GRID.named[flight.target]]
        return sum(-4 if piece.lv else piece.kind.cv for piece in stack)

    if board.step == "risk" and board.at_risk:
        MACHINE.resolve(board, LEADER_ESCAPES, [])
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
        units_first = sorted(deployment.waiting(after, side), key=lambda piece: not piece.kind.fights)
        for piece in units_first:
            squares = deployment.places(after, side)[piece.id]
            choices = merits(after, [Action("deploy", piece.id, GRID.names[square]) for square in squares])
            after.put(piece.at(squares[choices.index(max(choices))]))
    after.phasing = ATTACKER
    after.go_to("move")
    return after
