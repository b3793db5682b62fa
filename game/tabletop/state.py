"""A tabletop position: units that face a way, their commanders, who is fighting whom, and what is left to resolve."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.events import Changed, Event, Moved, Removed
from game.core.grid import FACINGS, STRAIGHT, Facing, Square, SquareSet, squares_in
from game.core.machine import State
from game.core.scenario import Scenario, Setting, Unit
from game.core.sides import ATTACKER, ENEMY, SIDES, Outcome, Side
from game.tabletop.geometry import NORTH, Arc, arc
from game.tabletop.terrain import TerrainMap

OFF = -1


class Troops(Protocol):
    """What the shared rules need to know of a unit. It never changes: a changed one is put in its place."""

    @property
    def id(self) -> str: ...
    @property
    def side(self) -> Side: ...
    @property
    def brigade(self) -> int: ...
    @property
    def square(self) -> Square: ...
    @property
    def facing(self) -> Facing: ...
    @property
    def formed(self) -> bool: ...
    def at(self, square: Square, facing: Facing) -> Self: ...


T = TypeVar("T", bound=Troops)


class Commander(NamedTuple):
    id: str
    side: Side
    brigade: int
    name: str
    rating: int
    square: Square
    done: bool = False
    """With giving orders, this turn."""
    moved: bool = False
    kind: str = "commander"
    unit: str = ""
    """The one that he is attached to, and goes along with."""


class Marker(NamedTuple):
    """A piece that never moves or fights, such as a mine."""

    id: str
    side: Side
    kind: str
    name: str
    square: Square
    facing: Facing


class Task(NamedTuple):
    """Something that has to be resolved before the turn goes on. Its step says what the rest means."""

    step: str
    piece: str = ""
    target: str = ""
    """A unit's id."""
    square: Square = OFF
    facing: Facing = NORTH
    how: str = ""
    formation: str = ""
    cause: str = ""
    number: int = 0
    side: Side = ATTACKER
    """For a task that has no piece."""


class TabletopState(State, Generic[T]):
    """Units change only through `put`, which keeps the indexes true. All else is replaced, never altered."""

    def __init__(
        self,
        scenario: Scenario,
        terrain_map: TerrainMap[Any],
        turns: Setting,
        first_step: str,
        muster: Callable[[Side, Unit], T | Commander | Marker],
    ) -> None:
        super().__init__(scenario.ground, 1, ATTACKER, (first_step,), None)
        self.scenario, self.terrain_map, self.grid, self.tape = (
            scenario,
            terrain_map,
            terrain_map.grid,
            terrain_map.tape,
        )
        self.turns = int(turns.of(scenario.options))
        self.first: Side = ATTACKER
        """Who goes first in a step that both sides have."""
        self.units: dict[str, T] = {}
        self.commanders: dict[str, Commander] = {}
        self.markers: Mapping[str, Marker] = {}
        self.waiting: frozenset[str] = frozenset()
        """The pieces that have yet to come on."""
        self.at: dict[Square, T] = {}
        self.held: dict[Side, SquareSet] = dict.fromkeys(SIDES, 0)
        """The squares of each side's units."""
        self.fights: tuple[tuple[str, str], ...] = ()
        """Each pair in contact: who charged, and whom."""
        self.agenda: tuple[Task, ...] = ()
        self.group: tuple[str, ...] = ()
        """The units that are being given one order."""
        self.taken: frozenset[Square] = frozenset()
        """The objectives that the attacker holds."""
        self.broken: frozenset[tuple[Side, int]] = frozenset()
        """Brigades."""
        for piece in (muster(side, listed) for side, listed in scenario.units()):
            if isinstance(piece, Commander):
                self.commanders[piece.id] = piece
            elif isinstance(piece, Marker):
                self.markers = {**self.markers, piece.id: piece}
            else:
                self.claim(self.put(piece))

    def copy(self) -> Self:
        twin = copy(self)
        twin.units, twin.at, twin.held = self.units.copy(), self.at.copy(), self.held.copy()
        twin.commanders = self.commanders.copy()
        return twin

    # The turn, and the agenda.

    def go_to(self, step: str) -> None:
        """Once the agenda is clear."""
        self.steps = (step, *self.steps[1:])

    def hand_on(self, step: str, again: str = "") -> None:
        """To the second side, for the same step or `again`; or when both have had it, to that step."""
        self.go_to((again or self.steps[0]) if self.phasing == self.first else step)
        self.phasing = ENEMY[self.phasing]

    def push(self, *tasks: Task) -> None:
        """These come next, in this order."""
        self.agenda = (*tasks, *self.agenda)
        self.steps = (self.steps[0], *(task.step for task in self.agenda[:1]))

    def pop(self) -> Task:
        task, self.agenda = self.agenda[0], self.agenda[1:]
        self.push()
        return task

    def end(self, outcome: Outcome, events: list[Event]) -> None:
        """A player may concede with an order half given."""
        self.agenda, self.group = (), ()
        super().end(outcome, events)

    @property
    def pending(self) -> tuple[Task, ...]:
        return self.agenda

    @property
    def task(self) -> Task:
        return self.agenda[0]

    # Units.

    @property
    def occupied(self) -> SquareSet:
        return self.held["attacker"] | self.held["defender"]

    def piece(self, name: str) -> Any:
        """A unit, a commander or a marker."""
        return self.units.get(name) or self.commanders.get(name) or self.markers[name]

    def names(self, *pieces: Troops | Commander | Marker) -> tuple[str, ...]:
        """Of their squares."""
        return tuple(self.grid.names[piece.square] for piece in pieces)

    def gone(self, unit: T) -> bool:
        return unit.square == OFF and unit.id not in self.waiting

    def army(self, side: Side) -> list[T]:
        """On the board or not."""
        return [unit for unit in self.units.values() if unit.side == side]

    def standing(self, side: Side) -> list[T]:
        return [unit for unit in self.units.values() if unit.side == side and unit.square != OFF]

    def units_in(self, squares: SquareSet) -> list[T]:
        return [self.at[square] for square in squares_in(squares & self.occupied)]

    def clear(self) -> None:
        """Take every unit up, to be `put` down again."""
        self.at, self.held = {}, dict.fromkeys(SIDES, 0)

    def put(self, unit: T) -> T:
        before = self.units.get(unit.id)
        if before and self.at.get(before.square) is before:
            del self.at[before.square]
            self.held[unit.side] &= ~(1 << before.square)
        self.units[unit.id] = unit
        if unit.square != OFF:
            self.at[unit.square] = unit
            self.held[unit.side] |= 1 << unit.square
        return unit

    def change(self, unit: T, how: str, events: list[Event]) -> T:
        events.append(Changed(how, unit.id, self.names(unit)))
        return self.put(unit)

    def march(self, unit: T, squares: list[Square], facing: Facing, how: str, events: list[Event]) -> T:
        """Take a unit through these squares, and out of any fight if it goes anywhere."""
        names = self.grid.names
        moved = self.put(unit.at(squares[-1] if squares else unit.square, facing))
        if squares:
            events.append(Moved(how, unit.id, way := tuple(names[square] for square in (unit.square, *squares))))
            self.disengage(unit)
            self.claim(moved)
            for each in self.attached(unit):
                self.commanders[each.id] = each._replace(square=moved.square)
                events.append(Moved("follow", each.id, way))
        if facing != unit.facing:
            events.append(Changed(f"face {FACINGS[facing]}", unit.id, (names[moved.square],)))
        for commander in self.commanders.values():
            if commander.side != unit.side and commander.square in squares:
                self._drive_off(commander, events)
        return moved

    def _drive_off(self, commander: Commander, events: list[Event]) -> None:
        ranges = self.tape.ranges[commander.square]
        if refuge := min(self.standing(commander.side), key=lambda unit: ranges[unit.square], default=None):
            self.commanders[commander.id] = commander._replace(square=refuge.square, unit="")
            way = self.grid.names[commander.square], self.grid.names[refuge.square]
            events.append(Moved("escape", commander.id, way))

    def claim(self, unit: T) -> None:
        if unit.square in self.ground.objectives:
            self.taken = self.taken | {unit.square} if unit.side == ATTACKER else self.taken - {unit.square}

    def remove(self, unit: T, fate: str, events: list[Event]) -> None:
        self.disengage(unit)
        self.put(unit.at(OFF, unit.facing))
        events.append(Removed(fate, unit.id, self.names(unit)))
        self.commanders |= {each.id: each._replace(unit="") for each in self.attached(unit)}

    # Commanders.

    def attached(self, unit: T) -> list[Commander]:
        return [each for each in self.commanders.values() if each.unit == unit.id]

    def attach(self, side: Side) -> None:
        """Each of its commanders joins any friend whose square he is in."""
        for each in [each for each in self.commanders.values() if each.side == side]:
            host = self.at.get(each.square)
            self.commanders[each.id] = each._replace(unit=host.id if host and host.side == side else "")

    def ride(self, commander: Commander, squares: Sequence[Square], events: list[Event]) -> Commander:
        if squares:
            way = tuple(self.grid.names[square] for square in (commander.square, *squares))
            events.append(Moved("ride", commander.id, way))
            self.commanders[commander.id] = commander = commander._replace(square=squares[-1], unit="")
        return commander

    def fall(self, commander: Commander, fate: str, events: list[Event]) -> None:
        self.commanders[commander.id] = commander._replace(square=OFF, unit="")
        events.append(Removed(fate, commander.id, self.names(commander)))

    def rest_commanders(self) -> None:
        self.commanders = {name: each._replace(done=False, moved=False) for name, each in self.commanders.items()}

    # Contact.

    def opponents(self, unit: T) -> list[T]:
        return [self.units[pair[pair[0] == unit.id]] for pair in self.fights if unit.id in pair]

    def engaged(self, unit: T) -> bool:
        return any(unit.id in pair for pair in self.fights)

    def disengage(self, unit: T) -> None:
        self.fights = tuple(pair for pair in self.fights if unit.id not in pair)

    def arc_of(self, unit: T, enemy: T) -> Arc:
        return arc(self.grid, unit.square, unit.facing, enemy.square)

    def flanked(self, unit: T) -> bool:
        return any(self.arc_of(unit, enemy) != "front" for enemy in self.opponents(unit))

    def in_contact(self, one: T, other: T) -> bool:
        return OFF not in (one.square, other.square) and self.grid.distance(one.square, other.square) == STRAIGHT

    def in_cover(self, unit: T) -> bool:
        """From the nearest enemy."""
        enemy = next(self.nearest(unit.square, ENEMY[unit.side]), unit)
        return bool(self.terrain_map.cover(unit.square, enemy.square))

    def combat(self, unit: T) -> list[T]:
        """The unit, and all that are joined to it by a chain of contacts."""
        joined = [unit]
        for each in joined:
            joined += [other for other in self.opponents(each) if other not in joined]
        return joined

    def nearest(self, square: Square, side: Side) -> Iterator[T]:
        """That side's units, the nearest first."""
        ranges = self.tape.ranges[square]
        return iter(sorted(self.standing(side), key=lambda unit: ranges[unit.square]))
