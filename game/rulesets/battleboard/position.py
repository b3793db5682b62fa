"""A position as plain data for a save, and back, and what no real position could be."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.core import ruleset
from game.core.entry import Entry, Fields, Plain
from game.core.machine import OVER
from game.core.scenario import Scenario
from game.core.sides import ENEMY, SIDES
from game.core.words import quoted
from game.rulesets.battleboard import deployment, fire, leaders
from game.rulesets.battleboard.pieces import FATES, NO_TRAIT, OFF, PIONEERS, PONTONIERS, Piece, muster
from game.rulesets.battleboard.setup import misplaced
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import GRID

WAITING = "waiting"
REASONS = ("stormed", "broken", "nightfall", "citadel", "conceded")
PAIRINGS = ("attacks", "supports", "hinders", "returns")
SETS = ("spent", "moved", "working", "hit")
KEYS = (
    *("turn", "phasing", "steps", "outcome", "pieces", "turned_light_horse", "bridges_built", "earthworks_dug"),
    *(*SETS, *PAIRINGS, "fleeing"),
)

RESTING_STEPS = {
    ("deploy",): (),
    ("move",): ("moved", "working"),
    ("react",): ("moved", "working"),
    ("allocate",): ("moved", "working", "attacks", "supports"),
    ("hinder",): ("moved", "working", "attacks", "supports", "hinders"),
    ("return",): ("moved", "working", "hit", *PAIRINGS),
    ("move", "flee"): ("moved", "working", "fleeing"),
    ("react", "flee"): ("moved", "working", "fleeing"),
    ("storm", "flee"): ("fleeing",),
    ("pursue",): ("attacks",),
    (OVER,): ("moved", "working", "hit", *PAIRINGS, "fleeing"),
}
"""Where a battle can be waiting for a player, with what it may remember of the phase at that point."""


def pieces(board: Board) -> list[ruleset.Piece]:
    return [
        ruleset.Piece(
            each.id, each.side, each.kind.name, None if each.square == OFF else GRID.names[each.square], each.name
        )
        for each in board.pieces.values()
    ]


def write(board: Board) -> dict[str, Plain]:
    start, now, outcome = board.scenario.ground, board.ground, board.outcome
    return {
        "turn": board.turn,
        "phasing": board.phasing,
        "steps": list(board.steps),
        "outcome": [*outcome.written()] if outcome else [],
        "pieces": {
            piece.id: GRID.names[piece.square] if piece.square != OFF else piece.fate or WAITING
            for piece in board.pieces.values()
        },
        "turned_light_horse": [
            unit.id for _, unit in board.scenario.units() if board.pieces[unit.id].kind.name != unit.kind
        ],
        "bridges_built": [GRID.edge_name(edge) for edge in sorted(now.bridges - start.bridges)],
        "earthworks_dug": [GRID.names[square] for square in sorted(now.squares.keys() - start.squares.keys())],
        **{key: sorted(getattr(board, key)) for key in SETS},
        **{key: [[one, other] for one, other in getattr(board, key).items()] for key in PAIRINGS},
        "fleeing": list(board.fleeing),
    }


def reader(scenario: Scenario) -> Callable[[Entry], Board]:
    return partial(_read, scenario, {unit.id: muster(side, unit) for side, unit in scenario.units()})


def _read(scenario: Scenario, roster: dict[str, Piece], entry: Entry) -> Board:
    found = entry.fields(*KEYS)
    for side in SIDES:
        if not any(piece.side == side and piece.kind.fights for piece in roster.values()):
            raise entry.fault(f"In this save's scenario the {side} has no fighting unit. Put its army back.")
    board = Board(scenario, _read_pieces(roster, found))
    board.turn = found["turn"].whole(range(1, board.options.turns + 1))
    board.phasing = found["phasing"].word(SIDES, "side")
    board.steps = tuple(step.text() for step in found["steps"].items())
    if board.steps not in RESTING_STEPS:
        raise found["steps"].fault(f"A battle cannot be waiting at {quoted(', '.join(board.steps))}. Try [move].")
    board.outcome = found.optional("outcome").outcome(REASONS, ("decisive", "narrow"))
    if (board.outcome is None) == (board.step == OVER):
        raise found["steps"].fault("A battle has an outcome exactly when its steps are [over]. Correct one of them.")
    _read_works(board, found)
    for key in SETS:
        setattr(board, key, frozenset(_piece(roster, item).id for item in found.optional(key).items()))
    for key in PAIRINGS:
        setattr(board, key, dict(_read_pair(board, item) for item in found.optional(key).items()))
    board.fleeing = tuple(_standing(board, item) for item in found.optional("fleeing").items())
    for unit, target in (*board.attacks.items(), *board.returns.items()):
        _check_shot(board, board.pieces[unit], board.pieces[target], entry)
    return board


def _piece(roster: Mapping[str, Piece], entry: Entry) -> Piece:
    if entry.text() not in roster:
        raise entry.fault(f"The scenario has no piece {quoted(entry.text())}. Use an id from its armies.")
    return roster[entry.text()]


def _standing(board: Board, entry: Entry) -> str:
    piece = _piece(board.pieces, entry)
    if piece.square == OFF:
        raise entry.fault(f"{piece.id} is not on the board, so can take no part in the phase. Remove it here.")
    return piece.id


def _read_pieces(roster: dict[str, Piece], found: Fields) -> Iterator[Piece]:
    places = {_piece(roster, name).id: place for name, place in found["pieces"].pairs()}
    turned = {_piece(roster, item).id: item for item in found.optional("turned_light_horse").items()}
    for piece in roster.values():
        if piece.id not in places:
            raise found["pieces"].fault(f"{piece.id} is missing. Give it a square, or a fate such as destroyed.")
        if piece.id in turned and piece.kind.arm != "leader":
            raise turned[piece.id].fault(f"{piece.id} is no leader, so cannot have turned light horse. Remove it here.")
        place = places[piece.id]
        square, fate = (OFF, place.text()) if place.text() in (*FATES, WAITING) else (place.square(GRID), "")
        placed = piece.at(square, "" if fate == WAITING else fate)
        yield placed.as_light_horse() if piece.id in turned else placed


def _read_works(board: Board, found: Fields) -> None:
    ground = board.ground
    for item in found.optional("bridges_built").items():
        if item.edge(GRID) not in ground.edges:
            raise item.fault(f"The bridge at {quoted(item.text())} crosses nothing. Remove it.")
        ground = ground.with_bridge(item.edge(GRID))
    for item in found.optional("earthworks_dug").items():
        if item.square(GRID) in ground.squares:
            raise item.fault(f"Square {quoted(item.text())} is not open ground, so cannot have been dug. Remove it.")
        ground = ground.with_terrain(item.square(GRID), "earthworks")
    if ground is not board.ground:
        board.reshape(ground)


def _read_pair(board: Board, entry: Entry) -> tuple[str, str]:
    if len(entry.items()) != 2:
        raise entry.fault("Expected a piece and its target, such as [A1, D2].")
    one, other = entry.items()
    return _standing(board, one), _standing(board, other)


def _check_shot(board: Board, unit: Piece, target: Piece, entry: Entry) -> None:
    if unit.side == target.side or not (unit.kind.fights and target.kind.fights):
        raise entry.fault(
            f"{unit.id} cannot be firing at {target.id}: they are not opposed fighting units. Remove that."
        )


def impossibilities(board: Board) -> Iterator[str]:
    yield from (flaw.message for flaw in misplaced(board))
    yield from _impossible_deeds(board)
    if board.outcome:
        return
    if board.step == "deploy" and (board.turn > 1 or any(piece.fate for piece in board.pieces.values())):
        yield "The armies are still deploying, so it is turn 1 and nothing is lost. Correct the steps."
    for key in ("moved", "working", "hit", *PAIRINGS, "fleeing"):
        if getattr(board, key) and key not in RESTING_STEPS[board.steps]:
            yield f'Nothing can be under "{key}" in the {board.step} step. Empty it.'
    for side in SIDES:
        if (waiting := deployment.waiting(board, side)) and board.step != "deploy":
            yield f"{waiting[0].id} is waiting to deploy, but the battle has begun. Give it a square."
        elif waiting and side != board.phasing and side == deployment.first_to_deploy(board):
            yield f"The {side} deploys first, and has not finished. Make it the phasing side."
        elif not deployment.can_deploy(board, side):
            yield f"The {side}'s army has no room left to deploy. Move a piece."
    for name in board.fleeing:
        if board.pieces[name].kind.arm != "leader" or not leaders.refuges(board, board.pieces[name]):
            yield f'{name} is no leader with a unit to flee to. Remove it from "fleeing".'
    for name in sorted(board.hit - set(board.attacks.values())):
        yield f'{name} is hit, but nobody fired at it. Remove it from "hit".'
    for shots, side in ((board.attacks, board.phasing), (board.returns, ENEMY[board.phasing])):
        for unit, target in ((board.pieces[one], board.pieces[other]) for one, other in shots.items()):
            if unit.side != side or not (board.step == "pursue" or fire.in_reach(board, unit) >> target.square & 1):
                yield f"{unit.id} cannot be firing at {target.id} from there, or in this phase. Remove that."


def _impossible_deeds(board: Board) -> Iterator[str]:
    """Things put down to pieces that cannot do them."""
    for name in sorted(board.spent | board.working):
        if board.pieces[name].trait == NO_TRAIT:
            yield f'{name} has no pontoniers or pioneers. Remove it from "spent" and "working".'
    for key, side in (("supports", board.phasing), ("hinders", ENEMY[board.phasing])):
        for guns, unit in ((board.pieces[one], board.pieces[other]) for one, other in getattr(board, key).items()):
            if not (guns.kind.heavy_guns and guns.side == side and unit.kind.fights and unit.side == board.phasing):
                yield f'"{key}" pairs heavy guns of the {side} with a unit of the {board.phasing}. Remove {guns.id}.'
    start, now = board.scenario.ground, board.ground
    done = [board.pieces[name].trait for name in board.spent]
    if len(now.bridges - start.bridges) > done.count(PONTONIERS):
        yield 'More bridges are built than there are pontoniers under "spent". Remove a bridge.'
    if len(now.squares) - len(start.squares) > done.count(PIONEERS):
        yield 'More earthworks are dug than there are pioneers under "spent". Remove some earthworks.'
