"""A position, with each brigade's standing order, and the things that befall a unit."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core import scenario
from game.core.events import Event
from game.core.grid import OFF, Square
from game.core.sides import SIDES, Side
from game.rulesets.brigade_orders.terrain import terrain_map_of
from game.rulesets.brigade_orders.units import (
    ARRIVES,
    BRIGADIER,
    DIVISION,
    FAILED,
    FLED,
    MAULED,
    MOST_DPS,
    OBJECT,
    ORDER,
    PANIC,
    RETREATING,
    ROUTING,
    SIDE,
    SUPPORT_SIDES,
    VICTORIOUS,
    Unit,
    muster,
)
from game.tabletop.mustering import turn_limit
from game.tabletop.pieces import Commander
from game.tabletop.state import TabletopState

TURNS = turn_limit(24)
RADIUS = 12
"""Inches: of command, of an order's area, and within which a rout is seen."""


class Order(NamedTuple):
    """Its object is a square, or else the brigade of that brigadier."""

    kind: str
    square: Square = OFF
    brigadier: str = ""
    side: str = SUPPORT_SIDES[0]


class Battlefield(TabletopState[Unit]):
    def __init__(self, plan: scenario.Scenario) -> None:
        super().__init__(plan, terrain_map_of(plan.ground), TURNS, "dawn", muster)
        self.listed = {each.id: each for _, each in plan.units()}
        self.orders: Mapping[str, Order] = {
            name: self._opening_order(self.listed[name])
            for name, each in self.commanders.items()
            if each.kind == BRIGADIER
        }
        """By brigadier."""
        self.asked: frozenset[str] = frozenset()
        """The units that have been asked to charge in this turn, and the brigadiers who have tried their one charge."""
        self.chases: tuple[tuple[str, str], ...] = ()
        """Cavalry that must pursue, and whom."""

    def _opening_order(self, listed: scenario.Unit) -> Order:
        kind, side, name = (str(setting.of(listed.settings)) for setting in (ORDER, SIDE, OBJECT))
        named = (each.id for each in self.commanders.values() if each.id.casefold() == name.casefold())
        if brigadier := next(named, ""):
            return Order(kind, OFF, brigadier, side)
        return Order(
            kind, self.grid.named.get(name.upper(), OFF) if name else self.commanders[listed.id].square, "", side
        )

    def take_posts(self) -> None:
        """As the battle begins. Those who come later are taken off the board."""
        self.waiting = frozenset(name for name, each in self.listed.items() if int(ARRIVES.of(each.settings)) > 1)
        for name in self.waiting:
            if unit := self.units.get(name):
                self.put(unit.at(OFF, unit.facing))
            else:
                self.commanders[name] = self.commanders[name]._replace(square=OFF)
        for side in SIDES:
            self.attach(side)

    def division(self, commander: Commander) -> int:
        return int(DIVISION.of(self.listed[commander.id].settings))

    def officers(self, side: Side, rank: str) -> list[Commander]:
        return [each for each in self.commanders.values() if (each.side, each.kind) == (side, rank)]

    def hurt(self, unit: Unit, events: list[Event], hits: int = 0, kills: int = 0, dps: int = 0) -> None:
        """A hit adds a DP, or at the most that there can be kills a figure. Mere `dps` never kill."""
        added = min(MOST_DPS - unit.dps, hits + dps)
        mauled = max(0, hits - (MOST_DPS - unit.dps))
        if added:
            unit = self.change(unit._replace(dps=unit.dps + added), f"disrupted {added}", events)
        if dead := min(unit.figures, mauled + kills):
            unit = unit._replace(figures=unit.figures - dead, killed=unit.killed + dead)
            unit = self.change(unit.marked(*[MAULED] * (unit.dps == MOST_DPS)), f"killed {dead}", events)
        if 4 * unit.figures < unit.strength:
            self.disperse(unit, events)

    def _alarm(self, unit: Unit) -> None:
        for friend in self.units_in(self.tape.within[unit.square, RADIUS] & self.held[unit.side]):
            if friend.id != unit.id and self.terrain_map.sight(friend.square, unit.square, 0):
                self.put(friend.marked(PANIC))

    def disperse(self, unit: Unit, events: list[Event]) -> None:
        self._alarm(unit)
        self.remove(unit, "dispersed", events)

    def put_to_flight(self, unit: Unit, flight: str, events: list[Event]) -> None:
        """It is out of any melee at once, and runs in the next turn."""
        self.disengage(unit)
        if flight not in unit.marks and ROUTING not in unit.marks:
            self.change(unit.unmarked(RETREATING, FAILED, FLED, VICTORIOUS).marked(flight), flight, events)
            if flight == ROUTING:
                self._alarm(unit)
