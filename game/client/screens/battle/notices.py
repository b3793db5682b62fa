"""What is not on the board: the wind, the initiative, hands of cards."""

from collections.abc import Sequence

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, measure
from game.client.look.theme import Style
from game.core.view import Chip, Notice

ROW, LABEL, PAD = 27, 78, 6
FACE = Style(theme.SANS_BOLD, 14)


def draw_chip(canvas: Canvas, box: Box, chip: Chip, style: Style = FACE) -> None:
    """The attacker's are square and the defender's round, as their counters differ."""
    fill, ink = (theme.LIVERY[chip.side].fill, theme.CREAM) if chip.side else (theme.CREAM, theme.INK)
    canvas.plate(box, fill, theme.CREAM if chip.side else theme.BRASS, box.h / 3 if chip.side == "defender" else 2)
    canvas.text(chip.text, style.tinted(ink), box.centre, "centre", box.w - 6)


def _lines(notice: Notice, room: float) -> list[list[tuple[Chip, float]]]:
    lines: list[list[tuple[Chip, float]]] = [[]]
    for chip in notice.chips:
        width = min(room, max(19, measure(chip.text, FACE) + 12))
        if lines[-1] and sum(each + 3 for _, each in lines[-1]) + width > room:
            lines.append([])
        lines[-1].append((chip, width))
    return lines[:3]


def draw(canvas: Canvas, box: Box, notices: Sequence[Notice]) -> Box:
    """From the top of the box. Returns what is left of it."""
    if not notices:
        return box
    laid = [(notice, _lines(notice, box.w - LABEL - 4 * PAD)) for notice in notices]
    panel, rest = box.cut_top(ROW * sum(len(lines) for _, lines in laid) + 2 * PAD, 8)
    canvas.plate(panel, theme.PANEL, theme.RULE)
    inside = panel.inset(2 * PAD, PAD)
    for notice, lines in laid:
        canvas.text(notice.label, theme.ASIDE.tinted(theme.BRASS), (inside.x, inside.y + ROW / 2), room=LABEL - 4)
        for line in lines:
            row, inside = inside.cut_top(ROW)
            row = row.cut_left(LABEL)[1]
            for chip, width in line:
                cell, row = row.cut_left(width, 3)
                draw_chip(canvas, cell.inset(0, 2), chip)
        if notice.text:
            canvas.text(notice.text, theme.PROSE, (row.x + 3 * bool(line), row.cy), room=row.w - 3)
    return rest
