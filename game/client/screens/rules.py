"""The rule book."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game.client.look import art, paper, theme
from game.client.look.box import Box
from game.client.look.canvas import Run, measure, styled
from game.client.look.theme import Style
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.keys import Key
from game.client.ui.screen import COMPACT, Application, Screen
from game.client.ui.scrolling import scroll_bar
from game.core.ruleset import AnyRuleset
from game.core.view import Tabulation, Text, unstyled
from game.files.rule_books import Passage, rule_book
from game.rulesets import RULESETS

TEXT = theme.INKED.sized(21)
LINE, TABLE_ROW, GAP, INDENT, WHEEL = 28, 40, 12, 30, 60


class Strip(NamedTuple):
    """One line of the page, as laid out."""

    top: float
    height: float
    rule: str
    draw: Callable[[Frame, Box], object]


def flowed(text: Text, room: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for (words, style), span in zip(styled(text, TEXT, on_paper=True), text, strict=True):
        style = style._replace(face=theme.ITALIC) if span.tone == "quiet" else style
        for word in re.findall(r"\S+ ?| ", words):
            if used + measure(word.rstrip(), style) > room and len(word.strip()) > 1:
                yield line
                line, used = [], 0
            line = (
                [*line[:-1], (line[-1][0] + word, style)] if line and line[-1][1] == style else [*line, (word, style)]
            )
            used += measure(word, style)
    yield line


class RulesScreen(Screen):
    smallest = COMPACT

    def __init__(self, app: Application, ruleset: AnyRuleset, rules: Collection[str] = ()) -> None:
        """It opens at the first of the `rules`, with them all marked."""
        super().__init__(app)
        self._take_down(ruleset.name)
        self.marked = list(rules)
        self.wanted = self.marked[0] if self.marked else ""
        self.strips: list[Strip] = []

    def _take_down(self, name: str) -> None:
        self.book, self.passages, self.marked = name, list(rule_book(RULESETS[name])), []
        self.scrolled, self.width = 0.0, 0.0

    def _scroll(self, distance: float) -> None:
        self.scrolled += distance

    def _open_at(self, rule: str) -> None:
        self.wanted, self.marked = rule, []

    def on_key(self, key: Key) -> bool:
        distances = {
            pygame.K_UP: -WHEEL,
            pygame.K_DOWN: WHEEL,
            pygame.K_PAGEUP: -560,
            pygame.K_PAGEDOWN: 560,
            pygame.K_HOME: -1e6,
            pygame.K_END: 1e6,
        }
        self._scroll(distances.get(key.code, 0))
        return key.code in distances

    def _lay_out(self, width: float) -> None:
        self.strips, self.width, top = [], width, 0.0
        for passage in self.passages:
            for height, draw in self._lines(passage, width):
                self.strips.append(Strip(top, height, passage.rule, draw))
                top += height
            top += GAP

    def _lines(self, passage: Passage, width: float) -> Iterator[tuple[float, Callable[[Frame, Box], object]]]:
        if passage.kind == "heading":
            yield 58, partial(_draw_heading, unstyled(passage.text))
        elif table := passage.table:
            widths = [
                max(measure(cell, TEXT) for cell in column) + 24
                for column in zip(table.headings, *table.rows, strict=True)
            ]
            for number in range(-1, len(table.rows)):
                yield TABLE_ROW, partial(_draw_row, table, widths, number)
        else:
            indent = INDENT * bool(passage.bullet)
            for place, runs in enumerate(flowed(passage.text, width - indent)):
                yield LINE, partial(_draw_line, runs, "" if place else passage.bullet, indent)

    def draw(self, frame: Frame) -> None:
        contents, sheet = self.page(frame, "Rule book", widest=1300).cut_left(270, 24)
        track, page = paper.sheet(frame, sheet).inset(14, 2).cut_right(8, 18)
        if page.w != self.width:
            self._lay_out(page.w)
        if self.wanted:
            self.scrolled = next((strip.top for strip in self.strips if strip.rule == self.wanted), 0) - 8
            self.wanted = ""
        length = self.strips[-1].top + self.strips[-1].height
        self.scrolled = max(0, min(self.scrolled, length - page.h))
        frame.wheel(frame.box, lambda rows: self._scroll(rows * WHEEL))
        scroll_bar(frame, track, self.scrolled / length, page.h / length, lambda pages: self._scroll(pages * page.h))
        shown = [strip for strip in self.strips if -1 <= strip.top - self.scrolled <= page.h - strip.height + 1]
        for strip in shown:
            box = Box(page.x, page.y + strip.top - self.scrolled, page.w, strip.height)
            if strip.rule in self.marked:
                frame.multiply(box.inset(-8, 0), "#ffeeb4")
            strip.draw(frame, box)
        titles = {ruleset.name: ruleset.title for ruleset in RULESETS.values()}
        widgets.choice(frame, Box(sheet.x, 9, sheet.w - 170, 36), "Rules", titles, self.book, self._take_down)
        sections = [passage for passage in self.passages if passage.kind == "heading"]
        for row, section in zip(contents.rows(min(46, contents.h / len(sections) - 4), 4), sections, strict=False):
            widgets.tile(
                frame,
                row,
                unstyled(section.text),
                partial(self._open_at, section.rule),
                section.rule == shown[0].rule.partition(".")[0],
            )
            frame.text(unstyled(section.text), theme.PROSE.sized(20), (row.x + 14, row.cy), room=row.w - 24)


def _draw_heading(title: str, frame: Frame, box: Box) -> None:
    frame.text(title, theme.INKED_TITLE, (box.x, box.cy + 4))
    frame.rule(box.x, box.bottom - 2, box.w, theme.PAPER_RULE)


def _draw_line(runs: list[Run], bullet: str, indent: float, frame: Frame, box: Box) -> None:
    frame.text(bullet, TEXT, (box.x + 6, box.cy))
    frame.runs(runs, (box.x + indent, box.cy))


def _draw_row(table: Tabulation, widths: list[float], number: int, frame: Frame, box: Box) -> None:
    """Row -1 is the headings."""
    frame.rule(box.x, box.bottom - 1, box.w, theme.PAPER_RULE)
    picture, box = box.cut_left(52 if table.pictures else 0)
    if table.pictures and number >= 0 and table.pictures[number]:
        art.draw(frame, table.pictures[number], (picture.x + 20, picture.cy), 36, theme.INK)
    for cell, width in zip(table.rows[number] if number >= 0 else table.headings, widths, strict=True):
        width *= (box.right - picture.right) / sum(widths)
        frame.text(
            cell, TEXT if number >= 0 else Style(theme.DISPLAY, 19, theme.QUIET_INK), (box.x, box.cy), room=width - 10
        )
        box = box.cut_left(width)[1]
