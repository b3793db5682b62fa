"""Brigades, their commanders, and orders to several units at once."""

from collections.abc import Callable, Iterable, Sequence

from game.core.actions import Action, Refusal
from game.core.events import Changed, Event
from game.core.grid import Square
from game.core.sides import SIDES, Side
from game.tabletop.state import OFF, Commander, T, TabletopState, Troops

GROUPING = {"join": "UNIT UNIT", "muster": "UNIT", "dismiss": "UNIT"}


def brigades(state: TabletopState[T], side: Side) -> dict[int, list[T]]:
    """With the units that are gone."""
    found: dict[int, list[T]] = {}
    for unit in state.army(side):
        found.setdefault(unit.brigade, []).append(unit)
    return found


def half(count: int) -> int:
    return -(-count // 2)


def brigades_broken(state: TabletopState[T], side: Side) -> int:
    return sum(each == side for each, _ in state.broken)


def beaten(state: TabletopState[T], margin: Callable[[Sequence[T]], int], events: list[Event]) -> list[Side]:
    """At a turn's end, break the brigades that have no `margin` left. Returns the armies with half of theirs broken."""
    for side in SIDES:
        for number, units in brigades(state, side).items():
            if (side, number) not in state.broken and margin(units) <= 0:
                state.broken |= {(side, number)}
                if (commander := commander_of(state, units[0])) and commander.square != OFF:
                    events.append(Changed("brigade", commander.id, state.names(commander)))
    return [side for side in SIDES if brigades_broken(state, side) >= half(len(brigades(state, side)))]


def commander_of(state: TabletopState[T], unit: Troops) -> Commander | None:
    return next((each for each in state.commanders.values() if each[1:3] == (unit.side, unit.brigade)), None)


def under(state: TabletopState[T], commander: Commander) -> list[T]:
    return [unit for unit in state.standing(commander.side) if unit.brigade == commander.brigade]


def in_broken_brigade(state: TabletopState[T], unit: Troops) -> bool:
    return (unit.side, unit.brigade) in state.broken


def margins(state: TabletopState[T], side: Side, spare: Callable[[T], float]) -> tuple[float, float]:
    """For the computer: how much must still be taken from its weakest half to beat it, and from all its brigades."""
    each = sorted(
        0 if (side, number) in state.broken else 0.1 + sum(sorted(map(spare, units))[: half(len(units))])
        for number, units in brigades(state, side).items()
    )
    return sum(each[: half(len(each))]), sum(each)


def grouped(state: TabletopState[T]) -> list[T]:
    return [state.units[name] for name in state.group]


def groupings(state: TabletopState[T], unit: T, links: Sequence[T]) -> list[Action]:
    """The ways of making a group, or of giving it up, if those `links` could be added."""
    joins = [Action("join", unit.id, link.id) for link in links]
    return joins + [Action("muster", unit.id)] * bool(links) + [Action("dismiss", unit.id)] * bool(state.group)


def regroup(state: TabletopState[T], action: Action, whole: Iterable[T]) -> None:
    """`whole` is what a muster gathers."""
    more = [action.target] if action.verb == "join" else [unit.id for unit in whole]
    state.group = () if action.verb == "dismiss" else tuple(dict.fromkeys((*(state.group or [action.piece]), *more)))


def outside_the_group(state: TabletopState[T], name: str, rule: str) -> Refusal | None:
    stranger = state.group and name not in state.group
    return Refusal(f"{name} is not in the group. Give the group its order, or dismiss it", rule) if stranger else None


def neighbouring(state: TabletopState[T], chain: Sequence[T], others: Iterable[T]) -> list[T]:
    """Those of the others that could be the next link of a chain."""
    around = {square for link in chain for square in state.grid.neighbours[link.square]}
    return [unit for unit in others if unit.square in around and unit.brigade == chain[0].brigade and unit not in chain]


def whole_chain(state: TabletopState[T], chain: Sequence[T], others: Sequence[T]) -> list[T]:
    links = list(chain)
    while more := neighbouring(state, links, others):
        links += more
    return links


def stations(state: TabletopState[T], lead: T, goal: Square, group: Iterable[T]) -> list[tuple[T, Square]]:
    """Where each unit must go to keep station on the lead; the foremost first, so that they make room for the rest."""
    grid = state.grid
    across, down = grid.offset(lead.square, goal)

    def station(unit: T) -> Square:
        column = min(max(grid.column(unit.square) + across, 0), grid.columns - 1)
        return min(max(grid.row(unit.square) + down, 0), grid.rows - 1) * grid.columns + column

    def progress(unit: T) -> int:
        return grid.column(unit.square) * across + grid.row(unit.square) * down

    marching = sorted((unit for unit in group if unit.square != OFF), key=lambda unit: (-progress(unit), unit != lead))
    return [(unit, station(unit)) for unit in marching]


def best_post(state: TabletopState[T], commander: Commander, squares: Iterable[Square]) -> Square:
    """Of these squares, the one nearest to all his units; of equals his own, and then one with a unit in it."""
    ranges = [state.tape.ranges[unit.square] for unit in under(state, commander)]

    def remoteness(square: Square) -> tuple[float, bool, bool, Square]:
        total = sum([max(each[square], state.tape.scale) ** 1.5 for each in ranges])
        return total, square != commander.square, square not in state.at, square

    return min((commander.square, *squares), key=remoteness)
