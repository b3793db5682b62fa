"""What a position that has been read from a save cannot be. Each reason comes with its cure."""

from collections.abc import Iterator, Mapping

from game.core.grid import OFF, squares_in
from game.core.machine import OVER
from game.core.sides import ENEMY, SIDES, Side
from game.core.words import quoted
from game.rulesets.battleboard import deployment, fire, leaders
from game.rulesets.battleboard.pieces import NO_TRAIT, PIONEERS, PONTONIERS
from game.rulesets.battleboard.setup import misplaced
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

PHASE_KEYS = ("moved", "working", "hit", "attacks", "supports", "hinders", "returns", "fleeing")
"""The keys of a position that last for one phase."""

RESTING_STEPS = {
    ("deploy",): (),
    ("move",): ("moved", "working"),
    ("react",): ("moved", "working"),
    ("allocate",): ("moved", "working", "attacks", "supports"),
    ("hinder",): ("moved", "working", "attacks", "supports", "hinders"),
    ("return",): ("moved", "working", "hit", "attacks", "supports", "hinders", "returns"),
    ("move", "flee"): ("moved", "working", "fleeing"),
    ("react", "flee"): ("moved", "working", "fleeing"),
    ("storm", "flee"): ("fleeing",),
    ("pursue",): ("attacks",),
    (OVER,): PHASE_KEYS,
}
"""Where a battle can be waiting for a player, with what it may remember of the phase at that point."""


def malformations(board: Board) -> Iterator[str]:
    """Why a position could not even be shown. Only its saved attributes, and its scenario, are looked at."""
    if board.turn > board.options.turns:
        yield f"The turn must be a whole number from 1 to {board.options.turns}. Correct it."
    if board.steps not in RESTING_STEPS:
        yield f"A battle cannot be waiting at {quoted(', '.join(board.steps))}. Try [move]."
    for name in sorted(board.turned_light_horse):
        if board.mustered[name].kind.arm != "leader":
            yield f'{name} is no leader, so cannot have turned light horse. Remove it from "turned_light_horse".'
    yield from _malformed_works(board)
    yield from _malformed_phase(board)


def _malformed_works(board: Board) -> Iterator[str]:
    """Bridges that cross no line, and earthworks that are dug in anything but open ground."""
    ground = board.scenario.ground
    for edge in sorted(board.bridges_built):
        if edge not in ground.edges:
            yield f'The bridge at "{GRID.edge_name(edge)}" crosses nothing. Remove it from "bridges_built".'
    for square in squares_in(board.earthworks_dug):
        if square in ground.squares:
            name = GRID.names[square]
            yield f'Square "{name}" is not open ground, so cannot have been dug. Remove it from "earthworks_dug".'


def _malformed_phase(board: Board) -> Iterator[str]:
    """Pieces that take part in the phase from off the board, and shots that are not between opposed fighting units."""

    def fights(name: str) -> bool:
        return board.mustered[name].kind.fights or name in board.turned_light_horse

    taking_part = {
        "attacks": (*board.attacks, *board.attacks.values()),
        "supports": (*board.supports, *board.supports.values()),
        "hinders": (*board.hinders, *board.hinders.values()),
        "returns": (*board.returns, *board.returns.values()),
        "fleeing": board.fleeing,
    }
    for key, names in taking_part.items():
        for name in names:
            if board.pieces[name].square == OFF:
                yield f'{name} is not on the board, so can take no part in the phase. Remove it from "{key}".'
    for unit, target in (*board.attacks.items(), *board.returns.items()):
        if board.pieces[unit].side == board.pieces[target].side or not (fights(unit) and fights(target)):
            yield f"{unit} cannot be firing at {target}: they are not opposed fighting units. Remove that."


def impossibilities(board: Board) -> Iterator[str]:
    """Why play could not go on from a position that is well formed."""
    for flaw in misplaced(board):
        yield flaw.message
    yield from _impossible_works(board)
    yield from _impossible_aids(board, "supports", board.supports, board.phasing)
    yield from _impossible_aids(board, "hinders", board.hinders, ENEMY[board.phasing])
    if board.outcome:
        return
    if board.step == "deploy" and (board.turn > 1 or any(piece.fate for piece in board.pieces.values())):
        yield "The armies are still deploying, so it is turn 1 and nothing is lost. Correct the steps."
    for key in PHASE_KEYS:
        if getattr(board, key) and key not in RESTING_STEPS[board.steps]:
            yield f'Nothing can be under "{key}" in the {board.step} step. Empty it.'
    yield from _impossible_deployment(board)
    for name in board.fleeing:
        leader = board.pieces[name]
        if leader.kind.arm != "leader" or not leaders.refuges(board, leader):
            yield f'{name} is no leader with a unit to flee to. Remove it from "fleeing".'
    for name in sorted(board.hit - set(board.attacks.values())):
        yield f'{name} is hit, but nobody fired at it. Remove it from "hit".'
    yield from _impossible_shots(board, board.attacks, board.phasing)
    yield from _impossible_shots(board, board.returns, ENEMY[board.phasing])


def _impossible_works(board: Board) -> Iterator[str]:
    """Bridges and earthworks that nobody could have made."""
    for name in sorted(board.spent | board.working):
        if board.pieces[name].trait == NO_TRAIT:
            yield f'{name} has no pontoniers or pioneers. Remove it from "spent" and "working".'
    traits_spent = [board.pieces[name].trait for name in board.spent]
    if len(board.bridges_built - board.scenario.ground.bridges) > traits_spent.count(PONTONIERS):
        yield 'More bridges are built than there are pontoniers under "spent". Remove a bridge.'
    if board.earthworks_dug.bit_count() > traits_spent.count(PIONEERS):
        yield 'More earthworks are dug than there are pioneers under "spent". Remove some earthworks.'


def _impossible_aids(board: Board, key: str, aids: Mapping[str, str], side: Side) -> Iterator[str]:
    """Support or hindrance that is not given by that side's heavy guns, to a unit of the phasing side."""
    for giver, taker in aids.items():
        guns = board.pieces[giver]
        unit = board.pieces[taker]
        if not (guns.kind.heavy_guns and guns.side == side and unit.kind.fights and unit.side == board.phasing):
            yield f'"{key}" pairs heavy guns of the {side} with a unit of the {board.phasing}. Remove {giver}.'


def _impossible_deployment(board: Board) -> Iterator[str]:
    """Pieces that are still waiting when their side should have finished deploying, or that have no room left."""
    for side in SIDES:
        waiting = deployment.waiting(board, side)
        if waiting and board.step != "deploy":
            yield f"{waiting[0].id} is waiting to deploy, but the battle has begun. Give it a square, or a fate."
        elif waiting and side != board.phasing and side == deployment.first_to_deploy(board):
            yield f"The {side} deploys first, and has not finished. Make it the phasing side."
        elif not deployment.can_deploy(board, side):
            yield f"The {side}'s army has no room left to deploy. Move a piece."


def _impossible_shots(board: Board, shots: Mapping[str, str], side: Side) -> Iterator[str]:
    """Shots that are not that side's, or whose targets are out of reach."""
    for name, target in shots.items():
        unit = board.pieces[name]
        in_reach = board.step == "pursue" or fire.reaches(board, unit, board.pieces[target])
        if unit.side != side or not in_reach:
            yield f"{name} cannot be firing at {target} from there, or in this phase. Remove that."
