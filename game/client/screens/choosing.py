"""Choosing a battle, and who plays each side."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.battle import Battle
from game.client.app import App
from game.client.battle.picture import draw_position
from game.client.battle.screen import BattleScreen
from game.client.learn.listing import LearnScreen
from game.client.learn.screens import SOLVED
from game.client.look import art, paper, theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.custom import CustomScreen
from game.client.screens.editing import open_editor
from game.client.screens.players import draw_player
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.screen import Screen
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, DEFENDER, HUMAN, SIDES, Side
from game.core.view import View
from game.files.catalogue import catalogue
from game.files.errors import FileError
from game.files.practice import Progress
from game.files.scenarios import load_scenario
from game.rulesets import DEFAULT, RULESETS

FIRST_CHOICE = "dreux"


class Listed(NamedTuple):
    scenario: Scenario
    view: View


class ChooseScreen(Screen):
    def __init__(self, app: App, opponent: str) -> None:
        super().__init__(app)
        self.players: dict[Side, str] = {ATTACKER: HUMAN, DEFENDER: opponent}
        self.free: dict[Side, bool] = dict.fromkeys(SIDES, False)
        """Whether each side deploys for itself."""
        self.paths: dict[str, Path] = {}
        self.battles: dict[str, Listed | FileError] = {}
        self.chosen = self.focus = FIRST_CHOICE
        self.scroll = widgets.Scroll()

    def shown(self) -> None:
        """Read the list afresh: the editor may have added to it."""
        self.paths, self.progress = catalogue(self.app.folders), Progress(self.app.folders)
        self.solved = list(self.progress.counts["drills"].values()).count(SOLVED)
        for name, path in self.paths.items():
            try:
                scenario = load_scenario(path)
                ruleset = RULESETS[scenario.ruleset]
                self.battles[name] = Listed(scenario, ruleset.display.view(ruleset.begin(scenario, [])))
            except FileError as error:
                self.battles[name] = error
        self.chosen = self.chosen if self.chosen in self.paths else FIRST_CHOICE
        self.scroll.reveal(list(self.paths).index(self.chosen))

    def _choose(self, name: str) -> None:
        self.chosen = name

    def _swap(self) -> None:
        self.players = {ATTACKER: self.players[DEFENDER], DEFENDER: self.players[ATTACKER]}

    def _edit(self) -> None:
        open_editor(self.app, self.paths[self.chosen])

    def _begin(self, scenario: Scenario) -> None:
        for side in SIDES:
            scenario = scenario.undeployed(side) if self.free[side] else scenario
        if flaws := list(RULESETS[scenario.ruleset].palette.flaws(scenario)):
            self.tell("This battle needs its fixed deployment", flaws[0].message)
            return
        battle = Battle.start(scenario)
        battle.players = dict(self.players)
        self.app.go_home(BattleScreen(self.app, battle))

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Choose a battle")
        column, body = body.cut_left(330, 24)
        row, column = column.cut_top(widgets.BUTTON_HEIGHT, 10)
        widgets.button(
            frame,
            row,
            "Custom battle",
            lambda: self.app.push(CustomScreen(self.app, DEFAULT, self.players)),
            key=pygame.K_c,
            icon="die",
        )
        row, column = column.cut_top(widgets.BUTTON_HEIGHT, 10)
        widgets.button(
            frame,
            row,
            f"Drills: {self.solved} solved",
            lambda: self.app.push(LearnScreen(self.app, drilling=True)),
            key=pygame.K_d,
            icon="aim",
            name="Drills",
        )
        for row, name in self.scroll.rows(frame, column, list(self.paths), 57, 5):
            self._draw_row(frame, row, name)
        listed = self.battles[self.chosen]
        if isinstance(listed, FileError):
            inside = paper.sheet(frame, body).inset(12)
            title, inside = inside.cut_top(50, 8)
            frame.text("This scenario cannot be played", theme.INKED_TITLE, (title.x, title.cy), room=title.w)
            row, inside = inside.cut_bottom(widgets.BUTTON_HEIGHT, 10)
            frame.paragraph(str(listed), theme.INKED.sized(20), inside)
            widgets.button(frame, row.cut_left(240)[0], "Edit", self._edit, key=pygame.K_e)
            return
        column, middle = body.cut_right(min(520, body.w * 0.46), 24)
        picture, story = middle.cut_top(min(middle.w, middle.h - 200), 16)
        placed = tuple(counter for counter in listed.view.counters if not self.free[counter.side])
        chart = draw_position(frame, picture, replace(listed.view, counters=placed))
        if listed.scenario.recipe:
            frame.text(
                "The ground is rolled for each battle",
                theme.INKED_ASIDE.sized(22),
                (chart.box.cx, chart.box.cy - 20),
                "centre",
            )
        story = Box(chart.box.x, story.y, chart.box.w, story.h)
        inside = paper.sheet(frame, story)
        frame.paragraph(listed.scenario.briefing or listed.view.aim, theme.INKED.sized(20), inside)
        main, column = column.cut_bottom(widgets.MAIN_HEIGHT, 14)
        extras, column = column.cut_bottom(widgets.BUTTON_HEIGHT, 14)
        title, column = column.cut_top(44, 4)
        frame.text(listed.scenario.title, theme.TITLE.sized(36), (title.x, title.cy), room=title.w)
        aim, column = column.cut_top(74, 8)
        frame.paragraph(listed.view.aim, theme.ASIDE.sized(18), aim)
        for cell, side in zip(column.rows(min(270, column.h / 2)), SIDES, strict=False):
            self._draw_army(frame, cell, listed, side)
        swap, edit = extras.columns(2, 12)
        widgets.button(frame, swap, "Swap sides", self._swap, key=pygame.K_x)
        widgets.button(frame, edit, "Edit", self._edit, key=pygame.K_e)
        widgets.button(
            frame, main, "Begin the battle", partial(self._begin, listed.scenario), key=pygame.K_RETURN, main=True
        )

    def _draw_row(self, frame: Frame, row: Box, name: str) -> None:
        listed = self.battles[name]
        widgets.tile(frame, row, name, partial(self._choose, name), name == self.chosen)
        picture, words = row.inset(5).cut_left(row.h - 10, 12)
        if isinstance(listed, FileError):
            frame.icon("barred", picture.centre, 30, theme.REFUSAL)
            title, sides = name, "Cannot be read"
        else:
            Chart.fitting(listed.view.ground.grid, picture, frame.scale).draw(frame, listed.view.ground)
            title, sides = (
                listed.scenario.title,
                " against ".join(army.name for army in listed.scenario.armies.values()),
            )
        frame.text(title, Style(theme.DISPLAY, 21), (words.x, words.y + 13), room=words.w - 4)
        frame.text(sides, theme.ASIDE.sized(16), (words.x, words.y + 36), room=words.w - 4)

    def _draw_army(self, frame: Frame, box: Box, listed: Listed, side: Side) -> None:
        head, box = box.cut_top(36, 6)
        name = f"{listed.scenario.armies[side].name}, {side}, {listed.view.tallies[side].total} points"
        widgets.heading(frame, head, name, Style(theme.DISPLAY, 23, theme.LIVERY[side].on_walnut))
        roster, box = box.cut_top(74, 8)
        kinds = Counter((each.art, each.label) for each in listed.view.counters if each.side == side)
        for cell, ((kind, label), count) in zip(roster.columns(max(7, len(kinds))), kinds.items(), strict=False):
            art.draw_emblem(frame, side, kind, (cell.cx, cell.y + 24), min(42, cell.w - 8))
            frame.disc((cell.cx + 19, cell.y + 40), 20, theme.CREAM, theme.INK, 1)
            frame.text(str(count), theme.KEY.tinted(theme.INK), (cell.cx + 19, cell.y + 40), "centre")
            frame.text(label, theme.ASIDE.sized(15), (cell.cx, cell.y + 64), "centre", cell.w - 2)
        draw_player(frame, box, side, self.players, self.progress)
        row = box.moved(0, 72).cut_top(34)[0]
        widgets.choice(
            frame,
            row,
            f"{side} deploys",
            {False: "Fixed deployment", True: "Free deployment"},
            self.free[side],
            partial(self.free.__setitem__, side),
        )
