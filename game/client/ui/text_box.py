"""The box in which text is typed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, measure, wrap
from game.client.look.theme import Style
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.typing import Typing

TEXT = Style(theme.SERIF, 20)


class _Caret(NamedTuple):
    """The index of the line that the caret is in, and its distance from the start of that line."""

    line: int
    x: float


def text_box(frame: Frame, box: Box, name: str, typing: Typing, hint: str = "", enter: Command | None = None) -> None:
    """Draw a box to type in, which shows `hint` while it is empty and calls `enter` on the Enter key.

    The text wraps if there is room for several lines, and scrolls to keep the caret in sight.
    """
    frame.spot(Spot(name, box, enter, typing=typing))
    focused = frame.live and frame.focus == name
    frame.plate(box, theme.BAR, theme.GOLD if focused else theme.RULE)
    inside = box.inset(10, 6)
    leading = TEXT.size * LEADING
    rows = inside.rows(leading) if inside.h >= 2 * leading else [inside]
    composing = typing.composing if focused else ""
    text = _with_composing(typing, composing)
    lines = wrap(text, TEXT, inside.w) if len(rows) > 1 else (text,)
    caret = _find_caret(lines, min(len(text), typing.caret + len(composing)) if focused else 0)
    first = max(0, caret.line - len(rows) + 1)
    shift = min(0, inside.w - caret.x - 2)
    with frame.clipped(inside.inset(-2)):
        for number, (row, line) in enumerate(zip(rows, lines[first:], strict=False), first):
            row = row.moved(shift, 0)
            if focused and typing.selected and not composing:
                frame.fill(Box(row.x, row.cy - 12, measure(line, TEXT), 24), theme.RULE)
            frame.text(line, TEXT, (row.x, row.cy))
            if focused and number == caret.line:
                _draw_caret(frame, row, caret, composing)
        if not text:
            frame.text(hint, theme.ASIDE.tinted(theme.FAINT), (inside.x + 3, rows[0].cy), room=inside.w)


def _with_composing(typing: Typing, composing: str) -> str:
    """The text as it would be if what an input method is composing were settled."""
    if composing and typing.selected:
        return composing
    return typing.text[: typing.caret] + composing + typing.text[typing.caret :]


def _find_caret(lines: Sequence[str], letters_before: int) -> _Caret:
    """Where the caret lies in wrapped lines, given how many letters of the unwrapped text come before it."""
    line = 0
    while line < len(lines) - 1 and letters_before > len(lines[line]):
        letters_before -= len(lines[line]) + 1  # wrapping took a space away
        line += 1
    return _Caret(line, measure(lines[line][:letters_before], TEXT))


def _draw_caret(frame: Frame, row: Box, caret: _Caret, composing: str) -> None:
    """Draw the caret in its row, and underline what is still being composed before it."""
    x = row.x + caret.x
    frame.fill(Box(x, row.cy - 11, 1.5, 22), theme.GOLD)
    unsettled = min(caret.x, measure(composing, TEXT))
    frame.rule(x - unsettled, row.cy + 11, unsettled, theme.GOLD)
    frame.caret = Box(x - unsettled, row.y, unsettled + 2, row.h)
