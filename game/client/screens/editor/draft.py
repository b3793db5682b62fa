"""A scenario being edited, with undo and redo. No input and no drawing."""

from dataclasses import replace

from game.core.grid import Edge, Square
from game.core.ground import Ground
from game.core.ruleset import UnitOption
from game.core.scenario import Scenario, Setting, Unit, Value, fresh_id
from game.core.sides import Side
from game.files import limits
from game.rulesets import RULESETS


class Draft:
    def __init__(self, scenario: Scenario) -> None:
        self.ruleset = RULESETS[scenario.ruleset]
        self.past: list[Scenario] = []
        self.future: list[Scenario] = []
        self._stroke = ""
        self._show(scenario)

    def _show(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.flaws = list(self.ruleset.schema.flaws(scenario))
        self.view = self.ruleset.display.view(self.ruleset.begin(scenario, []))

    def change(self, scenario: Scenario, stroke: str = "") -> None:
        """Changes in a row with the same `stroke`, such as one drag or one run of typing, are undone together."""
        if scenario != self.scenario:
            if not stroke or stroke != self._stroke:
                self.past.append(self.scenario)
            self.future, self._stroke = [], stroke
            self._show(scenario)

    def end_stroke(self) -> None:
        self._stroke = ""

    def undo(self) -> None:
        self._shift(self.past, self.future)

    def redo(self) -> None:
        self._shift(self.future, self.past)

    def _shift(self, source: list[Scenario], destination: list[Scenario]) -> None:
        if source:
            destination.append(self.scenario)
            self.end_stroke()
            self._show(source.pop())

    # Ground.

    def _reshape(self, ground: Ground) -> None:
        if ground != self.scenario.ground:
            self.change(replace(self.scenario, ground=ground, recipe=""), "ground")

    def paint(self, square: Square, terrain: str) -> None:
        self._reshape(self.scenario.ground.with_terrain(square, terrain))

    def mark(self, square: Square, on: bool) -> None:
        ground, area = self.scenario.ground, self.ruleset.schema.area
        self._reshape(ground.with_area(area, ground.area(area) | {square} if on else ground.area(area) - {square}))

    def resize(self, columns: int, rows: int) -> None:
        self.change(self.scenario.resized(columns, rows))

    def draw_line(self, edge: Edge, line: str | None) -> None:
        """With no line, rub out what is there, bridge and all."""
        ground = self.scenario.ground
        others = {other: name for other, name in ground.edges.items() if other != edge}
        self._reshape(
            ground.with_line([edge], line) if line else replace(ground, edges=others, bridges=ground.bridges - {edge})
        )

    def bridge(self, edge: Edge, on: bool) -> None:
        ground = self.scenario.ground
        if edge in ground.edges:
            self._reshape(ground.with_bridge(edge) if on else replace(ground, bridges=ground.bridges - {edge}))

    def roll_ground(self, recipe: str) -> None:
        if recipe != self.scenario.recipe:
            self.change(replace(self.scenario, ground=Ground(self.scenario.ground.grid), recipe=recipe))

    # Pieces.

    def find(self, name: str | None) -> tuple[Side, Unit] | None:
        return next(((side, unit) for side, unit in self.scenario.units() if unit.id == name), None)

    def enlist(self, side: Side, unit_option: UnitOption, square: Square | None) -> str | None:
        """Returns its id, or None if the army is as large as it may be."""
        units = self.scenario.armies[side].units
        if len(units) >= limits.PIECES:
            return None
        unit = replace(
            unit_option.unit,
            id=fresh_id(side, [each.id for _, each in self.scenario.units()], self.scenario.ground.grid),
            square=square,
        )
        self.change(self.scenario.with_units(side, [*units, unit]))
        return unit.id

    def alter(self, name: str, altered: Unit | None, stroke: str = "") -> None:
        """With None, remove it."""
        if found := self.find(name):
            side, unit = found
            units = (altered if each is unit else each for each in self.scenario.armies[side].units)
            self.change(self.scenario.with_units(side, [each for each in units if each]), stroke)

    def place(self, name: str, square: Square | None) -> None:
        if found := self.find(name):
            self.alter(name, replace(found[1], square=square))

    # Words and options.

    def name_army(self, side: Side, name: str) -> None:
        armies = {**self.scenario.armies, side: replace(self.scenario.armies[side], name=name)}
        self.change(replace(self.scenario, armies=armies), side)

    def set_option(self, setting: Setting, value: Value) -> None:
        self.change(replace(self.scenario, options=setting.put(self.scenario.options, value)), setting.name)
