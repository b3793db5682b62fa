"""Draws what is not on the board: the wind, the initiative, hands of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, measure
from game.client.look.theme import Style
from game.core.view import Chip, Notice

ROW = 27
LABEL = 78
PAD = 6
CHIP_GAP = 3
MOST_ROWS = 3
FACE = Style(theme.SANS_BOLD, 14)


class _SizedChip(NamedTuple):
    """A chip, and the width at which it is to be drawn."""

    chip: Chip
    width: float


def draw_chip(canvas: Canvas, box: Box, chip: Chip, style: Style = FACE) -> None:
    """Draw a small playing card. The attacker's are square and the defender's round, as their counters differ."""
    radius = box.h / 3 if chip.side == "defender" else 2
    if chip.side:
        canvas.plate(box, canvas.livery[chip.side].fill, theme.CREAM, radius)
    else:
        canvas.plate(box, theme.CREAM, theme.BRASS, radius)
    ink = theme.CREAM if chip.side else theme.INK
    canvas.text(chip.text, style.tinted(ink), box.centre, "centre", box.w - 6)


def _rows_of_chips(notice: Notice, room: float) -> list[list[_SizedChip]]:
    """A notice's chips in rows no wider than `room`. There is always one row, and at most `MOST_ROWS`."""
    rows: list[list[_SizedChip]] = [[]]
    for chip in notice.chips:
        width = min(room, max(19, measure(chip.text, FACE) + 12))
        used = sum(each.width + CHIP_GAP for each in rows[-1])
        if rows[-1] and used + width > room:
            rows.append([])
        rows[-1].append(_SizedChip(chip, width))
    return rows[:MOST_ROWS]


def draw(canvas: Canvas, box: Box, notices: Sequence[Notice]) -> Box:
    """Draw the notices at the top of the box, and return the space left."""
    if not notices:
        return box
    rows_of_each = [_rows_of_chips(notice, box.w - LABEL - 4 * PAD) for notice in notices]
    panel, rest = box.cut_top(ROW * sum(map(len, rows_of_each)) + 2 * PAD, 8)
    canvas.plate(panel, theme.PANEL, theme.RULE)
    inside = panel.inset(2 * PAD, PAD)
    for notice, rows in zip(notices, rows_of_each, strict=True):
        canvas.text(notice.label, theme.ASIDE.tinted(theme.BRASS), (inside.x, inside.y + ROW / 2), room=LABEL - 4)
        for chips in rows:
            row, inside = inside.cut_top(ROW)
            _, row = row.cut_left(LABEL)
            for chip, width in chips:
                cell, row = row.cut_left(width, CHIP_GAP)
                draw_chip(canvas, cell.inset(0, 2), chip)
        if notice.text:
            x = row.x + CHIP_GAP if notice.chips else row.x
            canvas.text(notice.text, theme.PROSE, (x, row.cy), room=row.w - CHIP_GAP)
    return rest
