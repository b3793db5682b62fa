"""Setting up a custom battle: the ground, the armies, and the umpire's options, side by side."""

from functools import lru_cache, partial

import pygame

from game.battle import Battle
from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.setup.players import draw_length, draw_players, remember_opponent
from game.client.ui import widgets
from game.client.ui.frame import Frame, Spot
from game.client.ui.screen import Application, Screen
from game.client.ui.setting_controls import labelled_setting
from game.client.ui.text_box import text_box
from game.client.ui.typing import Typing
from game.core.ground import Ground
from game.core.match import Match
from game.core.ruleset import AnyRuleset, UnitOption
from game.core.sides import SIDES, Side
from game.core.words import spoken
from game.custom import CustomBattle
from game.files.catalogue import TitledGround, grounds
from game.files.editing import blank
from game.rulesets import RULESETS

A_MAP = "map"
POINTS = range(6, 61, 2)
STAT, COUNT = 62, 112
"""The widths of the army table's columns."""


@lru_cache(maxsize=1)
def _shown(name: str, ground: Ground) -> Ground:
    """With whatever the rules add to the picture."""
    ruleset = RULESETS[name]
    return ruleset.display.view(ruleset.begin(blank(ruleset, ground), [])).ground


class CustomScreen(Screen):
    def __init__(self, app: Application, ruleset: AnyRuleset, players: dict[Side, str]) -> None:
        super().__init__(app)
        self.custom, self.players = CustomBattle(ruleset), dict(players)
        self.seed = Typing(str(self.custom.seed), 9, self._type_seed)
        self.maps: list[TitledGround] = []
        self.map, self.is_match = 0, False

    def _type_seed(self, text: str) -> None:
        self.seed.text = "".join(letter for letter in text if letter in "0123456789")
        self.seed.caret = min(self.seed.caret, len(self.seed.text))
        self.custom.seed = int(self.seed.text or 0)
        self.custom.lay_ground()

    def _roll_again(self) -> None:
        self.custom.roll_again()
        self.seed = Typing(str(self.custom.seed), 9, self._type_seed)

    def _choose_source(self, source: str) -> None:
        if source == A_MAP:
            self.maps = self.maps or grounds(self.app.folders, self.custom.ruleset)
            self._turn_map(0)
        else:
            self.custom.source = source
            self.custom.lay_ground()

    def _turn_map(self, direction: int) -> None:
        self.map = (self.map + direction) % len(self.maps)
        self.custom.source = self.maps[self.map].ground
        self.custom.lay_ground()

    def _change_points(self, direction: int) -> None:
        self.custom.points += direction * POINTS.step
        self.custom.refresh()

    def _begin(self) -> None:
        battle = Battle.start(self.custom.finished(), self.custom.dice_seed)
        battle.players, battle.match = dict(self.players), Match() if self.is_match else None
        remember_opponent(self.app, self.players)
        self.app.go_home(BattleScreen(self.app, battle))
        if self.custom.commissions:
            self.app.notify(self.custom.commissions, seconds=8)

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Custom battle").inset(0, -8)
        left, body = body.cut_left(body.w * 0.29, 28)
        right, middle = body.cut_right(left.w * 0.86, 28)
        self._draw_ground(frame, left)
        self._draw_armies(frame, middle)
        self._draw_terms(frame, right)

    def _draw_ground(self, frame: Frame, box: Box) -> None:
        custom = self.custom
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Ground")
        row, box = box.cut_top(38, 12)
        rolled = isinstance(custom.source, str)
        sources = {**custom.ruleset.schema.recipes, A_MAP: "A map"}
        widgets.choice(frame, row, "Ground", sources, str(custom.source) if rolled else A_MAP, self._choose_source)
        foot, box = box.cut_bottom(widgets.BUTTON_HEIGHT, 8)
        picture, box = box.cut_top(min(box.w, box.h - 196), 6)
        chart = Chart.fitting(custom.scenario.ground.grid, picture, frame.scale)
        chart.draw(frame, _shown(custom.ruleset.name, custom.scenario.ground))
        for square in chart.grid.squares:
            cell = chart.square_box(square)
            if frame.spot(
                Spot(chart.grid.names[square], cell, partial(custom.toggle_gift, square), tabbed=square == 0)
            ):
                frame.plate(cell, None, theme.GOLD, 3, 2)
        hint, box = box.cut_top(24, 4)
        frame.text(
            f"Click an open square to grant {spoken(custom.umpire.gift)}.", theme.ASIDE, hint.centre, "centre", hint.w
        )
        for row, (item, result) in zip(box.rows(min(23, box.h / 8)), custom.rolls, strict=False):
            frame.text(item, Style(theme.DISPLAY, 17, theme.BRASS), (row.x, row.cy), room=104)
            frame.text(result, theme.PROSE.sized(17), (row.x + 110, row.cy), room=row.w - 110)
        if not rolled:
            widgets.stepper(frame, box.cut_top(42)[0], "Map", self.maps[self.map].title, self._turn_map, arrows=True)
        again, foot = foot.cut_left(foot.w * 0.5, 14)
        widgets.button(frame, again, "Roll again", self._roll_again, key=pygame.K_r, icon="die")
        label, entry = foot.cut_left(48, 4)
        frame.text("Seed", theme.PROSE, (label.x, label.cy))
        text_box(frame, entry, "Seed", self.seed)

    def _draw_armies(self, frame: Frame, box: Box) -> None:
        custom = self.custom
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Armies")
        row, box = box.cut_top(38, 8)
        budget, _ = row.cut_left(170)
        widgets.stepper(
            frame,
            budget,
            "Points",
            f"{custom.points} points",
            self._change_points,
            can_lower=custom.points > POINTS[0],
            can_raise=custom.points < POINTS[-1],
        )
        for side, cell in zip(SIDES, self._count_cells(row), strict=True):
            frame.text(side.capitalize(), Style(theme.DISPLAY, 21, theme.LIVERY[side].on_walnut), cell.centre, "centre")
        row, box = box.cut_top(24, 2)
        for cell, label in zip(
            self._stat_cells(row), ("Cost", *(name for name, _ in custom.unit_options[0].stats)), strict=True
        ):
            frame.text(label, theme.ASIDE, cell.centre, "centre", cell.w)
        for side, cell in zip(SIDES, self._count_cells(row), strict=True):
            budget_line = f"{custom.terms.budgets[side] - custom.left(side)} of {custom.terms.budgets[side]} spent"
            frame.text(
                budget_line,
                theme.ASIDE.tinted(theme.GOLD if custom.left(side) else theme.QUIET),
                cell.centre,
                "centre",
                cell.w,
            )
        foot, box = box.cut_bottom(76, 8)
        for row, unit_option in zip(
            box.rows(min(48, box.h / len(custom.unit_options))), custom.unit_options, strict=False
        ):
            self._draw_ware(frame, row, unit_option)
        for row, label, command in zip(
            foot.rows(35, 6), ("Sensible", "Clear"), (custom.buy_sensibly, custom.disband), strict=True
        ):
            for side, cell in zip(SIDES, self._count_cells(row), strict=True):
                widgets.button(frame, cell, label, partial(command, side), name=f"{label}: {side}")
        note = "Each leader rolls for his value as the battle begins. An army that you leave alone is bought for you."
        frame.paragraph(note, theme.ASIDE, foot.cut_left(foot.w - 2 * COUNT - 28)[0])

    @staticmethod
    def _count_cells(row: Box) -> list[Box]:
        return row.cut_right(2 * COUNT + 10)[0].columns(2, 10)

    def _stat_cells(self, row: Box) -> list[Box]:
        count = 1 + len(self.custom.unit_options[0].stats)
        return row.cut_right(2 * COUNT + 16)[1].cut_right(count * STAT)[0].columns(count)

    def _draw_ware(self, frame: Frame, row: Box, unit_option: UnitOption) -> None:
        custom, stats = self.custom, self._stat_cells(row)
        frame.rule(row.x, row.y, row.w, "#3d2d1e")
        art.draw(frame, f"units/{unit_option.unit.kind}", (row.x + 16, row.cy), min(32, row.h - 6))
        frame.text(unit_option.label, theme.PROSE.sized(19), (row.x + 42, row.cy), room=stats[0].x - row.x - 36)
        for place, (cell, value) in enumerate(
            zip(stats, (str(unit_option.cost), *(value for _, value in unit_option.stats)), strict=True)
        ):
            frame.text(
                value, Style(theme.SANS_BOLD, 16, theme.QUIET if place else theme.GOLD), cell.centre, "centre", cell.w
            )
        for side, cell in zip(SIDES, self._count_cells(row.inset(0, 4)), strict=True):
            count = custom.count(side, unit_option)
            widgets.stepper(
                frame,
                cell,
                f"{side} {unit_option.label}",
                str(count or "·"),
                partial(custom.buy, side, unit_option),
                can_lower=count > 0,
                can_raise=custom.can_buy(side, unit_option),
            )

    def _draw_terms(self, frame: Frame, box: Box) -> None:
        custom = self.custom
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Players")
        rows, box = box.cut_top(140, 4)
        draw_players(frame, rows, self.players)
        row, box = box.cut_top(36, 10)
        draw_length(frame, row, self.is_match, partial(setattr, self, "is_match"))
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
        widgets.button(
            frame, main, "Begin the battle", None if custom.faults else self._begin, key=pygame.K_RETURN, main=True
        )
