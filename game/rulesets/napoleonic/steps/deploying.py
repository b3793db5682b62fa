"""These rules' part in deployment (rules 3.6 to 3.9)."""

from game.core.events import Event
from game.core.grid import SquareSet
from game.core.view import Counter
from game.rulesets.napoleonic import command, shooting
from game.rulesets.napoleonic.display import counters
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SKIRMISHERS
from game.rulesets.napoleonic.units import SQUARE, Unit
from game.tabletop.deployment.drill_book import DrillBook
from game.tabletop.pieces import Commander
from game.tabletop.ways import Ways


class NapoleonicDrill(DrillBook[Battlefield, Unit]):
    """A unit may begin in any of its formations that the ground allows. No commander begins attached."""

    next_step = "withdraw"
    attaches = False

    def ways(self, state: Battlefield, unit: Unit) -> Ways:
        return state.terrain_map.ways_of(unit)

    def closed_to_unit(self, state: Battlefield, unit: Unit) -> SquareSet:
        closed = self.ways(state, unit).closed
        return closed | state.terrain_map.buildings if unit.formation == SQUARE else closed

    def closed_to_commanders(self, state: Battlefield) -> SquareSet:
        return state.terrain_map.ways[SKIRMISHERS].closed

    def formation(self, state: Battlefield, unit: Unit) -> str:
        return unit.formation

    def formations(self, state: Battlefield, unit: Unit) -> list[str]:
        others = [formation for formation in unit.kind.formations if formation != unit.formation]
        return [formation for formation in others if state.may_stand(unit.in_formation(formation), unit.square)]

    def fighting_formation(self, state: Battlefield, unit: Unit) -> str:
        return unit.kind.formations[0] if unit.on_the_march or unit.formation == SQUARE else unit.formation

    def form(self, state: Battlefield, unit: Unit, formation: str, events: list[Event]) -> None:
        state.form(unit, formation, events)

    def gun_range(self, unit: Unit) -> float:
        return unit.kind.range

    def in_sight(self, state: Battlefield, unit: Unit) -> SquareSet:
        return shooting.in_sight(state, unit)

    def command_range(self, commander: Commander) -> float:
        return command.EARSHOT

    def counter(self, state: Battlefield, unit: Unit) -> Counter:
        return counters.counter(state, unit)

    def token(self, state: Battlefield, commander: Commander) -> Counter:
        return counters.token(state, commander)


DRILL_BOOK = NapoleonicDrill()
