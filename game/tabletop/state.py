"""A tabletop position: units that face a way, their commanders, and who is fighting whom."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from game.core.events import Changed, Event, Kind, Moved, Removed
from game.core.grid import OFF, STRAIGHT, Facing, Square, SquareSet, only, squares_in, without
from game.core.scenario import Scenario, Setting, Unit
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Outcome, Side
from game.core.stored import Count, Roster, Saved
from game.tabletop.agenda import AgendaState
from game.tabletop.facts import SHORT, TOOK_OBJECTIVE, Faced
from game.tabletop.geometry import Arc, arc
from game.tabletop.naming import names_of, tags_of
from game.tabletop.pieces import Commander, Marker, MarkerId, MoverId, Piece, T, UnitId
from game.tabletop.tasks import SideTask, Task
from game.tabletop.terrain import TerrainMap


class Fight(NamedTuple):
    """A unit and the enemy that it has charged, or means to."""

    charger: UnitId
    target: UnitId


class Brigade(NamedTuple):
    """Names a brigade, by its side and its number in that army."""

    side: Side
    number: int


class Holding(NamedTuple):
    """For how many turns in a row a side has held the squares of one of its aims."""

    side: Side
    aim: Annotated[int, range(1, 100)]
    """The aim's place in the army's list, counted from 1."""
    turns: Count


ARRIVES = Setting("arrives", "Arrives in turn", 1, range(1, 100))
"""Every unit and commander has this setting."""
NEUTRAL_OBJECTIVES = Setting(
    "neutral_objectives", "Neutral objectives", False, (False, True), "They begin as nobody's, not as the defender's."
)
DEPLOY = "deploy"
"""The name of the step in which the armies are drawn up."""


class TabletopState(AgendaState, Generic[T]):
    """Units change only through `put`, which keeps the indexes true. All else is replaced, never altered."""

    notation_rule: ClassVar[str]
    """The number of the ruleset's rule on writing orders."""

    units: Roster[T]
    commanders: Roster[Commander]
    spent_markers: Saved[frozenset[MarkerId]]
    waiting: Saved[frozenset[MoverId]]
    """The pieces that have yet to come on."""
    fights: Saved[tuple[Fight, ...]]
    """Each pair of units in contact."""
    group: Saved[tuple[UnitId, ...]]
    """The units that are being given one order."""
    taken: Saved[frozenset[Square]]
    """The objectives that the attacker holds."""
    unclaimed: Saved[frozenset[Square]]
    """The objectives that nobody has held yet. Any that is neither this nor `taken` is the defender's."""
    broken: Saved[frozenset[Brigade]]
    safe: Saved[frozenset[UnitId]]
    """The units that have left the board at the goal of an aim."""
    holding: Saved[tuple[Holding, ...]]
    rearrangements: Saved[Annotated[int, range(100_000)] | None]
    """How many changes the side that is deploying has made to pieces on the board, if any."""

    def __init__(
        self,
        scenario: Scenario,
        terrain_map: TerrainMap[Any],
        turns: Setting,
        first_step: str,
        muster: Callable[[Side, Unit], T | Commander | Marker],
    ) -> None:
        """`muster` makes a piece from its line in the scenario."""
        super().__init__(scenario.ground, first_step)
        self.scenario = scenario
        self.terrain_map = terrain_map
        self.grid = terrain_map.grid
        self.tape = terrain_map.tape
        self.turns = int(turns.of(scenario.options))
        self.units = {}
        self.commanders = {}
        self.markers: Mapping[str, Marker] = {}
        self.spent_markers = frozenset()
        self.waiting = frozenset()
        self.fights = ()
        self.group = ()
        self.taken = frozenset()
        self.unclaimed = scenario.ground.objectives if NEUTRAL_OBJECTIVES.of(scenario.options) else frozenset()
        self.broken = frozenset()
        self.safe = frozenset()
        self.holding = ()
        self.rearrangements = None
        self.listed = {listed.id: listed for _, listed in scenario.units()}
        self._places_in_the_lists = {name: place for place, name in enumerate(self.listed)}
        """Each piece's line in the scenario, by its id."""
        self.at: dict[Square, T] = {}
        self.held: dict[Side, SquareSet] = dict.fromkeys(SIDES, 0)
        """The squares of each side's units."""
        self.known_frontages: Mapping[Side, SquareSet] = {}
        """The `charges.frontage` of each side for which it has been worked out, and has not changed since."""
        for side, listed in scenario.units():
            if self.arrival_turn(listed.id) > 1:
                self.waiting |= {listed.id}
                listed = replace(listed, square=None)
            piece = muster(side, listed)
            if isinstance(piece, Commander):
                self.commanders[piece.id] = piece
            elif isinstance(piece, Marker):
                self.markers = {**self.markers, piece.id: piece}
            else:
                self.put(piece)
        pieces = [self.piece(name) for name in self.listed]
        deployable = [piece for piece in pieces if self._is_for_deployment(piece)]
        self.deployable = {side: tuple(piece.id for piece in deployable if piece.side == side) for side in SIDES}
        """The ids of the pieces that each side sets down, or may rearrange, before the first turn (rule 3.6)."""
        self._deployable = frozenset(piece.id for piece in deployable)
        self.waiting |= {piece.id for piece in deployable if piece.square == OFF}
        for unit in self.units.values():
            if not self.is_deployable(unit.id):
                self.claim(unit, [])
        self._names = names_of(pieces)
        self.tags = tags_of(pieces, self._names)
        """Each piece's short name, by its id."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.ground = self.ground
        twin.turn = self.turn
        twin.phasing = self.phasing
        twin.steps = self.steps
        twin.outcome = self.outcome
        twin.episode = None
        twin.units = self.units.copy()
        twin.commanders = self.commanders.copy()
        twin.at = self.at.copy()
        twin.held = self.held.copy()
        return twin

    def restore(self) -> None:
        """A commander whose unit is not in his square, as after an edit, is no longer attached to it."""
        super().restore()
        self.at = {}
        self.known_frontages = {}
        self.held = dict.fromkeys(SIDES, 0)
        for unit in self.units.values():
            if unit.square != OFF:
                self.at[unit.square] = unit
                self.held[unit.side] |= only(unit.square)
        for name in self.spent_markers:
            self.spend(self.markers[name])
        for commander in self.commanders.values():
            host = self.units.get(commander.attached_to)
            if host and (host.side != commander.side or host.square != commander.square):
                self.commanders[commander.id] = commander._replace(attached_to="")

    def end(self, outcome: Outcome, events: list[Event]) -> None:
        """A player may concede with an order half given."""
        self.group = ()
        super().end(outcome, events)

    # Tasks.

    def is_due(self, task: Task) -> bool:
        """Whether all the pieces that a task concerns are still on the board."""
        return OFF not in [self.piece(name).square for name in task.pieces]

    def side_of(self, task: Task) -> Side:
        """The side that rolls or decides for a task."""
        if isinstance(task, SideTask):
            return task.side
        return self.piece(task.pieces[0]).side if task.pieces else ATTACKER

    # Pieces.

    @property
    def occupied(self) -> SquareSet:
        """The squares that hold a unit of either side."""
        return self.held[ATTACKER] | self.held[DEFENDER]

    def piece(self, name: str) -> T | Commander | Marker:
        """The unit, commander or marker with that id."""
        return self.units.get(name) or self.commanders.get(name) or self.markers[name]

    def called(self, name: str) -> str:
        """What a player is told that the piece with that id is called: its own name, or else one from its kind."""
        return self._names[name]

    def square_names(self, *pieces: Piece) -> tuple[str, ...]:
        """The names of the squares that those pieces stand in, as an event gives them."""
        return tuple([self.grid.names[piece.square] for piece in pieces])

    def gone(self, unit: T) -> bool:
        """Whether a unit is lost, as against being on the board, yet to come on, or safe at its goal."""
        return unit.square == OFF and unit.id not in self.waiting and unit.id not in self.safe

    def is_in_play(self, unit: T) -> bool:
        """Whether a unit is on the board, or could still come on."""
        return unit.square != OFF or unit.id in self.waiting

    def arrival_turn(self, name: str) -> int:
        """The first turn in which the piece with that id can be on the board."""
        return int(ARRIVES.of(self.listed[name].settings))

    def is_expected(self, name: str) -> bool:
        """Whether the piece with that id is yet to arrive, in a square that the scenario gives it."""
        return name in self.waiting and self.listed[name].square is not None

    def _is_for_deployment(self, piece: Piece) -> bool:
        """Whether a piece, as its scenario has it, is to be set down or stands in its army's zone."""
        if isinstance(piece, Marker) or self.arrival_turn(piece.id) > 1:
            return False
        if piece.square == OFF:
            return not self.comes_on_in_play(piece)
        return piece.square in self.scenario.armies[piece.side].zone

    def comes_on_in_play(self, piece: Piece) -> bool:
        """Whether a piece that has no square is brought on during the battle. A ruleset that has any says so here."""
        return False

    def is_deployable(self, name: str) -> bool:
        """Whether the piece with that id is among the `deployable`."""
        return name in self._deployable

    def is_undeployed(self, name: str) -> bool:
        """Whether the piece with that id has yet to be set down in deployment."""
        return name in self.waiting and name in self._deployable

    def may_stand(self, piece: Piece, square: Square) -> bool:
        """Whether the terrain of a square is open to a piece. A ruleset that closes any says so here."""
        return True

    def army(self, side: Side) -> list[T]:
        """All of a side's units, on the board or not."""
        return [unit for unit in self.units.values() if unit.side == side]

    def standing(self, side: Side) -> list[T]:
        """A side's units that are on the board."""
        return [unit for unit in self.units.values() if unit.side == side and unit.square != OFF]

    def units_in(self, squares: SquareSet) -> list[T]:
        """The units of either side that stand in those squares, in the order of the armies' lists (rule 1.4)."""
        units = [self.at[square] for square in squares_in(squares & self.occupied)]
        if len(units) > 1:
            units.sort(key=lambda unit: self._places_in_the_lists[unit.id])
        return units

    def nearest(self, square: Square, side: Side) -> Iterator[T]:
        """That side's units on the board, the nearest to the square first."""
        ranges = self.tape.ranges[square]
        return iter(sorted(self.standing(side), key=lambda unit: ranges[unit.square]))

    def put(self, unit: T) -> T:
        """Set a unit down as it now is, in place of what it was, and return it."""
        before = self.units.get(unit.id)
        self.units[unit.id] = unit
        if unit.side in self.known_frontages and not (before and unit.stands_as(before)):
            self.known_frontages = {side: front for side, front in self.known_frontages.items() if side != unit.side}
        if before and self.at.get(before.square) is before:
            if before.square == unit.square:
                self.at[unit.square] = unit
                return unit
            del self.at[before.square]
            self.held[unit.side] = without(self.held[unit.side], before.square)
        if unit.square != OFF:
            self.at[unit.square] = unit
            self.held[unit.side] |= only(unit.square)
        return unit

    def change(self, unit: T, kind: Kind, events: list[Event]) -> T:
        """`put` a unit down, with an event of that kind to say how it has changed."""
        events.append(Changed(kind, unit.id, self.square_names(unit)))
        return self.put(unit)

    def march(self, unit: T, squares: list[Square], facing: Facing, kind: str, events: list[Event]) -> T:
        """Take a unit through these squares, and out of any fight if it goes anywhere. Returns it as it ends up."""
        moved = self.put(unit.at(squares[-1] if squares else unit.square, facing))
        if squares:
            way = tuple([self.grid.names[square] for square in (unit.square, *squares)])
            events.append(Moved(kind, unit.id, way))
            self.disengage(unit)
            for commander in self.attached(unit):
                self.commanders[commander.id] = commander._replace(square=moved.square)
                events.append(Moved("follow", commander.id, way))
        elif kind == SHORT:
            events.append(Changed(SHORT, unit.id, self.square_names(moved)))
        if facing != unit.facing:
            events.append(Changed(Faced(facing), unit.id, self.square_names(moved)))
        if squares:
            self.claim(moved, events)
        for commander in self.commanders.values():
            if commander.side != unit.side and commander.square in squares:
                self._drive_off(commander, events)
        return moved

    def holder(self, objective: Square) -> Side | None:
        """The side that holds an objective, or None if it is still nobody's."""
        if objective in self.unclaimed:
            return None
        return ATTACKER if objective in self.taken else DEFENDER

    def claim(self, unit: T, events: list[Event]) -> None:
        """If a unit stands on an objective, give that to its side."""
        if unit.square not in self.ground.objectives:
            return
        if unit.side != self.holder(unit.square):
            self.unclaimed -= {unit.square}
            self.taken = self.taken | {unit.square} if unit.side == ATTACKER else self.taken - {unit.square}
            events.append(Changed(TOOK_OBJECTIVE, unit.id, self.square_names(unit)))

    def remove(self, unit: T, fate: str, events: list[Event]) -> None:
        """Take a unit off the board for good. Its commanders stay where it stood."""
        self.disengage(unit)
        self.put(unit.at(OFF, unit.facing))
        events.append(Removed(fate, unit.id, self.square_names(unit)))
        for commander in self.attached(unit):
            self.commanders[commander.id] = commander._replace(attached_to="")

    def spend(self, marker: Marker) -> None:
        """Take a marker off the board for good."""
        self.spent_markers |= {marker.id}
        self.markers = {**self.markers, marker.id: marker._replace(square=OFF)}

    # Commanders.

    def attached(self, unit: T) -> list[Commander]:
        """The commanders who go along with a unit."""
        return [commander for commander in self.commanders.values() if commander.attached_to == unit.id]

    def attach(self, *sides: Side) -> None:
        """Attach each commander of those sides to the friend whose square he is in, or else to nobody."""
        for commander in self.commanders.values():
            if commander.side in sides:
                host = self.at.get(commander.square)
                name = host.id if host and host.side == commander.side else ""
                if name != commander.attached_to:
                    self.commanders[commander.id] = commander._replace(attached_to=name)

    def ride(self, commander: Commander, squares: Sequence[Square], events: list[Event]) -> Commander:
        """Take a commander through these squares, away from any unit. Returns him as he ends up."""
        if squares:
            way = tuple(self.grid.names[square] for square in (commander.square, *squares))
            events.append(Moved("ride", commander.id, way))
            commander = commander._replace(square=squares[-1], attached_to="")
            self.commanders[commander.id] = commander
        return commander

    def fall(self, commander: Commander, fate: str, events: list[Event]) -> None:
        """Take a commander off the board."""
        self.commanders[commander.id] = commander._replace(square=OFF, attached_to="")
        events.append(Removed(fate, commander.id, self.square_names(commander)))

    def rest_commanders(self) -> None:
        """Let every commander move and give orders again."""
        self.commanders = {name: each._replace(done=False, moved=False) for name, each in self.commanders.items()}

    def _drive_off(self, commander: Commander, events: list[Event]) -> None:
        """A commander whom the enemy rides over escapes to his nearest unit."""
        refuge = next(self.nearest(commander.square, commander.side), None)
        if refuge:
            self.commanders[commander.id] = commander._replace(square=refuge.square, attached_to="")
            events.append(Moved("escape", commander.id, self.square_names(commander, refuge)))

    # Contact.

    def engage(self, charger: T, target: T) -> None:
        """Begin a fight between two units that are in contact."""
        self.fights = (*self.fights, Fight(charger.id, target.id))

    def disengage(self, unit: T) -> None:
        """Take a unit out of all its fights."""
        self.fights = tuple([fight for fight in self.fights if unit.id not in fight])

    def engaged(self, unit: T) -> bool:
        """Whether a unit is in a fight."""
        name = unit.id
        for fight in self.fights:  # noqa: SIM110 (this is asked very often, and `any` takes three times as long)
            if name in fight:
                return True
        return False

    def opponents(self, unit: T) -> list[T]:
        """The enemies that a unit is fighting."""
        fights = [fight for fight in self.fights if unit.id in fight]
        return [self.units[fight.target if fight.charger == unit.id else fight.charger] for fight in fights]

    def combat(self, unit: T) -> list[T]:
        """The unit, and all that are joined to it by a chain of fights."""
        joined = [unit]
        for each in joined:
            joined += [other for other in self.opponents(each) if other not in joined]
        return joined

    def arc_of(self, unit: T, enemy: T) -> Arc:
        """The arc of a unit in which an enemy stands."""
        return arc(self.grid, unit.square, unit.facing, enemy.square)

    def flanked(self, unit: T) -> bool:
        """Whether a unit is fighting an enemy on its flank or rear."""
        return any(self.arc_of(unit, enemy) != "front" for enemy in self.opponents(unit))

    def in_contact(self, one: T, other: T) -> bool:
        """Whether two units stand in squares that share an edge."""
        return OFF not in (one.square, other.square) and self.grid.distance(one.square, other.square) == STRAIGHT

    def in_cover(self, unit: T) -> bool:
        """Whether a unit has cover from the nearest enemy."""
        enemy = next(self.nearest(unit.square, ENEMY[unit.side]), unit)
        return bool(self.terrain_map.cover(unit.square, enemy.square))


AnyTabletop = TabletopState[Any]
F = TypeVar("F", bound=AnyTabletop)
