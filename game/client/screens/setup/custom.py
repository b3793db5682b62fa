"""Setting up a custom battle: the ground, the armies, and the umpire's options, side by side."""

from functools import partial

import pygame

from game.battle import Battle
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.setup.army_table import draw_army_table
from game.client.screens.setup.players import Lineup
from game.client.ui import widgets
from game.client.ui.frame import Frame, Spot
from game.client.ui.screen import Application, Screen
from game.client.ui.setting_controls import labelled_setting
from game.client.ui.text_box import text_box
from game.client.ui.typing import Typing
from game.core.ground import Ground
from game.core.ruleset import AnyRuleset
from game.core.sides import Side
from game.core.words import spoken
from game.custom import CustomBattle
from game.files.catalogue import TitledGround, grounds
from game.files.editing import blank

A_MAP = "map"
"""The source of ground that is offered beside the ruleset's recipes."""


class CustomScreen(Screen):
    """Sets up a battle under a ruleset that has an umpire. `players` are who plays each side, to begin with."""

    def __init__(self, app: Application, ruleset: AnyRuleset, players: dict[Side, str]) -> None:
        super().__init__(app)
        self.custom = CustomBattle(ruleset)
        self.lineup = Lineup(players)
        self.seed = self._seed_text()
        self.maps: list[TitledGround] = []
        """The maps that may be borrowed. They are read when first wanted."""
        self.map = 0
        """The index of the chosen map."""
        self._shown: dict[Ground, Ground] = {}
        """For the present ground alone, what is drawn of it."""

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
        if source == A_MAP:
            if not self.maps:
                self.maps = grounds(self.app.folders, self.custom.ruleset)
            self._turn_map(0)
        else:
            self.custom.source = source
            self.custom.lay_ground()

    def _turn_map(self, direction: int) -> None:
        """Lay the ground from the next map (1), the previous (-1) or the same (0), going round at the ends."""
        self.map = (self.map + direction) % len(self.maps)
        self.custom.source = self.maps[self.map].ground
        self.custom.lay_ground()

    def _begin(self) -> None:
        """Begin the battle as it has been set up, and tell the player what any leaders rolled."""
        self.lineup.begin(self.app, Battle.start(self.custom.finished(), self.custom.dice_seed))
        if self.custom.commissions:
            self.app.notify(self.custom.commissions, seconds=8)

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Custom battle").inset(0, -8)
        left, body = body.cut_left(body.w * 0.29, 28)
        right, middle = body.cut_right(left.w * 0.86, 28)
        self._draw_ground(frame, left)
        draw_army_table(frame, middle, self.custom)
        self._draw_terms(frame, right)

    def _draw_ground(self, frame: Frame, box: Box) -> None:
        """Draw the ground's column: its source, its map, the choice of map or else the rolls, and the seed."""
        custom = self.custom
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Ground")
        row, box = box.cut_top(38, 12)
        source = custom.source if isinstance(custom.source, str) else A_MAP
        sources = {**custom.ruleset.schema.recipes, A_MAP: "A map"}
        widgets.choice(frame, row, "Ground", sources, source, self._choose_source)
        foot, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 8)
        picture, box = box.cut_top(min(box.w, box.h - 196), 6)
        self._draw_map(frame, picture)
        hint, box = box.cut_top(24, 4)
        advice = f"Click an open square to grant {spoken(custom.umpire.surveyor.gift)}."
        frame.text(advice, theme.ASIDE, hint.centre, "centre", room=hint.w)
        if source == A_MAP:
            title = self.maps[self.map].title
            widgets.stepper(frame, box.cut_top(42).piece, "Map", title, self._turn_map, arrows=True)
        else:
            self._draw_rolls(frame, box)
        again, foot = foot.cut_left(foot.w * 0.5, 14)
        widgets.button(frame, again, "Roll again", self._roll_again, key=pygame.K_r, icon="die")
        label, entry = foot.cut_left(48, 4)
        frame.text("Seed", theme.PROSE, (label.x, label.cy))
        text_box(frame, entry, "Seed", self.seed)

    def _shown_ground(self) -> Ground:
        """The present ground, with whatever the rules add to its picture."""
        ruleset = self.custom.ruleset
        ground = self.custom.scenario.ground
        if ground not in self._shown:
            state = ruleset.begin(blank(ruleset, ground), [])
            self._shown = {ground: ruleset.display.view(state).ground}
        return self._shown[ground]

    def _draw_map(self, frame: Frame, box: Box) -> None:
        """Draw the ground, on which a click in a square grants the umpire's gift there or takes it back."""
        ground = self._shown_ground()
        chart = Chart.fitting(ground.grid, box, frame.scale)
        chart.draw(frame, ground)
        for square, name in enumerate(ground.grid.names):
            cell = chart.square_box(square)
            hovered = frame.spot(Spot(name, cell, partial(self.custom.toggle_gift, square), tabbed=square == 0))
            if hovered:
                frame.plate(cell, None, theme.GOLD, radius=3, weight=2)

    def _draw_rolls(self, frame: Frame, box: Box) -> None:
        """Draw a table of each feature of the ground that was rolled for, and what came of it."""
        rolls = self.custom.rolls
        head, *rows = box.rows(min(23, box.h / (len(rolls) + 1)))
        feature, outcome = head.cut_left(104, 6)
        frame.text("Rolled for", theme.ASIDE, (feature.x, head.cy), room=feature.w)
        frame.text("What was rolled: where it was placed", theme.ASIDE, (outcome.x, head.cy), room=outcome.w)
        frame.rule(head.x, head.bottom - 1, head.w)
        for row, (item, result) in zip(rows, rolls, strict=False):
            frame.text(item, Style(theme.DISPLAY, 17, theme.BRASS), (feature.x, row.cy + 2), room=feature.w)
            frame.text(result, theme.PROSE.sized(17), (outcome.x, row.cy + 2), room=outcome.w)

    def _draw_terms(self, frame: Frame, box: Box) -> None:
        """Draw the players, the length, the umpire's options, any faults or else his scouting, and the main button."""
        custom = self.custom
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Players")
        rows, box = box.cut_top(140, 4)
        self.lineup.draw_both_sides(frame, rows)
        row, box = box.cut_top(36, 10)
        self.lineup.draw_length(frame, row)
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "The umpire")
        main, box = box.cut_bottom(widgets.MAIN_HEIGHT, 12)
        for option in custom.ruleset.schema.options:
            row, box = box.cut_top(66, 8)
            labelled_setting(frame, row, option, custom.option(option), partial(custom.set_option, option))
        frame.rule(box.x, box.y, box.w)
        if custom.faults:
            frame.paragraph("\n".join(custom.faults), theme.PROSE.tinted(theme.WARNING), box.inset(0, 8))
        else:
            frame.paragraph(custom.umpire.scouting(custom.scenario), theme.PROSE.sized(20), box.inset(0, 8))
        begin = None if custom.faults else self._begin
        widgets.button(frame, main, "Begin the battle", begin, key=pygame.K_RETURN, main=True)
