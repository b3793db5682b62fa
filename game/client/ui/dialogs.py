"""A question or a message that holds the screen until it is answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.client.look import paper, theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, wrap
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.scrolling import Scroll
from game.client.ui.text_box import text_box
from game.client.ui.typing import Typing

TEXT = theme.INKED.sized(20)
ENTRY = "entry"


@dataclass
class Dialog:
    """The keyboard starts on the first answer, so that one must be harmless. An answer with no command only closes."""

    title: str
    text: str = ""
    answers: Sequence[tuple[str, Command | None]] = (("Close", None),)
    typing: Typing | None = None
    table: Sequence[tuple[str, str]] = ()
    """Keys and what they do."""
    stacked: bool = False
    """Whether even a few answers go one above another."""

    def __post_init__(self) -> None:
        self.scroll = Scroll()

    @property
    def first_focus(self) -> str:
        return ENTRY if self.typing else self.answers[0][0]

    def draw(self, frame: Frame, answer: Callable[[Command | None], None]) -> None:
        frame.multiply(frame.box, "#6e655e")
        stacked = self.stacked or len(self.answers) > 3
        width = 440 if stacked else 900 if len(self.text) > 400 else 660
        lines = wrap(self.text, TEXT, width - 100) if self.text else ()
        answers_height = (len(self.answers) if stacked else 1) * 52
        fixed = 132 + answers_height + 60 * bool(self.typing) + 30 * len(self.table)
        text_height = min(len(lines) * TEXT.size * LEADING, frame.box.h - fixed - 80)
        inside = paper.sheet(frame, Box.around(frame.box.centre, width, fixed + text_height)).inset(14, 8)
        title, inside = inside.cut_top(44, 12)
        frame.text(self.title, theme.INKED_TITLE, title.centre, "centre", title.w)
        frame.rule(title.x, title.bottom + 2, title.w, theme.PAPER_RULE)
        body, inside = inside.cut_top(text_height, 8)
        for row, line in self.scroll.rows(frame, body, lines, TEXT.size * LEADING):
            frame.text(line, TEXT, *((row.centre, "centre") if len(lines) < 3 else ((row.x, row.cy), "left")))
        for row, (key, meaning) in zip(inside.rows(30), self.table, strict=False):
            widgets.keycap(frame, key, (row.x + 150, row.cy))
            frame.text(meaning, theme.INKED, (row.x + 166, row.cy), room=row.w - 166)
        if self.typing:
            text_box(frame, inside.cut_top(46)[0], ENTRY, self.typing, enter=partial(answer, self.answers[0][1]))
        row, _ = inside.cut_bottom(answers_height - 10)
        if len(self.answers) == 1:
            row = Box.around(row.centre, 220, row.h)
        cells = row.rows(widgets.BUTTON_HEIGHT, 10) if stacked else row.columns(len(self.answers), 12)
        for cell, (label, command) in zip(cells, self.answers, strict=True):
            widgets.button(frame, cell, label, partial(answer, command))
        frame.show_focus = frame.show_focus or not self.typing  # so that it is plain what Enter would do
