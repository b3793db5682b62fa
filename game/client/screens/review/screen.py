"""Stepping through a battle beside its accounts and its costliest decisions."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial

import pygame

from game.ai.puzzles import planner
from game.ai.review import Account, Choice, Review, add_decisions, review_dice, swing, verdict
from game.battle import Battle
from game.client.look import art, paper, theme
from game.client.look.box import Box, Point
from game.client.look.theme import Style
from game.client.screens.battle import counsel
from game.client.screens.battle.layout import Layout
from game.client.screens.battle.log import Log
from game.client.screens.battle.picture import Picture
from game.client.screens.battle.playback import PACES, Playback
from game.client.screens.battle.scene import Scene, narrated
from game.client.screens.review.graph import Graph
from game.client.screens.review.harvest import keep_puzzles
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.keys import Key
from game.client.ui.screen import Application, Screen
from game.client.work import Job
from game.core.dice import SeededDice
from game.core.sides import ATTACKER, SIDES, Side
from game.core.words import counted, percent
from game.files.settings import ANIMATION

METHOD = (
    "Swings in the chance of winning, added up, so they can pass 100%: own rolls against their average, own plans "
    "against the best found."
)
SHORTEST_BEAT = 0.35
"""Seconds for each action when playing through, so that there is something to see with animation off."""


class ReviewScreen(Screen):
    def __init__(self, app: Application, battle: Battle, fight: Callable[[Battle], Screen]) -> None:
        super().__init__(app)
        self.battle, self.fight = battle.copy(), fight
        self.review = Review([0.5] * len(self.battle.records), {side: Account() for side in SIDES})
        """It is filled in twice: with the graph and the dice, and then with the decisions."""
        self.lines, self.log = narrated(self.battle), Log()
        self.scene = Scene(self.battle, 0)
        self.playback: Playback | None = None
        self.playing, self._stepped = False, 0.0
        self.choice: Choice | None = None
        self.showing_better = True
        self.graph = Graph(Box(0, 0, 0, 0), [])
        self._scrubbing = self.has_dice = False
        self.weighing: Job | None = Job(app.soon, self._weigh, self._weighed)

    def _weigh(self, progress: Callable[[float], None]) -> Review:
        dice = review_dice(self.battle)
        self.app.soon(partial(self._take, deepcopy(dice)))
        return add_decisions(self.battle, dice, progress)

    def _take(self, found: Review) -> None:
        self.review, self.has_dice = found, True

    def _weighed(self, found: Review) -> None:
        self.review, self.weighing = found, None
        keep_puzzles(self.app, self.battle, found)

    def close(self) -> None:
        if self.weighing:
            self.weighing.abandon()

    # Moving through the battle.

    def go_to(self, index: int) -> None:
        self.scene = Scene(self.battle, max(0, min(index, len(self.battle.records) - 1)))
        self.playback, self.playing, self.choice = None, False, None

    def toggle_playing(self) -> None:
        playing, at_end = not self.playing, self.scene.index == len(self.battle.records) - 1
        self.go_to(0 if at_end and playing else self.scene.index)
        self.playing = playing

    def tick(self) -> bool:
        now = self.app.clock()
        if self.playback:
            self.playback.advance(now)
            self.playback = self.playback if self.playback.beat else None
            return True
        if not self.playing or now < self._stepped + SHORTEST_BEAT:
            return False
        before, index = self.scene.view, self.scene.index + 1
        self.go_to(index)
        if index < len(self.battle.records):
            lines = [line for line in self.lines if line.record == index]
            playback = Playback(
                before,
                self.scene.display.retouch,
                self.battle.records[index].events,
                lines,
                now,
                PACES[str(self.app.settings[ANIMATION])],
                True,
                self.app.speaker.play,
            )
            self.playback, self.playing, self._stepped = playback if playback.beat else None, True, now
        return True

    def _show(self, choice: Choice) -> None:
        self.go_to(choice.record)
        self.choice, self.showing_better = choice, True

    def _try_from_here(self) -> None:
        """With fresh dice, since the old ones are known now."""
        past = self.battle.records[: self.scene.index + 1]
        dice = SeededDice(secrets.randbelow(10**9))
        again = replace(self.battle.snapshot(), records=past, dice=dice, match=None, assisted=True)
        self.app.go_home(self.fight(Battle(again)))

    def on_key(self, key: Key) -> bool:
        index = self.scene.index
        goals = {
            pygame.K_LEFT: index - 1,
            pygame.K_RIGHT: index + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.battle.records),
        }
        if key.code in goals:
            self.go_to(goals[key.code])
        return key.code in goals

    def on_press(self, point: Point, button: int) -> bool:
        self._scrubbing = self.graph.box.holds(point)
        self.on_drag(point)
        return self._scrubbing

    def on_drag(self, point: Point) -> None:
        if self._scrubbing:
            self.go_to(self.graph.index_at(point[0]))

    def on_release(self, point: Point) -> None:
        self._scrubbing = False

    # Drawing.

    def _name(self, side: Side) -> str:
        return self.battle.scenario.armies[side].name

    def _what(self, choice: Choice) -> str:
        """The step; or the order, in a ruleset whose orders are weighed one by one."""
        scene = Scene(self.battle, choice.record)
        if planner(self.battle.ruleset):
            return scene.view.track[scene.view.place or 0].lower()
        return scene.in_words(choice.played)[0]

    def draw(self, frame: Frame) -> None:
        layout = Layout.of(frame, self.scene.view.ground.grid)
        title, middle, back = layout.bar
        frame.text("Review", theme.TITLE, (title.x, title.cy))
        chance = f"{self._name(ATTACKER)} to win: {percent(self.review.chances[self.scene.index])}"
        standing = f"{self.battle.scenario.title}, turn {self.scene.view.turn}. {chance if self.has_dice else ''}"
        frame.text(standing, theme.PROSE.sized(21), middle.centre, "centre", middle.w)
        widgets.button(frame, back.cut_right(150)[0], "Back", self.back, key=pygame.K_ESCAPE)
        strip, rest = layout.middle.cut_top(118, 8)
        states = [record.state for record in self.battle.records]
        turns = [
            (index, state.turn)
            for index, state in enumerate(states)
            if not index or state.turn != states[index - 1].turn
        ]
        self.graph = Graph(strip, self.review.chances)
        self.graph.draw(
            frame,
            [self._name(side) for side in SIDES],
            turns,
            [each.record for each in self.review.costliest],
            self.scene.index,
        )
        self._draw_accounts(frame, layout.left)
        self._draw_transport(frame, layout.foot[1].inset(layout.foot[1].w * 0.12, 6))
        noted = self._draw_decisions(frame, layout.right)
        picture = Picture(
            frame,
            self.camera.look(layout.chart.grid, rest, frame.scale),
            self.playback.view if self.playback else self.scene.view,
        )
        picture.light(noted, "note")
        if self.playback:
            picture.draw_beat(self.playback)
            return
        picture.draw_trails(() if self.choice else self.scene.trails)
        picture.draw_still()
        if self.choice:
            orders = self.choice.better if self.showing_better else self.choice.played
            picture.draw_plan(orders, self.scene.sketch(orders))

    def _draw_transport(self, frame: Frame, box: Box) -> None:
        index, last = self.scene.index, len(self.battle.records) - 1
        start, back, play, on, end = box.columns(5, 8)
        widgets.button(frame, start, "Start", partial(self.go_to, 0) if index else None)
        widgets.button(
            frame, back, "", partial(self.go_to, index - 1) if index else None, icon="left", name="Step back"
        )
        widgets.button(
            frame, play, "Pause" if self.playing else "Play", self.toggle_playing, key=pygame.K_p, name="Play"
        )
        widgets.button(
            frame, on, "", partial(self.go_to, index + 1) if index < last else None, icon="right", name="Step on"
        )
        widgets.button(frame, end, "End", partial(self.go_to, last) if index < last else None)

    def _draw_accounts(self, frame: Frame, box: Box) -> None:
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Dice or decisions?")
        inside = paper.sheet(frame, box)
        top, inside = inside.cut_top(110)
        summary = (
            f"The marshal is weighing the decisions: {percent(self.weighing.progress)}"
            if self.weighing
            else verdict(self.battle, self.review)
        )
        frame.paragraph(summary, Style(theme.HEAVY, 23, theme.INK), top.inset(0, 8), "centre")
        foot, inside = inside.cut_bottom(96)
        for cell, side in zip(inside.rows(inside.h / 2), SIDES, strict=True):
            if self.has_dice:
                self._draw_account(frame, cell, side, self.review.accounts[side])
        frame.rule(foot.x, foot.y, foot.w, theme.PAPER_RULE)
        skipped = (
            f" {counted(self.review.passed_over, 'action')} that today's rules would not repeat are left out."
            * bool(self.review.passed_over)
        )
        frame.paragraph(
            METHOD + skipped,
            theme.INKED_ASIDE.sized(16),
            foot.inset(0, 6),
            "centre",
        )

    def _draw_account(self, frame: Frame, box: Box, side: Side, account: Account) -> None:
        frame.rule(box.x, box.y, box.w, theme.PAPER_RULE)
        head, box = box.inset(0, 8).cut_top(40, 2)
        art.draw_banner(frame, side, (head.x + 16, head.cy - 2), 30)
        frame.text(
            self._name(side),
            Style(theme.DISPLAY, 25, theme.LIVERY[side].on_paper),
            (head.x + 42, head.cy),
            room=head.w - 42,
        )
        rows = (
            (f"Hits in {counted(len(account.shots), 'shot')}", str(account.hits)),
            ("Expected hits", f"{account.expected_hits:.1f}"),
            ("Swing from dice", swing(account.dice)),
            ("Swing from decisions", "…" if self.weighing else swing(account.decisions)),
        )
        for place, (label, value) in enumerate(rows):
            row, box = box.cut_top(28)
            frame.text(label, theme.INKED.sized(19), (row.x, row.cy), room=row.w - 60)
            frame.text(value, Style(theme.HEAVY, 22, theme.INK), (row.right, row.cy), "right")
            if place == 1:
                row, box = box.cut_top(48)
                frame.paragraph(account.luck, theme.INKED_ASIDE.sized(17), row)

    def _draw_decisions(self, frame: Frame, box: Box) -> tuple[str, ...]:
        """Returns the squares of the log line under the pointer."""
        main, box = box.cut_bottom(widgets.MAIN_HEIGHT, 12)
        head, box = box.cut_top(32, 6)
        widgets.heading(frame, head, "Costliest decisions")
        for number, choice in enumerate(self.review.costliest, 1):
            row, box = box.cut_top(60, 6)
            widgets.tile(frame, row, f"Decision {number}", partial(self._show, choice), choice is self.choice)
            frame.disc((row.x + 24, row.cy), 26, theme.GOLD, theme.INK)
            frame.text(str(number), Style(theme.SANS_BOLD, 16, theme.INK), (row.x + 24, row.cy), "centre")
            used = frame.text(
                swing(-choice.cost), Style(theme.HEAVY, 24, theme.GOLD), (row.right - 12, row.cy), "right"
            )
            frame.text(
                self._name(choice.side),
                Style(theme.DISPLAY, 21, theme.LIVERY[choice.side].on_walnut),
                (row.x + 48, row.y + 19),
                room=row.w - used - 70,
            )
            what = f"Turn {choice.turn}, {self._what(choice)}"
            frame.text(what, theme.ASIDE, (row.x + 48, row.y + 42), room=row.w - used - 66)
        if not self.review.costliest:
            row, box = box.cut_top(40)
            frame.text(
                "Still being weighed." if self.weighing else "None to speak of.",
                theme.ASIDE,
                (row.x, row.y + 12),
            )
        widgets.button(
            frame,
            main,
            "Try from here",
            None if self.scene.state.outcome else self._try_from_here,
            key=pygame.K_t,
            main=True,
        )
        if self.choice:
            self._draw_choice(frame, box.inset(0, 6), self.choice)
            return ()
        told = len([line for line in self.lines if line.record <= self.scene.index]) - (
            self.playback.lines_to_come if self.playback else 0
        )
        pointed = self.log.draw(frame, box.cut_top(6)[1], self.lines[:told], self.scene.index, self.go_to)
        return pointed.line.squares if pointed else ()

    def _draw_choice(self, frame: Frame, box: Box, choice: Choice) -> None:
        row, box = box.cut_top(38, 12)
        widgets.choice(
            frame,
            row,
            "Show",
            {True: "The better plan", False: "As played"},
            self.showing_better,
            partial(setattr, self, "showing_better"),
        )
        shown, other = (choice.better, choice.played) if self.showing_better else (choice.played, choice.better)
        reasons = " ".join(reason.praise if self.showing_better else reason.blame for reason in choice.reasons)
        chance = choice.best if self.showing_better else choice.best - choice.cost
        inside = paper.sheet(frame, box)
        words = f"{reasons} Chance of winning: {percent(chance)}.".strip()
        used = frame.paragraph(words, Style(theme.HEAVY, 18, theme.INK), inside.cut_top(inside.h * 0.5)[0])
        inside = inside.cut_top(used + 12)[1]
        frame.rule(inside.x, inside.y - 6, inside.w, theme.PAPER_RULE)
        if shown:
            counsel.draw_orders(frame, inside, self.scene.in_words(shown), [order in other for order in shown])
        else:
            frame.paragraph("No orders: the step is ended at once.", theme.INKED, inside)
