"""How a battle came out."""

from collections.abc import Callable

import pygame

from game.battle import Battle
from game.client.look import art, counters, paper, theme
from game.client.look.box import Box
from game.client.look.theme import Style
from game.client.screens.battle.picture import draw_position
from game.client.screens.review.screen import ReviewScreen
from game.client.screens.saving import ask_to_save
from game.client.screens.standing import leg_score, match_standing
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.screen import Application, Screen
from game.core.match import Match
from game.core.sides import ENEMY, HUMAN, SIDES, Side
from game.core.words import counted

SETTLING = 0.6
"""Seconds in which a click or key meant for the last animation is not taken for a choice here."""


class ResultScreen(Screen):
    def __init__(self, app: Application, battle: Battle, fight: Callable[[Battle], Screen], rating: str = "") -> None:
        """`rating` says what the battle did to the player's."""
        super().__init__(app)
        self.battle, self.fight = battle, fight
        self.view = battle.ruleset.display.view(battle.state)
        self.standing = " ".join(filter(None, (match_standing(battle) if battle.match else "", rating)))
        self.opened = app.clock()

    def on_press(self, point: tuple[float, float], button: int) -> bool:
        return self.app.clock() - self.opened < SETTLING

    def _rematch(self) -> None:
        rematch = Battle.start(self.battle.scenario)
        rematch.players = {side: self.battle.players[ENEMY[side]] for side in SIDES}
        if self.battle.match:
            rematch.match = Match(leg_score(self.battle)) if self.battle.match.leg == 1 else Match()
        self.app.go_home(self.fight(rematch))

    def draw(self, frame: Frame) -> None:
        battle, outcome = self.battle, self.battle.outcome
        assert outcome
        body = self.page(frame, battle.scenario.title, widest=1480)
        picture, column = body.cut_left(min(body.h, body.w - 560), 30)
        chart = draw_position(frame, picture, self.view)
        column = Box(column.x, chart.box.y, column.w, chart.box.h)
        row, column = column.cut_bottom(widgets.BUTTON_HEIGHT, 14)
        main, column = column.cut_bottom(widgets.MAIN_HEIGHT, 20)
        inside = paper.sheet(frame, column).inset(14, 6)
        head, inside = inside.cut_top(inside.h * 0.42, 6)
        if outcome.winner:
            art.draw_banner(frame, outcome.winner, (head.cx, head.y + head.h * 0.2), min(78, head.h * 0.3))
        kind = (
            f"A {outcome.margin} victory for"
            if outcome.margin
            else "Victory for"
            if outcome.winner
            else "Neither side can claim the day"
        )
        winner = battle.scenario.armies[outcome.winner].name if outcome.winner else "A drawn battle"
        colour = theme.LIVERY[outcome.winner].on_paper if outcome.winner else theme.INK
        frame.text(kind, theme.INKED_ASIDE.sized(23), (head.cx, head.y + head.h * 0.47), "centre", head.w)
        frame.text(winner, Style(theme.DISPLAY, 54, colour), (head.cx, head.y + head.h * 0.66), "centre", head.w)
        frame.text(
            f"Turn {battle.turn}. {self.view.verdict}",
            theme.INKED.sized(20),
            (head.cx, head.y + head.h * 0.88),
            "centre",
            head.w,
        )
        if self.standing:
            foot, inside = inside.cut_bottom(62)
            frame.rule(foot.x, foot.y, foot.w, theme.PAPER_RULE)
            frame.paragraph(self.standing, Style(theme.HEAVY, 22, theme.INK), foot.cut_top(8)[1], "centre")
        for cell, side in zip(inside.rows(inside.h / 2), SIDES, strict=True):
            self._draw_army(frame, cell, side)
        swapped = "Rematch" if len(set(battle.players.values())) == 1 else "Rematch, sides swapped"
        if battle.match:
            swapped = "Fight the second leg" if battle.match.leg == 1 else "Another match"
        widgets.button(frame, main, swapped, self._rematch, key=pygame.K_r, main=True)
        choices = (
            ("Review", lambda: self.app.push(ReviewScreen(self.app, battle, self.fight))),
            ("See the field", self.back),
            ("Save", lambda: ask_to_save(self, battle)),
            (self.app.way_home, self.app.go_home),
        )
        for cell, (label, command) in zip(row.columns(len(choices), 8), choices, strict=True):
            widgets.button(frame, cell, label, command)

    def _draw_army(self, frame: Frame, box: Box, side: Side) -> None:
        tally, player = self.view.tallies[side], self.battle.players[side]
        frame.rule(box.x, box.y, box.w, theme.PAPER_RULE)
        head, rest = box.inset(0, 8).cut_top(40)
        lost = [
            (str(tally.lost), Style(theme.HEAVY, 25, theme.INK)),
            (f" of {counted(tally.total, self.view.counted_in)} lost", theme.INKED),
        ]
        room = head.w - 16 - frame.runs(lost, (head.right, head.cy), "right")
        name = (self.battle.scenario.armies[side].name, Style(theme.DISPLAY, 27, theme.LIVERY[side].on_paper))
        frame.runs(
            [name, (f"  {side if player == HUMAN else player}", theme.INKED_ASIDE)], (head.x, head.cy), room=room
        )
        if not tally.fallen:
            frame.text("Not a unit lost.", theme.INKED_ASIDE, rest.centre, "centre")
        step = min(66, (rest.w - 60) / max(1, len(tally.fallen) - 1))
        for place, counter in enumerate(tally.fallen):
            size = min(0.7, step / 88 + 0.1)
            counters.draw_counter(
                frame,
                counter._replace(badge=""),
                (rest.x + 30 + place * step, rest.cy),
                size * (1.7 if counter.token else 1),
            )
