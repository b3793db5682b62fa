"""Brigades, their commanders, and when they break."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil

from game.core.events import Changed, Event
from game.core.grid import OFF, Square
from game.core.sides import SIDES, Side
from game.tabletop import ties
from game.tabletop.facts import BRIGADE_BROKE, Wavering
from game.tabletop.pieces import Commander, T, Troops
from game.tabletop.state import AnyTabletop, Brigade, TabletopState


def brigades(state: TabletopState[T], side: Side) -> dict[int, list[T]]:
    """A side's units by the number of their brigade, including those that are gone."""
    found: dict[int, list[T]] = {}
    for unit in state.army(side):
        found.setdefault(unit.brigade, []).append(unit)
    return found


def half(count: int) -> int:
    """Half of a number, rounded up."""
    return ceil(count / 2)


def brigades_broken(state: AnyTabletop, side: Side) -> int:
    """How many of a side's brigades have broken."""
    return sum(brigade.side == side for brigade in state.broken)


def in_broken_brigade(state: AnyTabletop, unit: Troops) -> bool:
    """Whether the brigade that a unit belongs to has broken."""
    return (unit.side, unit.brigade) in state.broken


def break_brigades(state: TabletopState[T], margin: Callable[[Sequence[T]], int], events: list[Event]) -> None:
    """At a turn's end, break each brigade whose units leave it no `margin` of further losses."""
    for side in SIDES:
        for number, units in brigades(state, side).items():
            if Brigade(side, number) in state.broken or margin(units) > 0:
                continue
            state.broken |= {Brigade(side, number)}
            speaker = commander_of(state, units[0]) or units[0]
            present = [piece for piece in (speaker, *units) if piece.square != OFF]
            squares = state.square_names(*present) or state.grid.names[:1]
            events.append(Changed(BRIGADE_BROKE, speaker.id, tuple(squares)))


def warn_of_breaking(
    state: TabletopState[T], unit: T, margin: Callable[[Sequence[T]], int], events: list[Event]
) -> None:
    """Add an event if a unit that has just been put out of the fight leaves its brigade a `margin` of one, or none."""
    left = margin([each for each in state.army(unit.side) if each.brigade == unit.brigade])
    if left in (0, 1) and not in_broken_brigade(state, unit):
        events.append(Changed(Wavering(left), unit.id, state.square_names(unit)))


def beaten_armies(state: AnyTabletop) -> list[Side]:
    """The sides that have half of their brigades broken."""
    return [side for side in SIDES if brigades_broken(state, side) >= half(len(brigades(state, side)))]


def commander_of(state: AnyTabletop, unit: Troops | Commander) -> Commander | None:
    """The commander of a unit's brigade, on the board or not, or None if it has none."""
    for commander in state.commanders.values():
        if commander.side == unit.side and commander.brigade == unit.brigade:
            return commander
    return None


def under(state: TabletopState[T], commander: Commander) -> list[T]:
    """The units of a commander's brigade that are on the board."""
    return [unit for unit in state.standing(commander.side) if unit.brigade == commander.brigade]


def best_post(state: AnyTabletop, commander: Commander, squares: Iterable[Square]) -> Square:
    """Of these squares and his own, the one nearest to all his units; of equals his own, then one with a unit in it."""
    units = under(state, commander)
    if not units:
        return commander.square
    ranges = [state.tape.ranges[unit.square] for unit in units]

    def remoteness(square: Square) -> tuple[float, bool, bool]:
        distances = sum([max(each[square], state.tape.scale) ** 1.5 for each in ranges])
        return distances, square != commander.square, square not in state.at

    posts = {square: remoteness(square) for square in (commander.square, *squares)}
    least = min(posts.values())
    best = [square for square in posts if posts[square] == least]
    return min(best, key=ties.nearest_first(state.grid, commander.square, units[0].facing))
