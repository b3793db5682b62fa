"""These rules' part in deployment (rules 3.6 to 3.9)."""

from game.core.events import Event
from game.core.grid import SquareSet
from game.core.view import Counter
from game.rulesets.pike_and_shot import shooting, targets
from game.rulesets.pike_and_shot.display import counters
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import GENERALS_GOING, RIDE, mover_for
from game.rulesets.pike_and_shot.units import LIMBERED, Unit
from game.tabletop.deployment.drill_book import DrillBook
from game.tabletop.pieces import Commander
from game.tabletop.ways import Ways

UNLIMBERED = "unlimbered"


class PikeAndShotDrill(DrillBook[Battlefield, Unit]):
    """There are no brigades, and the only choice of formation is whether light and galloper guns begin limbered."""

    next_step = "weather"
    body_name = "arm"
    has_brigades = False

    def ways(self, state: Battlefield, unit: Unit) -> Ways:
        return state.terrain_map.ways_for[mover_for(unit.kind.going, unit.kind.move, unit.regiment.traits)]

    def closed_to_commanders(self, state: Battlefield) -> SquareSet:
        return state.terrain_map.ways_for[GENERALS_GOING].closed

    def formation(self, state: Battlefield, unit: Unit) -> str:
        return LIMBERED if LIMBERED in unit.marks else UNLIMBERED

    def formations(self, state: Battlefield, unit: Unit) -> list[str]:
        if not unit.kind.limbered:
            return []
        return [UNLIMBERED if LIMBERED in unit.marks else LIMBERED]

    def fighting_formation(self, state: Battlefield, unit: Unit) -> str:
        return UNLIMBERED

    def form(self, state: Battlefield, unit: Unit, formation: str, events: list[Event]) -> None:
        if formation == LIMBERED:
            state.change(unit.marked(LIMBERED), "limber", events)
        else:
            state.change(unit.unmarked(LIMBERED), "unlimber", events)

    def why_cannot_form(self, state: Battlefield, unit: Unit, formation: str) -> str:
        return "The only choice of formation is whether light and galloper guns are limbered"

    def gun_range(self, unit: Unit) -> float:
        return shooting.ranges(unit, unit.weapon).long if unit.weapon else 0

    def in_sight(self, state: Battlefield, unit: Unit) -> SquareSet:
        return targets.in_sight(state, unit)

    def command_range(self, commander: Commander) -> float:
        """A general helps only the unit that he is with, so his reach is as far as he can ride."""
        return RIDE

    def counter(self, state: Battlefield, unit: Unit) -> Counter:
        return counters.counter(state, unit)

    def token(self, state: Battlefield, commander: Commander) -> Counter:
        return counters.token(state, commander)


DRILL_BOOK = PikeAndShotDrill()
