"""The parts of a view, a card and a preview that every tabletop ruleset makes in the same way."""

import collections
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from game.core.actions import Action
from game.core.events import Modifier
from game.core.grid import FACINGS, Square, SquareSet, squares_in
from game.core.ground import OPEN
from game.core.sides import ENEMY, SIDES, Side
from game.core.view import Arrow, Chip, Counter, Notice, Odds, Offer, Span, Tabulation, Tally, Text, Threat, View, Zone
from game.core.words import counted, signed, spoken
from game.tabletop import objectives
from game.tabletop.brigades import brigades, brigades_broken, half
from game.tabletop.chronicle import named
from game.tabletop.handfuls import DIE, at_least
from game.tabletop.state import OFF, Commander, Marker, T, TabletopState
from game.tabletop.terrain import Feature

Also = Iterable[tuple[str, float, Side]]


def on_the_board(square: Square) -> Square | None:
    return None if square == OFF else square


def token(piece: Commander | Marker, art: str, badge: str = "", done: bool = False) -> Counter:
    label = spoken(piece.kind).capitalize()
    return Counter(piece.id, piece.side, art, label, on_the_board(piece.square), True, badge, done=done)


def _flags(state: TabletopState[Any]) -> tuple[tuple[Square, Side], ...]:
    return tuple((square, objectives.holder(state, square)) for square in sorted(state.ground.objectives))


def _aim(state: TabletopState[Any], beating: str) -> str:
    at_night = "with more objectives" if state.ground.objectives else "that has lost the smaller share"
    return f"{beating} After turn {state.turns}, the side {at_night} wins."


def _verdict(state: TabletopState[Any], beaten: str) -> str:
    if state.outcome is None:
        return ""
    winner, reason = state.outcome.winner, state.outcome.reason
    if winner is None:
        return "Night fell with nothing between them." if reason == "nightfall" else "Both armies were beaten at once."
    if reason != "nightfall":
        return ("The {} gave up the field." if reason == "conceded" else beaten).format(ENEMY[winner])
    held = sum(side == winner for _, side in _flags(state))
    if 2 * held > len(state.ground.objectives):
        return f"Night fell with the {winner} holding {counted(held, 'objective')}."
    return f"Night fell with the {winner}'s losses the lighter."


def arcs(seen: SquareSet, whole: SquareSet) -> tuple[Zone, ...]:
    return Zone("fire", frozenset(squares_in(seen))), Zone("blind", frozenset(squares_in(whole & ~seen)))


def earshot(state: TabletopState[Any], commander: Commander | None, radius: float) -> tuple[Zone, ...]:
    if commander is None or commander.square == OFF:
        return ()
    return (Zone("command", frozenset(squares_in(state.tape.within[commander.square, radius]))),)


def states(so: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(name for name, true in so.items() if true)


def trail(start: Square, squares: Iterable[Square]) -> tuple[tuple[Square, str], ...]:
    way = (start, *squares)
    return tuple((square, "") for square in way) if len(way) > 1 else ()


def facing_offer(state: TabletopState[Any], action: Action, label: str = "") -> Offer:
    label = label or f"Face {action.target}"
    return Offer(action, action.piece, state.task.square, label, facing=FACINGS.index(action.target))


def attack_offer(state: TabletopState[Any], action: Action, label: str, tag: str) -> Offer:
    return Offer(action, action.piece, state.piece(action.target).square, f"{label} {action.target}", "attack", tag)


def attempt(state: TabletopState[Any], piece: str, square: Square, attack: str, go: str = "move") -> Action:
    there = state.at.get(square)
    if piece in state.units and there and there.side != state.units[piece].side:
        return Action(attack, piece, there.id)
    return Action(go, piece, state.grid.names[square])


def parties(state: TabletopState[Any], unit: str, target: str) -> Text:
    return *named(state, unit), Span(" at ", "quiet"), *named(state, target)


def itemised(modifiers: Iterable[Modifier]) -> tuple[tuple[str, str], ...]:
    return tuple((reason, signed(amount)) for reason, amount in modifiers)


def dice(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def handful(title: str, who: Text, modifiers: Iterable[Modifier], needed: int, also: Also) -> Odds:
    faces = tuple(face >= needed for face in range(1, DIE + 1))
    return Odds(title, who, itemised(modifiers), f"Each hits on {needed}+", faces, at_least(needed), tuple(also))


def fallen(state: TabletopState[T], side: Side, counter: Callable[[T], Counter]) -> tuple[Counter, ...]:
    return tuple(counter(unit)._replace(facing=None) for unit in state.army(side) if state.gone(unit))


def brigade_tally(state: TabletopState[T], side: Side, counter: Callable[[T], Counter]) -> Tally:
    count = len(brigades(state, side))
    note = f"beaten at {counted(half(count), 'brigade')}"
    return Tally(brigades_broken(state, side), count, half(count) or None, note, fallen(state, side, counter))


def initiative(state: TabletopState[Any]) -> Notice:
    return Notice("First", chips=(Chip(state.scenario.armies[state.first].name, state.first),))


def joining(state: TabletopState[Any], action: Action) -> Offer:
    square = state.units[action.target].square
    return Offer(action, action.piece, square, f"Add {action.target}", "aid", "+", variant="Add units")


def uncertain_move(action: Action, square: Square, chance: float, easy: bool) -> Offer:
    """One that is rolled for. It is lit the most if it is likely, and leaves the unit something else to do."""
    label, tag = f"To {action.target}", f"{max(1, min(99, round(100 * chance)))}" * (chance < 1 - 1e-9)
    return Offer(action, action.piece, square, label, "farthest" if chance < 0.5 else "go" if easy else "far", tag)


def ground_table(heading: str, features: Mapping[str, Feature], goings: Mapping[str, str]) -> Tabulation:
    rows = (
        (spoken(name).capitalize(), goings.get(each.going, each.going), each.cover or "none")
        for name, each in features.items()
    )
    pictures = tuple("" if name == OPEN else f"terrain/{name}" for name in features)
    return Tabulation((heading, "Going", "Cover"), tuple(rows), pictures)


def view(
    state: TabletopState[Any],
    track: tuple[str, ...],
    place: int,
    counters: Iterable[Counter],
    arrows: Iterable[Arrow],
    tally: Callable[[Side], Tally],
    winning: tuple[str, str],
) -> View:
    """`winning` says how an army is beaten; and how one was, with {} for its side."""
    return View(
        ground=state.ground,
        centre_line=None,
        turn=state.turn,
        turns=state.turns,
        track=("The battle is over",) if state.outcome else track,
        place=0 if state.outcome else place,
        counters=tuple(counters),
        arrows=tuple(arrows),
        tallies={side: tally(side) for side in SIDES},
        aim=_aim(state, winning[0]),
        verdict=_verdict(state, winning[1]),
        flags=_flags(state),
    )


def threats(reaches: Iterable[SquareSet]) -> list[Threat]:
    """Squares graded by how many units could strike them, given where each unit could. Four is as bad as any."""
    counts = collections.Counter(square for reach in reaches for square in squares_in(reach))
    return [Threat(square, min(1, count / 4), f"×{count}" if count > 1 else "") for square, count in counts.items()]
