"""These rules' part in deployment (rules 3.6 to 3.9 and 7.1)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.events import Changed, Event
from game.core.grid import OFF, SquareSet, contains, square_set
from game.core.view import Counter
from game.rulesets.skirmish import first_formations, formations, leaders, shooting
from game.rulesets.skirmish.display import counters
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.units import ATTACK_COLUMN, COLUMNS, GUN, LIMBERED, LINE, Group
from game.tabletop import ties
from game.tabletop.deployment.drill_book import DrillBook, Mover
from game.tabletop.deployment.orders import set_down
from game.tabletop.deployment.places import Places
from game.tabletop.facts import Formed
from game.tabletop.pieces import Commander
from game.tabletop.ways import Ways

UNLIMBERED = "unlimbered"
NO_FORMATION = "none"


class Forming(NamedTuple):
    """A formation that some groups could take, and the stations of any that would have to shift for it."""

    formation: Formation
    stations: Sequence[formations.Station] = ()


def _comrades(state: Battlefield, unit: Group) -> list[Group]:
    """A group, and those of its command and arm that are joined to it by a chain of neighbours."""
    joined = [unit]
    for group in joined:
        for square in state.grid.neighbours[group.square]:
            other = state.at.get(square)
            is_alike = other and (other.side, other.brigade, other.arm) == (unit.side, unit.brigade, unit.arm)
            if other and is_alike and state.is_deployable(other.id) and all(other is not each for each in joined):
                joined.append(other)
    return state.units_in(square_set(group.square for group in joined))


class SkirmishDrill(DrillBook[Battlefield, Group]):
    """Groups of one command take a formation as they stand, or change the one that they have if there is room."""

    next_step = "muster"
    body_name = "command"
    leads_from_the_ranks = True

    def ways(self, state: Battlefield, unit: Group) -> Ways:
        return state.ways(unit)

    def formation(self, state: Battlefield, unit: Group) -> str:
        if unit.arm == GUN:
            return LIMBERED if LIMBERED in unit.marks else UNLIMBERED
        return state.formation(unit).shape or NO_FORMATION

    def formations(self, state: Battlefield, unit: Group) -> list[str]:
        if unit.arm == GUN:
            return [UNLIMBERED if LIMBERED in unit.marks else LIMBERED]
        comrades = _comrades(state, unit) if unit.kind.shapes else []
        shapes = [shape for shape in unit.kind.shapes if self._forming(state, unit, shape, comrades)]
        return [*shapes, NO_FORMATION] if state.formation(unit).shape else shapes

    def fighting_formation(self, state: Battlefield, unit: Group) -> str:
        if unit.arm == GUN:
            return UNLIMBERED
        return state.formation(unit).shape or LINE

    def form(self, state: Battlefield, unit: Group, formation: str, events: list[Event]) -> None:
        if formation == LIMBERED:
            state.change(unit.marked(LIMBERED), "limber", events)
        elif formation == UNLIMBERED:
            state.change(unit.unmarked(LIMBERED), "unlimber", events)
        elif formation == NO_FORMATION:
            with formations.telling_of_leavers(state, events):
                formations.leave(state, unit)
        elif forming := self._forming(state, unit, formation, _comrades(state, unit)):
            self._take(state, forming, events)

    def why_cannot_form(self, state: Battlefield, unit: Group, formation: str) -> str:
        if formation not in unit.kind.shapes:
            return "Such troops have no such formation"
        return "Stand it with other groups of its command, facing the same way and with room for that formation"

    def _forming(self, state: Battlefield, unit: Group, shape: str, comrades: Sequence[Group]) -> Forming | None:
        """How a group would take a shape with its comrades, or None if it could not, or nothing would change."""
        present = state.formation(unit)
        if shape in COLUMNS:
            comrades = [each for each in comrades if formations.in_file(state.grid, unit, each)]
        if len(comrades) >= (formations.SMALLEST_ATTACK_COLUMN if shape == ATTACK_COLUMN else 2):
            for formation in first_formations.as_they_stand(state, comrades, shape):
                if unit.id in formation.members and formation.shape == shape:
                    return None if formation == present else Forming(formation)
        if not present.shape or not all(map(state.is_deployable, present.members)):
            return None
        inner = ties.inner_hand(state.grid, unit.square, unit.facing)
        return self._shifting(state, unit, shape, inner) or self._shifting(state, unit, shape, -inner)

    def _shifting(self, state: Battlefield, unit: Group, shape: str, hand: int) -> Forming | None:
        """How a group's formation would change to a shape that extends to one hand, or None if there is no room."""
        stations = formations.forming(state, unit, shape, hand)
        if isinstance(stations, Refusal):
            return None
        places = Places(self, state, unit.side)
        others = state.held[unit.side] & ~square_set(station.group.square for station in stations)
        if not all(contains(places.open_to(each.group, others), each.square) for each in stations):
            return None
        trial = state.copy()
        for station in stations:
            trial.put(station.group.at(OFF, station.facing))
        groups = [trial.put(station.taken) for station in stations]
        parts = formations.holding(trial, Formation(shape, tuple(group.id for group in groups)))
        if len(parts) == 1 and parts[0].shape == shape and len(parts[0].members) == len(groups):
            return Forming(parts[0], stations)
        return None

    def _take(self, state: Battlefield, forming: Forming, events: list[Event]) -> None:
        """Put groups in a formation. Any leaders go along with those that shift."""
        squares = {station.group.id: station.square for station in forming.stations}
        for station in forming.stations:
            squares |= {leader.id: station.square for leader in state.attached(station.group)}
        set_down(state, squares, events, facing=None)
        for station in forming.stations:
            set_down(state, {station.group.id: station.square}, events, station.facing)
        with formations.telling_of_leavers(state, events):
            for name in forming.formation.members:
                formations.leave(state, state.units[name])
            state.formations = (*state.formations, forming.formation)
        for group in state.body(state.units[forming.formation.members[0]]):
            events.append(Changed(Formed(forming.formation.shape), group.id, state.square_names(group)))
        state.attach(state.phasing)

    def dress(
        self, state: Battlefield, placed: Sequence[Mover], events: list[Event], *, as_a_body: bool = False
    ) -> None:
        """Groups that are out of place leave their formations, and those that now stand right for one take it.

        That is the one which the scenario gives them; or, for a command that is drawn up together, a line.
        """
        with formations.telling_of_leavers(state, events):
            formations.dress(state)
        for group in [piece for piece in placed if isinstance(piece, Group)]:
            shape = LINE if as_a_body else formations.listed_shape(state, group)
            if shape not in group.kind.shapes:
                continue
            forming = self._forming(state, group, shape, _comrades(state, group))
            if forming and not forming.stations:
                self._take(state, forming, events)

    def gun_range(self, unit: Group) -> float:
        return unit.weapon.ranges[-1] if unit.weapon else 0

    def in_sight(self, state: Battlefield, unit: Group) -> SquareSet:
        return square_set(shooting.in_sight(state, unit))

    def command_range(self, commander: Commander) -> float:
        return leaders.command_range(commander)

    def counter(self, state: Battlefield, unit: Group) -> Counter:
        return counters.counter(state, unit)

    def token(self, state: Battlefield, commander: Commander) -> Counter:
        return counters.token(state, commander)


DRILL_BOOK = SkirmishDrill()
