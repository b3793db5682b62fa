"""The notes on squares, and the ruler, made from a ruleset's tables and its words for them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from game.core.grid import AHEAD, Facing, Square, contains, edge_between
from game.core.ground import OPEN, ROAD
from game.core.ground_guide import GroundGuide, LineNote, Measurement, SquareNote
from game.core.words import spoken
from game.tabletop.sight import Sight
from game.tabletop.state import AnyTabletop, F
from game.tabletop.terrain import Feature

NO_SIGHT = "no line of sight"
IN_SIGHT = "in sight"
OVERHEAD = "in sight over the troops between"


def plain_sight(state: AnyTabletop, start: Square, end: Square) -> str:
    """Whether one square is seen from another, past the ground and all troops (rule 1.3)."""
    return NO_SIGHT if state.terrain_map.sight(start, end, state.occupied) == Sight.BLOCKED else IN_SIGHT


@dataclass(frozen=True)
class GroundWords(Generic[F]):
    """A ruleset's own phrases for what its ground does."""

    going: Callable[[Any], str]
    """Given a row of its table of squares, who may enter it and at what cost."""
    crossing: Callable[[Feature], str]
    """Given a row of its table of lines, what it takes to cross."""
    covers: Mapping[str, str]
    """For each sort of cover in those tables, but for none."""
    length: str = '{}"'
    """How a distance is written."""
    sight: Callable[[F, Square, Square], str] = plain_sight
    """How one square is seen from another: NO_SIGHT, or else any other phrase."""

    def guide(self) -> GroundGuide[F]:
        return GroundGuide(self._note, self._measure)

    def _note(self, state: F, square: Square) -> SquareNote:
        """What a square is, and what it and the lines round it do."""
        ground = state.ground
        terrain = state.terrain_map.terrain[square]
        name = "Open ground" if terrain.name == OPEN else spoken(terrain.name).capitalize()
        going = self.going(terrain)
        if square in ground.roads:
            name += " with a road"
            road = self.going(state.terrain_map.rules.terrains[ROAD])
            going = going if going == road else f"{going}; a step along the road is as on any road"
        sight = "blocks sight" if terrain.screen else ""
        if contains(state.terrain_map.hills, square):
            sight = "blocks sight, except to or from a hill"
        return SquareNote(
            name=state.grid.names[square],
            place=ground.place_of(square),
            terrain=name,
            going=going,
            cover=self.covers[terrain.cover] if terrain.cover else "no cover",
            sight=sight,
            lines=tuple(self._lines(state, square)),
        )

    def _lines(self, state: F, square: Square) -> Iterator[LineNote]:
        """A note for each kind of line, and of bridge, along the sides of a square."""
        sides: dict[tuple[Feature, bool], list[Facing]] = defaultdict(list)
        for side, step in enumerate(AHEAD):
            beside = state.grid.beside(square, *step)
            if beside is not None and (edge := edge_between(square, beside)) in state.terrain_map.lines:
                sides[state.terrain_map.lines[edge], edge in state.ground.bridges].append(side)
        for (line, is_bridged), facings in sides.items():
            cover = self.covers[line.cover] if line.cover else ""
            if is_bridged:
                name = "Open gate" if line.name in ("wall", "gate") else "Bridge"
                yield LineNote(name, tuple(facings), "free to cross, but not diagonally", cover, "")
            else:
                sight = "blocks sight" if line.screen else ""
                yield LineNote(spoken(line.name).capitalize(), tuple(facings), self.crossing(line), cover, sight)

    def _measure(self, state: F, start: Square, end: Square) -> Measurement:
        """The range between two squares (rule 1.1), and whether the first sees the second."""
        whole, part = divmod(state.tape.ranges[start][end], 1)
        figure = f"{whole:.0f}½" if part else f"{whole:.0f}"
        sight = self.sight(state, start, end)
        return Measurement(self.length.format(figure), sight, is_seen=sight != NO_SIGHT)
