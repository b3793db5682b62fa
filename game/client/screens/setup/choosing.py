"""Choosing a battle, and who plays each side."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.battle import Battle
from game.client.look import art, paper, theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.battle.picture import draw_position
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.editor.opening import open_editor
from game.client.screens.learn.listing import LearnScreen
from game.client.screens.setup.custom import CustomScreen
from game.client.screens.setup.players import draw_length, draw_player, remember_opponent
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.screen import Application, Screen
from game.client.ui.scrolling import Scroll
from game.core.match import Match
from game.core.practice import SOLVED
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, DEFENDER, HUMAN, SIDES, Side
from game.core.view import View
from game.core.words import counted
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
    def __init__(self, app: Application, opponent: str) -> None:
        super().__init__(app)
        self.players: dict[Side, str] = {ATTACKER: HUMAN, DEFENDER: opponent}
        self.free: dict[Side, bool] = dict.fromkeys(SIDES, False)
        """Whether each side deploys for itself."""
        self.is_match = False
        self.paths: dict[str, Path] = {}
        self.battles: dict[str, Listed | FileError] = {}
        self.chosen = self.focus = FIRST_CHOICE
        self.group, self.names = DEFAULT.name, list[str]()
        self.scroll = Scroll()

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
        self._open_group(self._group_of(self.chosen), self.chosen)

    def _group_of(self, name: str) -> str:
        listed = self.battles[name]
        return DEFAULT.name if isinstance(listed, FileError) else listed.scenario.ruleset

    def _open_group(self, ruleset: str, chosen: str = "") -> None:
        """Show the battles of one ruleset, with that one chosen, or else the best to begin with."""
        self.group, self.names = ruleset, [name for name in self.paths if self._group_of(name) == ruleset]
        self.chosen = chosen or (FIRST_CHOICE if FIRST_CHOICE in self.names else min(self.names, key=self._size))
        self.scroll.reveal(self.names.index(self.chosen))

    def _size(self, name: str) -> int:
        listed = self.battles[name]
        return len(listed.view.counters) if isinstance(listed, Listed) else 0

    def _choose(self, name: str) -> None:
        self.chosen = name

    def _free(self, scenario: Scenario, side: Side) -> bool:
        return self.free[side] and RULESETS[scenario.ruleset].umpire is not None

    def _swap(self) -> None:
        self.players = {ATTACKER: self.players[DEFENDER], DEFENDER: self.players[ATTACKER]}

    def _edit(self) -> None:
        open_editor(self.app, self.paths[self.chosen])

    def _begin(self, scenario: Scenario) -> None:
        for side in SIDES:
            scenario = scenario.undeployed(side) if self._free(scenario, side) else scenario
        if flaws := list(RULESETS[scenario.ruleset].schema.flaws(scenario)):
            self.tell("This battle needs its fixed deployment", flaws[0].message)
            return
        battle = Battle.start(scenario)
        battle.players, battle.match = dict(self.players), Match() if self.is_match else None
        remember_opponent(self.app, self.players)
        self.app.go_home(BattleScreen(self.app, battle))

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Choose a battle")
        column, body = body.cut_left(330, 24)
        for ruleset in RULESETS.values():
            row, column = column.cut_top(36, 4)
            widgets.choice(frame, row, "Rules", {ruleset.name: ruleset.title}, self.group, self._open_group)
        row, column = column.cut_bottom(widgets.BUTTON_HEIGHT, 10)
        widgets.button(
            frame,
            row,
            "Custom battle",
            lambda: self.app.push(CustomScreen(self.app, DEFAULT, self.players)),
            key=pygame.K_c,
            icon="die",
        )
        row, column = column.cut_bottom(widgets.BUTTON_HEIGHT, 10)
        widgets.button(
            frame,
            row,
            f"Drills: {self.solved} solved",
            lambda: self.app.push(LearnScreen(self.app, drilling=True)),
            key=pygame.K_d,
            icon="aim",
            name="Drills",
        )
        for row, name in self.scroll.rows(frame, column.cut_top(10)[1], self.names, 57, 5):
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
        picture, story = middle.cut_top(
            min(middle.w * listed.view.ground.grid.rows / listed.view.ground.grid.columns, middle.h - 200), 16
        )
        placed = tuple(counter for counter in listed.view.counters if not self._free(listed.scenario, counter.side))
        chart = draw_position(frame, picture, replace(listed.view, counters=placed))
        if listed.scenario.recipe:
            frame.text(
                "The ground is rolled for each battle",
                theme.INKED_ASIDE.sized(22),
                (chart.box.cx, chart.box.cy - 20),
                "centre",
            )
        story = Box(chart.box.x, story.y, chart.box.w, min(story.h, 270))
        inside = paper.sheet(frame, story)
        frame.paragraph(listed.scenario.briefing or listed.view.aim, theme.INKED.sized(20), inside)
        main, column = column.cut_bottom(widgets.MAIN_HEIGHT, 14)
        extras, column = column.cut_bottom(widgets.BUTTON_HEIGHT, 10)
        length, column = column.cut_bottom(36, 6)
        draw_length(frame, length, self.is_match, partial(setattr, self, "is_match"))
        title, column = column.cut_top(44, 4)
        frame.text(listed.scenario.title, theme.TITLE.sized(36), (title.x, title.cy), room=title.w)
        aim, column = column.cut_top(60, 4)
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
        strength = counted(listed.view.tallies[side].total, listed.view.counted_in)
        name = f"{listed.scenario.armies[side].name}, {side}, {strength}"
        widgets.heading(frame, head, name, Style(theme.DISPLAY, 23, theme.LIVERY[side].on_walnut))
        roster, box = box.cut_top(74, 8)
        kinds = Counter((each.art, each.label) for each in listed.view.counters if each.side == side)
        for cell, ((kind, label), count) in zip(roster.columns(max(7, len(kinds))), kinds.items(), strict=False):
            art.draw_emblem(frame, side, kind, (cell.cx, cell.y + 24), min(42, cell.w - 8))
            frame.plate(Box.around((cell.cx + 15, cell.y + 42), 26, 17), theme.BAR, theme.RULE, 8)
            frame.text(f"×{count}", theme.KEY, (cell.cx + 15, cell.y + 42), "centre")
            widgets.caption(frame, label, theme.ASIDE.sized(15), Box(cell.x + 1, cell.y + 56, cell.w - 2, 16))
        draw_player(frame, box, side, self.players, RULESETS[listed.scenario.ruleset], self.progress)
        if RULESETS[listed.scenario.ruleset].umpire is None:
            return
        row = box.moved(0, 90).cut_top(34)[0]
        widgets.choice(
            frame,
            row,
            f"{side} deploys",
            {False: "Fixed deployment", True: "Free deployment"},
            self.free[side],
            partial(self.free.__setitem__, side),
        )
