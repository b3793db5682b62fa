"""A Napoleonic position, and the things that befall a unit."""

from game.core.events import Event
from game.core.scenario import Scenario
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.napoleonic.terrain import TerrainMap, terrain_map_of
from game.rulesets.napoleonic.units import DISORDERED, SQUARE, Unit, muster
from game.tabletop.geometry import Arc
from game.tabletop.mustering import turn_limit
from game.tabletop.state import TabletopState

TURNS = turn_limit(12)
NEAR = 12
"""The inches within which an enemy allows initiative, troubles orders and makes a charge sudden."""


class Battlefield(TabletopState[Unit]):
    terrain_map: TerrainMap

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, terrain_map_of(scenario.ground), TURNS, "withdraw", muster)
        self.caused: dict[Side, int] = dict.fromkeys(SIDES, 0)
        """Casualties, in the combat that is being fought. No player decides anything meanwhile, so it is not saved."""

    def near_enemy(self, unit: Unit) -> bool:
        return bool(self.tape.within[unit.square, NEAR] & self.held[ENEMY[unit.side]])

    def garrisons(self, unit: Unit) -> bool:
        return bool(self.terrain_map.buildings >> unit.square & 1)

    def arc_of(self, unit: Unit, enemy: Unit) -> Arc:
        """A square, or a unit in a building, is all front."""
        if unit.formation == SQUARE or self.garrisons(unit):
            return "front"
        return super().arc_of(unit, enemy)

    def disorder(self, unit: Unit, events: list[Event]) -> Unit:
        return unit if unit.disordered else self.change(unit.marked(DISORDERED), DISORDERED, events)

    def form(self, unit: Unit, formation: str, events: list[Event]) -> Unit:
        return self.change(unit._replace(formation=formation), f"form {formation}", events)

    def wound(self, unit: Unit, casualties: int, events: list[Event]) -> Unit:
        hurt = self.change(unit._replace(casualties=unit.casualties + casualties), f"casualties {casualties}", events)
        return self.change(hurt, "shaken", events) if hurt.shaken and not unit.shaken else hurt

    def drop_excess(self, unit: Unit) -> Unit:
        return self.put(unit._replace(casualties=unit.casualties - unit.excess))
