"""A battle as it looks when the table is turned, or seen in a mirror."""

import re
from dataclasses import replace

from game.core.actions import Action
from game.core.aims import Bring
from game.core.grid import FACINGS, edge_between
from game.core.ground import Ground
from game.core.sides import SIDES
from game.tabletop.mustering import opening_facing

WORD = re.compile(r"[A-Za-z0-9]+")
EDGE = re.compile(r"\b([A-Z]\d+)-([A-Z]\d+)\b")
HANDS = {"left": "right", "right": "left"}


class Image:
    """A board after east and west have changed places, if it is `mirrored`, and then so many quarter turns."""

    def __init__(self, grid, quarters=0, mirrored=False):
        self.quarters = quarters
        self.mirrored = mirrored
        self.grid = grid.resized(grid.rows, grid.columns) if quarters % 2 else grid
        self.squares = [self._image_of(grid, square) for square in grid.squares]
        self.facings = [((-facing if mirrored else facing) + quarters) % 4 for facing in range(4)]
        self._words = {name: self.grid.names[self.squares[square]] for name, square in grid.named.items()}
        self._words |= {name: FACINGS[image] for name, image in zip(FACINGS, self.facings, strict=True)}
        self._words |= {name.capitalize(): self._words[name].capitalize() for name in FACINGS}

    def _image_of(self, grid, square):
        x, y, columns, rows = grid.column(square), grid.row(square), grid.columns, grid.rows
        if self.mirrored:
            x = columns - 1 - x
        for _ in range(self.quarters):
            x, y, columns, rows = rows - 1 - y, x, rows, columns
        return self.grid.at(x, y)

    def edge(self, edge):
        return edge_between(*(self.squares[square] for square in edge))

    def text(self, text):
        """Any text, with the squares and the points of the compass that it names."""
        changed = WORD.sub(lambda word: self._words.get(word[0], word[0]), text)
        return EDGE.sub(lambda ends: "-".join(sorted(ends.groups())), changed)

    def value(self, value):
        """A word of an action, a setting or a save. Only in those does "left" always mean a hand."""
        if not isinstance(value, str):
            return value
        if self.mirrored and value in HANDS:
            return HANDS[value]
        return self._words.get(value) or self.text(value)

    def action(self, action):
        return Action(action.verb, action.piece, self.value(action.target), self.value(action.manner))

    def ground(self, ground):
        return Ground(
            self.grid,
            {self.squares[square]: terrain for square, terrain in ground.squares.items()},
            {self.edge(edge): line for edge, line in ground.edges.items()},
            frozenset(map(self.edge, ground.bridges)),
            objectives=frozenset(self.squares[square] for square in ground.objectives),
        )

    def scenario(self, scenario):
        image = replace(scenario, ground=self.ground(scenario.ground))
        for side in SIDES:
            army = scenario.armies[side]
            image = image.with_army(side, replace(army, zone=frozenset(self.squares[each] for each in army.zone)))
            image = image.with_units(side, [self._unit(side, unit, bool(army.zone)) for unit in army.units])
            image = image.with_aims(side, [self._aim(aim) for aim in army.aims])
        return image

    def _aim(self, aim):
        if isinstance(aim, Bring) and aim.edge is not None:
            return replace(aim, edge=self.facings[aim.edge])
        return replace(aim, squares=tuple(self.squares[square] for square in aim.squares))

    def _unit(self, side, unit, has_a_zone):
        if has_a_zone and unit.square is None and "facing" not in unit.settings:
            return unit  # it is set down facing the enemy, wherever he is
        settings = {**unit.settings, "facing": FACINGS[opening_facing(side, unit)]}
        square = None if unit.square is None else self.squares[unit.square]
        return replace(unit, square=square, settings={name: self.value(value) for name, value in settings.items()})
