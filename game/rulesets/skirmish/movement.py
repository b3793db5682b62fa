"""Where the active group or formation can move, charge, wheel and form (rules 7.3, 8 and 10.1)."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import ceil

from game.core.actions import Refusal
from game.core.caching import Lazy
from game.core.grid import STRAIGHT, Facing, Square, SquareSet, square_set
from game.core.sides import ENEMY, SIDES
from game.core.words import spoken
from game.rulesets.skirmish import fisticuffs, formations
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.paces import Pace, paces
from game.rulesets.skirmish.routes import Marcher, Route, routes
from game.rulesets.skirmish.state import AMBUSH, Battlefield
from game.rulesets.skirmish.terrain import GOOD, HEAVY, ROAD, SCALE, goings, heavy_going
from game.rulesets.skirmish.units import ARRIVED, ATTACK_COLUMN, COLUMNS, GUN, LINE, SQUARE, TRAIN, Group
from game.tabletop import charges
from game.tabletop.geometry import COMPASS, facing_towards, turned
from game.tabletop.paths import Path, reach

ROUNDABOUT = 6
"""Inches. A group may go this much out of its way to its place in a formation."""
SURE = 3
"""The groups that need no roll to change formation, the leading one included."""


def ground_bar(state: Battlefield, unit: Group, square: Square) -> Refusal | None:
    if state.ways(unit).closed >> square & 1:
        return Refusal(f"Only men on foot may enter a {spoken(state.ground.terrain(square))}", "8.3")
    return None


def way_to(state: Battlefield, unit: Group, square: Square) -> Path | None:
    """To its place in a formation."""
    allowance = state.grid.distance(unit.square, square) * SCALE / STRAIGHT + ROUNDABOUT
    ways = reach(state.ways(unit), unit.square, allowance, state.held[ENEMY[unit.side]], 0)
    return ways.path(square) if square in ways.needs else None


class Moves:
    def __init__(self, state: Battlefield) -> None:
        self.state, self.activation, self.unit = state, state.acting, state.units[state.acting.unit]
        self.formation, self.groups = state.formation(self.unit), state.body(self.unit)
        self.shape, self.own = self.formation.shape, square_set(each.square for each in self.groups)
        self.others, self.fronts = state.occupied & ~self.own, charges.frontage(state, ENEMY[self.unit.side])
        self.forbidden = {each.id: charges.forbidden(state, each, self.fronts) | self.others for each in self.groups}
        self.footing = max(goings(state.ground)[each.square] for each in self.groups)
        self._paces: Lazy[tuple[int, str], list[Pace]] = Lazy(
            lambda over: list(paces(self.groups, self.shape, self.activation, *over))
        )
        self._enough = Lazy(self._choose_paces)

    @staticmethod
    @lru_cache(maxsize=1)
    def of(state: Battlefield) -> "Moves":
        """Kept for the next caller, so only for a field that will not change, such as one that is on show."""
        return Moves(state)

    @cached_property
    def bar(self) -> Refusal | None:
        """To going anywhere."""
        if not self.activation.actions + self.activation.strides:
            return Refusal("It has no action left", "6.3")
        if AMBUSH not in self.activation.boons and any(ARRIVED in each.marks for each in self.groups):
            return Refusal("A group does not move in the turn in which it comes on", "6.4")
        if self.shape and self.footing == HEAVY:
            return Refusal("In heavy going, groups move one by one", "8.3")
        return None

    def paces(self, route: Route) -> list[Pace]:
        """Those that could make it. Nobody walks for more actions than are sure to be enough."""
        return self._enough[route.going, route.obstacle, route.need]

    def _choose_paces(self, key: tuple[int, str, float]) -> list[Pace]:
        (going, obstacle, need), found = key, list[Pace]()
        for pace in self._paces[max(going, min(self.footing, GOOD)), obstacle]:
            sure = found and found[-1].chance(need) == 1 and not (pace.gait and need)
            found += [pace] * (pace.most >= need or not need) * (not sure)
        return found

    def _search(self, guide: Group, facings: Sequence[Facing], others: Sequence[Group] = ()) -> dict[Square, Route]:
        state, side = self.state, self.unit.side
        allowance = max((pace.most for pace in self._paces[ROAD, ""]), default=0)
        barred = state.held[ENEMY[side]] | self.own * (self.shape in COLUMNS)
        barred |= heavy_going(state.ground) if self.shape else 0
        formed = square_set(state.units[name].square for each in state.formations for name in each.members)
        shunned = (state.held[side] if self.shape else formed) & ~self.own
        marcher = Marcher(
            guide.afoot, guide.square, tuple(each.square - guide.square for each in others), tuple(facings)
        )
        return routes(state.ground, marcher, allowance, barred, self.fronts, shunned)

    @cached_property
    def routes(self) -> dict[Square, Route]:
        """By where they take the guide: the head of a column, or else the group that was activated."""
        unit, head, tail = self.unit, self.groups[0], self.groups[-1]
        if self.bar or self.shape == SQUARE:
            return {}
        if self.shape in COLUMNS:
            back = self._search(tail, [turned(tail.facing, 2)]) if unit.afoot else {}
            found = {square: route._replace(backwards=True) for square, route in back.items()}
            onward = self._search(head, [head.facing]).items()
            return found | {end: way for end, way in onward if end not in found or way.need <= found[end].need}
        if self.shape:
            facings = [unit.facing, turned(unit.facing, 2)][: 1 + unit.afoot]
            return self._search(unit, facings, [each for each in self.groups if each.id != unit.id])
        enemy = next(self.state.nearest(unit.square, ENEMY[unit.side]), unit)
        towards = facing_towards(self.state.grid, unit.square, enemy.square, unit.facing)
        return self._search(
            unit, list(dict.fromkeys((towards, unit.facing, *COMPASS))) if unit.afoot else [unit.facing]
        )

    def marches(self, route: Route, steps: int | None = None) -> list[tuple[Group, list[Square], Facing]]:
        """Each group, the foremost first, with the squares that it goes through and the way that it ends facing."""
        squares = [square for square, _ in route.path[:steps]]
        if not squares:
            return [(each, [], each.facing) for each in self.groups]
        if self.shape in COLUMNS:
            groups = self.groups[:: -1 if route.backwards else 1]
            trail = [(each.square, turned(each.facing, 2 * route.backwards)) for each in reversed(groups)]
            trail += zip(squares, route.facings, strict=False)
            ways = (trail[len(groups) - place :][: len(squares)] for place in range(len(groups)))
            return [(each, [square for square, _ in way], way[-1][1]) for each, way in zip(groups, ways, strict=True)]
        facing = route.facings[len(squares) - 1]
        groups = self.groups[:: 1 if facing == self.unit.facing else -1]
        return [(each, [square + each.square - self.unit.square for square in squares], facing) for each in groups]

    def stations(self, route: Route, steps: int | None = None) -> list[Station]:
        return [Station(each, (each.square, *way)[-1], facing) for each, way, facing in self.marches(route, steps)]

    def may_stand(self, stations: Sequence[Station]) -> bool:
        return not any(self.forbidden[each.id] >> square & 1 and square != each.square for each, square, _ in stations)

    @cached_property
    def destinations(self) -> dict[Square, Route]:
        closed = self.forbidden[self.unit.id] if self.shape not in COLUMNS else 0
        return {
            square: route
            for square, route in self.routes.items()
            if not closed >> square & 1
            and self.paces(route)
            and (not self.shape or self.may_stand(self.stations(route)))
        }

    def move_bar(self, square: Square) -> Refusal:
        if self.shape == SQUARE:
            return Refusal("A square does not move. Change its formation first", "7.1")
        bar = (
            self.bar or ground_bar(self.state, self.unit, square) or charges.standing_bar(self.state, self.unit, square)
        )
        route = self.routes.get(square)
        if not bar and self.shape and goings(self.state.ground)[square] == HEAVY:
            return Refusal("A formation cannot move into heavy going. Its groups must go alone", "8.3")
        if not bar and route and not self.may_stand(self.stations(route)):
            return Refusal("There is no room there for the whole formation", "8.2")
        if not bar and route and route.obstacle:
            return Refusal("An obstacle takes two actions at a walk, and one of the dice is lost", "8.3")
        return bar or Refusal("No roll that it has left could take it there, going the way that it faces", "8.2")

    def charge(self, target: Group) -> tuple[Route, Facing] | Refusal:
        """With the way that it ends facing."""
        if self.unit.arm in (GUN, TRAIN) or self.shape == SQUARE:
            return Refusal("Guns, wagons and squares do not charge", "10.1")
        found = ((route, facing) for route, facing in self._onsets(target) if self.paces(route))
        best = min(found, key=lambda each: each[0].need, default=None)
        return self.bar or best or Refusal("It cannot reach the side of that enemy that it would strike", "10.1")

    def _onsets(self, target: Group) -> Iterator[tuple[Route, Facing]]:
        rigid = self.shape in (LINE, ATTACK_COLUMN)
        for each in formations.front(self.state, self.unit):
            if (contact := charges.contact(self.state, each.square, target)) is None:
                continue
            square, facing = contact
            route = (
                Route() if square == each.square else self.routes.get(square + (self.unit.square - each.square) * rigid)
            )
            if route is None or route.backwards or (rigid and {each.facing, *route.facings} != {facing}):
                continue
            if not square_set(station.square for station in self.stations(route)) & self.others:
                yield route, facing

    def onset(self, stations: Sequence[Station], gait: int) -> Battlefield:
        """The field as the fisticuffs would begin."""
        trial = self.state.copy()
        for each in stations:
            trial.march(each.group._replace(gait=gait), [each.square], each.facing, "charge", [])
        trial.fights, trial.spurs = fisticuffs.contacts(trial, trial.units[self.unit.id]), dict.fromkeys(SIDES, 0)
        return trial

    def _reachable(self, stations: Sequence[Station]) -> bool:
        return self.may_stand(stations) and all(way_to(self.state, *each[:2]) is not None for each in stations)

    def wheel(self, hand: int) -> tuple[list[Station], int, Pace] | Refusal:
        """Where it would stand, the inches that are still wanted, and one action's pace."""
        if self.shape not in (LINE, ATTACK_COLUMN):
            return Refusal("Only a line or an attack column wheels on the spot", "8.2")
        stations = formations.wheeling(self.state, self.unit, hand)
        if self.bar or stations is None or not self._reachable(stations):
            return self.bar or Refusal("There is no room to wheel that way", "8.2")
        going = max(GOOD, *(goings(self.state.ground)[each.square] for each in stations))
        pace = next((each for each in self._paces[going, ""] if each.actions == 1), None)
        if going == HEAVY or pace is None:
            return Refusal("A formation wheels at a walk, and not into heavy going", "8.3")
        outer = max(self.state.grid.distance(each.square, square) for each, square, _ in stations) * SCALE / STRAIGHT
        return stations, ceil(outer) - max(0, hand * self.formation.wheeled), pace

    def form(self, shape: str, hand: int) -> list[Station] | Refusal:
        stations = formations.forming(self.state, self.unit, shape, hand)
        if self.bar or isinstance(stations, Refusal):
            return self.bar or stations
        return stations if self._reachable(stations) else Refusal("There is no room for that formation", "7.3")

    def dicers(self, shape: str, stations: Sequence[Station]) -> list[Station]:
        """Those that must roll to reach their places."""
        sure = 1 if ATTACK_COLUMN in (shape, self.shape) else SURE
        return [each for each in stations[sure:] if each.square != each.group.square]

    @property
    def could_dice(self) -> bool:
        """Whether it could make a change of formation that has `dicers`."""
        return bool(self.activation.actions) and (self.shape == ATTACK_COLUMN or len(self.groups) > SURE)


def shut_out(state: Battlefield, unit: Group) -> SquareSet:
    """Where it cannot go when it gives ground."""
    return state.held[ENEMY[unit.side]] | charges.frontage(state, ENEMY[unit.side])
