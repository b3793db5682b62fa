"""The column of the custom battle screen in which the ground is chosen and shown."""

from dataclasses import replace
from functools import partial

import pygame

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import wrap
from game.client.look.theme import Style
from game.client.screens.setup.army_controls import draw_points
from game.client.screens.setup.field_picture import draw_field
from game.client.ui import widgets
from game.client.ui.frame import Frame, Spot
from game.client.ui.screen import Application
from game.client.ui.scrolling import BAR_ROOM, Scroll
from game.client.ui.text_box import text_box
from game.client.ui.typing import Typing
from game.client.work import in_background
from game.core.scenario import Scenario
from game.core.sides import SIDES
from game.core.view import View
from game.core.words import spoken
from game.custom import CustomBattle
from game.files.catalogue import TitledGround, grounds

A_MAP = "map"
"""The source of ground that is offered beside the ruleset's recipes."""
LEAST_FOR_ROLLS = 176
FEATURE_WIDTH = 110


class GroundColumn:
    """The kind of battle, its size and points, its map, what was rolled for that, and the seed."""

    def __init__(self, app: Application, custom: CustomBattle) -> None:
        self.app = app
        self.custom = custom
        self.seed = self._seed_text()
        self.source = custom.recipe
        """The recipe that is chosen, or A_MAP."""
        self.maps: list[TitledGround] = []
        """The maps that may be borrowed. They are read, behind the window, when first wanted."""
        self.map = 0
        """The index of the chosen map."""
        self._scroll = Scroll()
        self._viewed: tuple[Scenario, View] | None = None

    @property
    def view(self) -> View:
        """The battle as it would open. While it has faults, that is without its armies."""
        custom = self.custom
        if self._viewed is None or self._viewed[0] is not custom.scenario:
            scenario = custom.scenario
            if custom.faults:
                for side in SIDES:
                    scenario = scenario.with_army(side, replace(scenario.armies[side], units=(), aims=()))
            self._viewed = (custom.scenario, custom.ruleset.display.view(custom.ruleset.begin(scenario, [])))
        return self._viewed[1]

    @property
    def is_waiting(self) -> bool:
        """Whether a map has been asked for, and they have yet to be read."""
        return self.source == A_MAP and not self.maps

    def _seed_text(self) -> Typing:
        """New contents for the seed's text box, which show the present seed."""
        return Typing(str(self.custom.seed), longest=9, changed=self._type_seed)

    def _type_seed(self, text: str) -> None:
        """Keep only the digits of what was typed, take them as the seed (0 if none), and lay the ground afresh."""
        self.seed.text = "".join(letter for letter in text if letter in "0123456789")
        self.seed.caret = min(self.seed.caret, len(self.seed.text))
        self.custom.seed = int(self.seed.text) if self.seed.text else 0
        self.custom.lay_ground()

    def _roll_again(self) -> None:
        """Roll the battle again with a new seed, and show that seed in its box."""
        self.custom.roll_again()
        self.seed = self._seed_text()

    def _choose_source(self, source: str) -> None:
        """Lay the ground by the recipe with this name, or for A_MAP from the chosen map."""
        self.source = source
        if source != A_MAP:
            self.custom.source = source
            self.custom.lay_ground()
        elif self.maps:
            self._turn_map(0)
        else:
            in_background(self.app.soon, partial(grounds, self.app.folders, self.custom.ruleset), self._take_maps)

    def _take_maps(self, maps: list[TitledGround]) -> None:
        """Keep the maps that have been read, and lay one if that is still wanted."""
        self.maps = maps
        if self.source == A_MAP:
            self._turn_map(0)

    def _turn_map(self, direction: int) -> None:
        """Lay the ground from the next map (1), the previous (-1) or the same (0), going round at the ends."""
        self.map = (self.map + direction) % len(self.maps)
        self.custom.source = self.maps[self.map].ground
        self.custom.lay_ground()

    def draw(self, frame: Frame, box: Box) -> None:
        custom = self.custom
        head, box = box.cut_top(32, 4)
        widgets.heading(frame, head, "The battle")
        row, box = box.cut_top(36, 6)
        sources = {**custom.ruleset.schema.recipes, A_MAP: "A map"}
        widgets.choice(frame, row, "Ground", sources, self.source, self._choose_source)
        row, box = box.cut_top(36, 10)
        points, row = row.cut_right(190, 12)
        sizes = {name: size.label for name, size in custom.umpire.surveyor.sizes.items()}
        if len(sizes) > 1:
            widgets.choice(frame, row, "Size", sizes, custom.size, custom.resize)
        elif gift := custom.umpire.surveyor.gift:
            frame.text(f"Click an open square to grant {spoken(gift)}.", theme.ASIDE, (row.x, row.cy), room=row.w)
        draw_points(frame, points, custom)
        foot, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 8)
        grid = custom.scenario.ground.grid
        picture, box = box.cut_top(min(box.w * grid.rows / grid.columns, box.h - LEAST_FOR_ROLLS), 8)
        self._draw_map(frame, picture)
        if self.is_waiting:
            frame.text("Reading the maps…", theme.ASIDE.sized(20), (box.cx, box.y + 21), "centre")
        elif self.source == A_MAP:
            title = self.maps[self.map].title
            widgets.stepper(frame, box.cut_top(42).piece, "Map", title, self._turn_map, arrows=True)
        else:
            self._draw_rolls(frame, box)
        again, foot = foot.cut_left(foot.w * 0.5, 14)
        widgets.button(frame, again, "Roll again", self._roll_again, key=pygame.K_r, icon="die")
        label, entry = foot.cut_left(48, 4)
        frame.text("Seed", theme.PROSE, (label.x, label.cy))
        text_box(frame, entry, "Seed", self.seed)

    def _draw_map(self, frame: Frame, box: Box) -> None:
        """Draw the ground with its zones. If the umpire has a gift, a click in a square grants it or takes it back."""
        custom = self.custom
        chart = draw_field(frame, box, self.view, {side: custom.umpire.zone(custom.scenario, side) for side in SIDES})
        if not custom.umpire.surveyor.gift:
            return
        for square, name in enumerate(chart.grid.names):
            cell = chart.square_box(square)
            if frame.spot(Spot(name, cell, partial(custom.toggle_gift, square), tabbed=square == 0)):
                frame.plate(cell, None, theme.GOLD, radius=3, weight=2)

    def _draw_rolls(self, frame: Frame, box: Box) -> None:
        """Draw a table of each feature of the ground that was rolled for, and what came of it."""
        style = frame.legible(theme.PROSE.sized(17))
        lines = []
        for item, result in self.custom.rolls:
            first, *others = wrap(result, style, box.w - FEATURE_WIDTH - BAR_ROOM)
            lines += [(item, first), *(("", line) for line in others)]
        for row, (item, line) in self._scroll.rows(frame, box, lines, 21.5):
            frame.text(item, Style(theme.DISPLAY, 17, theme.BRASS), (row.x, row.cy), room=FEATURE_WIDTH - 6)
            frame.text(line, style, (row.x + FEATURE_WIDTH, row.cy))
