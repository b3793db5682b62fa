"""The reasons for preferring a plan that lie in where it leaves the pieces."""

from collections.abc import Iterator

from game.core.grid import SquareSet
from game.core.planning import Reason
from game.core.sides import ATTACKER, ENEMY, Side
from game.core.words import counted, listed, percent
from game.rulesets.battleboard import movement, threats, victory, volley
from game.rulesets.battleboard.marshal.courses import DECISIVE, NOTICEABLE, Comparison, Twins, in_words
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.shots import backing_of
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.tactics.marches import NO_WAY, moves_to
from game.rulesets.battleboard.wording import sentence


def losses(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each friend that is kept on the board, and each enemy that is overrun."""
    for piece in comparison.start.pieces.values():
        fate = comparison.better.board.pieces[piece.id].fate
        other_fate = comparison.other.board.pieces[piece.id].fate
        who = comparison.called(piece)
        if piece.side == comparison.side and other_fate and not fate:
            yield Reason(
                praise=f"This keeps {who} in the battle.",
                blame=f"Sending {who} off the field counts as a loss.",
                weight=piece.worth + 1,
                pieces=(piece.id,),
            )
        elif piece.side != comparison.side and fate and not other_fate:
            yield Reason(
                praise=f"This overruns {who}.",
                blame=f"You could have overrun {who}.",
                weight=piece.worth + 1,
                pieces=(piece.id,),
            )


def walls(comparison: Comparison) -> Iterator[Reason]:
    """A reason if the attacker gets more units inside the walls, or the defender closes them or the citadel."""
    if comparison.side != ATTACKER:
        yield from _closing(comparison, comparison.start.terrain_map.citadels, "the citadel", DECISIVE)
        yield from _closing(comparison, comparison.start.terrain_map.fortified, "a way inside the walls", 2.0)
        return
    inside = victory.lodged(comparison.better.board)
    otherwise = victory.lodged(comparison.other.board)
    if inside > otherwise:
        carried = percent(victory.chance_to_storm(inside))
        lodgement = f"{in_words(inside)} of your units inside the walls: {carried} to carry the place"
        yield Reason(
            praise=f"This puts {lodgement}.",
            blame=f"You could have had {lodgement}.",
            weight=3.0 * (inside - otherwise),
        )


def _closing(comparison: Comparison, squares: SquareSet, name: str, weight: float) -> Iterator[Reason]:
    """A reason if only the better plan keeps the attacker out of these squares, which go by that name."""
    intruders = _able_to_enter(comparison.other.board, squares)
    if intruders and not _able_to_enter(comparison.better.board, squares):
        who = comparison.called(intruders[0])
        yield Reason(
            praise=f"This closes {name} to {who}.",
            blame=f"This leaves {name} open to {who}.",
            weight=weight,
            pieces=(intruders[0].id,),
        )


def _able_to_enter(board: Board, squares: SquareSet) -> list[Piece]:
    """The attacker's units that could move into any of these squares."""
    return [
        unit
        for unit in board.units_in(board.fighting[ATTACKER] & ~squares)
        if not pinned(board, unit) and movement.destinations(board, unit) & squares
    ]


def exposure(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each of one's own pieces that the enemy could do less to in his next phase."""
    for twins in comparison.pieces(comparison.side):
        if twins.better.kind.fights:
            yield from _out_of_reach(comparison, twins)
        else:
            yield from _guarded(comparison, twins)


def _out_of_reach(comparison: Comparison, unit: Twins) -> Iterator[Reason]:
    """A reason if the better plan keeps a unit out of some enemy's reach, and so in noticeably less danger."""
    blows = threats.blows(comparison.better.board, unit.better)
    other_blows = threats.blows(comparison.other.board, unit.other)
    danger = volley.any_hit(blow.to_hit for blow in blows)
    other_danger = volley.any_hit(blow.to_hit for blow in other_blows)
    still_in_reach = {blow.unit.id for blow in blows}
    escaped = [blow.unit for blow in other_blows if blow.unit.id not in still_in_reach]
    if escaped and other_danger > danger + NOTICEABLE:
        who = comparison.called(unit.better)
        enemies = listed(map(comparison.called, escaped[:2]))
        risk = percent(other_danger, is_estimate=True)
        yield Reason(
            praise=f"This keeps {who} out of reach of {enemies}.",
            blame=f"This leaves {who} in reach of {enemies}: {risk} to lose them if he attacks.",
            weight=0.45 * (other_danger - danger) * (unit.better.worth + 1),
            pieces=(unit.better.id, *(enemy.id for enemy in escaped[:2])),
        )


def _guarded(comparison: Comparison, attachment: Twins) -> Iterator[Reason]:
    """A reason if the enemy could overrun an attachment after the other plan, and not after the better one."""
    raiders = _raiders(comparison.other.board, attachment.other)
    if raiders and not _raiders(comparison.better.board, attachment.better):
        who = comparison.called(attachment.better)
        raider = comparison.called(raiders[0])
        yield Reason(
            praise=f"This keeps {who} from being overrun by {raider}.",
            blame=f"This leaves {who} unguarded, in reach of {raider}.",
            weight=0.5 * attachment.better.worth,
            pieces=(attachment.better.id, raiders[0].id),
        )


def _raiders(board: Board, attachment: Piece) -> list[Piece]:
    """The enemy units that could overrun an attachment."""
    enemies = board.units_in(board.fighting[ENEMY[attachment.side]])
    return [unit for unit in enemies if attachment.square in threats.posts(board, unit)]


def clock(comparison: Comparison) -> Iterator[Reason]:
    """A reason if the side that would lose at nightfall goes to fight, or the side that would win keeps away."""
    better = comparison.better
    other = comparison.other
    march = _march(better.board, comparison.side)
    other_march = _march(other.board, comparison.side)
    turns = comparison.start.options.turns - comparison.start.turn
    night = f"Night falls in {counted(turns, 'turn')}" if turns else "Night falls after this turn"
    if victory.winner_at_nightfall(comparison.start) == comparison.side:
        if march > other_march and turns <= 3:
            yield Reason(
                praise=f"{night}, and the day is yours if nothing changes: this keeps him at a distance.",
                blame=f"{night}, and the day was yours: there was no need to go nearer.",
                weight=1.5,
            )
    elif march < other_march or (better.dangers and not other.dangers):
        urgent = turns <= other_march + 4 and not other.dangers
        bridges = any(action.verb == "bridge" for action in better.orders)
        deed = "the bridge shortens the march" if bridges else "this closes the distance"
        yield Reason(
            praise=f"{night}, and as things stand you lose then: {deed}.",
            blame=f"This lets the clock run. {night}, and as things stand you lose then.",
            weight=DECISIVE / 2 if urgent else 0.25,
            about_the_clock=True,
        )


def _march(board: Board, side: Side) -> float:
    """The moves that a side's units need, on average, to come to grips with the enemy."""
    goals = board.terrain_map.touched_by(board.fighting[ENEMY[side]])
    units = board.units_in(board.fighting[side])
    moves = [moves_to(board.terrain_map, unit.kind, goals)[unit.square] for unit in units]
    return sum(moves) / len(moves) if moves else NO_WAY


def posts(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each of one's own units that has better ground, and each that has better attachments."""
    for twins in comparison.units(comparison.side):
        yield from _better_ground(comparison, twins)
        yield from _better_backing(comparison, twins)


def _better_ground(comparison: Comparison, unit: Twins) -> Iterator[Reason]:
    """A reason if only the better plan has heavy guns on a hill, or a threatened unit in cover."""
    who = comparison.called(unit.better)
    terrain = comparison.better.board.terrain_map.terrain[unit.better.square]
    otherwise = comparison.other.board.terrain_map.terrain[unit.other.square]
    if unit.better.kind.heavy_guns and terrain.name == "hill" and otherwise.name != "hill":
        yield Reason(
            praise=f"From the hill, {who} can fire four squares.",
            blame=sentence(f"{who} could be on a hill, and fire four squares."),
            weight=1.0,
            pieces=(unit.better.id,),
        )
    elif terrain.cover and not otherwise.cover and threats.blows(comparison.other.board, unit.other):
        yield Reason(
            praise=f"This gives {who} the cover of {terrain.label}.",
            blame=f"This leaves {who} in the open, and not in the cover of {terrain.label}.",
            weight=0.45,
            pieces=(unit.better.id,),
        )


def _better_backing(comparison: Comparison, unit: Twins) -> Iterator[Reason]:
    """A reason if a unit's attachments add more to its number to hit after the better plan."""
    company = comparison.better.board.stacks[unit.better.square]
    other_company = comparison.other.board.stacks[unit.other.square]
    gain = backing_of(company).bonus - backing_of(other_company).bonus
    if gain > 0:
        there_anyway = {piece.id for piece in other_company}
        newcomers = [piece for piece in company if backing_of([piece]).bonus and piece.id not in there_anyway]
        together = f"With {listed(map(comparison.called, newcomers))}, {comparison.called(unit.better)}"
        yield Reason(
            praise=f"{together} add {gain} to their number to hit.",
            blame=f"{together} would add {gain} to their number to hit.",
            weight=0.2 * gain,
            pieces=(unit.better.id, *(piece.id for piece in newcomers)),
        )


def pins(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each enemy unit that only the better plan pins."""
    for enemy, twin in comparison.units(ENEMY[comparison.side]):
        if pinned(comparison.better.board, enemy) and not pinned(comparison.other.board, twin):
            who = comparison.called(enemy)
            yield Reason(
                praise=f"This pins {who}.",
                blame=f"This leaves {who} free to move.",
                weight=0.5 if enemy.kind.arm == "horse" else 0.3,
                pieces=(enemy.id,),
            )


def openings(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each enemy unit that more of one's own could attack in their next phase."""
    for enemy, twin in comparison.units(ENEMY[comparison.side]):
        many = len(threats.blows(comparison.better.board, enemy))
        few = len(threats.blows(comparison.other.board, twin))
        if many > few:
            opening = f"{in_words(many)} of your units within a move of {comparison.called(enemy)}"
            yield Reason(
                praise=f"This brings {opening}.",
                blame=f"You could have had {opening}.",
                weight=0.12 * (many - few),
                pieces=(enemy.id,),
            )


def cohesion(comparison: Comparison) -> Iterator[Reason]:
    """Reasons if units keep a friend beside them. That matters most to a leader, who needs one to flee to."""
    board = comparison.better.board
    joined = [
        unit
        for unit, twin in comparison.units(comparison.side)
        if _has_neighbour(board, unit) and not _has_neighbour(comparison.other.board, twin)
    ]
    threatened = [unit for unit in joined if threats.blows(board, unit)]
    leaders = [piece for unit in threatened for piece in board.stacks[unit.square] if piece.lv]
    for leader in leaders:
        who = comparison.called(leader)
        yield Reason(
            praise=f"This gives {who} a unit to flee to.",
            blame=f"This leaves {who} with no unit to flee to.",
            weight=1.0,
            pieces=(leader.id,),
        )
    if joined:
        who = comparison.called(joined[0])
        yield Reason(
            praise=f"This keeps a friend beside {who}.",
            blame=f"This leaves {who} with no friend beside them.",
            weight=0.1,
            pieces=(joined[0].id,),
        )


def _has_neighbour(board: Board, unit: Piece) -> bool:
    """Whether a unit touches a fighting unit of its own side."""
    return bool(board.terrain_map.touching[unit.square] & board.fighting[unit.side])


ALL_KINDS = (losses, walls, exposure, clock, posts, pins, openings, cohesion)
"""Reasons of equal weight are told in this order."""
