"""What holds a formation together, and where its groups stand when it changes (rule 7)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import AHEAD, OFF, STRAIGHT, Facing, Grid, Square
from game.core.words import spoken
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.terrain import SCALE
from game.rulesets.skirmish.units import ATTACK_COLUMN, CLOSED_COLUMN, COLUMNS, LINE, OPEN_COLUMN, SQUARE, Group
from game.tabletop.charges import walled_off
from game.tabletop.geometry import ahead, bearing, facing_towards, turned

HANDS = {"left": -1, "right": 1}
ATTACKING = 4
"""The fewest groups that can form an attack column."""


class Station(NamedTuple):
    group: Group
    square: Square
    facing: Facing

    @property
    def taken(self) -> Group:
        return self.group.at(self.square, self.facing)


def offset(grid: Grid, square: Square, facing: Facing, forward: int, right: int) -> Square | None:
    x, y = AHEAD[facing]
    return grid.beside(square, forward * x - right * y, forward * y + right * x)


def _linked(state: Battlefield, shape: str, one: Group, other: Group) -> bool:
    """In a column, `other` comes next after `one`."""
    if shape in COLUMNS:
        return state.tape.ranges[one.square][other.square] == SCALE
    if not state.in_contact(one, other) or walled_off(state.ground, one.square, other.square):
        return False
    abreast = not bearing(state.grid, one.square, one.facing, other.square)[0]
    return shape == SQUARE or (one.facing == other.facing and (abreast or shape == ATTACK_COLUMN))


def _parts(state: Battlefield, shape: str, groups: Sequence[Group]) -> Iterator[list[Group]]:
    left = list(groups)
    while left:
        part = [left.pop(0)]
        for each in part:
            joined = [other for other in (left[:1] if shape in COLUMNS else left) if _linked(state, shape, each, other)]
            part += joined
            left = [other for other in left if other not in joined]
        yield part


def _ordered(state: Battlefield, shape: str, groups: list[Group]) -> Formation:
    """An attack column that is down to one rank, or one file, is what it looks like."""
    if shape in (LINE, ATTACK_COLUMN):
        places = {each.id: bearing(state.grid, groups[0].square, groups[0].facing, each.square) for each in groups}
        groups = sorted(groups, key=lambda each: (-places[each.id][0], places[each.id][1]))
        ranks, files = (len(set(each)) for each in zip(*places.values(), strict=True))
        shape = LINE if ranks == 1 else CLOSED_COLUMN if files == 1 else shape
    return Formation(shape, tuple(each.id for each in groups))


def holding(state: Battlefield, formation: Formation) -> list[Formation]:
    """What there is of a formation, as its groups now stand."""
    groups = [each for name in formation.members if (each := state.units[name]).square != OFF and not each.broken]
    parts = [_ordered(state, formation.shape, part) for part in _parts(state, formation.shape, groups) if part[1:]]
    return [formation] if [each[:2] for each in parts] == [formation[:2]] else parts


def dress(state: Battlefield) -> None:
    state.formations = tuple(part for each in state.formations for part in holding(state, each))


def replace(state: Battlefield, unit: Group, *formations: Formation) -> None:
    """Those in place of the one that the group is in."""
    state.formations = (*(each for each in state.formations if unit.id not in each.members), *formations)


def leave(state: Battlefield, unit: Group) -> None:
    shape, members, _ = state.formation(unit)
    if shape:
        replace(state, unit, *holding(state, Formation(shape, tuple(name for name in members if name != unit.id))))


def front(state: Battlefield, unit: Group) -> list[Group]:
    """Those of its formation that have no comrades before them."""
    shape, groups = state.formation(unit).shape, state.body(unit)
    squares = {each.square for each in groups}
    if shape in COLUMNS:
        return groups[:1]
    return [each for each in groups if ahead(state.grid, each.square, each.facing) not in squares]


def turning(state: Battlefield, unit: Group, facing: Facing) -> tuple[Formation, list[Station]] | Refusal:
    """Every group turns where it stands. So a line becomes an open column, and a straight open column a line."""
    (shape, members, _), groups, quarters = state.formation(unit), state.body(unit), (facing - unit.facing) % 4
    stations = [Station(each, each.square, turned(each.facing, quarters)) for each in groups]
    if not quarters or shape == SQUARE:
        return Refusal("A square faces every way" if quarters else f"{unit.id} faces that way already", "8.2")
    if not shape or quarters == 2:
        return Formation(shape, members[::-1]), stations
    if shape == LINE and OPEN_COLUMN in unit.kind.shapes:
        return Formation(OPEN_COLUMN, members[:: 1 if quarters == 3 else -1]), stations
    straight = all(
        each.facing == unit.facing and not bearing(state.grid, unit.square, unit.facing, each.square)[1]
        for each in groups
    )
    if shape == OPEN_COLUMN and straight:
        return Formation(LINE, members), stations
    return Refusal("Only a line of drilled troops, or a straight open column, can turn to a flank", "7.3")


def wheeling(state: Battlefield, unit: Group, hand: int) -> list[Station] | None:
    """A quarter turn about the front corner on that hand. None if it would leave the board."""
    grid, pivot = state.grid, front(state, unit)[0 if hand < 0 else -1]
    stations, facing = [], turned(pivot.facing, hand)
    for each in state.body(unit):
        square = offset(grid, pivot.square, facing, *bearing(grid, pivot.square, pivot.facing, each.square))
        if square is None:
            return None
        stations.append(Station(each, square, facing))
    return stations


def _places(shape: str, count: int, hand: int) -> list[tuple[int, int, int]]:
    """From the leading group: how far forward, how far to the right, and the quarters that it is turned by."""
    if shape == LINE or shape in COLUMNS:
        return [(0, hand * place, 0) if shape == LINE else (-place, 0, 0) for place in range(count)]
    width = -(-count // 2)
    places = []
    for rank, file in (divmod(place, width) for place in range(count)):
        outward = (
            hand
            if (rank, file) == (0, width - 1) and file
            else -hand
            if (rank, file) == (1, 0) and count > 3
            else 2 * rank
        )
        places.append((-rank, hand * file, outward * (shape == SQUARE)))
    return places


def forming(state: Battlefield, unit: Group, shape: str, hand: int) -> list[Station] | Refusal:
    """On the head of a column, or else on this group. It comes first, and the rest in order of their places."""
    now, groups, grid = state.formation(unit).shape, state.body(unit), state.grid
    if shape not in unit.kind.shapes:
        return Refusal(f"Troops of that kind form no {spoken(shape)}", "7.1")
    if not now or shape == now:
        return Refusal("It is in that formation already" if now else "A group by itself has no formation", "7.3")
    if shape == ATTACK_COLUMN and len(groups) < ATTACKING:
        return Refusal("An attack column takes four groups or more", "7.1")
    if now in COLUMNS and shape in COLUMNS:
        return [Station(each, each.square, each.facing) for each in groups]
    lead = groups[0] if now in COLUMNS else unit
    places = [
        (square, turned(lead.facing, quarters))
        for forward, right, quarters in _places(shape, len(groups), hand)
        if (square := offset(grid, lead.square, lead.facing, forward, right)) is not None
    ]
    if len(places) < len(groups):
        return Refusal("There is no room for that formation", "7.3")
    staying = {each.square: each for each in groups if each.square in dict(places)}
    going = sorted(
        (each for each in groups if each.square not in staying),
        key=lambda each: grid.distance(lead.square, each.square),
    )
    return [Station(staying.get(square) or going.pop(0), square, facing) for square, facing in places]


def joining(state: Battlefield, host: Group, unit: Group) -> Iterator[tuple[Formation, Station]]:
    """Each place that a group could take in the host's formation, or beside the host. The likeliest come first."""
    (shape, members, _), groups, grid = state.formation(host), state.body(host), state.grid
    for square in (unit.square, *grid.neighbours[unit.square]):
        beside = next((each for each in groups if grid.distance(each.square, square) == STRAIGHT), None)
        for new in () if beside is None else [shape] if shape else host.kind.shapes[:2]:
            assert beside
            last, outward = groups[-1], facing_towards(grid, beside.square, square)
            if new in COLUMNS:
                if square == ahead(grid, last.square, turned(last.facing, 2)):
                    yield Formation(new, (*members, unit.id)), Station(unit, square, last.facing)
            elif _linked(
                state,
                new,
                beside,
                (station := Station(unit, square, outward if new == SQUARE else beside.facing)).taken,
            ):
                yield _ordered(state, new, [*groups, station.taken]), station
