"""Draws the battle log, and the banner that tells a side what it has missed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.canvas import SHRINK, measure
from game.client.look.theme import Style
from game.client.screens.battle import notices, rolls
from game.client.screens.battle.scene import Logged
from game.client.screens.battle.timeline import Handover
from game.client.ui.frame import Frame, Spot
from game.client.ui.scrolling import scroll_bar
from game.core.log import Line
from game.core.view import Span

ICONS = {"move": "move", "aim": "aim", "loss": "cross", "work": "work", "state": "state", "end": "flag"}
DETAIL = Style(theme.SANS, 15)
LINE_HEIGHT = 30
ROLL_HEIGHT = 51
MARGIN = 8
LEAST_HEIGHT = ROLL_HEIGHT + 2 * MARGIN
"""The height in which the log can show any one line."""
MOST_ON_SHOW = 80
"""More lines than any window has room for."""


def _height(line: Line) -> float:
    """How tall a line of the log is: one that shows dice is taller, unless it is for a card."""
    return ROLL_HEIGHT if line.dice and not line.card else LINE_HEIGHT


def _fitting(log: Sequence[Logged], room: float) -> int:
    """How many whole lines from the start of `log` fit in that height."""
    for count, logged in enumerate(log):
        room -= _height(logged.line)
        if room < 0:
            return count
    return len(log)


class Log:
    """The scrolling list of what has happened. It keeps to the latest line, unless it has been scrolled back."""

    def __init__(self) -> None:
        self.back = 0
        """How many lines are scrolled off the bottom."""
        self._length = 0

    def draw(
        self, frame: Frame, box: Box, log: Sequence[Logged], current: int, visit: Callable[[int], object]
    ) -> Logged | None:
        """Draw the log as far as the record with the index `current`, and return the line under the pointer.

        A click on a line calls `visit` with the index of its record.
        """
        frame.plate(box, theme.PANEL, theme.RULE)
        inside = box.inset(1, MARGIN)
        if log and log[-1].record > current:
            log = [logged for logged in log if logged.record <= current]
        shown = self._on_show(log, inside.h)
        if len(shown) < len(log):
            frame.wheel(box, self._scroll)
            track, _ = inside.inset(4, 0).cut_right(5)
            scroll_bar(
                frame, track, shown.start / len(log), len(shown) / len(log), lambda pages: self._scroll(pages * 8)
            )
        pointed = None
        for place in shown:
            logged = log[place]
            row, inside = inside.cut_top(_height(logged.line))
            row, _ = row.cut_left(row.w - 12)
            if frame.spot(Spot(f"log {place}", row, partial(visit, logged.record), focusable=False)):
                pointed = logged
            if logged.line.icon != "heading" and (logged is pointed or place == len(log) - 1):
                edge, _ = row.cut_left(3)
                frame.fill(row, "#352617")
                frame.fill(edge, theme.GOLD)
            _draw_line(frame, Box(row.x + 12, row.y, row.w - 14, row.h), logged.line)
        return pointed

    def _on_show(self, log: Sequence[Logged], room: float) -> range:
        """The places of the lines to show in that height. A log that has changed length is scrolled to its end."""
        if len(log) != self._length:
            self.back = 0
            self._length = len(log)
        self.back = max(0, min(self.back, len(log) - _fitting(log, room)))
        end = len(log) - self.back
        latest_first = list(reversed(log[max(0, end - MOST_ON_SHOW) : end]))
        return range(end - _fitting(latest_first, room), end)

    def _scroll(self, rows: int) -> None:
        """Scroll towards the latest line by so many lines, or back if negative."""
        self.back -= rows


def draw_banner(frame: Frame, box: Box, sheet: Box, handover: Handover, army: str) -> Box:
    """Draw a handover's banner at the top of the box, and a border round the map's `sheet`. Returns the space left."""
    livery = frame.livery[handover.side]
    frame.plate(sheet.inset(-2), None, livery.fill, 5, 5)
    height = 92 + sum(map(_height, handover.recap))
    if handover.more:
        height += 26
    card, rest = box.cut_top(min(box.h, height), 8)
    frame.plate(card, theme.PANEL, livery.on_walnut, 6, 2)

    head, body = card.cut_top(78, 6)
    frame.plate(head, (livery.fill, livery.shade), livery.on_walnut, 6, 2)
    art.draw_banner(frame, handover.side, (head.x + 32, head.cy - 1), 36)
    frame.text(army, theme.TITLE.sized(30), (head.x + 62, head.y + 27), room=head.w - 72)
    frame.text("It is for you to act", theme.PROSE.sized(19), (head.x + 62, head.y + 55), room=head.w - 72)
    for line in handover.recap:
        row, body = body.cut_top(_height(line))
        if body.h >= 0:
            _draw_line(frame, row.inset(8, 0), line)
    if handover.more and body.h > 20:
        frame.text(f"and {handover.more} more, in the log", theme.ASIDE, (body.cx, body.y + 12), "centre")
    return rest


def _draw_line(frame: Frame, row: Box, line: Line) -> None:
    """Draw a line of the log: a ruled heading, or words after an icon, a card or dice, with a roll's outcome below."""
    if line.icon == "heading":
        used = frame.runs(frame.styled(line.text, Style(theme.DISPLAY, 18)), (row.x, row.cy + 2), room=row.w)
        frame.rule(row.x + used + 10, row.cy + 3, row.w - used - 10)
        return
    colour = frame.livery[line.side].on_walnut if line.side else theme.GOLD
    mark, words = row.cut_left(34, 11)
    result = frame.styled((Span(line.result, "strong" if line.success else "quiet"),), DETAIL)
    if line.scoring:
        frame.icon("aim", (mark.cx, mark.y + 15), 20, colour)
        used = rolls.draw_handful(frame, line, Box(words.x, words.y + 27, words.w * 0.62, 19))
        frame.runs(result, (words.x + used + 6, words.y + 36), room=words.w - used - 6)
    elif line.card:
        notices.draw_chip(frame, Box.around(mark.centre, 17, 23), line.card._replace(text=""))
    elif line.dice:
        rolls.draw_dice(frame, line, mark.centre, 33)
        detail = frame.styled(line.detail, DETAIL)
        fits = SHRINK * sum(measure(*run) for run in detail) <= words.w
        frame.runs(detail if fits else result, (words.x, words.y + 36), room=words.w)
    else:
        frame.icon(ICONS[line.icon], mark.centre, 20, theme.GOLD if line.icon == "loss" else colour)
    frame.runs(frame.styled(line.text, theme.PROSE), (words.x, words.y + 15), room=words.w)
