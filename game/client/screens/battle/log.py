"""Draws the battle log."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.canvas import SHRINK, measure, styled
from game.client.look.theme import Style
from game.client.screens.battle import notes, notices
from game.client.screens.battle.controller import Handover
from game.client.screens.battle.table import Logged
from game.client.ui.frame import Frame, Spot
from game.client.ui.scrolling import scroll_bar
from game.core.view import Line, Span

ICONS = {"move": "move", "aim": "aim", "loss": "cross", "work": "work", "state": "state", "end": "flag"}


def height(line: Line) -> float:
    return 51 if line.dice and not line.card else 30


class Log:
    """Keeps to the latest line, unless it has been scrolled back."""

    def __init__(self) -> None:
        self.back = 0
        """How many lines are scrolled off the bottom."""
        self._length = 0

    def draw(
        self, frame: Frame, box: Box, log: Sequence[Logged], current: int, visit: Callable[[int], object]
    ) -> Logged | None:
        """Marks the lines of the `current` record, and returns the line under the pointer."""
        frame.plate(box, theme.PANEL, theme.RULE)
        inside = box.inset(1, 8)
        log = [logged for logged in log if logged.record <= current] if log and log[-1].record > current else log
        if len(log) != self._length:
            self.back, self._length = 0, len(log)
        self.back = max(0, min(self.back, len(log) - self._fitting(log, inside.h)))
        end = len(log) - self.back
        start = end - self._fitting(log[max(0, end - 80) : end][::-1], inside.h)
        if start or self.back:
            frame.wheel(box, self._turn)
            track, _ = inside.inset(4, 0).cut_right(5)
            scroll_bar(frame, track, start / len(log), (end - start) / len(log), lambda pages: self._turn(pages * 8))
        pointed = None
        for place in range(start, end):
            logged = log[place]
            row, inside = inside.cut_top(height(logged.line))
            row, _ = row.cut_left(row.w - 12)
            if frame.spot(Spot(f"log {place}", row, partial(visit, logged.record), focusable=False)):
                pointed = logged
            if logged.line.icon != "heading" and (logged is pointed or place == len(log) - 1):
                frame.fill(row, "#352617")
                frame.fill(row.cut_left(3)[0], theme.GOLD)
            draw_line(frame, Box(row.x + 12, row.y, row.w - 14, row.h), logged.line)
        return pointed

    def _turn(self, rows: int) -> None:
        self.back -= rows

    @staticmethod
    def _fitting(log: Sequence[Logged], room: float) -> int:
        for count, logged in enumerate(log):
            room -= height(logged.line)
            if room < 0:
                return count
        return len(log)


def banner(frame: Frame, box: Box, sheet: Box, handover: Handover, name: str) -> None:
    """It lies over the log, so as to hide nothing on the map, which it only borders."""
    livery = theme.LIVERY[handover.side]
    frame.plate(sheet.inset(-2), None, livery.fill, 5, 5)
    card = box.cut_top(min(box.h, 92 + sum(map(height, handover.recap)) + 26 * bool(handover.more)))[0]
    frame.plate(card, theme.PANEL, livery.on_walnut, 6, 2)
    head, body = card.cut_top(78, 6)
    frame.plate(head, (livery.fill, livery.shade), livery.on_walnut, 6, 2)
    art.draw_banner(frame, handover.side, (head.x + 32, head.cy - 1), 36)
    frame.text(name, theme.TITLE.sized(30), (head.x + 62, head.y + 27), room=head.w - 72)
    frame.text("It is for you to act", theme.PROSE.sized(19), (head.x + 62, head.y + 55), room=head.w - 72)
    for line in handover.recap:
        row, body = body.cut_top(height(line))
        if body.h >= 0:
            draw_line(frame, row.inset(8, 0), line)
    if handover.more and body.h > 20:
        frame.text(f"and {handover.more} more, in the log", theme.ASIDE, (body.cx, body.y + 12), "centre")


def draw_line(frame: Frame, row: Box, line: Line) -> None:
    colour = theme.LIVERY[line.side].on_walnut if line.side else theme.GOLD
    if line.icon == "heading":
        used = frame.runs(styled(line.text, Style(theme.DISPLAY, 18)), (row.x, row.cy + 2), room=row.w)
        frame.rule(row.x + used + 10, row.cy + 3, row.w - used - 10)
        return
    mark, words = row.cut_left(34, 11)
    result = styled((Span(line.result, "strong" if line.success else "quiet"),), Style(theme.SANS, 15))
    if line.scoring:
        frame.icon("aim", (mark.cx, mark.y + 15), 20, colour)
        used = notes.handful(frame, line, Box(words.x, words.y + 27, words.w * 0.62, 19))
        frame.runs(result, (words.x + used + 6, words.y + 36), room=words.w - used - 6)
    elif line.card:
        notices.draw_chip(frame, Box.around(mark.centre, 17, 23), line.card._replace(text=""))
    elif line.dice:
        notes.dice(frame, line, mark.centre, 33)
        detail = styled(line.detail, Style(theme.SANS, 15))
        fits = SHRINK * sum(measure(*run) for run in detail) <= words.w
        frame.runs(detail if fits else result, (words.x, words.y + 36), room=words.w)
    else:
        frame.icon(ICONS[line.icon], mark.centre, 20, theme.GOLD if line.icon == "loss" else colour)
    frame.runs(styled(line.text, theme.PROSE), (words.x, words.y + 15), room=words.w)
