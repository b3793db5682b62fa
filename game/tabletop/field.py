"""A tabletop position: units that face a way, their commanders, who is fighting whom, and what is left to resolve."""

from collections.abc import Iterator
from copy import copy
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.events import Changed, Event, Moved, Removed
from game.core.grid import FACINGS, Facing, Square, SquareSet, squares_in
from game.core.machine import State
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, SIDES, Outcome, Side
from game.tabletop.geometry import NORTH, tape_for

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


class Task(NamedTuple):
    """Something that has to be resolved before the turn goes on. Its step says what the rest means."""

    step: str
    piece: str
    target: str = ""
    """A unit's id."""
    square: Square = OFF
    facing: Facing = NORTH
    how: str = ""
    formation: str = ""
    cause: str = ""
    number: int = 0


class Field(State, Generic[T]):
    """Units change only through `put`, which keeps the indexes true. All else is replaced, never altered."""

    def __init__(self, scenario: Scenario, scale: int, first_step: str) -> None:
        super().__init__(scenario.ground, 1, ATTACKER, (first_step,), None)
        self.scenario, self.grid, self.tape = scenario, scenario.ground.grid, tape_for(scenario.ground.grid, scale)
        self.units: dict[str, T] = {}
        self.commanders: dict[str, Commander] = {}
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

    def copy(self) -> Self:
        twin = copy(self)
        twin.units, twin.at, twin.held = self.units.copy(), self.at.copy(), self.held.copy()
        twin.commanders = self.commanders.copy()
        return twin

    # The agenda.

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

    def march(self, unit: T, squares: list[Square], facing: Facing, how: str, events: list[Event]) -> T:
        """Take a unit through these squares, and out of any fight if it goes anywhere."""
        names = self.grid.names
        moved = self.put(unit.at(squares[-1] if squares else unit.square, facing))
        if squares:
            events.append(Moved(how, unit.id, tuple(names[square] for square in (unit.square, *squares))))
            self.disengage(unit)
            self.claim(moved)
        if facing != unit.facing:
            events.append(Changed(f"face {FACINGS[facing]}", unit.id, (names[moved.square],)))
        for commander in self.commanders.values():
            if commander.side != unit.side and commander.square in squares:
                self._drive_off(commander, events)
        return moved

    def _drive_off(self, commander: Commander, events: list[Event]) -> None:
        ranges = self.tape.ranges[commander.square]
        if refuge := min(self.standing(commander.side), key=lambda unit: ranges[unit.square], default=None):
            self.commanders[commander.id] = commander._replace(square=refuge.square)
            way = self.grid.names[commander.square], self.grid.names[refuge.square]
            events.append(Moved("escape", commander.id, way))

    def claim(self, unit: T) -> None:
        if unit.square in self.ground.objectives:
            self.taken = self.taken | {unit.square} if unit.side == ATTACKER else self.taken - {unit.square}

    def remove(self, unit: T, fate: str, events: list[Event]) -> None:
        self.disengage(unit)
        self.put(unit.at(OFF, unit.facing))
        events.append(Removed(fate, unit.id, (self.grid.names[unit.square],)))

    # Contact.

    def opponents(self, unit: T) -> list[T]:
        return [self.units[pair[pair[0] == unit.id]] for pair in self.fights if unit.id in pair]

    def engaged(self, unit: T) -> bool:
        return any(unit.id in pair for pair in self.fights)

    def disengage(self, unit: T) -> None:
        self.fights = tuple(pair for pair in self.fights if unit.id not in pair)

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
