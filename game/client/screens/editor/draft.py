"""A scenario being edited, with undo and redo. No input and no drawing."""

from dataclasses import replace
from typing import NamedTuple

from game.core.aims import Aim, Bring
from game.core.colours import Colour
from game.core.grid import Edge, Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import UnitOption
from game.core.scenario import Scenario, Setting, Unit, Value, fresh_id
from game.core.sides import ENEMY, Side
from game.core.view import AimStanding
from game.core.words import printable
from game.files import limits
from game.rulesets import RULESETS


class Enlisted(NamedTuple):
    """A unit, and the side whose army it is in."""

    side: Side
    unit: Unit


class AimPlace(NamedTuple):
    """Where an aim is: whose it is, and its number among that side's, counted from 0."""

    side: Side
    number: int


class Draft:
    """The present `scenario` with its `flaws` and its `view`, and the versions that undo and redo lead to."""

    def __init__(self, scenario: Scenario) -> None:
        self.ruleset = RULESETS[scenario.ruleset]
        self.past: list[Scenario] = []
        self.future: list[Scenario] = []
        self._stroke = ""
        self._show(scenario)

    def _show(self, scenario: Scenario) -> None:
        """Make this the present scenario and work out its flaws and its view, leaving the history alone."""
        self.scenario = scenario
        self.flaws = list(self.ruleset.schema.flaws(scenario))
        self.view = self.ruleset.display.view(self.ruleset.begin(scenario, []))

    def change(self, scenario: Scenario, stroke: str = "") -> None:
        """Make this the present scenario.

        Changes in a row with the same `stroke`, such as one drag or one run of typing, are undone together.
        """
        if scenario != self.scenario:
            if not stroke or stroke != self._stroke:
                self.past.append(self.scenario)
            self.future = []
            self._stroke = stroke
            self._show(scenario)

    def end_stroke(self) -> None:
        """Have the next change undone by itself, whatever its stroke."""
        self._stroke = ""

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Scenario], destination: list[Scenario]) -> None:
        """Go to the last scenario in `source`, if there is one, and put the present one on `destination`."""
        if source:
            destination.append(self.scenario)
            self.end_stroke()
            self._show(source.pop())

    # Ground.

    def _reshape(self, ground: Ground) -> None:
        """Give the scenario this ground, if it differs, and stop having its ground rolled by a recipe."""
        if ground != self.scenario.ground:
            self.change(replace(self.scenario, ground=ground, recipe=""), "ground")

    def paint(self, square: Square, terrain: str) -> None:
        """Give a square this terrain, under any road that is there. Open ground clears both."""
        ground = self.scenario.ground
        painted = ground.with_terrain(square, terrain)
        self._reshape(painted.with_roads([square]) if square in ground.paved and terrain != OPEN else painted)

    def pave(self, square: Square, on: bool) -> None:
        """Run a road through a square, or take it up. Any other terrain there stays."""
        ground = self.scenario.ground
        if on:
            self._reshape(ground.with_roads([square]))
        elif square in ground.paved:
            self._reshape(ground.with_terrain(square, ground.terrain(square) if square in ground.roads else OPEN))

    def name_place(self, square: Square, name: str) -> None:
        """Give the place at a square a name, or with an empty one take its name away."""
        self._reshape(self.scenario.ground.with_place(square, printable(name, limits.PLACE_NAME)))

    def mark(self, square: Square, on: bool) -> None:
        """Add a square to the ruleset's marked area (its fortress, or its objectives), or take it out."""
        ground = self.scenario.ground
        area = self.ruleset.schema.area
        marked = ground.area(area)
        self._reshape(ground.with_area(area, marked | {square} if on else marked - {square}))

    def resize(self, columns: int, rows: int) -> None:
        """Give the board another size, keeping its north-west corner. Pieces that fall off are taken up."""
        self.change(self.scenario.resized(columns, rows))

    def draw_line(self, edge: Edge, line: str | None) -> None:
        """Lay a line, such as a river, along an edge. With None, rub out what is there, bridge and all."""
        ground = self.scenario.ground
        if line:
            self._reshape(ground.with_line([edge], line))
        else:
            others = {other: name for other, name in ground.edges.items() if other != edge}
            self._reshape(replace(ground, edges=others, bridges=ground.bridges - {edge}))

    def bridge(self, edge: Edge, on: bool) -> None:
        """Build a bridge on an edge, or take it away. An edge with no line on it is left alone."""
        ground = self.scenario.ground
        if edge in ground.edges:
            self._reshape(ground.with_bridge(edge) if on else replace(ground, bridges=ground.bridges - {edge}))

    def roll_ground(self, recipe: str) -> None:
        """Clear the ground, and have it rolled by this recipe for each battle; or with an empty one, drawn by hand."""
        if recipe != self.scenario.recipe:
            self.change(replace(self.scenario, ground=Ground(self.scenario.ground.grid), recipe=recipe))

    # Pieces.

    def find(self, name: str | None) -> Enlisted | None:
        """The unit that has this id, or None."""
        return next((Enlisted(side, unit) for side, unit in self.scenario.units() if unit.id == name), None)

    def enlist(self, side: Side, unit_option: UnitOption, square: Square | None) -> str | None:
        """Add a unit to a side's army. Returns its id, or None if the army is as large as it may be."""
        units = self.scenario.armies[side].units
        if len(units) >= limits.PIECES:
            return None
        taken = [unit.id for _, unit in self.scenario.units()]
        unit = replace(unit_option.unit, id=fresh_id(side, taken, self.scenario.ground.grid), square=square)
        self.change(self.scenario.with_units(side, [*units, unit]))
        return unit.id

    def alter(self, altered: Unit, stroke: str = "") -> None:
        """Put a unit in the place of the one that has its id, if there is one."""
        if found := self.find(altered.id):
            units = [altered if unit is found.unit else unit for unit in self.scenario.armies[found.side].units]
            self.change(self.scenario.with_units(found.side, units), stroke)

    def remove(self, name: str) -> None:
        """Take the unit with this id out of its army and out of that army's aims, if there is one."""
        if found := self.find(name):
            army = self.scenario.armies[found.side]
            units = [unit for unit in army.units if unit is not found.unit]
            aims = [aim.without(name) if isinstance(aim, Bring) else aim for aim in army.aims]
            self.change(self.scenario.with_units(found.side, units).with_aims(found.side, aims))

    def place(self, name: str, square: Square | None) -> None:
        """Move the unit with this id to a square. With None, its player will deploy it."""
        if found := self.find(name):
            self.alter(replace(found.unit, square=square))

    # Aims.

    def aim_at(self, place: AimPlace) -> Aim | None:
        """The aim in that place, or None if its side has not so many."""
        aims = self.scenario.armies[place.side].aims
        return aims[place.number] if place.number < len(aims) else None

    def standing_at(self, place: AimPlace) -> AimStanding:
        """The aim in that place as the view has it, with its words and its squares."""
        return [each for each in self.view.aims if each.side == place.side][place.number]

    def add_aim(self, side: Side, aim: Aim) -> AimPlace:
        """Give a side another aim, and return its place."""
        aims = self.scenario.armies[side].aims
        self.change(self.scenario.with_aims(side, [*aims, aim]))
        return AimPlace(side, len(aims))

    def alter_aim(self, place: AimPlace, altered: Aim, stroke: str = "") -> None:
        """Put an aim in the place of the one that is there."""
        aims = list(self.scenario.armies[place.side].aims)
        aims[place.number] = altered
        self.change(self.scenario.with_aims(place.side, aims), stroke)

    def remove_aim(self, place: AimPlace) -> None:
        """Take away the aim in that place."""
        aims = list(self.scenario.armies[place.side].aims)
        del aims[place.number]
        self.change(self.scenario.with_aims(place.side, aims))

    # Words and options.

    def set_title(self, title: str) -> None:
        self.change(replace(self.scenario, title=title), "title")

    def set_briefing(self, briefing: str) -> None:
        self.change(replace(self.scenario, briefing=briefing), "briefing")

    def name_army(self, side: Side, name: str) -> None:
        armies = {**self.scenario.armies, side: replace(self.scenario.armies[side], name=name)}
        self.change(replace(self.scenario, armies=armies), side)

    def dress_army(self, side: Side, colour: Colour) -> None:
        """Give a side's army a colour. If the enemy wears it, the two change colours."""
        armies = dict(self.scenario.armies)
        worn = self.scenario.colours
        if worn[ENEMY[side]] == colour:
            armies[ENEMY[side]] = replace(armies[ENEMY[side]], colour=worn[side])
        armies[side] = replace(armies[side], colour=colour)
        self.change(replace(self.scenario, armies=armies))

    def set_option(self, setting: Setting, value: Value) -> None:
        """Give one of the scenario's options a value. Changes in a row to the same option are undone together."""
        self.change(replace(self.scenario, options=setting.put(self.scenario.options, value)), setting.name)
