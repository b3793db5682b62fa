"""Each legal action as something to point at, and what it would do."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from game.core.actions import END, Action
from game.core.grid import Square, in_squares
from game.core.sides import ENEMY, SIDES, Side
from game.core.view import Odds, Offer, Preview, Span, Volley
from game.core.words import listed, percent, signed
from game.rulesets.battleboard import fire, movement, volley
from game.rulesets.battleboard.display.cards import ground_at
from game.rulesets.battleboard.display.log import named
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinners
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.terrain import GRID

ENDINGS = {"move": "move", "react": "reaction", "allocate": "fire", "hinder": "hinder", "pursue": "pursuit"}
TITLES = {"return": "Return fire", "pursue": "Pursue"}
GOOD_ATTACK = 3
LEAVES = ("Then", "Leaves for good, and counts as lost")
TAKES_CITADEL = ("Then", "Takes the citadel, and wins")


def offer(board: Board, action: Action) -> Offer:
    if action == END:
        return Offer(action, "", None, f"End step: {ENDINGS[board.step]}", short_label="End step")
    piece = board.pieces[action.piece]
    match action.verb:
        case "move":
            return _move_offer(board, piece, action)
        case "deploy" | "flee":
            return Offer(action, piece.id, GRID.named[action.target], f"To {action.target}")
        case "fire":
            target = board.pieces[action.target]
            chance = percent(fire.to_hit(board, piece, target) / fire.DIE)
            return Offer(action, piece.id, target.square, f"Attack {target.id}", "attack", chance)
        case "support" | "hinder":
            label, tag = f"{action.verb.capitalize()} {action.target}", "+1" if action.verb == "support" else "−1"
            return Offer(action, piece.id, board.pieces[action.target].square, label, "aid", tag)
    labels = {"leave": "Leave the field", "light-horse": "Become light horse", "dig": "Dig earthworks"}
    return Offer(action, piece.id, None, labels.get(action.verb, f"Bridge to {action.target}"))


def _move_offer(board: Board, piece: Piece, action: Action) -> Offer:
    square = GRID.named[action.target]
    spent = in_squares(movement.route_to(board, piece, square).spent)
    label, variant = f"To {action.target}", "Move alone" if action.manner else ""
    if pinners(board, piece, square):
        return Offer(action, piece.id, square, label, "halt", spent, "pinned here", variant, art="pieces/pinned")
    return Offer(action, piece.id, square, label, "go", spent, "", variant)


def attempt(board: Board, piece: str, square: Square) -> Action:
    if board.step in ("deploy", "move", "react", "flee"):
        return Action("move" if board.step == "react" else board.step, piece, GRID.names[square])
    there = sorted(board.stacks[square], key=lambda other: not other.kind.fights)
    target = there[0] if there else board.pieces[piece]
    if board.step == "hinder":
        return Action("hinder", piece, target.id)
    supporting = board.step == "allocate" and there and target.side == board.pieces[piece].side
    return Action("support" if supporting else "fire", piece, target.id)


def preview(board: Board, action: Action) -> Preview:
    if action.verb == "move":
        return _move_preview(board, board.pieces[action.piece], action)
    if action.verb in ("fire", "support", "hinder"):
        after = board.copy()
        MACHINE.apply(after, action, [])
        return _shot_preview(board, after, action)._replace(volley=_volley(after))
    if action == END:
        return Preview(volley=_volley(board))
    piece = board.pieces.get(action.piece)
    if action.verb == "leave" and piece and (way := movement.way_out(board, piece)):
        return Preview(facts=(TAKES_CITADEL if movement.citadel_on(board, piece, way) is not None else LEAVES,))
    facts = {
        "light-horse": "Loses his value; fights as light horse",
        "bridge": "Builds it, instead of moving and firing",
        "dig": "Digs in, instead of moving and firing",
    }
    if action.verb in facts:
        return Preview(facts=(("Then", facts[action.verb]),))
    return Preview(facts=(("There", ground_at(board, GRID.named[action.target])),) if action.target else ())


def _volley(board: Board) -> Volley | None:
    if board.step not in volley.NAMING_STEPS or not board.attacks:
        return None
    assumed = []
    if board.step == "allocate" and MACHINE.steps["hinder"].wanted(board):
        assumed.append("no guns hinder")
    if any(len(fire.return_targets(board, unit)) > 1 for unit in fire.fired_at(board)):
        assumed.append("return fire goes where it hurts most")
    return Volley({side: volley.toll(board, side) for side in SIDES}, f"If {listed(assumed)}." if assumed else "")


def _move_preview(board: Board, piece: Piece, action: Action) -> Preview:
    route = movement.route_to(board, piece, GRID.named[action.target])
    if (citadel := movement.citadel_on(board, piece, route)) is not None:
        return Preview(
            ((piece.square, "0"), (citadel, in_squares(GRID.distance(piece.square, citadel)))), (TAKES_CITADEL,)
        )
    costs = [0, *accumulate(GRID.distance(*step) for step in pairwise(route.path[:-1])), route.spent]
    squares = ", ".join(GRID.names[square] for square in route.path)
    facts = [("Path", f"{squares}: costs {in_squares(route.spent)} of {in_squares(piece.kind.allowance)}")]
    if pinners(board, piece, route.end):
        facts.append(("There", f"Pinned by {movement.pinned_by(board, piece, route.end)}"))
    facts.append(("Ground", ground_at(board, route.end)))
    if overrun := [other.id for other in board.stacks[route.end] if other.side != piece.side]:
        facts.append(("Overruns", listed(overrun)))
    if not action.manner and (escort := movement.escort(board, piece, route.end)):
        facts.append(("With", listed(other.name or other.kind.label for other in escort)))
    return Preview(tuple(zip(route.path, map(in_squares, costs), strict=True)), tuple(facts))


def _shot_preview(board: Board, after: Board, action: Action) -> Preview:
    """The odds of the shot that the action makes or changes, as they would stand after it."""
    shooter = action.piece if action.verb == "fire" else action.target
    aimed_at = action.target if action.verb == "fire" else after.attacks.get(shooter)
    if aimed_at is None:
        return Preview(facts=(("Support", f"+1 to {shooter}, whatever it attacks"),))
    unit, target = after.pieces[shooter], after.pieces[aimed_at]
    first, *rest = fire.modifiers(after, unit, target)
    needed = fire.to_hit(after, unit, target)
    terrain = board.terrain_map.terrain[target.square]
    attack = f"Attack the {terrain.name}" if terrain.cover else "Attack in the open"
    odds = Odds(
        title=TITLES.get(board.step, attack) if action.verb == "fire" else f"{action.verb.capitalize()} the attack",
        parties=(*named(unit), Span(" on "), *named(target)),
        items=((first.reason, str(first.amount)), *((item.reason, signed(item.amount)) for item in rest)),
        needed=f"Hits on {faces(needed)}" if needed else "Cannot hit",
        faces=tuple(face < needed for face in range(fire.DIE)),
        chance=needed / fire.DIE,
        also=tuple(_other_chances(after, unit, target)),
    )
    return Preview(odds=odds)


def faces(needed: int) -> str:
    return "1" if needed == 1 else f"1–{needed}"


def _other_chances(board: Board, unit: Piece, target: Piece) -> Iterator[tuple[str, float, Side]]:
    if board.step == "return":
        return
    if others := [name for name, aimed_at in board.attacks.items() if aimed_at == target.id and name != unit.id]:
        yield f"With {listed(others)}", 1 - fire.survival(board, target), unit.side
    if board.step == "allocate" and (needed := fire.to_hit(board, unit, target)):
        guns = [
            each.id
            for each in board.standing(target.side)
            if each.kind.heavy_guns and not fire.bar_to_hindering(board, each, unit)
        ]
        hindered = board.copy()
        hindered.hinders = dict.fromkeys(guns, unit.id)
        if (less := fire.to_hit(hindered, unit, target)) < needed:
            yield f"If hindered by {listed(guns)}", less / fire.DIE, unit.side
    if board.step != "pursue":
        answer = fire.to_hit(board, target, unit) if unit in fire.return_targets(board, target) else 0
        yield f"Return fire, on {faces(answer)}" if answer else "No return fire", answer / fire.DIE, ENEMY[unit.side]


def caution(board: Board) -> str:
    """A good attack is at least an even chance, and no likelier to be answered than to hit."""
    if board.step not in ("allocate", "pursue"):
        return ""
    for action in MACHINE.decision(board).actions(board):
        unit, target = board.pieces[action.piece], board.pieces[action.target]
        if action.verb == "fire" and (needed := fire.to_hit(board, unit, target)) >= GOOD_ATTACK:
            answered = board.step == "allocate" and fire.in_reach(board, target) >> unit.square & 1
            if not answered or fire.to_hit(board, target, unit) <= needed:
                return f"{unit.id} {unit.kind.label} could still attack {target.id}, at {percent(needed / fire.DIE)}."
    return ""
