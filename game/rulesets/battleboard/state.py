"""A battleboard position, and the options that it is played with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Self

from game.core.events import Episode, Event, Removed
from game.core.grid import OFF, Edge, Square, SquareSet, only, squares_in
from game.core.machine import State
from game.core.scenario import Scenario, Setting
from game.core.sides import ATTACKER, SIDES, Side
from game.core.stored import PieceId, Roster, Saved
from game.rulesets.battleboard.pieces import Piece, muster
from game.rulesets.battleboard.terrain import GRID, TerrainMap, terrain_map_of, with_works

TURNS = Setting("turns", "Turn limit", default=12, values=range(1, 1000), meaning="Night falls after this turn.")
BREAK_AT = Setting(
    "break_at", "Break point", default=66, values=range(1, 101), meaning="An army breaks at this percentage lost."
)
TO_HIT = Setting(
    "to_hit",
    "A die hits",
    default="at_or_under",
    values=("at_or_under", "under"),
    meaning='"Under" takes 1 off every number.',
)
DISPENSATION = Setting(
    "dispensation",
    "Dispensation",
    default=False,
    values=(False, True),
    meaning="Armies may deploy up to the blue line.",
)
OPTIONS = (TURNS, BREAK_AT, TO_HIT, DISPENSATION)

NOBODY: frozenset[str] = frozenset()
BY_ID = attrgetter("id")


@dataclass(frozen=True, slots=True)
class Options:
    """What a scenario has chosen for each of `OPTIONS`."""

    turns: int
    break_at: int
    strictly_under: bool
    dispensation: bool

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        """A scenario's options, with the default for any that it does not give."""
        chosen = scenario.options
        return cls(
            turns=int(TURNS.of(chosen)),
            break_at=int(BREAK_AT.of(chosen)),
            strictly_under=TO_HIT.of(chosen) == "under",
            dispensation=bool(DISPENSATION.of(chosen)),
        )


@dataclass(slots=True, init=False, repr=False, eq=False, kw_only=True)
class Board(State):
    """The state of a battle.

    Pieces change only through `put` and `remove`, which keep the indexes true. Everything else is replaced and never
    altered, so that copies can share it.
    """

    # These come from the scenario.
    scenario: Scenario
    options: Options
    mustered: Mapping[str, Piece]
    """Every piece as it was when the battle began."""
    costs: Mapping[Side, int]
    """The cost of each whole army."""
    heavy_guns: Mapping[Side, list[str]]
    """The ids of each side's heavy guns."""

    # These last for the battle.
    pieces: Roster[Piece]
    turned_light_horse: Saved[frozenset[PieceId]]
    """The leaders who have become light horse."""
    bridges_built: Saved[frozenset[Edge]]
    earthworks_dug: Saved[SquareSet]
    spent: Saved[frozenset[PieceId]]
    """The pontoniers and pioneers who have done their one piece of work."""

    # These last for one phase.
    moved: Saved[frozenset[PieceId]]
    working: Saved[frozenset[PieceId]]
    """The units that have given up the phase to build or dig."""
    hit: Saved[frozenset[PieceId]]
    """The units that will fall once return fire is over."""
    attacks: Saved[Mapping[PieceId, PieceId]]
    """Each attacking unit's target, in the order in which they were named."""
    supports: Saved[Mapping[PieceId, PieceId]]
    """The friend that each unit of guns is supporting."""
    hinders: Saved[Mapping[PieceId, PieceId]]
    """The enemy that each unit of guns is hindering."""
    returns: Saved[Mapping[PieceId, PieceId]]
    """The enemy that each unit is firing back at."""
    fleeing: Saved[tuple[PieceId, ...]]
    """The leaders who have escaped death, and have yet to reach a refuge."""
    unrolled: tuple[str, ...]
    """The units whose named shots are still to be rolled, in order."""
    at_risk: tuple[str, ...]
    """The leaders who are still to be rolled for, in order."""

    # These follow from the rest.
    terrain_map: TerrainMap
    stacks: list[tuple[Piece, ...]]
    """The pieces in each square."""
    held: dict[Side, SquareSet]
    """The squares with any piece of each side."""
    fighting: dict[Side, SquareSet]
    """The squares with a fighting unit of each side."""
    light_horse: dict[Side, SquareSet]
    survivors: Mapping[Side, list[str]]
    """The ids of each side's pieces that have no fate, in the scenario's order."""
    losses: Mapping[Side, int]
    """The worth of each side's pieces that have a fate."""

    def __init__(self, scenario: Scenario) -> None:
        State.__init__(self, ground=scenario.ground, turn=1, phasing=ATTACKER, steps=("deploy",), outcome=None)
        self.scenario = scenario
        self.options = Options.of(scenario)
        self.mustered = {unit.id: muster(side, unit) for side, unit in scenario.units()}
        self.turned_light_horse = NOBODY
        self.bridges_built = frozenset()
        self.earthworks_dug = 0
        self.spent = NOBODY
        self.forget_phase()
        self._lay_ground()
        self._lay_out(self.mustered.values())
        self.costs = {side: sum(piece.cost for piece in self.army(side)) for side in SIDES}
        self.heavy_guns = {side: [piece.id for piece in self.army(side) if piece.kind.heavy_guns] for side in SIDES}

    def forget_phase(self) -> None:
        """Clear everything that lasts for only one phase."""
        self.moved = self.working = self.hit = NOBODY
        self.attacks = self.supports = self.hinders = self.returns = {}
        self.fleeing = self.unrolled = self.at_risk = ()

    def copy(self) -> Self:
        # A search makes a copy for every order that it tries, and a loop over the slots is several times slower.
        twin = object.__new__(type(self))
        twin.ground = self.ground
        twin.turn = self.turn
        twin.phasing = self.phasing
        twin.steps = self.steps
        twin.outcome = self.outcome
        twin.episode = None
        twin.scenario = self.scenario
        twin.options = self.options
        twin.mustered = self.mustered
        twin.costs = self.costs
        twin.heavy_guns = self.heavy_guns
        twin.pieces = self.pieces.copy()
        twin.turned_light_horse = self.turned_light_horse
        twin.bridges_built = self.bridges_built
        twin.earthworks_dug = self.earthworks_dug
        twin.spent = self.spent
        twin.moved = self.moved
        twin.working = self.working
        twin.hit = self.hit
        twin.attacks = self.attacks
        twin.supports = self.supports
        twin.hinders = self.hinders
        twin.returns = self.returns
        twin.fleeing = self.fleeing
        twin.unrolled = self.unrolled
        twin.at_risk = self.at_risk
        twin.terrain_map = self.terrain_map
        twin.stacks = self.stacks.copy()
        twin.held = self.held.copy()
        twin.fighting = self.fighting.copy()
        twin.light_horse = self.light_horse.copy()
        twin.survivors = self.survivors
        twin.losses = self.losses
        return twin

    def restore(self) -> None:
        """Rebuild the pieces, the ground and the indexes from the attributes that have been read from a save."""
        pieces = []
        for name, saved in self.pieces.items():
            piece = self.mustered[name].at(saved.square, saved.fate)
            pieces.append(piece.as_light_horse() if name in self.turned_light_horse else piece)
        self._lay_ground()
        self._lay_out(pieces)

    # The ground.

    @property
    def storm(self) -> bool:
        """Whether the battle is the storm of a fortified place (rule 8)."""
        return bool(self.terrain_map.fortified)

    def build_bridge(self, edge: Edge) -> None:
        """Add a bridge over an edge to those built, and bring the ground up to date."""
        self.bridges_built |= {edge}
        self._lay_ground()

    def dig_earthworks(self, square: Square) -> None:
        """Add a square to those dug, and bring the ground up to date."""
        self.earthworks_dug |= only(square)
        self._lay_ground()

    def _lay_ground(self) -> None:
        """Set the ground and its terrain map to the scenario's, with the bridges and earthworks made so far."""
        self.ground = with_works(self.scenario.ground, self.bridges_built, self.earthworks_dug)
        self.terrain_map = terrain_map_of(self.ground)

    # The pieces.

    def army(self, side: Side) -> list[Piece]:
        """All of a side's pieces, on the board or not."""
        return [piece for piece in self.pieces.values() if piece.side == side]

    def standing(self, side: Side) -> list[Piece]:
        """A side's pieces that are on the board, in the scenario's order."""
        return [piece for piece in self.pieces.values() if piece.side == side and piece.square != OFF]

    def guns_standing(self, side: Side) -> list[Piece]:
        """A side's heavy guns that are on the board, in the scenario's order."""
        return [self.pieces[name] for name in self.heavy_guns[side] if self.pieces[name].square != OFF]

    def units_in(self, squares: SquareSet) -> list[Piece]:
        """The fighting units in those squares, from the north-west."""
        units = []
        for square in squares_in(squares):
            for piece in self.stacks[square]:
                if piece.kind.fights:
                    units.append(piece)
        return units

    def put(self, piece: Piece) -> None:
        """Set a piece down in its square, in place of the piece with the same id, wherever that was."""
        before = self.pieces.get(piece.id)
        self.pieces[piece.id] = piece
        if before is not None and before.square != OFF:
            self._lift(before)
        if piece.square != OFF:
            self._set_down(piece)

    def remove(self, piece: Piece, fate: str, events: list[Event], episode: Episode | None = None) -> None:
        """Take a piece off the board for good, and add that to `events`."""
        side = piece.side
        self._lift(self.pieces[piece.id])
        self.pieces[piece.id] = piece.at(OFF, fate)
        survivors = self.survivors[side].copy()
        survivors.remove(piece.id)
        self.survivors = {**self.survivors, side: survivors}
        self.losses = {**self.losses, side: self.losses[side] + piece.worth}
        events.append(Removed(fate, piece.id, (GRID.names[piece.square],), episode))

    def _lay_out(self, pieces: Iterable[Piece]) -> None:
        """Clear the board, and make these its pieces."""
        self.pieces = {}
        self.stacks = [()] * len(GRID.squares)
        self.held = dict.fromkeys(SIDES, 0)
        self.fighting = dict.fromkeys(SIDES, 0)
        self.light_horse = dict.fromkeys(SIDES, 0)
        survivors: dict[Side, list[str]] = {side: [] for side in SIDES}
        losses = dict.fromkeys(SIDES, 0)
        for piece in pieces:
            self.put(piece)
            if piece.fate:
                losses[piece.side] += piece.worth
            else:
                survivors[piece.side].append(piece.id)
        self.survivors = survivors
        self.losses = losses

    # Every move comes through these two, so they use raw bits.

    def _set_down(self, piece: Piece) -> None:
        """Add a piece to the stack in its square, and that square to its side's sets."""
        stack = self.stacks[piece.square]
        # A stack is in order of id, so that who arrived first is no hidden part of the state.
        if not stack:
            self.stacks[piece.square] = (piece,)
        elif stack[-1].id < piece.id:
            self.stacks[piece.square] = (*stack, piece)
        else:
            self.stacks[piece.square] = tuple(sorted((piece, *stack), key=BY_ID))
        here = 1 << piece.square
        self.held[piece.side] |= here
        if piece.kind.fights:
            self.fighting[piece.side] |= here
            if piece.kind.light:
                self.light_horse[piece.side] |= here

    def _lift(self, piece: Piece) -> None:
        """Take a piece out of the stack in its square, and that square out of any set that it alone put it in."""
        elsewhere = ~(1 << piece.square)
        self.held[piece.side] &= elsewhere
        if piece.kind.fights:
            self.fighting[piece.side] &= elsewhere
            if piece.kind.light:
                self.light_horse[piece.side] &= elsewhere
        stack = self.stacks[piece.square]
        self.stacks[piece.square] = ()
        for other in stack:
            if other is not piece:
                self._set_down(other)
