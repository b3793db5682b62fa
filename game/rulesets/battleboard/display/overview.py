"""The whole position at a glance: counters, arrows, the step track and the losses."""

from collections.abc import Iterator

from game.core.events import Event, Rolled
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.view import Arrow, Counter, Tally, Threat, View
from game.core.words import percent
from game.rulesets.battleboard import fire, threats, victory
from game.rulesets.battleboard.pieces import OFF, Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import BLUE_LINE, GRID

TRACK = ("Move", "Horse react", "Fire", "Return fire", "Losses")
PLACES = {"move": 0, "react": 1, "allocate": 2, "hinder": 2, "return": 3, "storm": 4}
SPECIAL_TRACKS = {"deploy": ("Deployment",), "pursue": ("Pursuit",), "over": ("The battle is over",)}


def view(board: Board) -> View:
    step = board.steps[0]
    return View(
        ground=board.terrain_map.shown,
        centre_line=BLUE_LINE,
        turn=board.turn,
        turns=board.options.turns,
        track=SPECIAL_TRACKS.get(step, TRACK),
        place=PLACES.get(step, 0),
        counters=tuple(counter(board, piece) for piece in board.pieces.values() if not piece.fate),
        arrows=tuple(arrows(board)),
        tallies={side: tally(board, side) for side in SIDES},
        aim=aim(board),
        verdict=verdict(board),
    )


def counter(board: Board, piece: Piece) -> Counter:
    kind, standing = piece.kind, piece.square != OFF
    strength = (
        kind.pursuit_cv if kind.pursuit_cv and board.step == "pursue" and piece.side == board.phasing else kind.cv
    )
    return Counter(
        piece.id,
        piece.side,
        art=kind.name,
        label=kind.label,
        square=piece.square if standing else None,
        token=not kind.fights,
        badge=str(strength) if kind.fights else f"+{piece.lv}" if piece.lv > 1 else "",
        pinned=standing and kind.allowance > 0 and board.step not in SPECIAL_TRACKS and pinned(board, piece),
        done=board.step in ("move", "react") and piece.id in board.moved and _moving_side(board) == piece.side,
        hit=piece.id in board.hit,
    )


def retouch(shown: Counter, event: Event) -> Counter:
    struck = isinstance(event, Rolled) and event.success and event.target == shown.id
    return shown._replace(hit=True) if struck else shown


def _moving_side(board: Board) -> Side:
    return board.phasing if board.step == "move" else ENEMY[board.phasing]


def arrows(board: Board) -> Iterator[Arrow]:
    """Shots that are named and not yet rolled, and the guns that bear on them."""
    if board.outcome:
        return
    pieces = board.pieces
    for unit, target in (board.returns if board.step == "return" else board.attacks).items():
        chance = fire.to_hit(board, pieces[unit], pieces[target]) / fire.DIE
        yield Arrow(pieces[unit].square, pieces[target].square, "attack", percent(chance))
    if board.step != "return":
        for aids, tag in ((board.supports, "+1"), (board.hinders, "−1")):
            yield from (Arrow(pieces[guns].square, pieces[other].square, "aid", tag) for guns, other in aids.items())


def tally(board: Board, side: Side) -> Tally:
    limit = victory.breaking_point(board, side)
    return Tally(
        lost=victory.points_lost(board, side),
        total=board.costs[side],
        limit=limit,
        note="fights to the last" if limit is None else f"breaks at {limit}",
        fallen=tuple(counter(board, piece) for piece in board.army(side) if piece.fate),
    )


def aim(board: Board) -> str:
    turns, citadel = board.options.turns, "enter the citadel, " if board.terrain_map.citadels else ""
    if board.storm:
        return (
            f"The attacker must {citadel}get units inside the walls and carry the place on a die, or destroy the "
            f"garrison. The defender must hold out for {turns} turns, or break the assault."
        )
    return (
        f"Break the enemy army to win{', or, attacking, enter the citadel' if citadel else ''}. Night falls after turn "
        f"{turns}: then the attacker must have lost the smaller share."
    )


def verdict(board: Board) -> str:
    if board.outcome is None:
        return ""
    if board.outcome.winner is None:
        return "Both armies broke at once, with equal losses."
    loser = f"The {ENEMY[board.outcome.winner]}"
    attacker, defender = (percent(float(victory.share_lost(board, side))) for side in (ATTACKER, DEFENDER))
    night = (
        "the place still held" if board.storm else f"{attacker} of the attackers lost, and {defender} of the defenders"
    )
    return {
        "stormed": "The fortifications were carried by storm.",
        "citadel": "The citadel was taken.",
        "broken": f"{loser} broke and fled the field.",
        "nightfall": f"Night fell with {night}.",
        "conceded": f"{loser} gave up the field.",
    }[board.outcome.reason]


def threatened(board: Board, side: Side, selected: str) -> Iterator[Threat]:
    """For each square, the chance of losing a unit there if that side brought all that it could against it."""
    mover = board.pieces.get(selected)
    if mover and (mover.side == side or not mover.kind.fights):
        mover = None
    for square in GRID.squares:
        if danger := threats.danger_in(board, ENEMY[side], square, mover):
            yield Threat(square, danger, percent(danger))
