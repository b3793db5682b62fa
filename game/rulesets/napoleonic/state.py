"""A Napoleonic position, and the things that befall a unit."""

from game.core.events import Changed, Event
from game.core.scenario import Scenario, Setting
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.napoleonic.country import SCALE, country_of
from game.rulesets.napoleonic.units import DISORDERED, SQUARE, Unit, muster
from game.tabletop.field import Commander, Field
from game.tabletop.geometry import Arc, arc

TURNS = Setting("turns", "Turn limit", 12, range(1, 100), "Night falls after this turn.")
NEAR = 12
"""The inches within which an enemy allows initiative, troubles orders and makes a charge sudden."""


class Battlefield(Field[Unit]):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, SCALE, "withdraw")
        self.country, self.turns = country_of(scenario.ground), int(TURNS.of(scenario.options))
        self.caused: dict[Side, int] = dict.fromkeys(SIDES, 0)
        """Casualties, in the combat that is being fought. No player decides anything meanwhile, so it is not saved."""
        for piece in (muster(side, listed) for side, listed in scenario.units()):
            if isinstance(piece, Commander):
                self.commanders[piece.id] = piece
            else:
                self.claim(self.put(piece))

    def near_enemy(self, unit: Unit) -> bool:
        return bool(self.tape.within[unit.square, NEAR] & self.held[ENEMY[unit.side]])

    def garrisons(self, unit: Unit) -> bool:
        return bool(self.country.buildings >> unit.square & 1)

    def arc_of(self, unit: Unit, enemy: Unit) -> Arc:
        """A square, or a unit in a building, is all front."""
        if unit.formation == SQUARE or self.garrisons(unit):
            return "front"
        return arc(self.grid, unit.square, unit.facing, enemy.square)

    def flanked(self, unit: Unit) -> bool:
        return any(self.arc_of(unit, enemy) != "front" for enemy in self.opponents(unit))

    def change(self, unit: Unit, how: str, events: list[Event]) -> Unit:
        events.append(Changed(how, unit.id, (self.grid.names[unit.square],)))
        return self.put(unit)

    def disorder(self, unit: Unit, events: list[Event]) -> Unit:
        return unit if unit.disordered else self.change(unit.marked(DISORDERED), DISORDERED, events)

    def form(self, unit: Unit, formation: str, events: list[Event]) -> Unit:
        return self.change(unit._replace(formation=formation), f"form {formation}", events)

    def wound(self, unit: Unit, casualties: int, events: list[Event]) -> Unit:
        hurt = self.change(unit._replace(casualties=unit.casualties + casualties), f"casualties {casualties}", events)
        return self.change(hurt, "shaken", events) if hurt.shaken and not unit.shaken else hurt

    def drop_excess(self, unit: Unit) -> Unit:
        return self.put(unit._replace(casualties=unit.casualties - unit.excess))
