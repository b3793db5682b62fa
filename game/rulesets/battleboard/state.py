"""A battleboard position."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Self

from game.core.events import Event, Removed
from game.core.grid import SquareSet, squares_in
from game.core.ground import Ground
from game.core.machine import State
from game.core.scenario import Scenario, Setting
from game.core.sides import ATTACKER, SIDES, Side
from game.rulesets.battleboard.pieces import OFF, Piece, muster
from game.rulesets.battleboard.terrain import GRID, TerrainMap, terrain_map_of

TURNS = Setting("turns", "Turn limit", 12, range(1, 1000), "Night falls after this turn.")
BREAK_AT = Setting("break_at", "Break point", 66, range(1, 101), "An army breaks at this percentage lost.")
TO_HIT = Setting("to_hit", "A die hits", "at_or_under", ("at_or_under", "under"), '"Under" takes 1 off every number.')
DISPENSATION = Setting("dispensation", "Dispensation", False, (False, True), "Armies may deploy up to the blue line.")
OPTIONS = (TURNS, BREAK_AT, TO_HIT, DISPENSATION)


@dataclass(frozen=True, slots=True)
class Options:
    turns: int
    break_at: int
    strictly_under: bool
    dispensation: bool

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        turns, break_at, to_hit, dispensation = (each.of(scenario.options) for each in OPTIONS)
        return cls(int(turns), int(break_at), to_hit == "under", bool(dispensation))


class Board(State):
    """Pieces change only through `put`, which keeps the indexes by square true. All else is replaced, never altered."""

    __slots__ = (
        *("scenario", "options", "terrain_map", "rosters", "costs"),
        *("pieces", "stacks", "fighting", "light_horse", "held", "spent"),
        *("moved", "working", "attacks", "supports", "hinders", "returns", "unrolled", "hit", "at_risk", "fleeing"),
    )

    scenario: Scenario
    options: Options
    terrain_map: TerrainMap
    rosters: Mapping[Side, list[str]]
    """The ids of each side's pieces."""
    costs: Mapping[Side, int]
    """Of each whole army."""

    pieces: dict[str, Piece]
    stacks: list[tuple[Piece, ...]]
    fighting: dict[Side, SquareSet]
    light_horse: dict[Side, SquareSet]
    held: dict[Side, SquareSet]
    """Squares with any piece of that side."""

    spent: frozenset[str]
    """Pontoniers and pioneers who have done their one piece of work."""

    # The rest lasts for one phase.
    moved: frozenset[str]
    working: frozenset[str]
    attacks: Mapping[str, str]
    supports: Mapping[str, str]
    hinders: Mapping[str, str]
    returns: Mapping[str, str]
    unrolled: tuple[str, ...]
    """Units whose named shots are still to be rolled, in order."""
    hit: frozenset[str]
    at_risk: tuple[str, ...]
    fleeing: tuple[str, ...]

    def __init__(self, scenario: Scenario, pieces: Iterable[Piece] | None = None) -> None:
        super().__init__(scenario.ground, 1, ATTACKER, ("deploy",), None)
        self.scenario, self.options, self.terrain_map = scenario, Options.of(scenario), terrain_map_of(scenario.ground)
        self.pieces, self.spent = {}, frozenset()
        self.stacks = [()] * len(GRID.squares)
        self.fighting, self.light_horse, self.held = (dict.fromkeys(SIDES, 0) for _ in range(3))
        self.forget_phase()
        for piece in (muster(side, unit) for side, unit in scenario.units()) if pieces is None else pieces:
            self.put(piece)
        self.rosters = {side: [piece.id for piece in self.army(side)] for side in SIDES}
        self.costs = {side: sum(piece.cost for piece in self.army(side)) for side in SIDES}

    def forget_phase(self) -> None:
        self.moved = self.working = self.hit = frozenset()
        self.attacks = self.supports = self.hinders = self.returns = {}
        self.unrolled = self.at_risk = self.fleeing = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        State.__init__(twin, self.ground, self.turn, self.phasing, self.steps, self.outcome)
        twin.scenario, twin.options, twin.terrain_map = self.scenario, self.options, self.terrain_map
        twin.rosters, twin.costs, twin.spent = self.rosters, self.costs, self.spent
        twin.moved, twin.working, twin.hit = self.moved, self.working, self.hit
        twin.attacks, twin.supports, twin.hinders, twin.returns = (
            self.attacks,
            self.supports,
            self.hinders,
            self.returns,
        )
        twin.unrolled, twin.at_risk, twin.fleeing = self.unrolled, self.at_risk, self.fleeing
        twin.pieces, twin.stacks = self.pieces.copy(), self.stacks.copy()
        twin.fighting, twin.light_horse, twin.held = self.fighting.copy(), self.light_horse.copy(), self.held.copy()
        return twin

    def reshape(self, ground: Ground) -> None:
        self.ground, self.terrain_map = ground, terrain_map_of(ground)

    def put(self, piece: Piece) -> None:
        """Set a piece down as it now is, in place of what it was."""
        before, side = self.pieces.get(piece.id), piece.side
        self.pieces[piece.id] = piece
        if before and before.square != OFF:
            stack, elsewhere = self.stacks[before.square], ~(1 << before.square)
            self.stacks[before.square] = stack = (
                () if len(stack) == 1 else tuple([other for other in stack if other is not before])
            )
            if before.kind.fights:
                self.fighting[side] &= elsewhere
                self.light_horse[side] &= elsewhere
                for other in stack:  # a friend whose square it was only passing through
                    if other.kind.fights and other.side == side:
                        self.fighting[side] |= ~elsewhere
                        self.light_horse[side] |= ~elsewhere * other.kind.light
            if not stack or all(other.side != side for other in stack):
                self.held[side] &= elsewhere
        if piece.square != OFF:
            stack, here = self.stacks[piece.square], 1 << piece.square
            # In order of id, so that who arrived first is no hidden part of the state.
            self.stacks[piece.square] = tuple(sorted((*stack, piece), key=attrgetter("id"))) if stack else (piece,)
            self.held[side] |= here
            if piece.kind.fights:
                self.fighting[side] |= here
                self.light_horse[side] |= here * piece.kind.light

    def remove(self, piece: Piece, fate: str, events: list[Event]) -> None:
        self.put(piece.at(OFF, fate))
        events.append(Removed(fate, piece.id, (GRID.names[piece.square],)))

    def army(self, side: Side) -> list[Piece]:
        """All of a side's pieces, on the board or not."""
        return [piece for piece in self.pieces.values() if piece.side == side]

    def standing(self, side: Side) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side == side and piece.square != OFF]

    def units_in(self, squares: SquareSet) -> list[Piece]:
        """The fighting units in those squares."""
        return [piece for square in squares_in(squares) for piece in self.stacks[square] if piece.kind.fights]

    @property
    def storm(self) -> bool:
        return bool(self.terrain_map.fortified)
