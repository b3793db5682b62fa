"""The whole position at a glance: counters, arrows, the step track and the losses."""

from collections.abc import Iterator

from game.core.events import Event, Rolled
from game.core.grid import OFF
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.view import Arrow, Counter, Tally, Threat, View
from game.core.words import percent, signed
from game.rulesets.battleboard import threats, victory
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.shots import HINDRANCE, SUPPORT, combat_value_in_pursuit, shot
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import BLUE_LINE, GRID

TRACK = ("Move", "Horse react", "Fire", "Return fire", "Losses")
PLACES = {"move": 0, "react": 1, "allocate": 2, "hinder": 2, "return": 3, "storm": 4}
"""Where on the track each step lies."""
SPECIAL_TRACKS = {"deploy": ("Deployment",), "pursue": ("Pursuit",), "over": ("The battle is over",)}
"""What is shown in place of the track, in the steps that are part of no phase."""


def view(board: Board) -> View:
    """Everything that is shown of a position, whatever is selected."""
    uninterrupted = board.steps[0]
    return View(
        ground=board.terrain_map.shown,
        centre_line=BLUE_LINE,
        turn=board.turn,
        turns=board.options.turns,
        track=SPECIAL_TRACKS.get(uninterrupted, TRACK),
        place=PLACES.get(uninterrupted, 0),
        counters=tuple(counter(board, piece) for piece in board.pieces.values() if not piece.fate),
        arrows=tuple(_arrows(board)),
        tallies={side: _tally(board, side) for side in SIDES},
        aim=_aim(board),
        colours=board.scenario.colours,
        verdict=_verdict(board),
    )


def counter(board: Board, piece: Piece) -> Counter:
    """A piece as it is drawn."""
    kind = piece.kind
    on_the_board = piece.square != OFF
    could_move = on_the_board and kind.allowance > 0 and board.step not in SPECIAL_TRACKS
    return Counter(
        id=piece.id,
        side=piece.side,
        art=kind.name,
        label=kind.label,
        square=piece.square if on_the_board else None,
        token=not kind.fights,
        badge=_badge(board, piece),
        pinned=could_move and pinned(board, piece),
        done=piece.id in board.moved and piece.side == _moving_side(board),
        hit=piece.id in board.hit,
    )


def _badge(board: Board, piece: Piece) -> str:
    """The number on a counter: a unit's combat value, or the value of a leader who is better than most."""
    if not piece.kind.fights:
        return f"+{piece.lv}" if piece.lv > 1 else ""
    if board.step == "pursue" and piece.side == board.phasing:
        return str(combat_value_in_pursuit(piece.kind))
    return str(piece.kind.cv)


def _moving_side(board: Board) -> Side | None:
    """The side whose pieces move in this step, if either's do."""
    if board.step == "move":
        return board.phasing
    if board.step == "react":
        return ENEMY[board.phasing]
    return None


def retouch(shown: Counter, event: Event) -> Counter:
    """A counter as it looks after an event that names it: marked as hit, if the event is a shot that hit it."""
    struck = isinstance(event, Rolled) and event.success and event.target == shown.id
    return shown._replace(hit=True) if struck else shown


def _arrows(board: Board) -> Iterator[Arrow]:
    """The shots that are named and not yet rolled, and the guns that bear on them."""
    if board.outcome:
        return
    pieces = board.pieces
    shots = board.returns if board.step == "return" else board.attacks
    for unit, target in shots.items():
        chance = shot(board, pieces[unit], pieces[target]).chance
        yield Arrow(pieces[unit].square, pieces[target].square, style="attack", tag=percent(chance))
    if board.step == "return":
        return
    for guns, friend in board.supports.items():
        yield Arrow(pieces[guns].square, pieces[friend].square, style="aid", tag=signed(SUPPORT))
    for guns, enemy in board.hinders.items():
        yield Arrow(pieces[guns].square, pieces[enemy].square, style="aid", tag=signed(HINDRANCE))


def _tally(board: Board, side: Side) -> Tally:
    """A side's losses as they are shown: the points lost of its whole cost, where it breaks, and its fallen pieces."""
    limit = victory.breaking_point(board, side)
    return Tally(
        lost=victory.points_lost(board, side),
        total=board.costs[side],
        limit=limit,
        note="fights to the last" if limit is None else f"breaks at {limit}",
        fallen=tuple(counter(board, piece) for piece in board.army(side) if piece.fate),
    )


def _aim(board: Board) -> str:
    """How this battle is won, in a sentence or two."""
    turns = board.options.turns
    if board.storm:
        citadel = "enter the citadel, " if board.terrain_map.citadels else ""
        return (
            f"The attacker must {citadel}get units inside the walls and carry the place on a die, or destroy the "
            f"garrison. The defender must hold out for {turns} turns, or break the assault."
        )
    citadel = ", or, attacking, enter the citadel" if board.terrain_map.citadels else ""
    return (
        f"Break the enemy army to win{citadel}. Night falls after turn {turns}: then the attacker must have lost the "
        "smaller share."
    )


def _verdict(board: Board) -> str:
    """How the battle was won, or an empty text while it goes on."""
    if board.outcome is None:
        return ""
    if board.outcome.winner is None:
        return "Both armies broke at once, with equal losses."
    loser = ENEMY[board.outcome.winner]
    return {
        "stormed": "The fortifications were carried by storm.",
        "citadel": "The citadel was taken.",
        "broken": f"The {loser} broke and fled the field.",
        "nightfall": _nightfall(board),
        "conceded": f"The {loser} gave up the field.",
    }[board.outcome.reason]


def _nightfall(board: Board) -> str:
    """The sentence for a battle that night has ended: that the place held, or else the share that each side lost."""
    if board.storm:
        return "Night fell with the place still held."
    attackers = percent(float(victory.share_lost(board, ATTACKER)))
    defenders = percent(float(victory.share_lost(board, DEFENDER)))
    return f"Night fell with {attackers} of the attackers lost, and {defenders} of the defenders."


def threatened(board: Board, side: Side, selected: str) -> Iterator[Threat]:
    """For each square, an estimate of the chance of losing a unit there if that side brought its units against it.

    In an empty square that unit is the selected one, if it is a fighting unit of the other side.
    """
    mover = board.pieces.get(selected)
    if mover and (mover.side == side or not mover.kind.fights):
        mover = None
    for square in GRID.squares:
        if danger := threats.danger_in(board, ENEMY[side], square, mover):
            yield Threat(square, danger, percent(danger, is_estimate=True))
